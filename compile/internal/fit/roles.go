package fit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/rulings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// newRoles has the roles that overrides have given.
type newRoles map[bb.PlayerID][]habits.Role

// add checks a request and records it on the card that the role is for.
func (n newRoles) add(set *schemas.CardSet, cards []finishedCard, request schemas.Ruling) error {
	card, overrides, err := resolve(cards, request)
	role, errRole := rulings.ParseRole(request.Value)
	if err := cmp.Or(err, errRole); err != nil {
		return err
	}
	games, lack := 0, "in relief"
	if card.Role == bb.Batter {
		lack = "off the bench"
	}
	if earlier := overrideOf(card.working.Overrides, string(rulings.RoleRating), ""); earlier >= 0 {
		return fmt.Errorf("%s, %s: an earlier override sets it to %s; keep one", card.Name, rulings.RoleRating, card.working.Overrides[earlier].Value)
	}
	for _, club := range set.Targets.Plan.Clubs {
		if j := slices.IndexFunc(club.Roster, func(m schemas.Member) bool { return m.ID == card.ID }); j >= 0 {
			games += moveToRole(&habits.ClubRoles(&club, set.Targets.Pitchers)[j], role)
		}
	}
	if games == 0 {
		return fmt.Errorf("%s has no games %s to move to %s; choose a man who has", card.Name, lack, role)
	}
	card.working.Overrides = append(card.working.Overrides, overrides...)
	n[card.ID] = append(n[card.ID], role)
	return nil
}

// moveToRole moves all a man's games in relief, or all those off the bench, into one role.
func moveToRole(games *habits.RoleGames, role habits.Role) int {
	total, sameKind := games.Relief(), games[:habits.PinchHitter]
	if role >= habits.PinchHitter {
		total, sameKind = games.Bench(), games[habits.PinchHitter:]
	}
	clear(sameKind)
	games[role] = total
	return total
}

// apply changes a club's roles. Nobody's number of games changes.
func (n newRoles) apply(club *schemas.Club, pitchers []schemas.PitcherTarget) {
	if !slices.ContainsFunc(club.Roster, func(m schemas.Member) bool { return n[m.ID] != nil }) {
		return
	}
	roles := habits.ClubRoles(club, pitchers)
	var closers []int
	for i, m := range club.Roster {
		if slices.Contains(n[m.ID], habits.Closing) && roles[i].Relief() > 0 {
			closers = append(closers, i)
		}
	}
	if closers != nil {
		nameClosers(club.Roster, roles, closers)
	}
	for i, m := range club.Roster {
		for _, role := range n[m.ID] {
			if role != habits.Closing && moveToRole(&roles[i], role) > 0 && role < habits.PinchHitter {
				// The manager keeps a man with many saves for closing.
				m.Pitching.Saves = 0
			}
		}
		club.Roster[i].Roles = roles[i].Named()
	}
}

// nameClosers shares a club's saves and its games in the closing role among some men. Whoever closed before sets up instead.
func nameClosers(roster []schemas.Member, roles []habits.RoleGames, closers []int) {
	chances, saves := 0, 0
	for i, m := range roster {
		if m.Pitching != nil {
			chances, saves = chances+roles[i][habits.Closing], saves+m.Pitching.Saves
			roles[i][habits.SetUp] += roles[i][habits.Closing]
			roles[i][habits.Closing], m.Pitching.Saves = 0, 0
		}
	}
	for _, i := range closers {
		games, work := roles[i].Relief(), roster[i].Pitching
		closing := min(max(chances/len(closers), 1), games)
		roles[i] = roles[i].WithRelief(games - closing)
		roles[i][habits.Closing] = closing
		// Even on a club with few saves, the manager must know him for a closer.
		work.Saves = min(saves/len(closers), work.ReliefGames)
		for habits.CloserOf(work.Saves, work.ReliefGames) != habits.OftenSaves {
			work.Saves++
		}
	}
}
