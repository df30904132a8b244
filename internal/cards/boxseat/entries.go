package boxseat

import (
	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The small vocabularies of the flip cards and charts.

// Symbol is a red hit-check symbol. The first seven are a pitcher's headings.
type Symbol uint8

const (
	SymbolMinus3 Symbol = iota
	SymbolMinus2
	SymbolMinus1
	Symbol0
	Symbol1
	Symbol2
	Symbol3
	Symbol2D
	Symbol3E
	SymbolA
	SymbolB
	SymbolR
	Symbols
)

var symbolWords = notation.NewWords[Symbol]("a hit-check symbol", "-3", "-2", "-1", "0", "1", "2", "3", "2D", "3E", "A", "B", "R")

func (s Symbol) String() string                   { return symbolWords.Name(s) }
func (s Symbol) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Symbol) UnmarshalText(text []byte) error { return symbolWords.Parse(s, text) }

// RangeCheck is what a flip card asks of a fielder's range.
type RangeCheck uint8

const (
	NeverMade RangeCheck = iota
	UnderTwo
	UnderThree
	UnderFour
	AlwaysMade
	ArmCheck
)

var rangeCheckWords = notation.NewWords[RangeCheck]("a range check", "DNMP", "<2", "<3", "<4", "MP", "ARM")

func (r RangeCheck) String() string                   { return rangeCheckWords.Name(r) }
func (r RangeCheck) MarshalText() ([]byte, error)     { return []byte(r.String()), nil }
func (r *RangeCheck) UnmarshalText(text []byte) error { return rangeCheckWords.Parse(r, text) }

// Made reports whether a fielder with the given range rating makes the play.
func (r RangeCheck) Made(rating int8) bool { return rating <= int8(r) }

// HitType describes a single or a double.
type HitType uint8

const (
	ThroughInfield HitType = iota
	InfieldHit
	Bloop
	HardSingle
	AverageSingle
	AnglingAway
	DownTheLine
	InTheGap
	OffTheWall
)

var hitTypeWords = notation.NewWords[HitType]("a type of hit", "gb", "inf", "bl", "hs", "av", "aa", "dtl", "itg", "otw")

func (h HitType) String() string                   { return hitTypeWords.Name(h) }
func (h HitType) MarshalText() ([]byte, error)     { return []byte(h.String()), nil }
func (h *HitType) UnmarshalText(text []byte) error { return hitTypeWords.Parse(h, text) }

// ArmResult is where an outfielder's throw leaves the batter.
type ArmResult uint8

const (
	HoldsAtFirst ArmResult = iota
	ReachesSecond
	OutAtSecond
)

var armResultWords = notation.NewWords[ArmResult]("the result of a throw", "single", "double", "out")

func (a ArmResult) String() string                   { return armResultWords.Name(a) }
func (a ArmResult) MarshalText() ([]byte, error)     { return []byte(a.String()), nil }
func (a *ArmResult) UnmarshalText(text []byte) error { return armResultWords.Parse(a, text) }

// BuntResult is a line of the sacrifice chart.
type BuntResult uint8

const (
	BuntSingle BuntResult = iota
	Sacrifice
	LeadRunnerOut
	BuntPopUp
	BuntStrikeout
	BuntDoublePlay
)

var buntResultWords = notation.NewWords[BuntResult]("the result of a bunt", "single", "sacrifice", "lead runner out", "pop-up", "strikeout", "double play")

func (b BuntResult) String() string                   { return buntResultWords.Name(b) }
func (b *BuntResult) UnmarshalText(text []byte) error { return buntResultWords.Parse(b, text) }

// RarePlay is a line of the rare-play chart.
type RarePlay uint8

const (
	RollAgain RarePlay = iota
	Interference
	BadHop
	Dribbler
	TriplePlay
	CaughtNapping
	Balk
	PitcherThrows
	CatcherThrows
)

var rarePlayWords = notation.NewWords[RarePlay]("a rare play", "roll again", "interference", "bad hop", "dribbler", "triple play", "caught napping", "balk",
	"pitcher throws over", "catcher throws down")

// Thrower returns the man who tries for a pickoff on PitcherThrows or CatcherThrows.
func (r RarePlay) Thrower() bb.Position {
	if r == PitcherThrows {
		return bb.P
	}
	return bb.C
}

func (r RarePlay) String() string                   { return rarePlayWords.Name(r) }
func (r *RarePlay) UnmarshalText(text []byte) error { return rarePlayWords.Parse(r, text) }

// Wind is the wind's direction, by the manual's numbers 1 to 8.
type Wind uint8

const (
	OutToLeft Wind = iota
	OutToCenter
	OutToRight
	LeftToRight
	InFromLeft
	InFromCenter
	InFromRight
	RightToLeft
)

var windWords = notation.NewWords[Wind]("a wind direction", "1", "2", "3", "4", "5", "6", "7", "8")

func (w Wind) String() string                   { return windWords.Name(w) }
func (w *Wind) UnmarshalText(text []byte) error { return windWords.Parse(w, text) }

// ParkResult is a cell of a ballpark card. A star marks the park's peculiarity.
type ParkResult uint8

const (
	ParkOut ParkResult = iota
	ParkHit
	ParkPeculiarHit
)

var parkResultWords = notation.NewWords[ParkResult]("a ballpark result", "Out", "Hit", "Hit*")

func (p ParkResult) String() string                   { return parkResultWords.Name(p) }
func (p ParkResult) MarshalText() ([]byte, error)     { return []byte(p.String()), nil }
func (p *ParkResult) UnmarshalText(text []byte) error { return parkResultWords.Parse(p, text) }
