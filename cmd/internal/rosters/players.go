// Package rosters manages a set's clubs. [Players.Usual] gives a club's usual
// lineups and staff, [Load] puts drafted teams in place of the real clubs, and
// [Players.SetFor] makes a set that plays any list of games between them.
package rosters

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Player is everything that a set knows of one man.
type Player struct {
	// Member is his playing time with all his clubs. It has no roles in relief, which depend on his club's other men.
	schemas.Member
	Name         string
	Bats, Throws bb.Hand
	Clubs        []bb.TeamID
	StandIn      bool
	// Batter and Pitcher are nil if he has no such card.
	Batter  *schemas.BatterTarget
	Pitcher *schemas.PitcherTarget
}

// BF is the batters that he faced.
func (p *Player) BF() int { return battersFaced(p.Pitching) }

func battersFaced(work *schemas.Workload) int {
	if work == nil {
		return 0
	}
	return work.StartBF + work.ReliefBF
}

// Time is a member's plate appearances and batters faced together.
func Time(m schemas.Member) int { return m.PA + battersFaced(m.Pitching) }

// OutsAt is his time at a fielding position, in thirds of an inning.
func (p *Player) OutsAt(position bb.Position) (outs int) {
	if p.Batter == nil {
		return 0
	}
	for _, f := range p.Batter.Fielding {
		if f.Position == position || f.Position == bb.OF && position.Outfield() {
			outs += f.Outs
		}
	}
	return outs
}

// Hits reports whether he bats as more than a pitcher.
func (p *Player) Hits() bool {
	// A pitcher bats about once for each eleven men that he faces.
	return p.Batter != nil && (p.Pitching == nil || len(p.Positions) > 0 && 5*p.PA > p.BF())
}

// Pitches reports whether he pitches for more than the end of a rout.
func (p *Player) Pitches() bool {
	return p.Pitching != nil && (p.Pitching.Starts > 0 || !p.Hits() || p.BF() >= p.PA)
}

// Starts reports whether most of his pitching was as a starter.
func (p *Player) Starts() bool { return p.Pitching != nil && p.Pitching.StartBF > p.Pitching.ReliefBF }

// Plays reports whether he may play a position. An outfielder plays any field.
func (p *Player) Plays(position bb.Position) bool {
	return position == bb.DH || slices.ContainsFunc(p.Positions, func(own bb.Position) bool {
		return own == position || own.Outfield() && position.Outfield()
	})
}

// Players indexes a set.
type Players struct {
	Set *schemas.CardSet
	// All is in the order of the cards.
	All []*Player
	// SeasonGames is the length of the usual club's schedule.
	SeasonGames int
	byID        map[bb.PlayerID]*Player
	weights     Weights
	uses        func() map[Card]Use
}

// Index gathers the players of a set that has passed its Check.
func Index(set *schemas.CardSet) *Players {
	targets := &set.Targets
	ps := &Players{Set: set, byID: map[bb.PlayerID]*Player{}, weights: WeightsOf(&targets.League)}
	ps.uses = sync.OnceValue(ps.readUses)
	for i := range targets.Batters {
		if b := &targets.Batters[i]; b.ID != schemas.GenericBatter {
			p := ps.add(b.ID, b.Name)
			p.Batter, p.Bats, p.StandIn = b, b.Bats, b.StandIn
		}
	}
	for i := range targets.Pitchers {
		t := &targets.Pitchers[i]
		p := ps.add(t.ID, t.Name)
		p.Pitcher, p.Bats, p.Throws, p.StandIn = t, cmp.Or(p.Bats, t.Bats), t.Throws, t.StandIn
	}
	games := map[bb.TeamID]int{}
	for _, g := range targets.Plan.Schedule {
		games[g.Away]++
		games[g.Home]++
	}
	var lengths []int
	for _, club := range targets.Plan.Clubs {
		for _, m := range club.Roster {
			ps.add(m.ID, "").join(club.ID, m)
		}
		if !club.StandIn {
			lengths = append(lengths, games[club.ID])
		}
	}
	slices.Sort(lengths)
	if ps.SeasonGames = 1; len(lengths) > 0 {
		ps.SeasonGames = max(lengths[len(lengths)/2], 1)
	}
	return ps
}

func (ps *Players) add(id bb.PlayerID, name string) *Player {
	if ps.byID[id] == nil {
		ps.byID[id] = &Player{Member: schemas.Member{ID: id}, Name: cmp.Or(name, string(id))}
		ps.All = append(ps.All, ps.byID[id])
	}
	return ps.byID[id]
}

