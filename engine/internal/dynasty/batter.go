package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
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
	for again := !t.playCalls(); again; {
		again = t.pitch()
	}
	// An intentional walk is neither a batter faced nor one who reached.
	if o := t.mound.outing; o.BF-o.IBB > t.mound.endurance && t.Reached() {
		t.mound.reached++
	}
}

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
	i, spot := column.find(roll%dy.CardRolls), t.spot()
	t.Spot(uint8(spot))
	row, key := column.rows[i], spot.Key(t.batter.rated|t.mound.rated)|t.called
	if key&row.others() == 0 && t.Log == nil {
		return row.normal()
	}
	return t.readPrinted(roll, i, key)
}

// readPrinted goes to the card itself, for a result other than the normal one or for the log.
func (t *table) readPrinted(roll, i int, key dy.Key) dy.Result {
	player, side, rows := t.Batter, t.BatterColumn, t.batter.Column(t.BatterColumn).Rows
	if roll >= dy.CardRolls {
		player, side, rows = t.Pitcher, t.PitcherColumn, t.mound.card.Column(t.PitcherColumn).Rows
	}
	result, situation := rows[i].Read(key)
	if carded, _ := rows[i].Read(key &^ byTheManagers); carded != result && carded.Play.Final() {
		t.Overrule(carded.Play.Outcome())
	}
	if t.Tracing() {
		note := ""
		if situation != dy.Situations {
			note = ", the " + situation.String() + " result"
		}
		t.Tracef("Roll %d: %s, %s, line %s: %s%s", roll, player.Name, [...]string{"vs left", "vs right"}[side], rows[i].Rolls(), result, note)
	}
	return result
}

// play carries out a result. It returns true if the batter must roll again.
func (t *table) play(r dy.Result) (again bool) {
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
		t.AwardFirst()
		t.End(ballgame.Walk)
	case dy.HitByPitch:
		t.AwardFirst()
		t.End(ballgame.HitByPitch)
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

func (t *table) stance() dy.Stance { return dy.StanceOf(t.PitcherColumn, t.batter.hits) }
