package retrosheet

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type playKey struct {
	kind    schemas.PlayKind
	fielder bb.Position
	outs    int
}

type playTally struct{ chances, made, runnersOut int }

var outKinds = [trajectories]schemas.PlayKind{
	grounder: schemas.PlayGrounder, fly: schemas.PlayFly, liner: schemas.PlayLiner, popup: schemas.PlayPopup,
}

func (g *game) chance(kind schemas.PlayKind, p *play, made, runnerOut bool) {
	t := entry(g.totals.plays, playKey{kind, p.fielder, g.outs})
	t.chances++
	t.made += count(made)
	t.runnersOut += count(runnerOut)
}

// scoreLeaguePlays counts the chances that schemas.PlayKind lists.
func (g *game) scoreLeaguePlays(p *play) {
	if !p.result.isBatted() {
		return
	}
	batterOut := p.moves[plate].out
	runnerOut := p.outs() > count(batterOut)
	switch {
	case p.result == single:
		g.chance(schemas.PlaySingle, p, p.hasError(), batterOut)
	case p.result == double:
		g.chance(schemas.PlayDouble, p, p.hasError(), batterOut)
	case p.fielded() && !p.bunt && p.trajectory != unknownTrajectory:
		g.chance(outKinds[p.trajectory], p, p.hasError(), runnerOut)
	}
	if g.buntsRunner(p) {
		g.chance(schemas.PlaySacrificeOnBunt, p, p.sacrificeHit, runnerOut)
		g.chance(schemas.PlayHitOnBunt, p, p.result.isHit(), runnerOut)
	}
	if g.runnersOn() && !p.hasError() {
		g.scoreAdvances(p)
	}
}

func (g *game) scoreAdvances(p *play) {
	caught := p.result == fieldedOut && p.moves[plate].out && p.trajectory != grounder && !p.bunt && g.outs < 2
	if caught && p.trajectory == liner && g.occupied(first) {
		g.chance(schemas.PlayDoublePlayOnLiner, p, p.doublePlay(), p.moves[first].out)
	}
	switch {
	case p.result == single:
		g.advance(schemas.PlayFirstToThirdOnSingle, p, first, third)
		g.advance(schemas.PlaySecondToHomeOnSingle, p, second, home)
	case p.result == double:
		g.advance(schemas.PlayFirstToHomeOnDouble, p, first, home)
	case caught && (p.trajectory == fly || p.fielder.Outfield()):
		// Scorers of different eras call the same ball a fly or a liner, so
		// every catch in the outfield counts.
		g.advance(schemas.PlayThirdToHomeOnFly, p, third, home)
		g.advance(schemas.PlaySecondToThirdOnFly, p, second, third)
	case g.groundOutWithRunners(p):
		if g.occupied(first) {
			g.chance(schemas.PlayDoublePlayOnGrounder, p, p.doublePlay(), p.moves[first].out)
		}
		if g.freeToRun(p, third) {
			g.advance(schemas.PlayThirdToHomeOnGrounder, p, third, home)
		}
		if g.freeToRun(p, second) {
			g.advance(schemas.PlaySecondToThirdOnGrounder, p, second, third)
		}
	}
}

// freeToRun reports whether a ground ball left a runner a choice: he was not
// forced, and the inning did not end behind him.
func (g *game) freeToRun(p *play, from base) bool {
	return !g.forced(from) && (g.outs+p.outs() < outsPerInning || p.moves[from].out)
}

func (g *game) advance(kind schemas.PlayKind, p *play, from, to base) {
	if m := p.moves[from]; g.occupied(from) {
		g.chance(kind, p, m.to >= to && !m.out, m.out)
	}
}

func (totals *seasonTotals) playTable() []schemas.PlayLine {
	var lines []schemas.PlayLine
	for key, t := range totals.plays {
		lines = append(lines, schemas.PlayLine{
			Kind: key.kind, Fielder: key.fielder, Outs: key.outs,
			Chances: t.chances, Made: t.made, RunnersOut: t.runnersOut,
		})
	}
	slices.SortFunc(lines, func(a, b schemas.PlayLine) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Fielder, b.Fielder), a.Outs-b.Outs)
	})
	return lines
}
