package dynasty

import (
	"math"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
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
	next onDeck
	// columns is the first of his two.
	columns, endurance int
	// tries is by lead: the rolls of the attempt chart on which anything happens.
	tries [16]uint8
	rated dy.Key
	// tiresAt is the batters who will have been safe when he is tired, once his endurance is spent.
	tiresAt int
	outing  *ballgame.Outing
	*pitcher
	// This makes it two cache lines.
	_ [40]byte
}

// TakeTheMound meets a new pitcher.
func (t *table) TakeTheMound(side *ballgame.Side) {
	o, m := side.Outing(), &t.mounds[1-side.Number()]
	p := &t.pitchers[o.Pitcher.PitcherCard]
	m.next = onDeck{throw: t.Throw()}
	m.columns, m.endurance, m.tiresAt, m.rated = int(p.columns), int(p.endurances[count(o.Starter)&1]), math.MaxInt, p.ratings
	if m.outing, m.pitcher, m.tries = o, p, t.tries[p.hold&7]; t.clubhouse != nil {
		t.clubhouse.wearDown(m)
	}
}

func (t *table) mound() *mound { return &t.mounds[t.AtBat()] }

// sizeUp starts to count the runners once the pitcher's endurance is spent, and stops the batters in time for that.
func (t *table) sizeUp(m *mound) {
	// An intentional walk is neither a batter faced nor one who reached.
	if o := t.Outing; o.BF()-o.IBB < m.endurance {
		t.StopAt(m.endurance)
	} else {
		m.tiresAt = min(m.tiresAt, o.Reached()+runnersToTire)
	}
}

// tiredKey is empty unless he is tired.
func (m *mound) tiredKey() dy.Key {
	return dy.Tired.Key() * dy.Key(count(m.outing.Reached() >= m.tiresAt)|count(m.outing.EarnedRuns >= runsToTire))
}
