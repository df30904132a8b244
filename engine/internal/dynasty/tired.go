package dynasty

import (
	"math"

	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// The rulebook's two ways of tiring.
const (
	// runnersToTire reach base after the pitcher's endurance is spent.
	runnersToTire = 2
	// runsToTire are earned runs.
	runsToTire = 5
)

// mound is one club's current pitcher.
type mound struct {
	*pitcher
	player    *game.Player
	endurance int
	// tiresAt is the batters who will have reached when he is tired, once his endurance is spent.
	tiresAt int
}

// checkEndurance starts to count the runners once it is spent.
func (t *table) checkEndurance() {
	m, outing := t.mound, t.Outing()
	if m.player != t.Pitcher {
		t.takeTheMound(outing.Starter)
	}
	// An intentional walk is neither a batter faced nor one who reached.
	if outing.BF-outing.IntentionalWalks >= m.endurance {
		m.tiresAt = min(m.tiresAt, outing.Reached+runnersToTire)
	}
}

func (t *table) takeTheMound(starter bool) {
	card := &t.pitchers[t.Pitcher.PitcherCard]
	*t.mound = mound{pitcher: card, player: t.Pitcher, endurance: card.Relief.Batters(), tiresAt: math.MaxInt}
	if starter && card.Endurance > 0 {
		t.mound.endurance = int(card.Endurance)
	}
	if t.options.PitcherRest {
		t.mound.endurance = t.recordOf(t.Pitcher).Endurance(t.mound.endurance, t.Fixture.Date, starter, card.Relief == dy.Short)
	}
	if t.options.BullpenWarmUp && t.todayOf(t.Pitcher).warmUps >= mostWarmUps {
		t.mound.tiresAt = 0
	}
}

func (t *table) tired() bool {
	outing := t.Outing()
	return outing.Reached >= t.mound.tiresAt || outing.EarnedRuns >= runsToTire
}
