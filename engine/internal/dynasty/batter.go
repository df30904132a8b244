package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/schemas/dynasty"
)

// turn is what is in force for the batter at the plate.
type turn struct {
	batter *hitter
	mound  *mound
	// called is the situations that the managers, or his weariness, have put in force.
	called  dy.Key
	leadoff bool
	// fouledOff says that he has already spoiled a strikeout on the hit and run.
	fouledOff bool
}

// PlayBatter plays the managers' calls and then the cards.
func (t *table) PlayBatter() {
	half := 2*t.Inning - 1
	if t.Bottom() {
		half++
	}
	t.leadoff, t.halves = half != t.halves, half
	t.stepIn()
	if t.Tactics != nil {
		if t.sheetCalls() {
			return
		}
	} else if t.playTactics() {
		return
	}
	for t.pitch() {
	}
}

func (t *table) stepIn() {
	t.batter, t.mound, t.called, t.fouledOff = &t.hitters[t.Batter.BatterCard], &t.mounds[t.halves&1], 0, false
	if t.mound.outing != t.Outing {
		t.takeTheMound()
	}
	if t.cards.Options.RestAndRust && t.clubhouse.weary(t.Batter) {
		t.called = dy.RestOrRust.Key()
	}
}

// spot reads the state of the game for the situation key.
func (t *table) spot() (spot dy.Spot) {
	if lead := t.Lead(); t.Outs == 2 && t.Bases.ScoringPosition() || t.Inning >= 7 && lead <= 0 && -lead <= t.Bases.Runners()+1 {
		spot = dy.Tight
	}
	if t.mound.tired() {
		spot |= dy.PitcherTired
	}
	if t.Bases != 0 {
		spot |= dy.MenOn
	}
	if t.leadoff {
		spot |= dy.FirstUp
	}
	return spot
}

// pitch rolls the three dice. It returns true if the batter must roll again.
func (t *table) pitch() (again bool) {
	t.Pitch()
	return t.play(t.read(t.Roll(2 * dy.CardRolls)))
}

// byTheManagers are the situations that no rating brings about, so a card's odds leave them out.
const byTheManagers = 1<<dy.HitAndRun | 1<<dy.InfieldIn | 1<<dy.RestOrRust

// read finds a roll on the hitter's card or the pitcher's, and applies the situation key.
func (t *table) read(roll int) dy.Result {
	columns := [2]*column{&t.batter.columns[t.BatterColumn&1], &t.mound.card.columns[t.PitcherColumn&1]}
	column := columns[roll/dy.CardRolls&1]
	row, spot := &column.rows[column.rowOf[roll%dy.CardRolls]], t.spot()
	t.Spot(uint8(spot))
	result, situation, key := row.normal, dy.Situations, spot.Key(t.batter.rated|t.mound.rated)|t.called
	if key&row.others != 0 {
		result, situation = row.printed.Read(key)
		if carded, _ := row.printed.Read(key &^ byTheManagers); carded != result && carded.Play.Final() {
			t.Overrule(carded.Play.Outcome())
		}
	}
	if t.Tracing() {
		t.traceRow(roll, row.printed, result, situation)
	}
	return result
}

func (t *table) traceRow(roll int, row *dy.Row, result dy.Result, situation dy.Situation) {
	name, side, note := t.Batter.Name, t.BatterColumn, ""
	if roll >= dy.CardRolls {
		name, side = t.Pitcher.Name, t.PitcherColumn
	}
	if situation != dy.Situations {
		note = ", the " + situation.String() + " result"
	}
	t.Tracef("Roll %d: %s, %s, line %s: %s%s", roll, name, [...]string{"vs left", "vs right"}[side], row.Rolls(), result, note)
}

// play carries out a result. It returns true if the batter must roll again.
func (t *table) play(r dy.Result) (again bool) {
	if t.Tactics != nil && t.sheetPlays(r.Play) {
		return false
	}
	switch r.Play {
	case dy.GroundSingle, dy.LineSingle, dy.BloopSingle, dy.InfieldSingle:
		t.single(r)
		t.reach(ballgame.Single)
	case dy.DoubleDownLine, dy.DoubleOffWall, dy.DoubleIntoGap:
		t.double(r)
	case dy.Triple:
		t.triple(r)
	case dy.HomeRun:
		t.mound.allowRunner()
		t.HitHomeRun()
	case dy.Walk:
		t.AwardFirst()
		t.reach(ballgame.Walk)
	case dy.HitByPitch:
		t.AwardFirst()
		t.reach(ballgame.HitByPitch)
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
		t.mound.allowRunner()
		t.Interfere()
	case dy.ErrorCheck:
		return t.errorCheck()
	case dy.InfieldRange, dy.OutfieldRange:
		return t.play(t.rangeCheck(r.Play))
	case dy.DeepDrive:
		return t.play(t.deepDrive())
	case dy.UmpireCheck:
		return t.play(t.ask(t.kit.Umpire, t.rollTwo("Umpire chart")))
	case dy.Bizarre:
		return t.play(t.ask(t.kit.Bizarre, t.rollFor("Bizarre chart", 2*dy.CardRolls)))
	case dy.FoulCheck:
		return t.play(t.foulTerritory())
	default:
		return t.interruption(r.Play)
	}
	return false
}

// reach ends the turn of a batter who is safe by a hit, a walk, a hit batter or an error.
func (t *table) reach(result ballgame.Result) {
	t.mound.allowRunner()
	t.End(result)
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

func (t *table) stance() dy.Stance { return dy.StanceOf(t.PitcherColumn, t.batter.Hits) }
