package ratings

import (
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// rated is the number of outcomes that targets set. The rest are outs.
const rated = int(bb.Strikeout) + 1

// rates has a figure for each rated outcome.
type rates [rated]float64

var noEffect = rates{1, 1, 1, 1, 1, 1, 1}

func (r rates) times(other rates) rates {
	for o := range r {
		r[o] *= other[o]
	}
	return r
}

func (r rates) over(other rates) rates {
	for o := range r {
		r[o] = share(r[o], other[o])
	}
	return r
}

func (r rates) sum() (sum float64) {
	for _, rate := range r {
		sum += rate
	}
	return sum
}

// odds rounds the rates, scaling them down if they leave no room for outs.
func (r rates) odds() (odds bb.Odds) {
	const mostSum = 0.99
	odds[bb.InPlayOut] = bb.One
	for o, rate := range r {
		odds[o] = bb.Fix(rate / max(r.sum()/mostSum, 1))
		odds[bb.InPlayOut] -= odds[o]
	}
	return odds
}

// sample is one line as targets see it: without intentional walks and bunts.
type sample struct {
	n     float64
	count rates
	known [rated]bool
	// notAtBats is the sacrifice flies, and whatever else is not an at-bat or a walk.
	notAtBats float64
}

// fallbacks are the league's rates for what a line may lack.
type fallbacks struct {
	flyRule schemas.SacrificeFlyRule
	// The first two are per walk and per hit that stays in the park, and the
	// rest per plate appearance.
	intentional, doubles, triples float64
	bunts, flies, hitBatters      float64
}

func (f *fallbacks) batting(line *schemas.BattingLine) sample {
	s := f.sample(&line.PlateCounts, float64(stats.PlateAppearances(line)), line.IBB.Float(), line.SH.Float())
	if line.TB.IsKnown() && line.H.IsKnown() && line.HR.IsKnown() {
		s.fitTotalBases(line)
	}
	if !line.PA.IsKnown() && !line.HBP.IsKnown() {
		s.n *= 1 + f.hitBatters
	}
	if !line.AB.IsKnown() {
		return s
	}
	s.notAtBats = max(s.n-line.AB.Float()-s.count[bb.Walk]-s.count[bb.HitByPitch], 0)
	if !s.known[bb.HitByPitch] {
		// What no column accounts for is hit batters, less the usual flies if those are missing too.
		flies := line.SF.Float()
		if !line.SF.IsKnown() && f.flyRule != schemas.FliesAtBats {
			flies = f.flies * s.n
		}
		s.count[bb.HitByPitch], s.known[bb.HitByPitch] = max(s.notAtBats-flies, 0), line.PA.IsKnown()
		s.notAtBats -= s.count[bb.HitByPitch]
	}
	return s
}

// fitTotalBases scales estimated doubles and triples to the total bases.
func (s *sample) fitTotalBases(line *schemas.BattingLine) {
	extra := max(line.TB.Float()-line.H.Float()-float64(3*line.HR.Float()), 0)
	inPark := s.count[bb.Single] + s.count[bb.Double] + s.count[bb.Triple]
	doubles, triples := &s.count[bb.Double], &s.count[bb.Triple]
	switch {
	case line.Doubles.IsKnown() && line.Triples.IsKnown():
	case line.Doubles.IsKnown():
		*triples = max(extra-*doubles, 0) / 2
	case line.Triples.IsKnown():
		*doubles = max(extra-float64(2**triples), 0)
	default:
		scale := share(extra, *doubles+float64(2**triples))
		*doubles, *triples = *doubles*scale, *triples*scale
	}
	s.count[bb.Single] = max(inPark-*doubles-*triples, 0)
}

// pitching estimates the intentional walks and bunts that old tables give only to batters.
func (f *fallbacks) pitching(line *schemas.PitchingLine, faced int) sample {
	bf, intentional, bunts := float64(faced), line.IBB.Float(), line.SH.Float()
	if !line.IBB.IsKnown() {
		intentional = f.intentional * line.BB.Float()
	}
	if !line.SH.IsKnown() {
		bunts = f.bunts * bf
	}
	return f.sample(&line.PlateCounts, bf, intentional, bunts)
}

func (f *fallbacks) sample(c *schemas.PlateCounts, pa, intentional, bunts float64) (s sample) {
	if f.flyRule == schemas.FliesInBunts {
		bunts -= float64(f.flies * pa)
	}
	inPark := c.H.Float() - c.HR.Float()
	doubles, triples := c.Doubles.Float(), c.Triples.Float()
	if !c.Doubles.IsKnown() {
		doubles = f.doubles * inPark
	}
	if !c.Triples.IsKnown() {
		triples = f.triples * inPark
	}
	hits := c.H.IsKnown()
	s.count = rates{max(inPark-doubles-triples, 0), doubles, triples, c.HR.Float(), max(c.BB.Float()-intentional, 0), c.HBP.Float(), c.SO.Float()}
	s.known = [rated]bool{hits, hits, hits, c.HR.IsKnown(), c.BB.IsKnown(), c.HBP.IsKnown(), c.SO.IsKnown()}
	s.n = max(pa-intentional-bunts, s.count.sum())
	return s
}

// pool adds samples together, outcome by outcome, where they are known.
type pool struct{ count, n rates }

func (p *pool) add(s sample, weight float64) {
	for o := range s.count {
		if s.known[o] {
			p.count[o] += float64(weight * s.count[o])
			p.n[o] += float64(weight * s.n)
		}
	}
}

// rates returns the pool's rates, steadied by k chances at the prior.
func (p *pool) rates(prior rates, k float64) (r rates) {
	for o := range r {
		r[o] = steady(p.count[o], p.n[o], prior[o], k)
	}
	return r
}

// fraction adds up a count and its chances over the lines that have both.
type fraction struct{ count, chances float64 }

func (f *fraction) add(count bb.Count, chances float64) {
	if count.IsKnown() {
		f.plus(count.Float(), chances)
	}
}

func (f *fraction) plus(count, chances float64) {
	f.count, f.chances = f.count+count, f.chances+chances
}

// or returns the rate, or the fallback when no line had it.
func (f fraction) or(fallback float64) float64 {
	if f.chances <= 0 {
		return fallback
	}
	return f.count / f.chances
}
