package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// SeasonVersion is the format version of the season folders written today.
const SeasonVersion = 1

// Season is what really happened, in counts. Only Players and one of Batting
// and Pitching are needed; a table that the source lacks is empty, and a
// statistic that it lacks is unknown.
type Season struct {
	SeasonInfo
	Players  []Player
	Teams    []Team
	Batting  []BattingLine
	Pitching []PitchingLine
	Fielding []FieldingLine
	Running  []RunningLine
	// Stints is in the order in which each player joined his clubs.
	Stints     []Stint
	Starts     []StartsLine
	Opponents  []OpponentLine
	Series     []Series
	Parks      []Park
	ParkTotals []ParkLine
	Weather    []WeatherLine
	Plays      []PlayLine
	// Games is the real schedule, in order of date.
	Games []Game
	Shape []ShapeLine
	// Habits and Roles are how the managers decided, and whom they chose.
	Habits []HabitLine
	Roles  []RoleLine
	// Published has the figures of others' fielding and running tables, which lead the ratings that they bear on.
	Published []PublishedLine

	// AdjacentFielding and AdjacentRunning are from the years on either side.
	AdjacentFielding []AdjacentFieldingLine
	AdjacentRunning  []AdjacentRunningLine
}

// SeasonInfo is the content of a season folder's season.json.
type SeasonInfo struct {
	SchemaVersion int `json:"schema_version"`
	// Year is 0 when the source does not say.
	Year    int      `json:"year"`
	Rules   Rules    `json:"rules"`
	Sources []Source `json:"sources"`
	// Credits are the notices that the data's owners ask for.
	Credits []string `json:"credits"`
	// Warnings are those that reading the sources gave.
	Warnings Problems `json:"warnings,omitempty"`
}

// Source is one file that a season was read from.
type Source struct {
	// Name is the file's base name, so that outputs do not depend on folders.
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

// Rules are the playing and scoring rules that differ between seasons.
type Rules struct {
	// Innings is the usual length of a game, or 0 when it is unknown.
	Innings int `json:"innings"`
	// ExtraInningRunner starts each extra inning with a runner on second.
	ExtraInningRunner bool `json:"extra_inning_runner"`
	// PitcherStaysAsDH lets a starter who bats stay in as the designated hitter.
	PitcherStaysAsDH bool             `json:"pitcher_stays_as_dh"`
	SacrificeFlies   SacrificeFlyRule `json:"sacrifice_flies"`
	// ThreeBatterMinimum keeps a pitcher in for three batters, or to the end of an inning.
	ThreeBatterMinimum bool `json:"three_batter_minimum,omitempty"`
}

// FewestBatters is how many a pitcher must face before he leaves in mid-inning.
func (r Rules) FewestBatters() int {
	if r.ThreeBatterMinimum {
		return 3
	}
	return 1
}

// SacrificeFlyRule says how the source scores a fly ball that brings in a run.
type SacrificeFlyRule string

// The ways of scoring a sacrifice fly.
const (
	FliesSeparate SacrificeFlyRule = "separate"
	FliesInBunts  SacrificeFlyRule = "in_sh"
	FliesAtBats   SacrificeFlyRule = "at_bat"
)

// Player is one person.
type Player struct {
	ID     bb.PlayerID `csv:"player_id" json:"id"`
	Name   string      `csv:"name" json:"name"`
	Bats   bb.Hand     `csv:"bats" json:"bats"`
	Throws bb.Hand     `csv:"throws" json:"throws"`
	// Positions is what a source without fielding lines lists for him.
	Positions bb.Positions `csv:"positions" json:"positions,omitempty"`
	Identity
}

// Team is one club and its record.
type Team struct {
	ID     bb.TeamID   `csv:"team" json:"id"`
	League bb.LeagueID `csv:"league" json:"league"`
	Name   string      `csv:"name" json:"name"`
	// Park is where it played most of its home games.
	Park bb.ParkID `csv:"park" json:"park"`
	G    bb.Count  `csv:"g" json:"g,omitzero"`
	W    bb.Count  `csv:"w" json:"w,omitzero"`
	L    bb.Count  `csv:"l" json:"l,omitzero"`
	R    bb.Count  `csv:"r" json:"r,omitzero"`
	RA   bb.Count  `csv:"ra" json:"ra,omitzero"`
	E    bb.Count  `csv:"e" json:"e,omitzero"`
	DP   bb.Count  `csv:"dp" json:"dp,omitzero"`
	// ParkFactor is the source's run factor for the club's whole schedule,
	// home and road, where 100 is neutral.
	ParkFactor bb.Count `csv:"park_factor" json:"park_factor,omitzero"`
}

// Stint is a player's time with one club.
type Stint struct {
	Player bb.PlayerID `csv:"player_id"`
	Team   bb.TeamID   `csv:"team"`
	// First and Last are the dates of his first and last games for it.
	First bb.Date `csv:"first_date"`
	Last  bb.Date `csv:"last_date"`
}
