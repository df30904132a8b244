package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/boxscore"
)

// Fork implements [game.Carrying]. The copy shares the players' records, which only EndGame changes.
func (t *table) Fork() game.Rules {
	return &table{cardSet: t.cardSet, reporting: t.reporting, clubs: slices.Clone(t.clubs)}
}

// Restore implements [game.Carrying].
func (t *table) Restore(side *game.Side, box *boxscore.Side) {
	if !t.reporting {
		return
	}
	for _, line := range box.Batting {
		*t.todayOf(side.Club.Player(line.Player)) = playerToday{batted: line.Counts[boxscore.PA].Int() > 0, fielded: line.Fielded(),
			atBats: line.AtBats(), caught: line.Counts[boxscore.InningsCaught].Int()}
	}
	for _, p := range side.Pitchers {
		t.todayOf(p).fielded = true
	}
	for _, injury := range box.Injuries {
		t.todayOf(side.Club.Player(injury.Player)).backOn = injury.BackOn
	}
}
