package ratings

import (
	"github.com/waxpack/waxpack/internal/cards/sacrifice"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// norms describe the league that players are measured against.
type norms struct {
	season *stats.Season
	fallbacks
	average rates
	// batters and pitchers describe each side's population.
	batters, pitchers population
	// pitchersBatting is the line of pitchers at bat.
	pitchersBatting rates
	skills          skillNorms
	fielding        [bb.OF + 1]positionNorms
	running         speedNorms
	// defenses is filled in as clubs are asked about.
	defenses      map[*stats.Club]*defense
	leagueDefense *defense
}

// The usual rates, for a league that recorded none: those of 1961, 1982, 1996
// and 2022 together, rounded.
var (
	usualLine = rates{0.160, 0.042, 0.005, 0.026, 0.081, 0.007, 0.167}
	// pitchersAtBat is over the league's line, in the first three of those years.
	pitchersAtBat = rates{0.70, 0.53, 0.26, 0.22, 0.52, 0.42, 2.33}
)

const (
	usualDoubles, usualTriples = 0.202, 0.026
	// usualFlies is sacrifice flies for each out in play.
	usualFlies = 0.0148
	// advancingFlies is all flies that move up a runner over those that score one.
	advancingFlies = 1.5
)

func measureNorms(season *stats.Season) *norms {
	n := &norms{season: season, fallbacks: measureFallbacks(season)}
	var batting, pitching, weak pool
	for _, p := range season.Players {
		s := n.batting(p.Bat())
		batting.add(s, 1)
		if !p.Hitter() {
			weak.add(s, 1)
		}
		pitching.add(n.pitching(p.Pitch(), p.BF), 1)
	}
	// An outcome that the batting table lacks comes from the pitching table, or else is the usual one.
	n.average = batting.rates(pitching.rates(usualLine, 1e-6), 1e-6)
	prior := n.average.times(pitchersAtBat)
	// A modern strikeout rate is too high to multiply, so its odds are multiplied instead.
	odds := float64(pitchersAtBat[bb.Strikeout] * n.average[bb.Strikeout])
	prior[bb.Strikeout] = odds / (odds + 1 - n.average[bb.Strikeout]) * 1.2
	n.pitchersBatting = weak.rates(prior, 100)
	n.batters = measurePopulation(n.batterSamples(season), n.average, season.RegularPA(), usualBatterPlatoon)
	n.pitchers = measurePopulation(n.pitcherSamples(season), n.average, season.RegularPA(), usualPitcherPlatoon)
	n.skills, n.running = measureSkills(season), measureSpeed(season)
	n.measureFielding()
	return n
}

func measureFallbacks(season *stats.Season) fallbacks {
	var intentional, doubles, triples, bunts, flies, hitBatters, pitchersHit, inPlay fraction
	for _, p := range season.Players {
		line, pa := p.Bat(), float64(p.PA)
		intentional.add(bb.Known(line.IBB.Int()), line.BB.Float())
		bunts.add(bb.Known(line.SH.Int()), pa)
		doubles.add(line.Doubles, line.H.Float()-line.HR.Float())
		triples.add(line.Triples, line.H.Float()-line.HR.Float())
		flies.add(line.SF, pa)
		hitBatters.add(line.HBP, pa)
		pitchersHit.add(p.Pitch().HBP, float64(p.BF))
		inPlay.add(bb.Known(line.AB.Int()-line.H.Int()-line.SO.Int()), pa)
	}
	f := fallbacks{flyRule: season.Source.Rules.SacrificeFlies, intentional: intentional.or(0), bunts: bunts.or(0),
		doubles: doubles.or(usualDoubles), triples: triples.or(usualTriples),
		hitBatters: hitBatters.or(pitchersHit.or(usualLine[bb.HitByPitch]))}
	f.flies = usualFlies * inPlay.or(0.5)
	if sacrifice.AdvancingFlies(season.Source.Year) {
		f.flies *= advancingFlies
	}
	if f.flyRule != schemas.FliesInBunts && f.flyRule != schemas.FliesAtBats {
		f.flies = flies.or(f.flies)
	}
	return f
}
