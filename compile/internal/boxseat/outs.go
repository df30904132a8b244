package boxseat

import (
	"cmp"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The type of an out changes no card's odds, only how runners advance. So types
// are assigned after solving, and again whenever the season's adjustments move.

// outMix is the share of each type of out, from FP to LF.
type outMix [bs.LF - bs.FP + 1]bb.Fixed

// extraGrounders is added to the league's share of grounders, since deep flies have rows of their own.
const extraGrounders = bb.One * 5 / 100

// mixFor tilts the league's mix toward a player's own. Only half of his outs
// come off his own card, so his difference counts twice.
func (c *compiler) mixFor(grounders, hard bb.Fixed) (mix outMix) {
	long := c.adjustments.Flies
	// In a league of many strikeouts, harder grounders alone cannot give enough double plays, so there are more grounders too.
	ground := fit.Clamp(fit.LeagueGrounders(c.targets)+extraGrounders+(hard-bb.One).Over(hard+bb.One)/10+2*grounders, bb.One/10, bb.One*9/10)
	share := func(total bb.Fixed, plays []bs.Play, weights []bb.Fixed) {
		for i, play := range plays {
			mix[play-bs.FP] = total.Times(weights[i].Over(fit.Sum(weights)))
		}
	}
	share(ground, []bs.Play{bs.HG, bs.RG, bs.SG}, []bb.Fixed{hard, 2 * bb.One, bb.One.Over(hard)})
	// With no adjustment, these weights are percents of the outs in the air.
	short := bb.One.Over(long)
	share(bb.One-ground, []bs.Play{bs.LF, bs.NF, bs.SF, bs.PU, bs.FP, bs.LO},
		[]bb.Fixed{14 * long, 30 * bb.One, 18 * short, 10*bb.One + 10*short, 8 * bb.One, 10 * bb.One})
	return mix
}

// outPicker picks the type that is furthest behind its share, so that each card, and the league, follows its mix.
type outPicker struct {
	shortfall [len(outMix{})]int64
	picked    int
}

// next picks an out that comes up with the given weight, for a batter on the given side.
func (picker *outPicker) next(mix *outMix, weight int64, bats bb.Side) bs.Result {
	most := 0
	for i, share := range mix {
		picker.shortfall[i] += int64(share) * weight
		if picker.shortfall[i] > picker.shortfall[most] {
			most = i
		}
	}
	picker.shortfall[most] -= int64(fit.Sum(mix[:])) * weight
	picker.picked++
	play, toward := bs.FP+bs.Play(most), batterRatings{bats: bats}
	if play == bs.FP {
		return bs.Result{Play: play, Suffix: toward.deepSuffix()}
	}
	// Two outs in five go to his own field, two a step toward the other, and one two steps.
	return bs.Result{Play: play, Suffix: toward.pull([...]int8{0, 1, 0, 2, 1}[picker.picked%5])}
}

func plainOutResult(r bs.Result) bool { return r.Play.Out() && !r.Range }

func (c *compiler) assignOuts() {
	var picker outPicker
	for _, i := range fit.BusiestFirst(len(c.batters), func(i int) int64 { return c.batters[i].goal.Weight }) {
		c.assignBatterOuts(i, &picker)
	}
	var runnersOn, basesEmpty outPicker
	for _, i := range fit.BusiestFirst(len(c.pitchers), func(i int) int64 { return c.pitchers[i].goal.Weight }) {
		c.assignPitcherOuts(i, &runnersOn, &basesEmpty)
	}
}

func sideWeight(goal *fit.Goal, side bb.Side) int64 {
	return goal.Weight*int64(goal.Shares[side]/1000) + 1
}

func (c *compiler) assignBatterOuts(i int, picker *outPicker) {
	state := &c.batters[i]
	mix := c.mixFor(*cmp.Or(state.grounders, &c.targets.Batters[i].Grounders.Value), c.adjustments.BatterDoublePlays(i))
	for _, side := range bb.Sides {
		weight, bats, rows := sideWeight(&state.goal, side), fit.BatsAgainst(state.card.Bats, side), &state.card.Column(side).Rows
		for roll := range rows {
			switch row := &rows[roll]; {
			case row.SPH:
			case plainOutResult(row.Low) && plainOutResult(row.High):
				*row = whole(picker.next(&mix, 2*weight, bats))
			case plainOutResult(row.Low):
				row.Low = picker.next(&mix, weight, bats)
			case plainOutResult(row.High):
				row.High = picker.next(&mix, weight, bats)
			}
		}
	}
}

// assignPitcherOuts keeps apart the outs that never come up with runners on, which
// have no bearing on double plays and sacrifice flies.
func (c *compiler) assignPitcherOuts(i int, runnersOn, basesEmpty *outPicker) {
	state := &c.pitchers[i]
	mix := c.mixFor(*cmp.Or(state.grounders, &c.targets.Pitchers[i].Grounders.Value), c.adjustments.DoublePlays)
	for _, side := range bb.Sides {
		column, batter := state.card.Column(side), state.against[side]
		assign := func(cell *bs.Block, often chance) {
			weight, picker := sideWeight(&state.goal, side)*int64(often>>(chanceBits-10))/16+1, runnersOn
			if !cell.RunnersOn.Play.Out() {
				picker = basesEmpty
			}
			if !cell.Empty.Play.Out() && !cell.RunnersOn.Play.Out() {
				return
			}
			out := picker.next(&mix, weight, side)
			for _, r := range []*bs.Result{&cell.Empty, &cell.RunnersOn} {
				if r.Play.Out() {
					*r = out
				}
			}
		}
		symbols := batter.hitChecks[0].symbols
		symbols[bs.Symbol2] += symbols[bs.Symbol2D]
		symbols[bs.Symbol3] += symbols[bs.Symbol3E]
		for heading := range bs.Headings {
			assign(&column.Hits[heading], batter.odds.redTotal.times(symbols[heading]))
			assign(&column.Walks[heading], batter.odds.walks[heading])
			assign(&column.Strikeouts[heading], batter.odds.strikeouts[heading])
		}
	}
}
