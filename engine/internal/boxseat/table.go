// Package boxseat plays Box Seat Baseball II: it rolls the three dice, flips
// the cards and reads the printed notation, routine by routine as the manual does.
package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// table is everything laid out in front of the players.
type table struct {
	*ballgame.Game
	turn
	deck    deck
	cards   *bs.Cards
	kit     *bs.Kit
	options bs.Options
	// batters ends with the generic card.
	batters []batter
	// deepFlies is the kit's chart, by total from lowestDeepFly.
	deepFlies [highestDeepFly - lowestDeepFly + 1]bs.DeepFlyLine

	onTheMound bs.Fielding

	park *bs.Park
	// wind is its effect on a deep fly, by field.
	wind [bb.RF + 1]int8
	// heat is the temperature's effect on a starter's fatigue rating.
	heat int
	// secondWind marks, by side, a starter who earned his seventh-inning bonus.
	secondWind [2]bonus
}

// batter is a card with its fielding looked up for every position.
type batter struct {
	*bs.Batter
	columns [2]*bs.Column
	at      [bb.RF + 1]bs.Fielding
}

// turn is what is in force for the batter at the plate.
type turn struct {
	batter  *batter
	column  *bs.Column
	pitcher *bs.Pitcher
	against *bs.PitcherColumn
	roll    bs.Roll
	// red is the red die of the original roll.
	red int
	// errorCard is the flip card of an error check, once it is flipped.
	errorCard *bs.FlipCard
	// tired is the faces on which the pitcher's block fails.
	tired     int8
	hitAndRun bool
}

// New lays out a set's cards for a game.
func New(set *schemas.CardSet, game *ballgame.Game) ballgame.Rules {
	cards := set.Cards.(*bs.Cards)
	t := &table{Game: game, cards: cards, kit: &cards.Kit, options: cards.Options}
	for i := range cards.Batters {
		t.batters = append(t.batters, newBatter(&cards.Batters[i]))
	}
	t.batters = append(t.batters, newBatter(&cards.GenericBatter))
	t.deck.size = len(t.kit.Deck)
	if t.options.WildPitchCards {
		t.deck.size += t.kit.WildPitchCards
	}
	for i := range t.deepFlies {
		t.deepFlies[i] = t.kit.DeepFlyFor(i + lowestDeepFly)
	}
	return t
}

func newBatter(card *bs.Batter) batter {
	b := batter{Batter: card, columns: [2]*bs.Column{&card.VsLeft, &card.VsRight}}
	for position := bb.C; position <= bb.RF; position++ {
		b.at[position] = card.At(position)
	}
	return b
}

// Hands returns what the player's cards say.
func (t *table) Hands(p *ballgame.Player) (bats, throws bb.Hand) {
	bats = t.batters[p.BatterCard].Bats
	if p.PitcherCard < 0 {
		return bats, bb.Right
	}
	pitcher := &t.cards.Pitchers[p.PitcherCard]
	if pitcher.Hit == bs.GenericCard {
		bats = pitcher.Bats
	}
	return bats, pitcher.Throws
}

// BeginSeason has nothing to do: see ForgetsEachGame.
func (t *table) BeginSeason() {}

// ForgetsEachGame says that nothing on the table outlasts a game.
func (t *table) ForgetsEachGame() {}

// BeginGame shuffles the deck and rolls for the weather.
func (t *table) BeginGame() {
	t.deck.gather()
	t.park, t.secondWind = &t.cards.Parks[t.Fixture.Park], [2]bonus{}
	t.rollWeather()
}

// fielder returns the ratings of the man at a position.
func (t *table) fielder(position bb.Position) *bs.Fielding {
	if position == bb.P {
		t.onTheMound = bs.Fielding{Position: bb.P, Range: bs.PitcherRange, Error: t.pitcher.Error}
		return &t.onTheMound
	}
	return &t.batters[t.Fielder(position).BatterCard].at[position]
}

// runner returns the card of the man on a base.
func (t *table) runner(base ballgame.Base) *batter { return &t.batters[t.Runner(base).BatterCard] }

// rollRed rolls the ten-sided die for a chart.
func (t *table) rollRed(chart string) int {
	red := t.Roll(10)
	if t.Log != nil {
		t.traceDie("red", red, chart)
	}
	return red
}

// rollBlack rolls the black die for a chart.
func (t *table) rollBlack(chart string) int {
	black := t.Roll(6) + 1
	if t.Log != nil {
		t.traceDie("black", black, chart)
	}
	return black
}

// rollAll rolls the white, black and red dice together.
func (t *table) rollAll(chart string) (bs.Roll, int) {
	dice := t.Roll(bs.Rolls * 10)
	roll, red := bs.Roll(dice/10), dice%10
	if t.Log != nil {
		t.traceRoll(roll, red, chart)
	}
	return roll, red
}

func (t *table) traceDie(color string, face int, chart string) {
	if t.Tracing() {
		t.Tracef("%s: %s die %d", chart, color, face)
	}
}

func (t *table) traceRoll(roll bs.Roll, red int, chart string) {
	if t.Tracing() {
		t.Tracef("%s: roll %s, red die %d", chart, roll, red)
	}
}
