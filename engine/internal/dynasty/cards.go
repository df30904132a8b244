// Package dynasty plays DYNASTY League Baseball: it rolls the three dice and
// reads the printed cards and charts, routine by routine as the rulebook does.
// Start at pitch, in batter.go.
package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// cardSet is a set's cards, with the look-ups that every game needs done once.
type cardSet struct {
	cards   *dy.Cards
	kit     *dy.Kit
	options dy.Options
	plan    *schemas.Plan
	// hitters ends with the generic card.
	hitters  []hitter
	pitchers []pitcher
	// scheduled is the games of the busiest club.
	scheduled int
}

type hitter struct {
	*dy.Batter
	rated   dy.Key
	at      [bb.RF + 1]dy.Fielding
	columns [2]column
}

type pitcher struct {
	*dy.Pitcher
	rated   dy.Key
	columns [2]column
}

// column is one side of a card.
type column struct {
	rows []dy.Row
	// rowOf is by roll, counted from the card's first.
	rowOf [dy.CardRolls]uint8
}

func newColumn(rows []dy.Row) column {
	c := column{rows: rows}
	for i, row := range rows {
		for roll := row.From; roll <= row.To; roll++ {
			c.rowOf[roll%dy.CardRolls] = uint8(i)
		}
	}
	return c
}

// New lays out a set's cards.
func New(set *schemas.CardSet) game.Cards {
	cards, plan := set.Cards.(*dy.Cards), &set.Targets.Plan
	s := &cardSet{cards: cards, kit: &cards.Kit, options: cards.Options, plan: plan, scheduled: plan.MostGames(),
		hitters: make([]hitter, len(cards.Batters)+1), pitchers: make([]pitcher, len(cards.Pitchers))}
	for i := range s.hitters {
		card := cards.Hitter(i)
		s.hitters[i] = hitter{Batter: card, rated: card.Rated(), columns: [2]column{newColumn(card.VsLeft.Rows), newColumn(card.VsRight.Rows)}}
		for position := bb.C; position <= bb.RF; position++ {
			s.hitters[i].at[position] = card.At(position)
		}
	}
	for i := range s.pitchers {
		card := &cards.Pitchers[i]
		s.pitchers[i] = pitcher{Pitcher: card, rated: card.Rated(), columns: [2]column{newColumn(card.VsLeft.Rows), newColumn(card.VsRight.Rows)}}
	}
	return s
}

// How much each rating invites a play: by bunting, by hit-and-run rating and by
// power. These are judgement: the compiler fits each club's overall rate.
var (
	buntWeights      = [...]game.Weight{dy.APlus: 44, dy.A: 32, dy.BPlus: 20, dy.B: 13, dy.CPlus: 8, dy.C: 5, dy.D: 2, dy.F: 1}
	hitAndRunWeights = [...]game.Weight{dy.PlainContact: 3, dy.Protects: 16, dy.FindsHoles: 16}
	walkWeights      = [...]game.Weight{dy.APlus: 24, dy.A: 16, dy.BPlus: 11, dy.B: 8, dy.CPlus: 7, dy.C: 6, dy.D: 4, dy.F: 4}
)

// buntHitRunning is the least base running with which a good bunter tries for a hit.
const buntHitRunning = 8

func (s *cardSet) Scout(p *game.Player) game.Scouting {
	card := s.hitters[p.BatterCard].Batter
	report := game.Scouting{Bats: card.Bats, Throws: bb.Right, BuntsForHits: card.Running >= buntHitRunning && card.Bunting <= dy.B}
	for _, side := range bb.Sides {
		report.Weights[side] = game.CallWeights{Walk: walkWeights[card.Column(side).Power], Bunt: buntWeights[card.Bunting], HitAndRun: hitAndRunWeights[card.HitAndRun]}
	}
	if p.PitcherCard != game.NoCard {
		pitcher := s.pitchers[p.PitcherCard].Pitcher
		if report.Throws = pitcher.Throws; !pitcher.OwnCard {
			report.Bats = pitcher.Bats
		}
	}
	return report
}

func (s *cardSet) NewSeason() game.Rules {
	t := &table{cardSet: s, clubs: make([]club, len(s.plan.Clubs))}
	t.reporting = s.options != dy.Options{Weather: s.options.Weather, HomeField: s.options.HomeField}
	return t
}

// character returns the card that holds a man's intangibles, durability and use.
func (s *cardSet) character(p *game.Player) *dy.Player {
	return s.cards.Character(p.BatterCard, p.PitcherCard)
}
