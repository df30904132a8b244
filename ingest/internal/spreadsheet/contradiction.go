package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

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
	if r.derived["tb"] && (f.figure == "tb" || f.sum[0] == "tb") {
		return ""
	}
	sum, slack := float64(r.sum(f.sum...)), 0.0
	for _, term := range append([]field{f.figure, f.unit}, f.sum...) {
		if r.derived[term] {
			slack += 1 + sum/100
		}
	}
	slack += float64(float64(len(f.sum)) / 2)
	// With a count unknown, the sum can be too high but never too low.
	complete, gives := r.knows(f.sum...), "give"
	fits := func(wanted, slack float64) bool { return sum <= wanted+slack && (!complete || sum >= wanted-slack) }
	if !complete {
		gives = "give at least"
	}
	if f.unit == "" {
		if !r.knows(f.figure) || fits(float64(r.counts[f.figure]), slack) {
			return ""
		}
		return fmt.Sprintf("%s where his other counts %s %.0f", r.spell(f.figure), gives, sum)
	}
	rate, known := r.rateToCheck(f.figure)
	units, unitSlack, pers := float64(r.counts[f.unit]), 0.5, []float64{f.per}
	if f.unit == "outs" {
		// Innings may be rounded or 6.2 taken for a decimal, and a rate may be
		// for a shorter game, or WHIP for a whole one.
		unitSlack, pers = 1.5, append(pers, 3*float64(cmp.Or(r.table.gameLength, 9)))
	}
	if !known || units == 0 || slices.ContainsFunc(pers, func(per float64) bool {
		return fits(rate*units/per, slack+(float64(rate*unitSlack)+float64(r.table.precision[f.figure]*units))/per)
	}) {
		return ""
	}
	return fmt.Sprintf("%s %.4g where his counts %s %.3f", f.figure.title(), rate, gives, sum*f.per/units)
}

// rateToCheck leaves out a log's rates, which are mostly for the season so far.
func (r *record) rateToCheck(f field) (rate float64, known bool) {
	rate, known = r.rates[f]
	return rate, known && !r.table.isLog()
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
	if obp, known := r.rateToCheck("obp"); known && r.knows("ab", "h", "bb") && r.counts["ab"] > 0 {
		slack := 2 + float64(r.table.precision["obp"]*float64(pa))
		unlistedFlies := pa / 40
		tooLow := obp*float64(max(pa+unlistedFlies, r.counts["pa"])) < float64(r.sum("h", "bb"))-slack
		if tooHigh := r.knows("hbp") && obp*float64(r.sum("ab", "bb")) > float64(runners+r.sum("xi", "roe"))+slack; tooLow || tooHigh {
			found = append(found, fmt.Sprintf("OBP %.4g beside %s in %s", obp, r.spell("h", "bb", "hbp"), r.spell("ab")))
		}
	}
	return found
}

// paParts add up to plate appearances, but for catcher's interference.
var paParts = fieldsOf("ab bb hbp sh sf")

// omitsSacrifices is true of plate appearances that leave out sacrifices or
// times hit, as home-made formulas do, or are one short from rounding.
func (r *record) omitsSacrifices() bool {
	return r.knows("pa", "ab") && r.counts["pa"] < r.sum(paParts...) && r.counts["pa"] >= r.sum("ab", "bb")-1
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
