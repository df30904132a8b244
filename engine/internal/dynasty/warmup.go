package dynasty

import "github.com/waxpack/waxpack/engine/internal/game"

// The bullpen warm-up rule. It allows two men to throw at once, and we play it with one.
const (
	battersToWarm = 2
	mostWarmUps   = 2
)

// warmEnough reports whether a reliever may get up, or may come in. One who has
// sat down twice may come in, tired, when nobody else is throwing.
func (t *table) warmEnough(p *game.Player, duty game.Duty) bool {
	side, satDownTwice := t.sideOf(p), t.todayOf(p).warmUps >= mostWarmUps
	switch {
	case duty == game.ToWarmUp:
		return !satDownTwice
	case duty != game.ToRelieve:
		return true
	case t.Sides[side].WarmingUp == nil:
		return satDownTwice
	}
	return t.Sides[side].WarmingUp == p && t.today[side].warmFor >= battersToWarm
}

func (t *table) startWarmUp(p *game.Player) {
	if t.today[t.sideOf(p)].warmFor = 0; t.Tracing {
		t.Tracef("%s starts to warm up", p.Name)
	}
}

// countWarmUps counts a batter, and the break between half-innings as another.
// A warm-up ends when the club has retired the side.
func (t *table) countWarmUps() {
	for i := range t.today {
		if t.today[i].warmFor++; t.Over {
			t.today[i].warmFor++
		}
	}
	if side := t.Defense; t.Over && side.WarmingUp != nil {
		t.todayOf(side.WarmingUp).warmUps++
		side.WarmingUp = nil
	}
}
