package dynasty

import (
	"cmp"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The ratings at the head of a hitter's column.
const rated, tendency, power, dragBunts = 0, 1, 2, 3

// pitcher keeps what the batters read of his card close together.
type pitcher struct {
	*dy.Pitcher
	// columns is the first of his two.
	columns int32
	// endurances is by whether he starts.
	endurances      [2]int16
	ratings         dy.Key
	hold            uint8
	holdSteal       int8
	wildPitch, balk dy.Grade
}

// Scout lays out a player's cards, beside his team-mates', and returns what they say.
func (t *table) Scout(p *ballgame.Player) ballgame.Scouting {
	card, columns := t.cards.Hitter(int(p.BatterCard)), &t.hitters[p.BatterCard]
	if *columns == 0 {
		*columns = t.layOutColumns(card.VsLeft.Rows, card.VsRight.Rows)
	}
	report := ballgame.Scouting{Legs: uint16(legsOf(card))}
	report.Bats, report.Throws = t.hands(p)
	for _, side := range bb.Sides {
		strength := card.Column(side).Power
		report.Leanings[side] = ballgame.Leanings{Danger: sluggers[strength], Bunter: bunters[card.Bunting], Contact: contactMen[card.HitAndRun]}
		report.Columns[side] = ballgame.Column{At: uint32(*columns) + uint32(side), Ratings: [...]int8{rated: int8(card.Rated()), tendency: int8(card.Hits),
			power: int8(strength), dragBunts: int8(count(card.Running >= dragBuntRunning && card.Bunting <= dy.B))}}
	}
	for position := bb.C; position <= bb.RF; position++ {
		report.Gloves[position] = t.gloveOf(card.At(position))
	}
	if p.PitcherCard >= 0 {
		card := &t.cards.Pitchers[p.PitcherCard]
		if report.Gloves[bb.P] = t.gloveOf(card.Fielding()); t.pitchers[p.PitcherCard].Pitcher == nil {
			relief := int16(card.Relief.Batters())
			t.pitchers[p.PitcherCard] = pitcher{Pitcher: card, columns: t.layOutColumns(card.VsLeft.Rows, card.VsRight.Rows),
				endurances: [2]int16{relief, cmp.Or(int16(card.Endurance), relief)}, ratings: card.Rated(),
				hold: uint8(card.Hold.Index()), holdSteal: card.HoldSteal, wildPitch: card.WildPitch, balk: card.Balk}
		}
	}
	return report
}

func (t *table) layOutColumns(vsLeft, vsRight []dy.Row) (first int32) {
	n := len(t.columns)
	t.columns = t.columns[:n+2]
	t.columns[n].layOut(vsLeft)
	t.columns[n+1].layOut(vsRight)
	return int32(n)
}

func (t *table) hands(p *ballgame.Player) (bats, throws bb.Hand) {
	bats = t.cards.Hitter(int(p.BatterCard)).Bats
	if p.PitcherCard < 0 {
		return bats, bb.Right
	}
	card := &t.cards.Pitchers[p.PitcherCard]
	if card.OwnCard {
		return bats, card.Throws
	}
	return card.Bats, card.Throws
}

// glove is a man's fielding at one position.
type glove ballgame.Glove

func (t *table) gloveOf(f dy.Fielding) ballgame.Glove {
	return ballgame.Glove{int8(f.Range), f.Error, int8(t.kit.Errors.RollsFor(f.Error)), f.Throwing, f.Pivot, int8(f.PassedBall), int8(f.Handling), int8(count(f.BlocksPlate))}
}

func (g *glove) reach() dy.Grade      { return dy.Grade(g[0]) }
func (g *glove) hands() int8          { return g[1] }
func (g *glove) errorRolls() int      { return int(g[2]) }
func (g *glove) throwing() int8       { return g[3] }
func (g *glove) pivot() int8          { return g[4] }
func (g *glove) passedBall() dy.Grade { return dy.Grade(g[5]) }
func (g *glove) handling() dy.Grade   { return dy.Grade(g[6]) }
func (g *glove) blocksPlate() int8    { return g[7] }

// legs packs a runner's three leads and his base running, four bits each.
type legs uint16

func legsOf(card *dy.Batter) legs {
	return legs(card.Lead[0]) | legs(card.Lead[1])<<4 | legs(card.Lead[2])<<8 | legs(card.Running)<<12
}

func (l legs) running() int8 { return int8(l >> 12) }

// lead is 0 at the plate, for which the shift goes past them all.
func (l legs) lead(from ballgame.Base) int8 { return int8(uint32(l) >> (4 * (from - first) & 31) & 15) }
