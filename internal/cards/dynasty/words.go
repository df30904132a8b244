package dynasty

import "github.com/waxpack/waxpack/internal/cards/notation"

// Location is one of the seven places that a deep drive may go.
type Location uint8

// The values of a Location.
const (
	LeftLine Location = iota
	LeftField
	LeftCenter
	Center
	RightCenter
	RightField
	RightLine
	Locations
)

var locationNames = notation.Names{"lf line", "lf", "left center", "cf", "right center", "rf", "rf line"}

func (l Location) String() string { return locationNames[l] }

// MarshalText prints it.
func (l Location) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads it.
func (l *Location) UnmarshalText(text []byte) error {
	return notation.Parse(l, locationNames, "a part of the outfield", text)
}

// GroundPlay is a result of the ground-ball chart.
type GroundPlay uint8

// The values of a GroundPlay.
const (
	DoublePlay GroundPlay = iota
	ForceAtSecond
	LeadRunnerOut
	RunnersAdvance
	AdvanceOnRightSide
	RunnersHold
)

var groundPlayNames = notation.Names{"double play", "force at second", "lead runner out", "runners advance", "advance if to 1b or 2b", "runners hold"}

func (g GroundPlay) String() string { return groundPlayNames[g] }

// MarshalText prints it.
func (g GroundPlay) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads it.
func (g *GroundPlay) UnmarshalText(text []byte) error {
	return notation.Parse(g, groundPlayNames, "a ground-ball result", text)
}

// BuntPlay is a result of the bunt chart.
type BuntPlay uint8

// The values of a BuntPlay.
const (
	BuntSingle BuntPlay = iota
	Sacrifice
	BuntLeadOut
	BuntDoublePlay
	BuntPopOut
	BuntStrikeout
)

var buntPlayNames = notation.Names{"bunt 1B", "sacrifice", "lead out", "double play", "pop out", "strikeout"}

func (b BuntPlay) String() string { return buntPlayNames[b] }

// MarshalText prints it.
func (b BuntPlay) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads it.
func (b *BuntPlay) UnmarshalText(text []byte) error {
	return notation.Parse(b, buntPlayNames, "a bunt result", text)
}

// Chance is the kind of play on which a fielder may make an error.
type Chance uint8

// The values of a Chance.
const (
	OnGrounder Chance = iota
	OnFly
	OnSingle
	OnThrow
)

var chanceNames = notation.Names{"grounder", "fly", "single", "throw"}

func (c Chance) String() string { return chanceNames[c] }

// MarshalText prints it.
func (c Chance) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads it.
func (c *Chance) UnmarshalText(text []byte) error {
	return notation.Parse(c, chanceNames, "a kind of error", text)
}

// Subject is the rating that a line of the umpire or bizarre chart asks about.
type Subject uint8

// The values of a Subject.
const (
	Always Subject = iota
	StrikeZone
	Warmth
	Handling
	Background
	WildPitchRating
	PassedBallRating
	BalkRating
	Intangibles
	Chemistry
	Temper
	PlateBlocking
	Subjects
)

var subjectNames = notation.Names{"", "strike zone", "temperature", "handling", "background", "wild pitch", "passed ball", "balk", "intangibles", "chemistry", "temper", "plate blocking"}

func (s Subject) String() string { return subjectNames[s] }

// MarshalText prints it.
func (s Subject) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads it.
func (s *Subject) UnmarshalText(text []byte) error {
	return notation.Parse(s, subjectNames, "a rating that a chart can ask about", text)
}

// Sky is the sky and precipitation.
type Sky uint8

// The values of a Sky.
const (
	Clear Sky = iota
	PartlyCloudy
	Cloudy
	Rain
	Snow
	Roof
)

var skyNames = notation.Names{"clear", "partly cloudy", "cloudy", "Rain?", "Snow?", "indoors"}

func (s Sky) String() string { return skyNames[s] }

// MarshalText prints it.
func (s Sky) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads it.
func (s *Sky) UnmarshalText(text []byte) error { return notation.Parse(s, skyNames, "a sky", text) }

// Direction is where the wind blows.
type Direction uint8

// The values of a Direction.
const (
	BlowingOut Direction = iota
	BlowingIn
	LeftToRight
	RightToLeft
)

var directionNames = notation.Names{"out", "in", "left to right", "right to left"}

func (d Direction) String() string { return directionNames[d] }

// MarshalText prints it.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads it.
func (d *Direction) UnmarshalText(text []byte) error {
	return notation.Parse(d, directionNames, "a wind direction", text)
}
