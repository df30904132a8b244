package retrosheet

import (
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// habits is the evidence of a season's rules, and of what its scorers wrote down.
type habits struct {
	league                   plateTally
	caughtStealing, saves    int
	extraRunner, pitcherAsDH bool
	// The rest count outfield catches that brought in a run, by how each was scored.
	fliesSeparate, fliesInBunts, fliesAtBats int
}

func (h *habits) note(tr trip) {
	h.league.add(tr)
	if tr.result != fieldedOut || !tr.fielder.Outfield() || !tr.moves[plate].out || !tr.moves[third].scored() || tr.hasError() {
		return
	}
	switch {
	case tr.sacrificeFly:
		h.fliesSeparate++
	case tr.sacrificeHit:
		h.fliesInBunts++
	default:
		h.fliesAtBats++
	}
}

// sacrificeFlies goes by the majority, so that a few stray marks do not decide.
func (h *habits) sacrificeFlies() schemas.SacrificeFlyRule {
	switch max(h.fliesSeparate, h.fliesInBunts, h.fliesAtBats) {
	case h.fliesSeparate:
		return schemas.FliesSeparate
	case h.fliesInBunts:
		return schemas.FliesInBunts
	}
	return schemas.FliesAtBats
}

// ampleTrips is so many plate appearances that the rarest count judged by it,
// sacrifice bunts at 1 in 500 today, would be expected ten times.
const ampleTrips = 5000

// recorded returns a player's count n, unless the league's total shows that
// nobody kept that statistic.
func (h *habits) recorded(n, leagueTotal int) bb.Count {
	if leagueTotal == 0 && h.league.pa >= ampleTrips {
		return bb.Count{}
	}
	return bb.Known(n)
}

func (l *ledger) rules() schemas.Rules {
	lengths := map[int]int{}
	for _, g := range l.games {
		lengths[g.Innings]++
	}
	return schemas.Rules{
		Innings:           commonest(lengths),
		ExtraInningRunner: l.habits.extraRunner,
		PitcherStaysAsDH:  l.habits.pitcherAsDH,
		SacrificeFlies:    l.habits.sacrificeFlies(),
	}
}
