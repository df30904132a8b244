package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// wildPitchCheck may let the runners move up before the pitch that counts.
func (t *table) wildPitchCheck() {
	chart, red := &t.kit.WildPitch, t.rollRed("Wild-pitch check")
	if t.options.WildPitchRatings {
		red += int(t.pitcher.WildPitch)
	}
	if red >= int(chart.Faces[t.fielder(bb.C).Range-bs.BestRange]) {
		return
	}
	if t.rollRed("Scorer's ruling") < int(chart.WildFaces) {
		t.AdvanceOn(scoring.WildPitch)
	} else {
		t.AdvanceOn(scoring.PassedBall)
	}
	t.hitAndRun = false
	t.Resume()
}

// rarePlay plays RP/+WP. It returns true if the batter must roll again.
func (t *table) rarePlay() (again bool) {
	if !t.options.WildPitchCards && t.Bases != 0 {
		if t.wildPitchCheck(); t.Over {
			return false
		}
	}
	roll, red := t.rollAll("Rare-play chart")
	if red >= int(t.kit.RareFaces) {
		return true
	}
	play := t.kit.RarePlays[roll]
	if t.Tracing {
		t.Tracef("Rare play: %s", play)
	}
	switch play {
	case bs.Interference:
		t.Interfere()
	case bs.BadHop:
		t.red = 0
		t.play(bs.BadHopResult)
	case bs.Dribbler:
		t.errorCard = t.flip("Error check")
		t.out(bs.SG, bb.C)
	case bs.TriplePlay:
		t.triplePlay()
	default:
		return t.rareRunnersPlay(play)
	}
	return false
}

// triplePlay is only a line out unless two men are on with nobody out.
func (t *table) triplePlay() {
	t.Describe(scoring.Liner, bb.SS)
	all := t.Outs == 0 && t.Bases.Runners() >= 2
	t.Retire(plate)
	for all && !t.Over {
		t.Retire(t.Bases.Lead())
	}
	t.End(scoring.Out)
}

// rareRunnersPlay gives the managers their turns again if a runner has moved.
func (t *table) rareRunnersPlay(play bs.RarePlay) (again bool) {
	switch {
	case t.Bases == 0 || play == bs.RollAgain:
		return true
	case play == bs.Balk:
		t.AdvanceOn(scoring.Balk)
	case play == bs.CaughtNapping:
		t.PickOff(t.Bases.Lead())
	case t.ThrowsWild(play.Thrower()):
		t.ThrowAway(play.Thrower(), first)
	default:
		return true
	}
	t.Resume()
	return false
}
