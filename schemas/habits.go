package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// DecisionName names one of a manager's decisions, such as pinch_run.
type DecisionName string

// FactorName names something that bears on a decision, such as the score.
type FactorName string

// Points move the odds of a decision. At 0 they are even, and every 10 double them.
type Points int

// MostPoints bounds the points of a level, either way.
const MostPoints Points = 200

// HabitLine is how often the league's managers made a decision at one level of one factor.
type HabitLine struct {
	Decision DecisionName `csv:"decision"`
	Factor   FactorName   `csv:"factor"`
	Level    string       `csv:"level"`
	Chances  int          `csv:"chances"`
	Made     int          `csv:"made"`
	Points   Points       `csv:"points"`
}

// HabitChart gives the points of one decision: its Base, plus those of a level of each factor.
type HabitChart struct {
	Decision DecisionName `json:"decision"`
	// Year is the season whose play-by-play it was learned from.
	Year    int           `json:"year"`
	Base    Points        `json:"base"`
	Factors []HabitFactor `json:"factors,omitempty"`
}

// HabitFactor has the points of each level of a factor.
type HabitFactor struct {
	Factor FactorName `json:"factor"`
	Points []Points   `json:"points"`
}

// RoleName names a way of coming into a game, such as closing or pinch_hitter.
type RoleName string

// RoleCount is a man's games in one role.
type RoleCount struct {
	Role  RoleName `json:"role"`
	Games int      `json:"games" jsonschema:"minimum=0,maximum=100000"`
}

// RoleLine is how often a club used a man in one role.
type RoleLine struct {
	Player bb.PlayerID `csv:"player_id"`
	Team   bb.TeamID   `csv:"team"`
	Role   RoleName    `csv:"role"`
	Games  int         `csv:"games"`
}
