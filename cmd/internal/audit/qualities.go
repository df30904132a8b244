package audit

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// explainQualities explains a player's History Maker qualities as ratings.
func (ix *Index) explainQualities(c *Card) (ratings []Rating) {
	if ix.qualities == nil {
		return nil
	}
	q := ix.qualities(c.ID)
	for i, r := range [...]Rating{
		{Value: string(q.Running), Score: &q.RunningScore}, {Value: string(q.Catching), Score: q.CatchingScore}, {Value: string(q.Batting), Score: &q.BattingScore},
	} {
		scale := &ix.set.HistoryMaker.Scales[i]
		if r.Score == nil || len(scale.Cutoffs) == 0 || len(scale.Values) != len(scale.Cutoffs)+1 {
			continue
		}
		r.Name, r.Formula = string(scale.Rating), scale.Formula
		if q.ID != c.ID {
			r.Inputs = "those of the generic hitting card"
		}
		if r.place(scale); r.earned != r.Value {
			r.Compiled = new(r.earned)
		}
		ratings = append(ratings, r)
	}
	return ratings
}

// qualitiesOutOfOrder looks only at batters' cards, so that a pitcher's are reported once.
func (ix *Index) qualitiesOutOfOrder(c *Card) (findings []Finding) {
	if c.Role != bb.Batter {
		return nil
	}
	for _, r := range ix.explainQualities(c) {
		if r.Compiled != nil {
			findings = append(findings, c.finding(schemas.Warning, OutOfOrder, whole(c.PA()), "%s is %s, but his score of %s earns %s", r.Name, r.Value, score(*r.Score), r.earned))
		}
	}
	return findings
}
