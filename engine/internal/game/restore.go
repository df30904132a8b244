package game

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Carrying is [Rules] that carry something from game to game.
type Carrying interface {
	// Fork returns rules that can begin and play a game and leave these as they are.
	Fork() Rules
	// Restore follows [Game.Restore], so that EndGame can take a game that the rules did not see.
	Restore(side *Side, box *boxscore.Side)
}

// Player returns the club's man with an id, or nil.
func (c *Club) Player(id bb.PlayerID) *Player {
	if at := slices.IndexFunc(c.Players, func(p *Player) bool { return p.Member.ID == id }); at >= 0 {
		return c.Players[at]
	}
	return nil
}

// Restore takes the place of playing a game that has been opened. It sets who
// played and how much from a box score, whose sides are in the order of the game's.
func (g *Game) Restore(boxes [2]*boxscore.Side) error {
	for i, box := range boxes {
		lineup, side, team := &g.Fixture.Lineups[i], &g.Sides[i], &g.Book.Teams[i]
		if err := lineup.Club.check(box); err != nil {
			return err
		}
		lineup.restore(box)
		if len(box.Batting) > 0 {
			side.begin(i, lineup, g.Season)
		} else {
			*side = Side{Lineup: *lineup, Number: int8(i), Use: make([]Use, len(lineup.Club.Players))}
		}
		for _, line := range box.Batting {
			p := lineup.Club.Player(line.Player)
			side.enter(p, OffTheBench)
			side.Use[p.Place].PA = int16(line.Counts[boxscore.PA].Int())
		}
		side.Pitchers, team.Outings = nil, nil
		for _, line := range box.Outings() {
			p, n := lineup.Club.Player(line.Player), &line.Counts
			side.enter(p, OffTheBench)
			// A typed line may not count the batters, and this is near enough for the manager.
			faced := n[boxscore.Outs].Int() + n[boxscore.H].Int() + n[boxscore.BB].Int()
			if n[boxscore.BF].IsKnown() {
				faced = n[boxscore.BF].Int()
			}
			side.Pitchers, team.Outings = append(side.Pitchers, p), append(team.Outings, scoring.Outing{Starter: line.Started(), Outs: n[boxscore.Outs].Int(), BF: faced})
		}
	}
	return nil
}

// check finds a man in a box score who could not have played for the club.
func (c *Club) check(box *boxscore.Side) error {
	for _, line := range box.Batting {
		if c.Player(line.Player) == nil || line.Order < 1 || line.Order > len(Lineup{}.Order) {
			return fmt.Errorf("%s cannot bat in place %d for %s", line.Player, line.Order, c.Plan.ID)
		}
	}
	for _, line := range append([]boxscore.Line{{Player: box.Starter}}, box.Pitching...) {
		if p := c.Player(line.Player); p == nil || p.PitcherCard == NoCard {
			return fmt.Errorf("%s is not a pitcher of %s", line.Player, c.Plan.ID)
		}
	}
	for _, injury := range box.Injuries {
		if c.Player(injury.Player) == nil {
			return fmt.Errorf("%s, who was hurt, is not with %s", injury.Player, c.Plan.ID)
		}
	}
	return nil
}

func (l *Lineup) restore(box *boxscore.Side) {
	l.Pitcher = l.Club.Player(box.Starter)
	for _, line := range box.Batting {
		if slot := line.Order - 1; line.Started() {
			l.Order[slot] = l.Club.Player(line.Player)
			if len(line.Positions) == 0 || l.Positions[slot].UnmarshalText([]byte(line.Positions[0])) != nil {
				l.Positions[slot] = bb.NoPosition
			}
		}
	}
}
