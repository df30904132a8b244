package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Scouting is what a player's cards tell the managers, and what every batter's
// turn needs of them. The game packs its own ratings as it likes.
type Scouting struct {
	Bats, Throws bb.Hand
	// Leanings and Columns are by his column.
	Leanings [2]Leanings
	Columns  [2]Column
	// Legs is his running ratings. He carries them round the bases.
	Legs uint16
	// Gloves is by position.
	Gloves [bb.DH + 1]Glove
}

// Column is where the game keeps one side of a batter's card, and the ratings at its head.
type Column struct {
	At      uint32
	Ratings [4]int8
}

// Glove is a man's ratings at one position.
type Glove [8]int8

// Stance is one man at the plate against one hand, with all that follows from that looked up.
type Stance struct {
	plate *[cells]uint32
	// urges is the most that the managers could want each sign.
	urges  signs
	Column Column
	legs   runner
	// against is where the pitcher's tally for this side starts.
	against                     uint16
	BatterColumn, PitcherColumn bb.Side
	// opposite says that the two men are of different hands.
	opposite bool
	Batter   *Player
	leanings Leanings
	// This makes it a cache line.
	_ [8]byte
}

// stances is by the pitcher's place in hands.
type stances [len(hands)]Stance

var hands = [3]bb.Hand{bb.Left, bb.Right, bb.Both}

// scout takes the league's greatest urge to give an intentional walk.
func (p *Player) scout(report Scouting, club *Club, walkUrge int) {
	p.gloves = report.Gloves
	for i, hand := range hands {
		if hand == report.Throws {
			p.throws = turn(i) * perHand
		}
		batter, pitcher := bb.Matchup(report.Bats, hand)
		leanings := report.Leanings[batter]
		for role := range p.stances {
			p.stances[role][i] = Stance{Batter: p, plate: p.Batting.plate[role].side(batter), Column: report.Columns[batter],
				BatterColumn: batter, PitcherColumn: pitcher, opposite: batter != pitcher, against: uint16(pitcher) * cells,
				legs: runner(report.Legs) << legsShift, leanings: leanings, urges: club.urges.most(leanings, walkUrge, p.PitcherCard >= 0)}
		}
	}
}
