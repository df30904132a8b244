package picks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// covers leaves spare seasons out of a career, which a few stray years would pass for.
func (y Years) covers(s *listing) bool { return y.holds(s.Year) && !(s.spare && y == Career) }

// meet adds to the people those of some years, and of every season that need not be read for it.
func (l *Library) meet(years Years) error {
	for _, s := range l.shelf {
		if s.indexed || s.Players == nil && !years.covers(s) {
			continue
		}
		players := s.Players
		if players == nil {
			rated, err := s.rate()
			if err != nil {
				return err
			}
			players = rated.people
		}
		for _, p := range players {
			l.join(p, s)
		}
		s.indexed, l.index = true, nil
	}
	if l.index == nil {
		l.index = names.New(l.listed)
	}
	return nil
}

// join takes him for a man who has been met if they share an id.
func (l *Library) join(p schemas.Player, s *listing) {
	person := cmp.Or(l.people[p.RetroID], l.people[p.BBRefID], l.people[p.ID])
	if person == nil {
		person = &Person{ID: p.ID, Name: p.Name, seasons: map[*listing]bb.PlayerID{}}
		l.listed = append(l.listed, names.Player{ID: p.ID, Name: p.Name})
	}
	if l.people[p.ID] == nil && p.Name != person.Name {
		// Sources spell some names differently, and either should find him.
		l.listed = append(l.listed, names.Player{ID: p.ID, Name: p.Name})
	}
	for _, id := range []bb.PlayerID{p.ID, p.RetroID, p.BBRefID} {
		if id != "" && l.people[id] == nil {
			l.people[id] = person
		}
	}
	person.seasons[s] = p.ID
}

// Years lists his seasons, in order.
func (p *Person) Years() (years []int) {
	for s := range p.seasons {
		years = append(years, s.Year)
	}
	slices.Sort(years)
	return slices.Compact(years)
}

// Query picks him and no namesake, and can be read too.
func (p *Person) Query() string { return fmt.Sprintf("%s (%s)", p.Name, p.ID) }

func (p *Person) String() string {
	years := p.Years()
	return fmt.Sprintf("%s (%s, %s)", p.Name, p.ID, Years{years[0], years[len(years)-1]})
}

// Search returns the men, of any of some years, whom an id, a name or a part of a name fits.
func (l *Library) Search(query string, years Years) ([]*Person, error) {
	if err := l.meet(years); err != nil {
		return nil, err
	}
	found := l.peopleOf(append([]names.Player{{ID: bb.PlayerID(query)}}, l.index.All(query)...)...)
	return slices.DeleteFunc(found, func(p *Person) bool { return l.seasonsOf(p, years) == nil }), nil
}

// peopleOf has each man once, and passes over an id that nobody has.
func (l *Library) peopleOf(players ...names.Player) (list []*Person) {
	for _, player := range players {
		if p := l.people[player.ID]; p != nil && !slices.Contains(list, p) {
			list = append(list, p)
		}
	}
	return list
}

// named returns everyone who has an id or a whole name, in whatever years. If nobody does, it returns those who nearly do.
func (l *Library) named(query string, years Years) (found, near []*Person, _ error) {
	if err := l.meet(years); err != nil {
		return nil, nil, err
	}
	if p := l.people[bb.PlayerID(query)]; p != nil {
		return []*Person{p}, nil, nil
	}
	// The index has only the id by which a man was first met, which depends on the order of the picks.
	if at := strings.LastIndex(query, " ("); at >= 0 {
		if p := l.people[bb.PlayerID(strings.TrimSuffix(query[at+2:], ")"))]; p != nil && names.Key(p.Name) == names.Key(query[:at]) {
			return []*Person{p}, nil, nil
		}
	}
	one, err := l.index.Exact(query)
	if several, ok := errors.AsType[*names.Namesakes](err); ok {
		return l.peopleOf(several.Players...), nil, nil
	}
	if none, ok := errors.AsType[*names.NoMatch](err); ok {
		return nil, l.peopleOf(none.Suggestions...), nil
	}
	return l.peopleOf(one), nil, nil
}

// findPlayers takes an id or a whole name, since a wrong guess would go unseen. It returns at least one man.
func (l *Library) findPlayers(query string, years Years) ([]*Person, error) {
	if !slices.ContainsFunc(l.shelf, years.covers) {
		return nil, l.lacks(years)
	}
	named, near, err := l.named(query, years)
	found := slices.DeleteFunc(slices.Clone(named), func(p *Person) bool { return l.seasonsOf(p, years) == nil })
	switch {
	case err != nil || len(found) > 0:
		return found, err
	case len(named) > 0:
		return nil, fmt.Errorf("the sources have no season of %s for %s; choose from his years", years, lists.Join(named, " or "))
	case len(near) > 0:
		return nil, fmt.Errorf("no player matches %q; did you mean %s?", query, lists.Join(near, " or "))
	}
	return nil, fmt.Errorf("no player matches %q; give his id or his whole name", query)
}

// seasonsOf returns, for each of his years in order, the first listing that has him.
func (l *Library) seasonsOf(p *Person, years Years) (seasons []*listing) {
	for _, s := range l.shelf {
		if p.seasons[s] != "" && years.covers(s) && !slices.ContainsFunc(seasons, func(other *listing) bool { return other.Year == s.Year }) {
			seasons = append(seasons, s)
		}
	}
	slices.SortFunc(seasons, func(a, b *listing) int { return a.Year - b.Year })
	return seasons
}
