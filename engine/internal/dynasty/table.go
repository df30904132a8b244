// Package dynasty plays DYNASTY League Baseball: it rolls the three dice and
// reads the printed cards and charts, routine by routine as the rulebook does.
package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	plate, first, second = ballgame.Plate, ballgame.First, ballgame.Second
	third, home          = ballgame.Third, ballgame.Home
)

// table is everything laid out in front of the players.
type table struct {
	ballgame.Game
	turn
	day
	// mounds is by the side at bat.
	mounds [2]mound
	// columns has two for each card, as it is scouted.
	columns []column
	cards   *dy.Cards
	kit     *dy.Kit
	// hitters has the first of each one's columns, and ends with the generic card.
	hitters  []int32
	pitchers []pitcher
	// tries is by hold and lead: the rolls of the attempt chart on which anything happens.
	tries       [8][16]uint8
	advancement advancement
	// umpire and bizarre give the line of those charts for each roll.
	umpire  [dy.ChartRolls]*dy.Question
	bizarre [2 * dy.CardRolls]*dy.Question
	ranges  rangeCharts
	// cleanPlays is by line of the error chart.
	cleanPlays [len(dy.ErrorChart{}.Positions)]dy.Result
	// series is by home club and replay, and chemistry by club.
	series    [][]series
	chemistry []dy.Grade
	// sheet is the park's weather for the fixture.
	sheet *dy.WeatherSheet
	// clubhouse is nil unless a rule that keeps players off the field is on.
	clubhouse *clubhouse
}

// New lays out a set's cards for a game.
func New(set *schemas.CardSet) ballgame.Rules {
	t := newTable(set)
	if t.cards.Options == (dy.Options{Weather: t.cards.Options.Weather}) {
		return t
	}
	t.clubhouse = newClubhouse(t, &set.Targets.Plan)
	t.Appoint(t.clubhouse)
	return t.clubhouse
}

func newTable(set *schemas.CardSet) *table {
	cards, clubs := set.Cards.(*dy.Cards), len(set.Targets.Plan.Clubs)
	t := &table{cards: cards, kit: &cards.Kit, chemistry: make([]dy.Grade, clubs),
		hitters: make([]int32, len(cards.Batters)+1), pitchers: make([]pitcher, len(cards.Pitchers))}
	// The first column is nobody's.
	t.columns = make([]column, 1, 1+2*(len(t.hitters)+len(t.pitchers)))
	for hold, jumps := range t.kit.Steals.Jump {
		for lead, jump := range jumps {
			t.tries[hold][lead+1] = uint8(count(jump > 0)) * (uint8(jump) + uint8(t.kit.Steals.PickoffRolls))
		}
	}
	for i, line := range t.kit.Errors.Positions {
		t.cleanPlays[i] = line.Clean()
	}
	t.advancement.layOut(&t.kit.Advancement)
	byRoll(t.umpire[:], t.kit.Umpire)
	byRoll(t.bizarre[:], t.kit.Bizarre)
	t.ranges.layOut(&t.kit.Range)
	t.series = make([][]series, clubs)
	return t
}

// BeginSeason sends the umpires back to their first assignments.
func (t *table) BeginSeason(lanes int) {
	for club := range t.series {
		t.series[club] = make([]series, lanes)
	}
}

// BeginGame rolls for the weather and the plate umpire.
func (t *table) BeginGame() {
	t.rollWeather(t.Fixture)
	t.meetAtHomePlate()
}

// character returns the card that holds a man's intangibles, durability and use.
func (t *table) character(p *ballgame.Player) *dy.Player {
	return t.cards.Character(int(p.BatterCard), int(p.PitcherCard))
}

// fielder returns the ratings of the man at a position.
func (t *table) fielder(position bb.Position) *glove { return (*glove)(t.Glove(position)) }

// rollPair rolls for two charts in turn, with one draw.
func (t *table) rollPair(outcomes uint32) (int, int) {
	throw := t.Throw()
	return throw.Under(1, outcomes), throw.Under(outcomes, dy.ChartRolls)
}

// rollFor rolls dice with so many outcomes for a chart.
func (t *table) rollFor(chart string, outcomes int) int {
	roll := t.Roll(outcomes)
	if t.Log != nil {
		t.traceRoll(chart, roll)
	}
	return roll
}

func (t *table) rollOne(chart string) int { return t.rollFor(chart, 10) }

func (t *table) rollTwo(chart string) int { return t.rollFor(chart, dy.ChartRolls) }

func (t *table) traceRoll(chart string, roll int) {
	if t.Tracing() {
		t.Tracef("%s: roll %d", chart, roll)
	}
}
