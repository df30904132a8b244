package spreadsheet

import (
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
)

// totals sums up a season's batting or pitching.
type totals struct {
	lines int
	// known counts the lines, of any split, that have each field.
	known map[field]int
}

func tally[L counts.Line](lines []L) *totals {
	s := &totals{lines: len(lines), known: map[field]int{}}
	for i := range lines {
		for name, count := range counts.All(&lines[i]) {
			if count.IsKnown() {
				s.known[field(name)]++
			}
		}
	}
	return s
}

// checkColumns says which counts a season lacks, and which were derived.
func (r *reader) checkColumns(season *schemas.Season) {
	batters, pitchers := tally(season.Batting), tally(season.Pitching)
	const mapIt = "if a column that was not used has it, say so with --map HEADER=MEANING"
	if batters.lines > 0 && (batters.known["h"] == 0 || batters.known["ab"]+batters.known["pa"] == 0) {
		r.report(schemas.Error, "batting needs hits (h), and at-bats (ab) or plate appearances (pa)", mapIt)
	}
	if pitchers.lines > 0 && pitchers.known["outs"]+pitchers.known["bf"]+pitchers.known["ab"] == 0 {
		r.report(schemas.Error, "pitching needs innings (ip), outs or batters faced (bf)", mapIt)
	}
	if derived := derivedColumns(season); derived != nil {
		r.report(schemas.Note, "worked out from rates or other columns: "+strings.Join(derived, ", "), "")
	}
	if missing := batters.lacks("doubles", "triples", "hr", "bb", "so"); missing != nil {
		r.report(schemas.Warning, "no batter has a figure for: "+joinFields(missing), mapIt)
	}
	if missing := pitchers.lacks("h", "hr", "bb", "so"); missing != nil {
		r.report(schemas.Warning, "no pitcher has a figure for: "+joinFields(missing), mapIt)
	}
}

func derivedColumns(season *schemas.Season) []string {
	columns := map[string]bool{}
	add := func(whose string, origin schemas.Origin) {
		for column := range strings.FieldsSeq(origin.Derived) {
			columns[whose+column] = true
		}
	}
	for _, line := range season.Batting {
		add("batters' ", line.Origin)
	}
	for _, line := range season.Pitching {
		add("pitchers' ", line.Origin)
	}
	return slices.Sorted(maps.Keys(columns))
}

func (s *totals) lacks(fields ...field) (missing []field) {
	for _, f := range fields {
		if s.lines > 0 && s.known[f] == 0 {
			missing = append(missing, f)
		}
	}
	return missing
}
