package dynasty

import (
	"context"
	"fmt"
	"slices"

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
	flyRule     schemas.SacrificeFlyRule
	adjustments *fit.Adjustments
	cards       *dy.Cards
	// shares is the chance of each outcome that the average pitcher's card was drawn with.
	shares [bb.Strikeout + 1]bb.Fixed
	// averageOpponents is what an average player of each role meets.
	averageOpponents map[bb.Role]opposition
	thieves          thieves
	// solved says that the cards have rows, and met that they were fitted to a trial's opponents.
	solved, opponentsKnown bool
	// columns are kept for their storage.
	columns [2]columnSearch
}

func newCompiler(set *schemas.CardSet, season *fit.Adjustments, cards *dy.Cards) *compiler {
	targets := &set.Targets
	cards.Batters, cards.Pitchers = make([]dy.Batter, len(targets.Batters)-1), make([]dy.Pitcher, len(targets.Pitchers))
	c := &compiler{league: newLeague(cards), targets: targets, flyRule: set.Rules.SacrificeFlies, adjustments: season, cards: cards}
	season.MostErrors = mostErrorFactor
	hosted := fit.GamesByPark(&targets.Plan)
	for i := range targets.Parks {
		cards.Parks = append(cards.Parks, c.parkCard(&targets.Parks[i], set.Year, hosted[targets.Parks[i].ID]))
	}
	for i := range c.pitchers.cards {
		c.pitchers.cards[i].umpireRounding = bb.Fixed(2*(i%10)-9) * bb.One / 20
	}
	c.makeAverageOpponents()
	return c
}

// Cards returns the cards as they now stand.
func (c *compiler) Cards() schemas.Cards { return c.cards }

func (c *compiler) target(r *roleCards, i int) *schemas.Person {
	if r.name == bb.Batter {
		return &c.targets.Batters[i].Person
	}
	return &c.targets.Pitchers[i].Person
}

// usualErrorRate is the errors per plate appearance that the sample card's Error? line suits.
const usualErrorRate = bb.One * 17 / 1000

// chartRolls widens Error? in a season of many errors, so that the ratings keep
// their spread, and sets Umpire? by the league's wild pitches.
func (c *compiler) chartRolls(umpireRounding bb.Fixed) [groups]int {
	league, pa := &c.targets.League, int64(c.targets.League.PA)
	if pa == 0 {
		pa = int64(2*len(c.targets.Plan.Schedule)) * usualGamePA
	}
	errors := bb.Ratio(int64(fit.Sum(league.Errors[:])), pa).Over(usualErrorRate)
	return [groups]int{
		errorLine: fit.Clamp((usualErrorWidth * errors).Round(), usualErrorWidth, mostErrorWidth), foulLine: foulWidth, bizarreLine: bizarreWidth,
		umpireLine: fit.Clamp((usualUmpireWidth*c.adjustments.WildPitches + umpireRounding).Round(), 1, mostUmpireWidth), infieldLine: infieldWidth, outfieldLine: outfieldWidth,
	}
}

// usualGamePA is one club's plate appearances in a game.
const usualGamePA = 38

// Rate sets the ratings. The season's adjustments also move the outs and the
// Umpire? line, so cards that have been solved are laid out again.
func (c *compiler) Rate(ctx context.Context, trial *trials.Trial) {
	c.rateAll(nil)
	c.rateSteals(trial)
	if c.solved && len(trial.Meetings) == 0 {
		c.solveRole(ctx, &c.pitchers)
		c.solveRole(ctx, &c.batters)
	}
}

// Solve fits each role to the other in turn.
func (c *compiler) Solve(ctx context.Context, trial *trials.Trial) {
	batters, pitchers := fit.AimsFor(c.targets, trial, c.flyRule)
	c.aim(&c.batters, batters)
	c.aim(&c.pitchers, pitchers)
	if c.solved = true; trial == nil || len(trial.Meetings) == 0 {
		c.solveRole(ctx, &c.pitchers)
		c.solveRole(ctx, &c.batters)
		return
	}
	v := newEnvironment(c.chartOdds, c.cards, &c.targets.Plan)
	v.setParksAndDefenses(&c.batters, trial.Meetings)
	v.setParksAndDefenses(&c.pitchers, trial.Meetings)
	v.setOpponents(&c.pitchers)
	if c.opponentsKnown && !c.targets.Partial {
		c.shiftShares()
	}
	c.solveRole(ctx, &c.pitchers)
	for _, r := range []*roleCards{&c.batters, &c.pitchers, &c.batters} {
		v.setOpponents(r)
		c.solveRole(ctx, r)
	}
	c.opponentsKnown = true
}

func (c *compiler) aim(r *roleCards, aims fit.Aims) {
	for i := range r.cards {
		card := &r.cards[i]
		card.goal, card.spots, card.against = aims.Goals[i], aims.Seen[i].Spots, [2]opposition{c.averageOpponents[r.name], c.averageOpponents[r.name]}
	}
}

