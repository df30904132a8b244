package ratings

import (
	"github.com/waxpack/waxpack/ratings/internal/stats"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// defense is the work that pitchers gave their fielders, as season totals tell it.
type defense struct {
	// inPlay is per out. hits and lefties, the balls hit off left-handers, are per ball in play.
	inPlay, hits, lefties fraction
	// ground and air are infielders' assists and outfielders' putouts, over those expected.
	ground, air fraction
}

func (n *norms) measureDefense(clubs ...*stats.Club) *defense {
	var d defense
	for _, club := range clubs {
		for _, stint := range club.Stints {
			if line := stint.Pitch(); line.Outs.Plus(line.H).Plus(line.SO).Plus(line.BB).IsKnown() {
				balls := max(float64(stint.BF)-line.SO.Float()-line.BB.Float()-line.HBP.Float()-line.HR.Float(), 0)
				d.inPlay.plus(balls, line.Outs.Float())
				d.hits.plus(line.H.Float()-line.HR.Float(), balls)
				switch p := stint.Player; {
				case p.GuessedThrows:
				case p.Throws == bb.Left:
					d.lefties.plus(balls, balls)
				default:
					d.lefties.plus(0, balls)
				}
			}
			for _, line := range stint.Fielding {
				if line.Position.Outfield() {
					d.air.add(n.againstLeague(line, putouts))
				} else if line.Position != bb.C {
					d.ground.add(n.againstLeague(line, assists))
				}
			}
		}
	}
	return &d
}

// These were chosen against the published measures of six seasons.
const (
	// groundTrust is the part of a club's tilt toward assists or putouts that is put down to its pitchers.
	groundTrust = 0.5
	// hitsTrust is the part of its hits on balls in play that is put down to its fielders.
	hitsTrust = 0.7
	// thrownPutouts is about the share of a first baseman's putouts that other infielders throw to him.
	thrownPutouts = 0.8
	// staffSteadying is the outs, or balls in play, at which a staff's own rates earn half trust.
	staffSteadying = 100
	// parkHits is the part of a park's effect on runs that shows in its hits on balls in play.
	parkHits = 0.3
)

// leftyEffect is what a wholly left-handed staff adds to a position's plays, by facing more right-handed batters.
var leftyEffect = [bb.OF + 1]float64{bb.FirstBase: -0.2, bb.SecondBase: -0.075, bb.ThirdBase: 0.25, bb.SS: 0.1}

// clubEffect is an average fielder's count an inning with a club, over the league's.
// Every club makes three outs an inning, so one that allows many hits has more
// chances than its plays show.
func (n *norms) clubEffect(club *stats.Club, position bb.Position, stat *fieldingStat) float64 {
	league := n.leagueDefense
	if club == nil || league.hits.count <= 0 || league.inPlay.or(0) == 0 {
		return 1
	}
	if n.defenses[club] == nil {
		n.defenses[club] = n.measureDefense(club)
	}
	d := n.defenses[club]
	rate := func(own, league fraction) float64 {
		return steady(own.count, own.chances, league.or(0), staffSteadying)
	}
	effect, hits := rate(d.inPlay, league.inPlay)/league.inPlay.or(0), rate(d.hits, league.hits)/league.hits.or(0)
	if position == bb.FirstBase && stat == putouts {
		return float64((1-thrownPutouts)*effect) + float64(thrownPutouts*d.ground.or(1))
	}
	if club.ParkFactor.Int() > 0 {
		hits /= 1 + float64(parkHits*(share(club.ParkFactor.Float(), 100)-1))
	}
	effect *= 1 + float64(hitsTrust*(hits-1))
	effect *= 1 + float64(leftyEffect[position]*(rate(d.lefties, league.lefties)-league.lefties.or(0)))
	own := d.ground
	if position.Outfield() {
		own = d.air
	}
	if both := share(d.ground.count+d.air.count, d.ground.chances+d.air.chances); both > 0 {
		effect *= 1 + float64(groundTrust*(own.or(both)/both-1))
	}
	return effect
}
