package tactics_test

import (
	"fmt"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/tactics"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const stolen, caught = "-1- 0 0", "--- 1 0"

var standardOdds = odds.HistoryMaker(new(hmb.Standard()))

func TestTheSheetsWorkedExample(t *testing.T) {
	s := newScene(t, bb.Right).use(schemas.HistoryMakerTactics, hmb.SemiActive, hmb.SemiGold)
	s.stage("1", 1)
	if tactics.Safe(s.sheet, 2, 4, 4) || !tactics.Safe(s.sheet, 2, 4, 3) {
		t.Error("on a 6 he should be out with a silver 4, and safe with a 3")
	}
	if safe := exact(t, standardOdds, "Safe, of all attempts")[3].Cells[1]; safe.Percent != 61.1 {
		t.Errorf("the pair's odds are %+v", safe)
	}
}

func TestEveryRollOfASteal(t *testing.T) {
	s := newScene(t, bb.Right)
	for row, runner := range hmb.Runners() {
		for column, catcher := range hmb.Catchers() {
			s.use(schemas.HistoryMakerTactics, runner, catcher)
			safe := 0
			for roll := range 216 {
				s.stage("1", 0)
				if tactics.Safe(s.sheet, roll/36+1, roll/6%6+1, roll%6+1) {
					safe++
				}
			}
			if want := exact(t, standardOdds, "Safe, of all attempts")[row].Cells[column].Chance; float64(safe)/216 != want {
				t.Errorf("%s against %s is safe on %d of 216 rolls, and the odds say %f", runner, catcher, safe, want)
			}
		}
	}
}

func TestHistoryMakerFrequencies(t *testing.T) {
	s := newScene(t, bb.Right)
	for row, runner := range hmb.Runners() {
		s.use(schemas.HistoryMakerTactics, runner, hmb.Iron)
		calls := frequencies(func() string {
			s.stage("1", 0)
			c := s.manager.Decide(s.View(), s.Pending())
			if c.Call != game.Steal {
				return c.String()
			}
			s.choose(c)
			return s.state()
		})
		goes := exact(t, standardOdds, "Steal attempt")[row].Cells[2].Chance
		agree(t, "the hit and run", calls["hit and run"], exact(t, standardOdds, "Strategy roll")[0].Cells[0].Chance)
		agree(t, fmt.Sprint("a bunt by ", runner), calls["bunt"], exact(t, standardOdds, "Bunt")[row].Cells[2].Chance)
		agree(t, fmt.Sprint("an attempt by ", runner), calls[stolen]+calls[caught], goes)
		agree(t, fmt.Sprint("a steal by ", runner), calls[stolen], goes*exact(t, standardOdds, "Safe, of all attempts")[row].Cells[4].Chance)

		scored := frequencies(func() string {
			s.stage("1", 0)
			s.onSwing(func() {
				s.PickOff(scoring.First)
				s.Resume()
			})
			return fmt.Sprint(s.state(), " ", s.last.Advances[scoring.First].Cause == scoring.CaughtStealing)
		})
		for i, cell := range exact(t, standardOdds, "2-6-6 pickoff")[row].Cells {
			agree(t, fmt.Sprint(runner, " ", cell.Result), scored[fmt.Sprint(caught, " ", i == 1)], cell.Chance)
		}
	}
}

func TestHitLocations(t *testing.T) {
	for row, want := range [][2]string{{"2B", "1B"}, {"CF", "RF"}, {"SS", "3B"}, {"CF", "LF"}} {
		s := newScene(t, []bb.Hand{bb.Left, bb.Right}[row/2]).use(schemas.HistoryMakerTactics, hmb.None, hmb.None)
		s.stage("", 0)
		fielders := frequencies(func() string { return s.Locate(row%2 == 1, bb.P).String() })
		for i, cell := range exact(t, standardOdds, "Hit location")[row].Cells {
			agree(t, want[i], fielders[want[i]], cell.Chance)
		}
	}
}

func TestWhereTheStrategyRollApplies(t *testing.T) {
	s := newScene(t, bb.Right).use(schemas.HistoryMakerTactics, hmb.DoubleActive, hmb.Iron)
	for _, on := range []string{"", "1", "2", "3", "12", "13", "23", "123"} {
		for outs := range 3 {
			for range 50 {
				s.stage(on, outs)
				rolls := s.Bases.Has(scoring.First) && outs < 2
				if c := s.manager.Decide(s.View(), s.Pending()); (c != ownCall) != rolls || rolls && !s.Legal(c) {
					t.Fatalf("with %q on and %d out the call was %s", on, outs, c)
				}
			}
		}
	}
}
