package retrosheet

import (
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

func (h *conventions) note(pr plateResult) {
	h.league.add(pr)
	if pr.result != fieldedOut || !pr.fielder.Outfield() || !pr.moves[plate].out || !pr.moves[third].scored() || pr.hasError() {
		return
	}
	switch {
	case pr.sacrificeFly:
		h.fliesSeparate++
	case pr.sacrificeHit:
		h.fliesInBunts++
	default:
		h.fliesAtBats++
	}
}

// sacrificeFlies goes by the majority, so that a few stray marks do not decide.
func (h *conventions) sacrificeFlies() schemas.SacrificeFlyRule {
	switch max(h.fliesSeparate, h.fliesInBunts, h.fliesAtBats) {
	case h.fliesSeparate:
		return schemas.FliesSeparate
	case h.fliesInBunts:
		return schemas.FliesInBunts
	}
	return schemas.FliesAtBats
}

// amplePA is so many plate appearances that the rarest count judged by it,
// sacrifice bunts at 1 in 500 today, would be expected ten times.
const amplePA = 5000

// recorded returns a player's count n, unless the league's total shows that
// nobody kept that statistic.
func (h *conventions) recorded(n, leagueTotal int) bb.Count {
	if leagueTotal == 0 && h.league.pa >= amplePA {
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
		Innings:           commonest(lengths),
		ExtraInningRunner: totals.conventions.extraRunner,
		PitcherStaysAsDH:  totals.conventions.pitcherAsDH,
		SacrificeFlies:    totals.conventions.sacrificeFlies(),
	}
}
