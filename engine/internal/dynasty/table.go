// Package dynasty plays DYNASTY League Baseball: it rolls the three dice and
// reads the printed cards and charts, routine by routine as the rulebook does.
package dynasty

import (
	"cmp"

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
	ballgame.Game
	turn
	day
	// mounds is by the club in the field, starting with the one that bats first.
	mounds [2]mound
	mound  *mound
	// freshFor is the batters that its pitcher can face before he might be tiring.
	freshFor int
	possible *[ballgame.NumStates]dy.Key

	cards *dy.Cards
	kit   *dy.Kit
	// hitters ends with the generic card.
	hitters  []hitter
	pitchers []pitcher
	// columns has two for each hitter, and from pitchersFrom two for each pitcher.
	columns      []column
	pitchersFrom int
	// series is by replay and home club, and chemistry by club.
	series    [ballgame.Lanes][]series
	chemistry []dy.Grade
	routines  *routines
	// sheet is the latest weather sheet to be looked up.
	sheet    *dy.WeatherSheet
	sheetFor sheetKey
	// umpire and bizarre give the line of those charts for each roll.
	umpire  [dy.ChartRolls]*dy.Question
	bizarre [2 * dy.CardRolls]*dy.Question
	ranges  rangeCharts
	// clubhouse is nil unless a rule that keeps players off the field is on.
	clubhouse *clubhouse
}

// hitter and pitcher keep what every plate appearance reads close together.
type hitter struct {
	*dy.Batter
	rated     dy.Key
	bunting   dy.Grade
	dragBunts bool
	hitAndRun dy.Contact
	hits      dy.Tendency
	power     [2]dy.Grade
	at        [bb.RF + 1]dy.Fielding
}

type pitcher struct {
	*dy.Pitcher
	// endurance is by whether he starts.
	endurance [2]int
	// tries is by base and lead: the rolls of the attempt chart on which anything happens.
	tries    [4][16]uint8
	rated    dy.Key
	fielding dy.Fielding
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
		hitters: make([]hitter, len(cards.Batters)+1), pitchers: make([]pitcher, len(cards.Pitchers))}
	t.columns, t.pitchersFrom = make([]column, 2*(len(t.hitters)+len(t.pitchers))), 2*len(t.hitters)
	for i := range t.hitters {
		h, card := &t.hitters[i], cards.Hitter(i)
		h.Batter, h.rated, h.bunting, h.hitAndRun = card, card.Rated(), card.Bunting, card.HitAndRun
		h.dragBunts = card.Running >= dragBuntRunning && card.Bunting <= dy.B
		for _, side := range bb.Sides {
			h.hits, h.power[side] = card.Hits, card.Column(side).Power
			t.columns[2*i+int(side)].layOut(card.Column(side).Rows)
		}
		for position := bb.C; position <= bb.RF; position++ {
			h.at[position] = card.At(position)
		}
	}
	for i := range t.pitchers {
		p := &t.pitchers[i]
		p.Pitcher = &cards.Pitchers[i]
		p.rated, p.fielding, p.endurance = p.Rated(), p.Fielding(), [2]int{p.Relief.Batters(), cmp.Or(int(p.Endurance), p.Relief.Batters())}
		for lead, jump := range t.kit.Steals.Jump[p.Hold.Index()] {
			for from := first; from < home && jump > 0; from++ {
				p.tries[from][lead+1] = uint8(jump) + uint8(t.kit.Steals.PickoffRolls)
			}
		}
		for _, side := range bb.Sides {
			t.columns[t.pitchersFrom+2*i+int(side)].layOut(p.Column(side).Rows)
		}
	}
	byRoll(t.umpire[:], t.kit.Umpire)
	byRoll(t.bizarre[:], t.kit.Bizarre)
	t.ranges.layOut(&t.kit.Range)
	for lane := range t.series {
		t.series[lane] = make([]series, clubs)
	}
	return t
}

// Scout returns what the player's cards say.
func (t *table) Scout(p *ballgame.Player) ballgame.Scouting {
	card := t.hitters[p.BatterCard].Batter
	report := ballgame.Scouting{Legs: uint16(legsOf(card))}
	report.Bats, report.Throws = t.hands(p)
	for _, side := range bb.Sides {
		report.Leanings[side] = ballgame.Leanings{Danger: sluggers[card.Column(side).Power], Bunter: bunters[card.Bunting], Contact: contactMen[card.HitAndRun]}
	}
	return report
}

func (t *table) hands(p *ballgame.Player) (bats, throws bb.Hand) {
	if p.PitcherCard < 0 {
		return t.hitters[p.BatterCard].Bats, bb.Right
	}
	card := &t.pitchers[p.PitcherCard]
	if card.OwnCard {
		return t.hitters[p.BatterCard].Bats, card.Throws
	}
	return card.Bats, card.Throws
}

// legs packs a runner's base running and his three leads, four bits each.
type legs uint16

func legsOf(card *dy.Batter) legs {
	return legs(card.Running) | legs(card.Lead[0])<<4 | legs(card.Lead[1])<<8 | legs(card.Lead[2])<<12
}

func (l legs) running() int8 { return int8(l & 15) }

func (l legs) lead(from ballgame.Base) int8 { return int8(l >> (4 * from & 15) & 15) }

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
func (t *table) fielder(position bb.Position) *dy.Fielding {
	if position == bb.P {
		return &t.mound.card.fielding
	}
	p := t.Fielder(position)
	rated := &t.hitters[p.BatterCard].at[position]
	if t.clubhouse != nil && t.cards.Options.RestAndRust {
		return new(t.clubhouse.worn(p, *rated))
	}
	return rated
}

// runner returns the card of the man on a base.
func (t *table) runner(base ballgame.Base) *hitter { return &t.hitters[t.Runner(base).BatterCard] }

// rollPair rolls for two charts in turn, with one draw.
func (t *table) rollPair(chart string, outcomes int, next string) (int, int) {
	roll, rest := t.Throw().Die(outcomes)
	second, _ := rest.Die(dy.ChartRolls)
	if t.Log != nil {
		t.traceRoll(chart, roll)
		t.traceRoll(next, second)
	}
	return roll, second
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
