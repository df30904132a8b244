package boxseat

import (
	"fmt"
	"strings"
)

// Row is one of the 36 rows in a batter's column.
type Row struct {
	// Low is the result on a red die of 0 to 4, and High on 5 to 9.
	Low, High Result
	// SPH sends the batter to the scoring-position hit chart when a runner is
	// on second or third.
	SPH bool
}

// Read returns the row's result for a red die.
func (r *Row) Read(red int) Result {
	if red < 5 {
		return r.Low
	}
	return r.High
}

func (r Row) String() string {
	switch {
	case r.SPH:
		return r.Low.String() + "-SPH"
	case r.Low == r.High:
		return r.Low.String()
	}
	return r.Low.String() + "/" + r.High.String()
}

// MarshalText prints the row as a card does.
func (r Row) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a result, two results split by a slash, or an out
// followed by -SPH. Case and spaces do not matter.
func (r *Row) UnmarshalText(raw []byte) error {
	text, sph := strings.CutSuffix(tidy(raw), "-SPH")
	low, high, split := strings.Cut(text, "/")
	if !split || text == RP.String() {
		low, high = text, text
	}
	row := Row{SPH: sph}
	if err := row.Low.UnmarshalText([]byte(low)); err != nil {
		return err
	}
	if err := row.High.UnmarshalText([]byte(high)); err != nil {
		return err
	}
	switch {
	case sph && (split || !row.Low.Play.Out() || row.Low.Range):
		return fmt.Errorf("%q: -SPH goes after one plain out, as in NF2-SPH", raw)
	case row.High.Play == RP && row.Low.Play != RP:
		return fmt.Errorf("%q: RP/+WP needs a whole row", raw)
	}
	*r = row
	return nil
}

func tidy(text []byte) string { return strings.ToUpper(strings.Join(strings.Fields(string(text)), "")) }

// Rows is a batter's column, for the rolls 11 to 66.
type Rows [Rolls]Row

// EntryName names a row by its roll.
func (Rows) EntryName(i int) string { return "roll " + Roll(i).String() }

// Block is one cell of a pitcher's table: what he turns the batter's result
// into. A zero Result lets the batter's result stand, and prints as BTR.
type Block struct{ Empty, RunnersOn Result }

// Read returns the cell's result for the base situation.
func (b *Block) Read(runnersOn bool) Result {
	if runnersOn {
		return b.RunnersOn
	}
	return b.Empty
}

const batterStands = "BTR"

func (b Block) String() string {
	if b.Empty == b.RunnersOn {
		return b.Empty.String()
	}
	name := func(r Result) string {
		if r.Play == NoPlay {
			return batterStands
		}
		return r.String()
	}
	return name(b.Empty) + "/" + name(b.RunnersOn)
}

// MarshalText prints the cell as a card does.
func (b Block) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads nothing, a plain out or K, or two of those or BTR split
// by a slash.
func (b *Block) UnmarshalText(raw []byte) error {
	empty, on, split := strings.Cut(tidy(raw), "/")
	if !split {
		on = empty
	}
	var results [2]Result
	for i, text := range []string{empty, on} {
		if text == batterStands || text == "" && !split {
			continue
		}
		if err := results[i].UnmarshalText([]byte(text)); err != nil {
			return err
		}
		if r := results[i]; r.Range || r.Checked || !r.Play.Out() && r.Play != K {
			return fmt.Errorf("%q cannot go on a pitcher's card; write a plain out such as RG2, K, BTR/RG2, or nothing", raw)
		}
	}
	*b = Block{results[0], results[1]}
	return nil
}

// HitTable is a pitcher's hit rating, for the headings -3 to 3.
type HitTable [Headings]Block

// WalkTable is a pitcher's walk rating, for the headings -2 to 4.
type WalkTable [Headings]Block

// KTable is a pitcher's strikeout rating, for the headings -3 to 3.
type KTable [Headings]Block

// EntryName names a cell by its heading.
func (HitTable) EntryName(i int) string { return fmt.Sprint("heading ", i+FirstHitHeading) }

// EntryName names a cell by its heading.
func (WalkTable) EntryName(i int) string { return fmt.Sprint("heading ", i+FirstWalkHeading) }

// EntryName names a cell by its heading.
func (KTable) EntryName(i int) string { return fmt.Sprint("heading ", i+FirstKHeading) }
