package boxseat

import (
	"fmt"
	"math"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The ends of a runner's two scales.
const (
	lowestSBF, highestSBF = -2, 8
	lowestSBR, highestSBR = -3, 3
)

// stealAdjustment makes an average matchup succeed as often as the league did.
func (c *compiler) stealAdjustment() (halves int8) {
	// Pickoffs and the hit and run cost about a roll.
	want := fit.LeagueSuccess(&c.targets.League) + bb.One/bs.Rolls
	const most = 12
	return nearestOrZero(-most, most, func(halves int8) bb.Fixed { return c.safeChance(int(halves)) - want })
}

func (c *charts) safeChance(halves int) bb.Fixed {
	return bb.Ratio(int64(c.Steals.SafeFor(halves)), bs.Rolls)
}

// jumpChance takes the runner's SBF plus the pitcher's.
func (c *charts) jumpChance(sbf int) (jump bb.Fixed) {
	if !c.options.AutoSteal {
		return bb.Ratio(int64(c.Steals.JumpSecond[sbf-bs.LowestJump]), bs.Rolls)
	}
	for _, card := range c.Deck {
		if sbf >= int(card.StealSecond) {
			jump += c.perCard.fixed()
		}
	}
	return jump
}

// stealRatings picks each runner's SBF and SBR together.
type stealRatings struct {
	*compiler
	// rates is the attempts for each time on first against the league's pitchers, by SBF.
	rates [highestSBF - lowestSBF + 1]bb.Fixed
}

// hitAndRunAttempts is what that play adds to every runner's rate.
const hitAndRunAttempts = bb.One / 300

func (c *compiler) stealRatings() *stealRatings {
	faced, total := map[int8]int64{}, int64(0)
	for i := range c.pitchers {
		weight := int64(c.targets.Pitchers[i].Plate.PA) + 1
		faced[c.pitchers[i].card.SBF] += weight
		total += weight
	}
	s := &stealRatings{compiler: c}
	for i := range s.rates {
		var jump, jumpAtThird bb.Fixed
		for hold, weight := range faced {
			jump += c.jumpChance(i + lowestSBF + int(hold)).Times(bb.Ratio(weight, total))
			jumpAtThird += c.jumpChance(max(i+lowestSBF+int(hold)-1, bs.LowestJump)).Times(bb.Ratio(weight, total))
		}
		// Those who steal second most also get the most chances at third, where they run as if one point slower.
		s.rates[i] = fit.AttemptsAtSecond(jump).Times(bb.One+fit.AttemptsAtSecond(jumpAtThird)) + hitAndRunAttempts
	}
	return s
}

func (s *stealRatings) rate(sbf, sbr int8) (attempts, success bb.Fixed) {
	return s.rates[sbf-lowestSBF], s.safeChance(2*int(sbr) + int(s.cards.StealAdjustment))
}

// Rated returns what a card's ratings give on the charts.
func (s *stealRatings) Rated(i int) (attempts, success bb.Fixed) {
	return s.rate(s.batters[i].card.SBF, s.batters[i].card.SBR)
}

// Choose tries every pair of ratings.
func (s *stealRatings) Choose(i int, goal *fit.StealGoal) (best fit.StealForecast) {
	card, least := s.batters[i].card, bb.Fixed(math.MaxInt64)
	for sbf := int8(lowestSBF); sbf <= highestSBF; sbf++ {
		for sbr := int8(lowestSBR); sbr <= highestSBR; sbr++ {
			f := goal.Forecast(s.rate(sbf, sbr))
			// A few tries say little about success, so SBR stays near 0 unless it matters. The lower SBF wins a tie.
			if cost := f.Cost() + bb.Fixed(sbr*sbr)*(bb.One/50+f.Attempts/200) + bb.Fixed(sbf-lowestSBF); cost < least {
				best, least, card.SBF, card.SBR = f, cost, sbf, sbr
			}
		}
	}
	best.Caught = best.Attempts - best.Steals
	return best
}

// explain notes both ratings, and an edge if the top of the scale falls short.
func (s *stealRatings) explain(i int, working *schemas.CardWorking) {
	card, forecast := s.batters[i].card, &s.steals.Forecasts[i]
	steals, success := forecast.Measures(&s.targets.Batters[i])
	for _, sbf := range []int8{card.SBF - 1, card.SBF + 1} {
		if sbf >= lowestSBF && sbf <= highestSBF {
			steals.Basis += fmt.Sprintf("; SBF %d would give %.1f", sbf, forecast.Goal.Forecast(s.rate(sbf, card.SBR)).Steals.Float())
		}
	}
	stealScale.Note(card.SBR, success, "", &working.Ratings)
	jumpScale.Note(card.SBF, steals, "", &working.Ratings)
	if card.SBF == highestSBF && forecast.FallsShort() {
		working.Edges = append(working.Edges, schemas.Edge{Outcome: schemas.EdgeSteals, Reason: "his SBF is the highest there is"})
	}
}
