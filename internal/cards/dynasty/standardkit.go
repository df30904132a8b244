package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// StandardKit returns Waxpack's own charts. Their odds follow the league's
// totals in Retrosheet's play-by-play where it records the play, and they keep
// the few cells that the rulebook's examples reveal.
func StandardKit() Kit {
	k := Kit{
		Name: "Waxpack standard", Errors: standardErrors(), Range: standardRange(), DeepDrive: standardDrives(),
		Umpire: standardUmpire(), Bizarre: standardBizarre(), RainoutRolls: 40,
		Foul: [3]Chart[Result]{
			chartOf[Result]("0-11 Foul Out c; 12-20 Foul Out 1b; 21-29 Foul Out 3b; 30-99 foul"),
			chartOf[Result]("0-21 Foul Out c; 22-40 Foul Out 1b; 41-59 Foul Out 3b; 60-99 foul"),
			chartOf[Result]("0-29 Foul Out c; 30-54 Foul Out 1b; 55-79 Foul Out 3b; 80-84 Foul Out lf; 85-89 Foul Out rf; 90-99 foul"),
		},
		// Runners take third on 46% of singles to right, 35% to center and 15% to
		// left, and score from second on about two singles in three.
		Advancement: AdvancementChart{
			Adjustments: [Tries][3]int8{FirstToThird: {-3, -1, 0}, SecondToHome: {-1, 1, -1}, FirstToHome: {-2, 0, -2}, TagToThird: {-2, 1, 1}, TagToHome: {2, 3, 2}},
			TwoOuts:     2, HitAndRun: 5, BlockedPlate: -1, TrailFaces: 1,
			Safe: []int8{10, 20, 30, 42, 58, 73, 83, 90, 94, 96, 98, 99},
		},
		// With a man on first, 47% of ground outs are double plays and 25% force him.
		GroundBalls: GroundBallCharts{
			Force: groundCharts("0-79 double play; 80-93 force at second; 94-99 runners advance",
				"0-45 double play; 46-75 force at second; 76-99 runners advance", "0-7 double play; 8-37 force at second; 38-99 runners advance"),
			NoForce: groundCharts("0-4 lead runner out; 5-24 runners advance; 25-84 advance if to 1b or 2b; 85-99 runners hold",
				"0-4 lead runner out; 5-44 runners advance; 45-94 advance if to 1b or 2b; 95-99 runners hold",
				"0-2 lead runner out; 3-74 runners advance; 75-94 advance if to 1b or 2b; 95-99 runners hold"),
			InfieldIn: groundCharts("0-34 lead runner out; 35-99 runners hold", "0-29 lead runner out; 30-44 runners advance; 45-99 runners hold",
				"0-19 lead runner out; 20-64 runners advance; 65-99 runners hold"),
			HitAndRun: groundCharts("0-19 double play; 20-34 force at second; 35-99 runners advance",
				"0-4 double play; 5-14 force at second; 15-99 runners advance", "0-99 runners advance"),
		},
		Steals: StealCharts{PickoffRolls: 2, Turf: 1, Safe: []int8{30, 36, 42, 48, 54, 60, 65, 70, 75, 79, 83, 87, 90, 93, 95}},
		Bunts:  BuntCharts{HitRolls: [Grades]int8{46, 42, 38, 34, 30, 26, 20, 12}},
	}
	// Each lead is about half again the one before, and the best suits the busiest base stealers on record.
	for hold, percent := range [Grades]int{45, 58, 70, 80, 90, 104, 128, 155} {
		for lead, rolls := range [BestRating]int{0, 1, 3, 6, 10, 15, 23, 35, 58, 115} {
			k.Steals.Jump[hold][lead] = int8(min((rolls*percent+50)/100, ChartRolls-int(k.Steals.PickoffRolls)))
		}
	}
	// The league's bunts with men on are 71% sacrifices, 10% hits and 10% force outs.
	for grade, w := range [Grades][6]int{{12, 80, 4, 0, 3, 1}, {11, 77, 6, 1, 3, 2}, {10, 75, 7, 1, 4, 3}, {9, 73, 8, 1, 5, 4},
		{8, 71, 9, 2, 5, 5}, {6, 69, 10, 2, 6, 7}, {4, 64, 12, 3, 7, 10}, {2, 57, 14, 4, 9, 14}} {
		k.Bunts.Sacrifice[grade] = spread([]BuntPlay{BuntSingle, Sacrifice, BuntLeadOut, BuntDoublePlay, BuntPopOut, BuntStrikeout}, w[:])
	}
	for grade, w := range [Grades][7]int{{90, 10}, {70, 22, 8}, {58, 24, 13, 5}, {46, 25, 16, 9, 4}, {38, 24, 18, 11, 7, 2},
		{30, 22, 19, 13, 11, 4, 1}, {18, 18, 18, 16, 17, 9, 4}, {8, 12, 14, 16, 22, 17, 11}} {
		k.Injury[grade] = spread([]Amount{0, 1, 3, 7, 15, 30, 60}, w[:])
	}
	// Every crew has one wide zone, one tight one and two between.
	for crew := range 8 {
		zones := [2][4]Grade{{A, C, F, C}, {B, C, D, C}}[crew%2]
		k.Crews = append(k.Crews, [4]Grade(slices.Concat(zones[crew/2:], zones[:crew/2])))
	}
	return k
}

var resultOf = notation.MustParse[Result]

func chartOf[T comparable](text string) Chart[T] { return notation.MustParse[Chart[T]](text) }

func groundCharts(hard, plain, soft string) [3]Chart[GroundPlay] {
	return [3]Chart[GroundPlay]{chartOf[GroundPlay](hard), chartOf[GroundPlay](plain), chartOf[GroundPlay](soft)}
}

