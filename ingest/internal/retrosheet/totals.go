package retrosheet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// seasonTotals holds a season's running totals.
type seasonTotals struct {
	year      int
	directory directory
	people    map[bb.PlayerID]*person
	stints    map[stintKey]*stint
	// joined lists the stints in the order of their first games.
	joined   []*stint
	clubs    map[bb.TeamID]*club
	visits   map[visit]*parkTally
	climates map[climateKey]*climate
	// series and starts are keyed by a row with its count left at 0.
	series      map[schemas.Series]int
	starts      map[schemas.StartsLine]int
	plays       map[playKey]*playTally
	games       []schemas.Game
	chances     []chance
	conventions conventions
	battedBalls battedBalls
}

func newSeasonTotals(year int, d directory) *seasonTotals {
	return &seasonTotals{
		year: year, directory: d,
		people: map[bb.PlayerID]*person{}, stints: map[stintKey]*stint{}, clubs: map[bb.TeamID]*club{},
		visits: map[visit]*parkTally{}, climates: map[climateKey]*climate{},
		series: map[schemas.Series]int{}, starts: map[schemas.StartsLine]int{},
		plays: map[playKey]*playTally{}, battedBalls: battedBalls{kindOf: map[battedBall]*ballKind{}},
	}
}

// person is a player, whatever his club.
type person struct {
	schemas.Player
	// facedByArm counts the batters he faced with each arm.
	facedByArm [hands]int
}

type stintKey struct {
	player bb.PlayerID
	team   bb.TeamID
}

// stint is all that a player did for one club.
type stint struct {
	*person
	team          bb.TeamID
	first, last   bb.Date
	games, starts int
	batting       [splits]plateTally
	pitching      [splits]plateTally
	pitcherCounts pitcherTally
	fielding      [bb.DH + 1]fieldTally
	running       runnerTally
	opponents     []schemas.OpponentLine
	roles         habits.RoleGames
}

// club is a team's record.
type club struct {
	games, wins, losses                    int
	runs, runsAllowed, errors, doublePlays int
	homeGames                              map[bb.ParkID]int
	shape                                  shape.Counts
}

func (c *club) noteHomeGame(park bb.ParkID) {
	if c.homeGames == nil {
		c.homeGames = map[bb.ParkID]int{}
	}
	c.homeGames[park]++
}

// stintOf finds or opens a player's stint. name serves if no roster has him.
func (totals *seasonTotals) stintOf(id bb.PlayerID, name string, team bb.TeamID, date bb.Date) *stint {
	s := entry(totals.stints, stintKey{id, team})
	if s.person == nil {
		*s = stint{person: entry(totals.people, id), team: team, first: date}
		totals.joined = append(totals.joined, s)
	}
	if s.ID == "" {
		s.Player = totals.directory.player(id, name)
	}
	s.last = date
	return s
}

// entry returns what m holds for key, adding a zero value the first time.
func entry[K comparable, V any](m map[K]*V, key K) *V {
	v := m[key]
	if v == nil {
		v = new(V)
		m[key] = v
	}
	return v
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

// count is 1 for a thing that happened.
func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// commonest returns the key with the highest count, and the lowest of equals.
func commonest[K cmp.Ordered](counts map[K]int) K {
	var best K
	for _, key := range sortedKeys(counts) {
		if counts[key] > counts[best] {
			best = key
		}
	}
	return best
}
