package dynasty

import (
	"cmp"
	"fmt"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// mostLines is the length of the longer pattern card.
const mostLines = max(len(batterLines), len(pitcherLines))

// columnSearch is the search for one column's rolls for each outcome.
type columnSearch struct {
	*layout
	columnContext
	card *cardFit
	side bb.Side
	// perLine is what one roll of each line gives, and resolved the same with its charts played out.
	perLine  [mostLines]lineOdds
	resolved [mostLines]odds
	width    [mostLines]int
	// base is what the opponents' cards give.
	base odds
}

func (c *compiler) newColumnSearch(r *roleCards, card *cardFit, side bb.Side, l *layout) columnSearch {
	s := columnSearch{layout: l, columnContext: c.contextOf(r, card, side), card: card, side: side}
	for i := range l.lines {
		s.perLine[i] = s.situations.read(&l.lines[i].row)
	}
	s.resolveCharts()
	return s
}

func (s *columnSearch) resolveCharts() {
	for i := range s.lines {
		s.resolved[i] = s.chartResults.resolve(&s.perLine[i])
	}
	s.base = s.chartResults.resolve(&s.others)
}

// odds lays out the card's rolls and returns one roll's odds.
func (s *columnSearch) odds() odds {
	s.width = s.widths(&s.card.rolls[s.side])
	var own odds
	for i, width := range s.width {
		fit.AddTimes(own[:], s.resolved[i][:], bb.Fixed(width))
	}
	both := s.base
	both.add(&own, perRoll)
	return both
}

// steps is enough for the rolls to settle from any start, since each line
// mostly moves its own outcome.
const steps = 6

// solve widens or narrows each outcome's lines until it meets the goal, or has no rolls left.
func (s *columnSearch) solve(goal bb.Odds) {
	rolls, batter := &s.card.rolls[s.side], s.card.batter != nil
	for step := range steps {
		was, roll := *rolls, s.odds()
		got, noReroll := roll.final(), bb.One-roll[reroll]
		if batter && step < steps/2 && !s.card.fixedPower[s.side] && s.choosePower(goal[bb.HomeRun].Times(noReroll), &roll) {
			roll, was[bb.HomeRun] = s.odds(), -1
			got = roll.final()
		}
		// Singles make up whatever hits the other lines leave.
		hitsOver := got.Hits() - goal.Hits()
		for o := bb.Strikeout; o > bb.Single; o-- {
			worth := perRoll
			if !batter && o == bb.HomeRun {
				worth = max(perRoll.Times(s.chartResults.of(dy.DeepDrive)[bb.HomeRun]), perRoll/100)
			} else if !batter && o == bb.Triple {
				continue
			}
			next := fit.Clamp(rolls[o]+(goal[o]-got[o]).Times(noReroll).Over(worth).Round(), 0, dy.CardRolls)
			change := bb.Fixed(next-rolls[o]) * worth
			rolls[o] = next
			if o <= bb.HomeRun {
				hitsOver += change
			} else if batter && o < bb.Strikeout {
				// Extra walks raise both his average and his on-base rate. Half as many fewer hits keep both near.
				hitsOver += (got[o] + change - goal[o]) / 2
			}
		}
		singles := rolls[bb.Single] - hitsOver.Times(noReroll).Over(perRoll).Round()
		// The right number of hits matters more than their length.
		rolls[bb.Double] = max(rolls[bb.Double]+min(singles+chartHits, 0), 0)
		rolls[bb.Single] = fit.Clamp(singles, -chartHits, dy.CardRolls)
		if *rolls == was {
			break
		}
	}
	s.card.odds[s.side] = new(s.odds()).final()
}

// choosePower gives a batter the most power that does not overshoot his home
// runs. The fewer HOME RUN lines there are, the more pitchers and parks matter.
func (s *columnSearch) choosePower(want bb.Fixed, roll *odds) (changed bool) {
	batter := s.card.batter
	column, drives, deep := batter.Column(s.side), &s.card.against[s.side].drives[batter.Hits], slotOf(dy.DeepDrive)
	often := s.others[deep]
	for i, width := range s.width {
		often += s.perLine[i][deep].Times(perRoll * bb.Fixed(width))
	}
	otherwise := max(roll[bb.HomeRun]-perRoll*bb.Fixed(s.card.rolls[s.side][bb.HomeRun])-often.Times(drives[column.Power.Index()][bb.HomeRun]), 0)
	power := dy.APlus
	for power < dy.F && otherwise+often.Times(drives[power.Index()][bb.HomeRun]) > want+perRoll/2 {
		power++
	}
	if changed = power != column.Power; changed {
		column.Power, *s.chartResults.of(dy.DeepDrive) = power, drives[power.Index()]
		s.resolveCharts()
	}
	return changed
}

// mostMadeUp is the most that one column makes up for the other, which may be at its floor.
const mostMadeUp = 20 * perRoll

// solveCard fits both columns. Each makes up for what the other leaves of the
// overall goal, and the busier is fitted last.
func (c *compiler) solveCard(r *roleCards, card *cardFit, target *schemas.Person, correction *bb.Odds) {
	lines, first := batterLines[:], 0
	if card.pitcher != nil {
		lines, first = pitcherLines[:], dy.CardRolls
	}
	mix := outShares(fit.LeagueGrounders(c.targets), target.Grounders.Value, cmp.Or(card.doublePlays, c.adjustments.DoublePlays), c.adjustments.Flies)
	l, shares, goals := newLayout(lines, c.chartRolls(card.umpireRounding), mix), card.goal.Shares, card.sideGoals(correction)
	minor, major := bb.VsLeft, bb.VsRight
	if shares[minor] > shares[major] {
		minor, major = major, minor
	}
	columns := [2]columnSearch{c.newColumnSearch(r, card, bb.VsLeft, l), c.newColumnSearch(r, card, bb.VsRight, l)}
	// after returns a side's goal, given how the other came out.
	after := func(side bb.Side) (goal bb.Odds) {
		for o := range goal {
			left := (goals[1-side][o] - card.odds[1-side][o]).Times(shares[1-side]).Over(shares[side])
			goal[o] = goals[side][o] + fit.Clamp(left, -mostMadeUp, mostMadeUp)
		}
		return goal
	}
	columns[major].solve(goals[major])
	columns[minor].solve(after(minor))
	columns[major].solve(after(major))
	for _, side := range bb.Sides {
		bats := side
		if card.batter != nil {
			bats = fit.BatsAgainst(card.batter.Bats, side)
		}
		*card.rows(side) = l.appendRows((*card.rows(side))[:0], columns[side].width[:], first, bats)
	}
}

// sideGoals applies the role's correction. A batter with more sacrifice flies in the
// replay than in life has fewer at-bats, and needs fewer hits for his average.
func (c *cardFit) sideGoals(correction *bb.Odds) [2]bb.Odds {
	goals := c.goal.Sides
	for side := range goals {
		for o := range goals[side] {
			goals[side][o] += goals[side][o].Times(correction[o])
		}
		if c.batter != nil {
			goals[side][bb.Single] -= goals[side].Hits().Times(c.goal.Flies) * 3 / 4
		}
	}
	return goals
}

// edgeRolls is the miss, in rolls, that is more than rounding.
const edgeRolls = 3

// edges names the goals that the card cannot reach.
func (c *cardFit) edges() (edges []schemas.Edge) {
	got, want := c.goal.Line(c.odds), c.goal.Line(c.goal.Sides)
	floored := func(o bb.Outcome) bool { return c.rolls[0][o] <= 0 || c.rolls[1][o] <= 0 }
	full := max(fit.Sum(c.rolls[0][:]), fit.Sum(c.rolls[1][:])) > dy.CardRolls/2
	check := func(name schemas.EdgeOutcome, line bb.Outcome, over bb.Fixed) {
		if over > edgeRolls*perRoll && floored(line) {
			edges = append(edges, schemas.Edge{Outcome: name, Reason: fmt.Sprintf("his card is at the floor: his opponents' cards and the charts alone give more %s than he had", name)})
		} else if over < -edgeRolls*perRoll && full {
			edges = append(edges, schemas.Edge{Outcome: name, Reason: fmt.Sprintf("his card has no rolls left for more %s", name)})
		}
	}
	check(schemas.EdgeHits, bb.Single, got.Hits()-want.Hits())
	check(schemas.EdgeHomeRuns, bb.HomeRun, got[bb.HomeRun]-want[bb.HomeRun])
	check(schemas.EdgeWalks, bb.Walk, got[bb.Walk]-want[bb.Walk])
	check(schemas.EdgeStrikeouts, bb.Strikeout, got[bb.Strikeout]-want[bb.Strikeout])
	return edges
}
