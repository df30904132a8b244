package retrosheet

import (
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// This file says what each batted ball counts for each fielder. A product on its
// way into a sum is wrapped in float64, so that every processor rounds it alike.

// These weights were chosen against the published measures of 1982, 1996, 2016 and 2022.
const (
	// infieldAir is what a ball in the air counts for an infielder, beside a grounder.
	infieldAir = 0.4
	// linerCharge and longHitCharge weigh an outfielder's hits: few liners can
	// be caught, and a long hit costs more.
	linerCharge, longHitCharge = 0.6, 1.3
	// neighborShare of a hit in the air goes to the outfielders beside the one who picked it up.
	neighborShare = 0.1
)

// fielderShare is a fielder's part in something.
type fielderShare struct {
	position bb.Position
	share    float64
}

var (
	// groundSingles has Total Zone's shares of a single through the infield, by the outfielder who picked it up.
	groundSingles = [bb.RF + 1][]fielderShare{
		bb.LF: {{bb.ThirdBase, 0.61}, {bb.SS, 0.39}},
		bb.CF: {{bb.SS, 0.55}, {bb.SecondBase, 0.45}},
		bb.RF: {{bb.SecondBase, 0.55}, {bb.FirstBase, 0.45}},
	}
	// A longer hit on the ground to left or right went down the line.
	groundDoubles = [bb.RF + 1][]fielderShare{bb.LF: {{bb.ThirdBase, 1}}, bb.CF: groundSingles[bb.CF], bb.RF: {{bb.FirstBase, 1}}}
	airHits       = [bb.RF + 1][]fielderShare{
		bb.LF: {{bb.LF, 1 - neighborShare}, {bb.CF, neighborShare}},
		bb.CF: {{bb.CF, 1 - neighborShare}, {bb.LF, neighborShare / 2}, {bb.RF, neighborShare / 2}},
		bb.RF: {{bb.RF, 1 - neighborShare}, {bb.CF, neighborShare}},
	}
)

// groundShare is 1 for a grounder and 0 for a ball in the air. For a hit to the
// outfield of no recorded type, it is the share of such hits that were on the
// ground in 1996, 2016 and 2022.
func (b battedBall) groundShare() float64 {
	switch {
	case b.trajectory == grounder, b.trajectory == unknownTrajectory && !b.fielder.Outfield():
		return 1
	case b.trajectory != unknownTrajectory, b.result == fieldedOut:
		return 0
	}
	pulled, center, opposite := 0.42, 0.41, 0.32
	if b.result == double {
		pulled, center, opposite = 0.21, 0.02, 0.11
	}
	switch {
	case b.fielder == bb.CF:
		return center
	case (b.fielder == bb.RF) == (b.bats == leftHand):
		return pulled
	}
	return opposite
}

// charge counts so many such balls for the fielders, and returns how many were on the ground.
func (b battedBall) charge(c *rangeCredit, balls float64) (grounders float64) {
	grounders = float64(balls * b.groundShare())
	inAir, counted := balls-grounders, hitsCharged
	if b.result == fieldedOut {
		counted = rangePlays
	}
	switch {
	case !b.fielder.Outfield():
		c[b.fielder][counted].actual += grounders + float64(inAir*infieldAir)
	case b.result == fieldedOut:
		c[b.fielder][counted].actual += balls
	default:
		onGround := groundSingles[b.fielder]
		if b.result == double {
			onGround, inAir = groundDoubles[b.fielder], inAir*longHitCharge
		}
		if b.trajectory == liner {
			inAir *= linerCharge
		}
		for _, f := range onGround {
			c[f.position][counted].actual += float64(grounders * f.share)
		}
		for _, f := range airHits[b.fielder] {
			c[f.position][counted].actual += float64(inAir * f.share)
		}
	}
	return grounders
}

// creditFielders charges each ball, and sets what the league's fielders did with
// as many grounders, or balls in the air, in the same situation.
func creditFielders(kinds []*ballKind) {
	// A hit that names no fielder is shared out as the like hits that do.
	var named [hands][double + 1]struct {
		by  [bb.RF + 1]float64
		all float64
	}
	for _, k := range kinds {
		if like := &named[k.bats][k.result]; k.fielder != bb.NoPosition {
			like.by[k.fielder] += k.count
			like.all += k.count
		}
	}
	grounders := make([]float64, len(kinds))
	for i, k := range kinds {
		like, ball := &named[k.bats][k.result], k.battedBall
		if k.fielder != bb.NoPosition || k.result == fieldedOut || like.all == 0 {
			grounders[i] = ball.charge(&k.credit, 1)
			continue
		}
		for ball.fielder = bb.P; ball.fielder <= bb.RF; ball.fielder++ {
			grounders[i] += ball.charge(&k.credit, like.by[ball.fielder]/like.all)
		}
	}

	for position := bb.FirstBase; position <= bb.RF; position++ {
		// An outfielder's chances are the balls in the air, and he does not hold a runner on.
		chance := func(i int) (situation, float64) {
			if position.Outfield() {
				return situation{bats: kinds[i].bats}, max(1-grounders[i], 0)
			}
			return kinds[i].situation, grounders[i]
		}
		type leagueTotal struct{ chances, plays, hits float64 }
		league := map[situation]*leagueTotal{}
		for i, k := range kinds {
			s, chances := chance(i)
			total := entry(league, s)
			total.chances += float64(k.count * chances)
			total.plays += float64(k.count * k.credit[position][rangePlays].actual)
			total.hits += float64(k.count * k.credit[position][hitsCharged].actual)
		}
		for i, k := range kinds {
			if s, chances := chance(i); chances > 0 {
				k.credit[position][rangePlays].expected = chances * league[s].plays / league[s].chances
				k.credit[position][hitsCharged].expected = chances * league[s].hits / league[s].chances
			}
		}
	}
}

// zone is the balls of one type, hit as hard to one place. Grounders are also
// kept apart by the batter's side, which moves the infielders.
type zone struct {
	trajectory trajectory
	location   string
	bats       hand
}

func (b battedBall) zone() (z zone, known bool) {
	z = zone{trajectory: b.trajectory, location: b.location}
	if b.trajectory == grounder {
		z.bats = b.bats
	}
	return z, b.location != "" && b.trajectory != unknownTrajectory
}

// leastLocated is the share of outs, and of hits, that must say where they went.
// Seasons have about nine in ten or under one in five, and then mostly hits.
const leastLocated = 0.75

// creditZones holds each play against how often the league made an out on a ball
// in that zone. It does nothing, and reports false, if too few balls have a zone.
func creditZones(kinds []*ballKind) bool {
	type zoneTotal struct {
		balls, hits float64
		outsBy      [bb.RF + 1]float64
	}
	zones := map[zone]*zoneTotal{}
	var all, located [2]float64
	for _, k := range kinds {
		hit := count(k.result.isHit())
		all[hit] += k.count
		z, known := k.zone()
		if !known {
			continue
		}
		located[hit] += k.count
		total := entry(zones, z)
		if total.balls += k.count; k.result.isHit() {
			total.hits += k.count
		} else {
			total.outsBy[k.fielder] += k.count
		}
	}
	if slices.Contains(located[:], 0) || located[0] < leastLocated*all[0] || located[1] < leastLocated*all[1] {
		return false
	}
	for _, k := range kinds {
		z, known := k.zone()
		switch total := zones[z]; {
		case !known:
		case k.result.isHit():
			for position, outs := range total.outsBy {
				k.credit[position][zonePlays].expected = outs / total.balls
			}
		default:
			// A catch is not held against the others who might have made it.
			k.credit[k.fielder][zonePlays] = outcome{1, 1 - total.hits/total.balls}
		}
	}
	return true
}
