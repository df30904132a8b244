package audit

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Check audits the whole set.
func (ix *Index) Check() *Result {
	findings := slices.Concat(ix.inputWarnings(), ix.drift(), ix.shortHanded(), ix.estimates(), ix.unmatched())
	for _, card := range ix.Cards {
		findings = append(findings, ix.checkCard(card)...)
	}
	return newResult(summary.Title(ix.set), true, findings)
}

func (ix *Index) inputWarnings() (findings []Finding) {
	for _, warning := range ix.set.Warnings {
		findings = append(findings, Finding{Severity: schemas.Warning, Code: Input, Message: warning.Error()})
	}
	return findings
}

func (ix *Index) checkCard(c *Card) []Finding {
	findings := slices.Concat(c.offTarget(), ix.outOfOrder(c), ix.thinSample(c))
	pa := whole(c.PA())
	if c.Edited {
		findings = append(findings, c.finding(schemas.Warning, Edited, pa, "the card is not as it was compiled; a recompile will undo the edit, where an override would last"))
	}
	for _, o := range c.working.Overrides {
		was := ""
		if w := c.ratingWorking(string(o.Rating), o.Where); w != nil {
			was = " in place of " + shown(w.Value)
		}
		findings = append(findings, c.finding(schemas.Note, Overridden, pa, "%s is set to %s%s%s", RatingLabel(string(o.Rating), o.Where), o.Value, was, reasonSuffix(o.Reason)))
	}
	for _, edge := range c.working.Edges {
		findings = append(findings, c.atEdge(edge))
	}
	return findings
}

func reasonSuffix(reason string) string {
	if reason == "" {
		return ""
	}
	return ": " + reason
}

// A thin sample is under half of a regular's playing time. For a pitcher it is
// a quarter, because a full season of relief is about half.
var thinDivisors = map[bb.Role]int{bb.Batter: 2, bb.Pitcher: 4}

// starPercentile is the percentage of regulars whom a thin card must beat to be reported.
const starPercentile = 60

// thinSample finds a card that plays like a star's on little evidence.
func (ix *Index) thinSample(c *Card) []Finding {
	if !c.isPlayer() || c.PA()*thinDivisors[c.Role] >= ix.set.Targets.League.RegularPA {
		return nil
	}
	regulars := ix.regularValues[c.Role]
	own := runValue(c.Role, c.Odds.Overall)
	beaten, _ := slices.BinarySearch(regulars, own)
	if len(regulars) == 0 || 100*beaten < starPercentile*len(regulars) {
		return nil
	}
	return []Finding{c.finding(schemas.Warning, ThinSample, own, "the card plays as %s, better than %d%% of regulars, on %s; a league should limit his use",
		c.rates(c.Odds.Overall).slashLine(), 100*beaten/len(regulars), plural.Of(c.PA(), "plate appearance"))}
}

func (ix *Index) rankRegulars() {
	ix.regularValues = map[bb.Role][]bb.Fixed{}
	for _, c := range ix.Cards {
		if c.Regular {
			ix.regularValues[c.Role] = append(ix.regularValues[c.Role], runValue(c.Role, c.Odds.Overall))
		}
	}
	for _, list := range ix.regularValues {
		slices.Sort(list)
	}
}
