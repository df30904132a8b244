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
	card, rating := t.flip("Range check"), t.fielder(position).reach()
	if card.Park == nil || column == nil || !t.options.BallparkEffects {
		if t.Tracing() {
			t.Tracef("Range %s against the %s's %d", card.Range, position, rating)
		}
		return rangePlay{made: card.Range.Made(rating)}
	}
	row := bs.ParkRow(*card.Park, rating, t.options.BallparkFielders)
	if t.Tracing() {
		t.Tracef("BP %d with the %s's range of %d: ballpark row %d is %s", *card.Park, position, rating, row+bs.FirstParkRow, column[row])
	}
	play := rangePlay{made: column[row] == bs.ParkOut, peculiar: column[row] == bs.ParkPeculiarHit}
	if !play.made && row == 0 && column == &t.park.Doubles {
		play.triple = t.rollRed("Ballpark triple") < int(t.park.TripleFaces) && t.runner(plate).running() >= bs.RunsB
	}
	return play
}

// rangeCheckOnHit plays the symbol R: a fielder may take the hit away.
func (t *table) rangeCheckOnHit(*ball) {
	switch hit := &t.balls[t.cell.result()]; hit.play {
	case bs.SN, bs.DB:
		t.rangeCheckOnBaseHit(hit)
	case bs.DFH:
		field := t.fielderOf(hit)
		if t.rangeCheck(field, nil).made {
			t.takeAway(bs.DFO, field)
		} else if !t.leavesThePark(field) {
			t.rangeHit(bs.DB, field, rangePlay{})
		}
	case bs.TP:
		if field := t.fielderOf(hit); t.rangeCheck(field, &t.park.Doubles).made {
			t.takeAway(bs.LF, field)
		} else {
			t.triple(field)
		}
	default:
		t.settle(hit.number)
	}
}

func (t *table) rangeCheckOnBaseHit(b *ball) {
	line := t.hitLine(b, t.fielderDie())
	fielder := t.kit.Fielders.RangeFielder(line.HitLine, t.PitcherColumn, bs.Power(t.Column.Ratings[power]))
	if fielder == bb.NoPosition {
		fielder = t.kit.Fielders.InfieldHits[t.rollRed("Infield hit")]
	}
	double := (b.play - bs.SN) & 1
	switch play := t.rangeCheck(fielder, t.parkColumn(double > 0)); {
	case play.made:
		t.takeAway([2]bs.Play{bs.SG, bs.NF + double}[count(fielder >= bb.LF)&1], fielder)
	case play.triple || play.peculiar:
		t.rangeHit(b.play, line.field, play)
	default:
		t.settle(b.number)
	}
}

func (t *table) parkColumn(double bool) *bs.ParkColumn {
	return [2]*bs.ParkColumn{&t.park.Singles, &t.park.Doubles}[count(double)&1]
}

// takeAway plays a hit that became an out. A fine play brings no error check,
// and no defensive alignment undoes it.
func (t *table) takeAway(out bs.Play, fielder bb.Position) {
	t.checked = false
	t.out(out, fielder)
}

// rangeCheckOnOut plays a result marked RNG: it is a hit unless the fielder gets to it.
func (t *table) rangeCheckOnOut(b *ball) {
	fielder, out := t.fielderOf(b), b.play
	if play := t.rangeCheck(fielder, t.parkColumn(out == bs.LF)); play.made {
		t.out(out, fielder)
	} else {
		t.rangeHit(bs.SN+bs.Play(count(out == bs.LF)), fieldBehind[fielder&15], play)
	}
}

// fieldBehind is the outfielder who picks up a ball that gets past a fielder.
var fieldBehind = [16]bb.Position{
	bb.P: bb.CF, bb.C: bb.CF, bb.FirstBase: bb.RF, bb.SecondBase: bb.RF, bb.ThirdBase: bb.LF, bb.SS: bb.LF, bb.LF: bb.LF, bb.CF: bb.CF, bb.RF: bb.RF,
}

// rangeHit plays a hit that has no line of its own on the hits charts.
func (t *table) rangeHit(hit bs.Play, field bb.Position, play rangePlay) {
	t.checked = false
	switch {
	case play.triple:
		t.triple(bb.RF)
	case play.peculiar:
		t.peculiarHit(hit, field)
	default:
		t.runOutHit(hit, t.rangeLine(hit), field, t.rollAdvance())
	}
}
