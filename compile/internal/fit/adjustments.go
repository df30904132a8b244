package fit

import (
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Adjustments holds the adjustments that bring the league totals which no card's
// odds settle to the real ones. A game applies them when it rates its players.
type Adjustments struct {
	// Running is added to every base-running score.
	Running bb.Fixed
	// DoublePlays weighs hard grounders against slow ones, and Flies long flies
	// against short ones. A game should move the totals by about the square
	// root of each, and the runs by no more than 9% for each point of Running.
	DoublePlays, Flies bb.Fixed
	// WildPitches and Errors multiply the chances of each. Errors is by
	// position, from pitcher to right field.
	WildPitches bb.Fixed
	Errors      [9]bb.Fixed
	// MostErrors is how far Errors may go before the game's scale runs out.
	MostErrors bb.Fixed
}

// NewAdjustments returns the first guess, which adjusts nothing.
func NewAdjustments() *Adjustments {
	s := &Adjustments{DoublePlays: bb.One, Flies: bb.One, WildPitches: bb.One, MostErrors: 10 * bb.One}
	for i := range s.Errors {
		s.Errors[i] = bb.One
	}
	return s
}

// mostWeight bounds DoublePlays and Flies, and their inverses.
const mostWeight = 30

func (s *Adjustments) correct(targets *schemas.Targets, trial *trials.Trial, gain bb.Fixed) {
	league := &targets.League
	// The plan is being corrected too, so compare at the length it is going to have.
	seasons := bb.Fixed(trial.Replays) * bb.One
	if targets.Plan.CalledGames > 0 {
		seasons = bb.Ratio(trial.PA, int64(league.PA))
	}
	need := func(want int, got int64) bb.Fixed {
		return bb.One + (Clamp((bb.Fixed(want)*seasons+bb.One)/bb.Fixed(got+1), bb.One/2, 2*bb.One) - bb.One).Times(gain)
	}
	weigh := func(weight *bb.Fixed, by bb.Fixed) {
		*weight = Clamp(weight.Times(by).Times(by), bb.One/mostWeight, mostWeight*bb.One)
	}
	doublePlays := trial.DoublePlays
	for i, club := range targets.Plan.Clubs {
		if league.DoublePlayClubs != nil && !slices.Contains(league.DoublePlayClubs, club.ID) {
			doublePlays -= trial.Clubs[i].DoublePlays
		}
	}
	weigh(&s.DoublePlays, need(league.DoublePlays, doublePlays))
	weigh(&s.Flies, need(league.SacrificeFlies, trial.SacrificeFlies))
	s.WildPitches = Clamp(s.WildPitches.Times(need(league.WildPitches, trial.WildPitches)), bb.One/100, 10*bb.One)
	if league.Runs > 0 {
		// A standard deviation of base running is worth about this share of the runs.
		const slope, most = bb.One * 9 / 100, 2 * bb.One
		s.Running = Clamp(s.Running+Clamp((need(league.Runs, trial.Runs)-bb.One).Over(slope), -bb.One/2, bb.One/2), -most, most)
	}

	// Positions with room on the scale make up for those without.
	var wanted int
	var got int64
	for i, want := range league.Errors {
		wanted += want
		got += trial.Errors[i]
	}
	var next [9]bb.Fixed
	total := need(wanted, got).Times(bb.Fixed(got) * bb.One)
	for boost := bb.One; boost < 3*bb.One; boost += bb.One / 200 {
		var expected bb.Fixed
		for i, want := range league.Errors {
			next[i] = Clamp(s.Errors[i].Times(need(want, trial.Errors[i])).Times(boost), bb.One/100, s.MostErrors)
			expected += next[i].Over(s.Errors[i]) * bb.Fixed(trial.Errors[i])
		}
		if expected >= total-total/400 {
			break
		}
	}
	s.Errors = next
}

func (s *Adjustments) list(plan *schemas.Plan) []schemas.Adjustment {
	list := []schemas.Adjustment{
		{Name: "base running", Value: s.Running, Meaning: "added to every base-running score, to match the league's runs"},
		{Name: "double plays", Value: s.DoublePlays, Meaning: "weight of hard grounders against slow ones"},
		{Name: "sacrifice flies", Value: s.Flies, Meaning: "weight of long flies against short ones"},
		{Name: "wild pitches", Value: s.WildPitches, Meaning: "multiplies every pitcher's chance of one"},
		{Name: "called games", Value: bb.Fixed(plan.CalledGames) * bb.One, Meaning: "games of the replay that end two innings early, to match the league's plate appearances"},
		{Name: "coaches' daring", Value: plan.Daring, Meaning: "tenths of a chance that base coaches risk beyond break-even"},
	}
	for i, factor := range s.Errors {
		list = append(list, schemas.Adjustment{Name: "errors at " + (bb.P + bb.Position(i)).String(), Value: factor, Meaning: "multiplies the chance of an error there"})
	}
	return list
}
