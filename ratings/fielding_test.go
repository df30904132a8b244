package ratings_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The regulars of the small league's first club.
const rightFielder, firstBaseman, catcher, shortstop = "AAA-b3", "AAA-b4", "AAA-b7", "AAA-b8"

// withTotals gives the small league's regulars 900 innings and totals that differ a little by club.
func withTotals() *schemas.Season {
	season := testset.SmallSeason(1)
	for club, team := range season.Teams {
		for i, position := range []bb.Position{bb.CF, bb.SecondBase, bb.RF, bb.FirstBase, bb.LF, bb.ThirdBase, bb.C, bb.SS} {
			line := schemas.FieldingLine{Player: bb.PlayerID(fmt.Sprintf("%s-b%d", team.ID, i+1)), Team: team.ID, Position: position,
				G: bb.Known(100), Outs: bb.Known(2700), PO: bb.Known(200 + 5*club), A: bb.Known(250 + 5*club), PB: bb.Known(4 + club)}
			if position.Outfield() {
				line.A = bb.Known(6)
			}
			season.Fielding = append(season.Fielding, line)
		}
	}
	return season
}

func lineOf(season *schemas.Season, id bb.PlayerID) *schemas.FieldingLine {
	return &season.Fielding[slices.IndexFunc(season.Fielding, func(l schemas.FieldingLine) bool { return l.Player == id })]
}

func glove(t *testing.T, season *schemas.Season, id bb.PlayerID) schemas.FieldingTarget {
	t.Helper()
	return batter(rate(t, season, ratings.Options{}), id).Fielding[0]
}

func TestAnExtremeArmNeedsManyAssists(t *testing.T) {
	for assists, want := range map[int][2]float64{1: {-0.7, 0}, 8: {0.2, 1}, 20: {1.5, 4}} {
		season := withTotals()
		lineOf(season, rightFielder).A = bb.Known(assists)
		if arm := glove(t, season, rightFielder).Arm; arm.Value.Float() < want[0] || arm.Value.Float() > want[1] {
			t.Errorf("%s gives %s, want from %v to %v", arm.Basis, arm.Value, want[0], want[1])
		}
	}
}

func TestTheYearsOnEitherSideCount(t *testing.T) {
	season := withTotals()
	before := batter(rate(t, season, ratings.Options{}), rightFielder)
	season.AdjacentFielding = []schemas.AdjacentFieldingLine{{Player: rightFielder, Year: 2000, Position: bb.RF, Outs: bb.Known(2700), PO: bb.Known(250), A: bb.Known(15)}}
	season.AdjacentRunning = []schemas.AdjacentRunningLine{{Player: rightFielder, Year: 2002, H: bb.Known(150), SB: bb.Known(60)}}
	after := batter(rate(t, season, ratings.Options{}), rightFielder)
	for _, m := range [][2]schemas.Measure{
		{before.Fielding[0].Range, after.Fielding[0].Range}, {before.Fielding[0].Arm, after.Fielding[0].Arm}, {before.Running, after.Running},
	} {
		if m[1].Value <= m[0].Value || !strings.Contains(m[1].Basis, "years on either side") {
			t.Errorf("%+v became %+v", m[0], m[1])
		}
	}
}

func TestAFirstBasemanIsNoShortstop(t *testing.T) {
	season := withTotals()
	season.Fielding = append(season.Fielding,
		schemas.FieldingLine{Player: firstBaseman, Team: "AAA", Position: bb.SS, Outs: bb.Known(27), A: bb.Known(3)},
		schemas.FieldingLine{Player: shortstop, Team: "AAA", Position: bb.FirstBase, Outs: bb.Known(27), A: bb.Known(2)})
	targets := rate(t, season, ratings.Options{})
	if up, down := batter(targets, firstBaseman).Fielding[1].Range, batter(targets, shortstop).Fielding[1].Range; up.Value > -bb.One || down.Value < bb.One {
		t.Errorf("a first baseman at short has %+v, and a shortstop at first %+v", up, down)
	}
}

func TestChargedHitsLeadAndErrorsStayOut(t *testing.T) {
	season := withTotals()
	for i := range season.Fielding {
		l := &season.Fielding[i]
		l.RangePlays, l.ExpectedPlays, l.HitsCharged, l.ExpectedHits, l.E = bb.Known(200), bb.Known(200), bb.Known(80), bb.Known(80), bb.Known(5)
	}
	// He has the league's fewest assists.
	lineOf(season, shortstop).HitsCharged = bb.Known(60)
	before := glove(t, season, shortstop).Range
	if before.Value < bb.One || before.Source != "play-by-play" || !strings.Contains(before.Basis, "60 hits charged against 80") {
		t.Errorf("got %+v", before)
	}
	lineOf(season, shortstop).E = bb.Known(40)
	if after := glove(t, season, shortstop).Range; after != before {
		t.Errorf("errors moved %+v to %+v", before, after)
	}
}

func TestPassedBallsLeaveACatchersRangeNearAverage(t *testing.T) {
	season := withTotals()
	lineOf(season, catcher).PB = bb.Known(30)
	if f := glove(t, season, catcher); f.Blocking.Value > -bb.One || f.Range.Value < -bb.One/2 {
		t.Errorf("his blocking is %s and his range %s", f.Blocking.Value, f.Range.Value)
	}
}
