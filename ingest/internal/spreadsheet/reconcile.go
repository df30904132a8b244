package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

// reconcile holds each row's figures against each other, and then derives the
// counts that they fix. It refuses a table only when most rows are wrong in
// an essential count or in several, since its headers must then be wrong.
func (r *reader) reconcile(t *table) {
	const rowsShown, enoughToRefuse = 10, 100
	t.gameLength, t.usualRates = inningsBehindERA(t.records), t.medianRates()
	var problems schemas.Problems
	badRows, first := 0, ""
	for i, row := range t.records {
		if found := row.dropDoubtful(); found != "" {
			problems, first = append(problems, row.doubtWarning(found)), cmp.Or(first, row.label()+" has "+found)
		}
		lost := slices.DeleteFunc(slices.Clone(row.doubted), func(f field) bool { return forms[f] != countForm })
		if len(lost) > 1 || len(lost) == 1 && slices.Contains(essential, lost[0]) {
			badRows++
		}
		if badRows > 1 && 2*badRows > i+1 && (badRows == enoughToRefuse || i+1 == len(t.records)) {
			r.add(t.problem(schemas.Error, problems[0].Row, "", "in most rows the figures contradict each other: "+first,
				"check that each header is above its own column, or say what it means with --map"))
			return
		}
		row.deriveCounts()
	}
	r.add(problems[:min(len(problems), rowsShown)]...)
	if more := len(problems) - rowsShown; more > 0 {
		r.add(t.problem(schemas.Warning, problems[rowsShown].Row, "", fmt.Sprintf("from here on, more rows have a doubtful figure that is taken as unknown (%d in all)", len(problems)), "check the columns named above"))
	}
}

// suspects are the figures that can be doubted. Where several would each
// explain a contradiction, the earliest is blamed: a rate before a count, and a
// count that a card can do without before one that it needs.
var suspects = fieldsOf(`obp slg avg iso babip bb_rate so_rate hr_rate whip h_per_9 hr_per_9 bb_per_9 so_per_9 era
	tb singles bf pa ibb gs cg r er g so doubles triples hr sh sf hbp bb h ab outs`)

var essential = fieldsOf("h ab outs")

// dropDoubtful makes figures unknown until the rest agree, and returns what
// was contradictory.
func (r *record) dropDoubtful() string {
	if r.table.kind&plate == 0 {
		return ""
	}
	r.absorbRounding()
	found := r.without("", false).contradictions()
	for left := len(found); left > 0; left = len(r.without("", false).contradictions()) {
		f := r.likeliestWrong(left)
		delete(r.counts, f)
		delete(r.rates, f)
		r.doubted = append(slices.Clip(r.doubted), f)
	}
	return strings.Join(found[:min(len(found), 2)], ", and ")
}

func (r *record) doubtWarning(contradiction string) schemas.Problem {
	message := fmt.Sprintf("%s has %s, so this is taken as unknown: %s", r.label(), contradiction, lists.JoinFunc(r.doubted, ", ", field.title))
	return r.table.problem(schemas.Warning, r.row, r.doubted[0], message, "correct the figure that is wrong")
}

// likeliestWrong leaves out each figure in turn, works it out again from the
// others, and returns the one that then leaves the fewest contradictions.
func (r *record) likeliestWrong(contradictions int) (likeliest field) {
	fewest := math.MaxInt
	for _, f := range suspects {
		if _, isRate := r.rates[f]; !isRate && !r.knows(f) {
			continue
		}
		left := len(r.without(f, true).contradictions())
		if len(r.without(f, false).contradictions()) >= contradictions {
			left += contradictions // It has no part in them.
		}
		if r.rateLooksRight(f) {
			left++
		}
		if left == 0 {
			return f
		}
		if left < fewest {
			likeliest, fewest = f, left
		}
	}
	return likeliest
}

// rateLooksRight is true when a rate is far from what the counts give, and nearer
// to the other players'. Then a count is the likelier to be wrong.
func (r *record) rateLooksRight(figure field) bool {
	const far = 0.2
	usual, known := r.table.usualRates[figure]
	return known && slices.ContainsFunc(formulas, func(f formula) bool {
		if f.figure != figure || !r.knows(f.sum...) || r.counts[f.unit] == 0 {
			return false
		}
		rate, fromCounts := r.rates[figure], float64(r.sum(f.sum...))*f.per/float64(r.counts[f.unit])
		return math.Abs(rate-fromCounts) > far*rate && math.Abs(rate-usual) < math.Abs(fromCounts-usual)
	})
}

// medianRates are those of the busier half of a table's players, if it has enough.
func (t *table) medianRates() map[field]float64 {
	const fewestRows = 3
	rows := slices.SortedStableFunc(slices.Values(t.records), func(a, b *record) int { return b.roughPA() - a.roughPA() })
	columns, medians := map[field][]float64{}, map[field]float64{}
	for _, r := range rows[:min(len(rows), max(len(rows)/2, fewestRows))] {
		for f, rate := range r.rates {
			columns[f] = append(columns[f], rate)
		}
	}
	for f, rates := range columns {
		if slices.Sort(rates); len(rates) >= fewestRows {
			medians[f] = rates[len(rates)/2]
		}
	}
	return medians
}

// without returns a copy of the row that lacks one figure, with its counts derived.
func (r *record) without(f field, deriveAgain bool) *record {
	trial := *r
	trial.counts, trial.rates, trial.derived = maps.Clone(r.counts), maps.Clone(r.rates), maps.Clone(r.derived)
	delete(trial.counts, f)
	delete(trial.rates, f)
	if !deriveAgain {
		trial.doubted = append(slices.Clip(r.doubted), f)
	}
	trial.deriveCounts()
	return &trial
}

// absorbRounding raises a projection's count where rounding has left it just
// short of its parts.
func (r *record) absorbRounding() {
	for _, limit := range limits {
		whole, parts := limit[0], limit[1:]
		if excess := r.sum(parts...) - r.counts[whole]; r.table.rounded && r.knows(whole) && excess > 0 && 2*excess <= len(limit) {
			r.counts[whole] += excess
		}
	}
}
