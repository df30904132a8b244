package boxseat

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/jsondoc"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Override sets the working's overrides on one card and fits its rows around
// them. An error leaves the card as it was.
func (c *compiler) Override(role bb.Role, card int, working *schemas.CardWorking) (err error) {
	if role == bb.Pitcher {
		state, printed := c.pitchers[card], *c.pitchers[card].card
		if err = c.overridePitcher(card, working); err != nil {
			c.pitchers[card], *state.card = state, printed
		}
		return err
	}
	state, printed := c.batters[card], *c.batters[card].card
	printed.Fielding = slices.Clone(printed.Fielding)
	if err = c.overrideBatter(card, working); err != nil {
		c.batters[card], *state.card = state, printed
	}
	return err
}

func (c *compiler) overrideBatter(card int, working *schemas.CardWorking) error {
	state, target := &c.batters[card], c.targets.Batters[card]
	refit := false
	for _, o := range working.Overrides {
		moved, err := setBatterRating(state, &target, o)
		if err != nil {
			return err
		}
		refit = refit || moved
	}
	if err := firstFault(state.card); err != nil {
		return err
	}
	if refit {
		c.solveBatter(state.card, &target, state, state.goal)
		c.assignBatterOuts(card, new(outPicker))
		steals := slices.DeleteFunc(slices.Clone(working.Edges), func(e schemas.Edge) bool { return e.Outcome != schemas.EdgeSteals })
		working.Edges = slices.Concat(state.edges, steals)
	}
	for _, o := range working.Overrides {
		if o.Rating == clutchScale.Rating && !strings.EqualFold(o.Value, string(state.card.Clutch())) {
			return fmt.Errorf("%q does not go with the hit range %q; give the automatic out, or its absence, as part of a hit range", o.Value, state.card.VsRight.HitRating())
		}
	}
	c.measureBatter(state.card, state)
	working.Overall, working.VsLeft, working.VsRight = state.goal.Line(state.odds), state.odds[0], state.odds[1]
	return nil
}

func (c *compiler) overridePitcher(card int, working *schemas.CardWorking) error {
	state, target := &c.pitchers[card], &c.targets.Pitchers[card]
	refit := false
	for _, o := range working.Overrides {
		moved, err := setPitcherRating(state, o)
		if err != nil {
			return err
		}
		refit = refit || moved
	}
	if err := firstFault(state.card); err != nil || !refit {
		return err
	}
	c.solvePitcher(target, state, state.goal)
	c.assignPitcherOuts(card, new(outPicker), new(outPicker))
	working.Overall, working.VsLeft, working.VsRight, working.Edges = state.goal.Line(state.odds), state.odds[0], state.odds[1], state.edges
	return nil
}

func firstFault[Card any](card *Card) error {
	if faults := jsondoc.Check(card); faults != nil {
		return errors.New(faults[0].Message)
	}
	return nil
}

func setNumber(into *int8, text string) error {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 8)
	if err != nil {
		return fmt.Errorf("%q is not a small whole number", text)
	}
	*into = int8(n)
	return nil
}

func sideNamed(where string) bb.Side {
	if where == string(bb.SplitVsLeft) {
		return bb.VsLeft
	}
	return bb.VsRight
}

var errFromSeason = errors.New("it comes straight from the season; correct it in the season folder and compile that")

// setBatterRating also reports whether the rating bears on the rows.
func setBatterRating(state *batterFit, target *schemas.BatterTarget, o schemas.Override) (refit bool, err error) {
	card, side, text := state.card, sideNamed(o.Where), []byte(o.Value)
	column, at := card.Column(side), new(bs.Fielding)
	if i := slices.IndexFunc(card.Fielding, func(f bs.Fielding) bool { return f.Position.String() == o.Where }); i >= 0 {
		at = &card.Fielding[i]
	}
	switch o.Rating {
	case batterTypeScale.Rating:
		err = card.Type.UnmarshalText(text)
		target.Grounders.Value = groundersOf(card.Type)
		state.grounders = &target.Grounders.Value
		return true, err
	case rangeScale.Rating:
		return false, setNumber(&at.Range, o.Value)
	case errorScale.Rating:
		return false, setNumber(&at.Error, o.Value)
	case outfieldArmScale.Rating, catcherArmScale.Rating:
		return false, at.Arm.UnmarshalText(text)
	case pivotScale.Rating:
		return false, setNumber(&at.DP, o.Value)
	case runningScale.Rating:
		return false, card.Running.UnmarshalText(text)
	case stealScale.Rating:
		return false, setNumber(&card.SBR, o.Value)
	case jumpScale.Rating:
		return false, setNumber(&card.SBF, o.Value)
	case powerScale.Rating:
		return false, column.Power.UnmarshalText(text)
	case contactScale.Rating:
		return false, column.HitAndRun.UnmarshalText(text)
	case buntScale.Rating:
		return false, column.Bunt.UnmarshalText(text)
	case hitRangeScale.Rating:
		state.fixedHitRating[side] = new(hitRating)
		if line, ok := strings.CutPrefix(strings.ToLower(o.Value), "chart"); ok {
			var chart bs.HitChart
			err = chart.UnmarshalText([]byte(line))
			state.fixedHitRating[side].chart = uint8(chart) + 1
			return true, err
		}
		return true, state.fixedHitRating[side].hitRange.UnmarshalText(text)
	case clutchScale.Rating:
		i := slices.IndexFunc(clutchScale.Values, func(c bs.Clutch) bool { return strings.EqualFold(string(c), o.Value) })
		if i < 0 {
			return false, fmt.Errorf("%q is not allowed; write %s, %s or %s", o.Value, bs.ClutchOut, bs.NoClutch, bs.ClutchHits)
		}
		target.Clutch.Value = [...]bb.Fixed{2 * autoOutGap, 0, clutchGap}[i]
		return true, nil
	}
	return false, errFromSeason
}

// groundersOf is a typical difference in ground-ball share for a type.
func groundersOf(t bs.OutType) bb.Fixed {
	return [...]bb.Fixed{bs.GroundBalls: bb.One * 7 / 100, bs.FlyBalls: -bb.One * 7 / 100}[t]
}

func setPitcherRating(state *pitcherFit, o schemas.Override) (refit bool, err error) {
	card, text := state.card, []byte(o.Value)
	numbers := map[schemas.RatingName]*int8{pitcherErrorScale.Rating: &card.Error, stolenOnScale.Rating: &card.SBR, holdScale.Rating: &card.SBF,
		levelOneScale.Rating: &card.Fatigue1, levelTwoScale.Rating: &card.Fatigue2, wildPitchScale.Rating: &card.WildPitch}
	if into := numbers[o.Rating]; into != nil {
		return false, setNumber(into, o.Value)
	}
	switch o.Rating {
	case pitcherTypeScale.Rating:
		err = card.Type.UnmarshalText(text)
		state.grounders = new(groundersOf(card.Type))
		return true, err
	case earlyScale.Rating:
		return true, card.Early.UnmarshalText(text)
	case lateScale.Rating:
		return true, card.Late.UnmarshalText(text)
	case moveScale.Rating:
		return false, card.Move.UnmarshalText(text)
	case homerScale.Rating:
		state.fixedHomers[sideNamed(o.Where)] = true
		return true, setNumber(&card.Column(sideNamed(o.Where)).HomeRun, o.Value)
	}
	return false, errFromSeason
}
