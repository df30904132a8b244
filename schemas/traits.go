package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Traits are the measures that only some games rate. A set saves each with the
// rating that it gave, and not among its targets.
type Traits struct {
	// Absences is the share of the season that he lost in long stretches.
	Absences Measure
	// Presence is the share of the season from his first game to his last.
	Presence bb.Fixed
	// AtBats is by the pitcher's arm.
	AtBats [2]int
	// Staff is a score for the strikeouts less walks of his club's pitchers.
	Staff Measure

	// The rest are a pitcher's. Range is a score and the others are ratios:
	// HomersOn of his home-run rate with runners on to that with none, beyond the league's.
	Starts, ReliefGames, ReliefBF    int
	Range, HomersOn, Pickoffs, Balks Measure
}
