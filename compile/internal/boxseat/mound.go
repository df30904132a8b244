package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// cell is what a pitcher does to one symbol or heading. The rest is an out in play.
type cell struct{ stands, strikeout, muffed chance }

func (c *cell) add(other cell, weight chance) {
	c.stands += other.stands.times(weight)
	c.strikeout += other.strikeout.times(weight)
	c.muffed += other.muffed.times(weight)
}

// mound is a pitcher's column in one base situation, or a mean of many.
type mound struct {
	hits              [bs.SymbolR]cell
	walks, strikeouts [bs.Headings]cell
	// muffedSpecial and muffedDeep are errors on those outs.
	muffedSpecial chance
	muffedDeep    [fields]chance
}

// stages is the chance of each stage of a pitcher's work.
type stages [bb.NumStages]chance

// newMound reads a column. The face matters only when errors are being counted.
func (f *field) newMound(p *bs.Pitcher, column *bs.PitcherColumn, runnersOn bool, when *stages, at face) (m mound) {
	if at.card != nil {
		for _, out := range f.SpecialOuts {
			m.muffedSpecial += f.muffed(out, at) / 10
		}
		for field := range fields {
			m.muffedDeep[field] = f.muffedBy(bb.LF+bb.Position(field), bs.DFO, at)
		}
	}
	f.readHits(&m, p, &column.Hits, runnersOn, when, at)
	f.readTable(m.walks[:], column.Walks[:], runnersOn, at)
	f.readTable(m.strikeouts[:], column.Strikeouts[:], runnersOn, at)
	return m
}

func (f *field) readTable(cells []cell, table []bs.Block, runnersOn bool, at face) {
	for i := range table {
		switch r := table[i].Read(runnersOn); r.Play {
		case bs.NoPlay:
			cells[i] = cell{stands: certain}
		case bs.K:
			cells[i] = cell{strikeout: certain}
		default:
			cells[i] = cell{muffed: f.muffed(r, at)}
		}
	}
}

// readHits reads the table of hits, and then the symbols that depend on his form.
func (f *field) readHits(m *mound, p *bs.Pitcher, table *bs.HitTable, runnersOn bool, when *stages, at face) {
	f.readTable(m.hits[:], table[:], runnersOn, at)
	for symbol := bs.Symbol2D; symbol < bs.SymbolR; symbol++ {
		m.hits[symbol] = cell{}
		for stage, share := range when {
			switch verdict, heading := symbol.Against(p.Form(bb.Stage(stage))); verdict {
			case bs.AutomaticHit:
				m.hits[symbol].stands += share
			case bs.AutomaticOut:
				m.hits[symbol].muffed += share.times(m.muffedSpecial)
			default:
				m.hits[symbol].add(m.hits[heading], share)
			}
		}
	}
}

// tire lets a share of the blocked hits and walks through.
func (m *mound) tire(fails chance) {
	tire(m.hits[:], fails)
	tire(m.walks[:], fails)
}

func tire(cells []cell, fails chance) {
	for i, fresh := range cells {
		cells[i] = cell{stands: fails}
		cells[i].add(fresh, certain-fails)
	}
}

// situations is the chance of each base situation.
type situations [bb.NumBaseSituations]chance

// matchup is one side of a card's opposition, whichever card is being fitted.
type matchup struct {
	// mounds is with the bases empty and with runners on.
	mounds [2]mound
	bases  situations
	// homer is the chance that a deep fly leaves the park, by field.
	homer [fields]chance
	// deepStands replaces hits' stands for DFH home runs against a mean of
	// pitchers, since those who block hits may also keep the ball in the park.
	deepStands *[2][bs.SymbolR]chance
}

// passage is what becomes of a red result.
type passage struct {
	cell
	deepStands, ranged chance
}

func (m *matchup) passage(gates [2]*gate) (p passage) {
	for situation, share := range m.bases {
		g, on := gates[situation/int(bb.ScoringPosition)], min(situation, 1)
		here := passage{cell{stands: g.hit, muffed: g.out.times(m.mounds[on].muffedSpecial)}, g.hit, g.symbols[bs.SymbolR]}
		for symbol, c := range m.mounds[on].hits {
			here.add(c, g.symbols[symbol])
			if m.deepStands != nil {
				here.deepStands += g.symbols[symbol].times(m.deepStands[on][symbol])
			}
		}
		if m.deepStands == nil {
			here.deepStands = here.stands
		}
		p.add(here.cell, share)
		p.deepStands += here.deepStands.times(share)
		p.ranged += here.ranged.times(share)
	}
	return p
}

// redOdds returns the part of a swing's odds that depends on the hit check.
func (m *matchup) redOdds(s *swing, p passage) (o odds) {
	o.add(&s.red, p.stands)
	o.add(&s.ranged, p.ranged)
	o[bb.Strikeout] += s.redMass.times(p.strikeout)
	o[bb.OnError] += s.redMass.times(p.muffed)
	for field, homer := range m.homer {
		dropped := s.rangedDeep[field].times(p.ranged)
		o[bb.HomeRun] += (s.redDeep[field].times(p.deepStands) + dropped).times(homer)
		o[bb.Double] += dropped.times(certain - homer)
		o[bb.OnError] += s.redDeep[field].times(p.stands).times(certain - homer).times(m.mounds[0].muffedDeep[field])
	}
	return o
}

// odds returns a swing's exact odds on one roll, before any roll again.
func (m *matchup) odds(s *swing, p passage) odds { return m.contactOdds(s, p, m.headingOdds(s)) }

// contactOdds adds all the rest to the odds of headingOdds.
func (m *matchup) contactOdds(s *swing, p passage, headings odds) odds {
	o := m.redOdds(s, p)
	for i := range o {
		o[i] += headings[i] + s.settled[i] + s.clutch[i].times(m.bases[bb.ScoringPosition])
	}
	for field, homer := range m.homer {
		o[bb.HomeRun] += s.deep[field].times(homer)
		o[bb.OnError] += s.deep[field].times(certain - homer).times(m.mounds[0].muffedDeep[field])
	}
	return o
}

// headingOdds returns the part of a swing's odds that depends on the tables of walks and strikeouts.
func (m *matchup) headingOdds(s *swing) (o odds) {
	for on, share := range [2]chance{m.bases[bb.BasesEmpty], certain - m.bases[bb.BasesEmpty]} {
		var walked, struckOut, muffed chance
		for i := range bs.Headings {
			walk, k := &m.mounds[on].walks[i], &m.mounds[on].strikeouts[i]
			walked += (s.walks[i] + s.starred[i]).times(walk.stands)
			struckOut += s.walks[i].times(walk.strikeout) + s.starred[i].times(certain-walk.stands) + s.strikeouts[i].times(k.stands+k.strikeout)
			muffed += s.walks[i].times(walk.muffed) + s.strikeouts[i].times(k.muffed)
		}
		o[bb.Walk] += walked.times(share)
		o[bb.Strikeout] += struckOut.times(share)
		o[bb.OnError] += muffed.times(share)
	}
	return o
}

// finished scales one roll's odds up by the rolls that start over.
func (o odds) finished(again chance) (scaled odds) {
	scaled.add(&o, certain.over(max(certain-again, certain/bs.Rolls/2)))
	return scaled
}
