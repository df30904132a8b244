package audit

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rank is a score's place, from the highest, among the players who have that
// rating at that position or on that side. Equal scores share a place.
type Rank struct {
	Place int `json:"place"`
	Of    int `json:"of"`
	// Regulars says that he is one, and is ranked among them alone.
	Regulars bool `json:"among_regulars"`
}

type rankKey struct {
	rangeKey
	regulars bool
}

// regularInnings at a position go with a full season's 400 plate appearances.
const regularInnings, fullSeasonPA = 600, 400

// regularAt goes by his innings for a rating at a position, and otherwise by his time at the plate.
func (ix *Index) regularAt(c *Card, where string) bool {
	if i := slices.IndexFunc(c.fielding, func(f schemas.FieldingTarget) bool { return f.Position.String() == where }); i >= 0 {
		return c.fielding[i].Outs*fullSeasonPA >= 3*regularInnings*ix.set.Targets.League.RegularPA
	}
	return c.Regular
}

func (ix *Index) indexScores() {
	ix.scores = map[rankKey][]bb.Fixed{}
	for _, c := range ix.Cards {
		if !c.isPlayer() {
			continue
		}
		for _, w := range c.working.Ratings {
			key := rankKey{rangeKey: rangeKey{scaleKey{c.Role, string(w.Rating)}, w.Where}}
			ix.scores[key] = append(ix.scores[key], w.Score)
			if key.regulars = ix.regularAt(c, w.Where); key.regulars {
				ix.scores[key] = append(ix.scores[key], w.Score)
			}
		}
	}
	for _, scores := range ix.scores {
		slices.Sort(scores)
	}
}

// rankOf is nil for a made-up player, and for a rating whose scores are all alike.
func (ix *Index) rankOf(c *Card, w *schemas.RatingWorking) *Rank {
	key := rankKey{rangeKey{scaleKey{c.Role, string(w.Rating)}, w.Where}, ix.regularAt(c, w.Where)}
	scores := ix.scores[key]
	if !c.isPlayer() || scores[0] == scores[len(scores)-1] {
		return nil
	}
	noHigher, _ := slices.BinarySearch(scores, w.Score+1)
	return &Rank{Place: len(scores) - noHigher + 1, Of: len(scores), Regulars: key.regulars}
}

// text is "3 of 29 regulars at SS, highest score first".
func (r *Rank) text(where string) string {
	if r == nil {
		return ""
	}
	among := "players"
	if r.Regulars {
		among = "regulars"
	}
	return fmt.Sprintf("%d of %d %s, highest score first", r.Place, r.Of, RatingLabel(among, where))
}
