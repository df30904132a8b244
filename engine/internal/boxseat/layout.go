package boxseat

import (
	"cmp"
	"math"

	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The cards' notation is read once into small flat tables, so that a roll is
// an index and the cards in a game stay in the processor's cache.

// result is a play and its suffix in one byte. Zero is a blank.
type result uint8

const playBits, plays = 5, 1 << 5

func resultOf(r bs.Result) result {
	if r.Checked {
		r.Suffix = 0
	}
	return result(r.Suffix)<<playBits | result(r.Play)
}

func (r result) play() bs.Play { return bs.Play(r % plays) }

func (r result) suffix() int { return int(r >> playBits) }

func (r result) printed() bs.Result { return bs.Result{Play: r.play(), Suffix: int8(r.suffix())} }

// or returns the other result if this one is blank.
func (r result) or(other result) result { return r | other&result((int(r)-1)>>8) }

// heading is a place on a pitcher's column, or else the check that a batter's result calls for.
type heading uint8

const (
	// The hit table's headings come first, as the symbols of the same names.
	automaticHit heading = 7
	// automaticHit and unchecked are blank on every card.
	unchecked    = automaticHit
	strikeouts   = unchecked + 1
	walks        = strikeouts + bs.Headings
	starredWalks = walks + bs.Headings
	// From headings on, the pitcher's card has no cell.
	headings heading = 32
)

const (
	redResult = headings + iota
	rarePlay
	rangeCheck
	scoringPositionHit
	deepOrLong
	automaticOut
)

// cell is half a row of a batter's column: a check above a result. When the
// pitcher has the last word on a K or a BB, the result is blank and his card holds it.
type cell uint16

func (c cell) result() result { return result(c) }

func (c cell) check() heading { return heading(c >> 8) }

func cellOf(r bs.Result, sph bool) cell {
	own, check := resultOf(r), unchecked
	switch {
	case r.Play.Red():
		check = redResult
	case r.Checked && r.Play == bs.K:
		own, check = 0, strikeouts+heading(r.Suffix-bs.FirstKHeading)
	case r.Starred:
		own, check = 0, starredWalks+heading(r.Suffix-bs.FirstWalkHeading)
	case r.Checked:
		own, check = 0, walks+heading(r.Suffix-bs.FirstWalkHeading)
	case r.Play == bs.RP:
		check = rarePlay
	case r.Range:
		check = rangeCheck
	case sph:
		check = scoringPositionHit
	case r.Play == bs.DFL || r.Play == bs.DFM:
		check = deepOrLong
	}
	return cell(check)<<8 | cell(own)
}

// column is a batter's against one hand.
type column struct {
	cells [2 * bs.Rolls]cell
	// lowAverage says that he has a hit chart and no hit range.
	lowAverage bool
	// autoHit and autoOut are the least blue numbers, the second by whether a runner is in scoring position.
	autoHit int8
	autoOut [2]int8
	*bs.Column
}

func (c *column) layOut(printed *bs.Column) {
	least := func(number int8) int8 { return cmp.Or(number, math.MaxInt8) }
	c.Column, c.lowAverage = printed, printed.HitChart != nil
	c.autoHit, c.autoOut = least(printed.HitRange.Hit), [2]int8{least(0), least(printed.HitRange.Out)}
	for roll := range printed.Rows {
		row := &printed.Rows[roll]
		c.cells[2*roll], c.cells[2*roll+1] = cellOf(row.Low, row.SPH), cellOf(row.High, row.SPH)
	}
}

// glove is a batter's fielding at every position.
type glove [bb.RF + 1]bs.Fielding

// legs packs a runner's B/R, SBR and SBF. The SBF is the top byte.
type legs uint16

func legsOf(card *bs.Batter) legs {
	return legs(card.SBF)<<8 | legs(card.SBR)&15<<4 | legs(card.Running)
}

func (l legs) running() bs.Running { return bs.Running(l & 15) }

func (l legs) sbr() int8 { return int8(l) >> 4 }

func (l legs) sbf() int8 { return int8(l >> 8) }

type pitcher struct {
	// cells is by column, by whether runners are on, and by heading. A hit's
	// cell is blank unless he blocks it. A K's or a BB's holds the final result.
	cells [2][2 * headings]result
	*bs.Pitcher
	homeRun  [2]int8
	sbf      int8
	fielding bs.Fielding
	// forms is by stage of the game, and stamina by whether he starts.
	forms   [bb.NumStages]*form
	stamina [2]int
}

func (p *pitcher) layOut(card *bs.Pitcher, scale *fatigueScale) {
	p.Pitcher, p.sbf = card, card.SBF
	p.fielding = bs.Fielding{Position: bb.P, Range: bs.PitcherRange, Error: card.Error}
	p.stamina = scale.ratings(card)
	for stage := range bb.NumStages {
		p.forms[stage] = &forms[card.Form(stage)]
	}
	for _, side := range bb.Sides {
		printed := card.Column(side)
		p.homeRun[side] = printed.HomeRun
		for on := range 2 {
			cells := p.cells[side][on*int(headings):]
			for i := range heading(bs.Headings) {
				cells[i] = resultOf(printed.Hits[i].Read(on > 0))
				cells[strikeouts+i] = resultOf(printed.Strikeouts[i].Read(on > 0)).or(result(bs.K))
				cells[walks+i], cells[starredWalks+i] = result(bs.BB), result(bs.BB)
				if block := resultOf(printed.Walks[i].Read(on > 0)); block != 0 {
					cells[walks+i], cells[starredWalks+i] = block, result(bs.K)
				}
			}
		}
	}
}

// form turns a hit-check symbol into a heading, for one Early or Late rating.
type form [16]heading

var forms = func() (byGrade [bs.E + 1]form) {
	for grade := bs.A; grade <= bs.E; grade++ {
		for symbol := range bs.SymbolR {
			verdict, plain := symbol.Against(grade)
			byGrade[grade][symbol] = [...]heading{bs.PitcherDecides: heading(plain), bs.AutomaticHit: automaticHit, bs.AutomaticOut: automaticOut}[verdict]
		}
		byGrade[grade][bs.SymbolR] = rangeCheck
	}
	return byGrade
}()

// charts are the kit's, where a lookup saves a search.
type charts struct {
	deepFlies [highestDeepFly - lowestDeepFly + 1]bs.DeepFlyLine
	// flies and grounders are by play.
	flies     [plays]*bs.FlyChart
	grounders [plays]*bs.GrounderChart
}

func (c *charts) layOut(kit *bs.Kit) {
	outs := &kit.Outs
	c.flies = [plays]*bs.FlyChart{bs.SF: &outs.Short, bs.NF: &outs.Normal, bs.LF: &outs.Long, bs.DFO: &outs.Deep}
	c.grounders = [plays]*bs.GrounderChart{bs.HG: &outs.Hard, bs.RG: &outs.Regular, bs.SG: &outs.Slow}
	for i := range c.deepFlies {
		c.deepFlies[i] = kit.DeepFlyFor(i + lowestDeepFly)
	}
}
