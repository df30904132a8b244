package audit

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// translatedSteps go from the real line to the neutral one by way of the two leagues, and then to the target.
func (c *Card) translatedSteps() (steps []Step) {
	if real := c.realRates(bb.SplitAll); real != nil {
		steps = []Step{{bb.SplitAll, Real, real}}
	}
	neutral, want, got := c.rates(c.Target.Plate.Neutral), c.rates(c.Target.Plate.Overall), c.rates(c.Odds.Overall)
	for _, step := range []struct {
		name  StepName
		rates Rates
	}{{OwnNeutral, c.rates(c.from.Own)}, {OwnLeague, c.rates(c.from.League)}, {EraLeague, c.rates(c.from.Era)}, {Translated, neutral},
		{Setting, want.minus(neutral)}, {Target, want}, {Exact, got}, {Miss, got.minus(want)}} {
		steps = append(steps, Step{bb.SplitAll, step.name, step.rates})
	}
	return steps
}

// From is where a picked or translated card came from, and the conditions that it plays in.
type From struct {
	schemas.TranslatedCard
	Conditions string `json:"conditions"`
}

func (f *From) note() string {
	return fmt.Sprintf("Own neutral is his line of %s, steadied, without his opponents and parks. Translated stands as far from the era's league (%s) as that did from his own. "+
		"The target adds the opponents and parks of this set.", f.season(), f.Conditions)
}

func (f *From) season() string { return strings.TrimSpace(f.Years() + " " + lists.Join(f.Clubs, ", ")) }
