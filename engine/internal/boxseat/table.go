package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	plate, first, second = scoring.Plate, scoring.First, scoring.Second
	third, home          = scoring.Third, scoring.Home
)

// table is everything laid out in front of the players.
type table struct {
	*game.Game
	*cardSet
	plateAppearance
	// hit, caught and try are what the runners are moving on.
	caught caughtFly
	hit    baseHit
	try    try
	park   *bs.Park
	weather
	// bonuses is by the side in the field.
	bonuses [2]bonus
	deck    deck
}

// plateAppearance is what is in force for the batter at the plate.
type plateAppearance struct {
	batter  *batter
	column  *bs.Column
	pitcher *pitcher
	against *bs.PitcherColumn
	// errorCard is the flip card of an error check, once it is flipped.
	errorCard *bs.FlipCard
	// roll and red are the dice of the roll on his card.
	red       int
	roll      bs.Roll
	hitAndRun bool
}

// BeginGame shuffles the deck and rolls for the weather.
func (t *table) BeginGame(g *game.Game) {
	t.Game, t.park, t.bonuses = g, &t.cards.Parks[g.Fixture.Park], [2]bonus{}
	g.SeasonChart = t.cards.Season.InForce(t.options.HomeField)
	t.gatherDeck()
	t.rollWeather()
}

// Box Seat keeps nobody off the field, and nothing from game to game.

func (t *table) Available(*game.Player, game.Duty, *game.Player) bool { return true }
func (t *table) Record(*game.Play)                                    {}
func (t *table) EndGame()                                             {}

func (t *table) Clone(g *game.Game) game.Rules {
	c := *t
	c.Game = g
	return &c
}

func (t *table) Offers(c game.Choice) bool {
	switch c.Call {
	case game.Bunt:
		return t.Bases != 0
	case game.Steal:
		return c.Base != third
	case game.GuardLines:
		return t.options.GuardLines
	case game.RunOnContact:
		return t.options.RunOnContact
	}
	return false
}

func (t *table) Play(c game.Choice) {
	if c.Call == game.Send || c.Call == game.Hold {
		t.coachHasDecided(c.Call == game.Send)
		return
	}
	t.stepIn()
	switch c.Call {
	case game.Bunt:
		t.bunt()
	case game.Steal:
		t.tryToSteal(c.Base)
	default:
		if t.hitAndRun = c.Call == game.HitAndRun; t.hitAndRun && t.Tracing {
			t.Tracef("The hit and run is on")
		}
		for again := true; again; {
			again = t.swing()
		}
	}
}

func (t *table) stepIn() {
	t.batter, t.pitcher = &t.batters[t.Batter.BatterCard], &t.pitchers[t.Pitcher.PitcherCard]
	t.column, t.against, t.errorCard = t.batter.columns[t.BatterColumn], t.pitcher.columns[t.PitcherColumn], nil
	if t.Inning > 7 {
		t.settleBonus()
	}
	if t.Trial {
		t.CardUse().Fatigue = t.tiredFaces()
	}
}

// fielder returns the ratings of the man at a position.
func (t *table) fielder(position bb.Position) *bs.Fielding {
	if position == bb.P {
		return &t.pitcher.fielding
	}
	return &t.batters[t.Fielder(position).BatterCard].at[position]
}

// runner returns the card of the man on a base.
func (t *table) runner(base scoring.Base) *batter { return &t.batters[t.Runners[base].BatterCard] }
