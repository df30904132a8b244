package scoring

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Result is how a plate appearance ended.
type Result uint8

// The results. A steal or a wild pitch has NoResult.
const (
	NoResult Result = iota
	Single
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

var resultNames = [NumResults]string{
	"", "single", "double", "triple", "home run", "walk", "hit by pitch", "strikeout", "safe on error", "out in play",
	"sacrifice fly", "grounded into double play", "interference", "sacrifice bunt", "intentional walk",
}

func (r Result) String() string { return resultNames[r] }

// HitOf returns the hit that is worth so many bases.
func HitOf(bases Base) Result { return Result(bases) }

// Hit reports whether it is a single, double, triple or home run.
func (r Result) Hit() bool { return r >= Single && r <= HomeRun }

// AwardsFirst reports whether the batter takes first base without a play.
func (r Result) AwardsFirst() bool {
	return r == Walk || r == IntentionalWalk || r == HitByPitch || r == Interference
}

// AtBat applies Rule 9.02(a)(1).
func (r Result) AtBat() bool {
	return r != NoResult && !r.AwardsFirst() && r != SacrificeBunt && r != SacrificeFly
}

var outcomes = [NumResults]bb.Outcome{
	Single: bb.Single, Double: bb.Double, Triple: bb.Triple, HomeRun: bb.HomeRun, Walk: bb.Walk, HitByPitch: bb.HitByPitch,
	Strikeout: bb.Strikeout, OnError: bb.OnError, Interference: bb.OnError,
	Out: bb.InPlayOut, SacrificeFly: bb.InPlayOut, GroundedIntoDP: bb.InPlayOut,
}

// Outcome groups the result as the cards' odds do. It is false for the results
// that rates leave out.
func (r Result) Outcome() (bb.Outcome, bool) {
	return outcomes[r], r != NoResult && r != SacrificeBunt && r != IntentionalWalk
}

// Line counts each result.
type Line [NumResults]int64

// PA counts the plate appearances.
func (l *Line) PA() (n int64) {
	for _, count := range l {
		n += count
	}
	return n
}

// AtBats counts the at-bats.
func (l *Line) AtBats() (n int64) {
	for result, count := range l {
		if Result(result).AtBat() {
			n += count
		}
	}
	return n
}

// Walks includes the intentional ones.
func (l *Line) Walks() int64 { return l[Walk] + l[IntentionalWalk] }

// Hits counts the hits.
func (l *Line) Hits() int64 { return l[Single] + l[Double] + l[Triple] + l[HomeRun] }
