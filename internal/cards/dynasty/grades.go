package dynasty

import "github.com/waxpack/waxpack/internal/cards/notation"

// Grade is a letter rating, from A+ for the best.
type Grade uint8

// The values of a Grade.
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

var gradeNames = notation.Names{"", "A+", "A", "B+", "B", "C+", "C", "D", "F"}

func (g Grade) String() string { return gradeNames[g] }

// MarshalText prints it.
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads it.
func (g *Grade) UnmarshalText(text []byte) error {
	return notation.Parse(g, gradeNames, "a grade", text)
}

// Grades is the number of letter ratings.
const Grades = int(F)

// Index returns the grade's place in a chart that runs from A+ to F.
func (g Grade) Index() int { return int(g - APlus) }

// Tendency says where a hitter hits the ball.
type Tendency uint8

// The values of a Tendency.
const (
	Spray Tendency = iota
	Pull
)

var tendencyNames = notation.Names{"spray", "pull"}

func (t Tendency) String() string { return tendencyNames[t] }

// MarshalText prints it.
func (t Tendency) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads it.
func (t *Tendency) UnmarshalText(text []byte) error {
	return notation.Parse(t, tendencyNames, "a way of hitting", text)
}

// Contact is a hitter's hit-and-run rating.
type Contact uint8

// The values of a Contact.
const (
	PlainContact Contact = iota
	Protects
	FindsHoles
)

var contactNames = notation.Names{"none", "A", "1B"}

func (c Contact) String() string { return contactNames[c] }

// MarshalText prints it.
func (c Contact) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads it.
func (c *Contact) UnmarshalText(text []byte) error {
	return notation.Parse(c, contactNames, "a hit-and-run rating", text)
}

// Relief is a pitcher's endurance out of the bullpen.
type Relief uint8

// The values of a Relief.
const (
	NoRelief Relief = iota
	Long
	Short
)

var reliefNames = notation.Names{"none", "Long", "Short"}

func (r Relief) String() string { return reliefNames[r] }

// MarshalText prints it.
func (r Relief) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads it.
func (r *Relief) UnmarshalText(text []byte) error {
	return notation.Parse(r, reliefNames, "a relief rating", text)
}

// Batters returns the rulebook's endurance. A starter who is pressed into relief counts as Long.
func (r Relief) Batters() int {
	if r == Short {
		return 7
	}
	return 15
}

// Surface is what a park is laid with.
type Surface uint8

// The values of a Surface.
const (
	Grass Surface = iota
	Turf
)

var surfaceNames = notation.Names{"grass", "turf"}

func (s Surface) String() string { return surfaceNames[s] }

// MarshalText prints it.
func (s Surface) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads it.
func (s *Surface) UnmarshalText(text []byte) error {
	return notation.Parse(s, surfaceNames, "a surface", text)
}

// FoulGround is the size of a park's foul territory.
type FoulGround uint8

// The values of a FoulGround.
const (
	SmallFoulGround FoulGround = iota
	AverageFoulGround
	LargeFoulGround
)

var foulGroundNames = notation.Names{"small", "average", "large"}

func (f FoulGround) String() string { return foulGroundNames[f] }

// MarshalText prints it.
func (f FoulGround) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads it.
func (f *FoulGround) UnmarshalText(text []byte) error {
	return notation.Parse(f, foulGroundNames, "a size of foul territory", text)
}
