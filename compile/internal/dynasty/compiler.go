package dynasty

import (
	"context"
	"fmt"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// compiler holds the cards between rounds.
type compiler struct {
	*league
	targets     *schemas.Targets
	adjustments *fit.Adjustments
	cards       *dy.Cards
	// shares is the chance of each outcome that the average pitcher's card was drawn with.
	shares [bb.Strikeout + 1]bb.Fixed
	// averageOpponents is what the first draft and stand-ins are fitted to, by the
	// role of the card being fitted. They play in averageEnvironment.
	averageOpponents   map[bb.Role]opposition
	averageEnvironment chartResults
	steals             fit.StealFitter
	// opponentsKnown says that the cards have been fitted to a trial's opponents.
	opponentsKnown bool
}

func newCompiler(set *schemas.CardSet, adjustments *fit.Adjustments, cards *dy.Cards) *compiler {
	targets := &set.Targets
	cards.Batters, cards.Pitchers = make([]dy.Batter, len(targets.Batters)-1), make([]dy.Pitcher, len(targets.Pitchers))
	c := &compiler{league: newLeague(cards), targets: targets, adjustments: adjustments, cards: cards}
	adjustments.MostErrors = mostErrorFactor
	hosted := fit.GamesByPark(&targets.Plan)
	for i := range targets.Parks {
		cards.Parks = append(cards.Parks, c.parkCard(&targets.Parks[i], set.Year, hosted[targets.Parks[i].ID]))
	}
	for i := range c.pitchers.cards {
		// Each ten pitchers are spread evenly from -0.45 to 0.45.
		c.pitchers.cards[i].umpireRounding = bb.Fixed(2*(i%10)-9) * bb.One / 20
	}
	c.makeAverageOpponents()
	return c
}

// Cards returns the cards as they now stand.
func (c *compiler) Cards() schemas.Cards {
	c.cards.Season = c.adjustments.SeasonChart(&c.targets.League)
	return c.cards
}

// usualErrorRate is the errors per plate appearance that the sample card's Error? line suits.
const usualErrorRate = bb.One * 17 / 1000

// chartRolls widens Error? in a season of many errors, so that the ratings keep
// their spread, and sets Umpire? by the league's wild pitches.
func (c *compiler) chartRolls(umpireRounding bb.Fixed) [groups]int {
	league, pa := &c.targets.League, int64(c.targets.League.PA)
	if pa == 0 {
		pa = int64(2*len(c.targets.Plan.Schedule)) * fit.UsualGamePA
	}
	errors := bb.Ratio(int64(fit.Sum(league.Errors[:])), pa).Over(usualErrorRate)
	return [groups]int{
		errorLine: fit.Clamp((usualErrorWidth * errors).Round(), usualErrorWidth, mostErrorWidth), foulLine: foulWidth, bizarreLine: bizarreWidth,
		umpireLine: fit.Clamp((usualUmpireWidth*c.adjustments.WildPitches + umpireRounding).Round(), 1, mostUmpireWidth), infieldLine: infieldWidth, outfieldLine: outfieldWidth,
	}
}

// Rate sets the ratings. The season's adjustments also move the outs and the
// Umpire? line, so cards that have been solved are laid out again.
func (c *compiler) Rate(ctx context.Context, trial *trials.Trial) {
	c.rateAll(nil)
	for i := range c.batters.cards {
		c.batters.cards[i].doublePlays = c.adjustments.BatterDoublePlays(i)
	}
	c.steals.Rate(c.targets, trial, c.stealRatings())
	if trial != nil && len(trial.Meetings) == 0 {
		c.solveRole(ctx, &c.pitchers)
		c.solveRole(ctx, &c.batters)
	}
}

// Solve fits each role to the other in turn.
func (c *compiler) Solve(ctx context.Context, meetings fit.Meetings, batters, pitchers []fit.Goal) {
	for r, goals := range map[*roleCards][]fit.Goal{&c.batters: batters, &c.pitchers: pitchers} {
		for i, goal := range goals {
			r.cards[i].goal = goal
			c.meetAverage(r, &r.cards[i])
		}
	}
	if len(meetings) == 0 {
		c.solveRole(ctx, &c.pitchers)
		c.solveRole(ctx, &c.batters)
		return
	}
	env := newEnvironment(c.chartOdds, c.cards, &c.targets.Plan)
	c.setMeetings(env, meetings)
	env.setOpponents(&c.pitchers)
	if c.opponentsKnown && !c.targets.Partial {
		c.shiftShares()
	}
	c.solveRole(ctx, &c.pitchers)
	for _, r := range []*roleCards{&c.batters, &c.pitchers, &c.batters} {
		env.setOpponents(r)
		c.solveRole(ctx, r)
	}
	c.opponentsKnown = true
}

func (c *compiler) meetAverage(r *roleCards, card *cardFit) {
	for side := range card.against {
		card.against[side], card.environment[side], card.met[side] = c.averageOpponents[r.name], c.averageEnvironment, 0
	}
}

// mostCorrection bounds a role's correction of any outcome.
const mostCorrection = bb.One / 5

// solveRole fits a role's cards, and once more if their floors and rounding leave the league's totals off.
func (c *compiler) solveRole(ctx context.Context, r *roleCards) {
	for range 2 {
		var got, want bb.Odds
		for i := range r.cards {
			if ctx.Err() != nil {
				return
			}
			card, target := &r.cards[i], fit.Person(c.targets, r.name, i)
			if fit.MeetsAverage(c.targets, target) {
				c.meetAverage(r, card)
			}
			c.solveCard(r, card, target, &r.correction)
			his, goal := card.goal.Line(card.odds), card.goal.Line(card.goal.Sides)
			for o := range got {
				got[o] += his[o] * bb.Fixed(card.goal.Weight) / 1000
				want[o] += goal[o] * bb.Fixed(card.goal.Weight) / 1000
			}
		}
		if c.targets.Partial || r.correct(got, want) {
			return
		}
	}
}

// correct moves the correction by what the totals are off, and reports whether they were already near enough.
func (r *roleCards) correct(got, want bb.Odds) (near bool) {
	const nearEnough = bb.One / 250
	near = true
	for o := range bb.OnError {
		// A pitcher has no line for triples, so his singles make up for them.
		if r.name == bb.Pitcher && o == bb.Triple {
			continue
		}
		off := (want[o] - got[o]).Over(want[o])
		if o == bb.Single && r.name == bb.Pitcher {
			off += (want[bb.Triple] - got[bb.Triple]).Over(want[o])
		}
		r.correction[o] = fit.Clamp(r.correction[o]+off, -mostCorrection, mostCorrection)
		near = near && (fit.Abs(off) < nearEnough || o == bb.Triple || o == bb.HitByPitch)
	}
	return near
}

// Explain fills in the workings of the cards as they now stand.
func (c *compiler) Explain(w *schemas.Workings) {
	w.Scales, w.Adjustments = describeScales(), append(w.Adjustments, c.listAdjustments()...)
	c.rateAll(w)
	for i := range w.Pitchers {
		card := &c.pitchers.cards[i]
		card.goal.Report(&w.Pitchers[i], card.odds, card.edges())
	}
	for i := range w.Batters {
		card, target, working := &c.batters.cards[i], &c.targets.Batters[i], &w.Batters[i]
		c.explainSteals(i, working)
		card.goal.Report(working, card.odds, card.edges())
		for _, side := range bb.Sides {
			basis := fmt.Sprintf("a target of %.4f home runs, of which his HOME RUN line gives %s", target.Plate.Side(side)[bb.HomeRun].Float(), plural.Of(card.rolls[side][bb.HomeRun], "roll"))
			powerScale.Note(card.batter.Column(side).Power, schemas.Measure{Value: target.Plate.Side(side)[bb.HomeRun], Basis: basis}, string(side.Split()), &working.Ratings)
		}
	}
}

func (c *compiler) listAdjustments() (list []schemas.Adjustment) {
	for _, o := range []bb.Outcome{bb.Single, bb.Double, bb.HomeRun, bb.Walk, bb.HitByPitch, bb.Strikeout} {
		list = append(list, schemas.Adjustment{Name: "pitchers' share: " + o.String(), Value: c.shares[o].Over(c.targets.League.Average[o]),
			Meaning: "the part of this outcome that the first draft put on an average pitcher's card"})
	}
	for _, r := range c.roles() {
		for o, correction := range r.correction {
			if correction != 0 {
				list = append(list, schemas.Adjustment{Name: fmt.Sprintf("%ss' correction: %s", r.name, bb.Outcome(o)), Value: correction,
					Meaning: "the share added to every goal, to keep the league's total when some cards are rounded or cannot go low enough"})
			}
		}
	}
	rolls := c.chartRolls(0)
	return append(list, schemas.Adjustment{Name: "Error? rolls", Value: bb.Fixed(rolls[errorLine]) * bb.One, Meaning: "the width of that line, by the league's errors"},
		schemas.Adjustment{Name: "Umpire? rolls", Value: bb.Fixed(rolls[umpireLine]) * bb.One, Meaning: "the usual width of that line, by the league's wild pitches"})
}
