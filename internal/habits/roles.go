package habits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
)

// Role is a way of coming into a game.
type Role uint8

// The roles: a reliever's by the inning and the score, and then the bench's.
const (
	Closing Role = iota
	EarlyClosing
	SetUp
	Seventh
	Tied
	Trailing
	Middle
	Long
	Ahead
	MopUp
	Rout
	PinchHitter
	PinchRunner
	Defense
	Roles
)

// RoleNames is by Role.
var RoleNames = [Roles]schemas.RoleName{"closing", "early_closing", "set_up", "seventh", "tied", "trailing", "middle", "long", "ahead", "mop_up", "rout",
	"pinch_hitter", "pinch_runner", "defense"}

// String is the role's name in plain words.
func (r Role) String() string { return strings.ReplaceAll(string(RoleNames[r]), "_", " ") }

// RoleSpots says when each role is called for.
var RoleSpots = [Roles]string{"9th on, for a save", "8th with an out, up 1 to 3", "8th with none out, up 1 to 3", "7th, up 1 to 3", "7th on, tied", "7th on, down 1 to 3", "5th or 6th, within 3",
	"before the 5th", "5th on, up 4 or more", "5th on, down 4 or more", "8th on, 8 or more apart", "pinch hitter", "pinch runner", "defensive substitute"}

// RoleNamed returns the role with a name, in any case.
func RoleNamed(name schemas.RoleName) (Role, error) {
	role := slices.IndexFunc(RoleNames[:], func(n schemas.RoleName) bool { return sameName(n, name) })
	if role < 0 {
		return 0, fmt.Errorf("%q is not a role; choose from %s", name, RoleNames)
	}
	return Role(role), nil
}

// ReliefRole returns the role of a reliever who comes in with so many innings left after this one.
func ReliefRole(inningsLeft, lead, outs int, bases scoring.Bases) Role {
	switch {
	case inningsLeft > 4:
		return Long
	case inningsLeft <= 1 && (lead >= 8 || lead <= -8):
		return Rout
	case lead >= 4 && inningsLeft <= 0 && lead <= bases.Runners()+2:
		// Rule 9.19(d)(2): with the tying run on deck, it is a save.
		return Closing
	case lead >= 4:
		return Ahead
	case lead <= -4:
		return MopUp
	case inningsLeft > 2:
		return Middle
	case lead < 0:
		return Trailing
	case lead == 0:
		return Tied
	case inningsLeft == 2:
		return Seventh
	case inningsLeft == 1 && outs == 0:
		return SetUp
	case inningsLeft == 1:
		return EarlyClosing
	}
	return Closing
}

// RoleGames is a man's games in each role.
type RoleGames [Roles]int

// GamesOf returns the games that a set has saved for a man.
func GamesOf(member *schemas.Member) (games RoleGames) {
	for _, count := range member.Roles {
		if role, err := RoleNamed(count.Role); err == nil {
			games[role] += count.Games
		}
	}
	return games
}

// Named returns the games as a set saves them.
func (g *RoleGames) Named() (named []schemas.RoleCount) {
	for role, games := range g {
		if games > 0 {
			named = append(named, schemas.RoleCount{Role: RoleNames[role], Games: games})
		}
	}
	return named
}

// Relief adds up the games in relief, and Bench the others.
func (g *RoleGames) Relief() int { return sum(g[:PinchHitter]) }

// Bench adds up the games off the bench.
func (g *RoleGames) Bench() int { return sum(g[PinchHitter:]) }

// WithRelief returns a copy with so many games in relief, shared out as these are.
func (g *RoleGames) WithRelief(games int) RoleGames { return g.sharing(games, Closing, g.Relief()) }

// WithBench is the same for games off the bench.
func (g *RoleGames) WithBench(games int) RoleGames { return g.sharing(games, PinchHitter, g.Bench()) }

// sharing puts games in place of the total that the roles from one on add up to.
func (g *RoleGames) sharing(games int, from Role, total int) RoleGames {
	scaled := *g
	for role := from; total > 0; role++ {
		scaled[role] = (games*g[role] + total/2) / total
		games, total = games-scaled[role], total-g[role]
	}
	return scaled
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}
