package era

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// For returns the rates that a league with another line would have in the same conditions.
func (r SeasonRates) For(line bb.Odds) SeasonRates {
	usual := r.Average
	inPlay := func(rate bb.Fixed) bb.Fixed { return scale(rate, usual[bb.InPlayOut], line[bb.InPlayOut]) }
	withRunners := func(rate bb.Fixed) bb.Fixed { return scale(rate, onFirst(usual), onFirst(line)) }
	r.Average, r.Outs, r.Runs = line, scale(r.Outs, bb.One-usual.OnBase(), bb.One-line.OnBase()), scale(r.Runs, baseRuns(usual), baseRuns(line))
	r.DoublePlays, r.WildPitches, r.SafeOnError = inPlay(withRunners(r.DoublePlays)), withRunners(r.WildPitches), inPlay(r.SafeOnError)
	for i, rate := range r.Errors {
		r.Errors[i] = inPlay(rate)
	}
	return r
}

// baseRuns is David Smyth's estimate of the runs for each plate appearance.
func baseRuns(line bb.Odds) bb.Fixed {
	homers, walks := line[bb.HomeRun], line[bb.Walk]+line[bb.HitByPitch]
	advancement := (14*line.TotalBases() - 6*line.Hits() - 30*homers + walks) / 10
	return (line.OnBase() - homers).Times(advancement.Over(advancement+bb.One-line.OnBase())) + homers
}

// PA returns the plate appearances that it takes to make so many outs.
func (r SeasonRates) PA(outs int) int { return scale(outs, r.Outs, bb.One) }

// Totals returns a league's totals over so many outs, without its steals and sacrifice flies.
func (r SeasonRates) Totals(outs int) schemas.LeagueTarget {
	pa := r.PA(outs)
	total := func(rate bb.Fixed) int { return (rate * bb.Fixed(pa)).Round() }
	t := schemas.LeagueTarget{Average: r.Average, PA: pa, Outs: outs, Runs: total(r.Runs), DoublePlays: total(r.DoublePlays),
		WildPitches: total(r.WildPitches), SafeOnError: total(r.SafeOnError), Grounders: r.Grounders}
	for i, rate := range r.Errors {
		t.Errors[i] = total(rate)
	}
	return t
}
