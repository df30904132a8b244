package baseball

// Split names the part of a season that a batting or pitching line covers.
type Split string

// The splits. Left and right name the opponent's hand.
const (
	SplitAll       Split = "all"
	SplitVsLeft    Split = "vs_left"
	SplitVsRight   Split = "vs_right"
	SplitRunnersOn Split = "runners_on"
	// SplitScoringPosition has a runner on second or third.
	SplitScoringPosition Split = "scoring_position"
	// SplitBench is a batter's line in games that he did not start.
	SplitBench Split = "bench"
	// SplitEarly is a starting pitcher's first inning.
	SplitEarly Split = "early"
	// SplitLate is a starting pitcher's line from the seventh inning on.
	SplitLate Split = "late"
	// SplitRelief is a pitcher's line in games that he did not start.
	SplitRelief Split = "relief"
)
