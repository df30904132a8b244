package ratings_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	"github.com/waxpack/waxpack/seasons"
)

func Example() {
	season, _ := seasons.Load(1927)
	targets, _ := ratings.Rate(season, ratings.Options{})
	for _, batter := range targets.Batters {
		if batter.Name == "Babe Ruth" {
			fmt.Printf("%.0f home runs\n", batter.Plate.Overall[bb.HomeRun].Float()*float64(batter.Plate.PA))
		}
	}
	// Output: 60 home runs
}

func rate(t *testing.T, season *schemas.Season, opts ratings.Options) *schemas.Targets {
	t.Helper()
	targets, err := ratings.Rate(season, opts)
	if err != nil {
		t.Fatal(err)
	}
	return targets
}

func batter(targets *schemas.Targets, id bb.PlayerID) *schemas.BatterTarget {
	return &targets.Batters[slices.IndexFunc(targets.Batters, func(b schemas.BatterTarget) bool { return b.ID == id })]
}

var bothWays = []schemas.Regress{schemas.RegressReplay, schemas.RegressTalent}

func TestACallUpIsNotAStar(t *testing.T) {
	season, none := testset.SmallSeason(1), bb.Known(0)
	season.Players = append(season.Players, schemas.Player{ID: "rookie", Name: "Rookie"})
	season.Batting = append(season.Batting, schemas.BattingLine{LineKey: schemas.LineKey{Player: "rookie", Team: "AAA", Split: bb.SplitAll}, PA: bb.Known(4),
		PlateCounts: schemas.PlateCounts{AB: bb.Known(4), H: bb.Known(3), Doubles: none, Triples: none, HR: bb.Known(1), BB: none, SO: none}})
	for _, regress := range bothWays {
		targets := rate(t, season, ratings.Options{Regress: regress})
		if got, league := batter(targets, "rookie").Plate.Overall.Hits(), targets.League.Average.Hits(); got > league+bb.One/25 || got < league-bb.One/25 {
			t.Errorf("%s: 3 for 4 became a hit rate of %s, in a league of %s", regress, got, league)
		}
	}
}

func TestRegularsAndLeagueTotals(t *testing.T) {
	season := testset.Embedded(t, 1996)
	real, hits := map[bb.Outcome]float64{}, map[bb.PlayerID]float64{}
	for _, line := range season.Batting {
		if line.Split == bb.SplitAll {
			real[bb.HomeRun] += line.HR.Float()
			real[bb.Triple] += line.Triples.Float()
			real[bb.Strikeout] += line.SO.Float()
			real[bb.Walk] += line.BB.Float() - line.IBB.Float()
			hits[line.Player] += line.H.Float()
		}
	}
	spread := map[schemas.Regress]float64{}
	for _, regress := range bothWays {
		targets := rate(t, season, ratings.Options{Regress: regress})
		batting, pitching := map[bb.Outcome]float64{}, map[bb.Outcome]float64{}
		for _, b := range targets.Batters {
			for o := range real {
				batting[o] += b.Plate.Overall[o].Float() * float64(b.Plate.PA)
			}
			if b.Plate.PA >= targets.League.RegularPA && b.ID != schemas.GenericBatter {
				spread[regress] += math.Abs((b.Plate.Overall.Hits() - targets.League.Average.Hits()).Float())
				if got := b.Plate.Overall.Hits().Float() * float64(b.Plate.PA); regress == schemas.RegressReplay && math.Abs(got-hits[b.ID]) > 0.01 {
					t.Errorf("%s had %.0f hits, and his target has %.2f", b.Name, hits[b.ID], got)
				}
			}
		}
		for _, p := range targets.Pitchers {
			for o := range real {
				pitching[o] += p.Plate.Overall[o].Float() * float64(p.Plate.PA)
			}
		}
		for o, want := range real {
			if math.Abs(batting[o]/want-1) > 0.002 || math.Abs(pitching[o]/want-1) > 0.002 {
				t.Errorf("%s: %s: the league had %.0f, the batters' targets %.0f and the pitchers' %.0f", regress, o, want, batting[o], pitching[o])
			}
		}
		// Denver's air gave its hitters home runs that they would not have had elsewhere.
		if b := batter(targets, "galaa001").Plate; b.Neutral[bb.HomeRun] > b.Overall[bb.HomeRun]*9/10 {
			t.Errorf("%s: a Colorado slugger's home-run rate of %s is %s in a neutral park", regress, b.Overall[bb.HomeRun], b.Neutral[bb.HomeRun])
		}
	}
	if spread[schemas.RegressTalent] > 0.8*spread[schemas.RegressReplay] {
		t.Errorf("talent leaves regulars as spread out as a replay: %v", spread)
	}
}

