package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// tolerance is how far one of a card's rates may be from its target.
type tolerance struct {
	stat Stat
	// limit is the accuracy standard's for one card: five times its RMSE limit.
	limit bb.Fixed
	// slack is added for an edited card, whose opponents are estimated from the
	// schedule. It is about the most that this moves a major-league regular.
	slack bb.Fixed
	// edges are the limits of the game that explain a miss in this rate.
	edges []schemas.EdgeOutcome
}

var tolerances = map[bb.Role][]tolerance{
	bb.Batter: {
		{Average, 10_000, 15_000, []schemas.EdgeOutcome{schemas.EdgeHits}},
		{OnBase, 12_500, 15_000, []schemas.EdgeOutcome{schemas.EdgeHits, schemas.EdgeWalks}},
		{Slugging, 25_000, 35_000, []schemas.EdgeOutcome{schemas.EdgeHits, schemas.EdgeHomeRuns}},
		{Strikeouts, 20_000, 20_000, []schemas.EdgeOutcome{schemas.EdgeStrikeouts}},
		{Walks, 15_000, 10_000, []schemas.EdgeOutcome{schemas.EdgeWalks}},
		{HomeRuns, 6_500, 5_000, []schemas.EdgeOutcome{schemas.EdgeHomeRuns}},
	},
	bb.Pitcher: {
		{Hits, 15_000, 15_000, []schemas.EdgeOutcome{schemas.EdgeHits}},
		{Strikeouts, 20_000, 20_000, []schemas.EdgeOutcome{schemas.EdgeStrikeouts}},
		{Walks, 20_000, 10_000, []schemas.EdgeOutcome{schemas.EdgeWalks}},
		{HomeRuns, 7_500, 5_000, []schemas.EdgeOutcome{schemas.EdgeHomeRuns}},
	},
}

// benchSlack multiplies the slack for others than regulars. They meet few
// opponents, and a pitcher at bat is often told to bunt.
const benchSlack = 5

// offTarget is an error when an edit has moved the card beyond the limit, and
// a warning when the solver left it there and not at the edge of the game.
func (c *Card) offTarget() []Finding {
	if c.Target == nil {
		return nil
	}
	now, want, compiled := c.rates(c.Odds.Overall), c.rates(c.Target.Plate.Overall), c.rates(c.working.Overall)
	var misses []string
	var worst bb.Fixed
	for _, t := range tolerances[c.Role] {
		limit, miss := t.limit, abs(now[t.stat]-want[t.stat])
		excused := slices.ContainsFunc(c.working.Edges, func(e schemas.Edge) bool { return slices.Contains(t.edges, e.Outcome) })
		if c.Edited {
			if limit += t.slack; !c.Regular {
				limit += (benchSlack - 1) * t.slack
			}
			// A miss that the card had as compiled is not blamed on the edit.
			excused = abs(now[t.stat]-compiled[t.stat]) <= limit-t.limit
		}
		if miss > limit && !excused {
			misses = append(misses, fmt.Sprintf("%s %s for a target of %s", t.stat, rate(now[t.stat]), rate(want[t.stat])))
			worst = max(worst, miss.Over(t.limit))
		}
	}
	if misses == nil {
		return nil
	}
	severity := schemas.Warning
	if c.Edited {
		severity = schemas.Error
	}
	return []Finding{c.finding(severity, OffTarget, worst, "%s", strings.Join(misses, "; "))}
}

var edgeStats = map[schemas.EdgeOutcome]Stat{
	schemas.EdgeHits: Hits, schemas.EdgeHomeRuns: HomeRuns, schemas.EdgeWalks: Walks, schemas.EdgeStrikeouts: Strikeouts,
}

// atEdge is ranked by how many events a season the card is off.
func (c *Card) atEdge(edge schemas.Edge) Finding {
	figures, size := "", whole(c.PA())
	if stat, rated := edgeStats[edge.Outcome]; rated && c.Target != nil {
		got, want := c.rates(c.Odds.Overall)[stat], c.rates(c.Target.Plate.Overall)[stat]
		figures, size = fmt.Sprintf(" (%s for a target of %s)", rate(got), rate(want)), abs(got-want)*bb.Fixed(c.PA())
	}
	return c.finding(schemas.Note, AtEdge, size, "the game cannot reach his %s%s: %s", edge.Outcome, figures, edge.Reason)
}

// The league has drifted when a rate has moved by both this share and this
// amount. Estimating opponents from the schedule moves it by less.
const driftShare, driftAmount = bb.One / 10, bb.One * 3 / 1000

// drift notices what moves the odds of cards that nobody has touched: the kit,
// the parks or the opponents.
func (ix *Index) drift() (findings []Finding) {
	var now, compiled bb.Odds
	var pa int64
	for _, c := range ix.Cards {
		if c.Role == bb.Batter && c.Regular && !c.Edited {
			pa += int64(c.PA())
			for o := range now {
				now[o] += c.scheduled[o] * bb.Fixed(c.PA())
				compiled[o] += c.working.Overall[o] * bb.Fixed(c.PA())
			}
		}
	}
	for o := range now {
		now[o], compiled[o] = now[o]/bb.Fixed(max(pa, 1)), compiled[o]/bb.Fixed(max(pa, 1))
	}
	is, was := ratesOf(now, 0), ratesOf(compiled, 0)
	for _, stat := range []Stat{Hits, HomeRuns, Walks, Strikeouts} {
		if gap := abs(is[stat] - was[stat]); gap > driftAmount && gap > was[stat].Times(driftShare) {
			findings = append(findings, Finding{Severity: schemas.Warning, Code: LeagueDrift, size: gap.Over(was[stat]),
				Message: fmt.Sprintf("regular batters' %s come to %s, and were fitted at %s; if the charts, parks or pitchers were edited, run 'waxpack verify'", stat, rate(is[stat]), rate(was[stat]))})
		}
	}
	return findings
}
