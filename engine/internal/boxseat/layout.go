package boxseat

import (
	"cmp"
	"math"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The cards' notation is read once into small flat tables, so that a roll is
// an index and the cards in a game stay in the processor's cache.

// heading is a place on a pitcher's column.
type heading uint8

const (
	// unchecked is blank on every card. An automatic hit reads it too.
	unchecked heading = 0
	// symbols starts the hit check's, with the pitcher's form applied to them.
	symbols      = unchecked + 1
	strikeouts   = symbols + heading(noSymbol) + 1
	walks        = strikeouts + bs.Headings
	starredWalks = walks + bs.Headings
	// hitChart is for a weak hitter, whose symbol comes from the low-average chart.
	hitChart = starredWalks + bs.Headings
	// highNumber is for a blue number that may make an automatic out.
	highNumber = hitChart + 1
	headings   = highNumber + 1
	// flipsCard marks a red result, whose heading the flip card gives.
	flipsCard = headings
)

// cell is half a row of a batter's column: a heading above a result. When the
// pitcher has the last word on a K or a BB, the result is blank and his card holds it.
type cell uint16

func (c cell) result() result { return result(c) }

func (c cell) heading() heading { return heading(c >> 8) }

func (t *table) cellOf(r bs.Result, sph, weak bool) cell {
	var at heading
	switch {
	case r.Checked && r.Play == bs.K:
		return cell(strikeouts+heading(r.Suffix-bs.FirstKHeading)) << 8
	case r.Starred:
		return cell(starredWalks+heading(r.Suffix-bs.FirstWalkHeading)) << 8
	case r.Checked:
		return cell(walks+heading(r.Suffix-bs.FirstWalkHeading)) << 8
	case r.Play.Red() && weak:
		at = hitChart
	case r.Play.Red():
		at = flipsCard
	}
	return cell(at)<<8 | cell(t.number(r, sph))
}

// The ratings at the head of a column. The first two are the least blue numbers.
const autoHit, autoOut, power, buntGrade = 0, 1, 2, 3

func (t *table) layOutColumn(printed *bs.Column) ballgame.Column {
	least := func(number int8) int8 { return cmp.Or(number, math.MaxInt8) }
	column := ballgame.Column{At: uint32(len(t.cells)),
		Ratings: [...]int8{autoHit: least(printed.HitRange.Hit), autoOut: least(printed.HitRange.Out), power: int8(printed.Power), buntGrade: int8(printed.Bunt)}}
	for roll := range printed.Rows {
		row, weak := &printed.Rows[roll], printed.HitChart != nil
		t.cells = append(t.cells, t.cellOf(row.Low, row.SPH, weak), t.cellOf(row.High, row.SPH, weak))
	}
	return column
}

// glove is a man's fielding at one position.
type glove ballgame.Glove

func gloveOf(f bs.Fielding, options *bs.Options) ballgame.Glove {
	return ballgame.Glove{f.Range, f.Error, int8(f.Arm), f.DP * int8(count(options.DoublePlayRatings))}
}

func (g *glove) reach() int8   { return g[0] }
func (g *glove) hands() int8   { return g[1] }
func (g *glove) arm() bs.Grade { return bs.Grade(g[2]) }
func (g *glove) pivot() int8   { return g[3] }

// legs packs a runner's B/R, SBR and SBF. The SBF is the top byte.
type legs uint16

func legsOf(card *bs.Batter) legs {
	return legs(card.SBF)<<8 | legs(card.SBR)&15<<4 | legs(card.Running)
}

func (l legs) running() bs.Running { return bs.Running(l & 7) }

func (l legs) sbr() int8 { return int8(l) >> 4 }

func (l legs) sbf() int8 { return int8(l >> 8) }

// blocks is a pitcher's card at one stage of the game: by column, by whether
// runners are on, and by heading. A hit's cell is blank unless he blocks it. A
// K's or a BB's holds the final result. Any byte may index it.
type blocks [256]result

const runnersOn, secondColumn = headings, 2 * headings

type pitcher struct {
	homeRun        [2]int8
	sbf, sbr, wild int8
	move           bs.Move
	// stamina is by whether he starts.
	stamina [2]int
	// These are by stage. The second is laid out when he first tires.
	blocks, tiredBlocks [bb.NumStages]*blocks
	printed             *bs.Pitcher
}

func (t *table) layOutPitcher(p *pitcher, card *bs.Pitcher) {
	if p.printed != nil {
		return
	}
	*p = pitcher{printed: card, homeRun: [2]int8{card.VsLeft.HomeRun, card.VsRight.HomeRun}, sbf: card.SBF, sbr: card.SBR, move: card.Move,
		wild: card.WildPitch * int8(count(t.options.WildPitchRatings)), stamina: t.scale.ratings(card)}
	var byForm [bs.E + 1]*blocks
	for stage := range bb.NumStages {
		form := card.Form(stage)
		if byForm[form] == nil {
			byForm[form] = t.layOutBlocks(card, form)
		}
		p.blocks[stage] = byForm[form]
	}
}

func (t *table) layOutBlocks(card *bs.Pitcher, form bs.Grade) *blocks {
	all := new(blocks)
	walk, strikeout := t.number(bs.Result{Play: bs.BB}, false), t.number(bs.Result{Play: bs.K}, false)
	for _, side := range bb.Sides {
		printed := card.Column(side)
		for on := range heading(2) {
			cells := all[heading(side)*secondColumn+on*runnersOn:]
			read := func(b *bs.Block) result { return t.number(b.Read(on > 0), false) }
			for symbol := range bs.SymbolR {
				switch verdict, plain := symbol.Against(form); verdict {
				case bs.PitcherDecides:
					cells[symbols+heading(symbol)] = read(&printed.Hits[plain])
				case bs.AutomaticOut:
					cells[symbols+heading(symbol)] = outByForm
				}
			}
			cells[symbols+heading(bs.SymbolR)], cells[symbols+heading(noSymbol)], cells[hitChart], cells[highNumber] = rangeOnHit, unread, unread, unread
			for i := range heading(bs.Headings) {
				cells[strikeouts+i], cells[walks+i], cells[starredWalks+i] = read(&printed.Strikeouts[i]).or(strikeout), walk, walk
				if block := read(&printed.Walks[i]); block != blank {
					cells[walks+i], cells[starredWalks+i] = block, strikeout
				}
			}
		}
	}
	return all
}

// layOutTired leaves unread each block of a hit or a walk, which a tired pitcher may lose.
func (t *table) layOutTired(fresh *blocks) *blocks {
	tired := *fresh
	for i, block := range tired {
		if h := heading(i) % headings; block >= firstPrinted && t.balls[block].play != bs.BB && (h < strikeouts || h >= walks) {
			tired[i] = unread
		}
	}
	return &tired
}

// spots is by base-out state.
type spots struct {
	// chances is who could steal, thieves his base, and looks the cards that it takes to find out.
	chances [256]stealChance
	thieves [256]ballgame.Base
	looks   [256]uint8
}

func (s *spots) layOut() {
	ballgame.EachState(func(state ballgame.BaseOut) {
		chance, from := stealChanceIn(state)
		s.chances[state], s.thieves[state], s.looks[state] = chance, from, uint8(count(chance != noSteal && chance != firstAndThird))
	})
}
