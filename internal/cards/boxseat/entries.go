package boxseat

import "github.com/waxpack/waxpack/internal/cards/notation"

// The small vocabularies of the flip cards and charts.

// Symbol is a red hit-check symbol. The first seven are a pitcher's headings.
type Symbol uint8

// The values of a Symbol.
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

var symbolNames = notation.Names{"-3", "-2", "-1", "0", "1", "2", "3", "2D", "3E", "A", "B", "R"}

func (s Symbol) String() string { return symbolNames[s] }

// MarshalText prints it.
func (s Symbol) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads it.
func (s *Symbol) UnmarshalText(text []byte) error {
	return notation.Parse(s, symbolNames, "a hit-check symbol", text)
}

// RangeCheck is what a flip card asks of a fielder's range.
type RangeCheck uint8

// The values of a RangeCheck.
const (
	NeverMade RangeCheck = iota
	UnderTwo
	UnderThree
	UnderFour
	AlwaysMade
	ArmCheck
)

var rangeCheckNames = notation.Names{"DNMP", "<2", "<3", "<4", "MP", "ARM"}

func (r RangeCheck) String() string { return rangeCheckNames[r] }

// MarshalText prints it.
func (r RangeCheck) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads it.
func (r *RangeCheck) UnmarshalText(text []byte) error {
	return notation.Parse(r, rangeCheckNames, "a range check", text)
}

// Made reports whether a fielder with the given range rating makes the play.
func (r RangeCheck) Made(rating int8) bool { return rating <= int8(r) }

// HitType describes a single or a double.
type HitType uint8

// The values of a HitType.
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

var hitTypeNames = notation.Names{"gb", "inf", "bl", "hs", "av", "aa", "dtl", "itg", "otw"}

func (h HitType) String() string { return hitTypeNames[h] }

// MarshalText prints it.
func (h HitType) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads it.
func (h *HitType) UnmarshalText(text []byte) error {
	return notation.Parse(h, hitTypeNames, "a type of hit", text)
}

// ArmResult is where an outfielder's throw leaves the batter.
type ArmResult uint8

// The values of an ArmResult.
const (
	HoldsAtFirst ArmResult = iota
	ReachesSecond
	OutAtSecond
)

var armResultNames = notation.Names{"single", "double", "out"}

func (a ArmResult) String() string { return armResultNames[a] }

// MarshalText prints it.
func (a ArmResult) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads it.
func (a *ArmResult) UnmarshalText(text []byte) error {
	return notation.Parse(a, armResultNames, "the result of a throw", text)
}

// BuntResult is a line of the sacrifice chart.
type BuntResult uint8

// The values of a BuntResult.
const (
	BuntSingle BuntResult = iota
	Sacrifice
	LeadRunnerOut
	BuntPopUp
	BuntStrikeout
	BuntDoublePlay
)

var buntResultNames = notation.Names{"single", "sacrifice", "lead runner out", "pop-up", "strikeout", "double play"}

func (b BuntResult) String() string { return buntResultNames[b] }

// MarshalText prints it.
func (b BuntResult) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads it.
func (b *BuntResult) UnmarshalText(text []byte) error {
	return notation.Parse(b, buntResultNames, "the result of a bunt", text)
}

// RarePlay is a line of the rare-play chart.
type RarePlay uint8

// The values of a RarePlay.
const (
	RollAgain RarePlay = iota
	Interference
	BadHop
	Dribbler
	TriplePlay
	CaughtNapping
	Balk
)

var rarePlayNames = notation.Names{"roll again", "interference", "bad hop", "dribbler", "triple play", "caught napping", "balk"}

func (r RarePlay) String() string { return rarePlayNames[r] }

// MarshalText prints it.
func (r RarePlay) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads it.
func (r *RarePlay) UnmarshalText(text []byte) error {
	return notation.Parse(r, rarePlayNames, "a rare play", text)
}

// Wind is the wind's direction, by the manual's numbers 1 to 8.
type Wind uint8

// The values of a Wind.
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

var windNames = notation.Names{"1", "2", "3", "4", "5", "6", "7", "8"}

func (w Wind) String() string { return windNames[w] }

// MarshalText prints it.
func (w Wind) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads it.
func (w *Wind) UnmarshalText(text []byte) error {
	return notation.Parse(w, windNames, "a wind direction", text)
}

// ParkResult is a cell of a ballpark card. A star marks the park's peculiarity.
type ParkResult uint8

// The values of a ParkResult.
const (
	ParkOut ParkResult = iota
	ParkHit
	ParkPeculiarHit
)

var parkResultNames = notation.Names{"Out", "Hit", "Hit*"}

func (p ParkResult) String() string { return parkResultNames[p] }

// MarshalText prints it.
func (p ParkResult) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads it.
func (p *ParkResult) UnmarshalText(text []byte) error {
	return notation.Parse(p, parkResultNames, "a ballpark result", text)
}
