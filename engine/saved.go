package engine

import (
	"cmp"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/managing"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/schemas"
)

// Saved starts a set's schedule for Waxpack's saved seasons and pages, which
// play it a game at a time. Each part of a season, such as a round of its postseason, has its own dice.
func Saved(set *schemas.CardSet, tactics schemas.Tactics, seed uint64, part int) (managed.Season, error) {
	if err := cmp.Or(checkSet(set), tactics.CheckFor(set)); err != nil {
		return nil, err
	}
	return managing.Season{Saved: newLeague(set, tactics).NewSaved(game.NewDice(seed, part))}, nil
}
