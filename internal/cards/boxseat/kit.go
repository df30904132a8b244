package boxseat

import (
	"errors"
	"fmt"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Kit is the flip deck and the charts. The solver and the engine both read it.
// A field that counts faces means that many faces of the red die, from 0 up.
type Kit struct {
	Name string     `json:"name"`
	Deck []FlipCard `json:"deck" jsonschema:"minItems=20,maxItems=240"`
	// WildPitchCards are shuffled in when that optional rule is on.
	WildPitchCards int `json:"wild_pitch_cards" jsonschema:"minimum=0,maximum=12"`
	// LowAverage has a line for each hit-chart rating, from 0.0 to 4.0.
	LowAverage [HitCharts]RollChart[Symbol] `json:"low_average"`
	// SpecialOuts and ScoringPositionHits are by the red die. A scoring-position
	// entry that is an out means the out printed on the batter's row.
	SpecialOuts         [10]Result `json:"special_outs"`
	ScoringPositionHits [10]Result `json:"scoring_position_hits"`

	Fielders FielderCharts `json:"fielders"`
	Hits     HitsCharts    `json:"hits"`
	Outs     OutsCharts    `json:"outs"`
	Steals   StealCharts   `json:"steals"`
	// DeepFly is in order of rising total.
	DeepFly   []DeepFlyLine  `json:"deep_fly" jsonschema:"minItems=1"`
	Fatigue   FatigueChart   `json:"fatigue"`
	WildPitch WildPitchChart `json:"wild_pitch"`
	// Bunts is by bunting grade, from A to D.
	Bunts [4]RollChart[BuntResult] `json:"bunts"`
	// ContactFaces turn a strikeout on the hit and run into a slow grounder,
	// by H/R grade from A to D.
	ContactFaces [4]int8 `json:"hit_and_run_contact_faces" jsonschema:"minimum=0,maximum=10"`
	// RareFaces send an RP/+WP result to RarePlays. On the rest the batter rolls again.
	RareFaces int8                `json:"rare_play_faces" jsonschema:"minimum=0,maximum=10"`
	RarePlays RollChart[RarePlay] `json:"rare_plays"`
	// RangePlays is missing from older kits: see [Kit.RangeCharts].
	RangePlays *RangePlayCharts `json:"range_plays,omitempty"`
	// Without Errors, the main routine gives an error's bases.
	Errors *ErrorCharts `json:"errors,omitempty"`
}

// Name is the game's name in files and flags.
const Name = "boxseat"

// Game returns [Name].
func (k *Kit) Game() string { return Name }

// Check enforces the rules that the jsonschema tags cannot express.
func (k *Kit) Check() error {
	plainOut := func(r Result) bool { return r.Play.Out() && !r.Range }
	switch {
	case slices.ContainsFunc(k.SpecialOuts[:], func(r Result) bool { return !plainOut(r) }):
		return errors.New("special_outs may hold only plain outs in play, such as RG2")
	case slices.ContainsFunc(k.ScoringPositionHits[:], func(r Result) bool { return !plainOut(r) && (r.Play < SN || r.Play > HR) }):
		return errors.New("scoring_position_hits may hold only SN, DB, TP, HR and plain outs")
	}
	for i := 1; i < len(k.DeepFly); i++ {
		if k.DeepFly[i].From <= k.DeepFly[i-1].From {
			return fmt.Errorf("deep_fly, entry %d: list the totals in rising order", i+1)
		}
	}
	return nil
}

// FlipCard is one card of the deck.
type FlipCard struct {
	// Number is the blue number, or 0 when the card has none.
	Number int8   `json:"number,omitempty" jsonschema:"minimum=0,maximum=99"`
	Symbol Symbol `json:"symbol"`

	// StealSecond and StealThird are the combined SBF that sends the runner.
	StealSecond int8 `json:"steal_second" jsonschema:"minimum=-4,maximum=13"`
	StealThird  int8 `json:"steal_third" jsonschema:"minimum=-4,maximum=13"`
	// StealAlways is the * that ignores the overrides, and PickoffThrow the E.
	StealAlways  bool `json:"steal_always,omitempty"`
	PickoffThrow bool `json:"pickoff_throw,omitempty"`

	Range RangeCheck `json:"range"`
	// Park is the green BP number.
	Park *int8 `json:"bp,omitempty" jsonschema:"minimum=-4,maximum=4"`
	// Single and Double are the OF CK qualifiers, and Z its base-advance code.
	Single RangeCheck `json:"ofck_single"`
	Double RangeCheck `json:"ofck_double"`
	Z      bool       `json:"z,omitempty"`

	// Fielder replaces the red die on an error check.
	Fielder int8 `json:"fielder" jsonschema:"minimum=0,maximum=9"`
	// These are the least error rating that avoids an error.
	GB  int8 `json:"gb" jsonschema:"minimum=0,maximum=21"`
	FB  int8 `json:"fb" jsonschema:"minimum=0,maximum=21"`
	POP int8 `json:"pop" jsonschema:"minimum=0,maximum=21"`
	HIT int8 `json:"hit" jsonschema:"minimum=0,maximum=21"`
	STL int8 `json:"stl" jsonschema:"minimum=0,maximum=21"`
	// TwoBases is the * on GB and HIT.
	TwoBases bool `json:"two_bases,omitempty"`
}

// ErrorNumber returns the rating that avoids an error on an out or a deep fly.
func (c *FlipCard) ErrorNumber(play Play) int8 {
	switch {
	case play.Grounder():
		return c.GB
	case play.Fly() || play == DFO || play == DFH:
		return c.FB
	}
	return c.POP
}

// Check enforces the rules that the jsonschema tags cannot express.
func (c *FlipCard) Check() error {
	if c.Range == ArmCheck {
		return errors.New("range cannot be ARM, which belongs to ofck_single and ofck_double")
	}
	return nil
}

// DeepFlyLine is the home-run number for totals from From up to the next line's.
type DeepFlyLine struct {
	From int8 `json:"from_total"`
	// Need is the least red die for a home run, or 10 for none.
	Need int8 `json:"need" jsonschema:"minimum=0,maximum=10"`
	// Reroll is the r: on exactly Need, a second die of 5 to 9 is also needed.
	Reroll bool `json:"reroll,omitempty"`
}

func (l DeepFlyLine) String() string {
	if l.Reroll {
		return fmt.Sprintf("%dr", l.Need)
	}
	return fmt.Sprint(l.Need)
}

// DeepFlyFor returns the line for a total. The first line also takes lower totals.
func (k *Kit) DeepFlyFor(total int) DeepFlyLine {
	i := len(k.DeepFly) - 1
	for i > 0 && total < int(k.DeepFly[i].From) {
		i--
	}
	return k.DeepFly[i]
}

// FatigueChart gives the faces on which a tired pitcher's block fails.
type FatigueChart struct {
	LevelOne int8 `json:"level_1_faces" jsonschema:"minimum=0,maximum=10"`
	// LevelTwo is by whole points below zero. Its last entry takes the rest.
	LevelTwo []int8 `json:"level_2_faces" jsonschema:"minItems=1,minimum=0,maximum=10"`
}

// WildPitchChart settles a wild-pitch check.
type WildPitchChart struct {
	// Faces let the pitch get away, by the catcher's F rating from 1 to 4. The
	// pitcher's WP rating is added to the die first.
	Faces [4]int8 `json:"faces" jsonschema:"minimum=0,maximum=10"`
	// WildFaces make it a wild pitch and not a passed ball.
	WildFaces int8 `json:"wild_faces" jsonschema:"minimum=0,maximum=10"`
}

// StealCharts are the jump, stolen-base and pickoff charts.
type StealCharts struct {
	// JumpSecond and JumpThird are by combined SBF, from -4 to 12.
	JumpSecond [17]Span `json:"jump_second"`
	JumpThird  [17]Span `json:"jump_third"`
	// Safe is by steal total in halves, from -8 to +6.
	Safe [29]Span `json:"safe"`
	// PickoffFaces and then BalkFaces apply on a steal roll of 11 or 12, by
	// PO/BK rating from Pr to Ex.
	PickoffFaces [5]int8 `json:"pickoff_faces" jsonschema:"minimum=0,maximum=10"`
	BalkFaces    [5]int8 `json:"balk_faces" jsonschema:"minimum=0,maximum=10"`
}

// The lowest totals on the steal charts.
const LowestJump, LowestStealHalves = -4, -16

// SafeFor returns the rolls on which a runner with the given total is safe.
func (s *StealCharts) SafeFor(halves int) Span {
	return s.Safe[min(max(halves-LowestStealHalves, 0), len(s.Safe)-1)]
}

// StealHalves returns the total for the stolen-base chart, in halves: the
// runner's rating plus half of the pitcher's and the catcher's together.
func StealHalves(runner, pitcher int8, catcher Grade) int {
	return 2*int(runner) + int(pitcher) + int(catcher) - int(C)
}

// fieldersAmong says which entry is not one of the allowed positions.
func fieldersAmong(chart string, fielders []bb.Position, first, last bb.Position) error {
	for i, fielder := range fielders {
		if fielder < first || fielder > last {
			return fmt.Errorf("%s, entry %d: %q cannot field this; write a position from %s to %s", chart, i+1, fielder, first, last)
		}
	}
	return nil
}
