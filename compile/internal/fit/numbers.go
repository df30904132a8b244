package fit

import (
	"cmp"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rounder rounds ratings so that their weighted mean survives. Each goes to
// one of the two whole numbers beside it.
type Rounder struct{ surplus bb.Fixed }

// Round returns x as a whole number from low to high.
func (r *Rounder) Round(x bb.Fixed, weight int64, low, high int) int {
	x, weight = Clamp(x, bb.Fixed(low)*bb.One, bb.Fixed(high)*bb.One), max(weight, 1)
	const reach = bb.One/2 - 1
	n := (x - Clamp(r.surplus/bb.Fixed(weight), -reach, reach)).Round()
	r.surplus += (bb.Fixed(n)*bb.One - x) * bb.Fixed(weight)
	return n
}

type number interface{ ~int | ~int8 | ~int64 }

// Clamp returns x, or the nearer bound when it is outside them.
func Clamp[N number](x, low, high N) N { return min(max(x, low), high) }

// Abs returns the size of x.
func Abs[N number](x N) N { return max(x, -x) }

// Sum adds up a list.
func Sum[N number](list []N) (sum N) {
	for _, n := range list {
		sum += n
	}
	return sum
}

// AddTimes adds a multiple of each value to its sum.
func AddTimes[N number](sums, values []N, times N) {
	sums = sums[:len(values)]
	for i, value := range values {
		sums[i] += times * value
	}
}

// Divide turns sums into means.
func Divide[N number](sums []N, count N) {
	for i := range sums {
		sums[i] /= count
	}
}

func indexes(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// BusiestFirst returns the indexes of n things in order of falling weight.
func BusiestFirst(n int, weight func(i int) int64) []int {
	order := indexes(n)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	return order
}

// Cheapest returns the first number from low to high with the least cost.
func Cheapest[N, Cost number](low, high N, cost func(N) Cost) N {
	best, least := low, cost(low)
	for n := low + 1; n <= high; n++ {
		if c := cost(n); c < least {
			best, least = n, c
		}
	}
	return best
}
