package boxseat

import (
	"cmp"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// These quote the printed cards for the log. They roll nothing.

var sideNames = [2]string{"vs left", "vs right"}

func (t *table) traceDie(color string, face int, chart string) {
	if t.Tracing() {
		t.Tracef("%s: %s die %d", chart, color, face)
	}
}

func (t *table) traceRoll(roll bs.Roll, red int, chart string) {
	if t.Tracing() {
		t.Tracef("%s: roll %s, red die %d", chart, roll, red)
	}
}

func (t *table) traceSwing() {
	if t.traceRoll(t.roll(), t.dice.red(), "Batter's card"); t.Tracing() {
		row := &t.column().Rows[t.roll()]
		t.Tracef("%s, %s, row %s: %s, read as %s", t.Batter.Name, sideNames[t.BatterColumn], t.roll(), *row, row.Read(t.dice.red()).Settle(t.dice.red()))
	}
}

// traceCell quotes the pitcher's card.
func (t *table) traceCell(h heading) {
	if !t.Tracing() || h == unchecked {
		return
	}
	var cell bs.Block
	var rating string
	var number int
	switch column := t.mound().printed.Column(t.PitcherColumn); {
	case h < strikeouts:
		symbol := bs.Symbol(h - symbols)
		verdict, plain := symbol.Against(t.mound().printed.Form(t.Stage()))
		if symbol == bs.SymbolR || verdict != bs.PitcherDecides {
			return
		}
		cell, rating, number = column.Hits[plain], "HIT", int(plain)+bs.FirstHitHeading
	case h < walks:
		cell, rating, number = column.Strikeouts[h-strikeouts], "K", int(h-strikeouts)+bs.FirstKHeading
	default:
		i := (h - walks) % bs.Headings
		cell, rating, number = column.Walks[i], "BB", int(i)+bs.FirstWalkHeading
	}
	t.Tracef("%s, %s, %s %d: %s", t.Pitcher().Name, sideNames[t.PitcherColumn], rating, number, cmp.Or(cell.String(), "blank, so the batter's result stands"))
}

func (t *table) traceBlueNumber(card *bs.FlipCard) {
	if !t.Tracing() {
		return
	}
	verdict := t.column().HitRange.Judge(card.Number, t.Bases().ScoringPosition())
	t.Tracef("Blue number %s against hit range %q: %s", cmp.Or(bs.HitRange{Hit: card.Number}.String(), "none"), t.column().HitRange,
		[...]string{"use symbol " + card.Symbol.String(), "automatic hit", "automatic out"}[verdict])
	if verdict == bs.PitcherDecides {
		t.traceForm(card.Symbol)
	}
}

func (t *table) traceForm(symbol bs.Symbol) {
	if form := t.mound().printed.Form(t.Stage()); symbol >= bs.Symbol2D && symbol != bs.SymbolR && form != bs.C {
		t.Tracef("%s is rated %s at this stage of the game", t.Pitcher().Name, form)
	}
}

func (t *table) traceFielder(r result, die int, fielder bb.Position) {
	if t.Tracing() {
		t.Tracef("Fielder chart: %s with %d goes to %s", t.printed[r], die, fielder)
	}
}

func (t *table) traceHitLine(hit bs.Play, line *hitLine) {
	if t.Tracing() {
		t.Tracef("%s chart, line for %s (%s): from first %s, from second %s", hit, line.Field, line.Type, line.FromFirst, line.FromSecond)
	}
}

func (t *table) traceDeepFly(field bb.Position, total, red, reroll int) {
	if !t.Tracing() {
		return
	}
	line := t.kit.DeepFlyFor(total)
	t.Tracef("Deep fly to %s: pitcher %+d, park %+d, wind %+d make %+d, which needs %s",
		field, t.mound().homeRun[t.PitcherColumn], t.carry[t.PitcherColumn], t.wind[field], total, line)
	if t.traceDie("red", red, "Deep fly"); red == int(line.Need) && line.Reroll {
		t.traceDie("red", reroll, "Deep fly re-roll")
	}
}

func (t *table) traceCoach(from, to ballgame.Base, safe, red int, sent bool) {
	if !t.Tracing() || t.Moot(from) {
		return
	}
	t.Tracef("Coach's decision: %s is safe at %s on a red die under %d, and is %s", t.Runner(from).Name, to, safe, map[bool]string{true: "sent", false: "held"}[sent])
	if sent {
		t.traceDie("red", red, "Coach's decision")
	}
}

func (t *table) traceFlip(reason string, place uint8) {
	if t.Tracing() && int(place) < len(t.kit.Deck) {
		t.Tracef("%s: flip card %d", reason, int(place)+1)
	} else if t.Tracing() {
		t.Tracef("%s: a wild-pitch card comes up", reason)
	}
}
