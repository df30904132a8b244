package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// How the manager leans on what the cards say: by bunting, by hit-and-run rating and by power.
var (
	bunters    = [...]ballgame.Leaning{dy.APlus: 44, dy.A: 32, dy.BPlus: 20, dy.B: 13, dy.CPlus: 8, dy.C: 5, dy.D: 2, dy.F: 1}
	contactMen = [...]ballgame.Leaning{dy.PlainContact: 3, dy.Protects: 16, dy.FindsHoles: 16}
	sluggers   = [...]ballgame.Leaning{dy.APlus: 24, dy.A: 16, dy.BPlus: 11, dy.B: 8, dy.CPlus: 7, dy.C: 6, dy.D: 4, dy.F: 4}
)

// A fast man who bunts well tries for a hit once in so many turns with the bases empty.
const dragBuntEvery, dragBuntRunning = 50, 8

// mayDragBunt leaves out the bases and the outs.
func (t *table) mayDragBunt(batter *ballgame.Stance, throw ballgame.Throw) bool {
	return count(throw.OneIn(dragBuntEvery))&int(batter.Column.Ratings[dragBunts]) != 0
}

// playTactics plays the managers' calls. It returns true if they ended the batter's turn or the inning.
func (t *table) playTactics() (done bool) {
	if t.Bases() == 0 {
		if done = t.mayDragBunt(t.Stance, t.throw) && t.Outs() < 2 && !t.PitcherBats(); done {
			t.bunt(true)
		}
		return done
	}
	switch t.Sign(t.throw) {
	case ballgame.NoSign:
		t.considerSteal()
		return t.Over()
	case ballgame.WalkSign:
		t.WalkOnPurpose()
	case ballgame.BuntSign:
		t.bunt(false)
	case ballgame.HitAndRunSign:
		t.StartRunners()
		return false
	}
	return true
}

func (t *table) call(s dy.Situation, note string) {
	if t.called |= s.Key(); t.Tracing() {
		t.Tracef("%s", note)
	}
}

// strikeout leaves the runner of a hit and run to steal.
func (t *table) strikeout() {
	if t.Retire(plate); t.called.Has(dy.HitAndRun) && !t.Over() && t.Bases()&(ballgame.OnFirst|ballgame.OnSecond) == ballgame.OnFirst {
		t.steal(first, dy.StrikeoutSteal)
	}
	t.End(ballgame.Strikeout)
}

// protectRunner lets a hitter rated A foul off the pitch. The second time the
// ball may be caught, and the play is off. It returns true if he must roll again.
func (t *table) protectRunner() (again bool) {
	switch {
	case !t.called.Has(dy.HitAndRun) || t.batter().HitAndRun != dy.Protects:
		t.strikeout()
		return false
	case !t.fouledOff:
		if t.fouledOff = true; t.Tracing() {
			t.Tracef("%s is rated A, and fouls it off", t.Batter.Name)
		}
		return true
	}
	t.called &^= dy.HitAndRun.Key()
	return t.answer(t.foulTerritory())
}

func (t *table) bunt(forHit bool) {
	t.OffCard()
	charts, grade, roll := &t.kit.Bunts, t.batter().Bunting.Index(), t.rollTwo("Bunt chart")
	play := charts.Sacrifice[grade][roll]
	if forHit && roll < int(charts.HitRolls[grade]) {
		play = dy.BuntSingle
	} else if forHit && play < dy.BuntPopOut {
		play = dy.Sacrifice
	}
	if t.Tracing() {
		t.Tracef("%s by a bunter rated %s: %s", map[bool]string{true: "Bunt for a hit", false: "Sacrifice"}[forHit], t.batter().Bunting, play)
	}
	t.Describe("bunts to", bb.P)
	switch play {
	case dy.BuntSingle:
		t.Describe("beats out a bunt to", bb.ThirdBase)
		t.Play(ballgame.Singles[held][held])
	case dy.BuntStrikeout:
		t.Describe("bunts foul for strike three", bb.NoPosition)
		t.strikeout()
	case dy.BuntPopOut:
		t.fly(dy.Result{Play: dy.PopOut, Fielder: bb.C})
	case dy.Sacrifice:
		if forHit {
			t.Play(groundPlays[dy.RunnersAdvance])
		} else {
			t.Sacrifice()
		}
	case dy.BuntDoublePlay:
		if t.Bases().Has(first) {
			t.Play(groundPlays[dy.DoublePlay])
			return
		}
		fallthrough
	default:
		t.Play(groundPlays[dy.LeadRunnerOut])
	}
}

func count(b bool) int { return ballgame.Count(b) }
