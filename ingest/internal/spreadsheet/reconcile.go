package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/schemas"
)

// reconcile holds each row's figures against each other, and then derives the
// counts that they fix. It refuses a table only when most rows are wrong in
// an essential figure or in several, since its headers must then be wrong.
func (r *reader) reconcile(t *table) {
	const rowsShown, enoughToRefuse = 10, 100
	t.gameLength = inningsBehindERA(t)
	var problems schemas.Problems
	badRows, first := 0, ""
	for i, row := range t.records {
		if found := row.dropDoubtful(); found != "" {
			problems, first = append(problems, row.doubtWarning(found)), cmp.Or(first, row.label()+" has "+found)
		}
		if len(row.doubted) > 1 || len(row.doubted) == 1 && slices.Contains(essential, row.doubted[0]) {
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
	var titles []string
	for _, f := range r.doubted {
		titles = append(titles, f.title())
	}
	message := fmt.Sprintf("%s has %s, so this is taken as unknown: %s", r.label(), contradiction, strings.Join(titles, ", "))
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
		if left == 0 {
			return f
		}
		if left < fewest {
			likeliest, fewest = f, left
		}
	}
	return likeliest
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

// limits each list a whole and then parts that must fit in it. A whole comes
// before any that it is part of.
var limits = [][]field{
	fieldsOf("bb ibb"), fieldsOf("h doubles triples hr"), fieldsOf("ab h so"), fieldsOf("ab doubles triples hr so"),
	fieldsOf("pa ab bb hbp sh sf"), fieldsOf("pa h so bb hbp sh sf"), fieldsOf("pa doubles triples hr so bb"),
	fieldsOf("bf ab bb hbp sh sf"), fieldsOf("bf h so bb hbp sh sf"), fieldsOf("bf doubles triples hr so bb"),
	fieldsOf("r er"), fieldsOf("gs cg"), fieldsOf("g gs"),
}

// formula says that a figure is the sum of some counts, per so many of a unit
// if it is a rate. A count that is listed twice counts double.
type formula struct {
	figure field
	sum    []field
	unit   field
	per    float64
}

var totalBases = fieldsOf("h doubles triples triples hr hr hr")

var formulas = []formula{
	{figure: "h", sum: fieldsOf("singles doubles triples hr")}, {figure: "tb", sum: totalBases},
	{"avg", fieldsOf("h"), "ab", 1}, {"slg", totalBases, "ab", 1}, {"slg", fieldsOf("tb"), "ab", 1},
	{"bb_rate", fieldsOf("bb"), "pa", 1}, {"so_rate", fieldsOf("so"), "pa", 1},
	{"bb_rate", fieldsOf("bb"), "bf", 1}, {"so_rate", fieldsOf("so"), "bf", 1},
	{"era", fieldsOf("er"), "outs", 27}, {"whip", fieldsOf("h bb"), "outs", 3},
	{"h_per_9", fieldsOf("h"), "outs", 27}, {"hr_per_9", fieldsOf("hr"), "outs", 27},
	{"bb_per_9", fieldsOf("bb"), "outs", 27}, {"so_per_9", fieldsOf("so"), "outs", 27},
}

// contradictions describes each way in which the row's figures disagree.
func (r *record) contradictions() (found []string) {
	var exceeded field
	for _, limit := range limits {
		whole, parts := limit[0], limit[1:]
		if whole != exceeded && r.knows(whole) && r.sum(parts...) > r.counts[whole] && !(whole == "pa" && r.omitsSacrifices()) {
			found, exceeded = append(found, r.spell(parts...)+" but only "+r.spell(whole)), whole
		}
	}
	for _, f := range formulas {
		if text := r.breaks(f); text != "" {
			found = append(found, text)
		}
	}
	return append(found, r.unlikely()...)
}

// breaks describes how a row departs from a formula, or returns nothing. Each
// count may be half off, since projections are published rounded.
func (r *record) breaks(f formula) string {
	// Total bases that came from slugging would only repeat its formula.
	if !r.knows(f.sum...) || r.derived["tb"] && (f.figure == "tb" || f.sum[0] == "tb") {
		return ""
	}
	sum, slack := float64(r.sum(f.sum...)), 0.0
	for _, term := range append([]field{f.figure, f.unit}, f.sum...) {
		if r.derived[term] {
			slack += 1 + sum/100
		}
	}
	slack += float64(len(f.sum)) / 2
	if f.unit == "" {
		if !r.knows(f.figure) || math.Abs(sum-float64(r.counts[f.figure])) <= slack {
			return ""
		}
		return fmt.Sprintf("%s where his other counts give %.0f", r.spell(f.figure), sum)
	}
	rate, known := r.rates[f.figure]
	units, unitSlack, pers := float64(r.counts[f.unit]), 0.5, []float64{f.per}
	if f.unit == "outs" {
		// Innings may be rounded or 6.2 taken for a decimal, and a rate may be
		// for a shorter game, or WHIP for a whole one.
		unitSlack, pers = 1.5, append(pers, 3*float64(cmp.Or(r.table.gameLength, 9)))
	}
	if !known || units == 0 || slices.ContainsFunc(pers, func(per float64) bool {
		return math.Abs(rate*units/per-sum) <= slack+(rate*unitSlack+r.table.precision[f.figure]*units)/per
	}) {
		return ""
	}
	return fmt.Sprintf("%s %.4g where his counts give %.3f", f.figure.title(), rate, sum*f.per/units)
}

// unlikely describes the figures that have no exact formula but are beyond any
// that is in use. The margins admit every AL and NL line since 1961.
func (r *record) unlikely() (found []string) {
	runners, outs := r.sum("h", "bb", "hbp"), r.counts["outs"]
	if bf := r.counts["bf"]; r.knows("bf", "outs") {
		// Some runners are put out on the bases, and some reach on errors.
		tooFew := bf < outs+runners-(6+max(runners, outs/3)*3/10)
		if tooMany := r.knows("h", "bb") && bf > 10+(outs+runners)*4/3; tooFew || tooMany {
			found = append(found, r.spell("bf")+" beside "+r.spell("outs", "h", "bb", "hbp"))
		}
	}
	// A batter can strike out and reach first base.
	if r.knows("outs") && r.counts["so"] > 3+outs*6/5 {
		found = append(found, r.spell("so")+" but only "+r.spell("outs"))
	}
	// Interference is seldom listed.
	pa := r.sum(paParts...) + r.sum("xi", "roe")
	if r.knows("pa") && r.knows(paParts...) && r.counts["pa"] > 3+pa*21/20 {
		found = append(found, r.spell("pa")+" but only "+r.spell(paParts...))
	}
	// People differ on whether sacrifices, errors and times hit count on base.
	if obp, known := r.rates["obp"]; known && r.knows("ab", "h", "bb", "hbp") && r.counts["ab"] > 0 {
		slack := 2 + r.table.precision["obp"]*float64(pa)
		if obp*float64(max(pa, r.counts["pa"])) < float64(r.sum("h", "bb"))-slack || obp*float64(r.sum("ab", "bb")) > float64(runners+r.sum("xi", "roe"))+slack {
			found = append(found, fmt.Sprintf("OBP %.4g beside %s in %s", obp, r.spell("h", "bb", "hbp"), r.spell("ab")))
		}
	}
	return found
}

// paParts add up to plate appearances, but for catcher's interference.
var paParts = fieldsOf("ab bb hbp sh sf")

// omitsSacrifices is true of plate appearances that leave out sacrifices or
// times hit, as home-made formulas do.
func (r *record) omitsSacrifices() bool {
	return r.knows("pa", "ab") && r.counts["pa"] < r.sum(paParts...) && r.counts["pa"] >= r.sum("ab", "bb")
}

// spell writes counts for a message, as in "12 H + 3 SO". It leaves the zeros out of a sum.
func (r *record) spell(fields ...field) string {
	var terms []string
	for _, f := range fields {
		term := fmt.Sprint(r.counts[f], " ", f.title())
		if r.derived[f] {
			term += " (worked out)"
		}
		if r.counts[f] > 0 || len(fields) == 1 {
			terms = append(terms, term)
		}
	}
	return cmp.Or(strings.Join(terms, " + "), "none")
}
