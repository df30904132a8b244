package fit

import "iter"

// Sparse adds up counts by number, and remembers which numbers it was given. A
// player meets few of a large league's clubs and parks, and should cost no more for the rest.
type Sparse struct {
	counts []int64
	used   []int
}

// Add adds a count, which must be positive.
func (s *Sparse) Add(number int, count int64) {
	if short := number + 1 - len(s.counts); short > 0 {
		s.counts = append(s.counts, make([]int64, short)...)
	}
	if s.counts[number] == 0 {
		s.used = append(s.used, number)
	}
	s.counts[number] += count
}

// Drain yields every number with its sum, and leaves s empty.
func (s *Sparse) Drain() iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		more := true
		for _, number := range s.used {
			more = more && yield(number, s.counts[number])
			s.counts[number] = 0
		}
		s.used = s.used[:0]
	}
}
