package compile

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/schemas"
)

// Fitted is a season's cards before any ruling, for trying several in turn. It is for one goroutine.
type Fitted struct {
	set      *schemas.CardSet
	compiler fit.Compiler
}

// Set returns what [Set] would with these rulings, in a small part of the time.
// Its results share the parts that no ruling changes, such as the real lines.
func (f *Fitted) Set(rulings []schemas.Ruling) (*schemas.CardSet, error) {
	set := new(*f.set)
	compiler, cards := f.compiler.Copy()
	set.Cards, set.Targets.Plan.Clubs = cards, cloneClubs(set.Targets.Plan.Clubs)
	set.Workings.Batters, set.Workings.Pitchers = cloneWorkings(set.Workings.Batters), cloneWorkings(set.Workings.Pitchers)
	if err := fit.ApplyOverrides(set, compiler, rulings); err != nil {
		return nil, err
	}
	if err := set.Check().Err(); err != nil {
		return nil, fmt.Errorf("this season cannot be made into a playable set:\n%w", err)
	}
	return set, nil
}

func cloneWorkings(workings []schemas.CardWorking) []schemas.CardWorking {
	workings = slices.Clone(workings)
	for i, w := range workings {
		workings[i].Ratings, workings[i].Edges = slices.Clone(w.Ratings), slices.Clone(w.Edges)
	}
	return workings
}

// cloneClubs copies what fitting changes, so that one Targets can serve many sets.
func cloneClubs(clubs []schemas.Club) []schemas.Club {
	clubs = slices.Clone(clubs)
	for i := range clubs {
		clubs[i].Roster = slices.Clone(clubs[i].Roster)
		for j, member := range clubs[i].Roster {
			own := &clubs[i].Roster[j]
			own.Pitching, own.Bunts, own.IntentionalWalks = clone(member.Pitching), clone(member.Bunts), clone(member.IntentionalWalks)
		}
	}
	return clubs
}

func clone[T schemas.Workload | schemas.Habit](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
