package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
)

// tightSpots is by the runs that the batting club trails, from the seventh inning
// on. Its last entry is for any other time.
var tightSpots = func() (byDeficit [6]ballgame.States) {
	for deficit := range byDeficit {
		byDeficit[deficit] = ballgame.StatesWhere(func(bases ballgame.Bases, outs int) bool {
			return outs == 2 && bases.ScoringPosition() || deficit <= bases.Runners()+1
		})
	}
	return byDeficit
}()

// possibleKeys is by whether it is the seventh inning or later, and by base-out
// state: the situations that ratings could put in force against a fresh pitcher.
var possibleKeys = [2][ballgame.NumStates]dy.Key{keysFor(false), keysFor(true)}

func keysFor(late bool) (keys [ballgame.NumStates]dy.Key) {
	ballgame.EachState(func(state uint, bases ballgame.Bases, outs int) {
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
	return dy.Tight*dy.Spot(t.Among(tightSpots[deficit])) | dy.PitcherTired*dy.Spot(count(t.mound.tired())) |
		dy.MenOn*dy.Spot(count(t.Bases != 0)) | dy.FirstUp*dy.Spot(count(t.Faced == 0))
}

// byTheManagers are the situations that no rating brings about, so a card's odds leave them out.
const byTheManagers = 1<<dy.HitAndRun | 1<<dy.InfieldIn | 1<<dy.RestOrRust

// readKey applies the situation key to a row.
func (t *table) readKey(roll, i int, row *row) dy.Result {
	spot := t.spot()
	t.Spot(uint8(spot))
	key := spot.Key(t.batter().rated|t.mound.card.rated) | t.called
	if key&row.others == 0 && t.Log == nil {
		return row.normal
	}
	return t.readPrinted(roll, i, key)
}

// readPrinted goes to the card itself, for a result other than the normal one or for the log.
func (t *table) readPrinted(roll, i int, key dy.Key) dy.Result {
	player, side, rows := t.Batter, t.BatterColumn, t.batter().Column(t.BatterColumn).Rows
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
