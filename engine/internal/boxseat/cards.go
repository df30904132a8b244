// Package boxseat plays Box Seat Baseball II: it rolls the three dice, flips
// the cards and reads the printed notation, routine by routine as the manual
// does. Start at swing, in batter.go.
package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// cardSet is a set's cards, with the look-ups that every game needs done once.
type cardSet struct {
	cards   *bs.Cards
	kit     *bs.Kit
	options bs.Options
	// batters ends with the generic card.
	batters  []batter
	pitchers []pitcher
	// deepFlies is the kit's chart, by total from lowestDeepFly.
	deepFlies [highestDeepFly - lowestDeepFly + 1]bs.DeepFlyLine
}

// batter is a card with its fielding looked up for every position.
type batter struct {
	*bs.Batter
	columns [2]*bs.Column
	at      [bb.RF + 1]bs.Fielding
}

type pitcher struct {
	*bs.Pitcher
	columns  [2]*bs.PitcherColumn
	fielding bs.Fielding
}

// New lays out a set's cards.
func New(set *schemas.CardSet) game.Cards {
	cards := set.Cards.(*bs.Cards)
	s := &cardSet{cards: cards, kit: &cards.Kit, options: cards.Options}
	for i := range cards.Batters {
		s.batters = append(s.batters, newBatter(&cards.Batters[i]))
	}
	s.batters = append(s.batters, newBatter(&cards.GenericBatter))
	for i := range cards.Pitchers {
		card := &cards.Pitchers[i]
		s.pitchers = append(s.pitchers, pitcher{card, [2]*bs.PitcherColumn{&card.VsLeft, &card.VsRight}, bs.Fielding{Position: bb.P, Range: bs.PitcherRange, Error: card.Error}})
	}
	for i := range s.deepFlies {
		s.deepFlies[i] = s.kit.DeepFlyFor(i + lowestDeepFly)
	}
	return s
}

func newBatter(card *bs.Batter) batter {
	b := batter{Batter: card, columns: [2]*bs.Column{&card.VsLeft, &card.VsRight}}
	for position := bb.C; position <= bb.RF; position++ {
		b.at[position] = card.At(position)
	}
	return b
}

// How much each grade, or power rating, invites a play. These are judgement: the
// compiler fits each club's overall rate.
var (
	buntWeights      = [...]game.Weight{bs.A: 32, bs.B: 14, bs.C: 5, bs.D: 1}
	hitAndRunWeights = [...]game.Weight{bs.A: 16, bs.B: 8, bs.C: 3, bs.D: 0}
	walkWeights      = [...]game.Weight{bs.Weak: 4, bs.NormalPower: 8, bs.Strong: 20}
)

func (s *cardSet) Scout(p *game.Player) game.Scouting {
	card := s.batters[p.BatterCard]
	report := game.Scouting{Bats: card.Bats, Throws: bb.Right}
	for _, side := range bb.Sides {
		c := card.Column(side)
		report.Weights[side] = game.CallWeights{Walk: walkWeights[c.Power], Bunt: buntWeights[c.Bunt], HitAndRun: hitAndRunWeights[c.HitAndRun]}
	}
	if p.PitcherCard != game.NoCard {
		pitcher := s.pitchers[p.PitcherCard]
		if report.Throws = pitcher.Throws; pitcher.Hit == bs.GenericCard {
			report.Bats = pitcher.Bats
		}
	}
	return report
}

func (s *cardSet) NewSeason() game.Rules { return &table{cardSet: s} }
