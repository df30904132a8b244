package game

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Players, clubs and fixtures never change in play, so every game and worker shares them.

// Player is one man on one club. A traded player is several.
type Player struct {
	// BatterCard and PitcherCard index the set's lists. The generic hitting card
	// comes after the last batter, and a man who does not pitch has NoCard.
	BatterCard, PitcherCard int
	// Place is his on the club's roster, and Number his in the whole league.
	Place, Number int
	Scouting
	// Hitting is the weighted on-base average of his card, by column, and Speed his running as a score.
	Hitting [2]bb.Fixed
	Speed   bb.Fixed
	// columns is by the pitcher's arm, which is its place in hands.
	columns [len(hands)]struct{ batter, pitcher bb.Side }
	arm     uint8
	Club    *Club
	Name    string
	// Range is a score at each position that he played, and Traded is he on his other clubs.
	Range  [bb.OF + 1]bb.Fixed
	Traded []*Player
	Member *schemas.Member
}

var hands = [...]bb.Hand{bb.Right, bb.Left, bb.Both}

// Scout gives him what his cards say.
func (p *Player) Scout(cards Cards) {
	p.Scouting = cards.Scout(p)
	for arm, hand := range hands {
		if p.columns[arm].batter, p.columns[arm].pitcher = bb.Matchup(p.Bats, hand); hand == p.Throws {
			p.arm = uint8(arm)
		}
	}
}

// Against returns the columns that he and a pitcher read.
func (p *Player) Against(pitcher *Player) (batterColumn, pitcherColumn bb.Side) {
	columns := p.columns[pitcher.arm]
	return columns.batter, columns.pitcher
}

// NoCard is the PitcherCard of a man who does not pitch.
const NoCard = -1

// Scouting is what a player's cards tell the managers, in terms that suit any game.
type Scouting struct {
	Bats, Throws bb.Hand
	// Weights is by his column.
	Weights [2]CallWeights
	// BuntsForHits marks a fast man who bunts well.
	BuntsForHits bool
}

// CallWeights scale how often each play is called with a man at bat.
type CallWeights struct{ Walk, Bunt, HitAndRun Weight }

// Weight scales a chance.
type Weight uint8

// Ordinary is the Weight that leaves a chance as it is.
const Ordinary Weight = 8

// Everyday reports whether he bats far more than his pitching would have him.
func (p *Player) Everyday() bool {
	work := p.Member.Pitching
	return work == nil || len(p.Member.Positions) > 0 && p.Member.PA*BattersPerPA > 2*(work.StartBF+work.ReliefBF)
}

// BattersPerPA is the batters that a pitcher faces for each of his own plate
// appearances. It is more than nine because he often leaves for a pinch hitter.
const BattersPerPA = 11

// Club is one team.
type Club struct {
	Plan *schemas.Club
	// Number is its place in the league.
	Number  int
	Players []*Player
	// TwoWay marks an amateur club, whose pitchers are its everyday players. Nobody
	// bats for them, and a reliever usually walks in from another position.
	TwoWay bool
}

// Lineup is a club's nine and its pitcher.
type Lineup struct {
	Club      *Club
	Pitcher   *Player
	Order     [9]*Player
	Positions [9]bb.Position
}

// Fixture is one scheduled game.
type Fixture struct {
	// Lineups starts with the club that bats first.
	Lineups [2]Lineup
	Date    bb.Date
	// Park indexes the set's park cards.
	Park, Month, Innings int
	Night                bool
}
