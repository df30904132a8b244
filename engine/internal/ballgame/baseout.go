package ballgame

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

// Bit is the set of this base alone. It is empty for the plate and for home.
func (b Base) Bit() Bases { return 1 << (b & 7) >> 1 & Loaded }

// Bases is the set of occupied bases.
type Bases uint8

// The occupied bases.
const (
	OnFirst Bases = 1 << iota
	OnSecond
	OnThird
	Loaded = OnFirst | OnSecond | OnThird
)

// Has reports whether a runner is on the base.
func (b Bases) Has(base Base) bool { return b&base.Bit() != 0 }

// Runners counts the runners.
func (b Bases) Runners() int { return int([8]uint8{0, 1, 1, 2, 1, 2, 2, 3}[b&Loaded]) }

// Lead returns the lead runner's base, or Plate when there is none.
func (b Bases) Lead() Base { return Base(bits.Len8(uint8(b))) }

// Forced reports whether the batter forces the runner off the base.
func (b Bases) Forced(base Base) bool {
	behind := Bases(1<<(base&7) - 1)
	return b&behind == behind
}

// ScoringPosition reports whether a runner is on second or third.
func (b Bases) ScoringPosition() bool { return b >= OnSecond }

func (b Bases) situation() bb.BaseSituation { return bb.BaseSituation(min(b, OnSecond)) }

// BaseOut is the bases and the outs, in a number that indexes a table.
type BaseOut uint8

const (
	perOut BaseOut = 8
	// NumStates is the length of a table by base-out state, with the third out.
	NumStates = 32
	// stopped marks a half-inning that ended without its third out.
	stopped BaseOut = NumStates
)

// StateOf returns the state with these bases and outs.
func StateOf(bases Bases, outs int) BaseOut { return BaseOut(outs)*perOut + BaseOut(bases) }

// Bases returns the occupied bases.
func (s BaseOut) Bases() Bases { return Bases(s) & Loaded }

// Outs returns the outs.
func (s BaseOut) Outs() int { return int(s % NumStates / perOut) }

// Over reports whether the half-inning has ended, by three outs or the winning run.
func (s BaseOut) Over() bool { return s >= 3*perOut }

// In reports whether the state is in a set. One that is Over never is.
func (s BaseOut) In(states States) bool { return uint64(states)&(1<<(s&63)) != 0 }

// Among is In as 1 or 0.
func (s BaseOut) Among(states States) int { return int(uint64(states)>>(s&63)) & 1 }

// States is a set of base-out states. A rule that depends only on the bases and
// the outs is worked out once for all of them, and then costs one test.
type States uint32

// EachState visits the 24 states in which a batter can come up.
func EachState(visit func(BaseOut)) {
	for s := range 3 * perOut {
		visit(s)
	}
}

// StatesWhere returns the states in which a rule holds.
func StatesWhere(rule func(BaseOut) bool) (states States) {
	EachState(func(s BaseOut) { states |= States(Count(rule(s))) << s })
	return states
}
