package retrosheet

import (
	"cmp"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// split indexes a player's lines.
type split uint8

const (
	all split = iota
	vsLeft
	vsRight
	runnersOn
	scoringPosition
	bench
	early
	late
	relief
	splits
)

var splitNames = [splits]bb.Split{
	bb.SplitAll, bb.SplitVsLeft, bb.SplitVsRight, bb.SplitRunnersOn, bb.SplitScoringPosition,
	bb.SplitBench, bb.SplitEarly, bb.SplitLate, bb.SplitRelief,
}

// firstLateInning is where bb.SplitLate begins.
const firstLateInning = 7

// hand indexes counts by the side that a man used in one plate appearance.
type hand uint8

const (
	unknownHand hand = iota
	leftHand
	rightHand
	hands
)

var handNames = [hands]bb.Hand{bb.UnknownHand, bb.Left, bb.Right}

// plateTally counts plate appearances, for a batter or against a pitcher.
type plateTally struct {
	pa, ab, sh, sf, gidp, roe, rbi, bunts int32
	results                               [homeRun + 1]int32
	outsByType                            [trajectories]int32
}

func (t *plateTally) hits() int32 {
	return t.results[single] + t.results[double] + t.results[triple] + t.results[homeRun]
}

func (t *plateTally) walks() int32 { return t.results[walk] + t.results[intentionalWalk] }

// plateResult is a finished plate appearance.
type plateResult struct {
	*play
	rbi int
	// buntedRunner marks a bunt put in play with a runner on and under two outs.
	buntedRunner bool
}

func (t *plateTally) add(pr plateResult) {
	t.pa++
	t.results[pr.result]++
	t.rbi += int32(pr.rbi)
	switch {
	case pr.atBat():
		t.ab++
		t.gidp += int32(count(pr.groundedIntoDP && pr.outs() < outsPerInning))
		t.roe += int32(count(pr.result == safeOnError))
	case pr.result.isBatted() && pr.sacrificeFly:
		t.sf++
	case pr.result.isBatted():
		t.sh++
	}
	t.bunts += int32(count(pr.buntedRunner))
	if pr.fielded() && !pr.bunt {
		t.outsByType[pr.trajectory]++
	}
}

func (g *game) responsiblePitcher(p *play) *appearance {
	if p.result.isWalk() && g.pa.walkPitcher != nil {
		return g.pa.walkPitcher
	}
	return g.defense().pitcher()
}

func (g *game) responsibleBatter(p *play) (*appearance, bb.Hand) {
	if b := g.pa.strikeoutBatter; p.result == strikeout && b != nil {
		return b, cmp.Or(g.pa.strikeoutBats, b.Bats)
	}
	return g.pa.batter, cmp.Or(g.pa.bats, g.pa.batter.Bats)
}

// matchup gives the sides that the two men used. As in bb.Matchup, a switch
// pitcher takes the batter's side, and a switch hitter the other one.
func matchup(bats, throws bb.Hand) (batSide, arm hand) {
	switch {
	case throws == bb.Left, throws == bb.Both && bats == bb.Left:
		arm = leftHand
	case throws == bb.Right, throws == bb.Both && bats != bb.UnknownHand:
		arm = rightHand
	}
	switch {
	case bats == bb.Left, bats == bb.Both && arm == rightHand:
		batSide = leftHand
	case bats == bb.Right, bats == bb.Both && arm == leftHand:
		batSide = rightHand
	}
	return batSide, arm
}

func (g *game) scorePlateAppearance(p *play) {
	batter, bats := g.responsibleBatter(p)
	pitcher := g.responsiblePitcher(p)
	batSide, arm := matchup(bats, cmp.Or(g.pa.throws, pitcher.Throws))
	pr := plateResult{p, g.runsBattedIn(p), g.buntsRunner(p)}
	starting := pitcher == g.defense().starter

	credit(&batter.batting, pr, [splits]bool{
		all: true, vsLeft: arm == leftHand, vsRight: arm == rightHand,
		runnersOn: g.runnersOn(), scoringPosition: g.scoringPosition(),
		bench: !batter.started,
	})
	credit(&pitcher.pitching, pr, [splits]bool{
		all: true, vsLeft: batSide == leftHand, vsRight: batSide == rightHand,
		runnersOn: g.runnersOn(), scoringPosition: g.scoringPosition(),
		early: starting && g.inning == 1, late: starting && g.inning >= firstLateInning, relief: !starting,
	})
	g.offense().batted[batSide].add(pr)
	batter.pa++
	pitcher.faced++
	pitcher.facedByArm[arm]++
	g.totals.conventions.note(pr)
}

func credit(lines *[splits]plateTally, pr plateResult, applies [splits]bool) {
	for s := range lines {
		if applies[s] {
			lines[s].add(pr)
		}
	}
}

func (g *game) buntsRunner(p *play) bool {
	return p.bunt && p.result.isBatted() && g.runnersOn() && g.outs < 2
}

// runsBattedIn follows rule 9.04 wherever the account does not mark a run.
func (g *game) runsBattedIn(p *play) int {
	rbi := 0
	for from, m := range p.moves {
		switch {
		case !m.scored() || m.rbi == rbiDenied:
		case m.rbi == rbiGiven:
			rbi++
		case m.onError, p.groundedIntoDP, p.result == strikeout:
		case p.result == safeOnError:
			rbi += count(base(from) == third && g.outs < 2)
		case p.result.isBatted():
			rbi++
		default:
			// An award of first base drives in only the run that it forces.
			rbi += count(base(from) == third && g.forced(third))
		}
	}
	return rbi
}

// forced reports whether the runner on b must run when the batter does.
func (g *game) forced(b base) bool {
	for behind := first; behind < b; behind++ {
		if !g.occupied(behind) {
			return false
		}
	}
	return true
}
