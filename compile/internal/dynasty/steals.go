package dynasty

import (
	"math"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// How a runner's attempts arise, as measured in replays.
const (
	// chancesAtThird is for each time on first, before his own steals of second add more.
	chancesAtThird = bb.One * 45 / 100
	// hitAndRunAttempts is what that play adds at second.
	hitAndRunAttempts = bb.One / 400
)

const (
	// usualLeadGap is how much less his lead toward third is, and stealGap his rating there.
	usualLeadGap, stealGap = 3, 1
	// homeLead is the lead from first that earns one toward home.
	homeLead = 8
)

// stealRatings picks each runner's leads and steal ratings together.
type stealRatings struct {
	*compiler
	// jumps is the chance of a good jump against the league's pitchers, by lead.
	// safe is the chance of being safe, by steal rating.
	jumps, safe [dy.BestRating + 1]bb.Fixed
	// usual is the steal rating that succeeds as often as the league did.
	usual int8
}

func (c *compiler) stealRatings() *stealRatings {
	s := &stealRatings{compiler: c}
	var faced bb.Fixed
	for i := range c.cards.Pitchers {
		weight := bb.Fixed(c.targets.Pitchers[i].Plate.PA + 1)
		for lead, rolls := range c.Steals.Jump[c.cards.Pitchers[i].Hold.Index()] {
			s.jumps[lead+1] += perChartRoll * bb.Fixed(rolls) * weight
		}
		faced += weight
	}
	for rating := 1; rating <= dy.BestRating; rating++ {
		s.jumps[rating] /= faced
		s.safe[rating] = perChartRoll * bb.Fixed(c.Steals.SafeFor(rating))
	}
	s.usual = fit.Cheapest(1, dy.BestRating, func(rating int8) bb.Fixed { return fit.Abs(s.safe[rating] - fit.LeagueSuccess(&c.targets.League)) })
	return s
}

// attempts is the tries at second and at third for each time on first.
type attempts struct{ second, third bb.Fixed }

func (s *stealRatings) attempts(lead [3]int8) attempts {
	second := fit.AttemptsAtSecond(s.jumps[lead[0]])
	return attempts{second + hitAndRunAttempts, s.jumps[lead[1]].Times(chancesAtThird + second/2)}
}

func (s *stealRatings) rate(a attempts, steal [3]int8) (all, success bb.Fixed) {
	return a.second + a.third, (a.second*s.safe[steal[0]] + a.third*s.safe[steal[1]]) / (a.second + a.third)
}

// Rated returns what a runner's ratings give on the charts.
func (s *stealRatings) Rated(card int) (attempts, success bb.Fixed) {
	return s.rate(s.attempts(s.cards.Hitter(card).Lead), s.cards.Hitter(card).Steal)
}

// Choose tries every lead and steal rating. The lead toward third gives the steps between two leads toward second.
func (s *stealRatings) Choose(i int, goal *fit.StealGoal) (best fit.StealForecast) {
	card, least, most := s.cards.Hitter(i), bb.Fixed(math.MaxInt64), int8(dy.BestRating)
	if s.pitchesOnly(&s.targets.Batters[i]) {
		most = 1
	}
	for second := int8(1); second <= most; second++ {
		for third := int8(1); third <= second; third++ {
			lead := [3]int8{second, third, 1}
			tries := s.attempts(lead)
			for rating := int8(1); rating <= dy.BestRating; rating++ {
				steal := [3]int8{rating, max(rating-stealGap, 1), 1}
				f := goal.Forecast(s.rate(tries, steal))
				// A few tries say little about success, so the ratings stay near the usual unless it matters.
				odd, gap := bb.Fixed(rating-s.usual), bb.Fixed(third-max(second-usualLeadGap, 1))
				if cost := f.Cost() + odd*odd*(bb.One/100+f.Attempts/200) + gap*gap*(bb.One/50+f.Attempts/100); cost < least {
					best, least, card.Lead, card.Steal = f, cost, lead, steal
				}
			}
		}
	}
	if card.Lead[0] >= homeLead {
		card.Lead[2] = 2
	}
	return best
}

// explainSteals notes the ratings, and an edge if the top of the scale falls short.
func (c *compiler) explainSteals(i int, working *schemas.CardWorking) {
	card, forecast := c.cards.Hitter(i), &c.steals.Forecasts[i]
	steals, success := forecast.Measures(&c.targets.Batters[i])
	for base, name := range dy.StolenBases {
		leadScale.Note(card.Lead[base], steals, name, &working.Ratings)
		stealScale.Note(card.Steal[base], success, name, &working.Ratings)
		// The season does not say which bases he stole.
		steals.Estimated, success.Estimated = true, true
	}
	if card.Lead[0] == dy.BestRating && forecast.FallsShort() {
		working.Edges = append(working.Edges, schemas.Edge{Outcome: schemas.EdgeSteals, Reason: "his lead is the highest there is"})
	}
}
