package habits

import (
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Points is [schemas.Points]. All the arithmetic is in whole numbers, so that every processor agrees.
type Points = schemas.Points

// Doubling is the points that double the odds.
const Doubling Points = 10

// reach is the most points, either way, that make any difference.
const reach Points = 16 * Doubling

// odds and chances are by points, from -reach.
var odds, chances = func() (odds, chances [2*reach + 1]bb.Fixed) {
	tenthRootsOfTwo := [Doubling]bb.Fixed{1_000_000, 1_071_773, 1_148_698, 1_231_144, 1_319_508, 1_414_214, 1_515_717, 1_624_505, 1_741_101, 1_866_066}
	for i := range Points(len(odds)) {
		odds[i] = tenthRootsOfTwo[i%Doubling] << (i / Doubling) >> (reach / Doubling)
		chances[i] = odds[i].Over(odds[i] + bb.One)
	}
	return odds, chances
}()

// Odds returns what the points multiply odds by.
func Odds(p Points) bb.Fixed { return odds[min(max(p, -reach), reach)+reach] }

// Chance returns the chance of a decision that has these points in all.
func Chance(p Points) bb.Fixed { return chances[min(max(p, -reach), reach)+reach] }

// PointsOf returns the points that are nearest to multiplying odds by a ratio.
func PointsOf(ratio bb.Fixed) Points {
	const halfAPoint = 1_035_265
	above, _ := slices.BinarySearch(odds[:], min(ratio, Odds(reach)).Times(halfAPoint))
	return Points(max(above-1, 0)) - reach
}
