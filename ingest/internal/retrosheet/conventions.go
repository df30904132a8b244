package retrosheet

import (
	"github.com/waxpack/waxpack/ingest/internal/era"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// conventions is the evidence of a season's rules, and of what its scorers wrote down.
type conventions struct {
	league                   plateTally
	caughtStealing, saves    int
	extraRunner, pitcherAsDH bool
	// The rest count outfield catches that brought in a run, by how each was scored.
	fliesSeparate, fliesInBunts, fliesAtBats int
}

func (c *conventions) note(pr plateResult) {
	c.league.add(pr)
	if pr.result != fieldedOut || !pr.fielder.Outfield() || !pr.moves[plate].out || !pr.moves[third].scored() || pr.hasError() {
		return
	}
	switch {
	case pr.sacrificeFly:
		c.fliesSeparate++
	case pr.sacrificeHit:
		c.fliesInBunts++
	default:
		c.fliesAtBats++
	}
}

// sacrificeFlies goes by the majority, so that a few stray marks do not decide.
func (c *conventions) sacrificeFlies() schemas.SacrificeFlyRule {
	switch max(c.fliesSeparate, c.fliesInBunts, c.fliesAtBats) {
	case c.fliesSeparate:
		return schemas.FliesSeparate
	case c.fliesInBunts:
		return schemas.FliesInBunts
	}
	return schemas.FliesAtBats
}

// amplePA is enough plate appearances to tell an unrecorded statistic from a rare
// one. They would hold ten sacrifice bunts even at today's rate of 1 in 500.
const amplePA = 5000

// recorded returns a player's count n, unless the league's total shows that
// nobody kept that statistic.
func (c *conventions) recorded(n, leagueTotal int) bb.Count {
	if leagueTotal == 0 && c.league.pa >= amplePA {
		return bb.Count{}
	}
	return bb.Known(n)
}

func (totals *seasonTotals) rules() schemas.Rules {
	lengths := map[int]int{}
	for _, g := range totals.games {
		lengths[g.Innings]++
	}
	return schemas.Rules{
		Innings:            commonest(lengths),
		ExtraInningRunner:  totals.conventions.extraRunner,
		ThreeBatterMinimum: era.Rules(totals.year).ThreeBatterMinimum,
		PitcherStaysAsDH:   totals.conventions.pitcherAsDH,
		SacrificeFlies:     totals.conventions.sacrificeFlies(),
	}
}
