// Package dynasty plays DYNASTY League Baseball: it rolls the three dice and
// reads the printed cards and charts, routine by routine as the rulebook does.
package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	plate, first, second = ballgame.Plate, ballgame.First, ballgame.Second
	third, home          = ballgame.Third, ballgame.Home
)

// table is everything laid out in front of the players.
type table struct {
	*ballgame.Game
	turn
	day
	// mounds is by the club in the field, starting with the one that bats first.
	mounds [2]mound
	// halves counts the half-innings begun in this game.
	halves int

	cards *dy.Cards
	kit   *dy.Kit
	// hitters ends with the generic card.
	hitters  []hitter
	pitchers []pitcher
	// series is by replay and home club, and chemistry by club.
	series    [ballgame.Lanes][]series
	chemistry []dy.Grade
	// clubhouse is nil unless a rule that keeps players off the field is on.
	clubhouse *clubhouse
}

// hitter and pitcher keep what every plate appearance reads close together.
type hitter struct {
	*dy.Batter
	rated     dy.Key
	bunting   dy.Grade
	hitAndRun dy.Contact
	running   int8
	lead      [3]int8
	hits      dy.Tendency
	power     [2]dy.Grade
	at        [bb.RF + 1]dy.Fielding
	columns   [2]column
}

type pitcher struct {
	*dy.Pitcher
	columns [2]column
}

// oneGameAtATime is a table on which only the umpires outlast a game, and they are kept for each replay.
type oneGameAtATime struct{ *table }

// ForgetsEachGame lets several replays take turns at the table.
func (oneGameAtATime) ForgetsEachGame() {}

// New lays out a set's cards for a game.
func New(set *schemas.CardSet, game *ballgame.Game) ballgame.Rules {
	t := newTable(set, game)
	if t.cards.Options == (dy.Options{Weather: t.cards.Options.Weather}) {
		return oneGameAtATime{t}
	}
	t.clubhouse = newClubhouse(t, &set.Targets.Plan)
	game.Appoint(t.clubhouse)
	return t.clubhouse
}

func newTable(set *schemas.CardSet, game *ballgame.Game) *table {
	cards, clubs := set.Cards.(*dy.Cards), len(set.Targets.Plan.Clubs)
	t := &table{Game: game, cards: cards, kit: &cards.Kit, chemistry: make([]dy.Grade, clubs),
		hitters: make([]hitter, len(cards.Batters)+1), pitchers: make([]pitcher, len(cards.Pitchers))}
	for i := range t.hitters {
		h, card := &t.hitters[i], cards.Hitter(i)
		h.Batter, h.rated, h.bunting, h.hitAndRun, h.running, h.lead = card, card.Rated(), card.Bunting, card.HitAndRun, card.Running, card.Lead
		for _, side := range bb.Sides {
			h.hits, h.power[side] = card.Hits, card.Column(side).Power
			h.columns[side].layOut(card.Column(side).Rows)
		}
		for position := bb.C; position <= bb.RF; position++ {
			h.at[position] = card.At(position)
		}
	}
	for i := range t.pitchers {
		p := &t.pitchers[i]
		p.Pitcher = &cards.Pitchers[i]
		for _, side := range bb.Sides {
			p.columns[side].layOut(p.Column(side).Rows)
		}
	}
	for lane := range t.series {
		t.series[lane] = make([]series, clubs)
	}
	return t
}

// Hands returns what the player's cards say.
func (t *table) Hands(p *ballgame.Player) (bats, throws bb.Hand) {
	if p.PitcherCard < 0 {
		return t.hitters[p.BatterCard].Bats, bb.Right
	}
	card := t.pitchers[p.PitcherCard]
	if card.OwnCard {
		return t.hitters[p.BatterCard].Bats, card.Throws
	}
	return card.Bats, card.Throws
}

// BeginSeason sends the umpires back to their first assignments.
func (t *table) BeginSeason() {
	for _, byClub := range t.series {
		clear(byClub)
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

// fielder returns the ratings of the man at a position, as they stand today.
func (t *table) fielder(position bb.Position) dy.Fielding {
	if position == bb.P {
		return t.mound.card.Fielding()
	}
	p := t.Fielder(position)
	if t.cards.Options.RestAndRust {
		return t.clubhouse.worn(p, t.hitters[p.BatterCard].at[position])
	}
	return t.hitters[p.BatterCard].at[position]
}

// runner returns the card of the man on a base.
func (t *table) runner(base ballgame.Base) *hitter { return &t.hitters[t.Runner(base).BatterCard] }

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
