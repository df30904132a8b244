package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// AdjacentFieldingLine is a player's fielding at one position, for all his clubs,
// in the year before or after the season. One year's totals say little of a glove or an arm.
type AdjacentFieldingLine struct {
	Player   bb.PlayerID `csv:"player_id"`
	Year     int         `csv:"year"`
	Position bb.Position `csv:"position"`
	G        bb.Count    `csv:"g"`
	GS       bb.Count    `csv:"gs"`
	Outs     bb.Count    `csv:"outs"`
	PO       bb.Count    `csv:"po"`
	A        bb.Count    `csv:"a"`
}

// AdjacentRunningLine has the counts of a player's batting line that hint at his
// speed, for all his clubs, in the year before or after the season.
type AdjacentRunningLine struct {
	Player  bb.PlayerID `csv:"player_id"`
	Year    int         `csv:"year"`
	R       bb.Count    `csv:"r"`
	H       bb.Count    `csv:"h"`
	Doubles bb.Count    `csv:"doubles"`
	Triples bb.Count    `csv:"triples"`
	HR      bb.Count    `csv:"hr"`
	BB      bb.Count    `csv:"bb"`
	SB      bb.Count    `csv:"sb"`
}
