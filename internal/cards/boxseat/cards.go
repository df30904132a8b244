package boxseat

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/common"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Cards is the Box Seat part of a card set.
type Cards struct {
	// Options are the optional rules that the cards were fitted for.
	Options Options `json:"options"`
	// StealAdjustment is added, in halves, to every total on the stolen-base
	// chart. It keeps 0 the average SBR in eras when few or most steals worked.
	StealAdjustment int8               `json:"steal_adjustment_halves" jsonschema:"minimum=-12,maximum=12"`
	Season          common.SeasonChart `json:"season_chart,omitzero"`
	common.Players[Batter, Pitcher]
	Parks []Park `json:"parks"`
	Kit   Kit    `json:"kit"`
}

// Batter is a batter's card.
type Batter struct {
	common.Identity
	Bats bb.Hand `json:"bats" jsonschema:"enum=L,enum=R,enum=B"`
	Type OutType `json:"type"`
	// Fielding lists his positions, the most played first.
	Fielding []Fielding `json:"fielding"`
	Running  Running    `json:"running"`
	SBR      int8       `json:"sbr" jsonschema:"minimum=-3,maximum=3"`
	SBF      int8       `json:"sbf" jsonschema:"minimum=-2,maximum=8"`
	common.Columns[Column]
}

// At returns his ratings at a position. An outfielder takes his ratings to
// any field, and a man out of position gets the worst on each scale.
func (b *Batter) At(position bb.Position) Fielding {
	i := slices.IndexFunc(b.Fielding, func(f Fielding) bool { return f.Position == position })
	if i < 0 && position.Outfield() {
		i = slices.IndexFunc(b.Fielding, func(f Fielding) bool { return f.Position.Outfield() })
	}
	switch {
	case i >= 0:
		return b.Fielding[i]
	case position == bb.C:
		return Fielding{Position: position, Range: WorstRange, Arm: E}
	}
	return Fielding{Position: position, Range: WorstRange, Arm: D, DP: 1}
}

// The ends of the fielding scales.
const (
	BestRange, WorstRange = 1, 4
	BestError             = 20
	// PitcherRange is ours: the manual gives pitchers no range rating.
	PitcherRange = 2
)

// Fielding is a player's ratings at one position.
type Fielding struct {
	Position bb.Position `json:"position"`
	Range    int8        `json:"range" jsonschema:"minimum=1,maximum=4"`
	Error    int8        `json:"error" jsonschema:"minimum=0,maximum=20"`
	Arm      Grade       `json:"arm,omitempty"`
	DP       int8        `json:"dp,omitempty" jsonschema:"minimum=-1,maximum=1"`
}

// Check enforces the rules that the jsonschema tags cannot express.
func (f *Fielding) Check() error {
	switch {
	case f.Position < bb.C || f.Position == bb.DH:
		return errors.New("write a fielding position other than P or DH")
	case f.Position == bb.C && f.Arm == NoGrade:
		return errors.New("a catcher needs an arm from A to E")
	case f.Position.Outfield() && (f.Arm == NoGrade || f.Arm > D):
		return errors.New("an outfielder needs an arm from A to D")
	}
	return nil
}

// Column is a batter's ratings and rows against one hand.
type Column struct {
	Power     Power    `json:"power"`
	HitAndRun Grade    `json:"hit_and_run"`
	Bunt      Grade    `json:"bunt"`
	HitRange  HitRange `json:"hit_range"`
	// HitChart replaces the hit range for a very weak hitter.
	HitChart *HitChart `json:"hit_chart,omitempty"`
	Rows     Rows      `json:"rows"`
}

// Check enforces the rules that the jsonschema tags cannot express.
func (c *Column) Check() error {
	switch {
	case c.HitAndRun == NoGrade || c.HitAndRun > D || c.Bunt == NoGrade || c.Bunt > D:
		return errors.New("hit_and_run and bunt each need a grade from A to D")
	case c.HitChart != nil && c.HitRange != HitRange{}:
		return errors.New("it has both a hit range and a hit chart; keep one")
	case !slices.ContainsFunc(c.Rows[:], func(r Row) bool { return r.Low.Play != RP }):
		return errors.New("every row is RP/+WP, so the batter might never finish; give some rows another result")
	}
	if i := slices.IndexFunc(c.Rows[:], func(r Row) bool { return r.Low.Play == NoPlay || r.High.Play == NoPlay }); i >= 0 {
		return fmt.Errorf("roll %s has no result", Roll(i))
	}
	return nil
}

// Pitcher is a pitcher's card.
type Pitcher struct {
	common.Identity
	Throws bb.Hand `json:"throws" jsonschema:"enum=L,enum=R,enum=B"`
	Type   OutType `json:"type"`
	Error  int8    `json:"error" jsonschema:"minimum=0,maximum=20"`
	Bats   bb.Hand `json:"bats" jsonschema:"enum=L,enum=R,enum=B"`
	Hit    Hitting `json:"hit"`
	SBR    int8    `json:"sbr" jsonschema:"minimum=-2,maximum=3"`
	SBF    int8    `json:"sbf" jsonschema:"minimum=-2,maximum=4"`
	// Fatigue1 and Fatigue2 are the Level 1 and Level 2 ratings.
	Fatigue1  int8  `json:"fatigue_1" jsonschema:"minimum=1,maximum=60"`
	Fatigue2  int8  `json:"fatigue_2" jsonschema:"minimum=1,maximum=60"`
	Early     Grade `json:"early"`
	Late      Grade `json:"late"`
	WildPitch int8  `json:"wild_pitch" jsonschema:"minimum=-7,maximum=5"`
	Move      Move  `json:"pickoff_balk"`
	common.Columns[PitcherColumn]
}

// Check enforces the rules that the jsonschema tags cannot express.
func (p *Pitcher) Check() error {
	if p.Early == NoGrade || p.Late == NoGrade {
		return errors.New("early and late each need a grade from A to E")
	}
	return nil
}

// HittingCardAB is the manual's least for a pitcher to have his own hitting card.
const HittingCardAB = 10

// BatsWithOwnCard is false if he uses the generic one.
func (p Pitcher) BatsWithOwnCard() bool { return p.Hit == OwnCard }

// The ends of a pitcher's home-run scale.
const BestHomeRun, WorstHomeRun = -10, 30

// PitcherColumn is a pitcher's ratings against one side of the plate.
type PitcherColumn struct {
	HomeRun    int8      `json:"home_run" jsonschema:"minimum=-10,maximum=30"`
	Hits       HitTable  `json:"hits"`
	Walks      WalkTable `json:"walks"`
	Strikeouts KTable    `json:"strikeouts"`
}

// Roster implements schemas.Cards.
func (c *Cards) Roster() (batters, pitchers, ownHitters []bb.PlayerID, parks []bb.ParkID) {
	for i := range c.Parks {
		parks = append(parks, c.Parks[i].ID)
	}
	batters, pitchers, ownHitters = c.IDs()
	return batters, pitchers, ownHitters, parks
}
