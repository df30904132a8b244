package boxseat

import (
	"cmp"

	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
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
	if t.traceRoll(t.roll(), t.red, "Batter's card"); t.Tracing() {
		row := &t.column().Rows[t.roll()]
		t.Tracef("%s, %s, row %s: %s, read as %s", t.Batter.Name, sideNames[t.BatterColumn], t.roll(), *row, row.Read(t.red).Settle(t.red))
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
	switch column := t.pitcher.Column(t.PitcherColumn); {
	case h < strikeouts:
		cell, rating, number = column.Hits[h], "HIT", int(h)+bs.FirstHitHeading
	case h < walks:
		cell, rating, number = column.Strikeouts[h-strikeouts], "K", int(h-strikeouts)+bs.FirstKHeading
	default:
		i := (h - walks) % bs.Headings
		cell, rating, number = column.Walks[i], "BB", int(i)+bs.FirstWalkHeading
	}
	t.Tracef("%s, %s, %s %d: %s", t.Pitcher.Name, sideNames[t.PitcherColumn], rating, number, cmp.Or(cell.String(), "blank, so the batter's result stands"))
}

func (t *table) traceBlueNumber(card *bs.FlipCard) {
	if !t.Tracing() {
		return
	}
	verdict := t.column().HitRange.Judge(card.Number, t.Bases.ScoringPosition())
	t.Tracef("Blue number %s against hit range %q: %s", cmp.Or(bs.HitRange{Hit: card.Number}.String(), "none"), t.column().HitRange,
		[...]string{"use symbol " + card.Symbol.String(), "automatic hit", "automatic out"}[verdict])
	if verdict == bs.PitcherDecides {
		t.traceForm(card.Symbol)
	}
}

func (t *table) traceForm(symbol bs.Symbol) {
	if form := t.pitcher.Form(t.Stage()); symbol >= bs.Symbol2D && symbol != bs.SymbolR && form != bs.C {
		t.Tracef("%s is rated %s at this stage of the game", t.Pitcher.Name, form)
	}
}

func (t *table) traceFielder(r result, die int, fielder bb.Position) {
	if t.Tracing() {
		t.Tracef("Fielder chart: %s with %d goes to %s", r.printed(), die, fielder)
	}
}

func (t *table) traceHitLine(hit bs.Play, line *bs.HitLine) {
	if t.Tracing() {
		t.Tracef("%s chart, line for %s (%s): from first %s, from second %s", hit, line.Field, line.Type, line.FromFirst, line.FromSecond)
	}
}
