package dynasty

import (
	"math/bits"

	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
)

// column is a card's rows, packed so that a roll touches three cache lines.
type column struct {
	// ends has a bit for each row's last roll, and before counts the rows that end before each word of it.
	ends   [8]uint64
	before [8]uint8
	rows   [mostRows]row
}

// mostRows is the power of two past dy.MostRows, so that an index needs no check.
const mostRows = 128

// row is the normal result, and the situations that have another.
type row struct {
	normal dy.Result
	others dy.Key
}

func (c *column) layOut(rows []dy.Row) {
	for i := range rows {
		last := rows[i].To % dy.CardRolls
		c.ends[last/64] |= 1 << (last % 64)
		c.rows[i].normal = rows[i].Result
		for s, result := range rows[i].Alternatives() {
			c.rows[i].others |= dy.Key(count(result.Play != dy.NoPlay)) << s
		}
	}
	for word := 1; word < len(c.ends); word++ {
		c.before[word] = c.before[word-1] + uint8(bits.OnesCount64(c.ends[word-1]))
	}
}

// find returns the row of a roll, counted from the card's first.
func (c *column) find(roll uint) uint {
	word := roll / 64 % 8
	return (uint(c.before[word]) + uint(bits.OnesCount64(c.ends[word]&(1<<(roll%64)-1)))) % mostRows
}
