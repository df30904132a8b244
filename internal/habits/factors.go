package habits

import (
	"strconv"

	"github.com/waxpack/waxpack/schemas"
)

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
	{saves, "saves", []string{"seldom saves", "sometimes saves", "often saves"}, []string{"any other spot", "tied from the 7th", "up 1 to 3 in the 8th", "a save from the 9th"}},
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
