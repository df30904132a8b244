package picks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Library is the seasons to pick from. Each is read and rated once, when it is
// first needed. It is for one goroutine at a time.
type Library struct {
	// shelf is in order of preference.
	shelf []*listing
	// people is by each of a man's ids. index is nil when it is out of date.
	people map[bb.PlayerID]*Person
	listed []names.Player
	index  *names.Index
}

type listing struct {
	ingest.Listing
	rate func() (*season, error)
	// spare marks a season that the user did not name, and indexed one whose players are among the people.
	spare, indexed bool
}

// Person is one man, in all the sources that have him.
type Person struct {
	ID   bb.PlayerID
	Name string
	// seasons has his id in each listing.
	seasons map[*listing]bb.PlayerID
}

// NewLibrary takes the seasons that the user named, and spare ones for the years that those lack.
func NewLibrary(named, spare []ingest.Listing, regress schemas.Regress) *Library {
	l := &Library{people: map[bb.PlayerID]*Person{}}
	for i, found := range slices.Concat(named, spare) {
		if i >= len(named) && l.in(found.Year) != nil {
			continue
		}
		l.shelf = append(l.shelf, &listing{Listing: found, spare: i >= len(named) && len(named) > 0,
			rate: sync.OnceValues(func() (*season, error) { return rateSeason(found, regress) })})
	}
	return l
}

func (l *Library) in(year int) (found []*listing) {
	for _, s := range l.shelf {
		if s.Year == year {
			found = append(found, s)
		}
	}
	return found
}

// Years lists the seasons, in order.
func (l *Library) Years() (years []int) {
	for _, s := range l.shelf {
		years = append(years, s.Year)
	}
	slices.Sort(years)
	return slices.Compact(years)
}

// ErrNoSeason is wrapped by the error for a year that no source has.
var ErrNoSeason = errors.New("no source has")

func (l *Library) lacks(years Years) error {
	return fmt.Errorf("%w %s (they have %s)", ErrNoSeason, years, Runs(l.Years()))
}

// Runs words sorted years, as in "1927, 1962-1966".
func Runs(years []int) string {
	var words []string
	for i := 0; i < len(years); i++ {
		run := Years{years[i], years[i]}
		for ; i+1 < len(years) && years[i+1] == run.Last+1; i++ {
			run.Last++
		}
		words = append(words, run.String())
	}
	return strings.Join(words, ", ")
}

// Era finds the conditions that a name stands for.
func (l *Library) Era(name era.Name) (Era, error) {
	switch year := name.Year(); {
	case name == era.None:
		return Era{Name: name}, nil
	case year == 0:
		return Era{Name: name, Conditions: era.NeutralConditions()}, nil
	case l.in(year) == nil:
		return Era{}, l.lacks(Years{year, year})
	}
	s, err := l.in(name.Year())[0].rate()
	if err != nil {
		return Era{}, err
	}
	return Era{name, s.whole, s.Credits}, nil
}

// findClub looks in each of the year's seasons in turn.
func (l *Library) findClub(query string, year int) (_ *season, _ *schemas.Club, first error) {
	for _, listed := range l.in(year) {
		s, err := listed.rate()
		if err == nil {
			var club *schemas.Club
			if club, err = s.players.FindClub(query); err == nil {
				return s, club, nil
			}
		}
		first = cmp.Or(first, fmt.Errorf("in %d, %w", year, err))
	}
	return nil, nil, cmp.Or(first, l.lacks(Years{year, year}))
}
