package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PlayBatters plays, for each, the managers' calls and then the three dice on his card.
func (t *table) PlayBatters() {
	if t.Particular() {
		t.playSlowly()
		return
	}
	m := t.mound()
	if t.pitchersSBF, t.facing = m.sbf, m.blocks[t.Stage()%bb.NumStages]; t.Outing.BF() < m.freshFor {
		t.StopAt(m.freshFor)
	} else {
		t.sizeUp(m)
	}
	for stance := t.Up(); stance != nil; stance = t.StepUp() {
		// The cell is read first, so that it is on its way from memory while the managers think.
		throw, place := t.Throw(), heading(0)
		cell := t.cellOn(stance, throw)
		if t.Bases() != 0 {
			// Taking the roll back from the table, after the calls, spares every other batter from saving it.
			if place = runnersOn; !t.MaySign(stance, throw) && !t.runnerMayGo() {
				t.runnersHold()
			} else if t.face(stance, throw, cell); t.playCalls() {
				continue
			} else if stance, throw, cell = t.Stance, t.throw, t.cell; t.Particular() || t.Bases() == 0 {
				t.swingSlowly()
				continue
			}
		}
		read := cell.heading()
		if read == flipsCard {
			card := t.order[t.next]
			t.next++
			if read = t.symbolOn(stance, card); t.blueNumbers[card] >= stance.Column.Ratings[autoOut] {
				read = highNumber
			}
		}
		b, dice := &t.balls[t.facing[place+heading(stance.PitcherColumn)*secondColumn+read].or(cell.result())], diceOf(throw)
		if b.routine(t.BaseOut, dice, count(t.OneRunDown())) {
			t.PlayRoutine(stance, &b.Routine)
		} else {
			t.face(stance, throw, cell)
			t.dice = dice
			b.steps[count(dice.checksError())&1](t, b)
		}
	}
}

func (t *table) face(stance *ballgame.Stance, throw ballgame.Throw, cell cell) {
	t.Face(stance)
	t.turn = turn{throw: throw, cell: cell}
}

// playSlowly plays one batter with nothing taken for granted.
func (t *table) playSlowly() {
	t.face(t.Up(), t.Throw(), 0)
	if t.Tired(t.tiredFaces()); !t.playCalls() {
		t.swingSlowly()
	}
}

// cellOn reads a throw on the batter's card. Its top bit says whether its first die is high.
func (t *table) cellOn(stance *ballgame.Stance, throw ballgame.Throw) cell {
	return t.cells[int(stance.Column.At)+2*throw.Under(chartRolls, bs.Rolls)+int(throw>>63)]
}

// chartDice are the red die of the batter's roll, and a black one thrown with it for a hit's base advance.
type chartDice uint8

const chartRolls = 10 * 6

func (d chartDice) red() int { return int(d / 6) }

func (d chartDice) black() int { return int(d%6) + 1 }

func (d chartDice) checksError() bool { return d < 6 }

func diceOf(throw ballgame.Throw) chartDice { return chartDice(throw.Under(1, chartRolls)) }

// roll returns the white and black dice of the batter's roll.
func (t *table) roll() bs.Roll { return bs.Roll(t.throw.Under(chartRolls, bs.Rolls)) }

// spareRed is one more die thrown with the batter's, for the fielder of an infield hit.
func (t *table) spareRed() int { return t.throw.Under(chartRolls*bs.Rolls, 10) }

// against returns the pitcher's cell for this batter and these bases.
func (t *table) against(h heading) result {
	return t.mound().blocks[t.Stage()%bb.NumStages][heading(t.PitcherColumn)*secondColumn+runnersOn*heading(count(t.Bases() != 0))+h]
}

// swingSlowly reads the cards one step at a time.
func (t *table) swingSlowly() {
	if t.dice, t.cell = diceOf(t.throw), t.cellOn(t.Stance, t.throw); t.Log != nil {
		t.traceSwing()
	}
	t.settle(t.readCell())
}

// readAgain goes back over a cell, and any flip card, that a glance could not settle.
func (t *table) readAgain(*ball) {
	t.next -= uint8(count(t.cell.heading() == flipsCard))
	t.settle(t.readCell())
}

func (t *table) readCell() result {
	read := t.cell.heading()
	if read >= hitChart {
		return t.hitCheck()
	}
	if t.Log != nil {
		t.traceCell(read)
	}
	// A tired pitcher may lose his block of a walk.
	final := t.against(read).or(t.cell.result())
	if count(read >= walks)&count(t.balls[final].play != bs.BB) != 0 && t.blockFails() {
		return t.number(bs.Result{Play: bs.BB}, false)
	}
	return final
}
