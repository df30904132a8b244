package fit

import (
	"fmt"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Scale turns a score into a rating.
type Scale[T any] struct {
	Role    bb.Role
	Rating  schemas.RatingName
	Formula string
	// Values are in order of rising score, and Cutoffs, in thousandths, lie between them.
	Values  []T
	Cutoffs []int
}

const thousandth = bb.One / 1000

// Rate returns the rating for a measure, and notes how it was reached.
func (s *Scale[T]) Rate(m schemas.Measure, where string, notes *[]schemas.RatingWorking) T {
	step := 0
	for step < len(s.Cutoffs) && m.Value >= bb.Fixed(s.Cutoffs[step])*thousandth {
		step++
	}
	s.Note(s.Values[step], m, where, notes)
	return s.Values[step]
}

// Note records a rating that was not read off the cut-offs. Nil notes keep nothing.
func (s *Scale[T]) Note(value T, m schemas.Measure, where string, notes *[]schemas.RatingWorking) {
	if notes != nil {
		*notes = append(*notes, schemas.RatingWorking{Rating: s.Rating, Where: where, Value: fmt.Sprint(value), Score: m.Value, Basis: m.Basis, Estimated: m.Estimated})
	}
}

// Describe returns the scale as a set saves it.
func (s *Scale[T]) Describe() schemas.Scale {
	scale := schemas.Scale{Role: s.Role, Rating: s.Rating, Formula: s.Formula}
	for _, value := range s.Values {
		scale.Values = append(scale.Values, fmt.Sprint(value))
	}
	for _, cutoff := range s.Cutoffs {
		scale.Cutoffs = append(scale.Cutoffs, bb.Fixed(cutoff)*thousandth)
	}
	return scale
}

// Rounder rounds ratings so that their weighted mean survives. No rating moves
// past a neighbour of its exact value.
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
