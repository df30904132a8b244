package boxseat

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// fittedHeadings is how many of the K and BB headings the solver uses. The
// last of each is a rating that blocks nothing, so no row needs it.
const fittedHeadings = bs.Headings - 1

// A batter's suffixes are spread over the headings in these percents. The
// middle ones are narrow, since that is where most pitchers fall.
var (
	walkProfile      = [fittedHeadings]int64{26, 13, 12, 13, 15, 21}
	strikeoutProfile = [fittedHeadings]int64{30, 14, 13, 13, 14, 16}
)

// newAveragePitcher is the average pitcher of the first draft. The same season
// could be split between batters' and pitchers' cards in many ways, and his
// tables pick the way that leaves pitchers room on both ends of each scale.
func newAveragePitcher(c *charts, targets *schemas.Targets) *meanPitcher {
	p := &meanPitcher{fielding: c.averageFielding()}
	for field := range p.homer {
		p.homer[field] = c.homerChance(0)
	}
	// He blocks hits from heading 0 up, as the manual has it, and from
	// lower down if the most hittable regulars need the room.
	var average bs.Pitcher
	for heading := -bs.FirstHitHeading; heading < bs.Headings; heading++ {
		average.VsLeft.Hits[heading] = bs.Block{Empty: anyOut, RunnersOn: anyOut}
	}
	m := p.fielding.readPitcher(&average, &average.VsLeft, false, &stages{bb.InRelief: certain}, dice{})
	// Blocking from 0 up lets a pitcher reach roomAtZero times the league's hit rate, and each lower heading adds roomPerHeading.
	const roomAtZero, roomPerHeading = bb.One * 122 / 100, bb.One * 15 / 100
	more := (highestRate(targets, bb.Odds.Hits) - roomAtZero).Over(roomPerHeading)
	m.hits[bs.SymbolMinus1].stands -= chanceOf(fit.Clamp(more, 0, bb.One))
	m.hits[bs.SymbolMinus2].stands -= chanceOf(fit.Clamp(more-bb.One, 0, bb.One/3))

	// The wildest regulars must be able to let every walk through. In a league
	// of many strikeouts the batters' columns have no rows to spare for blocked ones.
	wildest := highestRate(targets, func(o bb.Odds) bb.Fixed { return o[bb.Walk] })
	letThrough(m.walks[:], walkProfile, fit.Clamp(bb.One.Over(wildest), bb.One*40/100, bb.One*65/100))
	letThrough(m.strikeouts[:], strikeoutProfile, fit.Clamp(bb.One/2+targets.League.Average[bb.Strikeout]*3/2, bb.One*65/100, bb.One*85/100))
	p.pitcher = [2]pitcherOdds{m, m}
	for symbol, hit := range m.hits {
		p.deepStands[0][symbol], p.deepStands[1][symbol] = hit.stands, hit.stands
	}
	return p
}

// highestRate returns the highest rate among regular pitchers, over the league's. It
// lets the very highest be missed by slack, which adds little to the league's error.
func highestRate(targets *schemas.Targets, rate func(bb.Odds) bb.Fixed) bb.Fixed {
	const slack = bb.One / 100
	league := rate(targets.League.Average)
	rates := []bb.Fixed{league, league}
	for _, p := range targets.Pitchers {
		if p.Plate.PA >= targets.League.RegularPA {
			rates = append(rates, rate(p.Plate.Overall))
		}
	}
	slices.Sort(rates)
	return max(rates[len(rates)-2], rates[len(rates)-1]-slack).Over(league)
}

// letThrough lets a share of the profile through, from the lowest heading up.
func letThrough(blocks []block, profile [fittedHeadings]int64, share bb.Fixed) {
	left := chanceOf(share)
	for i, percent := range profile {
		width := fraction(percent, 100)
		blocks[i].stands = fit.Clamp(left.over(width), 0, certain)
		left -= width
	}
}

// newAverageBatter is the league's average line, fitted to the average pitcher.
func (c *compiler) newAverageBatter() [2]*meanBatter {
	line := c.targets.League.Average
	target := &schemas.BatterTarget{Person: schemas.Person{Plate: schemas.PlateTarget{Overall: line, VsLeft: line, VsRight: line, PA: 1}}}
	card := &bs.Batter{Bats: bb.Both, Running: bs.RunsB}
	card.VsLeft.Power, card.VsRight.Power = bs.NormalPower, bs.NormalPower
	average := []batterFit{{card: card, against: c.averagePitcher}}
	average[0].goal = fit.NewGoal(&target.Plate, bb.Batter, fit.UsualExposure, [2]int64{}, 1, schemas.FliesAtBats)
	c.solveBatter(&average[0], target, average[0].goal)

	// He meets left-handers three times in ten.
	meetings := fit.Meetings{{BatterColumn: bb.VsLeft, Count: 3}, {BatterColumn: bb.VsRight, Count: 7}}
	var sides [2]*meanBatter
	for _, side := range bb.Sides {
		sides[side] = c.readBatters(average).average(meetings, side, c.averagePitcher[side].fielding)
		sides[side].homers = *c.newHomerTable(0, calm())
	}
	return sides
}

// averageFielding has even shares of the middle ratings and a neutral park.
func (c *charts) averageFielding() *fieldingOdds {
	var d defense
	var p parkOdds
	for position := bb.P; position <= bb.RF; position++ {
		d.put(position, bs.Fielding{Range: 2, Arm: bs.B}, certain/2)
		d.put(position, bs.Fielding{Range: 3, Arm: bs.C}, certain/2)
	}
	p.put(new(neutralPark()), certain)
	return c.newFieldingOdds(&d, &p)
}
