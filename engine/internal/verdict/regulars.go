package verdict

import (
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// stat is one line of the standard for players.
type stat uint8

const (
	average stat = iota
	onBase
	slugging
	strikeouts
	walks
	homeRuns
	hitRate
	steals
	playingTime
	stats
)

// pair is a figure that should be, and what the replays made of it.
type pair struct {
	want, sim float64
	// variance is one season's, around sim.
	variance float64
	known    bool
}

// regular is a player who is judged, over all his clubs.
type regular struct {
	*schemas.Person
	working *schemas.CardWorking
	// real is against the season and target against his target.
	real, target [stats]pair
	// onBase is by side.
	realOnBase, targetOnBase [2]pair
	sidePA                   [2]float64
}

// judgedOnTarget reports whether the card leaves the real line on purpose.
func (j *judge) judgedOnTarget(p *regular) bool {
	return j.Set.Targets.Regress == schemas.RegressTalent || j.Set.Translation != nil || overridden(p.working)
}

func overridden(card *schemas.CardWorking) bool { return card != nil && len(card.Overrides) > 0 }

// both is one count in the season and in the replays, or 0 for each when the season lacks it.
type both struct {
	real, sim float64
	known     bool
}

func of(real *int32, sim *float64) both {
	if real == nil || sim == nil {
		return both{}
	}
	return both{float64(*real), *sim, true}
}

// plus adds a count that may be unknown. It then drops out of both sides.
func (b both) plus(other both, times float64) both {
	return both{b.real + times*other.real, b.sim + times*other.sim, b.known}
}

func rate(count, chances both) pair {
	if !count.known || !chances.known || chances.real <= 0 {
		return pair{}
	}
	sim := count.sim / max(chances.sim, 1e-9)
	// A few replays may show none of a rare event, which does not make it certain.
	often := max(sim, count.real/chances.real)
	return pair{count.real / chances.real, sim, often * max(1-often, 0.1) / max(chances.sim, 1), true}
}

// sluggingVariance is that of total bases over that of a yes-or-no event with the same mean.
const sluggingVariance = 3

// plateRates takes the plate appearances, which it estimates from the parts if need be.
func plateRates(row *schemas.PlateRow, pa both) (rates [stats]pair, _ both) {
	ab, hits, homers := of(row.RealAB, row.SimAB), of(row.RealH, row.SimH), of(row.RealHR, row.SimHR)
	allWalks, intentional, hit := of(row.RealBB, row.SimBB), of(row.RealIBB, row.SimIBB), of(row.RealHBP, row.SimHBP)
	bunts := of(row.RealSH, row.SimSH)
	if !pa.known {
		pa = ab.plus(allWalks, 1).plus(hit, 1).plus(bunts, 1).plus(of(row.RealSF, row.SimSF), 1)
	}
	chances, walked := pa.plus(intentional, -1).plus(bunts, -1), allWalks.plus(intentional, -1)
	rates[average], rates[hitRate] = rate(hits, ab), rate(hits, chances)
	rates[onBase] = rate(hits.plus(walked, 1).plus(hit, 1), chances)
	rates[onBase].known = rates[onBase].known && walked.known
	if doubles, triples := of(row.RealDoubles, row.SimDoubles), of(row.RealTriples, row.SimTriples); doubles.known && triples.known && homers.known {
		rates[slugging] = rate(hits.plus(doubles, 1).plus(triples, 2).plus(homers, 3), ab)
		rates[slugging].variance *= sluggingVariance
	}
	rates[strikeouts], rates[walks], rates[homeRuns] = rate(of(row.RealSO, row.SimSO), chances), rate(walked, chances), rate(homers, chances)
	if pa.known && pa.real > 0 {
		// A season's playing time varies by about this share.
		const spread = 0.05
		rates[playingTime] = pair{1, pa.sim / pa.real, spread * spread, true}
	}
	return rates, pa
}

// targetRates sets a simulated line beside a target.
func (j *judge) targetRates(want bb.Odds, flies bb.Fixed, sim scoring.Line) (rates [stats]pair) {
	seasons := float64(j.Count)
	count := func(want bb.Fixed, sim int64) both { return both{want.Float(), float64(sim) / seasons, true} }
	free := sim[scoring.Walk] + sim[scoring.HitByPitch]
	n := sim.PA() - sim[scoring.IntentionalWalk] - sim[scoring.SacrificeBunt]
	notAtBats := free + sim[scoring.Interference]
	if j.Set.Rules.SacrificeFlies != schemas.FliesAtBats {
		notAtBats += sim[scoring.SacrificeFly]
	}
	chances, ab := count(bb.One, n), count(bb.One-want[bb.Walk]-want[bb.HitByPitch]-flies, n-notAtBats)
	hits := count(want.Hits(), sim.Hits())
	rates[average], rates[hitRate], rates[onBase] = rate(hits, ab), rate(hits, chances), rate(count(want.OnBase(), sim.Hits()+free), chances)
	rates[slugging] = rate(count(want.TotalBases(), sim.Hits()+sim[scoring.Double]+2*sim[scoring.Triple]+3*sim[scoring.HomeRun]), ab)
	rates[slugging].variance *= sluggingVariance
	rates[strikeouts], rates[walks] = rate(count(want[bb.Strikeout], sim[scoring.Strikeout]), chances), rate(count(want[bb.Walk], sim[scoring.Walk]), chances)
	rates[homeRuns] = rate(count(want[bb.HomeRun], sim[scoring.HomeRun]), chances)
	return rates
}

func workingsOf(list []schemas.CardWorking) map[bb.PlayerID]*schemas.CardWorking {
	index := map[bb.PlayerID]*schemas.CardWorking{}
	for i := range list {
		index[list[i].ID] = &list[i]
	}
	return index
}

type playerSplit struct {
	id    bb.PlayerID
	split bb.Split
}

// batters returns every batter's season, and the regulars among them.
func (j *judge) batters() (all []season[schemas.BattingRow], regulars []*regular) {
	lines, workings := map[playerSplit]*schemas.BattingLine{}, workingsOf(j.Set.Workings.Batters)
	for i, line := range j.Set.Real.Batting {
		key := playerSplit{line.Player, line.Split}
		lines[key] = counts.Add(lines[key], &j.Set.Real.Batting[i])
		lines[key].Team = ""
	}
	for i := range j.Set.Targets.Batters {
		target := &j.Set.Targets.Batters[i]
		line := lines[playerSplit{target.ID, bb.SplitAll}]
		if line == nil {
			continue
		}
		row := j.BattingRow(line)
		rates, pa := plateRates(&row.PlateRow, of(row.RealPA, row.SimPA))
		pa = j.plannedTime(target.ID, &rates, pa, plannedPA)
		all = append(all, season[schemas.BattingRow]{&target.Person, workings[target.ID], row, pa.real})
		if pa.real < float64(j.Set.Targets.League.RegularPA) {
			continue
		}
		tally, _ := j.tallies(target.ID, "")
		sim, _ := tally.Line(bb.SplitAll)
		p := &regular{Person: &target.Person, working: workings[target.ID], real: rates, target: j.targetRates(target.Plate.Overall, target.Plate.Flies, sim)}
		p.real[steals] = pair{line.SB.Float(), *row.SimSB, *row.SimSB, line.SB.IsKnown()}
		p.target[steals] = pair{target.Steals.Value.Float() * pa.real, *row.SimSB, *row.SimSB, true}
		for _, side := range bb.Sides {
			if line := lines[playerSplit{target.ID, side.Split()}]; line != nil {
				row := j.BattingRow(line)
				rates, pa := plateRates(&row.PlateRow, of(row.RealPA, row.SimPA))
				sim, _ := tally.Line(side.Split())
				p.realOnBase[side], p.sidePA[side] = rates[onBase], pa.real
				p.targetOnBase[side] = j.targetRates(target.Plate.Side(side), 0, sim)[onBase]
			}
		}
		regulars = append(regulars, p)
	}
	return all, regulars
}

// pitchers returns every pitcher's season, and the regulars among them.
func (j *judge) pitchers() (all []season[schemas.PitchingRow], regulars []*regular) {
	lines, workings := map[bb.PlayerID]*schemas.PitchingLine{}, workingsOf(j.Set.Workings.Pitchers)
	for i, line := range j.Set.Real.Pitching {
		if line.Split == bb.SplitAll {
			lines[line.Player] = counts.Add(lines[line.Player], &j.Set.Real.Pitching[i])
			lines[line.Player].Team = ""
		}
	}
	for i := range j.Set.Targets.Pitchers {
		target := &j.Set.Targets.Pitchers[i]
		line := lines[target.ID]
		if line == nil {
			continue
		}
		row := j.PitchingRow(line)
		faced := of(row.RealBF, row.SimBF)
		if faced.real == 0 && row.RealAB == nil {
			faced = of(row.RealOuts, row.SimOuts).plus(of(row.RealH, row.SimH), 1).plus(of(row.RealBB, row.SimBB), 1).plus(of(row.RealHBP, row.SimHBP), 1)
		}
		rates, faced := plateRates(&row.PlateRow, faced)
		faced = j.plannedTime(target.ID, &rates, faced, plannedBF)
		all = append(all, season[schemas.PitchingRow]{&target.Person, workings[target.ID], row, faced.real})
		if faced.real < float64(j.Set.Targets.League.RegularPA) {
			continue
		}
		_, tally := j.tallies(target.ID, "")
		sim, _ := tally.Line(bb.SplitAll)
		regulars = append(regulars, &regular{Person: &target.Person, working: workings[target.ID], real: rates, target: j.targetRates(target.Plate.Overall, 0, sim)})
	}
	return all, regulars
}
