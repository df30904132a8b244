package typed

import (
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Rules are those of the game that an entry is of.
type Rules struct {
	Date                             bb.Date
	Innings                          int
	HomeBatsFirst, ExtraInningRunner bool
	// Arm returns the column that batters use against a pitcher.
	Arm func(bb.TeamID, bb.PlayerID) bb.Side
}

// Settle works out what a box score leaves to be inferred, and says why if it
// does not balance. The visitors must be its first side.
func (e *Entry) Settle(rules Rules) schemas.Problems {
	e.Date = rules.Date
	if len(e.Sides[0].Batting)+len(e.Sides[0].Pitching) == 0 {
		return nil
	}
	b := balance{Entry: e, rules: rules}
	for i := range e.Sides {
		b.checkLines(&e.Sides[i])
	}
	if b.problems != nil {
		return b.problems
	}
	for i := range e.Sides {
		e.Sides[i].Starter = e.Sides[i].Pitching[0].Player
	}
	first, last := &e.Sides[boxscore.Away], &e.Sides[boxscore.Home]
	if rules.HomeBatsFirst {
		first, last = last, first
	}
	b.checkInnings(first, last)
	for _, pair := range [][2]*boxscore.Side{{first, last}, {last, first}} {
		b.complete(pair[0], pair[1])
		b.checkAgainstPitchers(pair[0], pair[1])
		b.checkTurns(pair[0])
	}
	// These would only repeat a mistake in the runs or the outs.
	if b.problems.Err() == nil {
		for _, pair := range [][2]*boxscore.Side{{first, last}, {last, first}} {
			b.prove(pair[0], pair[1])
			b.checkDecisions(pair[0], pair[1])
		}
	}
	return b.problems
}

type balance struct {
	*Entry
	rules    Rules
	problems schemas.Problems
}

func (b *balance) fail(format string, args ...any) {
	b.problems = append(b.problems, b.Problem(schemas.Error, "the box score does not balance: "+fmt.Sprintf(format, args...), ""))
}

// A bound says that on one line some counts add up to no more than another.
type bound struct {
	parts []boxscore.Stat
	whole boxscore.Stat
}

var bounds = []bound{
	{[]boxscore.Stat{boxscore.H, boxscore.SO, boxscore.GIDP}, boxscore.AB},
	{[]boxscore.Stat{boxscore.Doubles, boxscore.Triples, boxscore.HR}, boxscore.H},
	{[]boxscore.Stat{boxscore.HR}, boxscore.R},
	{[]boxscore.Stat{boxscore.HR}, boxscore.RBI},
	{[]boxscore.Stat{boxscore.IBB}, boxscore.BB},
	{[]boxscore.Stat{boxscore.ABVsLeft}, boxscore.AB},
	{[]boxscore.Stat{boxscore.ER}, boxscore.R},
	{[]boxscore.Stat{boxscore.H, boxscore.BB, boxscore.HBP, boxscore.SO}, boxscore.BF},
}

func (b *balance) checkLines(side *boxscore.Side) {
	for place := 1; place <= 9; place++ {
		if !slices.ContainsFunc(side.Batting, func(l boxscore.Line) bool { return l.Order == place }) {
			b.fail("nobody bats in place %d for %s", place, side.Team)
		}
	}
	if len(side.Pitching) == 0 {
		b.fail("nobody pitches for %s", side.Team)
	}
	for _, line := range slices.Concat(side.Batting, side.Pitching) {
		for _, limit := range bounds {
			whole, sum, parts := line.Counts[limit.whole], 0, ""
			for _, stat := range limit.parts {
				if n := line.Counts[stat].Int(); n > 0 {
					sum, parts = sum+n, fmt.Sprintf("%s, %s %d", parts, stat, n)
				}
			}
			if whole.IsKnown() && sum > whole.Int() {
				b.fail("%s has %s, but only %s %s", line.Name, parts[len(", "):], limit.whole, whole)
			}
		}
	}
}

// regulationInnings is the fewest that make a game, by Rule 7.01(c).
const regulationInnings = 5

// checkInnings takes the game's length from the outs of the club that batted first.
func (b *balance) checkInnings(first, last *boxscore.Side) {
	firstOuts, lastOuts := boxscore.Total(last.Pitching, boxscore.Outs).Int(), boxscore.Total(first.Pitching, boxscore.Outs).Int()
	innings, short := firstOuts/3, firstOuts-lastOuts
	b.Innings = bb.Known(innings)
	switch won := last.Runs > first.Runs; {
	case firstOuts%3 != 0 || innings < min(regulationInnings, b.rules.Innings):
		b.fail("the pitchers of %s got %s, which is not a whole game", last.Team, plural.Of(firstOuts, "out"))
	case !won && short != 0:
		b.fail("the pitchers of %s got %d outs and those of %s %d, but %[3]s did not win and so batted as long", first.Team, lastOuts, last.Team, firstOuts)
	case won && (short < 1 || short > 3):
		b.fail("the pitchers of %s got %d outs and those of %s %d, but %[3]s won batting last and so made 1 to 3 outs fewer", first.Team, lastOuts, last.Team, firstOuts)
	case innings < b.rules.Innings:
		b.problems = append(b.problems, b.Problem(schemas.Warning, fmt.Sprintf("the game is taken as called after %d innings", innings), ""))
	}
}

// complete fills in the counts that follow from the typed ones.
func (b *balance) complete(side, other *boxscore.Side) {
	catchers := 0
	for i := range side.Batting {
		if slices.Contains(side.Batting[i].Positions, bb.C.String()) {
			catchers++
		}
	}
	for i := range side.Batting {
		line, started := &side.Batting[i], i == 0 || side.Batting[i-1].Order != side.Batting[i].Order
		n := &line.Counts
		appear(n, started)
		for _, stat := range []boxscore.Stat{boxscore.AB, boxscore.BB, boxscore.HBP, boxscore.SH, boxscore.SF, boxscore.XI} {
			n.Add(boxscore.PA, n[stat].Int())
		}
		if !n[boxscore.ABVsLeft].IsKnown() {
			if n[boxscore.ABVsLeft] = bb.Known(0); b.rules.Arm(other.Team, other.Starter) == bb.VsLeft {
				n[boxscore.ABVsLeft] = n[boxscore.AB]
			}
		}
		if n.Add(boxscore.InningsCaught, 0); slices.Contains(line.Positions, bb.C.String()) {
			n.Add(boxscore.InningsCaught, b.Innings.Int()/catchers)
		}
		if !started && !slices.ContainsFunc(side.Pitching, func(p boxscore.Line) bool { return p.Player == line.Player }) {
			line.Role = habits.RoleNames[benchRole(line)]
		}
	}
	for i := range side.Pitching {
		line := &side.Pitching[i]
		line.Order = i + 1
		appear(&line.Counts, i == 0)
		for _, stat := range []boxscore.Stat{boxscore.CG, boxscore.W, boxscore.L, boxscore.SV} {
			line.Counts.Add(stat, 0)
		}
	}
	if len(side.Pitching) == 1 {
		side.Pitching[0].Counts.Add(boxscore.CG, 1)
	}
	for i := range side.Injuries {
		side.Injuries[i].BackOn += b.Date
	}
}

func appear(n *boxscore.Counts, started bool) {
	if n[boxscore.G], n[boxscore.GS] = bb.Known(1), bb.Known(0); started {
		n[boxscore.GS] = bb.Known(1)
	}
}

func benchRole(line *boxscore.Line) habits.Role {
	switch {
	case slices.Contains(line.Positions, boxscore.PinchHitter):
		return habits.PinchHitter
	case slices.Contains(line.Positions, boxscore.PinchRunner):
		return habits.PinchRunner
	}
	return habits.Defense
}

// bothKeep are the counts that are both for a batter and against a pitcher.
var bothKeep = []boxscore.Stat{boxscore.R, boxscore.H, boxscore.HR, boxscore.BB, boxscore.IBB, boxscore.HBP, boxscore.SO}

func (b *balance) checkAgainstPitchers(side, other *boxscore.Side) {
	for _, stat := range bothKeep {
		if made, allowed := boxscore.Total(side.Batting, stat), boxscore.Total(other.Pitching, stat); made != allowed {
			b.fail("the batters of %s have %s %s, but the pitchers of %s have %s", side.Team, stat, made, other.Team, allowed)
		}
	}
	if pa, faced := boxscore.Total(side.Batting, boxscore.PA), boxscore.Total(other.Pitching, boxscore.BF); faced.IsKnown() && pa != faced {
		b.fail("the batters of %s came up %s times, but the pitchers of %s have bf %s", side.Team, pa, other.Team, faced)
	}
	if rbi := boxscore.Total(side.Batting, boxscore.RBI); rbi.Int() > side.Runs {
		b.fail("%s has rbi %s, but only r %d", side.Team, rbi, side.Runs)
	}
}

// checkTurns asks that each place in the order came up as often as the one before, or once less than the first.
func (b *balance) checkTurns(side *boxscore.Side) {
	var turns [9]int
	for _, line := range side.Batting {
		turns[line.Order-1] += line.Counts[boxscore.PA].Int()
	}
	for place := 1; place < len(turns); place++ {
		if turns[place] > turns[place-1] || turns[place] < turns[0]-1 {
			b.fail("the nine places of %s came up %v times, which no batting order allows; check ab, bb, hbp, sh and sf around place %d", side.Team, turns, place+1)
			return
		}
	}
}

// prove applies Rule 9.03(c): everyone who came up scored, was put out or was left on base.
func (b *balance) prove(side, other *boxscore.Side) {
	pa, outs := boxscore.Total(side.Batting, boxscore.PA).Int(), boxscore.Total(other.Pitching, boxscore.Outs).Int()
	left := pa - side.Runs - outs
	if b.rules.ExtraInningRunner {
		left += max(b.Innings.Int()-b.rules.Innings, 0)
	}
	if side.LeftOn = bb.Known(left); left < 0 || left > 3*b.Innings.Int() {
		b.fail("%s came up %d times, with %s and %s, which would leave %d on base", side.Team, pa, plural.Of(side.Runs, "run"), plural.Of(outs, "out"), left)
	}
}

func (b *balance) checkDecisions(side, other *boxscore.Side) {
	earned := map[boxscore.Stat]bool{boxscore.W: side.Runs > other.Runs, boxscore.L: side.Runs < other.Runs, boxscore.SV: side.Runs > other.Runs && len(side.Pitching) > 1}
	for _, stat := range []boxscore.Stat{boxscore.W, boxscore.L, boxscore.SV} {
		switch given := boxscore.Total(side.Pitching, stat).Int(); {
		case given > 1 || given == 1 && !earned[stat]:
			b.fail("the pitchers of %s cannot have %s %d in a game that ended %d to %d", side.Team, stat, given, side.Runs, other.Runs)
		case stat == boxscore.SV:
			if given > side.Pitching[len(side.Pitching)-1].Counts[stat].Int() {
				b.fail("only the last pitcher of %s can have the save", side.Team)
			}
		case given == 0 && earned[stat] && len(side.Pitching) == 1:
			side.Pitching[0].Counts.Add(stat, 1)
		case given == 0 && earned[stat]:
			b.problems = append(b.problems, b.Problem(schemas.Warning, fmt.Sprintf("no pitcher of %s has its %s", side.Team, decisionColumn), "to credit one, undo the game and write W or L"))
		}
	}
}
