package ingest_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func mustRead(t *testing.T, opts ingest.Options, paths ...string) *schemas.Season {
	t.Helper()
	season, _, err := ingest.Read(paths, opts)
	must(t, err)
	return season
}

func savedAndRead(t *testing.T, season *schemas.Season) *schemas.Season {
	t.Helper()
	dir := t.TempDir()
	must(t, ingest.WriteFolder(dir, season))
	read := mustRead(t, ingest.Options{}, dir)
	loaded, err := ingest.ReadFolder(os.DirFS(dir))
	must(t, err)
	if !reflect.DeepEqual(loaded.Warnings, read.Warnings) {
		t.Errorf("ReadFolder warns of %v, and Read of %v", loaded.Warnings, read.Warnings)
	}
	return read
}

func TestWarningsSurviveRoundTripsUntilTheTablesAreCorrected(t *testing.T) {
	season := testset.SmallSeason(1)
	aboutTheSource := schemas.Problem{Severity: schemas.Warning, File: "log.csv", Row: 7, Message: "a game is left out"}
	season.Warnings = schemas.Problems{aboutTheSource}
	whole := season.Pitching
	season.Pitching = nil
	for i, line := range whole {
		if line.Team != "BBB" || i%2 == 0 {
			season.Pitching = append(season.Pitching, line)
		}
	}
	once := savedAndRead(t, season)
	for _, want := range []string{"log.csv, row 7: a game is left out", "the totals disagree", "the pitchers of BBB have"} {
		if strings.Count(once.Warnings.Error(), want) != 1 {
			t.Errorf("want one warning of %q, got:\n%v", want, once.Warnings)
		}
	}
	twice := savedAndRead(t, once)
	if !reflect.DeepEqual(twice.Warnings, once.Warnings) {
		t.Errorf("a second round trip gives:\n%v", twice.Warnings)
	}
	twice.Pitching = whole
	if got := savedAndRead(t, twice).Warnings; strings.Contains(got.Error(), "BBB") || got[0] != aboutTheSource {
		t.Errorf("the corrected folder warns of:\n%v", got)
	}
}

func TestShortClubs(t *testing.T) {
	// Each club has ten batters in 100 games. Those of CCC vary.
	for _, c := range []struct {
		name                   string
		games, present, traded int
		warned                 bool
	}{
		{"whole", 100, 10, 0, false},
		{"a shorter schedule", 50, 10, 0, false},
		{"batters missing", 100, 7, 0, true},
		{"batters known only by their totals", 100, 7, 3, false},
		{"more missing than trades explain", 100, 4, 6, true},
	} {
		season := &schemas.Season{Teams: []schemas.Team{{ID: "AAA"}, {ID: "BBB"}, {ID: "CCC"}}}
		add := func(team bb.TeamID, batters, games, pa int) {
			for range batters {
				id := bb.PlayerID(fmt.Sprint("b", len(season.Players)))
				season.Players = append(season.Players, schemas.Player{ID: id})
				season.Batting = append(season.Batting, schemas.BattingLine{
					LineKey: schemas.LineKey{Player: id, Team: team, Split: bb.SplitAll}, G: bb.Known(games), PA: bb.Known(pa)})
			}
		}
		add("AAA", 10, 100, 380)
		add("AAA", 1, 1, 1)
		add("BBB", 10, 100, 380)
		add("CCC", c.present, c.games, 380*c.games/100)
		add("", c.traded, 100, 380)
		got := savedAndRead(t, season).Warnings
		if (got != nil) != c.warned || c.warned && !strings.HasPrefix(got.Error(), "the batters of CCC have") {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestOnlyTheShortClubOfTheExportsIsWarnedOf(t *testing.T) {
	for export, want := range map[string]int{
		"kbo-2024": 1, "npb-2024": 0, "fangraphs-2008-dashboard": 0, "mlb-2019-excel-saved": 0, "negro-leagues-1929": 0,
	} {
		said := mustRead(t, ingest.Options{}, sharedtest.Data(t, "exports", export)).Warnings.Error()
		if strings.Count(said, "its games need") != want || want > 0 && !strings.Contains(said, "the pitchers of 삼성 have 642 innings") {
			t.Errorf("%s:\n%s", export, said)
		}
	}
}
