package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
)

// turn is what is in force for the batter at the plate.
type turn struct {
	// throw is the dice of the roll on the cards, and then of any attempt to steal.
	throw ballgame.Throw
	// called is the situations that the managers, or his weariness, have put in force.
	called dy.Key
	// fouledOff says that he has already spoiled a strikeout on the hit and run.
	fouledOff bool
	// careful says that the whole situation key must be read: the pitcher may be
	// tiring, runners may have moved, or the play is logged or counted for a trial.
	careful bool
}

// PlayBatter plays the managers' calls and then the cards.
func (t *table) PlayBatter() {
	t.turn = turn{throw: t.Throw(), careful: t.Recorded()}
	if o := t.Outing; o.BF >= t.freshFor || o.EarnedRuns >= runsToTire {
		t.lookCloser()
	}
	if !t.mayCall() || !t.playCalls() {
		for t.pitch() {
			t.throw, t.careful = t.Throw(), true
		}
	}
	if t.careful {
		t.noteReached()
	}
}

// mayCall is false when nothing can come of playCalls, as is usual.
func (t *table) mayCall() bool {
	if t.Bases == 0 {
		return t.throw.OneIn(dragBuntEvery) || t.Tactics != nil
	}
	return t.MaySign(t.throw) || t.runnerMayGo() || t.InfieldIn() || t.Tactics != nil
}

// pitch reads the three dice on the cards. It returns true if the batter must roll again.
func (t *table) pitch() (again bool) {
	card, rest := t.throw.Die(2)
	roll, _ := rest.Die(dy.CardRolls)
	column := t.column(card)
	i := column.find(uint(roll))
	row := &column.rows[i]
	if row.others&(t.possible[t.BaseOutState()]|t.called) != 0 || t.careful {
		return t.play(t.readKey(card*dy.CardRolls+roll, int(i), row))
	}
	return t.play(row.normal)
}

// column returns the one in use on the hitter's card, which is 0, or on the pitcher's.
func (t *table) column(card int) *column {
	hitters, pitchers := int(t.Column), t.mound.columns+int(t.PitcherColumn)
	return &t.columns[hitters+(pitchers-hitters)&-card]
}

func (t *table) batter() *hitter { return &t.hitters[t.Batter.BatterCard] }

// playCalls returns true if the managers ended the batter's turn or the inning.
// The defense chooses where to play under any tactics.
func (t *table) playCalls() (done bool) {
	t.careful = true
	if t.Tactics != nil {
		done = t.Tactics.Call(t)
	} else {
		done = t.playTactics()
	}
	if !done && t.InfieldIn() && !t.called.Has(dy.HitAndRun) {
		t.call(dy.InfieldIn, "The infield is in")
	}
	return done
}

// play carries out a result. It returns true if the batter must roll again.
func (t *table) play(r dy.Result) (again bool) {
	if routine := &t.routines[r.Play%plays]; t.In(routine.States) && !t.called.Has(dy.HitAndRun) {
		t.PlayRoutine(routine)
		return false
	}
	if t.Tactics != nil && t.sheetPlays(r.Play) {
		return false
	}
	switch r.Play {
	case dy.GroundSingle, dy.LineSingle, dy.BloopSingle, dy.InfieldSingle:
		t.single(r)
		t.End(ballgame.Single)
	case dy.DoubleDownLine, dy.DoubleOffWall, dy.DoubleIntoGap:
		t.double(r)
	case dy.Triple:
		t.triple(r)
	case dy.HomeRun:
		t.HitHomeRun()
	case dy.Walk:
		t.AwardFirst(ballgame.Walk)
	case dy.HitByPitch:
		t.AwardFirst(ballgame.HitByPitch)
	case dy.Strikeout:
		t.strikeout()
	case dy.MustSteal:
		return t.protectRunner()
	case dy.HardGroundOut, dy.GroundOut, dy.SoftGroundOut:
		t.grounder(r)
	case dy.LineOut, dy.LineDoublePlay, dy.TriplePlay:
		t.liner(r)
	case dy.PopOut, dy.FoulOut, dy.HighFlyOut, dy.LongFlyOut, dy.CaughtDrive:
		t.fly(r)
	case dy.Interference:
		t.Interfere()
	case dy.ErrorCheck:
		return t.errorCheck()
	case dy.InfieldRange, dy.OutfieldRange:
		return t.play(t.rangeCheck(r.Play))
	case dy.DeepDrive:
		return t.play(t.deepDrive())
	case dy.UmpireCheck:
		return t.play(t.ask(t.umpire[t.rollTwo("Umpire chart")]))
	case dy.Bizarre:
		return t.play(t.ask(t.bizarre[t.rollFor("Bizarre chart", len(t.bizarre))]))
	case dy.FoulCheck:
		return t.play(t.foulTerritory())
	default:
		return t.interruption(r.Play)
	}
	return false
}

// interruption plays what happens without ending the batter's turn. It returns
// false if it ended the inning.
func (t *table) interruption(play dy.Play) (again bool) {
	switch {
	case play >= dy.BatterHurt:
		if t.clubhouse != nil {
			t.clubhouse.remove(play)
		}
		return true
	case play == dy.Foul || t.Bases == 0:
		return true
	case play == dy.WildPitch:
		t.WildPitch()
	case play == dy.PassedBall:
		t.PassedBall()
	case play == dy.Balk:
		t.Balk()
	default:
		t.PickOff(t.Bases.Lead())
	}
	return t.resume()
}

// resume goes back to the batter after the runners have moved, with the managers' plays off.
func (t *table) resume() bool {
	t.called &= dy.RestOrRust.Key()
	return t.Resume()
}

func (t *table) stance() dy.Stance { return dy.StanceOf(t.PitcherColumn, t.batter().hits) }
