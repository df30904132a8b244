package habits

import (
	"math/bits"
	"strconv"

	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
)

// Spot is what a manager weighs before a batter. The pitcher is his own, or the
// one whom his batter faces when the decision is about a batter.
type Spot struct {
	// InningsLeft is 0 in the last scheduled inning, and Lead is the deciding club's.
	InningsLeft, Lead, Outs int16
	// Faced and Runs are the pitcher's today, and Usual is his batters in such an outing.
	Faced, Runs, Usual int16
	// PitcherDue is how many men bat before the pitcher, or NeverDue.
	PitcherDue int16
	Bases      scoring.Bases
	Closer     Closer
	// Reached says that the last batter did, and Scored that a run came in on the last play.
	Reached, Scored      bool
	LeftHander, SameHand bool
	// SwitchHitter and PinchHitter describe the batter.
	SwitchHitter, PinchHitter bool
	// NewPitcher says that he has just come in, during the inning.
	NewPitcher bool
	// Record is the batter's intentional walks, or his sacrifices, in 1,000 plate appearances. Only learning needs it.
	Record int16
}

// NeverDue is the PitcherDue of a club with a designated hitter.
const NeverDue = 9

// Closer says how much of a reliever's work was saves.
type Closer uint8

// The kinds of Closer.
const (
	SeldomSaves Closer = iota
	SometimesSaves
	OftenSaves
)

// CloserOf classes a reliever by his season.
func CloserOf(saves, reliefGames int) Closer {
	// fewestSaves keeps a short season from making a closer.
	const fewestSaves = 5
	switch {
	case 3*saves > reliefGames && saves >= fewestSaves:
		return OftenSaves
	case 10*saves > reliefGames:
		return SometimesSaves
	}
	return SeldomSaves
}

// Factor is something that bears on a decision.
type Factor struct {
	id   factorID
	Name schemas.FactorName
	// Its levels are each of its Rows with each of its Columns, if it has any.
	Rows, Columns []string
}

// Levels names the levels in order.
func (f *Factor) Levels() (names []string) {
	if f.Columns == nil {
		return f.Rows
	}
	for _, row := range f.Rows {
		for _, column := range f.Columns {
			names = append(names, row+": "+column)
		}
	}
	return names
}

type factorID uint8

const (
	inningAndScore factorID = iota
	startersWork
	relieversWork
	startLength
	reliefLength
	runsAllowed
	runnersAndOuts
	basesAndOuts
	lastBatter
	hands
	pinchHitterUp
	newPitcher
	saves
	pitcherDue
	onDeck
	battersRecord
	factorIDs
)

var outsNames = []string{"none out", "one out", "two out"}

var factors = [factorIDs]Factor{
	// Innings are named as in a game of nine, and counted back from the last.
	{inningAndScore, "inning and score", []string{"1st to 4th", "5th", "6th", "7th", "8th", "9th", "extra"},
		[]string{"down 7 or more", "down 4 to 6", "down 2 or 3", "down 1", "tied", "up 1", "up 2 or 3", "up 4 to 6", "up 7 or more"}},
	{startersWork, "batters past his usual", steps(-14, 10, 2), nil},
	{relieversWork, "batters past his usual", steps(-6, 6, 1), nil},
	{startLength, "usual start", []string{"under 12 batters", "12 to 19 batters", "20 to 27 batters", "28 batters or more"}, nil},
	{reliefLength, "usual outing", []string{"3 batters or fewer", "4 batters", "5 batters", "6 batters", "7 batters or more"}, nil},
	{runsAllowed, "runs allowed", []string{"none", "one", "two", "three", "four", "five", "six", "seven or more"}, nil},
	{runnersAndOuts, "runners and outs", []string{"none on", "one on", "two on", "three on"}, outsNames},
	{basesAndOuts, "bases and outs", []string{"first", "second", "first and second", "third", "first and third", "second and third", "loaded"}, outsNames},
	{lastBatter, "last batter", []string{"retired", "reached"}, []string{"no run", "run scored"}},
	{hands, "hands", []string{"right-hander pitching", "left-hander pitching"}, []string{"opposite hand batting", "same hand batting", "switch hitter"}},
	{pinchHitterUp, "batter", []string{"due up", "pinch hitter"}, nil},
	{newPitcher, "pitcher", []string{"any other", "just in during the inning"}, nil},
	{saves, "saves", []string{"seldom saves", "sometimes saves", "often saves"}, []string{"any other spot", "tied from the 7th", "up 1 to 3 in the 8th", "up 1 to 3 from the 9th"}},
	{pitcherDue, "pitcher due to bat", []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "never"}, nil},
	{onDeck, "on deck", []string{"a batter", "the pitcher"}, outsNames},
	{battersRecord, "batter's record", []string{"0", "1", "2", "4", "8", "16", "32"}, nil},
}

func factorsOf(ids ...factorID) (list []*Factor) {
	for _, id := range ids {
		list = append(list, &factors[id])
	}
	return list
}

func steps(least, most, step int) []string {
	names := []string{"below " + strconv.Itoa(least+step)}
	for from := least + step; from <= most; from += step {
		names = append(names, "from "+strconv.Itoa(from))
	}
	return names
}

// scoreColumns is by the lead, from -7, and savesColumns by the role that the spot calls for.
var (
	scoreColumns = [...]int{0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8}
	savesColumns = [Roles]int{Tied: 1, SetUp: 2, EarlyClosing: 2, Closing: 3}
)

// findLevels finds every factor's at once, which is much faster than a call for each.
func (s *Spot) findLevels(levels *[factorIDs]int) {
	outs := int(s.Outs)
	levels[inningAndScore] = 9*(5-clamp(s.InningsLeft, -1, 5)) + scoreColumns[7+clamp(s.Lead, -7, 7)]
	levels[startersWork] = clamp(s.Faced-s.Usual+14, 0, 24) / 2
	levels[relieversWork] = clamp(s.Faced-s.Usual+6, 0, 12)
	levels[startLength] = clamp((s.Usual-4)/8, 0, 3)
	levels[reliefLength] = clamp(s.Usual-3, 0, 4)
	levels[runsAllowed] = clamp(s.Runs, 0, 7)
	levels[runnersAndOuts] = 3*s.Bases.Runners() + outs
	levels[basesAndOuts] = 3*int(s.Bases-scoring.OnFirst) + outs
	levels[lastBatter] = 2*one(s.Reached) + one(s.Scored)
	levels[hands] = 3*one(s.LeftHander) + max(one(s.SameHand), 2*one(s.SwitchHitter))
	levels[pinchHitterUp] = one(s.PinchHitter)
	levels[newPitcher] = one(s.NewPitcher)
	levels[saves] = 4*int(s.Closer) + savesColumns[ReliefRole(s)]
	levels[pitcherDue] = int(s.PitcherDue)
	levels[onDeck] = 3*one(s.PitcherDue == 1) + outs
	levels[battersRecord] = bits.Len(uint(clamp(s.Record, 0, 32)))
}

func clamp(n int16, least, most int) int { return min(max(int(n), least), most) }

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
