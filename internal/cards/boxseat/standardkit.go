package boxseat

import (
	"strings"

	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// StandardKit returns Waxpack's own deck and charts. The manual prints none of
// the publisher's. Base advances follow the league's plays in 1961, 1982, 1996
// and 2022, and the few cells that the manual's examples reveal are kept.
func StandardKit() Kit {
	kit := Kit{
		Name:           "Waxpack standard",
		Deck:           standardDeck(),
		WildPitchCards: 6,
		Fielders:       standardFielders(),
		Hits:           standardHits(),
		Outs:           standardOuts(),
		Steals:         standardSteals(),
		DeepFly:        standardDeepFly(),
		Fatigue:        FatigueChart{LevelOne: 3, LevelTwo: []int8{1, 1, 2, 2, 3, 3, 4, 4, 5}},
		WildPitch:      WildPitchChart{Faces: [4]int8{3, 4, 4, 5}, WildFaces: 8},
		ContactFaces:   [4]int8{5, 3, 2, 0},
		RangePlays:     &RangePlayCharts{ToInfielder: SG, Single: NF, Double: LF, Triple: LF, Doubles: []Play{LF}, ErrorChecks: true},
		Errors:         standardErrors(),
		RareFaces:      3,
		RarePlays: notation.MustParse[RollChart[RarePlay]]("11 interference, 12 triple play, 13-21 caught napping, 22-25 balk, 26-31 dribbler, 32-35 bad hop, " +
			"36-52 pitcher throws over, 53-66 catcher throws down"),
	}
	fill(kit.LowAverage[:], ";", `11-56 3, 61-66 2;
		11-42 3, 43-62 2, 63-66 1;
		11-32 3, 33-52 2, 53-62 1, 63-66 0;
		11-25 3, 26-43 2, 44-54 1, 55-62 0, 63-65 -1, 66 R;
		11-22 3, 23-35 2, 36-46 1, 51-55 0, 56-63 -1, 64-65 -2, 66 R;
		11-16 3, 21-31 2, 32-42 1, 43-52 0, 53-61 -1, 62-64 -2, 65-66 R;
		11-15 3, 16-24 2, 25-34 1, 35-44 0, 45-53 -1, 54-61 -2, 62-64 -3, 65-66 R;
		11-14 3, 15-22 2, 23-31 1, 32-36 0, 41-45 -1, 46-54 -2, 55-63 -3, 64-66 R;
		11-13 3, 14-16 2, 21-24 1, 25-32 0, 33-41 -1, 42-51 -2, 52-63 -3, 64-66 R`)
	fill(kit.SpecialOuts[:], " ", "RG1 RG4 HG2 HG3 SG2 NF1 NF4 SF2 PU3 LO2")
	fill(kit.ScoringPositionHits[:], " ", "NF2 NF2 NF2 NF2 SN1 SN2 SN3 SN4 SN2 DB2")
	// Real bunts with a runner on: 77% sacrifices and 10% hits.
	fill(kit.Bunts[:], ";", `11-14 single, 15-63 sacrifice, 64-65 lead runner out, 66 pop-up;
		11-13 single, 14-61 sacrifice, 62-64 lead runner out, 65 pop-up, 66 strikeout;
		11-12 single, 13-54 sacrifice, 55-62 lead runner out, 63-64 pop-up, 65-66 strikeout;
		11-12 single, 13-46 sacrifice, 51-55 lead runner out, 56-61 pop-up, 62-65 strikeout, 66 double play`)
	return kit
}

func standardFielders() (f FielderCharts) {
	// Suffix 1 pulls the ball to the left and suffix 4 to the right. Real
	// grounders go 29% to short, 26% to second, 21% to third and 13% to first.
	fill(f.Infield[:], " ", "3B SS 3B 2B 3B SS P SS 2B 1B 2B 1B SS")
	fill(f.Outfield[:], " ", "LF LF LF RF LF CF CF CF CF RF RF LF RF")
	fill(f.FoulPops[0][:], " ", "C C C 3B 3B 3B 1B 1B 1B LF C 3B 1B")
	fill(f.FoulPops[1][:], " ", "C C C C 3B 3B 3B 1B 1B 1B RF C 1B")
	fill(f.DeepFlies[0][:], " ", "LF LF LF LF LF CF CF CF RF RF RF RF RF")
	fill(f.DeepFlies[1][:], " ", "LF LF LF CF CF RF CF RF RF RF RF RF RF")
	// The manual prints this one among its abbreviations.
	fill(f.InfieldHits[:], " ", "1B 2B 2B 2B 2B SS SS SS 3B 3B")
	fill(f.Bunts[:], " ", "P P P P P 1B 1B 3B 3B C")
	for i, fields := range []string{"SS SS 2B", "SS 2B 2B", "3B 2B 1B", "SS 2B 2B", "SS SS 2B", "3B SS 1B"} {
		fill(f.GroundSingles[i/3][i%3][:], " ", fields)
	}
	return f
}

// Real runners go from first to third on 28% of singles (35% with two outs),
// from second to home on 51% (78%) and from first to home on 33% of doubles (54%).
func standardHits() HitsCharts {
	line := func(field bb.Position, kind HitType, ofck int8, first, second string) HitLine {
		return HitLine{field, kind, ofck, notation.MustParse[Advance](first), notation.MustParse[Advance](second)}
	}
	double := func(field bb.Position, kind HitType, ofck int8, first string) HitLine {
		return line(field, kind, ofck, first, "C-")
	}
	hits := HitsCharts{
		Singles: [ChartLines]HitLine{
			line(bb.LF, HardSingle, 0, "--", "B6,A3(B4,A2) cd"),
			line(bb.LF, ThroughInfield, 0, "A6,A+4(A6,A+3)", "C5,B3(C-6,C4,B2) cd"),
			line(bb.LF, AnglingAway, 5, "*B5,A3(B5,A3)", "C-5,C3(C-3) cd"),
			line(bb.LF, InfieldHit, 0, "--", "--(A+4)"),
			line(bb.CF, ThroughInfield, 0, "C6,B4,A2 cd", "C-5,C3(C-3) cd"),
			line(bb.LF, AverageSingle, 0, "A6,A+4(A5,A+2)", "C6,B4,A2(C-6,C4,B2) cd"),
			line(bb.CF, HardSingle, 0, "--(A+2)", "C6,B4,A2(C5,B3) cd"),
			line(bb.RF, AverageSingle, 6, "C6,B4,A2 cd", "C5,B3(C-6,C4,B2) cd"),
			line(bb.CF, AnglingAway, 5, "C5,B3 cd", "C-4,C2(C-2)"),
			line(bb.RF, ThroughInfield, 0, "*C-6,C4,B3(C5,B3)", "C-6,C4,B2(C-5,C3) cd"),
			line(bb.RF, AnglingAway, 5, "C-6,C4,B2 cd", "C-5,C3(C-2)"),
			line(bb.LF, Bloop, 0, "A+5(C6,B4,A2)", "A4(C-)"),
			line(bb.RF, InfieldHit, 0, "--", "--(A+4)"),
		},
		Doubles: [ChartLines]HitLine{
			double(bb.LF, DownTheLine, 5, "B6,A3(B4,A2) cd"),
			double(bb.LF, OffTheWall, 0, "A5(B5,A2) cd"),
			double(bb.LF, DownTheLine, 0, "B6,A3(B4,A2) cd"),
			double(bb.LF, InTheGap, 6, "B5,A3(C6,B3) cd"),
			double(bb.CF, InTheGap, 0, "C6,B4,A2(C4,B2)"),
			double(bb.LF, DownTheLine, 5, "A4(B5,A2) cd"),
			double(bb.CF, OffTheWall, 0, "B4,A2(C4,B2) cd"),
			double(bb.RF, InTheGap, 6, "B5,A3(C6,B3) cd"),
			double(bb.LF, OffTheWall, 0, "A4(B4,A2)"),
			double(bb.RF, DownTheLine, 5, "A4(B5,A2) cd"),
			double(bb.RF, OffTheWall, 0, "A5(B5,A2)"),
			double(bb.RF, DownTheLine, 0, "B6,A3(B4,A2) cd"),
			double(bb.RF, InTheGap, 0, "B5,A3(C6,B3) cd"),
		},
		RangeSingle: line(bb.CF, AverageSingle, 0, "B5,A3", "C5,B3(C-6,C4,B2) cd"),
		RangeDouble: double(bb.CF, InTheGap, 0, "B5,A3(C6,B3) cd"),
		Coach: CoachChart{
			ToThird:  [RunningGrades]int8{5, 6, 7, 8, 9},
			ToHome:   [RunningGrades]int8{4, 5, 6, 7, 8},
			OnFly:    [RunningGrades]int8{4, 5, 6, 7, 8},
			Arm:      [4]int8{-2, -1, 0, 1},
			Trailing: notation.MustParse[Advance]("C8,B6,A4,A+2"),
		},
	}
	// An arm check on a single is a batter trying for two.
	for arm, faces := range [4]struct{ outs, doubles int }{{4, 1}, {3, 2}, {2, 3}, {1, 4}} {
		for red := range 10 {
			hits.DoubleArms[arm][red] = ReachesSecond
			switch {
			case red < faces.outs:
				hits.SingleArms[arm][red], hits.DoubleArms[arm][red] = OutAtSecond, OutAtSecond
			case red >= 10-faces.doubles:
				hits.SingleArms[arm][red] = ReachesSecond
			case red == faces.outs:
				hits.DoubleArms[arm][red] = HoldsAtFirst
			}
		}
	}
	return hits
}

// With a runner on first, 46% of real ground-ball outs are double plays and 74%
// get him. A runner on third scores on 54% of them and on 77% of flies.
func standardOuts() OutsCharts {
	code := notation.MustParse[Advance]
	return OutsCharts{
		Hard: GrounderChart{
			Force: notation.MustParse[bb.Positions]("P/1B/2B/3B/SS"), DoublePlay: [RunningGrades]int8{9, 9, 8, 7, 6},
			SecondToThird: code("A+8"), ThirdToHome: code("A8,A+6"), HitFaces: 3, OnContact: code("B9,A7,A+5"),
		},
		Regular: GrounderChart{
			Force: notation.MustParse[bb.Positions]("P/2B/3B/SS"), DoublePlay: [RunningGrades]int8{7, 6, 5, 4, 3},
			SecondToThird: code("B8,A6,A+4"), ThirdToHome: code("C8,B6,A4,A+2"), HitFaces: 2, OnContact: code("C9,B7,A5,A+3"),
		},
		Slow:       GrounderChart{SecondToThird: code("C-4,C2"), ThirdToHome: code("C-4,C2"), OnContact: code("C-5,C3,B2,A1")},
		Short:      FlyChart{ThirdToHome: code("A+7"), SecondToThird: code("--")},
		Normal:     FlyChart{ThirdToHome: code("C-6,C4,B2,A1 cd"), SecondToThird: code("A8,A+5")},
		Long:       FlyChart{ThirdToHome: code("C-"), SecondToThird: code("C7,B4,A2")},
		Deep:       FlyChart{ThirdToHome: code("C-"), SecondToThird: code("C-4,C2")},
		LinerFaces: 5, ContactLinerFaces: 8,
	}
}

func standardSteals() StealCharts {
	steals := StealCharts{PickoffFaces: [5]int8{2, 4, 5, 6, 7}, BalkFaces: [5]int8{6, 4, 3, 2, 2}}
	for i, percent := range jumpPercent {
		steals.JumpSecond[i] = Span((percent*Rolls + 50) / 100)
		steals.JumpThird[i] = steals.JumpSecond[max(i-1, 0)]
	}
	// An average matchup is safe on 26 rolls, or 72%, and each half point adds one.
	for i := range steals.Safe {
		steals.Safe[i] = Span(min(26+i+LowestStealHalves, Rolls-1))
	}
	return steals
}

// A deep fly leaves the park 5% of the time at -10, 40% at 0 and always at 30,
// in the 5% steps that one die and a re-roll can give.
func standardDeepFly() []DeepFlyLine {
	var lines []DeepFlyLine
	for i, from := range []int8{-10, -9, -7, -6, -5, -3, -2, 0, 2, 4, 7, 9, 12, 14, 17, 19, 22, 24, 27, 30} {
		lines = append(lines, DeepFlyLine{From: from, Need: int8(9 - i/2), Reroll: i%2 == 0})
	}
	return lines
}

func fill[T any](chart []T, separator, text string) {
	for i, entry := range strings.Split(text, separator) {
		chart[i] = notation.MustParse[T](entry)
	}
}
