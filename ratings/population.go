package ratings

import (
	"math"

	"github.com/waxpack/waxpack/ratings/internal/stats"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// playerSample is one player's lines on one side of the plate appearance.
type playerSample struct {
	player *stats.Player
	// time is his plate appearances or batters faced.
	time  int
	all   sample
	sides [2]sample
	// hand is unknown when it was guessed.
	hand  bb.Hand
	peers peerGroup
}

// peerGroup divides a role's players into those who are compared with one another.
type peerGroup int

const (
	// primary is position players at bat, and starting pitchers.
	primary peerGroup = iota
	// secondary is pitchers at bat, and relievers.
	secondary
)

func peersOf(p *stats.Player) peerGroup {
	if p.Hitter() {
		return primary
	}
	return secondary
}

func (n *norms) batterSamples(season *stats.Season) (players []playerSample) {
	for _, p := range season.Players {
		s := playerSample{player: p, time: p.PA, all: n.batting(p.Bat()), peers: peersOf(p)}
		for _, side := range bb.Sides {
			s.sides[side] = n.batting(p.BatIn(side.Split()))
		}
		if !p.GuessedBats {
			s.hand = p.Bats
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
			line := p.PitchIn(side.Split())
			s.sides[side] = n.pitching(line, stats.BattersFaced(line, stats.UsualBattersPerOut))
		}
		if !p.GuessedThrows {
			s.hand = p.Throws
		}
		if 2*p.Pitch().GS.Int() < p.Pitch().G.Int() {
			s.peers = secondary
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
			if s.all.known[o] && s.all.n > 0 && 4*s.time >= regular && s.peers == primary {
				miss := s.all.count[o]/s.all.n - p
				excess += float64(s.all.n*miss*miss) - float64(p*(1-p))
				chances += s.all.n
			}
		}
		k[o] = most
		if excess > 0 {
			k[o] = min(max(p*(1-p)*chances/excess, least), most)
		}
	}
	return k
}
