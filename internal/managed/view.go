package managed

import (
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/rolls"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// View is what everyone at the table can see. Until the game has Begun it has only the fields down to Lost.
type View struct {
	// Sides starts with the club that bats first.
	Sides [2]Side
	// Conditions are the weather and the umpire, as their charts gave them.
	Conditions  []string
	Begun, Over bool
	// Lost counts the moves at the end of the log that the rules no longer allow.
	Lost int

	Situation
	// Innings is the game's scheduled length.
	Innings int
	// Box is the box score so far, in the order of Sides.
	Box *boxscore.Game
	// Runners is by base, with the batter at the plate.
	Runners [scoring.Home]*Player
	// Columns are those that the batter and the pitcher read.
	BatterColumn, PitcherColumn bb.Side
	// InForce lists the calls that are on for this batter.
	InForce []Call
	// Try is set while a runner may be sent, or thrown at.
	Try *Try

	// Entries is the play-by-play, of which those from Latest on came of one command.
	Entries []Entry
	Latest  int
	// Steps are those of a play that has not ended.
	Steps []Step
	// The game waits either for one of the Offers, or for the dice of Rolling.
	Offers  []Offer
	Rolling *Step
}

// Situation is a point in a game.
type Situation struct {
	Inning, Outs int
	// Batting is the place in Sides of the club at bat.
	Batting int
}

// Side is one club.
type Side struct {
	Team   bb.TeamID
	Person bool
	// Order, Positions and Pitcher are as they stand now.
	Order     [9]*Player
	Positions [9]bb.Position
	Pitcher   *Player
	WarmingUp *Player
	// MayUseDH is false where the pitcher must bat.
	MayUseDH bool
	Roster   []*Player
}

// Player is one of a club's men.
type Player struct {
	ID           bb.PlayerID
	Team         bb.TeamID
	Name         string
	Bats, Throws bb.Hand
	// Positions starts with the one that he played most.
	Positions []bb.Position
	// Time is the plate appearances and batters faced that he is expected to have.
	Time int
	// Everyday is false for a man who bats only because he pitches, and Starter marks one who mostly starts.
	Everyday, Pitches, Starter bool
	// MayStart and MayPitch say whether the rules allow him in the lineup, and as the starting pitcher.
	MayStart, MayPitch bool
}

// Try is a runner who may try for a base.
type Try struct {
	Runner *Player
	To     scoring.Base
	// Safe is his chance in 100.
	Safe int
}

// Offer is a legal choice of a person's club.
type Offer struct {
	Choice
	// Side is the club's place in the view's Sides.
	Side int
}

// Entry is one line of the play-by-play. Its Outs and Score are as they stand after it.
type Entry struct {
	Situation
	Score [2]int
	Text  string
	// Change marks a substitution, an injury or an ejection, and Scored a play that brought in a run.
	Change, Scored bool
	Steps          []Step
}

// Step is a roll, or a line that was read. It has at most one of Dice, Row and Line.
type Step struct {
	// Text is the line or, for a roll, the name of its chart.
	Text string
	Dice []rolls.Die
	Row  *CardRow
	Line *ChartLine
}

// CardRow is a row of a player's card.
type CardRow struct {
	Player bb.PlayerID
	Team   bb.TeamID
	Role   bb.Role
	Column bb.Side
	// Index is its place in that column of the card's [bb.Face].
	Index int
}

// ChartLine is a line of a printed chart, by its title and headings. Column may be empty.
type ChartLine struct{ Chart, Row, Column string }
