// Package names finds the player whom a person means by an id or a name,
// whatever its accents, case and punctuation.
package names

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Player is someone who can be asked for.
type Player struct {
	ID   bb.PlayerID
	Name string
	// Teams help to tell namesakes apart.
	Teams []bb.TeamID
}

func (p Player) String() string {
	about := []string{string(p.ID)}
	for _, team := range p.Teams {
		about = append(about, string(team))
	}
	return fmt.Sprintf("%s (%s)", p.Name, strings.Join(about, ", "))
}

// Index holds the players to choose among.
type Index struct {
	players []Player
	// words is each player's folded name.
	words [][]string
}

// New keeps the first of players who share an id.
func New(players []Player) *Index {
	x, seen := &Index{}, map[bb.PlayerID]bool{}
	for _, p := range players {
		if !seen[p.ID] {
			seen[p.ID] = true
			x.players, x.words = append(x.players, p), append(x.words, strings.Fields(Fold(p.Name)))
		}
	}
	return x
}

// OfTargets indexes everyone who has a card in a set with these targets.
func OfTargets(targets *schemas.Targets) *Index {
	teams := Teams(&targets.Plan)
	var players []Player
	for _, t := range targets.Batters {
		players = append(players, Player{t.ID, t.Name, teams[t.ID]})
	}
	for _, t := range targets.Pitchers {
		players = append(players, Player{t.ID, t.Name, teams[t.ID]})
	}
	return New(players)
}

// OfSet indexes a set's cards by the names that are printed on them.
func OfSet(set *schemas.CardSet) *Index {
	teams := Teams(&set.Targets.Plan)
	var players []Player
	for _, face := range set.Cards.Faces() {
		players = append(players, Player{face.ID, face.Name, teams[face.ID]})
	}
	return New(players)
}

// Teams lists the clubs whose rosters each player is on.
func Teams(plan *schemas.Plan) map[bb.PlayerID][]bb.TeamID {
	teams := map[bb.PlayerID][]bb.TeamID{}
	for _, club := range plan.Clubs {
		for _, member := range club.Roster {
			teams[member.ID] = append(teams[member.ID], club.ID)
		}
	}
	return teams
}

// Exact takes an id, a whole name or "Name (id)", which suits a file, where
// a wrong guess would go unseen. The error is a *NoMatch or a *Namesakes.
func (x *Index) Exact(query string) (Player, error) { return x.choose(query, x.whole(query)) }

// Find also takes a part of a name, such as a surname, that fits only one player.
func (x *Index) Find(query string) (Player, error) {
	found := x.whole(query)
	if found == nil {
		found = x.partial(query)
	}
	return x.choose(query, found)
}

// All returns everyone whom the query fits, wholly or in part. A man may be listed twice.
func (x *Index) All(query string) []Player { return append(x.whole(query), x.partial(query)...) }

func (x *Index) choose(query string, found []Player) (Player, error) {
	switch len(found) {
	case 0:
		return Player{}, &NoMatch{query, x.near(query)}
	case 1:
		return found[0], nil
	}
	return Player{}, &Namesakes{query, found}
}

func (x *Index) where(fits func(p Player, words []string) bool) (found []Player) {
	for i, p := range x.players {
		if fits(p, x.words[i]) {
			found = append(found, p)
		}
	}
	return found
}

// whole tries the strictest readings first, so that an id beats a name.
func (x *Index) whole(query string) []Player {
	query = strings.TrimSpace(query)
	asked := wordsOf(query)
	for _, fits := range []func(Player, []string) bool{
		func(p Player, _ []string) bool { return string(p.ID) == query },
		func(p Player, _ []string) bool {
			return strings.EqualFold(string(p.ID), query) || query == p.String() || query == fmt.Sprintf("%s (%s)", p.Name, p.ID)
		},
		func(p Player, words []string) bool {
			return p.Name == query || len(asked) > 0 && strings.Join(words, "") == strings.Join(asked, "")
		},
		// Sources differ on Jr., so one side may lack it. Jr. is never Sr.
		func(_ Player, words []string) bool {
			return len(asked) > 0 && (slices.Equal(withoutSuffix(words), asked) || slices.Equal(words, withoutSuffix(asked)))
		},
	} {
		if found := x.where(fits); found != nil {
			return found
		}
	}
	return nil
}

func (x *Index) partial(query string) []Player {
	asked := wordsOf(query)
	return x.where(func(_ Player, words []string) bool {
		return len(asked) > 0 && !slices.ContainsFunc(asked, func(word string) bool { return !slices.Contains(words, word) })
	})
}

// near compares the query with whole names, ids and surnames, and then offers
// those who share its surname, since Mike may be listed as Michael.
func (x *Index) near(query string) []Player {
	asked := withoutSuffix(wordsOf(query))
	found := nearest(strings.Join(asked, " "), x.players, func(i int) []string {
		words := withoutSuffix(x.words[i])
		return append([]string{strings.Join(words, " "), Fold(string(x.players[i].ID))}, words[max(len(words)-1, 0):]...)
	})
	if found == nil && len(asked) > 0 {
		found = x.partial(asked[len(asked)-1])
	}
	return found[:min(len(found), suggestions)]
}

// NoMatch says that a query fits nobody.
type NoMatch struct {
	Query       string
	Suggestions []Player
}

func (e *NoMatch) Error() string {
	if len(e.Suggestions) == 0 {
		return fmt.Sprintf("no player matches %q; give his id or his whole name", e.Query)
	}
	return fmt.Sprintf("no player matches %q; did you mean %s?", e.Query, lists.Join(e.Suggestions, " or "))
}

// Namesakes says that a query fits several players.
type Namesakes struct {
	Query   string
	Players []Player
}

// namesakesShown keeps a common first name from filling the screen.
const namesakesShown = 20

func (e *Namesakes) Error() string {
	text := fmt.Sprintf("%q matches %d players; give the id of one:\n  %s", e.Query, len(e.Players), lists.Join(e.Players[:min(len(e.Players), namesakesShown)], "\n  "))
	if more := len(e.Players) - namesakesShown; more > 0 {
		text += fmt.Sprintf("\n  and %d more", more)
	}
	return text
}
