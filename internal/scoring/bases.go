package scoring

import (
	"math/bits"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Base is a place on the base paths. The batter starts at Plate and scores at Home.
type Base uint8

// The bases.
const (
	Plate Base = iota
	First
	Second
	Third
	Home
)

func (b Base) String() string { return [...]string{"the plate", "first", "second", "third", "home"}[b] }

// Bases is the set of occupied bases.
type Bases uint8

// The occupied bases.
const (
	OnFirst Bases = 1 << iota
	OnSecond
	OnThird
	Loaded = OnFirst | OnSecond | OnThird
)

// only is the set of one base. It is empty for the plate and for home.
func only(base Base) Bases { return 1 << base >> 1 & Loaded }

// Has reports whether a runner is on the base.
func (b Bases) Has(base Base) bool { return b&only(base) != 0 }

// With adds a runner.
func (b Bases) With(base Base) Bases { return b | only(base) }

// Without removes a runner.
func (b Bases) Without(base Base) Bases { return b &^ only(base) }

// Runners counts the runners.
func (b Bases) Runners() int { return bits.OnesCount8(uint8(b)) }

// Lead returns the lead runner's base, or Plate when there is none.
func (b Bases) Lead() Base { return Base(bits.Len8(uint8(b))) }

// Forced reports whether the batter forces a runner off the base.
func (b Bases) Forced(base Base) bool {
	behind := Bases(1<<base - 1)
	return b&behind == behind
}

// ScoringPosition reports whether a runner is on second or third.
func (b Bases) ScoringPosition() bool { return b >= OnSecond }

// Situation groups the bases as the cards do.
func (b Bases) Situation() bb.BaseSituation { return bb.BaseSituation(min(b, OnSecond)) }

func (b Bases) String() string {
	return [...]string{"---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123"}[b]
}
