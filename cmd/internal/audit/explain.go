package audit

import (
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Explanation follows one card from the source's rows to its exact odds.
type Explanation struct {
	Player bb.PlayerID `json:"player_id"`
	Name   string      `json:"name"`
	Role   bb.Role     `json:"role"`
	Teams  []bb.TeamID `json:"teams"`
	Edited bool        `json:"edited"`
	// Ratings, VsLeft and VsRight are the card as it is printed.
	Ratings []Rating `json:"ratings"`
	VsLeft  []Row    `json:"vs_left"`
	VsRight []Row    `json:"vs_right"`

	// Qualities are his for the History Maker charts.
	Qualities []Rating `json:"qualities,omitempty"`

	// From is nil unless the card was picked or translated.
	From *From `json:"from,omitempty"`

	Sources []schemas.Source `json:"sources"`
	Real    []RealLine       `json:"real"`
	// Estimates says what about him was not read from the source.
	Estimates []string `json:"estimates"`
	// PA is his plate appearances, and Trust the share of his target that is his own line.
	PA                int                  `json:"pa"`
	Trust             bb.Fixed             `json:"trust"`
	Steps             []Step               `json:"steps"`
	SeasonAdjustments []schemas.Adjustment `json:"season_adjustments"`
	Findings          []Finding            `json:"findings"`
}

// Row is one printed row of a column.
type Row struct {
	Table  string `json:"table,omitempty"`
	Roll   string `json:"roll"`
	Result string `json:"result"`
}

// StepName is a stage on the way from a real line to a card.
type StepName string

// The steps. Steadying is Target less Real, Setting is Target less Neutral and
// Miss is Exact less Target.
const (
	Real      StepName = "real"
	Steadying StepName = "steadying"
	Target    StepName = "target"
	Setting   StepName = "opponents_and_parks"
	Neutral   StepName = "neutral"
	Exact     StepName = "exact_odds"
	Miss      StepName = "miss"
	// A translated card has these in place of Steadying and Neutral.
	OwnNeutral StepName = "own_neutral"
	OwnLeague  StepName = "own_league"
	EraLeague  StepName = "era_league"
	Translated StepName = "translated"
)

// Step is his rates at one stage, or the change between two.
type Step struct {
	Split bb.Split `json:"split"`
	Name  StepName `json:"step"`
	Rates Rates    `json:"rates"`
}

// Explain gathers all that the set knows about one card.
func (ix *Index) Explain(c *Card) Explanation {
	e := Explanation{Player: c.ID, Name: c.Name, Role: c.Role, Teams: append([]bb.TeamID{}, c.Teams...), Edited: c.Edited, PA: c.PA(),
		VsLeft: rows(c.Columns[bb.VsLeft]), VsRight: rows(c.Columns[bb.VsRight]), Sources: ix.set.Sources, Real: append([]RealLine{}, c.lines...),
		Estimates: []string{}, SeasonAdjustments: ix.set.Workings.Adjustments, Findings: rank(ix.checkCard(c))}
	for _, printed := range c.Ratings {
		e.Ratings = append(e.Ratings, ix.explainRating(c, printed))
	}
	e.Qualities = ix.explainQualities(c)
	if c.Target == nil {
		e.Steps = []Step{{bb.SplitAll, Exact, c.rates(c.Odds.Overall)}, {bb.SplitVsLeft, Exact, c.rates(c.Odds.VsLeft)}, {bb.SplitVsRight, Exact, c.rates(c.Odds.VsRight)}}
		return e
	}
	plate := &c.Target.Plate
	e.Trust, e.Estimates = plate.Trust, append(e.Estimates, c.gaps()...)
	if c.from != nil {
		e.From = &From{*c.from, ix.set.Translation.Conditions()}
	}
	e.Steps = slices.Concat(c.steps(bb.SplitAll, plate.Overall, c.Odds.Overall),
		c.steps(bb.SplitVsLeft, plate.VsLeft, c.Odds.VsLeft), c.steps(bb.SplitVsRight, plate.VsRight, c.Odds.VsRight))
	return e
}

func rows(column []bb.FaceRow) []Row {
	rows := make([]Row, len(column))
	for i, row := range column {
		rows[i] = Row(row)
	}
	return rows
}

func (c *Card) steps(split bb.Split, target, exact bb.Odds) (steps []Step) {
	if c.from != nil && split == bb.SplitAll {
		return c.translatedSteps()
	}
	want, got := c.rates(target), c.rates(exact)
	if real := c.realRates(split); real != nil {
		if steps = []Step{{split, Real, real}}; c.from == nil {
			steps = append(steps, Step{split, Steadying, want.minus(real)})
		}
	}
	steps = append(steps, Step{split, Target, want}, Step{split, Exact, got}, Step{split, Miss, got.minus(want)})
	if split == bb.SplitAll {
		neutral := c.rates(c.Target.Plate.Neutral)
		steps = append(steps, Step{split, Setting, want.minus(neutral)}, Step{split, Neutral, neutral})
	}
	return steps
}
