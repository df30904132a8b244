package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// These make the table a ballgame.Host, for tactics that are not DYNASTY's own.

func (t *table) PlayOwnCalls() (done bool) { return t.playTactics() }

func (t *table) ConsiderSteal() { t.considerSteal() }

func (t *table) PlayBunt() (done bool) {
	t.bunt(t.Bases() == 0)
	return true
}

func (t *table) StartRunners() {
	t.BeParticular()
	t.call(dy.HitAndRun, "The hit and run is on")
}

// sheetPlays offers the tactics a result, if it is a ball in play.
func (t *table) sheetPlays(play dy.Play) bool {
	switch {
	case play <= dy.InfieldSingle:
		return t.SheetPlays(ballgame.SingleBall)
	case play <= dy.Triple:
		return t.SheetPlays(ballgame.SafeBall)
	case play == dy.HomeRun:
		t.LocateHomeRun()
	case play >= dy.HardGroundOut && play <= dy.SoftGroundOut:
		return t.SheetPlays(ballgame.GroundBall)
	case play >= dy.LineOut && play <= dy.FoulOut:
		return t.SheetPlays(ballgame.OtherOut)
	case play >= dy.HighFlyOut && play <= dy.CaughtDrive:
		return t.SheetPlays(ballgame.FlyBall)
	}
	return false
}
