package audit

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Check audits the whole set.
func (b *Book) Check() *Result {
	findings := slices.Concat(b.inputWarnings(), b.drift(), b.shortHanded(), b.estimates(), b.unmatched())
	for _, card := range b.Cards {
		findings = append(findings, b.checkCard(card)...)
	}
	return newResult(summary.Title(b.set), true, findings)
}

func (b *Book) inputWarnings() (findings []Finding) {
	for _, warning := range b.set.Warnings {
		findings = append(findings, Finding{Severity: schemas.Warning, Code: Input, Message: warning.Error()})
	}
	return findings
}

func (b *Book) checkCard(c *Card) []Finding {
	findings := slices.Concat(c.offTarget(), b.outOfOrder(c), b.thinSample(c))
	pa := whole(c.PA())
	if c.Edited {
		findings = append(findings, c.finding(schemas.Warning, Edited, pa, "the card is not as it was compiled; a recompile will undo the edit, where an override would last"))
	}
	for _, o := range c.working.Overrides {
		was := ""
		if w := c.ratingWorking(string(o.Rating), o.Where); w != nil {
			was = " in place of " + shown(w.Value)
		}
		findings = append(findings, c.finding(schemas.Note, Overridden, pa, "%s is set to %s%s%s", placed(string(o.Rating), o.Where), o.Value, was, because(o.Reason)))
	}
	for _, edge := range c.working.Edges {
		findings = append(findings, c.atEdge(edge))
	}
	return findings
}

func because(reason string) string {
	if reason == "" {
		return ""
	}
	return ": " + reason
}

// A thin sample is under a part of a regular's playing time. A pitcher's part
// is smaller, because a full season of relief is about half.
var thinParts = map[bb.Role]int{bb.Batter: 2, bb.Pitcher: 4}

// starShare is the percentage of regulars whom a thin card must beat to be worth abusing.
const starShare = 60

// thinSample finds a card that plays like a star's on little evidence.
func (b *Book) thinSample(c *Card) []Finding {
	if !c.isPlayer() || c.PA()*thinParts[c.Role] >= b.set.Targets.League.RegularPA {
		return nil
	}
	regulars := b.regularWorth[c.Role]
	own := worth(c.Role, c.Odds.Overall)
	beaten, _ := slices.BinarySearch(regulars, own)
	if len(regulars) == 0 || 100*beaten < starShare*len(regulars) {
		return nil
	}
	return []Finding{c.finding(schemas.Warning, ThinSample, own, "the card plays as %s, better than %d%% of regulars, on %s; a league should limit his use",
		c.rates(c.Odds.Overall).slashLine(), 100*beaten/len(regulars), plural.Of(c.PA(), "plate appearance"))}
}

func (b *Book) rankRegulars() {
	b.regularWorth = map[bb.Role][]bb.Fixed{}
	for _, c := range b.Cards {
		if c.Regular {
			b.regularWorth[c.Role] = append(b.regularWorth[c.Role], worth(c.Role, c.Odds.Overall))
		}
	}
	for _, list := range b.regularWorth {
		slices.Sort(list)
	}
}
