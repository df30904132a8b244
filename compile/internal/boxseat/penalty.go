package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

// part is a part of a column whose penalty does not depend on the others.
type part uint8

const (
	// contactPart is the red halves, the deep flies and the hit rating.
	contactPart part = iota
	strikeoutPart
	walkPart
	parts
)

func (h halfKind) part() part {
	switch {
	case h < plainStrikeout:
		return contactPart
	case h < plainWalk:
		return strikeoutPart
	}
	return walkPart
}

// The penalties, in percents of the cost of missing one line by its tolerance.
// They are small, so that they only choose among cards that are about as accurate.
const (
	// homerPenalty is for each half-row of HR, and starredPenalty for each of a starred walk.
	homerPenalty, starredPenalty = 25, 2
	profileWeight                = 10
	// These squared distances from the usual cost one percent.
	deepMixPerPercent, hitRangePerPercent = 16, 10
)

// penalties prices, in the search's cost, what makes a card play or read worse:
// suffixes and a hit range that give the pitcher's card too little or too much effect,
// home runs that ignore his rating, and needless special results.
func (b *columnCounts) penalties() int64 {
	return b.penaltyOf(contactPart) + b.penaltyOf(strikeoutPart) + b.penaltyOf(walkPart)
}

func (b *columnCounts) penaltyOf(p part) int64 {
	count := func(kind halfKind) int64 { return int64(b.halves[kind]) }
	var counts [fittedHeadings]int64
	switch p {
	case strikeoutPart:
		for i := range halfKind(fittedHeadings) {
			counts[i] = count(firstStrikeout + i)
		}
		return profileWeight * profileError(count(plainStrikeout), &counts, &strikeoutProfile)
	case walkPart:
		var starred int64
		for i := range halfKind(fittedHeadings) {
			counts[i], starred = count(firstWalk+i)+count(firstStarred+i), starred+count(firstStarred+i)
		}
		return profileWeight*profileError(count(plainWalk), &counts, &walkProfile) + percentCost*starredPenalty*starred
	}
	// A DFH for every three DFO, as in the first guess.
	deepMix := 3*count(deepHit) - count(deepFly)
	penalty := percentCost*(homerPenalty*count(homer)+count(twoTenthsDeep)+count(threeTenthsDeep)) + percentCost*deepMix*deepMix/deepMixPerPercent
	if b.hitStep >= bs.HitCharts {
		off := int64(b.hitStep - usualHitStep)
		penalty += percentCost * off * off / hitRangePerPercent
	}
	return penalty
}

// profileError is the squared gap, heading by heading, between the running count
// of halves and the profile's, over the number of halves.
func profileError(plain int64, counts, profile *[fittedHeadings]int64) int64 {
	n := plain + fit.Sum(counts[:])
	gap := 100 * plain
	squares := gap * gap
	for i, count := range counts {
		gap += 100*count - n*profile[i]
		squares += gap * gap
	}
	return squares * percentCost / (100 * 100 * (n + 1))
}