func TestGapsAreEstimatedAndSaySo(t *testing.T) {
	season := testset.SmallSeason(1)
	for i := range season.Batting {
		season.Batting[i].SO = bb.Count{}
	}
	season.Players[0].Bats = bb.UnknownHand
	targets := rate(t, season, ratings.Options{})
	guessed, lefty := batter(targets, "AAA-b1"), batter(targets, "AAA-b5")
	if k := guessed.Plate.Overall[bb.Strikeout]; k < bb.One/8 || k > bb.One/5 {
		t.Errorf("unknown strikeouts became %s, and the pitchers struck out 16%%", k)
	}
	if want := []string{"strikeouts", "splits", "batting hand"}; !slices.Equal(guessed.Estimated, want) {
		t.Errorf("estimated: %q, want %q", guessed.Estimated, want)
	}
	if guessed.Plate.VsLeft != guessed.Plate.VsRight {
		t.Error("a guessed hand was given a platoon effect")
	}
	if lefty.Plate.VsLeft.TotalBases() >= lefty.Plate.VsRight.TotalBases() {
		t.Error("a left-handed batter hits left-handers better")
	}
}

func TestPartOfALeagueNeedsContext(t *testing.T) {
	oneTeam, noPitching := testset.SmallSeason(1), testset.SmallSeason(1)
	oneTeam.Batting = slices.DeleteFunc(oneTeam.Batting, func(l schemas.BattingLine) bool { return l.Team != "AAA" })
	oneTeam.Pitching = slices.DeleteFunc(oneTeam.Pitching, func(l schemas.PitchingLine) bool { return l.Team != "AAA" })
	noPitching.Pitching = nil
	for name, season := range map[string]*schemas.Season{"one team": oneTeam, "no pitching": noPitching} {
		if _, err := ratings.Rate(season, ratings.Options{}); !errors.Is(err, ratings.ErrNeedsContext) {
			t.Errorf("%s: got %v", name, err)
		}
		targets := rate(t, season, ratings.Options{Context: testset.SmallSeason(2)})
		if clubs := targets.Plan.Clubs; !targets.Partial || !clubs[len(clubs)-1].StandIn {
			t.Errorf("%s: no average opponent was added", name)
		}
		if _, err := ratings.Rate(testset.SmallSeason(2), ratings.Options{Context: season}); err == nil {
			t.Errorf("%s passed for a context", name)
		}
	}
}

// A plan built from totals gives everyone his real starts, and puts nobody in two places.
func TestThePlanFollowsTheTotals(t *testing.T) {
	season := testset.Embedded(t, 1982)
	season.Games = nil
	plan := rate(t, season, ratings.Options{}).Plan
	type stint struct {
		id   bb.PlayerID
		team bb.TeamID
	}
	type day struct {
		id   bb.PlayerID
		date bb.Date
	}
	starts, games, busy := map[stint]int{}, map[bb.TeamID]int{}, map[day]bool{}
	for _, g := range plan.Schedule {
		for team, lineup := range map[bb.TeamID]bb.Lineup{g.Away: g.AwayLineup, g.Home: g.HomeLineup} {
			pitcher := map[bb.TeamID]bb.PlayerID{g.Away: g.AwayPitcher, g.Home: g.HomePitcher}[team]
			if err := lineup.CheckWith(pitcher); err != nil {
				t.Fatalf("%s: %v", g.Label(), err)
			}
			games[team]++
			starts[stint{pitcher, team}]++
			for _, spot := range lineup {
				if busy[day{spot.Player, g.Date}] {
					t.Errorf("%s starts twice on %s", spot.Player, g.Date)
				}
				if busy[day{spot.Player, g.Date}] = true; spot.Position != bb.P {
					starts[stint{spot.Player, team}]++
				}
			}
		}
	}
	for _, team := range season.Teams {
		if games[team.ID] != team.G.Int() {
			t.Errorf("%s plays %d games, and played %s", team.ID, games[team.ID], team.G)
		}
	}
	// Traded players' dates are guessed, and two of one position may overlap.
	var squares, stints float64
	for _, line := range season.Batting {
		if line.Split != bb.SplitAll {
			continue
		}
		off := float64(starts[stint{line.Player, line.Team}]) - line.GS.Float()
		if squares, stints = squares+off*off, stints+1; math.Abs(off) > 8 {
			t.Errorf("%s is off by %.0f of his %s starts for %s", line.Name, off, line.GS, line.Team)
		}
	}
	if rmse := math.Sqrt(squares / stints); rmse > 1 {
		t.Errorf("starts are off by %.2f a man", rmse)
	}
}
