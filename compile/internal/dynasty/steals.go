package dynasty

import (
	"fmt"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// thieves chooses leads and steal ratings for the shared fitting of steals.
type thieves struct {
	fit.StealFitter
	*compiler
	// jumps is the chance of a good jump against the league's pitchers, by lead.
	jumps [dy.BestRating + 1]bb.Fixed
	// usual is the steal rating that succeeds as often as the league did.
	usual   int8
	seasons []stolen
}

// stolen is a runner's season, as wanted and as his ratings should give it.
type stolen struct{ want, steals, success bb.Fixed }

// How a runner's chances arise, as measured in replays.
const (
	// staysOnFirst is how often the batter leaves him there for another look.
	staysOnFirst = bb.One * 35 / 100
	// looksAtThird is for each time on first, before his own steals of second add more.
	looksAtThird = bb.One * 45 / 100
	// sentAnyway is the attempts that the hit and run brings.
	sentAnyway = bb.One / 400
)

const (
	// usualLeadGap is how much less his lead toward third is, and stealGap his rating there.
	usualLeadGap, stealGap = 3, 1
	// homeLead is the lead from first that earns one toward home.
	homeLead = 8
)

func (c *compiler) rateSteals(trial *trials.Trial) {
	t, league := &c.thieves, &c.targets.League
	if t.compiler == nil {
		t.compiler, t.seasons = c, make([]stolen, len(c.targets.Batters))
		var faced bb.Fixed
		for i := range c.cards.Pitchers {
			weight := bb.Fixed(c.targets.Pitchers[i].Plate.PA + 1)
			for lead, rolls := range c.Kit.Steals.Jump[c.cards.Pitchers[i].Hold.Index()] {
				t.jumps[lead+1] += perChartRoll * bb.Fixed(rolls) * weight
			}
			faced += weight
		}
		want := bb.Ratio(int64(league.Steals)+7, int64(league.Steals+league.CaughtStealing)+10)
		for rating := int8(1); rating <= dy.BestRating; rating++ {
			if t.jumps[rating] /= faced; t.usual == 0 || fit.Abs(t.safe(rating)-want) < fit.Abs(t.safe(t.usual)-want) {
				t.usual = rating
			}
		}
	}
	t.StealFitter.Rate(c.targets, trial, t)
}

func (t *thieves) safe(rating int8) bb.Fixed {
	return perChartRoll * bb.Fixed(t.Kit.Steals.SafeFor(int(rating)))
}

// attempts returns the tries at second and at third for each time on first.
func (t *thieves) attempts(lead [3]int8) (second, third bb.Fixed) {
	jump := t.jumps[lead[0]]
	second = jump.Over(bb.One - staysOnFirst.Times(bb.One-jump))
	return second + sentAnyway, t.jumps[lead[1]].Times(looksAtThird + second/2)
}

func (t *thieves) rate(lead, steal [3]int8) (attempts, success bb.Fixed) {
	second, third := t.attempts(lead)
	return second + third, (second*t.safe(steal[0]) + third*t.safe(steal[1])) / (second + third)
}

// Rated returns what a runner's ratings give on the charts.
func (t *thieves) Rated(card int) (attempts, success bb.Fixed) {
	return t.rate(t.cards.Hitter(card).Lead, t.cards.Hitter(card).Steal)
}

// Choose tries every lead and steal rating. The lead toward third trims between two leads toward second.
func (t *thieves) Choose(i int, aim fit.StealGoal) (steals, caught bb.Fixed) {
	card, best, most := t.cards.Hitter(i), bb.Fixed(-1), int8(dy.BestRating)
	if t.pitchesOnly(&t.targets.Batters[i]) {
		most = 1
	}
	for second := int8(1); second <= most; second++ {
		for third := int8(1); third <= second; third++ {
			lead := [3]int8{second, third, 1}
			for rating := int8(1); rating <= dy.BestRating; rating++ {
				steal := [3]int8{rating, max(rating-stealGap, 1), 1}
				rate, success := t.rate(lead, steal)
				attempts, safe := aim.Chances.Times(rate), fit.Clamp(success+aim.SuccessOffset, 0, bb.One)
				over, overCaught := attempts.Times(safe)-aim.Steals, attempts.Times(bb.One-safe)-aim.Caught
				// A few tries say little about success, so the ratings stay near the usual unless it matters.
				odd, gap := bb.Fixed(rating-t.usual), bb.Fixed(third-max(second-usualLeadGap, 1))
				cost := over.Times(over) + overCaught.Times(overCaught)/2 + odd*odd*(bb.One/100+attempts/200) + gap*gap*(bb.One/50+attempts/100)
				if best < 0 || cost < best {
					best, card.Lead, card.Steal, steals, caught = cost, lead, steal, attempts.Times(safe), attempts.Times(bb.One-safe)
					t.seasons[i] = stolen{aim.Want, steals, safe}
				}
			}
		}
	}
	if card.Lead[0] >= homeLead {
		card.Lead[2] = 2
	}
	return steals, caught
}

// explain notes the ratings, and an edge if the top of the scale falls short.
func (t *thieves) explain(i int, target *schemas.BatterTarget, working *schemas.CardWorking) {
	card, season := t.cards.Hitter(i), t.seasons[i]
	basis := fmt.Sprintf("%s; a goal of %.1f steals", target.Steals.Basis, season.want.Float())
	for base, name := range dy.StolenBases {
		leadScale.Note(card.Lead[base], schemas.Measure{Value: season.steals, Estimated: target.Steals.Estimated || base > 0, Basis: basis}, name, &working.Ratings)
		stealScale.Note(card.Steal[base], schemas.Measure{Value: season.success, Estimated: target.CaughtStealing.Estimated || base > 0, Basis: target.Steals.Basis}, name, &working.Ratings)
	}
	if card.Lead[0] == dy.BestRating && season.want-season.steals > 7*bb.One {
		working.Edges = append(working.Edges, schemas.Edge{Outcome: schemas.EdgeSteals, Reason: "his lead is the highest there is"})
	}
}
