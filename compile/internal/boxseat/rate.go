package boxseat

import (
	"context"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rate sets every rating but those that the solver picks with the rows.
func (c *compiler) Rate(_ context.Context, trial *trials.Trial) {
	c.rateAll(nil)
	c.steals.Rate(c.targets, trial, c.stealRatings())
}

// rateAll explains the ratings too, when it is given workings to fill.
func (c *compiler) rateAll(w *schemas.Workings) {
	var errors [bb.OF + 1]fit.Rounder
	var wildPitches fit.Rounder
	fit.RateAll(c.targets, w, func(i int, why fit.Notes) {
		c.rateBatter(c.batters[i].card, &c.targets.Batters[i], &errors, why)
	}, func(i int, ownBattingCard bool, why fit.Notes) {
		card := c.pitchers[i].card
		card.Hit = bs.GenericCard
		if ownBattingCard {
			card.Hit = bs.OwnCard
		}
		c.ratePitcher(card, &c.targets.Pitchers[i], &errors[bb.P], &wildPitches, why)
	})
}

func (c *compiler) rateBatter(card *bs.Batter, t *schemas.BatterTarget, errors *[bb.OF + 1]fit.Rounder, why fit.Notes) {
	card.ID, card.Name, card.Bats = t.ID, t.Name, t.Bats
	card.Type = batterTypeScale.Rate(t.Grounders, "", why)
	card.Fielding = make([]bs.Fielding, len(t.Fielding))
	for i, f := range t.Fielding {
		where := f.Position.String()
		rating := bs.Fielding{Position: f.Position, Range: rangeScale.Rate(f.Range, where, why)}
		rating.Error = errorScale.Note(c.errorRating(f.Errors, f.Position, &errors[f.Position], int64(f.Outs)), f.Errors, where, why)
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
	// A man with no position who seldom reaches base is taken for a pitcher.
	if len(t.Fielding) == 0 && t.Plate.Overall.OnBase() < league.OnBase()*3/4 {
		bunting.Value = bunting.Value.Times(fit.PitcherBunting)
	}
	for _, side := range bb.Sides {
		column, line, where := card.Column(side), t.Plate.Side(side), string(side.Split())
		column.Power = powerScale.Rate(fit.OverLeague(line.TotalBases()-line.Hits(), league.TotalBases()-league.Hits(), "extra bases"), where, why)
		column.HitAndRun = contactScale.Rate(fit.OverLeague(line[bb.Strikeout], league[bb.Strikeout], "strikeouts"), where, why)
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
	return int8(rounder.Round(bs.BestError*bb.One-usualErrorPoints*m.Value.Times(c.adjustments.ErrorFactor(position)), time, 0, bs.BestError))
}

// The ends of the WP scale.
const worstWildPitch, bestWildPitch = -7, 5

func (c *compiler) ratePitcher(card *bs.Pitcher, t *schemas.PitcherTarget, errors, wildPitches *fit.Rounder, why fit.Notes) {
	card.ID, card.Name, card.Throws, card.Bats = t.ID, t.Name, t.Throws, t.Bats
	card.Type = pitcherTypeScale.Rate(t.Grounders, "", why)
	card.Error = pitcherErrorScale.Note(c.errorRating(t.Errors, bb.P, errors, int64(t.Plate.PA)), t.Errors, "", why)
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
	exact := faces - faces.Times(t.WildPitches.Value).Times(c.adjustments.WildPitches)
	card.WildPitch = wildPitchScale.Note(int8(wildPitches.Round(exact, int64(t.Plate.PA), worstWildPitch, bestWildPitch)), t.WildPitches, "", why)
	card.Move = moveScale.Rate(t.Move, "", why)
}

func rounded(x bb.Fixed, low, high int) int8 { return int8(fit.Clamp(x.Round(), low, high)) }
