package spreadsheet

import (
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

// unknownFields returns the counts that no line, of any split, has a figure for. It is empty if there are no lines.
func unknownFields[L counts.Line](lines []L) map[field]bool {
	unknown := map[field]bool{}
	for i := range lines {
		for name, count := range counts.All(&lines[i]) {
			unknown[field(name)] = (i == 0 || unknown[field(name)]) && !count.IsKnown()
		}
	}
	return unknown
}

// checkColumns says which counts a season lacks, and which were derived.
func (r *reader) checkColumns(season *schemas.Season) {
	battersLack, pitchersLack := unknownFields(season.Batting), unknownFields(season.Pitching)
	const mapIt = "if a column that was not used has it, say so with --map HEADER=MEANING"
	if battersLack["h"] || battersLack["ab"] && battersLack["pa"] {
		r.report(schemas.Error, "batting needs hits (h), and at-bats (ab) or plate appearances (pa)", mapIt)
	}
	if pitchersLack["outs"] && pitchersLack["bf"] && pitchersLack["ab"] {
		r.report(schemas.Error, "pitching needs innings (ip), outs or batters faced (bf)", mapIt)
	}
	if derived := derivedColumns(season); derived != nil {
		r.report(schemas.Note, "worked out from rates or other columns: "+strings.Join(derived, ", "), "")
	}
	warn := func(who string, lack map[field]bool, wanted ...field) {
		if missing := slices.DeleteFunc(wanted, func(f field) bool { return !lack[f] }); len(missing) > 0 {
			r.report(schemas.Warning, "no "+who+" has a figure for: "+lists.Join(missing, " "), mapIt)
		}
	}
	warn("batter", battersLack, "doubles", "triples", "hr", "bb", "so")
	warn("pitcher", pitchersLack, "h", "hr", "bb", "so")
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
