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
	// gloves wait to take the field for pinch hitters who cannot.
	gloves [9]*Player
}

// lineup is the part of a Side that starts the same in every replay of a fixture.
type lineup struct {
	// up is the batter's place in the order, and pitcherSlot the pitcher's, or noSlot.
	up, pitcherSlot uint8
	// needsPitcher says that the pitcher has left for a pinch hitter.
	needsPitcher, anyGloves bool
	// top is 1 for the club that bats first.
	top int
	// pinchSpots has a bit for the pitcher's place in the order.
	pinchSpots                 uint32
	Runs, Hits, Errors, LeftOn int
	// stances is by the pitcher's hand, and then by place in the order.
	stances [32]*Stance
	Card
	// Fielders is by position.
	Fielders [bb.DH + 1]*Player
	reserves *posting
}

const noSlot = 15

// seat puts a man in the batting order.
func (l *lineup) seat(slot uint8, p *Player) {
	l.Order[slot] = p
	for hand := range hands {
		l.stances[(uint8(hand)*perHand+slot)&31] = &p.stances[p.role&1][hand]
	}
}

const perHand = 9
