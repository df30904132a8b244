package boxseat

import (
	"cmp"
	"errors"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// ChartLines is the length of a fielder chart, read at suffix plus red die.
const ChartLines = LastSuffix + 9

// FielderChart gives the fielder for the values 1 to 13.
type FielderChart [ChartLines]bb.Position

// FielderCharts say who fields each kind of ball.
type FielderCharts struct {
	// Infield serves grounders, liners and pop-ups, and Outfield flies and triples.
	Infield  FielderChart `json:"infield"`
	Outfield FielderChart `json:"outfield"`
	// FoulPops and DeepFlies have a chart for each suffix.
	FoulPops  [2]FielderChart `json:"foul_pops"`
	DeepFlies [2]FielderChart `json:"deep_flies"`
	// InfieldHits and Bunts are by a new roll of the red die.
	InfieldHits [10]bb.Position `json:"infield_hits"`
	Bunts       [10]bb.Position `json:"bunts"`
	// GroundSingles picks the infielder for a range check: by the side that the
	// batter hits from (left, right), his power (Weak, Norm, Strong) and the
	// field (left, center, right).
	GroundSingles [2][3][3]bb.Position `json:"ground_singles"`
}

// For returns the fielder of any result but a single or a double. The die is
// the red one or, on an error check, the flip card's number.
func (f *FielderCharts) For(r Result, die int) bb.Position {
	if r.Suffix > LastSuffix {
		pairs := [...][2]bb.Position{{bb.SecondBase, bb.SS}, {bb.FirstBase, bb.ThirdBase}, {bb.LF, bb.RF}}
		return pairs[r.Suffix-InnerInfield][die%2]
	}
	line := int(r.Suffix) + die - 1
	switch r.Play {
	case FP:
		return f.FoulPops[r.Suffix-1][line]
	case DFH, DFO:
		return f.DeepFlies[r.Suffix-1][line]
	case SF, NF, LF, TP:
		return f.Outfield[line]
	}
	return f.Infield[line]
}

// RangeFielder returns the man whose range is checked on a single or a
// double, or NoPosition when it is the one who fields an infield hit.
func (f *FielderCharts) RangeFielder(line *HitLine, bats bb.Side, power Power) bb.Position {
	switch line.Type {
	case InfieldHit:
		return bb.NoPosition
	case ThroughInfield:
		return f.GroundSingles[bats][power][line.Field-bb.LF]
	}
	return line.Field
}

// Check enforces the rules that the jsonschema tags cannot express.
func (f *FielderCharts) Check() error {
	err := cmp.Or(
		fieldersAmong("infield", f.Infield[:], bb.P, bb.SS),
		fieldersAmong("outfield", f.Outfield[:], bb.LF, bb.RF),
		fieldersAmong("infield_hits", f.InfieldHits[:], bb.P, bb.SS),
		fieldersAmong("bunts", f.Bunts[:], bb.P, bb.SS),
	)
	for i := range 2 {
		err = cmp.Or(err,
			fieldersAmong("foul_pops", f.FoulPops[i][:], bb.P, bb.RF),
			fieldersAmong("deep_flies", f.DeepFlies[i][:], bb.LF, bb.RF))
		for _, fields := range f.GroundSingles[i] {
			err = cmp.Or(err, fieldersAmong("ground_singles", fields[:], bb.P, bb.SS))
		}
	}
	return err
}

// HitLine is one line of the singles or doubles chart. Its codes use a new
// roll of the black die.
type HitLine struct {
	Field bb.Position `json:"field"`
	Type  HitType     `json:"type"`
	// OFCK is the least black die that calls for an OF CK, or 0 for never.
	OFCK int8 `json:"ofck,omitempty" jsonschema:"minimum=0,maximum=6"`
	// FromFirst and FromSecond say who takes one base more than the batter.
	// On a double the runner on second always scores.
	FromFirst  Advance `json:"from_first"`
	FromSecond Advance `json:"from_second"`
}

// Check enforces the rules that the jsonschema tags cannot express.
func (l *HitLine) Check() error {
	switch {
	case l.Field < bb.LF || l.Field > bb.RF:
		return errors.New("field must be LF, CF or RF, even for an infield hit")
	case l.Type == InfieldHit && l.OFCK > 0:
		return errors.New("an infield hit cannot have an OF CK; remove ofck")
	}
	return nil
}

// HitsCharts give the description and base advance of hits.
type HitsCharts struct {
	Singles [ChartLines]HitLine `json:"singles"`
	Doubles [ChartLines]HitLine `json:"doubles"`
	// RangeSingle and RangeDouble are the advances on an out that a failed
	// range check turns into a hit, and on an OF CK's "norm". Their field is not used.
	RangeSingle HitLine `json:"range_single"`
	RangeDouble HitLine `json:"range_double"`
	// Arms settles an OF CK's ARM, by arm from A to D and the red die.
	SingleArms [4][10]ArmResult `json:"single_arms"`
	DoubleArms [4][10]ArmResult `json:"double_arms"`
	Coach      CoachChart       `json:"coach"`
}

// Check enforces the rules that the jsonschema tags cannot express.
func (h *HitsCharts) Check() error {
	if h.RangeSingle.OFCK > 0 || h.RangeDouble.OFCK > 0 {
		return errors.New("range_single and range_double cannot have an OF CK; remove ofck")
	}
	return nil
}

// Line returns the line for a single or a double.
func (h *HitsCharts) Line(r Result, die int) *HitLine {
	if r.Play == DB {
		return &h.Doubles[int(r.Suffix)+die-1]
	}
	return &h.Singles[int(r.Suffix)+die-1]
}

// CoachChart gives the faces on which a runner who is sent is safe.
type CoachChart struct {
	// These are by B/R rating, from C- to A+.
	ToThird [RunningGrades]int8 `json:"to_third_faces" jsonschema:"minimum=0,maximum=10"`
	ToHome  [RunningGrades]int8 `json:"to_home_faces" jsonschema:"minimum=0,maximum=10"`
	OnFly   [RunningGrades]int8 `json:"on_fly_faces" jsonschema:"minimum=0,maximum=10"`
	// Arm is added for the outfielder's arm, from A to D.
	Arm [4]int8 `json:"arm" jsonschema:"minimum=-9,maximum=9"`
	// Trailing says who moves up behind a throw home, by a new red die.
	Trailing Advance `json:"trailing"`
}

// OutsCharts give the base advance on outs. Their codes use a new roll of the red die.
type OutsCharts struct {
	Hard    GrounderChart `json:"hg"`
	Regular GrounderChart `json:"rg"`
	Slow    GrounderChart `json:"sg"`
	Short   FlyChart      `json:"sf"`
	Normal  FlyChart      `json:"nf"`
	Long    FlyChart      `json:"lf"`
	Deep    FlyChart      `json:"df"`
	// LinerFaces double off a runner, and ContactLinerFaces a runner going on contact.
	LinerFaces        int8 `json:"liner_faces" jsonschema:"minimum=0,maximum=10"`
	ContactLinerFaces int8 `json:"contact_liner_faces" jsonschema:"minimum=0,maximum=10"`
}

// GrounderChart is for one speed of ground ball.
type GrounderChart struct {
	// Force lists the fielders who go to second with a runner on first. The
	// rest take the out at first.
	Force bb.Positions `json:"force"`
	// DoublePlay is the faces that also get the batter, by his B/R from C- to
	// A+. The middle man's DP rating is added to the die first.
	DoublePlay [RunningGrades]int8 `json:"double_play_faces" jsonschema:"minimum=0,maximum=10"`
	// SecondToThird is for a ball in front of the runner. He always moves up on
	// one to the first or second baseman.
	SecondToThird Advance `json:"second_to_third"`
	// ThirdToHome is for a ball to a corner or the battery with the infield
	// back. He always scores on one to the second baseman or shortstop.
	ThirdToHome Advance `json:"third_to_home"`
	// With the infield in, HitFaces make it a single, and a runner going on
	// contact scores if he qualifies and is thrown out if he does not.
	HitFaces  int8    `json:"infield_in_hit_faces" jsonschema:"minimum=0,maximum=10"`
	OnContact Advance `json:"on_contact"`
}

// Forces reports whether the fielder goes for the force at second.
func (g *GrounderChart) Forces(fielder bb.Position) bool { return slices.Contains(g.Force, fielder) }

// FlyChart is for one depth of fly ball.
type FlyChart struct {
	ThirdToHome Advance `json:"third_to_home"`
	// SecondToThird does not apply to a fly to left field.
	SecondToThird Advance `json:"second_to_third"`
}
