package boxseat

import (
	"encoding"
	"testing"

	"github.com/waxpack/waxpack/internal/cards/notation"
)

func TestRowsReadAndPrint(t *testing.T) {
	for text, want := range map[string]string{
		"SN1": "", "K": "", "K(-3)": "", "BB(3)*": "", "NF2-SPH": "", "DFL1": "", "RP/+WP": "", "HBP/K(0)": "", "RNG-RG2/RNG-NF-OO": "",
		"DBL1": "DB1", " k (+1) ": "K(1)", "SN2/SN2": "SN2",
	} {
		var row Row
		if want == "" {
			want = text
		}
		if err := row.UnmarshalText([]byte(text)); err != nil || row.String() != want {
			t.Errorf("%q reads as %q, %v", text, row, err)
		}
	}
	for _, text := range []string{"", "SN", "SN5", "SN0", "DFO3", "K1", "K(4)", "BB(-3)", "K(1)*", "SN(1)", "RNG-SN1", "RG-OO", "NF-II",
		"SN1-SPH", "K/RG1-SPH", "K/", "K/K/K", "K/RP/+WP", "BTR", "HR2"} {
		if row := new(Row); row.UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q reads as %q", text, row)
		}
	}
}

func TestTheRedDieSettlesDeepFlies(t *testing.T) {
	for text, want := range map[string][2]string{"DFL1": {"DFO1", "LF1"}, "DFL2": {"DFO2", "LF4"}, "DFM1": {"DFO1", "LF1"}, "DFM2": {"DFO2", "LF4"}} {
		result, deep := notation.MustParse[Result](text), map[byte]int{'L': 3, 'M': 7}[text[2]]
		for red := range 10 {
			if got := result.Settle(red).String(); got != want[min(red/deep, 1)] {
				t.Errorf("%s on a %d is %s", text, red, got)
			}
		}
	}
}

func TestWeatherReadings(t *testing.T) {
	for text, want := range map[string][10]int{
		"75": {71, 72, 73, 74, 75, 75, 76, 77, 78, 79}, "75+": {79, 78, 77, 76, 75, 75, 76, 77, 78, 79},
		"10-": {6, 7, 8, 9, 10, 10, 9, 8, 7, 6}, "72 Dome": {72, 72, 72, 72, 72, 72, 72, 72, 72, 72},
	} {
		for red := range want {
			if got := notation.MustParse[Reading](text).Adjust(red); got != want[red] {
				t.Errorf("%s on a %d is %d, want %d", text, red, got, want[red])
			}
		}
	}
}

type printed interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// Whatever reads must print as text that reads back the same.
func FuzzNotation(f *testing.F) {
	for _, seed := range []string{"BB(2)*/RNG-RG-II", "NF2-SPH", "BTR/LO2", "80(65)", "*B4,A2(C4,B2) cd", "11-34", "11-24 75+, 25-66 72 RC", "11-66 2D", "2.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, value := range []printed{new(Row), new(Block), new(HitRange), new(HitChart), new(Advance), new(Span), new(RollChart[Reading]), new(RollChart[Symbol])} {
			if value.UnmarshalText([]byte(text)) != nil {
				continue
			}
			printed, _ := value.MarshalText()
			err := value.UnmarshalText(printed)
			if again, _ := value.MarshalText(); err != nil || string(again) != string(printed) {
				t.Errorf("%q prints as %q, which reads as %q, %v", text, printed, again, err)
			}
		}
	})
}
