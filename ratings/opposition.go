package ratings

import (
	"cmp"

	"github.com/waxpack/waxpack/ratings/internal/ledger"
	"github.com/waxpack/waxpack/ratings/internal/plan"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// visit is some plate appearances against one club in one park.
type visit struct {
	opponent bb.TeamID
	park     bb.ParkID
	pa       float64
}

// settings returns, for each player in a role, how much the opponents and
// parks that he met raised each outcome.
func (r *rater) settings(role bb.Role) func(*ledger.Player) rates {
	visits, strength := map[bb.PlayerID][]visit{}, map[bb.TeamID]rates{}
	for _, line := range r.ledger.Season.Opponents {
		if line.Role == role {
			visits[line.Player] = append(visits[line.Player], visit{line.Opponent, line.Park, float64(line.PA)})
		}
	}
	usual := map[*ledger.Club][]visit{}
	for _, club := range r.ledger.Clubs {
		usual[club] = r.usualVisits(club)
		strength[club.ID] = r.strength(club, role).over(r.meanSetting(usual[club], nil, bb.Both))
	}
	if r.partial {
		strength = nil
	}
	type clubHand struct {
		club *ledger.Club
		bats bb.Hand
	}
	usualSetting := map[clubHand]rates{}
	return func(p *ledger.Player) rates {
		bats := p.Bats
		if role == bb.Pitcher {
			bats = bb.Both
		}
		if met := visits[p.ID]; met != nil {
			return r.meanSetting(met, strength, bats)
		}
		var mean settingSum
		for _, stint := range p.Stints {
			key := clubHand{stint.Club, bats}
			if _, known := usualSetting[key]; !known {
				usualSetting[key] = r.meanSetting(usual[stint.Club], strength, bats)
			}
			mean.add(usualSetting[key], float64((stint.PA+stint.BF)*len(usual[stint.Club])))
		}
		return mean.rates()
	}
}

// usualVisits is a balanced schedule within the club's league.
func (r *rater) usualVisits(club *ledger.Club) (visits []visit) {
	for _, other := range r.ledger.Clubs {
		if other != club && other.League == club.League {
			visits = append(visits, visit{other.ID, plan.HomePark(club), 1}, visit{other.ID, plan.HomePark(other), 1})
		}
	}
	return visits
}

// strength is what a club's other side does to each outcome, parks included.
func (r *rater) strength(club *ledger.Club, against bb.Role) rates {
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

func (r *rater) meanSetting(visits []visit, strength map[bb.TeamID]rates, bats bb.Hand) rates {
	var mean settingSum
	for _, v := range visits {
		effect := r.parks.effect(v.park, bats)
		if opponent, ok := strength[v.opponent]; ok {
			effect = effect.times(opponent)
		}
		mean.add(effect, v.pa)
	}
	return mean.rates()
}

// settingSum is a weighted mean of effects in the making.
type settingSum struct {
	sum    rates
	weight float64
}

func (s *settingSum) add(effect rates, weight float64) {
	for o := range s.sum {
		s.sum[o] += float64(weight * effect[o])
	}
	s.weight += weight
}

// rates returns the mean, or no effect where there is none.
func (s *settingSum) rates() (mean rates) {
	for o := range mean {
		mean[o] = cmp.Or(share(s.sum[o], s.weight), 1)
	}
	return mean
}
