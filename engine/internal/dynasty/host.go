package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/schemas/dynasty"
)

// These make the table a ballgame.Host, for tactics that are not DYNASTY's own.

func (t *table) PlayOwnCalls() (done bool) { return t.playTactics() }

func (t *table) Leanings() (danger, bunter, contact ballgame.Leaning) {
	b := t.batter
	return sluggers[b.Column(t.BatterColumn).Power], bunters[b.bunting], contactMen[b.hitAndRun]
}

func (t *table) ConsiderSteal() { t.considerSteal() }

func (t *table) PlayBunt() (done bool) {
	t.bunt(false)
	return true
}

func (t *table) StartRunners() { t.call(dy.HitAndRun, "The hit and run is on") }

// sheetCalls leaves the defense its own choice of where to play, and counts a
// hit on the sheet's charts toward the pitcher's tiring.
func (t *table) sheetCalls() (done bool) {
	hits, allowed := t.Offense.Hits, *t.mound
	if done = t.Tactics.Call(t); t.Offense.Hits > hits && *t.mound == allowed {
		t.mound.allowRunner()
	}
	if !done && t.InfieldIn() && !t.called.Has(dy.InfieldIn) && !t.called.Has(dy.HitAndRun) {
		t.call(dy.InfieldIn, "The infield is in")
	}
	return done
}

// sheetPlays offers the tactics a result, if it is a ball in play.
func (t *table) sheetPlays(play dy.Play) (done bool) {
	switch play {
	case dy.GroundSingle, dy.LineSingle, dy.BloopSingle, dy.InfieldSingle:
		if done = t.SheetPlays(ballgame.SingleBall); done {
			t.mound.allowRunner()
		}
		return done
	case dy.DoubleDownLine, dy.DoubleOffWall, dy.DoubleIntoGap, dy.Triple:
		return t.SheetPlays(ballgame.SafeBall)
	case dy.HomeRun:
		t.LocateHomeRun()
	case dy.HardGroundOut, dy.GroundOut, dy.SoftGroundOut:
		return t.SheetPlays(ballgame.GroundBall)
	case dy.HighFlyOut, dy.LongFlyOut, dy.CaughtDrive:
		return t.SheetPlays(ballgame.FlyBall)
	case dy.LineOut, dy.LineDoublePlay, dy.TriplePlay, dy.PopOut, dy.FoulOut:
		return t.SheetPlays(ballgame.OtherOut)
	}
	return false
}
