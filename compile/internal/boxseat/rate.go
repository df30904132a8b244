package boxseat

import (
	"context"
	"fmt"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type notes = *[]schemas.RatingWorking

// Rate sets every rating but those that the solver picks with the rows.
func (c *compiler) Rate(_ context.Context, trial *trials.Trial) {
	c.rateAll(nil)
	c.steals.Rate(c.targets, trial, thieves{c, c.attemptRates()})
}

// rateAll explains the ratings too, when it is given workings to fill.
func (c *compiler) rateAll(w *schemas.Workings) {
	var errors [bb.OF + 1]fit.Rounder
	var wildPitches fit.Rounder
	batted := map[bb.PlayerID]bool{}
	for _, i := range fit.BusiestFirst(len(c.batters), func(i int) int64 { return int64(c.targets.Batters[i].Plate.PA) }) {
		var why notes
		if w != nil {
			why = &w.Batters[i].Ratings
		}
		c.rateBatter(c.batters[i].card, &c.targets.Batters[i], &errors, why)
		batted[c.targets.Batters[i].ID] = true
	}
	for _, i := range fit.BusiestFirst(len(c.pitchers), func(i int) int64 { return int64(c.targets.Pitchers[i].Plate.PA) }) {
		var why notes
		if w != nil {
			why = &w.Pitchers[i].Ratings
		}
		card, target := c.pitchers[i].card, &c.targets.Pitchers[i]
		if card.Hit = bs.GenericCard; batted[target.ID] {
			card.Hit = bs.OwnCard
		}
		c.ratePitcher(card, target, &errors[bb.P], &wildPitches, why)
	}
}

func (c *compiler) rateBatter(card *bs.Batter, t *schemas.BatterTarget, errors *[bb.OF + 1]fit.Rounder, why notes) {
	card.Identity, card.Bats = bs.Identity{ID: t.ID, Name: t.Name}, t.Bats
	card.Type = batterTypeScale.Rate(t.Grounders, "", why)
	card.Fielding = make([]bs.Fielding, len(t.Fielding))
	for i, f := range t.Fielding {
		where := f.Position.String()
		rating := bs.Fielding{Position: f.Position, Range: rangeScale.Rate(f.Range, where, why)}
		rating.Error = c.errorRating(f.Errors, f.Position, &errors[f.Position], int64(f.Outs))
		errorScale.Note(rating.Error, f.Errors, where, why)
		switch {
		case f.Position == bb.C:
			rating.Arm = catcherArmScale.Rate(f.Arm, where, why)
		case f.Position.Outfield():
			rating.Arm = outfieldArmScale.Rate(f.Arm, where, why)
		case f.Position == bb.SecondBase || f.Position == bb.SS:
			rating.DP = pivotScale.Rate(f.Pivot, where, why)
		}
		card.Fielding[i] = rating
	}
	speed := t.Running
	speed.Value += c.adjustments.Running
	card.Running = runningScale.Rate(speed, "", why)

	league, bunting := c.targets.League.Average, t.Bunting
	if len(t.Fielding) == 0 && t.Plate.Overall.OnBase() < league.OnBase()*3/4 {
		bunting.Value = bunting.Value * 6 / 10
	}
	for _, side := range bb.Sides {
		column, line, where := card.Column(side), t.Plate.Side(side), string(side.Split())
		against := func(own, usual bb.Fixed, what string) schemas.Measure {
			m := schemas.Measure{Value: own.Over(usual)}
			if why != nil {
				m.Basis = fmt.Sprintf("a target of %.3f %s, and the league's %.3f", own.Float(), what, usual.Float())
			}
			return m
		}
		column.Power = powerScale.Rate(against(line.TotalBases()-line.Hits(), league.TotalBases()-league.Hits(), "extra bases"), where, why)
		column.HitAndRun = contactScale.Rate(against(line[bb.Strikeout], league[bb.Strikeout], "strikeouts"), where, why)
		column.Bunt = buntScale.Rate(bunting, where, why)
	}
}

// An average modern fielder is usualErrorPoints under a perfect rating. The
// season's adjustment stops where the average would be a 1.
const (
	usualErrorPoints = 8
	mostErrorFactor  = bb.One * (bs.BestError - 1) / usualErrorPoints
)

func (c *compiler) errorRating(m schemas.Measure, position bb.Position, rounder *fit.Rounder, time int64) int8 {
	factor := c.adjustments.Errors[min(position, bb.RF)-bb.P]
	if position == bb.OF {
		factor = fit.Sum(c.adjustments.Errors[bb.LF-bb.P:]) / outfields
	}
	return int8(rounder.Round(bs.BestError*bb.One-usualErrorPoints*m.Value.Times(factor), time, 0, bs.BestError))
}

func (c *compiler) ratePitcher(card *bs.Pitcher, t *schemas.PitcherTarget, errors, wildPitches *fit.Rounder, why notes) {
	card.Identity, card.Throws, card.Bats = bs.Identity{ID: t.ID, Name: t.Name}, t.Throws, t.Bats
	card.Type = pitcherTypeScale.Rate(t.Grounders, "", why)
	card.Error = c.errorRating(t.Errors, bb.P, errors, int64(t.Plate.PA))
	pitcherErrorScale.Note(card.Error, t.Errors, "", why)
	card.SBR, card.SBF = stolenOnScale.Rate(t.StealSuccess, "", why), holdScale.Rate(t.StealAttempts, "", why)

	// A starter tires a little before his usual exit and a reliever a little
	// after. A reliever stays under the ratings that the manual takes for a starter's.
	load := t.Endurance
	load.Value -= t.EnduranceOuts / 3
	if t.Starter {
		card.Fatigue1, card.Fatigue2 = rounded(t.Endurance.Value*95/100, 1, 60), rounded(load.Value*9/10, 1, 60)
	} else {
		card.Fatigue1, card.Fatigue2 = rounded(t.Endurance.Value+2*bb.One, 1, 19), rounded(load.Value+bb.One*3/2, 1, 14)
	}
	levelOneScale.Note(card.Fatigue1, t.Endurance, "", why)
	levelTwoScale.Note(card.Fatigue2, load, "", why)
	card.Early, card.Late = earlyScale.Rate(t.Early, "", why), lateScale.Rate(t.Late, "", why)

	// A rating equal to the chart's faces never lets a pitch get away.
	faces := bb.Fixed(fit.Sum(c.WildPitch.Faces[:])) * bb.One / bb.Fixed(len(c.WildPitch.Faces))
	card.WildPitch = int8(wildPitches.Round(faces-faces.Times(t.WildPitches.Value).Times(c.adjustments.WildPitches), int64(t.Plate.PA), -7, 5))
	wildPitchScale.Note(card.WildPitch, t.WildPitches, "", why)
	card.Move = moveScale.Rate(t.Move, "", why)
}

func rounded(x bb.Fixed, low, high int) int8 { return int8(fit.Clamp(x.Round(), low, high)) }

// Workings explains the cards as they now stand.
func (c *compiler) Workings() schemas.Workings {
	w := schemas.Workings{Scales: describeScales(), Batters: make([]schemas.CardWorking, len(c.batters)), Pitchers: make([]schemas.CardWorking, len(c.pitchers)),
		Adjustments: []schemas.Adjustment{{Name: "steal total", Value: bb.Fixed(c.cards.StealAdjustment) * bb.One / 2, Meaning: "added to every total on the stolen-base chart"}}}
	c.rateAll(&w)
	for i := range c.batters {
		state, target, working := &c.batters[i], &c.targets.Batters[i], &w.Batters[i]
		working.ID, working.Overall, working.VsLeft, working.VsRight = target.ID, state.goal.Line(state.odds), state.odds[0], state.odds[1]
		working.Edges = append(state.edges, state.steals.explain(state.card, target, &working.Ratings)...)
		clutchScale.Rate(target.Clutch, "", &working.Ratings)
		for _, side := range bb.Sides {
			hitRangeScale.Note(state.card.Column(side).HitRating(), schemas.Measure{Value: target.Plate.Side(side).Hits()}, string(side.Split()), &working.Ratings)
		}
	}
	for i := range c.pitchers {
		state, target, working := &c.pitchers[i], &c.targets.Pitchers[i], &w.Pitchers[i]
		working.ID, working.Overall, working.VsLeft, working.VsRight = target.ID, state.goal.Line(state.odds), state.odds[0], state.odds[1]
		working.Edges = state.edges
		for _, side := range bb.Sides {
			homerScale.Note(state.card.Column(side).HomeRun, schemas.Measure{Value: target.Plate.Side(side)[bb.HomeRun]}, string(side.Split()), &working.Ratings)
		}
	}
	return w
}
