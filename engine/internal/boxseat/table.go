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
	ballgame.Game
	turn
	mound
	// columns has two for each batter's card and then the generic one, and gloves has one.
	columns  []column
	gloves   []glove
	pitchers []pitcher
	cards    *bs.Cards
	kit      *bs.Kit
	options  bs.Options
	scale    fatigueScale

	park *bs.Park
	// wind is its effect on a deep fly, by field.
	wind [bb.RF + 1]int8
	// heat is the temperature's effect on a starter's fatigue rating.
	heat int
	// sheet is the park's weather for the fixture sheetFor.
	sheet    *bs.Weather
	sheetFor *ballgame.Fixture
	// secondWind marks, by side, a starter who earned his seventh-inning bonus.
	secondWind [2]bonus
	deck       deck
	charts
}

// turn is what is in force for the batter at the plate.
type turn struct {
	// errorCard is the flip card of an error check, once it is flipped.
	errorCard *bs.FlipCard
	// throw is the dice of the roll on his card, and red the red one.
	throw ballgame.Throw
	red   int
	// tired is the faces on which the pitcher's block fails.
	tired int8
	// careful says that he is tired or that the game is logged.
	careful, hitAndRun bool
}

// mound is what is in force until the pitcher or the sides change.
type mound struct {
	pitcher  *pitcher
	form     *form
	routines *routines
	// freshFor is the batters that he can face before he might be tired.
	freshFor int
}

// New lays out a set's cards for a game.
func New(set *schemas.CardSet) ballgame.Rules {
	cards := set.Cards.(*bs.Cards)
	t := &table{cards: cards, kit: &cards.Kit, options: cards.Options, scale: levelTwo,
		columns: make([]column, 2*len(cards.Batters)+2), gloves: make([]glove, len(cards.Batters)+1), pitchers: make([]pitcher, len(cards.Pitchers))}
	if t.options.FatigueLevel == 1 {
		t.scale = levelOne
	}
	for i := range t.gloves {
		card := t.hitter(i)
		t.columns[2*i].layOut(&card.VsLeft)
		t.columns[2*i+1].layOut(&card.VsRight)
		for position := bb.C; position <= bb.RF; position++ {
			t.gloves[i][position] = card.At(position)
		}
	}
	for i := range cards.Pitchers {
		t.pitchers[i].layOut(&cards.Pitchers[i], &t.scale)
	}
	t.deck.layOut(t.kit, &t.options)
	t.charts.layOut(t.kit)
	return t
}

func (t *table) hitter(card int) *bs.Batter {
	if card == len(t.cards.Batters) {
		return &t.cards.GenericBatter
	}
	return &t.cards.Batters[card]
}

// Scout returns what the player's cards say.
func (t *table) Scout(p *ballgame.Player) ballgame.Scouting {
	card := t.hitter(int(p.BatterCard))
	report := ballgame.Scouting{Bats: card.Bats, Throws: bb.Right, Legs: uint16(legsOf(card))}
	for _, side := range bb.Sides {
		c := card.Column(side)
		report.Leanings[side] = ballgame.Leanings{Danger: sluggers[c.Power], Bunter: bunters[c.Bunt], Contact: contactHitters[c.HitAndRun]}
	}
	if p.PitcherCard >= 0 {
		pitcher := &t.cards.Pitchers[p.PitcherCard]
		if report.Throws = pitcher.Throws; pitcher.Hit == bs.GenericCard {
			report.Bats = pitcher.Bats
		}
	}
	return report
}

// BeginSeason starts each replay with a fresh deck.
func (t *table) BeginSeason() { t.deck.reset() }

// BeginGame picks up the deck and rolls for the weather.
func (t *table) BeginGame() {
	t.pickUpDeck()
	t.park, t.secondWind = &t.cards.Parks[t.Fixture.Park], [2]bonus{}
	t.rollWeather()
}

// TakeTheMound finds the pitcher's card.
func (t *table) TakeTheMound() {
	o := t.Outing
	p := &t.pitchers[o.Card]
	t.pitcher, t.form, t.routines = p, p.forms[t.Stage()%bb.NumStages], &usualRoutines[ballgame.Count(t.InningsLeft() <= 1)&1]
	// Outs to come can only help him.
	t.freshFor = o.BF + t.thirdsLeft()/3
	if t.NamesFielders() {
		t.routines, t.freshFor = &noRoutines, 0
	}
}

func (t *table) column() *column { return &t.columns[t.Column] }

// fielder returns the ratings of the man at a position.
func (t *table) fielder(position bb.Position) *bs.Fielding {
	if position == bb.P {
		return &t.pitcher.fielding
	}
	return &t.gloves[t.Fielder(position).BatterCard][position]
}

// runner returns the ratings of the man on a base, or of the batter.
func (t *table) runner(base ballgame.Base) legs { return legs(t.Legs(base)) }

// rollRed rolls the ten-sided die for a chart.
func (t *table) rollRed(chart string) int {
	red := t.Roll(10)
	if t.Log != nil {
		t.traceDie("red", red, chart)
	}
	return red
}

// rollAdvance reads the black die for a hit's base advance.
func (t *table) rollAdvance() int {
	black, _ := t.spareDice()
	if t.Log != nil {
		t.traceDie("black", black, "Base advance")
	}
	return black
}

// rollAll rolls the white, black and red dice together.
func (t *table) rollAll(chart string) (bs.Roll, int) {
	dice := uint(t.Roll(bs.Rolls * 10))
	roll, red := bs.Roll(dice/10), int(dice%10)
	if t.Log != nil {
		t.traceRoll(roll, red, chart)
	}
	return roll, red
}
