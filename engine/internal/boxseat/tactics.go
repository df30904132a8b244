package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// How the manager leans on what the cards say, by grade or by power.
var (
	bunters        = [...]ballgame.Leaning{bs.A: 32, bs.B: 14, bs.C: 5, bs.D: 1}
	contactHitters = [...]ballgame.Leaning{bs.A: 16, bs.B: 8, bs.C: 3, bs.D: 0}
	sluggers       = [...]ballgame.Leaning{bs.Weak: 4, bs.NormalPower: 8, bs.Strong: 20}
)

// playCalls returns true if the managers ended the batter's turn or the inning.
func (t *table) playCalls() (done bool) {
	if t.Tactics != nil {
		return t.Tactics.Call(t)
	}
	return t.playTactics()
}

// playTactics plays the managers' calls with runners on. It returns true if
// they ended the batter's turn or the inning.
func (t *table) playTactics() (done bool) {
	switch t.Sign(t.throw) {
	case ballgame.WalkSign:
		t.WalkOnPurpose()
		return true
	case ballgame.BuntSign:
		t.bunt()
		return true
	case ballgame.HitAndRunSign:
		t.StartRunners()
		return false
	}
	t.considerSteal()
	return t.Over()
}

// hitAndRunPenalty is the manual's 2.5 off the runner's steal rating, in halves.
const hitAndRunPenalty = 5

// strikeout leaves the runner of a hit and run to steal, unless the batter's
// H/R grade lets him get a piece of the ball.
func (t *table) strikeout(*ball) {
	running := t.hitAndRun && t.Bases() == ballgame.OnFirst
	if running && t.rollRed("Hit-and-run contact") < int(t.kit.ContactFaces[t.column().HitAndRun-bs.A]) {
		t.Overrule(bb.Strikeout)
		t.takeAway(bs.SG, t.Locate(false, bb.SecondBase))
		return
	}
	t.Retire(plate)
	if running && !t.Over() {
		roll, red := t.rollAll("Stolen-base chart")
		t.throwThrough(first, roll, red, -hitAndRunPenalty)
	}
	t.End(ballgame.Strikeout)
}

// bunt plays the sacrifice chart.
func (t *table) bunt() {
	t.OffCard()
	roll, red := t.rollAll("Sacrifice chart")
	result, fielder := t.kit.Bunts[bs.Grade(t.Column.Ratings[buntGrade])-bs.A][roll], t.kit.Fielders.Bunts[t.rollRed("Bunt fielder")]
	if t.Tracing() {
		t.Tracef("Sacrifice chart, grade %s: %s", t.column().Bunt, result)
	}
	t.Describe("bunts to", fielder)
	if red == 0 && result != bs.BuntStrikeout {
		if card := t.flipInPlay("Error check"); t.misplays(fielder, card.GB) {
			t.buntError(result, fielder, errorBases(card))
			return
		}
	}
	switch result {
	case bs.BuntSingle:
		t.Describe("beats out a bunt to", fielder)
		t.AdvanceRunners(1)
		t.Move(plate, first)
		t.End(ballgame.Single)
	case bs.Sacrifice:
		t.Sacrifice()
	case bs.BuntStrikeout:
		t.Describe("bunts foul for strike three", bb.NoPosition)
		t.Retire(plate)
		t.End(ballgame.Strikeout)
	case bs.BuntPopUp:
		t.Describe("pops up a bunt to", fielder)
		t.Retire(plate)
		t.End(ballgame.Out)
	default:
		t.FieldersChoice(t.Bases().Lead(), result == bs.BuntDoublePlay && t.Bases().Has(first))
	}
}

// buntError leaves everyone safe. Runners who were already moving up on a
// good bunt add the error's bases to that one.
func (t *table) buntError(result bs.BuntResult, fielder bb.Position, bases ballgame.Base) {
	switch result {
	case bs.BuntSingle:
		t.AdvanceRunners(1)
		t.Move(plate, first)
		t.Error(fielder)
		t.AdvanceRunners(bases)
		t.End(ballgame.Single)
		return
	case bs.Sacrifice:
		t.AdvanceRunners(1)
	}
	t.Muff(fielder)
	t.AdvanceRunners(bases)
	t.Move(plate, bases)
	if result == bs.Sacrifice {
		t.EndSacrifice()
		return
	}
	t.End(ballgame.OnError)
}
