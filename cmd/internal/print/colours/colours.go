// Package colours gives each club the two colours of its cards and sheets.
package colours

import (
	"cmp"
	"hash/fnv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Table is the colours that a user chose. It may be nil.
type Table map[bb.TeamID]paper.Colours

// Of returns a club's colours in a year, which is 0 if it is unknown. They are the user's, or
// else its franchise's, or else a pair that depends on nothing but its name.
func (t Table) Of(club *schemas.Club, year int) paper.Colours {
	if chosen, has := t[club.ID]; has {
		return chosen
	}
	if club.StandIn || club.ID == "" {
		return paper.Neutral
	}
	// The name comes first, since a code such as KCA or WAS has stood for two franchises.
	name, id := names.Fold(club.Name), names.Fold(string(club.ID))
	byName := find(year, func(known string) bool { return strings.HasSuffix(" "+name, " "+known) })
	if f := cmp.Or(byName, find(year, func(known string) bool { return known == id })); f != nil {
		return paper.Colours{Main: ink(f.main), Trim: ink(f.trim)}
	}
	hash := fnv.New32a()
	hash.Write([]byte(id))
	n, mains := hash.Sum32(), uint32(len(spareMains))
	return paper.Colours{Main: ink(spareMains[n%mains]), Trim: ink(spareTrims[n/mains%uint32(len(spareTrims))])}
}

func find(year int, matches func(known string) bool) (found *franchise) {
	for i, f := range franchises {
		for known := range strings.SplitSeq(f.names, ",") {
			if matches(known) && (f.from <= year || year == 0) {
				found = &franchises[i]
			}
		}
	}
	return found
}

func ink(rgb uint32) paper.Ink {
	return paper.Ink{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}
}
