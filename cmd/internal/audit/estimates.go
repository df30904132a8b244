package audit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// estimates has one note for each thing that the source lacks, however many
// cards it touches.
func (ix *Index) estimates() (findings []Finding) {
	note := func(size int, players []bb.PlayerID, format string, args ...any) {
		findings = append(findings, Finding{Severity: schemas.Note, Code: Estimated, Message: fmt.Sprintf(format, args...), Players: players, size: whole(size)})
	}
	targets, everyone := &ix.set.Targets, len(ix.Cards)
	if len(targets.League.Estimated) > 0 {
		note(everyone, nil, "the source lacks the league's %s", lists.Join(targets.League.Estimated, ", "))
	}
	if targets.Partial {
		note(everyone, nil, "this is not a whole league, so its clubs meet average stand-ins")
	}
	if !targets.Plan.RealSchedule {
		note(everyone, nil, "the schedule and lineups are built from season totals")
	}
	guessed := 0
	for _, p := range targets.Parks {
		if p.HomersLeft.Estimated || p.HomersRight.Estimated || p.Singles.Estimated {
			guessed++
		}
	}
	if guessed > 0 {
		note(everyone, nil, "the effects of %s of %d are estimated", plural.Of(guessed, "park"), len(targets.Parks))
	}
	for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
		touched := map[string][]bb.PlayerID{}
		for _, c := range ix.Cards {
			if c.Role == role && c.isPlayer() {
				for _, gap := range c.gaps() {
					touched[gap] = append(touched[gap], c.ID)
				}
			}
		}
		for _, gap := range slices.Sorted(maps.Keys(touched)) {
			note(len(touched[gap]), touched[gap], "%s: %s", plural.Of(len(touched[gap]), string(role)), gap)
		}
	}
	return findings
}

// gaps says what about him was not read from the source.
func (c *Card) gaps() (gaps []string) {
	for _, input := range c.Target.Estimated {
		gaps = append(gaps, "the source lacks the "+input)
	}
	for _, w := range c.working.Ratings {
		if w.Estimated {
			gaps = append(gaps, fmt.Sprintf("the %s rating is estimated", w.Rating))
		}
	}
	for _, line := range c.lines {
		for _, column := range strings.Fields(line.Derived) {
			gaps = append(gaps, fmt.Sprintf("the count %q is worked out from other columns", column))
		}
	}
	slices.Sort(gaps)
	return slices.Compact(gaps)
}
