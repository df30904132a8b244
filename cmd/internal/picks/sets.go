package picks

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// SavedClub is a club of a card set that is neither picked nor translated, and its new name.
type SavedClub struct {
	Set  *schemas.CardSet
	Club bb.TeamID
	Name string
}

// FromSets picks clubs from their card sets, where the seasons' sources are not
// at hand. A set does not save its players' traits or its parks' weather, so those become average.
func FromSets(clubs []SavedClub, in Era) *Set {
	l := newLeague(in)
	for _, saved := range clubs {
		set := saved.Set
		s := newSeason(schemas.SeasonInfo{Year: set.Year, Sources: set.Sources, Credits: set.Credits}, set.Real, &set.Targets)
		l.addClub(saved.Name, s, s.players.Club(saved.Club))
	}
	set, _ := l.finish()
	return set
}

// EraOf returns the conditions of a set's own season.
func EraOf(set *schemas.CardSet) Era {
	return Era{era.Name(fmt.Sprint(set.Year)), era.Of(era.Players(&set.Targets), ""), set.Credits}
}