// mostCorrection bounds a role's lean on any outcome.
const mostCorrection = bb.One / 5

// solveRole fits a role's cards, and leans against what their floors and rounding add to the league.
func (c *compiler) solveRole(ctx context.Context, r *roleCards) {
	for range 2 {
		var got, want bb.Odds
		for i := range r.cards {
			if ctx.Err() != nil {
				return
			}
			card, target := &r.cards[i], c.target(r, i)
			// A stand-in is average against average players, whoever he really meets.
			if target.StandIn && c.targets.Partial {
				card.against = [2]opposition{c.averageOpponents[r.name], c.averageOpponents[r.name]}
			}
			c.solveCard(r, card, target, &r.correction)
			his, goal := card.goal.Line(card.odds), card.goal.Line(card.goal.Sides)
			for o := range got {
				got[o], want[o] = got[o]+his[o]*bb.Fixed(card.goal.Weight)/1000, want[o]+goal[o]*bb.Fixed(card.goal.Weight)/1000
			}
		}
		if c.targets.Partial || r.correct(got, want) {
			return
		}
	}
}

// correct reports whether the totals were already near enough.
func (r *roleCards) correct(got, want bb.Odds) (near bool) {
	near = true
	for o := range bb.OnError {
		// A pitcher has no dial for triples, so his singles answer for them.
		if r.name == bb.Pitcher && o == bb.Triple {
			continue
		}
		off := (want[o] - got[o]).Over(want[o])
		if o == bb.Single && r.name == bb.Pitcher {
			off += (want[bb.Triple] - got[bb.Triple]).Over(want[o])
		}
		r.correction[o] = fit.Clamp(r.correction[o]+off, -mostCorrection, mostCorrection)
		near = near && (fit.Abs(off) < bb.One/250 || o == bb.Triple || o == bb.HitByPitch)
	}
	return near
}

// Workings explains the cards as they now stand.
func (c *compiler) Workings() schemas.Workings {
	w := schemas.Workings{Scales: describeScales(), Adjustments: c.listAdjustments(),
		Batters: make([]schemas.CardWorking, len(c.batters.cards)), Pitchers: make([]schemas.CardWorking, len(c.pitchers.cards))}
	c.rateAll(&w)
	for i := range w.Pitchers {
		c.pitchers.cards[i].report(&w.Pitchers[i])
	}
	for i := range w.Batters {
		card, target, working := &c.batters.cards[i], &c.targets.Batters[i], &w.Batters[i]
		card.report(working)
		c.thieves.explain(i, target, working)
		for _, side := range bb.Sides {
			basis := fmt.Sprintf("a target of %.4f home runs, of which his HOME RUN line gives %s", target.Plate.Side(side)[bb.HomeRun].Float(), plural.Of(card.rolls[side][bb.HomeRun], "roll"))
			powerScale.Note(card.batter.Column(side).Power, schemas.Measure{Value: target.Plate.Side(side)[bb.HomeRun], Basis: basis}, string(side.Split()), &working.Ratings)
		}
	}
	return w
}

// report keeps an edge for steals, which the rows have no part in.
func (c *cardFit) report(w *schemas.CardWorking) {
	w.ID, w.Overall, w.VsLeft, w.VsRight = c.player().ID, c.goal.Line(c.odds), c.odds[0], c.odds[1]
	w.Edges = append(c.edges(), slices.DeleteFunc(w.Edges, func(e schemas.Edge) bool { return e.Outcome != schemas.EdgeSteals })...)
}

func (c *compiler) listAdjustments() (list []schemas.Adjustment) {
	for _, o := range []bb.Outcome{bb.Single, bb.Double, bb.HomeRun, bb.Walk, bb.HitByPitch, bb.Strikeout} {
		list = append(list, schemas.Adjustment{Name: "pitchers' share: " + o.String(), Value: c.shares[o].Over(c.targets.League.Average[o]),
			Meaning: "the part of this outcome that the first draft put on an average pitcher's card"})
	}
	for _, r := range []*roleCards{&c.batters, &c.pitchers} {
		for o, correction := range r.correction {
			if correction != 0 {
				list = append(list, schemas.Adjustment{Name: fmt.Sprintf("%ss' lean: %s", r.name, bb.Outcome(o)), Value: correction,
					Meaning: "the share added to every goal, to keep the league's total despite floors and rounding"})
			}
		}
	}
	rolls := c.chartRolls(0)
	return append(list, schemas.Adjustment{Name: "Error? rolls", Value: bb.Fixed(rolls[errorLine]) * bb.One, Meaning: "the width of that line, by the league's errors"},
		schemas.Adjustment{Name: "Umpire? rolls", Value: bb.Fixed(rolls[umpireLine]) * bb.One, Meaning: "the usual width of that line, by the league's wild pitches"})
}
