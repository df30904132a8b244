package fit

import (
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Adjustments bring the league totals that no card's odds decide, such as runs and
// double plays, to the real ones. A game applies them when it rates its players.
type Adjustments struct {
	// Running is added to every base-running score. A point should add at most runningSlope to the runs.
	Running bb.Fixed
	// DoublePlays weighs hard grounders against slow ones, and Flies long flies
	// against short ones. A game should move each total by about the square root of its weight.
	DoublePlays, Flies bb.Fixed
	// WildPitches and Errors multiply the chances of each. Errors is by
	// position, from pitcher to right field.
	WildPitches bb.Fixed
	Errors      [9]bb.Fixed
	// MostErrors is how far Errors may go before the game's scale runs out.
	MostErrors bb.Fixed
	// ownDoublePlays multiplies DoublePlays on each batter's card. It is nil until the first trial.
	ownDoublePlays []bb.Fixed
	// runnerOuts and wildThrows are their chances on the throw chart.
	runnerOuts, wildThrows bb.Fixed
}

// The names of the adjustments that are part of a rating's formula.
const (
	RunningAdjustment   = "base running"
	WildPitchAdjustment = "wild pitches"
	ErrorAdjustment     = "errors"
)

// NewAdjustments returns the first guess, which adjusts nothing.
func NewAdjustments() *Adjustments {
	a := &Adjustments{DoublePlays: bb.One, Flies: bb.One, WildPitches: bb.One, MostErrors: mostFactor,
		runnerOuts: usualRunnerOuts, wildThrows: usualWildThrows}
	for i := range a.Errors {
		a.Errors[i] = bb.One
	}
	return a
}

const (
	// mostWeight bounds DoublePlays and Flies, and their inverses.
	mostWeight = 30
	// leastFactor and mostFactor bound WildPitches and Errors.
	leastFactor, mostFactor = bb.One / 100, 10 * bb.One
	// runningSlope is about the share of the runs that a standard deviation of base running is worth.
	runningSlope, mostRunning = bb.One * 9 / 100, 2 * bb.One
)

// ErrorFactor returns the adjustment at a position. An outfielder with no one field takes the mean of the three.
func (a *Adjustments) ErrorFactor(position bb.Position) bb.Fixed {
	if position == bb.OF {
		return Sum(a.Errors[bb.LF-bb.P:]) / 3
	}
	return a.Errors[position-bb.P]
}

func (a *Adjustments) correct(targets *schemas.Targets, trial *trials.Trial, gain bb.Fixed) {
	league := &targets.League
	// Totals are compared at the length that the replay is going to have.
	seasons := a.correctRunnerOuts(league, trial, gain)
	// need is the factor that a total still needs, from a half to double.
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
	weigh(&a.DoublePlays, need(league.DoublePlays, doublePlays))
	a.correctBatters(targets, trial)
	weigh(&a.Flies, need(league.SacrificeFlies, trial.SacrificeFlies))
	a.WildPitches = Clamp(a.WildPitches.Times(need(league.WildPitches, trial.WildPitches)), leastFactor, mostFactor)
	if league.Runs > 0 {
		a.Running = Clamp(a.Running+Clamp((need(league.Runs, trial.Runs)-bb.One).Over(runningSlope), -bb.One/2, bb.One/2), -mostRunning, mostRunning)
	}

	a.correctWildThrows(league, trial, gain)

	// Positions with room on the scale make up for those without: all are raised
	// in half-percent steps until the league's errors are within a quarter percent.
	var next [9]bb.Fixed
	got := Sum(trial.Errors[:])
	total := need(Sum(league.Errors[:]), got).Times(bb.Fixed(got) * bb.One)
	for boost := bb.One; boost < 3*bb.One; boost += bb.One / 200 {
		var expected bb.Fixed
		for i, want := range league.Errors {
			next[i] = Clamp(a.Errors[i].Times(need(want, trial.Errors[i])).Times(boost), leastFactor, a.MostErrors)
			expected += next[i].Over(a.Errors[i]) * bb.Fixed(trial.Errors[i])
		}
		if expected >= total-total/400 {
			break
		}
	}
	a.Errors = next
}

// BatterDoublePlays is DoublePlays for one batter's card.
func (a *Adjustments) BatterDoublePlays(card int) bb.Fixed {
	if a.ownDoublePlays == nil {
		return a.DoublePlays
	}
	return Clamp(a.DoublePlays.Times(a.ownDoublePlays[card]), bb.One/mostWeight, mostWeight*bb.One)
}

// correctBatters shares the league's double plays among the batters who have a record of them.
func (a *Adjustments) correctBatters(targets *schemas.Targets, trial *trials.Trial) {
	// steadying double plays are added to both sides, so that a short trial's luck moves a batter little.
	const steadying, mostOwn = 30 * bb.One, 12
	if a.ownDoublePlays == nil {
		a.ownDoublePlays = slices.Repeat([]bb.Fixed{bb.One}, len(targets.Batters))
	}
	var wanted, got bb.Fixed
	for i, b := range trial.Batters {
		if rate := targets.Batters[i].DoublePlays.Value; rate > 0 {
			wanted, got = wanted+rate*bb.Fixed(b.PA), got+bb.Fixed(b.DoublePlays)*bb.One
		}
	}
	for i, b := range trial.Batters {
		if rate := targets.Batters[i].DoublePlays.Value; rate > 0 {
			need := ((rate * bb.Fixed(b.PA)).Times(got.Over(wanted)) + steadying).Over(bb.Fixed(b.DoublePlays)*bb.One + steadying)
			a.ownDoublePlays[i] = Clamp(a.ownDoublePlays[i].Times(need).Times(need), bb.One/mostOwn, mostOwn*bb.One)
		}
	}
}

func (a *Adjustments) list(targets *schemas.Targets) []schemas.Adjustment {
	list := []schemas.Adjustment{
		{Name: RunningAdjustment, Value: a.Running, Meaning: "added to every base-running score, to match the league's runs"},
		{Name: "double plays", Value: a.DoublePlays, Meaning: "weight of hard grounders against slow ones; a batter's card tilts it toward his own double plays"},
		{Name: "sacrifice flies", Value: a.Flies, Meaning: "weight of long flies against short ones"},
		{Name: WildPitchAdjustment, Value: a.WildPitches, Meaning: "multiplies every pitcher's chance of one"},
	}
	list = append(list, a.listSeasonChart(&targets.League)...)
	for position := bb.P; position <= bb.OF; position++ {
		if position <= bb.RF || position == bb.OF && slices.ContainsFunc(targets.Batters, inNoOneField) {
			list = append(list, schemas.Adjustment{Name: ErrorAdjustment + " at " + position.String(), Value: a.ErrorFactor(position), Meaning: "multiplies the chance of an error there"})
		}
	}
	return list
}

func inNoOneField(b schemas.BatterTarget) bool {
	return slices.ContainsFunc(b.Fielding, func(f schemas.FieldingTarget) bool { return f.Position == bb.OF })
}
