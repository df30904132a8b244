// Package boxseat plays Box Seat Baseball II: it rolls the three dice, flips
// the cards and reads the printed notation, routine by routine as the manual does.
package boxseat

import (
	"math"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// table is everything laid out in front of the players.
type table struct {
	ballgame.Game
	turn
	// facing is the pitcher's card as it reads for the batters now.
	facing      *blocks
	pitchersSBF int8
	// cells has the batters' columns, end to end, as each is scouted.
	cells []cell
	// mounds is by the side at bat.
	mounds [2]mound
	day
	cards   *bs.Cards
	kit     *bs.Kit
	options bs.Options
	scale   fatigueScale
	// farBehind is the lead at which a club runs conservatively.
	farBehind int
	pitchers  []pitcher
	// columns is by batter's card, ending with the generic one.
	columns [][2]ballgame.Column
	spots
	results
	charts
	deck
}

// turn is what is in force for the batter at the plate.
type turn struct {
	// throw is the dice of the roll on his card, and cell what they read there.
	throw ballgame.Throw
	cell  cell
	dice  chartDice
	// errorCard is the place of an error check's flip card, once it is checked.
	errorCard uint8
	checked   bool
	hitAndRun bool
	// zCode says that the Z of an OF CK moves a runner.
	zCode bool
}

// mound is a club's pitcher.
type mound struct {
	*pitcher
	// stamina is his fatigue rating today, in thirds.
	stamina int
	// freshFor is the batters that he can surely face before he tires.
	freshFor int
	// This makes it half a cache line.
	_ [8]byte
}

// New lays out a set's cards for a game.
func New(set *schemas.CardSet) ballgame.Rules {
	cards := set.Cards.(*bs.Cards)
	t := &table{cards: cards, kit: &cards.Kit, options: cards.Options, scale: levelTwo,
		columns: make([][2]ballgame.Column, len(cards.Batters)+1), pitchers: make([]pitcher, len(cards.Pitchers))}
	if t.options.FatigueLevel == 1 {
		t.scale = levelOne
	}
	if t.farBehind = math.MinInt; t.options.RunningStyles {
		t.farBehind = -farBehind
	}
	t.cells = make([]cell, 1, 1+len(t.columns)*2*2*bs.Rolls)
	t.spots.layOut()
	t.deck.layOut(t.kit, &t.options, len(set.Targets.Plan.Clubs))
	t.charts.layOut(t.kit)
	t.results.layOut(t.kit, &t.charts)
	return t
}

func (t *table) hitter(card int32) *bs.Batter {
	if int(card) == len(t.cards.Batters) {
		return &t.cards.GenericBatter
	}
	return &t.cards.Batters[card]
}

// Scout lays out a player's cards, beside his team-mates', and returns what they say.
func (t *table) Scout(p *ballgame.Player) ballgame.Scouting {
	card, columns := t.hitter(p.BatterCard), &t.columns[p.BatterCard]
	report := ballgame.Scouting{Bats: card.Bats, Throws: bb.Right, Legs: uint16(legsOf(card))}
	for _, side := range bb.Sides {
		c := card.Column(side)
		if columns[side].At == 0 {
			columns[side] = t.layOutColumn(c)
		}
		report.Leanings[side] = ballgame.Leanings{Danger: sluggers[c.Power], Bunter: bunters[c.Bunt], Contact: contactHitters[c.HitAndRun]}
	}
	report.Columns = *columns
	for position := bb.C; position <= bb.RF; position++ {
		report.Gloves[position] = gloveOf(card.At(position), &t.options)
	}
	if p.PitcherCard >= 0 {
		pitcher := &t.cards.Pitchers[p.PitcherCard]
		if report.Throws = pitcher.Throws; pitcher.Hit == bs.GenericCard {
			report.Bats = pitcher.Bats
		}
		report.Gloves[bb.P] = gloveOf(bs.Fielding{Range: bs.PitcherRange, Error: pitcher.Error}, &t.options)
		t.layOutPitcher(&t.pitchers[p.PitcherCard], pitcher)
	}
	return report
}

// BeginSeason starts each replay with fresh decks.
func (t *table) BeginSeason(lanes int) { t.deck.reset(lanes) }

// BeginGame picks up the deck and rolls for the weather.
func (t *table) BeginGame() {
	t.pickUpDeck()
	t.openPark()
}

// TakeTheMound finds the pitcher's card.
func (t *table) TakeTheMound(side *ballgame.Side) {
	o := side.Outing()
	p, starter := &t.pitchers[o.Pitcher.PitcherCard], count(o.Starter)
	t.mounds[side.Number()^1] = mound{pitcher: p, stamina: 3 * (p.stamina[starter&1] + starter*t.heat)}
}

func (t *table) mound() *mound { return &t.mounds[t.AtBat()] }

// column returns the batter's, as it is printed.
func (t *table) column() *bs.Column { return t.hitter(t.Batter.BatterCard).Column(t.BatterColumn) }

// fielder returns the ratings of the man at a position.
func (t *table) fielder(position bb.Position) *glove { return (*glove)(t.Glove(position)) }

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

// rollAll rolls the white, black and red dice together.
func (t *table) rollAll(chart string) (bs.Roll, int) {
	roll, rest := t.Throw().Die(bs.Rolls)
	red, _ := rest.Die(10)
	if t.Log != nil {
		t.traceRoll(bs.Roll(roll), red, chart)
	}
	return bs.Roll(roll), red
}

func count(b bool) int { return ballgame.Count(b) }
