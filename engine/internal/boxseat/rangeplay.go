package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// rangePlay is how a range check came out.
type rangePlay struct {
	made bool
	// triple and peculiar come from the ballpark card.
	triple, peculiar bool
}

// rangeCheck flips a card for a fielder. The column is nil for a deep fly, on
// which the ballpark has had its say.
func (t *table) rangeCheck(position bb.Position, column *bs.ParkColumn) rangePlay {
	card, rating := t.flip("Range check"), t.fielder(position).Range
	if card.Park == nil || column == nil || !t.options.BallparkEffects {
		if t.Tracing {
			t.Tracef("Range %s against the %s's %d", card.Range, position, rating)
		}
		return rangePlay{made: card.Range.Made(rating)}
	}
	row := bs.ParkRow(*card.Park, rating, t.options.BallparkFielders)
	if t.Tracing {
		t.Tracef("BP %d with the %s's range of %d: ballpark row %d is %s", *card.Park, position, rating, row+bs.FirstParkRow, column[row])
	}
	play := rangePlay{made: column[row] == bs.ParkOut, peculiar: column[row] == bs.ParkPeculiarHit}
	if !play.made && row == 0 && column == &t.park.Doubles {
		play.triple = t.rollRed("Ballpark triple") < int(t.park.TripleFaces) && t.batter.Running >= bs.RunsB
	}
	return play
}

// rangeCheckOnHit plays the symbol R: a fielder may take the hit away.
func (t *table) rangeCheckOnHit(hit bs.Result) {
	switch hit.Play {
	case bs.HBP, bs.HR:
		t.play(hit)
	case bs.DFH:
		field := t.fielderOf(hit)
		if t.rangeCheck(field, nil).made {
			t.takeAway(hit.Play, field)
		} else if !t.leavesThePark(field) {
			t.rangeHit(bs.DB, field, rangePlay{})
		}
	case bs.TP:
		if field := t.fielderOf(hit); t.rangeCheck(field, &t.park.Doubles).made {
			t.takeAway(hit.Play, field)
		} else {
			t.triple(field)
		}
	default:
		t.rangeCheckOnBaseHit(hit)
	}
}

func (t *table) rangeCheckOnBaseHit(hit bs.Result) {
	line := t.kit.Hits.Line(hit, t.fielderDie())
	fielder := t.kit.Fielders.RangeFielder(line, t.PitcherColumn, t.column.Power)
	if fielder == bb.NoPosition {
		fielder = t.kit.Fielders.InfieldHits[t.rollRed("Infield hit")]
	}
	switch play := t.rangeCheck(fielder, t.parkColumn(hit.Play)); {
	case play.made:
		t.takeAway(hit.Play, fielder)
	case play.triple || play.peculiar:
		t.rangeHit(hit.Play, line.Field, play)
	default:
		t.hitsChart(hit.Play, line)
	}
}

func (t *table) parkColumn(hit bs.Play) *bs.ParkColumn {
	if hit == bs.DB {
		return &t.park.Doubles
	}
	return &t.park.Singles
}

// changeResult drops the error check, under a kit that has none for a changed result.
func (t *table) changeResult() {
	if !t.kit.RangeCharts().ErrorChecks {
		t.errorCard = nil
	}
}

// takeAway plays a hit that became an out.
func (t *table) takeAway(hit bs.Play, fielder bb.Position) {
	t.changeResult()
	t.out(t.kit.RangeCharts().Made(hit, fielder), fielder)
}

// rangeCheckOnOut plays a result marked RNG: it is a hit unless the fielder gets to it.
func (t *table) rangeCheckOnOut(out bs.Result) {
	fielder, hit := t.fielderOf(out), t.kit.RangeCharts().Missed(out.Play)
	if play := t.rangeCheck(fielder, t.parkColumn(hit)); play.made {
		t.out(out.Play, fielder)
	} else {
		t.rangeHit(hit, fieldBehind(fielder), play)
	}
}

// fieldBehind returns the outfielder who picks up a ball that gets past a fielder.
func fieldBehind(fielder bb.Position) bb.Position {
	switch fielder {
	case bb.ThirdBase, bb.SS:
		return bb.LF
	case bb.FirstBase, bb.SecondBase:
		return bb.RF
	case bb.P, bb.C:
		return bb.CF
	}
	return fielder
}

// rangeHit plays a hit that has no line of its own on the hits charts.
func (t *table) rangeHit(hit bs.Play, field bb.Position, play rangePlay) {
	t.changeResult()
	switch {
	case play.triple:
		t.triple(bb.RF)
	case play.peculiar:
		t.peculiarHit(hit, field)
	default:
		t.runOutHit(baseHit{play: hit, line: t.rangeLine(hit), field: field, black: t.rollBlack("Base advance")})
	}
}

func (t *table) rangeLine(hit bs.Play) *bs.HitLine {
	if hit == bs.DB {
		return &t.kit.Hits.RangeDouble
	}
	return &t.kit.Hits.RangeSingle
}
