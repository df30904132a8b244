package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// charts are the kit's, where a lookup saves a search.
type charts struct {
	// hitLines is by play from SN, and by suffix plus die. Line 0 is for a hit that has none of its own.
	hitLines [2][16]hitLine
	// grounders is by play from HG, and flies by play.
	grounders [4]grounderChart
	flies     [plays]*flyChart
	// deepFlies is by total: the least roll of two red dice for a home run.
	deepFlies [highestDeepFly - lowestDeepFly + 1]uint8
}

// code is a base advance.
type code struct {
	// need is by two outs and by pace.
	need [2][paces]int8
	// coach is by running style: 1 if a runner who does not qualify gets a decision.
	coach [4]uint8
}

func codeOf(printed *bs.Advance) (c code) {
	for outs := range c.need {
		for p := range pace(paces) {
			for c.need[outs][p] < 10 && !printed.Takes(p.running(), outs > 0, int(c.need[outs][p])) {
				c.need[outs][p]++
			}
		}
	}
	for style := range aggressive + 1 {
		c.coach[style] = uint8(count(printed.Coach() || printed.Starred() && style == aggressive))
	}
	return c
}

// takes is 1 if the runner advances without a throw.
func (c *code) takes(runner pace, twoOuts, die int) int {
	return count(die >= int(c.need[twoOuts&1][runner%paces]))
}

type hitLine struct {
	*bs.HitLine
	fromFirst, fromSecond code
	field                 bb.Position
	kind                  bs.HitType
	// plain is the highest black die that calls for no OF CK.
	plain uint8
	// This makes it a cache line.
	_ [13]byte
}

func (l *hitLine) callsOFCK(black int) bool { return black > int(l.plain) }

func lineOf(printed *bs.HitLine) hitLine {
	// An OFCK of 0, for never, wraps round to more than any die.
	return hitLine{HitLine: printed, fromFirst: codeOf(&printed.FromFirst), fromSecond: codeOf(&printed.FromSecond),
		field: printed.Field, kind: printed.Type, plain: uint8(printed.OFCK - 1)}
}

type grounderChart struct {
	*bs.GrounderChart
	toHome, toThird code
	// forces has a bit for each fielder who goes to second.
	forces     uint16
	doublePlay [8]int8
}

type flyChart struct{ toHome, toThird code }

// The totals that ratings, parks and wind can reach.
const lowestDeepFly, highestDeepFly = -35, 55

func (c *charts) layOut(kit *bs.Kit) {
	hits, outs := &kit.Hits, &kit.Outs
	c.hitLines[0][0], c.hitLines[1][0] = lineOf(&hits.RangeSingle), lineOf(&hits.RangeDouble)
	for i := range bs.ChartLines {
		c.hitLines[0][i+1], c.hitLines[1][i+1] = lineOf(&hits.Singles[i]), lineOf(&hits.Doubles[i])
	}
	for play, printed := range map[bs.Play]*bs.FlyChart{bs.SF: &outs.Short, bs.NF: &outs.Normal, bs.LF: &outs.Long, bs.DFO: &outs.Deep} {
		c.flies[play] = &flyChart{codeOf(&printed.ThirdToHome), codeOf(&printed.SecondToThird)}
	}
	for i, printed := range []*bs.GrounderChart{&outs.Hard, &outs.Regular, &outs.Slow} {
		chart := &c.grounders[i]
		chart.GrounderChart, chart.toHome, chart.toThird = printed, codeOf(&printed.ThirdToHome), codeOf(&printed.SecondToThird)
		for fielder := range bb.RF + 1 {
			chart.forces |= uint16(count(printed.Forces(fielder))) << fielder
		}
		copy(chart.doublePlay[:], printed.DoublePlay[:])
	}
	for i := range c.deepFlies {
		line := kit.DeepFlyFor(i + lowestDeepFly)
		c.deepFlies[i] = uint8(10*int(line.Need) + 5*count(line.Reroll))
	}
}

func (c *charts) hitLine(hit *ball, die int) *hitLine {
	return &c.hitLines[(hit.play-bs.SN)&1][(int(hit.suffix)+die)&15]
}

func (c *charts) rangeLine(hit bs.Play) *hitLine { return &c.hitLines[(hit-bs.SN)&1][0] }

func (c *charts) grounderChart(play bs.Play) *grounderChart { return &c.grounders[(play-bs.HG)&3] }
