package boxseat

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// Play is the letters of a play result.
type Play uint8

// The plays. Those from SN to HBP are red, and the rest blue.
const (
	NoPlay Play = iota
	SN
	DB
	TP
	HR
	DFH
	HBP
	K
	BB
	DFO
	DFL
	DFM
	FP
	HG
	RG
	SG
	LO
	PU
	SF
	NF
	LF
	RP
)

var playNames = [...]string{"", "SN", "DB", "TP", "HR", "DFH", "HBP", "K", "BB", "DFO", "DFL", "DFM",
	"FP", "HG", "RG", "SG", "LO", "PU", "SF", "NF", "LF", "RP/+WP"}

func (p Play) String() string { return playNames[p] }

// Red reports whether the play needs a hit check.
func (p Play) Red() bool { return p >= SN && p <= HBP }

// Out reports whether the play is a ball that a fielder should turn into an out.
func (p Play) Out() bool { return p >= FP && p <= LF }

// Grounder reports whether the play is a hard, regular or slow ground ball.
func (p Play) Grounder() bool { return p >= HG && p <= SG }

// Fly reports whether the play is a short, normal or long fly.
func (p Play) Fly() bool { return p >= SF && p <= LF }

// lastSuffix is the highest number that may follow the play, or 0 for none.
func (p Play) lastSuffix() int8 {
	switch p {
	case HR, HBP, K, BB, RP:
		return 0
	case DFH, DFO, DFL, DFM, FP:
		return 2
	}
	return LastSuffix
}

// LastSuffix is the highest suffix, which makes 13 the last line of a fielder chart.
const LastSuffix = 4

// These suffixes name a pair of fielders in place of a chart's line.
const (
	InnerInfield int8 = LastSuffix + 1 + iota
	OuterInfield
	OuterOutfield
)

var pairNames = []string{"II", "OI", "OO"}

// The headings of a pitcher's tables.
const (
	FirstHitHeading, LastHitHeading   = -3, 3
	FirstWalkHeading, LastWalkHeading = -2, 4
	FirstKHeading, LastKHeading       = -3, 3
	// Headings is the number in each table.
	Headings = 7
)

// Result is one play result, such as SN1, K(-1), BB(2)* or RNG-RG2.
type Result struct {
	Play Play
	// Suffix picks the fielder, or for K and BB the pitcher's heading.
	Suffix int8
	Marks
}

// Marks are the signs around a result's letters.
type Marks struct {
	// Checked marks a K or BB that goes to the pitcher's card.
	Checked bool
	// Starred marks a BB that becomes a strikeout when the pitcher blocks it.
	Starred bool
	// Range marks an out that needs a range check.
	Range bool
}

func (r Result) String() string {
	text := r.Play.String()
	switch {
	case r.Checked:
		text += "(" + strconv.Itoa(int(r.Suffix)) + ")"
	case r.Suffix > LastSuffix:
		text += "-" + pairNames[r.Suffix-InnerInfield]
	case r.Suffix > 0:
		text += strconv.Itoa(int(r.Suffix))
	}
	if r.Starred {
		text += "*"
	}
	if r.Range {
		text = "RNG-" + text
	}
	return text
}

// MarshalText prints the result as a card does.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

var resultPattern = regexp.MustCompile(`^(RNG-)?([A-Z]+)(?:(\d)|-(II|OI|OO)|\(([-+]?\d)\)(\*)?)?$`)

// UnmarshalText reads one result. It takes the sample card's DBL for DB.
func (r *Result) UnmarshalText(text []byte) error {
	if string(text) == RP.String() {
		*r = Result{Play: RP}
		return nil
	}
	parts := resultPattern.FindStringSubmatch(string(text))
	if parts == nil {
		return notAResult(text)
	}
	letters, number, pair, heading := parts[2], parts[3], parts[4], parts[5]
	if letters == "DBL" {
		letters = "DB"
	}
	play := slices.Index(playNames[:], letters)
	if play < 0 {
		return notAResult(text)
	}
	got := Result{Play: Play(play), Marks: Marks{Range: parts[1] != "", Checked: heading != "", Starred: parts[6] != ""}}
	if pair != "" {
		got.Suffix = InnerInfield + int8(slices.Index(pairNames, pair))
	} else if n, err := strconv.Atoi(number + heading); err == nil {
		got.Suffix = int8(n)
	}
	if fault := got.fault(number != "", pair != ""); fault != "" {
		return fmt.Errorf("%q is not a play result: %s", text, fault)
	}
	*r = got
	return nil
}

func notAResult(text []byte) error {
	return fmt.Errorf("%q is not a play result; write one such as SN1, DB2, DFO1, K, K(-1), BB(2)* or RG3", text)
}

func (r Result) fault(numbered, paired bool) string {
	last := r.Play.lastSuffix()
	switch {
	case r.Range && (!r.Play.Out() || r.Play == FP):
		return "RNG goes only before a grounder, liner, pop-up or fly"
	case r.Starred && r.Play != BB:
		return "only BB takes a *"
	case r.Checked && r.Play == K && (r.Suffix < FirstKHeading || r.Suffix > LastKHeading):
		return fmt.Sprintf("K's heading runs from %d to %d", FirstKHeading, LastKHeading)
	case r.Checked && r.Play == BB && (r.Suffix < FirstWalkHeading || r.Suffix > LastWalkHeading):
		return fmt.Sprintf("BB's heading runs from %d to %d", FirstWalkHeading, LastWalkHeading)
	case r.Checked && r.Play != K && r.Play != BB:
		return "only K and BB take a heading in parentheses"
	case paired && (!r.Play.Out() || r.Play == FP || r.Play.Fly() != (r.Suffix == OuterOutfield)):
		return "II and OI go after an infield out, and OO after a fly"
	case numbered && last == 0:
		return r.Play.String() + " takes no suffix"
	case !paired && last > 0 && (r.Suffix < 1 || r.Suffix > last):
		return fmt.Sprintf("%s needs a suffix from 1 to %d", r.Play, last)
	}
	return ""
}

// Settle applies the red die to DFL and DFM, which stand for a deep fly on
// some faces and a long fly on the rest. Other results are unchanged.
func (r Result) Settle(red int) Result {
	lastDeep := 2
	switch r.Play {
	case DFL:
	case DFM:
		lastDeep = 6
	default:
		return r
	}
	switch {
	case red <= lastDeep:
		return Result{Play: DFO, Suffix: r.Suffix}
	case r.Suffix == 1:
		return Result{Play: LF, Suffix: 1}
	}
	return Result{Play: LF, Suffix: 4}
}

// BadHopResult is the grounder, always with an error check, that the rare play BadHop stands for.
var BadHopResult = Result{Play: RG, Suffix: 2}
