package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var games = [...]schemas.GameName{schemas.BoxSeat, schemas.Dynasty}

const rangeRating = "Range"

// fielderKey is a man, by his Retrosheet id if he has one, at a position.
type fielderKey struct {
	id       bb.PlayerID
	position string
}

type fielder struct {
	name string
	schemas.FieldingTarget
	// printed is his range on each game's card, and steps its place on that game's scale, from the worst.
	printed [len(games)]string
	steps   [len(games)]int
}

type ranges map[fielderKey]*fielder

// rate compiles a season for both games. It plays no trials, which move no range.
func rate(paths []string, year int) (ranges, error) {
	season, _, err := ingest.Read(paths, ingest.Options{Year: year})
	if err != nil {
		return nil, err
	}
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		return nil, err
	}
	all, ids := ranges{}, map[bb.PlayerID]bb.PlayerID{}
	for _, b := range targets.Batters {
		ids[b.ID] = cmp.Or(b.Identity.RetroID, b.ID)
		for _, f := range b.Fielding {
			all[fielderKey{ids[b.ID], f.Position.String()}] = &fielder{name: b.Name, FieldingTarget: f}
		}
	}
	for game, name := range games {
		set, err := compile.Set(context.Background(), season, targets, compile.Options{Game: name})
		if err != nil {
			return nil, err
		}
		scales := set.Workings.Scales
		worstFirst := scales[slices.IndexFunc(scales, func(s schemas.Scale) bool { return s.Rating == rangeRating })].Values
		for _, face := range set.Cards.Faces() {
			for _, r := range face.Ratings {
				if f := all[fielderKey{ids[face.ID], r.Where}]; f != nil && r.Name == rangeRating {
					f.printed[game], f.steps[game] = r.Value, slices.Index(worstFirst, r.Value)
				}
			}
		}
	}
	return all, nil
}

// regularOuts is the 600 innings that the yardsticks ask of a man.
const regularOuts = 3 * 600

func (all ranges) printExtremes(w io.Writer) {
	const five = 5
	for position := bb.C; position <= bb.RF; position++ {
		var regulars []*fielder
		for _, f := range all {
			if f.Position == position && f.Outs >= regularOuts {
				regulars = append(regulars, f)
			}
		}
		slices.SortFunc(regulars, func(a, b *fielder) int {
			return cmp.Or(cmp.Compare(b.Range.Value, a.Range.Value), cmp.Compare(a.name, b.name))
		})
		for _, end := range []string{"best", "worst"} {
			var names []string
			for _, f := range regulars[:min(five, len(regulars))] {
				names = append(names, f.name+" "+strings.Join(f.printed[:], "/"))
			}
			fmt.Fprintf(w, "%-2s %-5s  %s\n", position, end, strings.Join(names, ", "))
			slices.Reverse(regulars)
		}
	}
}
