package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Result is how the scorer records a plate appearance. The first nine are the
// outcomes of the same names.
type Result uint8

// The results.
const (
	Single Result = iota
	Double
	Triple
	HomeRun
	Walk
	HitByPitch
	Strikeout
	OnError
	Out
	SacrificeFly
	GroundedIntoDP
	Interference
	SacrificeBunt
	IntentionalWalk
	NumResults
)

// Outcome groups the result as targets do. It is false for the two results
// that rates leave out.
func (r Result) Outcome() (bb.Outcome, bool) {
	switch r {
	case SacrificeFly, GroundedIntoDP:
		return bb.InPlayOut, true
	case Interference:
		return bb.OnError, true
	}
	return bb.Outcome(r), r < SacrificeBunt
}
