package boxseat

import "github.com/waxpack/waxpack/internal/cards/notation"

// Grade is a letter rating, from A for the best.
type Grade uint8

const (
	NoGrade Grade = iota
	A
	B
	C
	D
	E
)

var gradeWords = notation.NewWords[Grade]("a grade", "", "A", "B", "C", "D", "E")

func (g Grade) String() string                   { return gradeWords.Name(g) }
func (g Grade) MarshalText() ([]byte, error)     { return []byte(g.String()), nil }
func (g *Grade) UnmarshalText(text []byte) error { return gradeWords.Parse(g, text) }

// Running is the B/R rating, from the slowest to the fastest.
type Running uint8

const (
	RunsCMinus Running = iota
	RunsC
	RunsB
	RunsA
	RunsAPlus
	RunningGrades
)

var runningWords = notation.NewWords[Running]("a base-running rating", "C-", "C", "B", "A", "A+")

func (r Running) String() string                   { return runningWords.Name(r) }
func (r Running) MarshalText() ([]byte, error)     { return []byte(r.String()), nil }
func (r *Running) UnmarshalText(text []byte) error { return runningWords.Parse(r, text) }

// Power is the power rating. It picks the infielder on a range check.
type Power uint8

const (
	Weak Power = iota
	NormalPower
	Strong
)

var powerWords = notation.NewWords[Power]("a power rating", "Weak", "Norm", "Strong")

func (p Power) String() string                   { return powerWords.Name(p) }
func (p Power) MarshalText() ([]byte, error)     { return []byte(p.String()), nil }
func (p *Power) UnmarshalText(text []byte) error { return powerWords.Parse(p, text) }

// OutType is the kind of out that a player most often makes.
type OutType uint8

const (
	NormalOuts OutType = iota
	GroundBalls
	FlyBalls
)

var outTypeWords = notation.NewWords[OutType]("a type of out", "Norm", "GB", "FB")

func (o OutType) String() string                   { return outTypeWords.Name(o) }
func (o OutType) MarshalText() ([]byte, error)     { return []byte(o.String()), nil }
func (o *OutType) UnmarshalText(text []byte) error { return outTypeWords.Parse(o, text) }

// Move is the PO/BK rating, from poor to excellent.
type Move uint8

const (
	PoorMove Move = iota
	FairMove
	AverageMove
	GoodMove
	ExcellentMove
)

var moveWords = notation.NewWords[Move]("a pickoff rating", "Pr", "Fr", "Av", "Gd", "Ex")

func (m Move) String() string                   { return moveWords.Name(m) }
func (m Move) MarshalText() ([]byte, error)     { return []byte(m.String()), nil }
func (m *Move) UnmarshalText(text []byte) error { return moveWords.Parse(m, text) }

// Hitting says which card a pitcher bats with.
type Hitting uint8

const (
	GenericCard Hitting = iota
	OwnCard
)

var hittingWords = notation.NewWords[Hitting]("a kind of hitting card", "Generic", "Card")

func (h Hitting) String() string                   { return hittingWords.Name(h) }
func (h Hitting) MarshalText() ([]byte, error)     { return []byte(h.String()), nil }
func (h *Hitting) UnmarshalText(text []byte) error { return hittingWords.Parse(h, text) }
