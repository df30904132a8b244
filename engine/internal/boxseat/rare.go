package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// wildPitchCheck may let the runners move up before the pitch that counts.
func (t *table) wildPitchCheck() {
	chart, red := &t.kit.WildPitch, t.rollRed("Wild-pitch check")
	if red+int(t.mound().wild) >= int(chart.Faces[t.fielder(bb.C).reach()-bs.BestRange]) {
		return
	}
	if t.rollRed("Scorer's ruling") < int(chart.WildFaces) {
		t.WildPitch()
	} else {
		t.PassedBall()
	}
	t.hitAndRun = false
	t.Resume()
}

// rarePlay plays RP/+WP.
func (t *table) rarePlay(*ball) {
	if again := t.rarePlayChart(); again {
		t.throw = t.Throw()
		t.swingSlowly()
	}
}

// rarePlayChart returns true if the batter must roll again.
func (t *table) rarePlayChart() (again bool) {
	if !t.options.WildPitchCards && t.Bases() != 0 {
		if t.wildPitchCheck(); t.Over() {
			return false
		}
	}
	roll, red := t.rollAll("Rare-play chart")
	if red >= int(t.kit.RareFaces) {
		return true
	}
	play := t.kit.RarePlays[roll]
	if t.Tracing() {
		t.Tracef("Rare play: %s", play)
	}
	switch play {
	case bs.Interference:
		t.Interfere()
	case bs.BadHop:
		t.dice = chartDice(t.dice.black() - 1)
		t.settle(t.number(bs.BadHopResult, false))
	case bs.Dribbler:
		t.errorDie()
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
	t.Describe(outVerbs[bs.LO], bb.SS)
	all := t.Outs() == 0 && t.Bases().Runners() >= 2
	t.Retire(plate)
	for all && !t.Over() {
		t.Retire(t.Bases().Lead())
	}
	t.End(ballgame.Out)
}

func (t *table) rareRunnersPlay(play bs.RarePlay) (again bool) {
	switch {
	case t.Bases() == 0 || play == bs.RollAgain:
		return true
	case play == bs.Balk:
		t.Balk()
	default:
		t.PickOff(t.Bases().Lead())
	}
	t.hitAndRun = false
	return t.Resume()
}
