package spreadsheet

import (
	"math"
	"slices"
)

// deriveCounts works out the counts that a row's rates and other counts fix.
func (r *record) deriveCounts() {
	if r.table.kind == pitching {
		r.deriveFromInnings()
		r.deriveShares("bf")
	} else if r.table.kind == batting {
		r.deriveShares("pa")
		r.deriveAtBats()
		r.fromRate("h", "avg", "ab", 1)
		r.fromRate("tb", "slg", "ab", 1)
	}
	r.deriveHits()
}

// fromRate derives f, given that rate is f per so many of unit.
func (r *record) fromRate(f, rate, unit field, per float64) {
	if value, known := r.rates[rate]; known && r.knows(unit) {
		r.derive(f, nearest(value*float64(r.counts[unit])/per))
	}
}

func nearest(x float64) int { return int(math.Round(min(x, 2*largestCount))) }

func (r *record) deriveShares(unit field) {
	r.fromRate("bb", "bb_rate", unit, 1)
	r.fromRate("so", "so_rate", unit, 1)
	r.fromRate("hr", "hr_rate", unit, 1)
}

func (r *record) deriveFromInnings() {
	const outsPerGame = 27
	if r.counts["outs"] == 0 {
		return
	}
	r.fromRate("so", "so_per_9", "outs", outsPerGame)
	r.fromRate("bb", "bb_per_9", "outs", outsPerGame)
	r.fromRate("hr", "hr_per_9", "outs", outsPerGame)
	r.fromRate("er", "era", "outs", outsPerGame)
	if whip, known := r.rates["whip"]; known {
		runners := nearest(whip * float64(r.counts["outs"]) / 3)
		if r.knows("bb") {
			r.derive("h", runners-r.counts["bb"])
		} else if r.knows("h") {
			r.derive("bb", runners-r.counts["h"])
		}
	}
	r.fromRate("h", "h_per_9", "outs", outsPerGame)
}

// deriveHits completes hits, their kinds and total bases from each other.
func (r *record) deriveHits() {
	kinds := []field{"singles", "doubles", "triples", "hr"}
	if r.knows(kinds...) {
		r.derive("h", r.sum(kinds...))
	}
	if !r.knows("h") {
		return
	}
	if r.knows("tb", "hr") && !r.derived["tb"] {
		// Beyond singles and home runs, a double adds one base and a triple two.
		extra := r.counts["tb"] - r.counts["h"] - 3*r.counts["hr"]
		switch {
		case r.knows("triples"):
			r.derive("doubles", extra-2*r.counts["triples"])
		case r.knows("doubles"):
			r.derive("triples", (extra-r.counts["doubles"])/2)
		case r.knows("singles"):
			r.derive("triples", extra-(r.counts["h"]-r.sum("singles", "hr")))
		}
	}
	if missing := slices.DeleteFunc(slices.Clone(kinds), func(f field) bool { return r.knows(f) }); len(missing) == 1 {
		r.derive(missing[0], r.counts["h"]-r.sum(kinds...))
	}
}

// deriveAtBats finds the at-bats, hit batters and sacrifices that give a row's
// rates. Three decimals of each usually leave one answer; among several, the
// one with the most at-bats is taken.
func (r *record) deriveAtBats() {
	if r.knows("pa", "bb", "hbp", "sh", "sf") {
		r.derive("ab", r.counts["pa"]-r.sum("bb", "hbp", "sh", "sf", "xi"))
	}
	if _, known := r.rates["avg"]; r.knows("ab") || slices.Contains(r.doubted, "ab") || !known || !r.knows("pa", "bb") {
		return
	}
	// The records are 51 hit batters and 67 sacrifices, but not in one season.
	const mostOthers = 70
	notWalks := r.counts["pa"] - r.counts["bb"]
	for others := 0; others <= min(notWalks, mostOthers); others++ {
		ab := notWalks - others
		h := nearest(r.rates["avg"] * float64(ab))
		bases := nearest(r.rates["slg"] * float64(ab))
		if _, known := r.rates["slg"]; !r.gives("avg", h, ab) || known && !(r.gives("slg", bases, ab) && r.gives("iso", bases-h, ab)) ||
			r.knows("h") && h != r.counts["h"] || h < r.counts["hr"] || h+r.counts["so"] > ab {
			continue
		}
		if r.fitOthers(ab, h, others) {
			r.derive("ab", ab)
			return
		}
	}
}

// fitOthers divides what is neither an at-bat nor a walk so as to give the
// on-base average, and reports whether that can be done.
func (r *record) fitOthers(ab, h, others int) bool {
	const mostFlies = 19 // The record.
	if _, known := r.rates["obp"]; !known {
		return true
	}
	for sf := range min(others, mostFlies) + 1 {
		if r.knows("hr", "so") && !r.gives("babip", h-r.counts["hr"], ab-r.sum("so", "hr")+sf) {
			continue
		}
		for hbp := range others - sf + 1 {
			if r.gives("obp", h+r.counts["bb"]+hbp, ab+r.counts["bb"]+hbp+sf) && (!r.knows("hbp") || hbp == r.counts["hbp"]) {
				r.derive("hbp", hbp)
				r.derive("sf", sf)
				r.derive("sh", others-r.sum("hbp", "sf"))
				return true
			}
		}
	}
	return false
}

// gives reports whether a fraction rounds to the row's rate, if it has that rate.
func (r *record) gives(rate field, part, whole int) bool {
	const halfLastDigit = 0.000501
	value, known := r.rates[rate]
	return !known || math.Abs(float64(part)/float64(max(whole, 1))-value) <= halfLastDigit
}
