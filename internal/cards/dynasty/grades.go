package dynasty

import "github.com/waxpack/waxpack/internal/cards/notation"

// Grade is a letter rating, from A+ for the best.
type Grade uint8

const (
	NoGrade Grade = iota
	APlus
	A
	BPlus
	B
	CPlus
	C
	D
	F
)

var gradeWords = notation.NewWords[Grade]("a grade", "", "A+", "A", "B+", "B", "C+", "C", "D", "F")

func (g Grade) String() string                   { return gradeWords.Name(g) }
func (g Grade) MarshalText() ([]byte, error)     { return []byte(g.String()), nil }
func (g *Grade) UnmarshalText(text []byte) error { return gradeWords.Parse(g, text) }

// Grades is the number of letter ratings.
const Grades = int(F)

// Index returns the grade's place in a chart that runs from A+ to F.
func (g Grade) Index() int { return int(g - APlus) }

// Tendency says where a hitter hits the ball.
type Tendency uint8

const (
	Spray Tendency = iota
	Pull
)

var tendencyWords = notation.NewWords[Tendency]("a way of hitting", "spray", "pull")

func (t Tendency) String() string                   { return tendencyWords.Name(t) }
func (t Tendency) MarshalText() ([]byte, error)     { return []byte(t.String()), nil }
func (t *Tendency) UnmarshalText(text []byte) error { return tendencyWords.Parse(t, text) }

// Contact is a hitter's hit-and-run rating.
type Contact uint8

const (
	PlainContact Contact = iota
	Protects
	FindsHoles
)

var contactWords = notation.NewWords[Contact]("a hit-and-run rating", "none", "A", "1B")

func (c Contact) String() string                   { return contactWords.Name(c) }
func (c Contact) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (c *Contact) UnmarshalText(text []byte) error { return contactWords.Parse(c, text) }

// Relief is a pitcher's endurance out of the bullpen.
type Relief uint8

const (
	NoRelief Relief = iota
	Long
	Short
)

var reliefWords = notation.NewWords[Relief]("a relief rating", "none", "Long", "Short")

func (r Relief) String() string                   { return reliefWords.Name(r) }
func (r Relief) MarshalText() ([]byte, error)     { return []byte(r.String()), nil }
func (r *Relief) UnmarshalText(text []byte) error { return reliefWords.Parse(r, text) }

// Batters returns the rulebook's endurance. A starter who is pressed into relief counts as Long.
func (r Relief) Batters() int {
	if r == Short {
		return 7
	}
	return 15
}

// Surface is what a park is laid with.
type Surface uint8

const (
	Grass Surface = iota
	Turf
)

var surfaceWords = notation.NewWords[Surface]("a surface", "grass", "turf")

func (s Surface) String() string                   { return surfaceWords.Name(s) }
func (s Surface) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Surface) UnmarshalText(text []byte) error { return surfaceWords.Parse(s, text) }

// FoulGround is the size of a park's foul territory.
type FoulGround uint8

const (
	SmallFoulGround FoulGround = iota
	AverageFoulGround
	LargeFoulGround
)

var foulGroundWords = notation.NewWords[FoulGround]("a size of foul territory", "small", "average", "large")

func (f FoulGround) String() string                   { return foulGroundWords.Name(f) }
func (f FoulGround) MarshalText() ([]byte, error)     { return []byte(f.String()), nil }
func (f *FoulGround) UnmarshalText(text []byte) error { return foulGroundWords.Parse(f, text) }
