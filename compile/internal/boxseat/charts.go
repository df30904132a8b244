package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// charts is a kit and its options, with the deck counted up.
type charts struct {
	*bs.Kit
	options bs.Options
	// perCard is the chance of one flip card.
	perCard chance
	// errorDie is the chance of each fielder number on an error check.
	errorDie [10]chance
	// made is the chance that a range check is made without the ballpark, by
	// rating: for a deep fly, and for other plays.
	madeDeep, made [bs.WorstRange + 1]chance
	// parkRow is the chance that a range check goes to each ballpark row, by rating.
	parkRow [bs.WorstRange + 1][bs.ParkRows]chance
	// stretched is the chance that an OF CK on a single, or a double, leaves a
	// double: by range rating on the cards that ask for one, and by arm on the rest.
	stretchedByRange [2][bs.WorstRange + 1]chance
	stretchedByArm   [2][4]chance
	hitChecks        map[hitRating][2]*hitCheck
	rarePlays        []bs.RollLine[bs.RarePlay]
}

func newCharts(kit *bs.Kit, options bs.Options) *charts {
	c := &charts{Kit: kit, options: options, perCard: fraction(1, len(kit.Deck)), hitChecks: map[hitRating][2]*hitCheck{}, rarePlays: kit.RarePlays.Lines()}
	arms := [2]*[4][10]bs.ArmResult{&kit.Hits.SingleArms, &kit.Hits.DoubleArms}
	for _, card := range kit.Deck {
		c.errorDie[card.Fielder] += c.perCard
		for rating := int8(bs.BestRange); rating <= bs.WorstRange; rating++ {
			if card.Range.Made(rating) {
				c.madeDeep[rating] += c.perCard
			}
			if card.Park != nil && options.BallparkEffects {
				c.parkRow[rating][bs.ParkRow(*card.Park, rating, options.BallparkFielders)] += c.perCard
			} else if card.Range.Made(rating) {
				c.made[rating] += c.perCard
			}
			for hit, check := range [2]bs.RangeCheck{card.Single, card.Double} {
				if check != bs.ArmCheck && !check.Made(rating) {
					c.stretchedByRange[hit][rating] += c.perCard
				}
			}
		}
		for hit, check := range [2]bs.RangeCheck{card.Single, card.Double} {
			for arm := range arms[hit] {
				for _, result := range arms[hit][arm] {
					if check == bs.ArmCheck && result == bs.ReachesSecond {
						c.stretchedByArm[hit][arm] += c.perCard / 10
					}
				}
			}
		}
	}
	return c
}

// hitCheck is the chance of each way that a hit check begins: an automatic hit, an automatic out or a symbol.
type hitCheck struct {
	hit, out chance
	symbols  [bs.Symbols]chance
}

// hitRating is a column's hit range or, for a weak hitter, his line of the hit chart.
type hitRating struct {
	hitRange bs.HitRange
	chart    bs.HitChart
	onChart  bool
}

func hitRatingOf(column *bs.Column) hitRating {
	if column.HitChart != nil {
		return hitRating{chart: *column.HitChart, onChart: true}
	}
	return hitRating{hitRange: column.HitRange}
}

// hitChecksFor returns a rating's hit check without and with a runner in scoring position.
func (c *charts) hitChecksFor(rating hitRating) [2]*hitCheck {
	if _, counted := c.hitChecks[rating]; !counted {
		c.hitChecks[rating] = [2]*hitCheck{c.countHitCheck(rating, false), c.countHitCheck(rating, true)}
	}
	return c.hitChecks[rating]
}

func (c *charts) countHitCheck(rating hitRating, scoringPosition bool) *hitCheck {
	check := new(hitCheck)
	if rating.onChart {
		for _, symbol := range c.LowAverage[rating.chart] {
			check.symbols[symbol] += certain / bs.Rolls
		}
		return check
	}
	for _, card := range c.Deck {
		switch rating.hitRange.Judge(card.Number, scoringPosition) {
		case bs.AutomaticHit:
			check.hit += c.perCard
		case bs.AutomaticOut:
			check.out += c.perCard
		default:
			check.symbols[card.Symbol] += c.perCard
		}
	}
	return check
}

func (check *hitCheck) add(other *hitCheck, weight chance) {
	check.hit += other.hit.times(weight)
	check.out += other.out.times(weight)
	addWeighted(check.symbols[:], other.symbols[:], weight)
}

// homerChance is the chance that a deep fly with this total leaves the park.
func (c *charts) homerChance(total int) chance {
	line := c.DeepFlyFor(total)
	twentieths := 2 * (10 - int(line.Need))
	if line.Reroll && twentieths > 0 {
		twentieths--
	}
	return fraction(twentieths, 20)
}

// outfields counts left, center and right.
const outfields = 3

func outfieldOf(position bb.Position) int { return int(position - bb.LF) }
