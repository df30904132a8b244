package dynasty

import (
	"math/bits"

	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// column is a card's rows, packed so that a game's cards stay in the processor's cache.
type column struct {
	// These are for each eight rolls: the rows that end before them, and a bit for each that is a row's last.
	before, ends [64]uint8
	rows         [mostRows]row
}

// mostRows is the power of two past dy.MostRows, so that an index needs no check.
const mostRows = 128

// row is the normal result, and the situations that have another, in one word.
type row uint32

func (r row) normal() dy.Result {
	return dy.Result{Play: dy.Play(r), Fielder: bb.Position(r >> 8), Advance: dy.Advance(r >> 16)}
}

func (r row) others() dy.Key { return dy.Key(r >> 24) }

func (c *column) layOut(rows []dy.Row) {
	for i := range rows {
		last, normal := rows[i].To%dy.CardRolls, rows[i].Result
		c.ends[last/8] |= 1 << (last % 8)
		c.rows[i] = row(normal.Play) | row(normal.Fielder)<<8 | row(normal.Advance)<<16
		for s, result := range rows[i].Alternatives() {
			c.rows[i] |= row(count(result.Play != dy.NoPlay)) << (24 + s)
		}
	}
	for i := 1; i < len(c.ends); i++ {
		c.before[i] = c.before[i-1] + ones[c.ends[i-1]]
	}
}

// ones counts a byte's bits. The processor's own count is not in every build.
var ones = func() (table [256]uint8) {
	for b := range table {
		table[b] = uint8(bits.OnesCount(uint(b)))
	}
	return table
}()

// find returns the place of a roll's row. The roll is counted from the card's first.
func (c *column) find(roll uint) uint8 {
	return (c.before[roll/8%64] + ones[uint8(uint(c.ends[roll/8%64])<<8>>(roll%8))]) % mostRows
}

func (c *column) row(roll uint) row { return c.rows[c.find(roll)] }
