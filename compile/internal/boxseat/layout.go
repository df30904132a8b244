package boxseat

import (
	"slices"

	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

// printOrder puts the big hits at the top of the card and the outs at the bottom.
var printOrder = func() []halfKind {
	order := []halfKind{homer, deepHit, deepFly, twoTenthsDeep, threeTenthsDeep, triple, double, single, hitBatter, plainWalk}
	for i := range halfKind(fittedHeadings) {
		order = append(order, firstWalk+i, firstStarred+i)
	}
	for kind := plainStrikeout; kind < plainWalk; kind++ {
		order = append(order, kind)
	}
	return order
}()

// layOut puts the halves on rolls. Pairs make whole rows, and the odd ones
// share rows with their neighbours.
func (b *columnCounts) layOut(column *bs.Column) {
	column.HitRange, column.HitChart = bs.HitRange{}, nil
	if rating := b.hitRatingAt(b.hitStep); rating.onChart {
		column.HitChart = &rating.chart
	} else {
		column.HitRange = rating.hitRange
	}

	halves, spare := b.halves, int(b.halves[plainOut])
	var rows []bs.Row
	// A whole DFM is a deep fly and two tenths, and a whole DFL three tenths and an out.
	if halves[twoTenthsDeep] == 1 && halves[deepFly] > 0 {
		halves[deepFly]--
		halves[twoTenthsDeep]++
	}
	if halves[threeTenthsDeep] == 1 && spare > 0 {
		spare--
		halves[threeTenthsDeep]++
	}
	open := -1
	addOdd := func(r bs.Result) {
		if open < 0 {
			open, rows = len(rows), append(rows, bs.Row{Low: r})
			return
		}
		row := &rows[open]
		row.High, open = r, -1
		if row.Low.Play == bs.DFM || r.Play == bs.DFL {
			row.Low, row.High = row.High, row.Low
		}
	}
	for _, kind := range printOrder {
		for nth := range int(halves[kind] / 2) {
			rows = append(rows, whole(b.result(kind, nth)))
		}
		if halves[kind]%2 == 1 {
			addOdd(b.result(kind, int(halves[kind]/2)))
		}
	}
	if spare%2 == 1 {
		addOdd(anyOut)
	}
	rows = append(rows, slices.Repeat([]bs.Row{whole(anyOut)}, spare/2)...)
	column.Rows = bs.Rows(append(rows, b.fixedRows()...))
}
