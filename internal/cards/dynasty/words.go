package dynasty

import "github.com/waxpack/waxpack/internal/cards/notation"

// Location is one of the seven places that a deep drive may go.
type Location uint8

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

var locationWords = notation.NewWords[Location]("a part of the outfield", "lf line", "lf", "left center", "cf", "right center", "rf", "rf line")

func (l Location) String() string                   { return locationWords.Name(l) }
func (l *Location) UnmarshalText(text []byte) error { return locationWords.Parse(l, text) }

// GroundPlay is a result of the ground-ball chart.
type GroundPlay uint8

const (
	DoublePlay GroundPlay = iota
	ForceAtSecond
	LeadRunnerOut
	RunnersAdvance
	AdvanceOnRightSide
	RunnersHold
)

var groundPlayWords = notation.NewWords[GroundPlay]("a ground-ball result", "double play", "force at second", "lead runner out", "runners advance", "advance if to 1b or 2b", "runners hold")

func (g GroundPlay) String() string                   { return groundPlayWords.Name(g) }
func (g *GroundPlay) UnmarshalText(text []byte) error { return groundPlayWords.Parse(g, text) }

// BuntPlay is a result of the bunt chart.
type BuntPlay uint8

const (
	BuntSingle BuntPlay = iota
	Sacrifice
	BuntLeadOut
	BuntDoublePlay
	BuntPopOut
	BuntStrikeout
)

var buntPlayWords = notation.NewWords[BuntPlay]("a bunt result", "bunt 1B", "sacrifice", "lead out", "double play", "pop out", "strikeout")

func (b BuntPlay) String() string                   { return buntPlayWords.Name(b) }
func (b *BuntPlay) UnmarshalText(text []byte) error { return buntPlayWords.Parse(b, text) }

// Chance is the kind of play on which a fielder may make an error.
type Chance uint8

const (
	OnGrounder Chance = iota
	OnFly
	OnSingle
	OnThrow
)

var chanceWords = notation.NewWords[Chance]("a kind of error", "grounder", "fly", "single", "throw")

func (c Chance) String() string                   { return chanceWords.Name(c) }
func (c Chance) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (c *Chance) UnmarshalText(text []byte) error { return chanceWords.Parse(c, text) }

// Subject is the rating that a line of the umpire or bizarre chart asks about.
type Subject uint8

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

var subjectWords = notation.NewWords[Subject]("a rating that a chart can ask about", "", "strike zone", "temperature", "handling", "background", "wild pitch", "passed ball", "balk", "intangibles", "chemistry", "temper", "plate blocking")

func (s Subject) String() string                   { return subjectWords.Name(s) }
func (s Subject) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Subject) UnmarshalText(text []byte) error { return subjectWords.Parse(s, text) }

// Sky is the sky and precipitation.
type Sky uint8

const (
	Clear Sky = iota
	PartlyCloudy
	Cloudy
	Rain
	Snow
	Roof
)

var skyWords = notation.NewWords[Sky]("a sky", "clear", "partly cloudy", "cloudy", "Rain?", "Snow?", "indoors")

func (s Sky) String() string                   { return skyWords.Name(s) }
func (s *Sky) UnmarshalText(text []byte) error { return skyWords.Parse(s, text) }

// Direction is where the wind blows.
type Direction uint8

const (
	BlowingOut Direction = iota
	BlowingIn
	LeftToRight
	RightToLeft
)

var directionWords = notation.NewWords[Direction]("a wind direction", "out", "in", "left to right", "right to left")

func (d Direction) String() string                   { return directionWords.Name(d) }
func (d *Direction) UnmarshalText(text []byte) error { return directionWords.Parse(d, text) }