func (p *Player) join(club bb.TeamID, m schemas.Member) {
	if m.Reserve == schemas.Scrub && p.Clubs != nil {
		// Every team lists him, with the same season.
		return
	}
	p.Clubs = append(p.Clubs, club)
	p.Bunts, p.IntentionalWalks = joinHabits(p.Bunts, m.Bunts, p.PA, m.PA), joinHabits(p.IntentionalWalks, m.IntentionalWalks, p.PA, m.PA)
	p.PA += m.PA
	bench, added := habits.GamesOf(&p.Member), habits.GamesOf(&m)
	for role := habits.PinchHitter; role < habits.Roles; role++ {
		bench[role] += added[role]
	}
	p.Roles = bench.Named()
	for _, position := range m.Positions {
		if !slices.Contains(p.Positions, position) {
			p.Positions = append(p.Positions, position)
		}
	}
	if m.Pitching == nil {
		return
	}
	work := *m.Pitching
	if before := p.Pitching; before != nil {
		// The club that he started most for gives his leash.
		if before.Starts > work.Starts {
			work.Leash, work.Finish = before.Leash, before.Finish
		}
		work.Starts += before.Starts
		work.CompleteGames += before.CompleteGames
		work.StartBF += before.StartBF
		work.ReliefGames += before.ReliefGames
		work.ReliefBF += before.ReliefBF
		work.Saves += before.Saves
		work.Finishes += before.Finishes
	}
	p.Pitching = &work
}

// joinHabits adds up a batter's habit with two clubs, and weighs its multiples by his plate appearances.
func joinHabits(a, b *schemas.Habit, paA, paB int) *schemas.Habit {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return &schemas.Habit{Season: a.Season + b.Season, Urge: (a.Urge*bb.Fixed(paA) + b.Urge*bb.Fixed(paB)) / bb.Fixed(max(paA+paB, 1))}
}

// Get returns a player, or nil.
func (ps *Players) Get(id bb.PlayerID) *Player { return ps.byID[id] }

// Club returns the club with an id, or nil.
func (ps *Players) Club(id bb.TeamID) *schemas.Club {
	clubs := ps.Set.Targets.Plan.Clubs
	if i := slices.IndexFunc(clubs, func(c schemas.Club) bool { return c.ID == id }); i >= 0 {
		return &clubs[i]
	}
	return nil
}

// FindClub is [FindClub] among the set's.
func (ps *Players) FindClub(query string) (*schemas.Club, error) {
	return FindClub(ps.Set.Targets.Plan.Clubs, query)
}

// FindClub returns the club that a person means by an id, a name, or words of
// a name that fit no other club.
func FindClub(clubs []schemas.Club, query string) (*schemas.Club, error) {
	if at := slices.IndexFunc(clubs, func(c schemas.Club) bool { return string(c.ID) == query }); at >= 0 {
		return &clubs[at], nil
	}
	folded := names.Fold(query)
	var partly []*schemas.Club
	var all, fitting, spellings []string
	for i := range clubs {
		club := &clubs[i]
		if folded != "" && (names.Fold(string(club.ID)) == folded || names.Fold(club.Name) == folded) {
			return club, nil
		}
		spellings = append(append(spellings, string(club.ID), club.Name), strings.Fields(club.Name)...)
		if all = append(all, string(club.ID)); strings.Contains(" "+names.Fold(club.Name)+" ", " "+folded+" ") {
			partly, fitting = append(partly, club), append(fitting, fmt.Sprintf("%s (%s)", club.ID, club.Name))
		}
	}
	switch len(partly) {
	case 0:
		if near := names.Suggest(query, slices.Compact(slices.Sorted(slices.Values(spellings)))); len(near) > 0 {
			return nil, fmt.Errorf("there is no team %q; did you mean %s?", query, strings.Join(near, " or "))
		}
		return nil, fmt.Errorf("there is no team %q; choose from %s", query, strings.Join(all, ", "))
	case 1:
		return partly[0], nil
	}
	return nil, fmt.Errorf("%q fits several teams; choose from %s", query, strings.Join(fitting, ", "))
}

// UsesDH reports whether most of a club's home games had a designated hitter.
func (ps *Players) UsesDH(id bb.TeamID) bool {
	balance := 0
	for _, g := range ps.Set.Targets.Plan.Schedule {
		switch {
		case g.Home != id:
		case HasDH(g.HomeLineup):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// HasDH reports whether a lineup has a designated hitter.
func HasDH(lineup bb.Lineup) bool {
	return slices.ContainsFunc(lineup, func(s bb.Spot) bool { return s.Position == bb.DH })
}

// Arm returns the column that batters use against a pitcher.
func (ps *Players) Arm(pitcher bb.PlayerID) bb.Side {
	side, _ := bb.Matchup(bb.Right, ps.Get(pitcher).Throws)
	return side
}
