package ratings

import (
	"cmp"

	"github.com/waxpack/waxpack/ratings/internal/plan"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// opponentPA is some plate appearances against one club in one park.
type opponentPA struct {
	opponent bb.TeamID
	park     bb.ParkID
	pa       float64
}

// environments returns, for each player in a role, how much the opponents and
// parks that he met raised each outcome.
func (r *rater) environments(role bb.Role) func(*stats.Player) rates {
	opponents, strength := map[bb.PlayerID][]opponentPA{}, map[bb.TeamID]rates{}
	for _, line := range r.season.Source.Opponents {
		if line.Role == role {
			opponents[line.Player] = append(opponents[line.Player], opponentPA{line.Opponent, line.Park, float64(line.PA)})
		}
	}
	usual := map[*stats.Club][]opponentPA{}
	for _, club := range r.season.Clubs {
		usual[club] = r.usualOpponents(club)
		strength[club.ID] = r.strength(club, role).over(r.meanEnvironment(usual[club], nil, bb.Both))
	}
	if r.partial {
		strength = nil
	}
	// Without a table of opponents, all of a club's players of one hand meet the same.
	type clubHand struct {
		club *stats.Club
		bats bb.Hand
	}
	usualEnvironment := map[clubHand]rates{}
	return func(p *stats.Player) rates {
		bats := p.Bats
		if role == bb.Pitcher {
			bats = bb.Both
		}
		if met := opponents[p.ID]; met != nil {
			return r.meanEnvironment(met, strength, bats)
		}
		var mean effectSum
		for _, stint := range p.Stints {
			key := clubHand{stint.Club, bats}
			if _, known := usualEnvironment[key]; !known {
				usualEnvironment[key] = r.meanEnvironment(usual[stint.Club], strength, bats)
			}
			mean.add(usualEnvironment[key], float64((stint.PA+stint.BF)*len(usual[stint.Club])))
		}
		return mean.rates()
	}
}

// usualOpponents is a balanced schedule within the club's league.
func (r *rater) usualOpponents(club *stats.Club) (opponents []opponentPA) {
	for _, other := range r.season.Clubs {
		if other != club && other.League == club.League {
			opponents = append(opponents, opponentPA{other.ID, plan.HomePark(club), 1}, opponentPA{other.ID, plan.HomePark(other), 1})
		}
	}
	return opponents
}

// strength is what a club's other side does to each outcome, parks included.
func (r *rater) strength(club *stats.Club, against bb.Role) rates {
	// A club's season is some 6,000 plate appearances; this steadies only small leagues.
	const steadying = 500
	var all pool
	for _, stint := range club.Stints {
		if against == bb.Batter {
			all.add(r.norms.pitching(stint.Pitch(), stint.BF), 1)
		} else {
			all.add(r.norms.batting(stint.Bat()), 1)
		}
	}
	return all.rates(r.norms.average, steadying).over(r.norms.average)
}

func (r *rater) meanEnvironment(opponents []opponentPA, strength map[bb.TeamID]rates, bats bb.Hand) rates {
	var mean effectSum
	for _, v := range opponents {
		effect := r.parks.effect(v.park, bats)
		if opponent, ok := strength[v.opponent]; ok {
			effect = effect.times(opponent)
		}
		mean.add(effect, v.pa)
	}
	return mean.rates()
}

// effectSum adds up effects for a weighted mean.
type effectSum struct {
	sum    rates
	weight float64
}

func (s *effectSum) add(effect rates, weight float64) {
	for o := range s.sum {
		s.sum[o] += float64(weight * effect[o])
	}
	s.weight += weight
}

// rates returns the mean, or no effect where there is none.
func (s *effectSum) rates() (mean rates) {
	for o := range mean {
		mean[o] = cmp.Or(share(s.sum[o], s.weight), 1)
	}
	return mean
}
