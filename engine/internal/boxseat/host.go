package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

// These make the table a ballgame.Host, for tactics that are not Box Seat's own.

func (t *table) PlayOwnCalls() (done bool) { return t.Bases() != 0 && t.playTactics() }

func (t *table) ConsiderSteal() { t.considerSteal() }

func (t *table) PlayBunt() (done bool) {
	t.bunt()
	return true
}

func (t *table) StartRunners() {
	t.BeParticular()
	if t.hitAndRun = true; t.Tracing() {
		t.Tracef("The hit and run is on")
	}
}

// sheetPlaysHit offers the tactics a single or a double.
func (t *table) sheetPlaysHit(hit bs.Play) bool {
	if hit == bs.SN {
		return t.SheetPlays(ballgame.SingleBall)
	}
	return t.SheetPlays(ballgame.SafeBall)
}

func ballOf(out bs.Play) ballgame.Ball {
	switch {
	case out.Grounder():
		return ballgame.GroundBall
	case out.Fly() || out == bs.DFO:
		return ballgame.FlyBall
	}
	return ballgame.OtherOut
}
