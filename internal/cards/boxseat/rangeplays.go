package boxseat

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// RangePlayCharts say what a ball becomes when a range check changes the result.
type RangePlayCharts struct {
	// These are the outs that a hit becomes: any hit to an infielder, and each kind to an outfielder.
	ToInfielder Play `json:"to_infielder"`
	Single      Play `json:"single"`
	Double      Play `json:"double"`
	Triple      Play `json:"triple"`
	// Doubles lists the RNG outs that become doubles. The rest become singles.
	Doubles []Play `json:"doubles_if_missed"`
	// ErrorChecks keeps the error check of a red 0 for the new result.
	ErrorChecks bool `json:"error_checks"`
}

// firstRangePlays are how a kit was played before it had these charts.
var firstRangePlays = RangePlayCharts{ToInfielder: SG, Single: NF, Double: LF, Triple: LF, Doubles: []Play{LF}}

// RangeCharts returns the kit's range-play charts.
func (k *Kit) RangeCharts() *RangePlayCharts { return cmp.Or(k.RangePlays, &firstRangePlays) }

// Made returns the out that a fielder makes of a hit.
func (r *RangePlayCharts) Made(hit Play, fielder bb.Position) Play {
	switch {
	case !fielder.Outfield():
		return r.ToInfielder
	case hit == DFH:
		return DFO
	}
	return [...]Play{SN: r.Single, DB: r.Double, TP: r.Triple}[hit]
}

// Missed returns the hit that an out becomes.
func (r *RangePlayCharts) Missed(out Play) Play {
	if slices.Contains(r.Doubles, out) {
		return DB
	}
	return SN
}

// Check enforces the rules that the jsonschema tags cannot express.
func (r *RangePlayCharts) Check() error {
	switch {
	case !r.ToInfielder.Grounder() && r.ToInfielder != LO && r.ToInfielder != PU:
		return errors.New("to_infielder must be HG, RG, SG, LO or PU")
	case !r.Single.Fly() || !r.Double.Fly() || !r.Triple.Fly():
		return errors.New("single, double and triple must each be SF, NF or LF")
	}
	return nil
}

// MarshalText prints the play's letters.
func (p Play) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the letters of an out, which is all that a chart names without a suffix.
func (p *Play) UnmarshalText(text []byte) error {
	if *p = Play(max(slices.Index(playNames[:], tidy(text)), 0)); !p.Out() {
		return fmt.Errorf("%q is not a kind of out; write one such as SG, LO or NF, with no number", text)
	}
	return nil
}
