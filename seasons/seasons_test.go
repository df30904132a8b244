package seasons

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestLeagueTotals(t *testing.T) {
	// Plate appearances, hits and home runs, by Chadwick's cwevent.
	want := map[int][3]int{
		1927: {95610, 23961, 922}, 1961: {109571, 25065, 2730}, 1982: {161104, 37651, 3379},
		1996: {177261, 42320, 4962}, 2022: {182052, 39675, 5215},
	}
	for _, year := range Years() {
		s, err := Load(year)
		if err != nil {
			t.Fatal(err)
		}
		var got [3]int
		for _, l := range s.Batting {
			if l.Split == bb.SplitAll {
				got = [3]int{got[0] + l.PA.Int(), got[1] + l.H.Int(), got[2] + l.HR.Int()}
			}
		}
		if p := s.Players[0]; p.RetroID != p.ID {
			t.Errorf("%d: %s has the retro_id %q", year, p.ID, p.RetroID)
		}
		if got != want[year] {
			t.Errorf("%d: got %v, want %v", year, got, want[year])
		}
		if s.Year != year || len(s.Games) == 0 || !slices.Contains(s.Credits, ingest.RetrosheetNotice) {
			t.Errorf("%d has year %d, %d games and credits %q", year, s.Year, len(s.Games), s.Credits)
		}
	}
}

func TestScoresAddUpToTheStandings(t *testing.T) {
	s, err := Load(1996)
	if err != nil {
		t.Fatal(err)
	}
	wins, runs := map[bb.TeamID]int{}, map[bb.TeamID]int{}
	for _, g := range s.Games {
		runs[g.Away] += g.AwayR.Int()
		runs[g.Home] += g.HomeR.Int()
		if g.AwayR.Int() > g.HomeR.Int() {
			wins[g.Away]++
		} else if g.HomeR.Int() > g.AwayR.Int() {
			wins[g.Home]++
		}
	}
	for _, team := range s.Teams {
		if wins[team.ID] != team.W.Int() || runs[team.ID] != team.R.Int() {
			t.Errorf("%s has %d wins and %d runs in the schedule, and %v and %v in the standings", team.ID, wins[team.ID], runs[team.ID], team.W, team.R)
		}
	}
}

func TestAnotherYearNamesFetch(t *testing.T) {
	if _, err := Load(1975); err == nil || !strings.Contains(err.Error(), "waxpack fetch 1975") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLoad1996(b *testing.B) {
	for b.Loop() {
		if _, err := Load(1996); err != nil {
			b.Fatal(err)
		}
	}
}
