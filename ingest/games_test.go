package ingest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestGamesThatNoLongerFitAreWarnedOf(t *testing.T) {
	rate := func(s *schemas.Season) schemas.Plan {
		targets, err := ratings.Rate(s, ratings.Options{})
		must(t, err)
		return targets.Plan
	}
	for want, edit := range map[string]func(*schemas.Season){
		"":                     func(*schemas.Season) {},
		"it has no park":       func(s *schemas.Season) { s.Games[5].Park = "" },
		"has no pitching line": func(s *schemas.Season) { s.Games[5].HomePitcher = s.Games[5].AwayPitcher },
		"twice":                func(s *schemas.Season) { s.Games[5].AwayLineup[1].Player = s.Games[5].AwayLineup[0].Player },
		`"AAA-b1" is in the lineup of AAA and not on its roster`: func(s *schemas.Season) { s.Batting[0].Team = "BBB" },
	} {
		season, dir := testset.SmallSeason(1), t.TempDir()
		season.Games = rate(season).Schedule
		for _, team := range season.Teams {
			season.Parks = append(season.Parks, schemas.Park{ID: bb.ParkID(team.ID)})
		}
		edit(season)
		must(t, ingest.WriteFolder(dir, season))
		season, problems, err := ingest.Read([]string{dir}, ingest.Options{})
		must(t, err)
		at := slices.IndexFunc(problems, func(p schemas.Problem) bool { return strings.Contains(p.Message, "built schedule") })
		if warned := at >= 0; warned != (want != "") || warned && !strings.Contains(problems[at].Message, want) {
			t.Errorf("want a warning of %q, got %v", want, problems)
		}
		if real := rate(season).RealSchedule; real != (want == "") {
			t.Errorf("%q: real schedule is %t", want, real)
		}
	}
}
