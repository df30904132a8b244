package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	bs "github.com/waxpack/waxpack/schemas/boxseat"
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

// rateSteals picks each runner's SBF and SBR together. The trial says how many
// chances he gets, and how the league's tries fare beside the chart.
func (c *compiler) rateSteals(trial *schemas.Trial) {
	rates, chances := c.attemptRates(), make([]bb.Fixed, len(c.batters))
	success := func(sbr int8) bb.Fixed { return c.safeChance(2*int(sbr) + int(c.cards.StealAdjustment)) }
	var luck bb.Fixed
	if trial == nil {
		for i, t := range c.targets.Batters {
			chances[i] = bb.Fixed(t.Plate.PA) * (t.Plate.Overall[bb.Single] + t.Plate.Overall[bb.Walk]) * 2 / 3
		}
	} else {
		var attempts, steals int64
		var expected, expectedSteals bb.Fixed
		for i, b := range trial.Batters {
			card := c.batters[i].card
			attempts, steals = attempts+b.Steals+b.CaughtStealing, steals+b.Steals
			expected += bb.Fixed(b.OnFirst) * rates[card.SBF-lowestSBF]
			expectedSteals += bb.Fixed(b.Steals+b.CaughtStealing) * success(card.SBR)
		}
		league, replays := c.targets.League, int64(trial.Replays)
		owe := func(owed *bb.Fixed, want int, got int64) {
			total := bb.Fixed(want) * bb.One
			*owed = fit.Clamp(*owed+fit.Clamp(total-bb.Ratio(got, replays), -total/25, total/25)/2, -total/10, total/10)
		}
		owe(&c.stealsOwed, league.Steals, steals)
		owe(&c.caughtOwed, league.CaughtStealing, attempts-steals)
		usual := bb.Ratio(attempts+1, int64(expected/bb.One)+1)
		luck = (bb.Fixed(steals)*bb.One - expectedSteals) / bb.Fixed(attempts+1)
		for i, b := range trial.Batters {
			// His own tries in the trial outweigh the league's once he has this many.
			const steadying = 100 * bb.One
			plain := bb.Fixed(b.OnFirst) * usual
			own := (bb.Fixed(b.Steals+b.CaughtStealing)*bb.One + steadying).Over(plain.Times(rates[c.batters[i].card.SBF-lowestSBF]) + steadying)
			chances[i] = plain.Times(own) / bb.Fixed(trial.Replays)
		}
	}

	wantSteals, wantCaught := c.stealGoals()
	var surplusSteals, surplusCaught bb.Fixed
	allSteals, allCaught := fit.Sum(wantSteals), fit.Sum(wantCaught)
	// Those who seldom run go first, since the rest must make up for their rounding.
	for _, i := range fit.BusiestFirst(len(c.batters), func(i int) int64 { return -int64(wantSteals[i]) }) {
		card, result := c.batters[i].card, &c.batters[i].steals
		surplusSteals -= c.stealsOwed.Times(wantSteals[i].Over(allSteals))
		surplusCaught -= c.caughtOwed.Times(wantCaught[i].Over(allCaught))
		reach := min(bb.One/2+wantSteals[i]/25, chances[i]/50)
		steals := wantSteals[i] - fit.Clamp(surplusSteals/3, -reach, reach)
		caught := wantCaught[i] - fit.Clamp(surplusCaught/2, -3*reach, 3*reach)
		best, tries := bb.Fixed(-1), bb.Fixed(0)
		for sbf := int8(lowestSBF); sbf <= highestSBF; sbf++ {
			for sbr := int8(lowestSBR); sbr <= highestSBR; sbr++ {
				attempts, safe := chances[i].Times(rates[sbf-lowestSBF]), fit.Clamp(success(sbr)+luck, 0, bb.One)
				over, overCaught := attempts.Times(safe)-steals, attempts.Times(bb.One-safe)-caught
				// A few tries say little about success, so SBR stays near 0 unless it matters.
				cost := over.Times(over) + overCaught.Times(overCaught)/2 + bb.Fixed(sbr*sbr)*(bb.One/50+attempts/100) + bb.Fixed(sbf-lowestSBF)
				if best < 0 || cost < best {
					best, tries, card.SBF, card.SBR = cost, attempts, sbf, sbr
					*result = stealFit{want: wantSteals[i], steals: attempts.Times(safe), success: safe}
				}
			}
		}
		stealsAt := func(sbf int8) bb.Fixed {
			return chances[i].Times(rates[fit.Clamp(sbf, lowestSBF, highestSBF)-lowestSBF]).Times(result.success)
		}
		result.lower, result.higher = stealsAt(card.SBF-1), stealsAt(card.SBF+1)
		surplusSteals += result.steals - wantSteals[i]
		surplusCaught += tries - result.steals - wantCaught[i]
	}
}

// stealGoals returns each runner's season, scaled to the league's totals.
func (c *compiler) stealGoals() (steals, caught []bb.Fixed) {
	playing := map[bb.PlayerID]int{}
	for _, club := range c.targets.Plan.Clubs {
		for _, member := range club.Roster {
			playing[member.ID] += member.PA
		}
	}
	regular := func(i int) bool { return c.targets.Batters[i].Plate.Trust == bb.One }
	goals := func(rate func(*schemas.BatterTarget) bb.Fixed, total int) []bb.Fixed {
		list := make([]bb.Fixed, len(c.batters))
		var exact, steadied bb.Fixed
		for i := range list {
			t := &c.targets.Batters[i]
			if list[i] = rate(t) * bb.Fixed(max(playing[t.ID], t.Plate.PA)); regular(i) {
				exact += list[i]
			} else {
				steadied += list[i]
			}
		}
		scale := fit.Clamp((bb.Fixed(total)*bb.One - exact).Over(steadied), bb.One/2, 2*bb.One)
		for i := range list {
			if !regular(i) {
				list[i] = list[i].Times(scale)
			}
		}
		return list
	}
	league := c.targets.League
	return goals(func(t *schemas.BatterTarget) bb.Fixed { return t.Steals.Value }, league.Steals),
		goals(func(t *schemas.BatterTarget) bb.Fixed { return t.CaughtStealing.Value }, league.CaughtStealing)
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
