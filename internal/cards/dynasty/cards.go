package dynasty

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/common"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Cards is the DYNASTY part of a card set.
type Cards struct {
	Options Options `json:"options"`
	// SeasonGames is the length of the season that the use limits are for.
	SeasonGames int                `json:"season_games" jsonschema:"minimum=1,maximum=100000"`
	Season      common.SeasonChart `json:"season_chart,omitzero"`
	common.Players[Batter, Pitcher]
	Parks []Park `json:"parks"`
	Kit   Kit    `json:"kit"`
}

// Player is what hitters' and pitchers' cards both print.
type Player struct {
	common.Identity
	Bats        bb.Hand `json:"bats" jsonschema:"enum=L,enum=R,enum=B"`
	Intangibles Grade   `json:"intangibles"`
	HotTemper   bool    `json:"hot_temper,omitempty"`
	Durability  Grade   `json:"durability"`
	Use         Use     `json:"use"`
}

// Batter is a hitter's card.
type Batter struct {
	Player
	Hits      Tendency `json:"hits"`
	Clutch    bool     `json:"clutch,omitempty"`
	Bunting   Grade    `json:"bunting"`
	HitAndRun Contact  `json:"hit_and_run"`
	Running   int8     `json:"baserunning" jsonschema:"minimum=1,maximum=10"`
	// Lead and Steal are for second, third and home.
	Lead  [3]int8 `json:"lead" jsonschema:"minimum=1,maximum=10"`
	Steal [3]int8 `json:"steal" jsonschema:"minimum=1,maximum=10"`
	// Fielding lists his positions, the most played first.
	Fielding []Fielding `json:"fielding"`
	common.Columns[Column]
}

// BestRating is the top of the scales for base running, leads, steals and pickoffs.
const BestRating = 10

// Column is a hitter's power and rows against one hand.
type Column struct {
	Power Grade `json:"power"`
	Rows  []Row `json:"rows" jsonschema:"minItems=1,maxItems=100"`
}

// Rated returns the situations that he is rated for.
func (b *Batter) Rated() Key { return keyIf(b.Clutch, Clutch) }

func keyIf(rated bool, s Situation) Key {
	if rated {
		return s.Key()
	}
	return 0
}

func graded(names string, grades ...Grade) error {
	if slices.Contains(grades, NoGrade) {
		return fmt.Errorf("give a grade from A+ to F for %s", names)
	}
	return nil
}

// Check enforces the rules that the jsonschema tags cannot express.
func (b *Batter) Check() error {
	return cmp.Or(graded("each of intangibles, durability, bunting and power", b.Intangibles, b.Durability, b.Bunting, b.VsLeft.Power, b.VsRight.Power),
		checkRows("vs_left", b.VsLeft.Rows, 0), checkRows("vs_right", b.VsRight.Rows, 0))
}

// The ends and steps of the fielding scales.
const (
	BestError, ErrorStep = 100, 5
	WorstArm, WorstPivot = 4, 5
)

// Fielding is a player's ratings at one position.
type Fielding struct {
	Position bb.Position `json:"position"`
	Range    Grade       `json:"range"`
	Error    int8        `json:"error" jsonschema:"minimum=5,maximum=100"`
	// Throwing is for catchers and outfielders, and Pivot for second and short. Lower is better.
	Throwing int8 `json:"throwing,omitempty" jsonschema:"minimum=-4,maximum=4"`
	Pivot    int8 `json:"pivot,omitempty" jsonschema:"minimum=-5,maximum=5"`
	// The rest are a catcher's.
	PassedBall  Grade `json:"passed_ball,omitempty"`
	Handling    Grade `json:"handling,omitempty"`
	BlocksPlate bool  `json:"blocks_plate,omitempty"`
}

var errErrorStep = errors.New("an error rating goes in steps of 5; round it")

// Check enforces the rules that the jsonschema tags cannot express.
func (f *Fielding) Check() error {
	switch {
	case f.Position < bb.C || f.Position == bb.DH:
		return errors.New("write a fielding position other than P or DH")
	case f.Error%ErrorStep != 0:
		return errErrorStep
	case f.Pivot%WorstPivot != 0:
		return errors.New("a pivot rating is -5, 0 or 5")
	case f.Position == bb.C:
		return graded("each of a catcher's range, passed_ball and handling", f.Range, f.PassedBall, f.Handling)
	}
	return graded("range", f.Range)
}

