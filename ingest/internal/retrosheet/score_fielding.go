package retrosheet

import bb "github.com/waxpack/waxpack/schemas/baseball"

// fieldTally is a player's work at one position.
type fieldTally struct {
	games, starts, outs                   int
	putouts, assists, errors, doublePlays int
	passedBalls, steals, caughtStealing   int
	ballsInPlay, plays                    int
	advanceChances, advances              int
	pivotChances, pivots                  int
	rangeCounts                           [rangeCounts]outcome
}

// at is the tally of the man now at a position.
func (t *team) at(position bb.Position) *fieldTally { return &t.fielders[position].fielding[position] }

func (g *game) scoreFielders(p *play) {
	d := g.defense()
	catcher := d.at(bb.C)
	catcher.passedBalls += count(p.passedBall)
	var putouts byFielder
	for _, m := range p.moves {
		putouts[m.putout] += count(m.out)
		catcher.steals += count(m.stole)
		catcher.caughtStealing += count(m.caughtStealing)
	}
	outs, doublePlay := p.outs(), p.doublePlay()
	// An out by an unknown fielder would read as a ball that all nine men
	// failed to reach, so such a game says nothing of range.
	inPlay := p.result.isBatted() && p.result != homeRun && !p.foul && !g.unknownFielders
	if inPlay {
		g.noteBattedBall(p)
	}

	d.club.doublePlays += count(doublePlay)
	d.club.errors += p.errors[bb.NoPosition]
	for position := bb.P; position <= bb.RF; position++ {
		t := d.at(position)
		t.outs += outs
		t.putouts += putouts[position]
		t.assists += p.assists[position]
		t.errors += p.errors[position]
		t.doublePlays += count(doublePlay && putouts[position]+p.assists[position] > 0)
		t.ballsInPlay += count(inPlay)
		t.plays += count(inPlay && position == p.fielder && p.fielded() && p.result != safeOnError && outs > 0)
		d.club.errors += p.errors[position]
	}
	if pivot := pivotMan(p.fielder); pivot != bb.NoPosition && g.groundOutWithRunners(p) && g.occupied(first) {
		d.at(pivot).pivotChances++
		d.at(pivot).pivots += count(doublePlay)
	}
}

// groundOutWithRunners reports a ground-ball out, not a bunt, that leaves the
// runners something to play for.
func (g *game) groundOutWithRunners(p *play) bool {
	return p.fielded() && p.result != safeOnError && p.trajectory == grounder && !p.bunt && p.outs() > 0 && g.outs < 2
}

// pivotMan covers second base on a ground ball to the given fielder.
func pivotMan(fielder bb.Position) bb.Position {
	switch fielder {
	case bb.ThirdBase, bb.SS:
		return bb.SecondBase
	case bb.P, bb.C, bb.FirstBase, bb.SecondBase:
		return bb.SS
	}
	return bb.NoPosition
}
