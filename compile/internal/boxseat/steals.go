package boxseat

import (
	"fmt"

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

// stealFit is a runner's season, as wanted and as his ratings should give it.
type stealFit struct {
	want, steals, success bb.Fixed
	// lower and higher are his steals with the SBF on either side of his own.
	lower, higher bb.Fixed
}

// stealAdjustment makes an average matchup succeed as often as the league did.
func (c *compiler) stealAdjustment() (halves int8) {
	league := c.targets.League
	// Pickoffs and the hit and run cost about a roll.
	want := bb.Ratio(int64(league.Steals)+7, int64(league.Steals+league.CaughtStealing)+10) + bb.One/bs.Rolls
	off := func(halves int8) bb.Fixed { return fit.Abs(c.safeChance(int(halves)) - want) }
	for try := int8(-12); try <= 12; try++ {
		if off(try) < off(halves) {
			halves = try
		}
	}
	return halves
}

func (c *compiler) safeChance(halves int) bb.Fixed {
	return bb.Ratio(int64(c.Steals.SafeFor(halves)), bs.Rolls)
}

// attemptRates returns the attempts for each time on first, by SBF, up to a
// factor that the trial gives. He gets another look each time the batter
// leaves him there, which happens staysOnFirst of the time.
func (c *compiler) attemptRates() (rates [highestSBF - lowestSBF + 1]bb.Fixed) {
	const staysOnFirst, hitAndRun = bb.One * 35 / 100, bb.One / 300
	var faced [7]int64
	for i, p := range c.pitchers {
		faced[p.card.SBF+2] += int64(c.targets.Pitchers[i].Plate.PA) + 1
	}
	for i := range rates {
		var goes bb.Fixed
		for hold, weight := range faced {
			sum := i + lowestSBF + hold - 2
			jump := bb.Ratio(int64(c.Steals.JumpSecond[sum-bs.LowestJump]), bs.Rolls)
			if c.options.AutoSteal {
				jump = 0
				for _, card := range c.Deck {
					if sum >= int(card.StealSecond) {
						jump += c.perCard.fixed()
					}
				}
			}
			goes += jump.Times(bb.Ratio(weight, fit.Sum(faced[:])))
		}
		rates[i] = goes.Over(bb.One-staysOnFirst.Times(bb.One-goes)) + hitAndRun
	}
	return rates
}

// thieves picks each runner's SBF and SBR together.
type thieves struct {
	*compiler
	rates [highestSBF - lowestSBF + 1]bb.Fixed
}

func (t thieves) success(sbr int8) bb.Fixed {
	return t.safeChance(2*int(sbr) + int(t.cards.StealAdjustment))
}

// Rated returns what a card's ratings give on the charts.
func (t thieves) Rated(i int) (attempts, success bb.Fixed) {
	card := t.batters[i].card
	return t.rates[card.SBF-lowestSBF], t.success(card.SBR)
}

// Choose tries every pair of ratings.
func (t thieves) Choose(i int, aim fit.StealGoal) (steals, caught bb.Fixed) {
	card, result := t.batters[i].card, &t.batters[i].steals
	tries := func(sbf int8) bb.Fixed {
		return aim.Chances.Times(t.rates[fit.Clamp(sbf, lowestSBF, highestSBF)-lowestSBF])
	}
	best := bb.Fixed(-1)
	for sbf := int8(lowestSBF); sbf <= highestSBF; sbf++ {
		for sbr := int8(lowestSBR); sbr <= highestSBR; sbr++ {
			attempts, safe := tries(sbf), fit.Clamp(t.success(sbr)+aim.SuccessOffset, 0, bb.One)
			over, overCaught := attempts.Times(safe)-aim.Steals, attempts.Times(bb.One-safe)-aim.Caught
			// A few tries say little about success, so SBR stays near 0 unless it matters.
			cost := over.Times(over) + overCaught.Times(overCaught)/2 + bb.Fixed(sbr*sbr)*(bb.One/50+attempts/100) + bb.Fixed(sbf-lowestSBF)
			if best < 0 || cost < best {
				best, card.SBF, card.SBR = cost, sbf, sbr
				*result = stealFit{want: aim.Want, steals: attempts.Times(safe), success: safe}
			}
		}
	}
	result.lower, result.higher = tries(card.SBF-1).Times(result.success), tries(card.SBF+1).Times(result.success)
	return result.steals, tries(card.SBF) - result.steals
}

// explain notes both ratings, and returns an edge if the top of the scale falls short.
func (s stealFit) explain(card *bs.Batter, target *schemas.BatterTarget, why notes) []schemas.Edge {
	stealScale.Note(card.SBR, schemas.Measure{Value: s.success, Estimated: target.CaughtStealing.Estimated, Basis: target.Steals.Basis}, "", why)
	basis := fmt.Sprintf("%s; a goal of %.1f steals", target.Steals.Basis, s.want.Float())
	if card.SBF > lowestSBF {
		basis += fmt.Sprintf("; SBF %d would give %.1f", card.SBF-1, s.lower.Float())
	}
	if card.SBF < highestSBF {
		basis += fmt.Sprintf("; SBF %d would give %.1f", card.SBF+1, s.higher.Float())
	}
	jumpScale.Note(card.SBF, schemas.Measure{Value: s.steals, Estimated: target.Steals.Estimated, Basis: basis}, "", why)
	if card.SBF == highestSBF && s.want-s.steals > 7*bb.One {
		return []schemas.Edge{{Outcome: schemas.EdgeSteals, Reason: "his SBF is the highest there is"}}
	}
	return nil
}
