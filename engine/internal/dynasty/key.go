package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// tightSpots is by the runs that the batting club trails, from the seventh inning
// on. Its last entry is for any other time.
var tightSpots = func() (byDeficit [6]ballgame.States) {
	for deficit := range byDeficit {
		byDeficit[deficit] = ballgame.StatesWhere(func(state ballgame.BaseOut) bool {
			bases, outs := state.Bases(), state.Outs()
			return outs == 2 && bases.ScoringPosition() || deficit <= bases.Runners()+1
		})
	}
	return byDeficit
}()

// possibleKeys is by whether it is the seventh inning or later, and by base-out
// state: the situations that ratings could put in force against a fresh pitcher.
var possibleKeys = [2][256]dy.Key{keysFor(false), keysFor(true)}

func keysFor(late bool) (keys [256]dy.Key) {
	ballgame.EachState(func(state ballgame.BaseOut) {
		bases, outs := state.Bases(), state.Outs()
		keys[state] = dy.RunnersOn.Key()*dy.Key(count(bases != 0)) | dy.Leadoff.Key()*dy.Key(count(outs == 0))
		if late || outs == 2 && bases.ScoringPosition() {
			keys[state] |= dy.Clutch.Key() | dy.Jam.Key()
		}
	})
	return keys
}

// spot reads the state of the game for the situation key.
func (t *table) spot() dy.Spot {
	deficit := uint(len(tightSpots) - 1)
	if t.Inning >= 7 {
		deficit = min(uint(-t.Lead()), deficit)
	}
	return dy.Tight*dy.Spot(t.Among(tightSpots[deficit])) | dy.PitcherTired*dy.Spot(t.mound().tiredKey()/dy.Tired.Key()) |
		dy.MenOn*dy.Spot(count(t.Bases() != 0)) | dy.FirstUp*dy.Spot(count(t.LeadsOff()))
}

// byTheManagers are the situations that no rating brings about, so a card's odds leave them out.
const byTheManagers = 1<<dy.HitAndRun | 1<<dy.InfieldIn | 1<<dy.RestOrRust

// readKey applies the situation key to a row.
func (t *table) readKey(row row) dy.Result {
	spot := t.spot()
	t.Spot(uint8(spot))
	key := spot.Key(dy.Key(t.Column.Ratings[rated])|t.mound().rated) | t.called
	if key&row.others() == 0 && t.Log == nil {
		return row.normal()
	}
	return t.readPrinted(key)
}

// readPrinted goes to the card itself, for a result other than the normal one or for the log.
func (t *table) readPrinted(key dy.Key) dy.Result {
	card, roll := cardOf(t.throw), rollOf(t.throw)
	player, side, rows, i := t.Batter, t.BatterColumn, t.batter().Column(t.BatterColumn).Rows, t.column(t.mound(), t.Stance, t.throw).find(roll)
	if card > 0 {
		player, side, rows = t.Pitcher(), t.PitcherColumn, t.mound().Column(t.PitcherColumn).Rows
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
		t.Tracef("Roll %d: %s, %s, line %s: %s%s", card*dy.CardRolls+int(roll), player.Name, [...]string{"vs left", "vs right"}[side], rows[i].Rolls(), result, note)
	}
	return result
}