// spread gives each entry its number of rolls, which must add up to the chart.
func spread[T comparable](entries []T, rolls []int) Chart[T] {
	var all []T
	for i, entry := range entries {
		all = append(all, slices.Repeat([]T{entry}, rolls[i])...)
	}
	return Chart[T](all)
}

// standardErrors follows where errors happen: infielders' put the batter on,
// outfielders' come on hits, and catchers' on throws.
func standardErrors() ErrorChart {
	e := ErrorChart{TwoBaseFaces: 2, Positions: [10]ErrorLine{{bb.SS, OnGrounder}, {bb.P, OnGrounder}, {bb.C, OnThrow}, {bb.FirstBase, OnGrounder},
		{bb.SecondBase, OnGrounder}, {bb.ThirdBase, OnGrounder}, {bb.SS, OnGrounder}, {bb.LF, OnSingle}, {bb.CF, OnSingle}, {bb.RF, OnSingle}}}
	for i := range e.Rolls {
		e.Rolls[i] = int8(BestError - ErrorStep*(i+1))
	}
	return e
}

// standardRange puts some 40 hits a season between an A shortstop and an F.
func standardRange() RangeCharts {
	const grounder, line, bloop, gap = "grounder in the hole", "smash down the line", "bloop", "shot into the gap"
	infield := []RangeBall{{line, bb.ThirdBase}, {grounder, bb.ThirdBase}, {grounder, bb.SS}, {grounder, bb.P}, {grounder, bb.SecondBase}, {grounder, bb.FirstBase}, {line, bb.FirstBase}}
	outfield := []RangeBall{{gap, bb.LF}, {bloop, bb.LF}, {gap, bb.CF}, {bloop, bb.CF}, {bloop, bb.RF}, {gap, bb.RF}}
	return RangeCharts{
		Infield: [Stances]Chart[RangeBall]{spread(infield, []int{3, 11, 28, 7, 33, 13, 5}), spread(infield, []int{1, 7, 21, 6, 39, 18, 8}),
			spread(infield, []int{6, 17, 35, 7, 26, 7, 2}), spread(infield, []int{9, 22, 39, 6, 19, 4, 1})},
		Outfield: [Stances]Chart[RangeBall]{spread(outfield, []int{12, 17, 20, 20, 15, 16}), spread(outfield, []int{8, 15, 20, 19, 16, 22}),
			spread(outfield, []int{16, 15, 20, 20, 17, 12}), spread(outfield, []int{22, 16, 20, 19, 15, 8})},
		HitAndRun: spread([]RangeBall{{"through the vacated hole", bb.SecondBase}, {grounder, bb.SS}, {grounder, bb.FirstBase}}, []int{60, 25, 15}),
		Balls: []RangeResults{
			{grounder, resultOf("Ground Out (?)"), resultOf("GROUND 1B (?)"), [Grades]int8{92, 84, 76, 69, 62, 55, 43, 28}, [Grades]int8{88, 80, 72, 64, 57, 50, 38, 23}},
			{line, resultOf("Hard Ground Out (?)"), resultOf("2B DOWN LINE (1-H?)"), [Grades]int8{92, 84, 76, 69, 62, 55, 43, 28}, [Grades]int8{85, 77, 69, 61, 54, 47, 35, 20}},
			{bloop, resultOf("High Fly Out"), resultOf("BLOOP 1B"), [Grades]int8{92, 84, 75, 67, 59, 51, 38, 22}, [Grades]int8{92, 84, 75, 67, 59, 51, 38, 22}},
			{gap, resultOf("Long Fly Out (3-H, 2-3?)"), resultOf("2B INTO GAP (1-H?)"), [Grades]int8{92, 84, 75, 67, 59, 51, 38, 22}, [Grades]int8{86, 78, 69, 61, 53, 45, 32, 16}},
			{"through the vacated hole", resultOf("Soft Ground Out (?)"), resultOf("GROUND 1B (2-H, 1-3?)"), [Grades]int8{40, 34, 28, 24, 20, 16, 10, 4}, [Grades]int8{36, 30, 24, 20, 16, 12, 6, 0}},
		},
	}
}

// standardDrives spreads each power's drives on a bell curve around its mean. In an
// average park about five in six leave for A+ and one in a hundred for F.
func standardDrives() DeepDriveCharts {
	left := []Location{LeftLine, LeftField, LeftCenter, Center, RightCenter, RightField, RightLine}
	spray, pull := []int{11, 19, 19, 17, 14, 13, 7}, []int{18, 28, 22, 13, 9, 7, 3}
	mirror := func(rolls []int) []int {
		return []int{rolls[6], rolls[5], rolls[4], rolls[3], rolls[2], rolls[1], rolls[0]}
	}
	d := DeepDriveCharts{
		Location:        [Stances]Chart[Location]{spread(left, mirror(spray)), spread(left, mirror(pull)), spread(left, spray), spread(left, pull)},
		TemperatureFeet: [Temperatures]int8{-15, -10, -5, 0, 0, 5, 10}, WindFeet: [3]int8{0, 10, 20},
	}
	// The rolls at each step of five feet, from 50 under the mean to 50 over.
	bell := []int{3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 7, 6, 6, 5, 5, 4, 4, 3, 3, 3}
	for power, mean := range [Grades]Amount{400, 380, 365, 355, 345, 330, 315, 290} {
		feet := make([]Amount, len(bell))
		for i := range feet {
			feet[i] = mean - 50 + 5*Amount(i)
		}
		d.Distance[power] = spread(feet, bell)
	}
	return d
}
