// Package boxseat compiles Box Seat Baseball II cards. It works out a card's
// odds exactly from the kit, and searches for the legal card nearest each target.
package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// chance is a probability in units of 2^-30, which loses nothing that a
// millionth would show and leaves room for one product.
type chance int64

const (
	chanceBits        = 30
	certain    chance = 1 << chanceBits
)

func (c chance) times(d chance) chance { return c * d >> chanceBits }

func (c chance) over(d chance) chance {
	if d == 0 {
		return 0
	}
	return c << chanceBits / d
}

func fraction[N ~int | ~int8 | ~int64](part, whole N) chance {
	p, w := int64(part), int64(whole)
	for w > 1<<32 {
		p, w = p>>1, w>>1
	}
	return chance(p).over(chance(w))
}

func chanceOf(f bb.Fixed) chance { return chance(f) * certain / chance(bb.One) }

func (c chance) fixed() bb.Fixed { return bb.Fixed((c*chance(bb.One) + certain/2) >> chanceBits) }

func addWeighted(sums, chances []chance, weight chance) {
	for i, c := range chances {
		sums[i] += c.times(weight)
	}
}

// weightedSum is the chance of something whose chance in each case is given, over the cases' shares.
func weightedSum(shares, chances []chance) (sum chance) {
	for i, share := range shares {
		sum += share.times(chances[i])
	}
	return sum
}

func sharesOf(counts []int64) (shares []chance) {
	for _, n := range counts {
		shares = append(shares, fraction(n, fit.Sum(counts)))
	}
	return shares
}

// odds holds every outcome but the out in play, which is what is left.
type odds [bb.InPlayOut]chance

func (o *odds) add(other *odds, weight chance) { addWeighted(o[:], other[:], weight) }

func (o odds) fixed() (f bb.Odds) {
	f[bb.InPlayOut] = bb.One
	for i, c := range o {
		f[i] = c.fixed()
		f[bb.InPlayOut] -= f[i]
	}
	return f
}

func oddsOf(f bb.Odds) (o odds) {
	for i := range o {
		o[i] = chanceOf(f[i])
	}
	return o
}
