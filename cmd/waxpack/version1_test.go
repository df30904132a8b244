package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/schemas"
)

// version1 holds files that the first release wrote. They are never regenerated.
const version1 = "../../testdata/v1/"

var version1Games = []string{"boxseat", "dynasty"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// succeed returns a command's results. A verdict on so few games may go either way.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := run(args, &stdout, &stderr); status != exitOK && status != exitCheckFailed {
		t.Fatalf("%v: exit status %d\n%s", args, status, &stderr)
	}
	return stdout.String()
}

// lost names the first value of old that later lacks or has changed. Later may have more keys.
func lost(old, later any) (place string, found bool) {
	switch old := old.(type) {
	case map[string]any:
		object, _ := later.(map[string]any)
		for key, value := range old {
			if place, found := lost(value, object[key]); found {
				return "/" + key + place, true
			}
		}
		return "", false
	case []any:
		list, _ := later.([]any)
		for i := range min(len(old), len(list)) {
			if place, found := lost(old[i], list[i]); found {
				return fmt.Sprint("/", i, place), true
			}
		}
		return "", len(old) != len(list)
	}
	return "", !reflect.DeepEqual(old, later)
}

func contentOf(path string, data []byte) (content any) {
	if filepath.Ext(path) == ".json" {
		must(0, json.Unmarshal(data, &content))
		// A later release may write a later version.
		delete(content.(map[string]any), "schema_version")
		return content
	}
	records, rows := must(csv.NewReader(bytes.NewReader(data)).ReadAll()), []any{}
	for _, record := range records[1:] {
		row := map[string]any{}
		for i, column := range records[0] {
			row[column] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func checkWhole(t *testing.T, path string, savedAgain []byte) {
	t.Helper()
	if place, found := lost(contentOf(path, must(os.ReadFile(path))), contentOf(path, savedAgain)); found {
		t.Errorf("%s: %q did not survive loading", path, place)
	}
}

func TestVersion1SetsLoadWholeAndPlay(t *testing.T) {
	for _, game := range version1Games {
		cards, dir := version1+game+"/cards.json", t.TempDir()
		var saved bytes.Buffer
		must(0, must(schemas.ReadCardSet(cards)).Write(&saved))
		checkWhole(t, cards, saved.Bytes())

		if audit := succeed(t, "audit", cards, "--json"); strings.Contains(audit, `"code": "edited"`) || !strings.Contains(audit, `"complete": true`) {
			t.Errorf("%s: the cards no longer read as they were compiled:\n%s", game, audit)
		}
		for _, tactics := range append(chartTactics, schemas.NativeTactics) {
			var v schemas.Verification
			must(0, json.Unmarshal([]byte(succeed(t, "verify", cards, "--replays", "4", "--tactics", string(tactics), "--json", "-o", dir)), &v))
			if len(v.Teams) == 0 || slices.ContainsFunc(v.Teams, func(club schemas.TeamRow) bool { return *club.SimR < *club.SimG || *club.SimR > 12**club.SimG }) {
				t.Errorf("%s with %s tactics: the clubs do not score as in baseball", game, tactics)
			}
		}
		succeed(t, "print", cards, "-o", filepath.Join(dir, "cards.pdf"))
	}
}

func TestVersion1SeasonAndKitsLoadWholeAndPlay(t *testing.T) {
	season, dir := version1+"season", t.TempDir()
	succeed(t, "ingest", season, "-o", dir)
	for _, file := range must(os.ReadDir(season)) {
		checkWhole(t, filepath.Join(season, file.Name()), must(os.ReadFile(filepath.Join(dir, file.Name()))))
	}
	for _, game := range version1Games {
		kit, cards := version1+game+"/kit.json", filepath.Join(dir, "cards.json")
		var saved bytes.Buffer
		must(0, schemas.WriteKit(&saved, must(schemas.ReadKit(kit))))
		checkWhole(t, kit, saved.Bytes())

		succeed(t, "compile", season, "--context", "1996", "--game", game, "--kit", kit, "-o", cards)
		if played := succeed(t, "play", cards, "--away", "ATL", "--home", "NYA"); !strings.Contains(played, "Top of the 9th") {
			t.Errorf("%s: no whole game was played:\n%s", game, played)
		}
	}
}
