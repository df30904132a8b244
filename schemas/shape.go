package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// ShapeLine is one club's part in a tally of how the season's games went, such
// as its late leads and how many it held. The realism standard is worked out from these.
type ShapeLine struct {
	Team  bb.TeamID `csv:"team"`
	Tally string    `csv:"tally"`
	// Player is set only in the tally of a reliever's entries.
	Player bb.PlayerID `csv:"player_id"`
	// Cases counts the games or plays. Total adds up their values, which are 1
	// and 0 for yes and no, and Squares adds up the values' squares.
	Cases   int `csv:"cases"`
	Total   int `csv:"total"`
	Squares int `csv:"squares"`
}

// ShapeMeasure names one measure of the shape of games, such as one_run_games.
type ShapeMeasure string

// ShapeFigure is a season's figure for one measure.
type ShapeFigure struct {
	Measure ShapeMeasure `json:"measure"`
	Value   bb.Fixed     `json:"value"`
}
