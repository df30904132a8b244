package habits

import "github.com/waxpack/waxpack/internal/scoring"

// Level is how one factor stands. Each function here finds it for the factor of its name.
type Level struct {
	factor factorID
	// index is a place in the factor's Levels.
	index int
}

// mostLevels is the most that any factor has.
const mostLevels = 63

// scoreColumns is by the lead, from -7, and savesColumns by the role that the spot calls for.
var (
	scoreColumns = [...]int{0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8}
	savesColumns = [Roles]int{Tied: 1, SetUp: 2, EarlyClosing: 2, Closing: 3}
)

// InningAndScore takes the innings left after this one, and the deciding club's lead.
func InningAndScore(inningsLeft, lead int) Level {
	return Level{inningAndScore, 9*(5-clamp(inningsLeft, -1, 5)) + scoreColumns[7+clamp(lead, -7, 7)]}
}

// These take a pitcher's batters or runs today, and his usual batters in such an outing.

func StartersWork(faced, usual int) Level {
	return Level{startersWork, clamp(faced-usual+14, 0, 24) / 2}
}
func RelieversWork(faced, usual int) Level { return Level{relieversWork, clamp(faced-usual+6, 0, 12)} }
func StartLength(usual int) Level          { return Level{startLength, clamp(usual-4, 0, 24) / 8} }
func ReliefLength(usual int) Level         { return Level{reliefLength, clamp(usual-3, 0, 4)} }
func RunsAllowed(runs int) Level           { return Level{runsAllowed, min(runs, 7)} }

// Saves takes the kind of reliever who is pitching, and the role that the spot calls for.
func Saves(closer Closer, role Role) Level { return Level{saves, 4*int(closer) + savesColumns[role]} }

// RunnersAndOuts is for any bases, and BasesAndOuts needs a runner.

func RunnersAndOuts(bases scoring.Bases, outs int) Level {
	return Level{runnersAndOuts, 3*bases.Runners() + outs}
}

func BasesAndOuts(bases scoring.Bases, outs int) Level {
	return Level{basesAndOuts, 3*int(bases-scoring.OnFirst) + outs}
}

// LastBatter takes whether he reached base, and whether a run came in on the last play.
func LastBatter(reached, scored bool) Level { return Level{lastBatter, 2*one(reached) + one(scored)} }

// Hands takes whether a left-hander is pitching, and how the batter stands to him.
func Hands(leftHander, sameHand, switchHitter bool) Level {
	return Level{hands, 3*one(leftHander) + max(one(sameHand), 2*one(switchHitter))}
}

// PinchHitterUp takes whether the batter has just been announced.
func PinchHitterUp(announced bool) Level { return Level{pinchHitterUp, one(announced)} }

// NewPitcher takes whether he has just come in, during the inning.
func NewPitcher(justIn bool) Level { return Level{newPitcher, one(justIn)} }

// PitcherDue and OnDeck take how many men bat before the pitcher, or NeverDue.

func PitcherDue(due int) Level   { return Level{pitcherDue, due} }
func OnDeck(due, outs int) Level { return Level{onDeck, 3*one(due == 1) + outs} }

func clamp(n, least, most int) int { return min(max(n, least), most) }

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
