// Package baseball holds the words that every season and every game share:
// players, teams, hands, positions, counts and the outcomes of a plate
// appearance.
package baseball

// PlayerID is the source's own id for a player, or a stable one made up for him.
type PlayerID string

// TeamID is a club's short code, such as NYA. It is empty for a player whose
// club is unknown.
type TeamID string

// LeagueID is a league's short code, such as AL.
type LeagueID string

// ParkID is a ballpark's short code.
type ParkID string

// Role says which side of a plate appearance a line or a card describes.
type Role string

// The two roles.
const (
	Batter  Role = "batter"
	Pitcher Role = "pitcher"
)
