package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// turn is what is in force for the batter at the plate.
type turn struct {
	// throw is the dice of the roll on the cards, and then of any attempt to steal.
	throw ballgame.Throw
	// called is the situations that the managers, or his weariness, have put in force.
	called dy.Key
	// fouledOff says that he has already spoiled a strikeout on the hit and run.
	fouledOff bool
}

// onDeck is the next batter's roll. It is made and read a turn early, so that
// his row is not still on its way from memory when he comes up. Nobody looks at it before then.
type onDeck struct {
	throw ballgame.Throw
	// row is for this batter, and is read again for any other.
	batter *ballgame.Stance
	row    row
}

// PlayBatters plays, for each, the managers' calls and then the cards.
func (t *table) PlayBatters() {
	m := t.mound()
	// An unheld runner needs no jump, so runnerMayGo would miss him.
	if t.sizeUp(m); t.Particular() || t.Recorded() || t.InningsLeft() <= 0 && t.Lead() <= -runaway {
		t.Face(t.Up())
		t.playSlowly(0)
		return
	}
	if up := t.Up(); m.next.batter != up {
		m.next.row = t.column(m, up, m.next.throw).row(rollOf(m.next.throw))
	}
	possible := &possibleKeys[count(t.Inning >= 7)&1]
	for stance := t.Up(); stance != nil; stance = t.StepUp() {
		throw, row, next, his := m.next.throw, m.next.row, t.OnDeck(), t.Throw()
		m.next.throw, m.next.batter, m.next.row = his, next, t.column(m, next, his).row(rollOf(his))
		if t.Bases() != 0 && (t.MaySign(stance, throw) || t.runnerMayGo(m, throw) || t.InfieldIn()) || t.mayDragBunt(stance, throw) {
			if t.face(stance, throw); t.playCalls() {
				continue
			}
			if t.called != 0 || t.Particular() {
				t.swingSlowly()
				continue
			}
		}
		for {
			if row.others()&(possible[t.BaseOut]&(dy.Key(stance.Column.Ratings[rated])|m.rated)|m.tiredKey()) != 0 {
				t.face(stance, throw)
				t.swingSlowly()
				break
			}
			if routine := &routines[row.normal().Play%plays]; t.In(routine.States) {
				t.PlayRoutine(stance, routine)
				break
			}
			t.face(stance, throw)
			if again := t.play(row.normal()); !again {
				break
			}
			throw = t.Throw()
			if t.throw = throw; t.Particular() {
				t.swingSlowly()
				break
			}
			row = t.column(m, stance, throw).row(rollOf(throw))
		}
	}
}

func (t *table) face(stance *ballgame.Stance, throw ballgame.Throw) {
	t.Face(stance)
	t.turn = turn{throw: throw}
}

// playSlowly plays one batter with nothing taken for granted.
func (t *table) playSlowly(weariness dy.Key) {
	next := &t.mound().next
	t.turn, *next = turn{throw: next.throw, called: weariness}, onDeck{throw: t.Throw()}
	if !t.playCalls() {
		t.swingSlowly()
	}
}

// swingSlowly reads the three dice on the cards, and again for as long as the batter must.
func (t *table) swingSlowly() {
	for ; ; t.throw = t.Throw() {
		if again := t.settle(t.readKey(t.column(t.mound(), t.Stance, t.throw).row(rollOf(t.throw)))); !again {
			return
		}
	}
}

// cardOf is 0 for a throw on the hitter's card and 1 for the pitcher's, and rollOf is the roll on that card.
func cardOf(throw ballgame.Throw) int { return int(throw >> 63) }

func rollOf(throw ballgame.Throw) uint { return uint(throw.Under(2, dy.CardRolls)) }

// column returns the one that a throw is read on.
func (t *table) column(m *mound, stance *ballgame.Stance, throw ballgame.Throw) *column {
	hitters, pitchers := int(stance.Column.At), m.columns+int(stance.PitcherColumn)
	return &t.columns[hitters+(pitchers-hitters)&-cardOf(throw)]
}

func (t *table) batter() *dy.Batter { return t.cards.Hitter(int(t.Batter.BatterCard)) }

// playCalls returns true if the managers ended the batter's turn or the inning.
// The defense chooses where to play under any tactics.
func (t *table) playCalls() (done bool) {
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

// settle plays any result. It returns true if the batter must roll again.
func (t *table) settle(r dy.Result) (again bool) {
	if t.Particular() {
		return (t.Tactics == nil || !t.sheetPlays(r.Play)) && t.play(r)
	}
	if routine := &routines[r.Play%plays]; t.In(routine.States) {
		t.PlayRoutine(t.Stance, routine)
		return false
	}
	return t.play(r)
}

// play is settle for a result that is not routine.
func (t *table) play(r dy.Result) (again bool) {
	switch r.Play {
	case dy.GroundSingle, dy.LineSingle, dy.BloopSingle, dy.InfieldSingle:
		t.single(r)
	case dy.DoubleDownLine, dy.DoubleOffWall, dy.DoubleIntoGap:
		t.double(r)
	case dy.Triple:
		t.describeLongHit(ballgame.Triple, r)
		t.Play(ballgame.Tripled)
	case dy.HomeRun:
		t.Play(ballgame.Homered)
	case dy.Walk:
		t.Play(ballgame.Walked)
	case dy.HitByPitch:
		t.Play(ballgame.HitBatter)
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
		return t.settle(t.rangeCheck(r.Play))
	case dy.DeepDrive:
		t.deepDrive()
	case dy.UmpireCheck:
		return t.answer(t.ask(t.umpire[t.rollTwo("Umpire chart")]))
	case dy.Bizarre:
		return t.answer(t.ask(t.bizarre[t.rollFor("Bizarre chart", len(t.bizarre))]))
	case dy.FoulCheck:
		return t.answer(t.foulTerritory())
	default:
		return t.interruption(r.Play)
	}
	return false
}

// answer is settle for the charts that mostly have the batter roll again.
func (t *table) answer(r dy.Result) (again bool) {
	return t.In(noPitch[r.Play%plays]) || t.settle(r)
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
	case t.In(noPitch[play%plays]):
		return true
	case play == dy.WildPitch:
		t.WildPitch()
	case play == dy.PassedBall:
		t.PassedBall()
	case play == dy.Balk:
		t.Balk()
	default:
		t.PickOff(t.Bases().Lead())
	}
	return t.resume()
}

// resume goes back to the batter after the runners have moved, with the managers' plays off.
func (t *table) resume() bool {
	t.called &= dy.RestOrRust.Key()
	return t.Resume()
}

func (t *table) stance() dy.Stance {
	return dy.StanceOf(t.PitcherColumn, dy.Tendency(t.Column.Ratings[tendency])) % dy.Stances
}
