package boxseat

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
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
// could be split between batters' and pitchers' cards in many ways, and he
// picks the way that leaves pitchers room on both ends of each scale.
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
	const roomAtZero, roomPerHeading = bb.One * 122 / 100, bb.One * 15 / 100
	const slack = bb.One / 100
	more := (highestRate(targets, slack, bb.Odds.Hits) - roomAtZero).Over(roomPerHeading)
	m.hits[bs.SymbolMinus1].stands -= chanceOf(fit.Clamp(more, 0, bb.One))
	m.hits[bs.SymbolMinus2].stands -= chanceOf(fit.Clamp(more-bb.One, 0, bb.One/3))

	// The wildest regulars must be able to let every walk through. In a league
	// of many strikeouts the batters' columns have no rows to spare for blocked ones.
	wildest := highestRate(targets, slack, func(o bb.Odds) bb.Fixed { return o[bb.Walk] })
	letThrough(m.walks[:], walkProfile, fit.Clamp(bb.One.Over(wildest), bb.One*40/100, bb.One*65/100))
	letThrough(m.strikeouts[:], strikeoutProfile, fit.Clamp(bb.One/2+targets.League.Average[bb.Strikeout]*3/2, bb.One*65/100, bb.One*85/100))
	p.pitcher = [2]pitcherOdds{m, m}
	for symbol, hit := range m.hits {
		p.deepStands[0][symbol], p.deepStands[1][symbol] = hit.stands, hit.stands
	}
	return p
}

// highestRate returns the highest rate among regular pitchers, over the league's. It
// lets the one worst fall short by slack, which costs the league's error little.
func highestRate(targets *schemas.Targets, slack bb.Fixed, rate func(bb.Odds) bb.Fixed) bb.Fixed {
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
func letThrough(cells []block, profile [fittedHeadings]int64, share bb.Fixed) {
	left := chanceOf(share)
	for i, percent := range profile {
		width := fraction(percent, 100)
		cells[i].stands = fit.Clamp(left.over(width), 0, certain)
		left -= width
	}
}

// newAverageBatter is the league's average line, fitted to the reference pitcher.
func (c *compiler) newAverageBatter() [2]*meanBatter {
	line := c.targets.League.Average
	target := &schemas.BatterTarget{Person: schemas.Person{Plate: schemas.PlateTarget{Overall: line, VsLeft: line, VsRight: line, PA: 1}}}
	card := &bs.Batter{Bats: bb.Both, Running: bs.RunsB}
	card.VsLeft.Power, card.VsRight.Power = bs.NormalPower, bs.NormalPower
	seen := fit.UsualExposure
	goal := fit.NewGoal(&target.Plate, bb.Batter, &seen, [2]int64{}, 1, schemas.FliesAtBats)
	c.solveBatter(card, target, &batterFit{goal: goal, seen: seen, against: [2]*meanPitcher{c.averagePitcher, c.averagePitcher}}, goal)

	table := &halfRowIndex{numbers: map[halfRow]int32{}}
	columns := [][2]weightedColumn{{table.list(c.charts, card, &card.VsLeft), table.list(c.charts, card, &card.VsRight)}}
	var both fit.Met
	both.Add(trials.Meeting{BatterColumn: bb.VsLeft, Count: 3})
	both.Add(trials.Meeting{BatterColumn: bb.VsRight, Count: 7})
	var sides [2]*meanBatter
	still := calm()
	for _, side := range bb.Sides {
		sides[side] = &meanBatter{fielding: c.averagePitcher.fielding, homers: *c.newHomerTable(0, &still)}
		sides[side].fill(&both, side, table, columns)
	}
	return sides
}
