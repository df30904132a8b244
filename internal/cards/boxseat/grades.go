package boxseat

import "github.com/waxpack/waxpack/internal/cards/notation"

// Grade is a letter rating, from A for the best.
type Grade uint8

// The values of a Grade.
const (
	NoGrade Grade = iota
	A
	B
	C
	D
	E
)

var gradeNames = notation.Names{"", "A", "B", "C", "D", "E"}

func (g Grade) String() string { return gradeNames[g] }

// MarshalText prints it.
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads it.
func (g *Grade) UnmarshalText(text []byte) error {
	return notation.Parse(g, gradeNames, "a grade", text)
}

// Running is the B/R rating, from the slowest to the fastest.
type Running uint8

// The values of a Running.
const (
	RunsCMinus Running = iota
	RunsC
	RunsB
	RunsA
	RunsAPlus
	RunningGrades
)

var runningNames = notation.Names{"C-", "C", "B", "A", "A+"}

func (r Running) String() string { return runningNames[r] }

// MarshalText prints it.
func (r Running) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads it.
func (r *Running) UnmarshalText(text []byte) error {
	return notation.Parse(r, runningNames, "a base-running rating", text)
}

// Power is the power rating. It picks the infielder on a range check.
type Power uint8

// The values of a Power.
const (
	Weak Power = iota
	NormalPower
	Strong
)

var powerNames = notation.Names{"Weak", "Norm", "Strong"}

func (p Power) String() string { return powerNames[p] }

// MarshalText prints it.
func (p Power) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads it.
func (p *Power) UnmarshalText(text []byte) error {
	return notation.Parse(p, powerNames, "a power rating", text)
}

// OutType is the kind of out that a player most often makes.
type OutType uint8

// The values of a OutType.
const (
	NormalOuts OutType = iota
	GroundBalls
	FlyBalls
)

var outTypeNames = notation.Names{"Norm", "GB", "FB"}

func (o OutType) String() string { return outTypeNames[o] }

// MarshalText prints it.
func (o OutType) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads it.
func (o *OutType) UnmarshalText(text []byte) error {
	return notation.Parse(o, outTypeNames, "a type of out", text)
}

// Move is the PO/BK rating, from poor to excellent.
type Move uint8

// The values of a Move.
const (
	PoorMove Move = iota
	FairMove
	AverageMove
	GoodMove
	ExcellentMove
)

var moveNames = notation.Names{"Pr", "Fr", "Av", "Gd", "Ex"}

func (m Move) String() string { return moveNames[m] }

// MarshalText prints it.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads it.
func (m *Move) UnmarshalText(text []byte) error {
	return notation.Parse(m, moveNames, "a pickoff rating", text)
}

// Hitting says which card a pitcher bats with.
type Hitting uint8

// The values of a Hitting.
const (
	GenericCard Hitting = iota
	OwnCard
)

var hittingNames = notation.Names{"Generic", "Card"}

func (h Hitting) String() string { return hittingNames[h] }

// MarshalText prints it.
func (h Hitting) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads it.
func (h *Hitting) UnmarshalText(text []byte) error {
	return notation.Parse(h, hittingNames, "a kind of hitting card", text)
}
