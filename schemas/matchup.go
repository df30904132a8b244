package schemas

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Matchup is one plate appearance between two cards of a set.
type Matchup struct {
	Batter, Pitcher bb.PlayerID
	Bases           bb.BaseSituation
	Stage           bb.Stage
	// Park defaults to a neutral one.
	Park bb.ParkID
	// Defense names any of the fielders. The rest are average.
	Defense bb.Lineup
}

// CardOdds is one card's exact odds against the opponents on its schedule.
// Errors count as outs.
type CardOdds struct {
	ID                       bb.PlayerID
	Role                     bb.Role
	Overall, VsLeft, VsRight bb.Odds
}
