// Package habits is how managers decide, by one method for every era. A chart
// for each decision gives points for the inning, the score and whatever else
// bears on it, and their sum gives the chance. [Learner] makes the charts from
// play-by-play, the engine's manager rolls against them, and a set prints them.
package habits

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Decision is something that a manager may or may not do.
type Decision uint8

// The decisions. A reliever's three follow a starter's in the same order.
const (
	StarterBeforeInning Decision = iota
	StarterInInning
	HitForStarter
	RelieverBeforeInning
	RelieverInInning
	HitForReliever
	DoubleSwitch
	HitForFielder
	PinchRun
	DefensiveSubstitute
	IntentionalWalk
	Bunt
	// SameHand is whether a man who relieves in mid-inning throws with the batter's hand.
	SameHand
	Decisions
)

// For turns a decision about a starter into the one about this pitcher.
func (d Decision) For(starter bool) Decision {
	if starter {
		return d
	}
	return d + RelieverBeforeInning
}

// BenchInnings is the most innings left when a manager thinks of replacing a fielder.
const BenchInnings = 4

// UsualSameHand is [schemas.Plan.SameHand] before any trial has fitted it.
const UsualSameHand = 4 * bb.One

// Form is what a decision's chart has on it.
type Form struct {
	Name schemas.DecisionName
	// Question says when a manager rolls, and for what.
	Question string
	Factors  []*Factor
}

// Forms is by Decision.
var Forms = [Decisions]Form{
	{"starter_before_inning", "Before an inning: does the starter leave?", factorsOf(inningAndScore, startersWork, startLength, runsAllowed, pitcherDue)},
	{"starter_in_inning", "Before each later batter: does the starter leave?", factorsOf(inningAndScore, startersWork, startLength, runsAllowed, runnersAndOuts, lastBatter, hands, pinchHitterUp)},
	{"hit_for_starter", "The starter is up: is he hit for?", factorsOf(inningAndScore, startersWork, runsAllowed, runnersAndOuts)},
	{"reliever_before_inning", "Before an inning: does the reliever leave?", factorsOf(inningAndScore, relieversWork, reliefLength, saves, pitcherDue)},
	{"reliever_in_inning", "Before each later batter: does the reliever leave?", factorsOf(inningAndScore, relieversWork, reliefLength, saves, runnersAndOuts, lastBatter, hands, pinchHitterUp)},
	{"hit_for_reliever", "The reliever is up: is he hit for?", factorsOf(inningAndScore, relieversWork, saves, runnersAndOuts)},
	{"double_switch", "A reliever has come in: does he take another place in the order?", factorsOf(inningAndScore, pitcherDue)},
	{"hit_for_fielder", "From the fifth, anyone else is up: is he hit for?", factorsOf(inningAndScore, runnersAndOuts, hands, newPitcher)},
	{"pinch_run", "From the fifth, a batter has reached base: is he run for?", factorsOf(inningAndScore, basesAndOuts)},
	{"defensive_substitute", "From the fifth, before an inning and again after each: does a substitute take the field?", factorsOf(inningAndScore)},
	{"intentional_walk", "A runner is in scoring position: is the batter walked?", factorsOf(inningAndScore, basesAndOuts, onDeck, hands)},
	{"bunt", "With a runner on and under two out, a batter who is no pitcher is up: does he sacrifice?", factorsOf(inningAndScore, basesAndOuts)},
	{"same_hand", "A reliever comes in during an inning: does he throw with the batter's hand?", nil},
}

// Chart is one decision's points.
type Chart struct {
	*Form
	Year int
	Base Points
	// Levels follows the form's factors.
	Levels [][]Points
	// points has the same by factor, laid flat for play.
	points [factorIDs][mostLevels]int16
}

// At returns the points for a level, which are 0 if its factor is not on the chart.
func (c *Chart) At(l Level) Points { return Points(c.points[l.factor][l.index]) }

// Charts is by Decision.
type Charts [Decisions]Chart

// Open returns the charts that a set has saved, and the standard ones of the nearest year for any that it lacks.
func Open(saved []schemas.HabitChart, year int) (*Charts, error) {
	charts := new(Charts)
	for _, chart := range slices.Concat(standard(year), saved) {
		d, err := decisionNamed(chart.Decision)
		if err != nil {
			return nil, fmt.Errorf("habits: %w", err)
		}
		charts[d] = Chart{Form: &Forms[d], Year: chart.Year, Base: chart.Base}
		for _, factor := range Forms[d].Factors {
			var points []Points
			if i := slices.IndexFunc(chart.Factors, func(f schemas.HabitFactor) bool { return f.Factor == factor.Name }); i >= 0 {
				points = chart.Factors[i].Points
			}
			levels := len(factor.Levels())
			if len(points) != levels {
				return nil, fmt.Errorf("habits: the %s chart has %d points for %q; give it %d, or compile the set again", chart.Decision, len(points), factor.Name, levels)
			}
			charts[d].Levels = append(charts[d].Levels, points)
			for level, p := range points {
				charts[d].points[factor.id][level] = int16(min(max(p, -schemas.MostPoints), schemas.MostPoints))
			}
		}
	}
	return charts, nil
}

// Check finds a fault in a set's charts or roles, whose names the set's own Check does not know.
func Check(set *schemas.CardSet) error {
	for _, club := range set.Targets.Plan.Clubs {
		for _, member := range club.Roster {
			for _, count := range member.Roles {
				if _, err := RoleNamed(count.Role); err != nil {
					return fmt.Errorf("club %s, %s: %w", club.ID, member.ID, err)
				}
			}
		}
	}
	_, err := Open(set.Targets.Plan.Habits, set.Year)
	return err
}

func decisionNamed(name schemas.DecisionName) (Decision, error) {
	d := slices.IndexFunc(Forms[:], func(f Form) bool { return sameName(f.Name, name) })
	if d < 0 {
		return 0, fmt.Errorf("%q is not a decision; restore its name, such as %s", name, Forms[0].Name)
	}
	return Decision(d), nil
}
