package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Game is one scheduled game and its starters. A lineup has nine spots; the
// pitcher is in it only when he bats, as P or as his own DH.
type Game struct {
	Date  bb.Date   `csv:"date" json:"date"`
	Away  bb.TeamID `csv:"away" json:"away"`
	Home  bb.TeamID `csv:"home" json:"home"`
	Park  bb.ParkID `csv:"park" json:"park"`
	Night bool      `csv:"night" json:"night,omitempty"`
	// Innings is the scheduled length, or less if the real game was called early.
	Innings int `csv:"innings" json:"innings"`
	// HomeBatsFirst marks a home game that was made up in the other club's park.
	HomeBatsFirst bool        `csv:"home_bats_first" json:"home_bats_first,omitempty"`
	AwayPitcher   bb.PlayerID `csv:"away_pitcher" json:"away_pitcher"`
	HomePitcher   bb.PlayerID `csv:"home_pitcher" json:"home_pitcher"`
	AwayLineup    bb.Lineup   `csv:"away_lineup" json:"away_lineup"`
	HomeLineup    bb.Lineup   `csv:"home_lineup" json:"home_lineup"`
	// AwayR and HomeR are the real score, where the source has it. No replay reads them.
	AwayR bb.Count `csv:"away_r" json:"away_r,omitzero" folder:"optional"`
	HomeR bb.Count `csv:"home_r" json:"home_r,omitzero" folder:"optional"`
}

// Series counts the games that two clubs played in one park under one set of
// rules. Home is the club that batted last.
type Series struct {
	Away    bb.TeamID `csv:"away"`
	Home    bb.TeamID `csv:"home"`
	Park    bb.ParkID `csv:"park"`
	DH      bool      `csv:"dh"`
	Innings int       `csv:"innings"`
	Games   int       `csv:"games"`
}

// StartsLine counts a player's starts at one position and place in the order.
type StartsLine struct {
	Player   bb.PlayerID `csv:"player_id"`
	Team     bb.TeamID   `csv:"team"`
	Position bb.Position `csv:"position"`
	// Slot is 1 to 9, or 0 for a pitcher who did not bat.
	Slot int `csv:"slot"`
	// Against is the arm of the other club's starter.
	Against bb.Hand `csv:"against"`
	Games   int     `csv:"games"`
}

// OpponentLine counts a player's plate appearances, or batters faced, against
// one club in one park.
type OpponentLine struct {
	Player   bb.PlayerID `csv:"player_id"`
	Team     bb.TeamID   `csv:"team"`
	Role     bb.Role     `csv:"role"`
	Opponent bb.TeamID   `csv:"opponent"`
	Park     bb.ParkID   `csv:"park"`
	PA       int         `csv:"pa"`
}
