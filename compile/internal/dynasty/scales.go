package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	worstFirst = []dy.Grade{dy.F, dy.D, dy.C, dy.CPlus, dy.B, dy.BPlus, dy.A, dy.APlus}
	letters    = []dy.Grade{dy.F, dy.D, dy.C, dy.B, dy.A}
	fewestBest = []dy.Grade{dy.A, dy.B, dy.C, dy.D, dy.F}
)

const unmeasured = "no statistic measures it, so it is neutral unless overridden"

// The scales. Cut-offs are in thousandths. Those on scores in standard
// deviations follow the rulebook's words for each grade; those on rates sit
// halfway between what neighbouring ratings do with the standard kit.
var (
	hitsScale = fit.Scale[dy.Tendency]{Role: bb.Batter, Rating: "Hits",
		Formula: "home-run rate over the league's, since the sources do not say where balls went",
		Values:  []dy.Tendency{dy.Spray, dy.Pull}, Cutoffs: []int{1200}}
	clutchScale = fit.Scale[bool]{Role: bb.Batter, Rating: "Clutch",
		Formula: "steadied hit rate with runners in scoring position less otherwise, beyond the league's gap",
		Values:  []bool{false, true}, Cutoffs: []int{10}}
	buntScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Bunting",
		Formula: "sacrifices over those expected of a hitter, or of a pitcher, with his plate appearances; a pitcher's counts 0.6 times",
		Values:  worstFirst, Cutoffs: []int{250, 500, 850, 1150, 1550, 2100, 3200}}
	contactScale = fit.Scale[dy.Contact]{Role: bb.Batter, Rating: "H&R",
		Formula: "strikeout rate over the league's: A under 0.65, and otherwise 1B if it is under 1 and his singles are 1.12 times the league's"}
	runningScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Baserunning", Adjustment: fit.RunningAdjustment,
		Formula: "5.5 + 2 x (" + fit.SpeedFormula + " + the season's base-running adjustment), rounded up or down to keep the league's mean"}
	leadScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Lead",
		Formula: "the leads that, with his steal ratings and his times on first in a trial replay, come nearest his steals; a pitcher's are 1; the score is the steals expected"}
	stealScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Steal",
		Formula: "chosen with the leads to come nearest his times caught; the score is the success rate expected"}
	powerScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Power",
		Formula: "the most power with which the deep drives that he meets do not exceed his home runs; the score is his target rate"}
	rangeScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Range",
		Formula: fit.RangeFormula + ", and a pitcher his plays per ball in play",
		Values:  worstFirst, Cutoffs: []int{-1500, -800, -200, 250, 700, 1200, 2100}}
	errorScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Error", Adjustment: fit.ErrorAdjustment,
		Formula: "100 - 30 x errors per inning over the position's x the season's adjustment there, rounded up or down to a 5 to keep the league's errors"}
	throwingScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Throwing",
		Formula: fit.ArmFormula + "; a catcher goes by the share of steal attempts thrown out",
		Values:  []int8{4, 3, 2, 1, 0, -1, -2, -3, -4}, Cutoffs: []int{-2500, -1750, -1050, -350, 350, 1050, 1750, 2500}}
	pivotScale = fit.Scale[int8]{Role: bb.Batter, Rating: "Pivot",
		Formula: "double plays per chance as middle man, in standard deviations at the position",
		Values:  []int8{5, 0, -5}, Cutoffs: []int{-900, 900}}
	passedBallScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Passed ball",
		Formula: "fewest passed balls per inning, in standard deviations among catchers",
		Values:  letters, Cutoffs: []int{-1500, -600, 300, 1100}}
	handlingScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Handling",
		Formula: "strikeouts less walks of his club's pitchers, in standard deviations among clubs; C for a catcher with under 300 innings",
		Values:  letters, Cutoffs: []int{-2000, -900, 900, 2000}}
	durabilityScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Durability",
		Formula: "share of the season lost in gaps of more than 14 games between starts; 0.1 is assumed without regular starts",
		Values:  fewestBest, Cutoffs: []int{10, 95, 180, 300}}
	useScale = fit.Scale[dy.Use]{Role: bb.Batter, Rating: "Use",
		Formula: "full for a regular; otherwise the percentage of the season that he was up, if under 50, or else a hitter's at-bats by side or an occasional starter's starts; the score is that share"}
	intangiblesScale = fit.Scale[dy.Grade]{Role: bb.Batter, Rating: "Intangibles", Formula: unmeasured}
	temperScale      = fit.Scale[bool]{Role: bb.Batter, Rating: "Hot temper", Formula: unmeasured}
	blockingScale    = fit.Scale[bool]{Role: bb.Batter, Rating: "Blocks plate", Formula: unmeasured}

	enduranceScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "Endurance",
		Formula: "batters faced in an average start + 2; 20 for a reliever who also started, and 0 for one who never did"}
	reliefScale = fit.Scale[dy.Relief]{Role: bb.Pitcher, Rating: "Relief",
		Formula: "batters faced in an average relief outing: Short under 7, and none if he never relieved"}
	pickoffScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "Pickoff", Formula: "3 x pickoffs per runner over the league's"}
	holdScale    = fit.Scale[dy.Grade]{Role: bb.Pitcher, Rating: "Hold",
		Formula: "steal attempts per chance against him, over the league's",
		Values:  []dy.Grade{dy.APlus, dy.A, dy.BPlus, dy.B, dy.CPlus, dy.C, dy.D, dy.F}, Cutoffs: []int{400, 600, 750, 850, 970, 1160, 1450}}
	holdStealScale = fit.Scale[int8]{Role: bb.Pitcher, Rating: "Hold steal",
		Formula: "steadied success rate of steals against him, less the league's",
		Values:  []int8{-3, -2, -1, 0, 1, 2, 3}, Cutoffs: []int{-125, -75, -25, 25, 70, 110}}
	jamScale = fit.Scale[bool]{Role: bb.Pitcher, Rating: "Jam",
		Formula: "steadied hit rate with runners on less otherwise, beyond the league's gap",
		Values:  []bool{true, false}, Cutoffs: []int{-12}}
	onScale = fit.Scale[bool]{Role: bb.Pitcher, Rating: "On",
		Formula: "steadied home-run rate with runners on over that with none, beyond the league's ratio",
		Values:  []bool{true, false}, Cutoffs: []int{600}}
	offScale = fit.Scale[bool]{Role: bb.Pitcher, Rating: "Off",
		Formula: "walk rate over the league's, since the sources do not set leadoff batters apart",
		Values:  []bool{true, false}, Cutoffs: []int{600}}
	balkScale = fit.Scale[dy.Grade]{Role: bb.Pitcher, Rating: "Balk",
		Formula: "steadied balks per runner over the league's",
		Values:  fewestBest, Cutoffs: []int{550, 850, 1250, 1750}}
	wildPitchScale = fit.Scale[dy.Grade]{Role: bb.Pitcher, Rating: "Wild pitch",
		Formula: "steadied wild pitches per runner over the league's",
		Values:  append([]dy.Grade{dy.APlus}, fewestBest...), Cutoffs: []int{180, 530, 880, 1230, 1580}}
)

func describeScales() []schemas.Scale {
	shared := []schemas.Scale{rangeScale.Describe(), errorScale.Describe(), intangiblesScale.Describe(), temperScale.Describe(), durabilityScale.Describe(), useScale.Describe()}
	all := append([]schemas.Scale{hitsScale.Describe(), clutchScale.Describe(), buntScale.Describe(), contactScale.Describe(), runningScale.Describe(),
		leadScale.Describe(), stealScale.Describe(), powerScale.Describe(), throwingScale.Describe(), pivotScale.Describe(), passedBallScale.Describe(),
		handlingScale.Describe(), blockingScale.Describe()}, shared...)
	all = append(all, enduranceScale.Describe(), reliefScale.Describe(), pickoffScale.Describe(), holdScale.Describe(), holdStealScale.Describe(),
		jamScale.Describe(), onScale.Describe(), offScale.Describe(), balkScale.Describe(), wildPitchScale.Describe())
	for _, scale := range shared {
		scale.Role = bb.Pitcher
		all = append(all, scale)
	}
	return all
}