// At returns his ratings at a position. A corner outfielder may play the other
// corner and a center fielder any field. Anywhere else he has the worst ratings.
func (b *Batter) At(position bb.Position) Fielding {
	i := slices.IndexFunc(b.Fielding, func(f Fielding) bool { return f.Position == position })
	if i < 0 && position.Outfield() {
		i = slices.IndexFunc(b.Fielding, func(f Fielding) bool { return f.Position == bb.OF || f.Position.Outfield() && position != bb.CF })
	}
	if i >= 0 {
		return b.Fielding[i]
	}
	return Fielding{Position: position, Range: F, Error: ErrorStep, Throwing: WorstArm, Pivot: WorstPivot, PassedBall: F, Handling: F}
}

// Pitcher is a pitcher's card.
type Pitcher struct {
	Player
	Throws bb.Hand `json:"throws" jsonschema:"enum=L,enum=R,enum=B"`
	// OwnCard says that he bats with his own card and not the generic one.
	OwnCard bool `json:"own_batting_card"`
	// PinchHits says that he had the 60 at-bats that a pitcher needs to pinch-hit.
	PinchHits bool `json:"pinch_hits,omitempty"`
	// Endurance is the batters that he faces in a start before he can tire, or 0 if he may not start.
	Endurance int8   `json:"endurance" jsonschema:"minimum=0,maximum=60"`
	Relief    Relief `json:"relief"`
	Jam       bool   `json:"jam,omitempty"`
	On        bool   `json:"on,omitempty"`
	Off       bool   `json:"off,omitempty"`
	Pickoff   int8   `json:"pickoff" jsonschema:"minimum=0,maximum=10"`
	// Hold keeps runners from trying, and HoldSteal is added to their steal ratings.
	Hold      Grade `json:"hold"`
	HoldSteal int8  `json:"hold_steal" jsonschema:"minimum=-3,maximum=3"`
	Balk      Grade `json:"balk"`
	WildPitch Grade `json:"wild_pitch"`
	Range     Grade `json:"range"`
	Error     int8  `json:"error" jsonschema:"minimum=5,maximum=100"`
	common.Columns[PitcherColumn]
}

// HittingCardAB gives every pitcher who batted his own hitting card, as the publisher grades every pitcher's hitting.
const HittingCardAB = 1

// BatsWithOwnCard is false if he uses the generic one.
func (p Pitcher) BatsWithOwnCard() bool { return p.OwnCard }

// PitcherColumn is a pitcher's rows against one side of the plate.
type PitcherColumn struct {
	Rows []Row `json:"rows" jsonschema:"minItems=1,maxItems=100"`
}

// Rated returns the situations that he is rated for.
func (p *Pitcher) Rated() Key {
	return keyIf(p.Jam, Jam) | keyIf(p.On, RunnersOn) | keyIf(p.Off, Leadoff)
}

// Fielding returns his ratings on the mound.
func (p *Pitcher) Fielding() Fielding {
	return Fielding{Position: bb.P, Range: p.Range, Error: p.Error}
}

// Check enforces the rules that the jsonschema tags cannot express.
func (p *Pitcher) Check() error {
	switch {
	case p.Error%ErrorStep != 0:
		return errErrorStep
	case p.Endurance == 0 && p.Relief == NoRelief:
		return errors.New("he can neither start nor relieve; give him an endurance, or a relief rating of Long or Short")
	}
	return cmp.Or(graded("each of intangibles, durability, hold, balk, wild_pitch and range", p.Intangibles, p.Durability, p.Hold, p.Balk, p.WildPitch, p.Range),
		checkRows("vs_left", p.VsLeft.Rows, CardRolls), checkRows("vs_right", p.VsRight.Rows, CardRolls))
}

// Roster implements schemas.Cards.
func (c *Cards) Roster() (batters, pitchers, ownHitters []bb.PlayerID, parks []bb.ParkID) {
	for i := range c.Parks {
		parks = append(parks, c.Parks[i].ID)
	}
	batters, pitchers, ownHitters = c.IDs()
	return batters, pitchers, ownHitters, parks
}
