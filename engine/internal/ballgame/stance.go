package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Scouting is what a player's cards tell the managers.
type Scouting struct {
	Bats, Throws bb.Hand
	// Leanings is by his column.
	Leanings [2]Leanings
	// Legs is his running ratings, packed as the game likes. He carries them round the bases.
	Legs uint16
}

// Stance is one man at the plate against one hand, with all that follows from that looked up.
type Stance struct {
	Batter *Player
	plate  *[cells]uint32
	// Column numbers his column among the set's, two to a card.
	Column                      uint32
	BatterColumn, PitcherColumn bb.Side
	// opposite says that the two men are of different hands.
	opposite bool
	// against is where the pitcher's tally for this side starts.
	against  uint8
	legs     runner
	leanings Leanings
	// bunt and hitAndRun are his club's urges times his leanings. A pitcher's bunt is the larger of two.
	bunt, hitAndRun, danger int
}

// stances is by the pitcher's place in hands.
type stances [len(hands)]Stance

var hands = [3]bb.Hand{bb.Left, bb.Right, bb.Both}

func (p *Player) scout(report Scouting, club *Club) {
	for i, hand := range hands {
		if hand == report.Throws {
			p.throws = uint8(i)
		}
		batter, pitcher := bb.Matchup(report.Bats, hand)
		leanings := report.Leanings[batter]
		for role := range p.stances {
			p.stances[role][i] = Stance{Batter: p, plate: p.Batting.plate[role].side(batter), Column: uint32(2*p.BatterCard) + uint32(batter),
				BatterColumn: batter, PitcherColumn: pitcher, opposite: batter != pitcher, against: uint8(pitcher) * cells,
				legs: runner(report.Legs) << legsShift, leanings: leanings, danger: int(leanings.Danger),
				bunt:      max(club.urges.bunt*int(leanings.Bunter), Count(p.PitcherCard >= 0)*club.urges.pitcherBunt*usual*int(Ordinary)),
				hitAndRun: club.urges.hitAndRun * int(leanings.Contact)}
		}
	}
}
