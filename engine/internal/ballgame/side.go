package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Side is one club's part in a game.
type Side struct {
	lineup
	// Outings lists the pitchers used.
	Outings []Outing
	// outing is the last of them.
	outing *Outing
	lifts  lifts
	ledger ledger
}

// lineup is the part of a Side that starts the same in every replay of a fixture.
type lineup struct {
	// lastUp is the place in the order of the last man to bat in an earlier
	// half-inning, and pitcherSlot the pitcher's, or noSlot.
	lastUp, pitcherSlot uint8
	// needsPitcher says that the pitcher has left for a pinch hitter.
	needsPitcher bool
	// pinchSpots has a bit for the pitcher's place in the order, and gloveSpots
	// for each where a glove waits to take the field for a pinch hitter.
	pinchSpots, gloveSpots uint16
	// top is 1 for the club that bats first.
	top int
	// facedBefore counts the batters of its earlier pitchers.
	facedBefore                int
	Runs, LeftOn, Hits, Errors int
	// accounts is by place in the order.
	accounts [9]account
	// gloves and Fielders are by position.
	gloves [16]Glove
	Card
	Fielders [bb.DH + 1]*Player
	reserves *posting
}

const lastSlot, noSlot = 8, 15

// batting is one side's stances, by turn.
type batting [2*perHand + 9]*Stance

func (s *Side) turns(g *Game) *batting { return (*batting)(g.stances[turn(s.Number())*perSide:]) }

// seat puts a man in the batting order.
func (l *lineup) seat(stances *batting, slot uint8, p *Player) {
	his := p.stances[p.role&1]
	l.Order[slot], l.accounts[slot] = p, p.turnsOwed
	stances[slot], stances[turn(slot)+perHand], stances[turn(slot)+2*perHand] = &his[0], &his[1], &his[2]
}

// faced counts the batters whom the club's pitchers have faced.
func (s *Side) faced() int { return s.facedBefore + s.outing.BF() }

// station puts a man in the field.
func (l *lineup) station(position bb.Position, p *Player) {
	l.Fielders[position], l.gloves[position&15] = p, p.gloves[position]
}

// Number is 0 for the club that bats first, and 1 for the other.
func (l *lineup) Number() int { return (1 - l.top) & 1 }
