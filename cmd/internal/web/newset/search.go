package newset

import (
	"cmp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/picks"
)

// results are the clubs and the players that a search fits.
type results struct {
	Clubs   []picks.FoundClub
	Players []foundPlayer
	// MoreClubs and MorePlayers count those that are not shown.
	MoreClubs, MorePlayers int
}

type foundPlayer struct {
	Name, Query string
	Years       []int
	// Asked is the years of the search, or else his career.
	Asked picks.Years
}

// A year has up to 30 clubs, and a few more with the Negro Leagues.
const clubsShown, playersShown = 40, 20

// search takes words of a name and a year or a span, in either order.
func search(library *picks.Library, query string) (found results, err error) {
	years, words := picks.Career, []string{}
	for word := range strings.FieldsSeq(query) {
		if asked, err := picks.ParseYears(word); err == nil {
			years = asked
		} else {
			words = append(words, word)
		}
	}
	name := strings.Join(words, " ")
	if found.Clubs, err = library.SearchClubs(name, years); err != nil {
		return found, err
	}
	if found.MoreClubs = max(len(found.Clubs)-clubsShown, 0); found.MoreClubs > 0 {
		slices.SortStableFunc(found.Clubs, func(a, b picks.FoundClub) int { return cmp.Compare(margin(b), margin(a)) })
		found.Clubs = found.Clubs[:clubsShown]
	}
	if name == "" {
		return found, nil
	}
	people, err := library.Search(name, years)
	// Of many namesakes, the one who is meant most likely played longest.
	slices.SortStableFunc(people, func(a, b *picks.Person) int { return len(b.Years()) - len(a.Years()) })
	found.MorePlayers = max(len(people)-playersShown, 0)
	for _, person := range people[:len(people)-found.MorePlayers] {
		player := foundPlayer{person.Name, person.Query(), person.Years(), years}
		if own := slices.DeleteFunc(person.Years(), func(year int) bool { return year < years.First || year > years.Last }); years != picks.Career {
			player.Asked = picks.Years{First: own[0], Last: own[len(own)-1]}
		}
		found.Players = append(found.Players, player)
	}
	return found, err
}

func margin(club picks.FoundClub) int { return club.W.Int() - club.L.Int() }

// Span is his first and last years.
func (p foundPlayer) Span() picks.Years {
	return picks.Years{First: p.Years[0], Last: p.Years[len(p.Years)-1]}
}
