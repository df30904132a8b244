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
	outing *ballgame.Outing
	card   *pitcher
	// columns is the first of his two.
	columns, endurance int
	// reached counts the batters who were safe after his endurance was spent.
	reached int
}

// TakeTheMound meets a new pitcher, and finds the first batter by whom he could be tiring.
func (t *table) TakeTheMound() {
	o, m := t.Outing, &t.mounds[count(t.Bottom())&1]
	if t.mound = m; m.outing != o {
		card := &t.pitchers[o.Card]
		*m = mound{outing: o, card: card, columns: t.pitchersFrom + 2*int(o.Card), endurance: card.endurance[count(o.Starter)&1]}
		if t.clubhouse != nil {
			t.clubhouse.wearDown(m)
		}
	}
	if t.possible, t.freshFor = &possibleKeys[count(t.Inning >= 7)&1], m.endurance; t.clubhouse != nil {
		t.freshFor = 0
	}
}

// lookCloser is for a pitcher who may be tiring, and for every batter under the clubhouse's rules.
func (t *table) lookCloser() {
	if t.careful = true; t.clubhouse != nil {
		t.called = t.called&^dy.RestOrRust.Key() | t.clubhouse.weariness()
	}
	t.Follow()
}

// noteReached follows the batter's turn. An intentional walk is neither a batter faced nor one who reached.
func (t *table) noteReached() {
	if o, m := t.Outing, t.mound; o.BF-o.IBB > m.endurance {
		m.reached += count(t.Reached())
	}
}

func (m *mound) tired() bool { return m.reached >= runnersToTire || m.outing.EarnedRuns >= runsToTire }
