package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Plan is all that the manager knows: who plays when, and each club's habits.
// It holds no player's rates.
type Plan struct {
	// RealSchedule says that the games and lineups are the real ones, and not
	// built from season totals.
	RealSchedule bool `json:"real_schedule"`
	// CalledGames and Daring are set only in sets of format 1. So many games,
	// spread over the schedule, end two innings early, and the base coaches take
	// so many tenths of a chance more risk than break-even.
	CalledGames int      `json:"called_games" jsonschema:"minimum=0"`
	Daring      bb.Fixed `json:"daring"`
	// Habits are the league's charts. A set of format 1 has none, and plays by the standard ones.
	Habits []HabitChart `json:"habits,omitempty"`
	// SameHand weighs, in mid-inning, a reliever who throws with the batter's hand.
	SameHand bb.Fixed `json:"same_hand,omitzero"`
	Clubs    []Club   `json:"clubs" jsonschema:"minItems=2"`
	Schedule []Game   `json:"schedule" jsonschema:"minItems=1"`
}

// Club is one team's roster and habits.
type Club struct {
	ID     bb.TeamID   `json:"id"`
	Name   string      `json:"name"`
	League bb.LeagueID `json:"league"`
	Park   bb.ParkID   `json:"park"`
	// StandIn marks the average club made up as an opponent.
	StandIn bool `json:"stand_in,omitempty"`
	// Bunts, PitcherBunts and IntentionalWalks pair the real season's counts
	// with how readily the manager calls each play.
	Bunts            Habit `json:"bunts"`
	PitcherBunts     Habit `json:"pitcher_bunts"`
	IntentionalWalks Habit `json:"intentional_walks"`
	// Running is the club's steal attempts a game. It sets how often the
	// manager calls the hit and run, and whether he runs aggressively.
	Running bb.Fixed `json:"running"`
	Roster  []Member `json:"roster"`
}

// Habit is how readily a manager calls one play.
type Habit struct {
	// Season is how many there should be in a season.
	Season bb.Fixed `json:"season"`
	// Urge is a club's chance of calling it in an ordinary spot for it, and a batter's multiple of that chance.
	Urge bb.Fixed `json:"urge"`
}

// Member is one player's playing time with one club.
type Member struct {
	ID bb.PlayerID `json:"id"`
	// First and Last bound the days on which he comes off the bench or out of
	// the bullpen. Without them he is there all season.
	First bb.Date `json:"first_date,omitzero"`
	Last  bb.Date `json:"last_date,omitzero"`
	PA    int     `json:"pa" jsonschema:"minimum=0,maximum=100000"`
	// Positions are those he may play, pitcher aside.
	Positions bb.Positions `json:"positions,omitempty"`
	Pitching  *Workload    `json:"pitching,omitempty"`
	// Roles counts his games in each way of coming into one. They are estimated if the set has none.
	Roles []RoleCount `json:"roles,omitempty"`
	// Bunts and IntentionalWalks are his as a batter. Without them the managers go by his card.
	Bunts            *Habit `json:"bunts,omitempty"`
	IntentionalWalks *Habit `json:"intentional_walks,omitempty"`
	// Reserve is set only on a drafted team, for a man who is not one of its 25.
	Reserve Reserve `json:"reserve,omitempty" jsonschema:"enum=,enum=minors,enum=scrub"`
}

// Reserve says where a man waits until his team needs him.
type Reserve string

// A scrub was not drafted, and any team may take him in an emergency.
const (
	Minors Reserve = "minors"
	Scrub  Reserve = "scrub"
)

// Workload is how a club used a pitcher.
type Workload struct {
	Starts        int      `json:"starts" jsonschema:"minimum=0,maximum=100000"`
	CompleteGames bb.Fixed `json:"complete_games"`
	StartBF       int      `json:"start_bf" jsonschema:"minimum=0,maximum=100000"`
	ReliefGames   int      `json:"relief_games" jsonschema:"minimum=0,maximum=100000"`
	ReliefBF      int      `json:"relief_bf" jsonschema:"minimum=0,maximum=100000"`
	Saves         int      `json:"saves" jsonschema:"minimum=0,maximum=100000"`
	// Finishes is the games that he finished in relief.
	Finishes int `json:"finishes,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// Leash is the usual batters in his start, as the charts of habits read it.
	// In a set without charts it is batters faced plus two for each run.
	Leash bb.Fixed `json:"leash"`
	// Finish is the points that come off his charts from the eighth inning. In a set
	// without charts it is the most runs with which he completes a game, or -1.
	Finish bb.Fixed `json:"finish"`
}
