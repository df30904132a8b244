package boxseat

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// HitRange is a batter's automatic-hit number and, in parentheses, his
// automatic out with a runner in scoring position. Zero means none.
type HitRange struct{ Hit, Out int8 }

// Verdict is what a flip card's blue number does to a red result.
type Verdict uint8

// The verdicts.
const (
	PitcherDecides Verdict = iota
	AutomaticHit
	AutomaticOut
)

// Judge compares a blue number, or 0 for a card without one, with the range.
// With a runner in scoring position the out outranks the hit.
func (h HitRange) Judge(number int8, scoringPosition bool) Verdict {
	switch {
	case scoringPosition && h.Out > 0 && number >= h.Out:
		return AutomaticOut
	case h.Hit > 0 && number >= h.Hit:
		return AutomaticHit
	}
	return PitcherDecides
}

func (h HitRange) String() (text string) {
	if h.Hit > 0 {
		text = strconv.Itoa(int(h.Hit))
	}
	if h.Out > 0 {
		text += fmt.Sprintf("(%d)", h.Out)
	}
	return text
}

// MarshalText prints the range as a card does.
func (h HitRange) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

var hitRangePattern = regexp.MustCompile(`^([1-9]\d?)?(?:\(([1-9]\d?)\))?$`)

// UnmarshalText reads "77", "(85)", "77(85)" or nothing.
func (h *HitRange) UnmarshalText(text []byte) error {
	parts := hitRangePattern.FindStringSubmatch(tidy(text))
	if parts == nil {
		return fmt.Errorf("%q is not a hit range; write 77, (85), 77(85) or nothing, with numbers from 1 to 99", text)
	}
	hit, _ := strconv.Atoi(parts[1])
	out, _ := strconv.Atoi(parts[2])
	*h = HitRange{int8(hit), int8(out)}
	return nil
}

// HitChart is a weak hitter's line of the low-average chart, in halves from
// 0.0 for the weakest to 4.0.
type HitChart uint8

// HitCharts is the number of lines in the low-average chart.
const HitCharts = 9

var hitChartWords = notation.NewWords[HitChart]("a line of the hit chart", "0.0", "0.5", "1.0", "1.5", "2.0", "2.5", "3.0", "3.5", "4.0")

func (h HitChart) String() string                   { return hitChartWords.Name(h) }
func (h HitChart) MarshalText() ([]byte, error)     { return []byte(h.String()), nil }
func (h *HitChart) UnmarshalText(text []byte) error { return hitChartWords.Parse(h, text) }

// Form returns the Early or Late rating that applies, or C when neither does.
func (p *Pitcher) Form(stage bb.Stage) Grade {
	switch stage {
	case bb.FirstInning:
		return p.Early
	case bb.LateInnings:
		return p.Late
	}
	return C
}

// Against applies a pitcher's form to any symbol but R. When the pitcher
// decides, the second result is the heading to read, as a plain symbol.
func (s Symbol) Against(form Grade) (Verdict, Symbol) {
	switch {
	case s == Symbol2D && form < D:
		return PitcherDecides, Symbol2
	case s == Symbol3E && form < E:
		return PitcherDecides, Symbol3
	case s == SymbolA && form == A, s == SymbolB && form <= B:
		return AutomaticOut, s
	case s >= Symbol2D:
		return AutomaticHit, s
	}
	return PitcherDecides, s
}
