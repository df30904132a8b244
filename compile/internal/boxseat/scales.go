package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The scales. Cut-offs are in thousandths. Those on scores in standard
// deviations give the middle ratings to most players; those on rates sit
// halfway between what neighbouring ratings do with the standard kit.
var (
	runningScale = fit.Scale[bs.Running]{Role: bb.Batter, Rating: "B/R", Adjustment: fit.RunningAdjustment,
		Formula: fit.SpeedFormula + ", plus the season's base-running adjustment",
		Values:  []bs.Running{bs.RunsCMinus, bs.RunsC, bs.RunsB, bs.RunsA, bs.RunsAPlus}, Cutoffs: []int{-1250, -400, 400, 1250}}
	powerScale = fit.Scale[bs.Power]{Role: bb.Batter, Rating: "Power",
		Formula: "extra bases per plate appearance on that side, over the league's",
		Values:  []bs.Power{bs.Weak, bs.NormalPower, bs.Strong}, Cutoffs: []int{700, 1350}}
	contactScale = fit.Scale[bs.Grade]{Role: bb.Batter, Rating: "H/R",
		Formula: "strikeout rate on that side, over the league's",
		Values:  []bs.Grade{bs.A, bs.B, bs.C, bs.D}, Cutoffs: []int{650, 950, 1300}}
	buntScale = fit.Scale[bs.Grade]{Role: bb.Batter, Rating: "BNT",
		Formula: "sacrifices over those expected of a hitter, or of a pitcher, with his plate appearances; a pitcher's counts 0.6 times",
		Values:  []bs.Grade{bs.D, bs.C, bs.B, bs.A}, Cutoffs: []int{450, 1000, 1900}}
	batterTypeScale = fit.Scale[bs.OutType]{Role: bb.Batter, Rating: "Type",
		Formula: "share of outs in play on the ground, less the league's",
		Values:  []bs.OutType{bs.FlyBalls, bs.NormalOuts, bs.GroundBalls}, Cutoffs: []int{-40, 40}}
	rangeScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Range",
		Formula: fit.RangeFormula,
		Values:  []int8{4, 3, 2, 1}, Cutoffs: []int{-750, -50, 750}}
	errorScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Error", Adjustment: fit.ErrorAdjustment,
		Formula: "20 - 8 x errors per inning over the position's x the season's adjustment there, rounded up or down to keep the league's errors"}
	outfieldArmScale = fit.Scale[bs.Grade]{Role: bb.Batter, Rating: "Arm",
		Formula: fit.ArmFormula,
		Values:  []bs.Grade{bs.D, bs.C, bs.B, bs.A}, Cutoffs: []int{-800, 200, 1100}}
	catcherArmScale = fit.Scale[bs.Grade]{Role: bb.Batter, Rating: "Catcher's arm",
		Formula: "share of steal attempts thrown out, in standard deviations among catchers",
		Values:  []bs.Grade{bs.E, bs.D, bs.C, bs.B, bs.A}, Cutoffs: []int{-1250, -400, 400, 1250}}
	pivotScale = fit.Scale[int8]{Role: bb.Batter, Rating: "DP",
		Formula: "double plays per chance as middle man, in standard deviations at the position",
		Values:  []int8{1, 0, -1}, Cutoffs: []int{-800, 800}}
	jumpScale = fit.Scale[int8]{Role: bb.Batter, Rating: "SBF",
		Formula: "the rating that, with his SBR and his times on first in a trial replay, comes nearest his steals; the score is the steals expected"}
	stealScale = fit.Scale[int8]{Role: bb.Batter, Rating: "SBR",
		Formula: "chosen with SBF to come nearest his times caught; the score is the success rate expected"}
	hitRangeScale = fit.Scale[string]{Role: bb.Batter, Rating: "Hit range",
		Formula: "chosen with the rows, near 75, to adjust his hits by less than a half-row; a batter at .125 or under gets a hit chart; the score is his target hit rate"}
	clutchScale = fit.Scale[bs.Clutch]{Role: bb.Batter, Rating: "Scoring position",
		Formula: "steadied hit rate with runners in scoring position less otherwise, beyond the league's gap; each 0.0027 under zero lowers the automatic out by one from 100",
		Values:  []bs.Clutch{bs.ClutchOut, bs.NoClutch, bs.ClutchHits}, Cutoffs: []int{int(autoOutGap / 1000), int(clutchGap / 1000)}}

	pitcherTypeScale = fit.Scale[bs.OutType]{Role: bb.Pitcher, Rating: "Type", Formula: batterTypeScale.Formula,
		Values: batterTypeScale.Values, Cutoffs: batterTypeScale.Cutoffs}
	pitcherErrorScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "Error", Adjustment: fit.ErrorAdjustment, Formula: errorScale.Formula}
	holdScale         = fit.Scale[int8]{Role: bb.Pitcher, Rating: "SBF",
		Formula: "steal attempts per chance against him, over the league's",
		Values:  []int8{-2, -1, 0, 1, 2, 3, 4}, Cutoffs: []int{480, 780, 1250, 1850, 2600, 3500}}
	stolenOnScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "SB/R",
		Formula: "steadied success rate of steals against him, less the league's",
		Values:  []int8{-2, -1, 0, 1, 2, 3}, Cutoffs: []int{-60, -20, 20, 55, 90}}
	levelOneScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "Fatigue 1",
		Formula: "batters faced in an average start x 0.95, or in an average relief outing + 2"}
	levelTwoScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "Fatigue 2",
		Formula: "batters less a third of the outs, in an average start x 0.9, or in an average relief outing + 1.5"}
	earlyScale = fit.Scale[bs.Grade]{Role: bb.Pitcher, Rating: "Early",
		Formula: "steadied hit rate in the first inning less otherwise, beyond the league's gap",
		Values:  []bs.Grade{bs.A, bs.B, bs.C, bs.D, bs.E}, Cutoffs: []int{-16, -6, 8, 20}}
	lateScale = fit.Scale[bs.Grade]{Role: bb.Pitcher, Rating: "Late",
		Formula: "steadied hit rate as a starter from the seventh inning less otherwise, beyond the league's gap",
		Values:  earlyScale.Values, Cutoffs: earlyScale.Cutoffs}
	wildPitchScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "WP", Adjustment: fit.WildPitchAdjustment,
		Formula: "4 - 4 x wild pitches per runner over the league's x the season's adjustment, rounded up or down to keep the league's total"}
	moveScale = fit.Scale[bs.Move]{Role: bb.Pitcher, Rating: "PO/BK",
		Formula: "pickoffs per runner over the league's, less balks per runner over the league's",
		Values:  []bs.Move{bs.PoorMove, bs.FairMove, bs.AverageMove, bs.GoodMove, bs.ExcellentMove}, Cutoffs: []int{-900, -300, 300, 900}}
	homerScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "HR",
		Formula: "chosen with the other column's to match his home runs against the batters and parks he meets; the score is his target rate"}
)

func describeScales() []schemas.Scale {
	return []schemas.Scale{
		batterTypeScale.Describe(), rangeScale.Describe(), errorScale.Describe(), outfieldArmScale.Describe(), catcherArmScale.Describe(),
		pivotScale.Describe(), runningScale.Describe(), stealScale.Describe(), jumpScale.Describe(), powerScale.Describe(),
		contactScale.Describe(), buntScale.Describe(), hitRangeScale.Describe(), clutchScale.Describe(),
		pitcherTypeScale.Describe(), pitcherErrorScale.Describe(), stolenOnScale.Describe(), holdScale.Describe(), levelOneScale.Describe(),
		levelTwoScale.Describe(), earlyScale.Describe(), lateScale.Describe(), wildPitchScale.Describe(), moveScale.Describe(), homerScale.Describe(),
	}
}
