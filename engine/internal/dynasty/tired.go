package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/schemas/dynasty"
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
	outing    *ballgame.Outing
	card      *pitcher
	rated     dy.Key
	endurance int
	// reached counts the batters who were safe after his endurance was spent.
	reached int
}

func (t *table) takeTheMound() {
	card := &t.pitchers[t.Pitcher.PitcherCard]
	*t.mound = mound{outing: t.Outing, card: card, rated: card.Rated(), endurance: card.Relief.Batters()}
	if t.Outing.Starter && card.Endurance > 0 {
		t.mound.endurance = int(card.Endurance)
	}
	if t.clubhouse != nil {
		t.clubhouse.wearDown(t.mound)
	}
}

func (m *mound) tired() bool { return m.reached >= runnersToTire || m.outing.EarnedRuns >= runsToTire }
