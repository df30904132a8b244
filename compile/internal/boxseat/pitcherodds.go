package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// block is what a pitcher's card does to the batter's result at one symbol or
// heading: lets it stand, or makes it a strikeout or an error. The rest is an out in play.
type block struct{ stands, strikeout, onError chance }

func (b *block) add(other block, weight chance) {
	b.stands += other.stands.times(weight)
	b.strikeout += other.strikeout.times(weight)
	b.onError += other.onError.times(weight)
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

func stagesOf(e *trials.Exposure) stages { return stages(sharesOf(e.Stages[:])) }

// readPitcher reads a column. The dice matter only when errors are being counted.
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

func (f *fieldingOdds) readTable(blocks []block, table []bs.Block, runnersOn bool, at dice) {
	for i := range table {
		switch r := table[i].Read(runnersOn); r.Play {
		case bs.NoPlay:
			blocks[i] = block{stands: certain}
		case bs.K:
			blocks[i] = block{strikeout: certain}
		default:
			blocks[i] = block{onError: f.errorOn(r, at)}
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

// fatigueOf is the share of blocks that fail because the pitcher is tired.
func fatigueOf(e *trials.Exposure) chance { return fraction(e.Fatigue, 10*fit.Sum(e.Bases[:])) }

// tire lets a share of the blocked results through.
func tire(blocks []block, fails chance) {
	for i, fresh := range blocks {
		blocks[i] = block{stands: fails}
		blocks[i].add(fresh, certain-fails)
	}
}

// situations is the chance of each base situation.
type situations [bb.NumBaseSituations]chance

func situationsOf(e *trials.Exposure) situations { return situations(sharesOf(e.Bases[:])) }

// matchup is a pitcher's column with the situations and parks that it is read in.
type matchup struct {
	// pitcher is with the bases empty and with runners on.
	pitcher [2]pitcherOdds
	bases   situations
	// homer is the chance that a deep fly leaves the park, by field.
	homer [outfields]chance
	// deepStands is the chance that a DFH home run stands against a mean of pitchers.
	// It differs from other hits', since those who block hits may also keep the ball in the park.
	deepStands *[2][bs.SymbolR]chance
}

// redOutcome is what becomes of a red result. Ranged is the chance of a range check, on the symbol R.
type redOutcome struct {
	block
	deepStands, ranged chance
}

func (m *matchup) redOutcome(hitChecks [2]*hitCheck) (red redOutcome) {
	for situation, share := range m.bases {
		check, on := hitChecks[0], min(situation, 1)
		if bb.BaseSituation(situation) == bb.ScoringPosition {
			check = hitChecks[1]
		}
		here := redOutcome{block{stands: check.hit, onError: check.out.times(m.pitcher[on].specialOutError)}, check.hit, check.symbols[bs.SymbolR]}
		for symbol, hit := range m.pitcher[on].hits {
			here.add(hit, check.symbols[symbol])
		}
		if m.deepStands == nil {
			here.deepStands = here.stands
		} else {
			here.deepStands += weightedSum(m.deepStands[on][:], check.symbols[:])
		}
		red.add(here.block, share)
		red.deepStands += here.deepStands.times(share)
		red.ranged += here.ranged.times(share)
	}
	return red
}

// redOdds returns the part of a batter's odds that depends on the hit check.
func (m *matchup) redOdds(batter *batterOdds, red redOutcome) (o odds) {
	o.add(&batter.red, red.stands)
	o.add(&batter.ranged, red.ranged)
	o[bb.Strikeout] += batter.redTotal.times(red.strikeout)
	o[bb.OnError] += batter.redTotal.times(red.onError)
	for field, homer := range m.homer {
		dropped := batter.rangedDeep[field].times(red.ranged)
		o[bb.HomeRun] += (batter.redDeep[field].times(red.deepStands) + dropped).times(homer)
		o[bb.Double] += dropped.times(certain - homer)
		o[bb.OnError] += batter.redDeep[field].times(red.stands).times(certain - homer).times(m.pitcher[0].deepFlyError[field])
	}
	return o
}

// odds returns a batter's exact odds on one roll, before any roll again.
func (m *matchup) odds(batter *batterOdds, red redOutcome) odds {
	return m.contactOdds(batter, red, m.headingOdds(batter))
}

// contactOdds adds all the rest to the odds of headingOdds.
func (m *matchup) contactOdds(batter *batterOdds, red redOutcome, headings odds) odds {
	o := m.redOdds(batter, red)
	for i := range o {
		o[i] += headings[i] + batter.direct[i] + batter.clutch[i].times(m.bases[bb.ScoringPosition])
	}
	for field, homer := range m.homer {
		o[bb.HomeRun] += batter.deep[field].times(homer)
		o[bb.OnError] += batter.deep[field].times(certain - homer).times(m.pitcher[0].deepFlyError[field])
	}
	return o
}

// headingOdds returns the part of a batter's odds that depends on the tables of walks and strikeouts.
func (m *matchup) headingOdds(batter *batterOdds) (o odds) {
	for on, share := range [2]chance{m.bases[bb.BasesEmpty], certain - m.bases[bb.BasesEmpty]} {
		var walked, struckOut, onError chance
		for i := range bs.Headings {
			walk, k := &m.pitcher[on].walks[i], &m.pitcher[on].strikeouts[i]
			walked += (batter.walks[i] + batter.starred[i]).times(walk.stands)
			struckOut += batter.walks[i].times(walk.strikeout) + batter.starred[i].times(certain-walk.stands) + batter.strikeouts[i].times(k.stands+k.strikeout)
			onError += batter.walks[i].times(walk.onError) + batter.strikeouts[i].times(k.onError)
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
