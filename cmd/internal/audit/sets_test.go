package audit_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var games = []schemas.GameName{schemas.BoxSeat, schemas.Dynasty}

func eachGame(t *testing.T, test func(*testing.T, schemas.GameName)) {
	for _, game := range games {
		t.Run(string(game), func(t *testing.T) { test(t, game) })
	}
}

// Two regulars of testset.SmallSeason.
const (
	leadoff bb.PlayerID = "AAA-b1"
	ace     bb.PlayerID = "CCC-p1"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// object is a part of a saved set, as a user's editor sees it.
type object = map[string]any

// edited saves a set with one card changed, and returns the file's path.
func edited(t *testing.T, set *schemas.CardSet, list string, id bb.PlayerID, edit func(card object)) string {
	t.Helper()
	var saved bytes.Buffer
	var file object
	if err := set.Write(&saved); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(saved.Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	for _, card := range file[list].([]any) {
		if card.(object)["id"] == string(id) {
			edit(card.(object))
		}
	}
	return written(t, "cards.json", string(must(json.Marshal(file))))
}

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// strikeOut makes every row a strikeout, in either shape that rows are saved in.
func strikeOut(card object) {
	for _, side := range []string{"vs_left", "vs_right"} {
		rows := card[side].(object)["rows"].([]any)
		for i, row := range rows {
			if span, ok := row.(object); ok {
				rows[i] = object{"from": span["from"], "to": span["to"], "result": "Strikeout"}
			} else {
				rows[i] = "K"
			}
		}
	}
}

func withCode(result *audit.Result, code audit.Code) []audit.Finding {
	return slices.DeleteFunc(slices.Clone(result.Findings), func(f audit.Finding) bool { return f.Code != code })
}

func check(set *schemas.CardSet) *audit.Result { return must(audit.Open(set)).Check() }
