package dynasty

import (
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// column is a card's rows, packed so that a roll touches two or three cache lines.
type column struct {
	// starts gives the row that holds the first of each run of bucketRolls rolls.
	starts [(dy.CardRolls + bucketRolls - 1) / bucketRolls]uint8
	rows   [dy.MostRows]row
}

const bucketRolls = 8

// row packs, from the top: its last roll on the card (9 bits), the normal
// result's play (7), fielder (4) and advance (4), and the situations that have another (8).
type row uint32

const lastRollShift = 23

func (r row) last() int { return int(r >> lastRollShift) }

func (r row) others() dy.Key { return dy.Key(r) }

func (r row) normal() dy.Result {
	return dy.Result{Play: dy.Play(r >> 16 & 127), Fielder: bb.Position(r >> 12 & 15), Advance: dy.Advance(r >> 8 & 15)}
}

func (c *column) layOut(rows []dy.Row) {
	bucket := 0
	for i := range rows {
		normal := rows[i].Result
		c.rows[i] = row(rows[i].To%dy.CardRolls)<<lastRollShift | row(normal.Play)<<16 | row(normal.Fielder)<<12 | row(normal.Advance)<<8
		for s, result := range rows[i].Alternatives() {
			if result.Play != dy.NoPlay {
				c.rows[i] |= row(dy.Situation(s).Key())
			}
		}
		for ; bucket*bucketRolls <= c.rows[i].last(); bucket++ {
			c.starts[bucket] = uint8(i)
		}
	}
}

// find returns the row of a roll, counted from the card's first.
func (c *column) find(roll int) int {
	i := int(c.starts[roll/bucketRolls])
	// The first step is taken often and at random, so it is done without a branch.
	i -= (c.rows[i].last() - roll) >> 31
	for c.rows[i].last() < roll {
		i++
	}
	return i
}
