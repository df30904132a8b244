package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// block is what a pitcher does to one symbol or heading. The rest is an out in play.
type block struct{ stands, strikeout, onError chance }

func (c *block) add(other block, weight chance) {
	c.stands += other.stands.times(weight)
	c.strikeout += other.strikeout.times(weight)
	c.onError += other.onError.times(weight)
}

// pitcherOdds is a pitcher's column in one base situation, or a mean of many.
type pitcherOdds struct {
	hits              [bs.SymbolR]block
	walks, strikeouts [bs.Headings]block
	// specialOutError and deepFlyError are errors on those outs.
	specialOutError chance
	deepFlyError    [outfields]chance
}

// stages is the chance of each stage of a pitcher's work.
type stages [bb.NumStages]chance

// readPitcher reads a column. The face matters only when errors are being counted.
func (f *fieldingOdds) readPitcher(p *bs.Pitcher, column *bs.PitcherColumn, runnersOn bool, when *stages, at dice) (m pitcherOdds) {
	if at.card != nil {
		for _, out := range f.SpecialOuts {
			m.specialOutError += f.errorOn(out, at) / 10
		}
		for field := range outfields {
			m.deepFlyError[field] = f.errorBy(bb.LF+bb.Position(field), bs.DFO, at)
		}
	}
	f.readHits(&m, p, &column.Hits, runnersOn, when, at)
	f.readTable(m.walks[:], column.Walks[:], runnersOn, at)
	f.readTable(m.strikeouts[:], column.Strikeouts[:], runnersOn, at)
	return m
}

func (f *fieldingOdds) readTable(cells []block, table []bs.Block, runnersOn bool, at dice) {
	for i := range table {
		switch r := table[i].Read(runnersOn); r.Play {
		case bs.NoPlay:
			cells[i] = block{stands: certain}
		case bs.K:
			cells[i] = block{strikeout: certain}
		default:
			cells[i] = block{onError: f.errorOn(r, at)}
		}
	}
}

// readHits reads the table of hits, and then the symbols that depend on his form.
func (f *fieldingOdds) readHits(m *pitcherOdds, p *bs.Pitcher, table *bs.HitTable, runnersOn bool, when *stages, at dice) {
	f.readTable(m.hits[:], table[:], runnersOn, at)
	for symbol := bs.Symbol2D; symbol < bs.SymbolR; symbol++ {
		m.hits[symbol] = block{}
		for stage, share := range when {
			switch verdict, heading := symbol.Against(p.Form(bb.Stage(stage))); verdict {
			case bs.AutomaticHit:
				m.hits[symbol].stands += share
			case bs.AutomaticOut:
				m.hits[symbol].onError += share.times(m.specialOutError)
			default:
				m.hits[symbol].add(m.hits[heading], share)
			}
		}
	}
}

// tire lets a share of the blocked hits and walks through.
func (m *pitcherOdds) tire(fails chance) {
	tire(m.hits[:], fails)
	tire(m.walks[:], fails)
}

func tire(cells []block, fails chance) {
	for i, fresh := range cells {
		cells[i] = block{stands: fails}
		cells[i].add(fresh, certain-fails)
	}
}

// situations is the chance of each base situation.
type situations [bb.NumBaseSituations]chance

// matchup is one side of a card's opposition, whichever card is being fitted.
type matchup struct {
	// pitcher is with the bases empty and with runners on.
	pitcher [2]pitcherOdds
	bases   situations
	// homer is the chance that a deep fly leaves the park, by field.
	homer [outfields]chance
	// deepStands replaces hits' stands for DFH home runs against a mean of
	// pitchers, since those who block hits may also keep the ball in the park.
	deepStands *[2][bs.SymbolR]chance
}

// redOutcome is what becomes of a red result.
type redOutcome struct {
	block
	deepStands, ranged chance
}

func (m *matchup) redOutcome(hitChecks [2]*hitCheck) (p redOutcome) {
	for situation, share := range m.bases {
		g, on := hitChecks[situation/int(bb.ScoringPosition)], min(situation, 1)
		here := redOutcome{block{stands: g.hit, onError: g.out.times(m.pitcher[on].specialOutError)}, g.hit, g.symbols[bs.SymbolR]}
		for symbol, c := range m.pitcher[on].hits {
			here.add(c, g.symbols[symbol])
			if m.deepStands != nil {
				here.deepStands += g.symbols[symbol].times(m.deepStands[on][symbol])
			}
		}
		if m.deepStands == nil {
			here.deepStands = here.stands
		}
		p.add(here.block, share)
		p.deepStands += here.deepStands.times(share)
		p.ranged += here.ranged.times(share)
	}
	return p
}

// redOdds returns the part of a swing's odds that depends on the hit check.
func (m *matchup) redOdds(s *batterOdds, p redOutcome) (o odds) {
	o.add(&s.red, p.stands)
	o.add(&s.ranged, p.ranged)
	o[bb.Strikeout] += s.redTotal.times(p.strikeout)
	o[bb.OnError] += s.redTotal.times(p.onError)
	for field, homer := range m.homer {
		dropped := s.rangedDeep[field].times(p.ranged)
		o[bb.HomeRun] += (s.redDeep[field].times(p.deepStands) + dropped).times(homer)
		o[bb.Double] += dropped.times(certain - homer)
		o[bb.OnError] += s.redDeep[field].times(p.stands).times(certain - homer).times(m.pitcher[0].deepFlyError[field])
	}
	return o
}

// odds returns a swing's exact odds on one roll, before any roll again.
func (m *matchup) odds(s *batterOdds, p redOutcome) odds {
	return m.contactOdds(s, p, m.headingOdds(s))
}

// contactOdds adds all the rest to the odds of headingOdds.
func (m *matchup) contactOdds(s *batterOdds, p redOutcome, headings odds) odds {
	o := m.redOdds(s, p)
	for i := range o {
		o[i] += headings[i] + s.direct[i] + s.clutch[i].times(m.bases[bb.ScoringPosition])
	}
	for field, homer := range m.homer {
		o[bb.HomeRun] += s.deep[field].times(homer)
		o[bb.OnError] += s.deep[field].times(certain - homer).times(m.pitcher[0].deepFlyError[field])
	}
	return o
}

// headingOdds returns the part of a swing's odds that depends on the tables of walks and strikeouts.
func (m *matchup) headingOdds(s *batterOdds) (o odds) {
	for on, share := range [2]chance{m.bases[bb.BasesEmpty], certain - m.bases[bb.BasesEmpty]} {
		var walked, struckOut, onError chance
		for i := range bs.Headings {
			walk, k := &m.pitcher[on].walks[i], &m.pitcher[on].strikeouts[i]
			walked += (s.walks[i] + s.starred[i]).times(walk.stands)
			struckOut += s.walks[i].times(walk.strikeout) + s.starred[i].times(certain-walk.stands) + s.strikeouts[i].times(k.stands+k.strikeout)
			onError += s.walks[i].times(walk.onError) + s.strikeouts[i].times(k.onError)
		}
		o[bb.Walk] += walked.times(share)
		o[bb.Strikeout] += struckOut.times(share)
		o[bb.OnError] += onError.times(share)
	}
	return o
}

// withRerolls scales one roll's odds up by the rolls that start over.
func (o odds) withRerolls(reroll chance) (scaled odds) {
	scaled.add(&o, certain.over(max(certain-reroll, certain/bs.Rolls/2)))
	return scaled
}
