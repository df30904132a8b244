package ratings

import (
	"math"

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
		if batting.add(s, 1); !p.Hitter() {
			weak.add(s, 1)
		}
		pitching.add(n.pitching(p.Pitch(), p.BF), 1)
	}
	n.average = batting.rates(pitching.rates(usualLine, 1e-6), 1e-6)
	prior := n.average.times(pitchersAtBat)
	// Strikeouts cannot double from a modern rate; their odds can.
	odds := float64(pitchersAtBat[bb.Strikeout] * n.average[bb.Strikeout])
	prior[bb.Strikeout] = odds / (odds + 1 - n.average[bb.Strikeout]) * 1.2
	n.pitchersBatting = weak.rates(prior, 100)
	n.batters, n.pitchers = measurePopulation(n.batterSamples(season), n.average, season.RegularPA(), usualBatterPlatoon), measurePopulation(n.pitcherSamples(season), n.average, season.RegularPA(), usualPitcherPlatoon)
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
	g := fallbacks{flyRule: season.Source.Rules.SacrificeFlies, intentional: intentional.or(0), bunts: bunts.or(0),
		doubles: doubles.or(usualDoubles), triples: triples.or(usualTriples),
		hitBatters: hitBatters.or(pitchersHit.or(usualLine[bb.HitByPitch]))}
	g.flies = usualFlies * inPlay.or(0.5)
	if sacrifice.AdvancingFlies(season.Source.Year) {
		g.flies *= advancingFlies
	}
	if g.flyRule != schemas.FliesInBunts && g.flyRule != schemas.FliesAtBats {
		g.flies = flies.or(g.flies)
	}
	return g
}

// playerSample is one player's lines on one side of the plate appearance.
type playerSample struct {
	player *stats.Player
	// time is his plate appearances or batters faced.
	time  int
	all   sample
	sides [2]sample
	// hand is unknown when it was guessed.
	hand bb.Hand
	// peers is 1 for pitchers at bat and for relievers, and otherwise 0.
	peers int
}

func (n *norms) batterSamples(season *stats.Season) (players []playerSample) {
	for _, p := range season.Players {
		s := playerSample{player: p, time: p.PA, all: n.batting(p.Bat())}
		for _, side := range bb.Sides {
			s.sides[side] = n.batting(p.Batting[side.Split()])
		}
		if !p.GuessedBats {
			s.hand = p.Bats
		}
		if !p.Hitter() {
			s.peers = 1
		}
		players = append(players, s)
	}
	return players
}

func (n *norms) pitcherSamples(season *stats.Season) (players []playerSample) {
	for _, p := range season.Players {
		if !p.Pitches() {
			continue
		}
		s := playerSample{player: p, time: p.BF, all: n.pitching(p.Pitch(), p.BF)}
		for _, side := range bb.Sides {
			if line := p.Pitching[side.Split()]; line != nil {
				s.sides[side] = n.pitching(line, stats.BattersFaced(line, stats.UsualBattersPerOut))
			}
		}
		if !p.GuessedThrows {
			s.hand = p.Throws
		}
		if 2*p.Pitch().GS.Int() < p.Pitch().G.Int() {
			s.peers = 1
		}
		players = append(players, s)
	}
	return players
}

// bands is the number of steps of playing time, up to a regular's, at which peers are pooled.
const bands = 4

// population is what a league's batters, or pitchers, are like.
type population struct {
	// typical is by peers and by playing time.
	typical [2][bands + 1]pool
	all     [2]pool
	// k is the chances at which a player's own rate tells as much as his peers'.
	k rates
	// platoon is the rate against left less that against right, over the overall rate.
	platoon map[bb.Hand]rates
	// leftShare is the share of plate appearances against left-handers.
	leftShare float64
}

// band places playing time between two bands, for a smooth blend.
func band(time, regular int) (low int, highShare float64) {
	at := float64(bands * math.Sqrt(min(float64(time)/float64(regular), 1)))
	low = min(int(at), bands-1)
	return low, at - float64(low)
}

func measurePopulation(players []playerSample, average rates, regular int, usualPlatoon map[bb.Hand]rates) (p population) {
	var left fraction
	for _, s := range players {
		low, high := band(s.time, regular)
		p.typical[s.peers][low].add(s.all, 1-high)
		p.typical[s.peers][low+1].add(s.all, high)
		p.all[s.peers].add(s.all, 1)
		if s.sides[bb.VsLeft].n > 0 && s.sides[bb.VsRight].n > 0 {
			left.count, left.chances = left.count+s.sides[bb.VsLeft].n, left.chances+s.sides[bb.VsLeft].n+s.sides[bb.VsRight].n
		}
	}
	p.leftShare = left.or(0)
	p.k = talentSpread(players, p.all[0].rates(average, 1), regular)
	p.platoon = measurePlatoon(players, usualPlatoon)
	return p
}

// prior returns the line of players like him: the same job and about as much play.
func (p *population) prior(s *playerSample, regular int, base rates) (prior rates) {
	// A band needs this many chances to count as much as its whole group.
	const bandWeight = 1000
	group := p.all[s.peers].rates(base, bandWeight)
	low, high := band(s.time, regular)
	below, above := p.typical[s.peers][low].rates(group, bandWeight), p.typical[s.peers][low+1].rates(group, bandWeight)
	for o := range prior {
		prior[o] = float64((1-high)*below[o]) + float64(high*above[o])
	}
	return prior
}

// talentSpread is the empirical-Bayes step: the spread of players' rates that
// luck does not explain gives the weight of the prior.
func talentSpread(players []playerSample, mean rates, regular int) (k rates) {
	// Outside these bounds the estimate is noise.
	const least, most = 40, 2000
	for o, p := range mean {
		var excess, chances float64
		for _, s := range players {
			if s.all.known[o] && s.all.n > 0 && 4*s.time >= regular && s.peers == 0 {
				miss := s.all.count[o]/s.all.n - p
				excess += float64(s.all.n*miss*miss) - float64(p*(1-p))
				chances += s.all.n
			}
		}
		if k[o] = most; excess > 0 {
			k[o] = min(max(p*(1-p)*chances/excess, least), most)
		}
	}
	return k
}
