package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The rulebook's thresholds for rest and rust.
const (
	inningsInHeat, inningsInADay, inningsAtNight = 6, 12, 5
	hotGamesRunning, gamesCaughtRunning          = 5, 7
	rustyDays, rustyGames                        = 10, 15
	// rustError comes off an error rating, and wearyArm is added to a catcher's throwing.
	rustError, wearyArm = 30, 2
)

// wear is a player's recent work in the field and at bat.
type wear struct {
	lastBatted, lastFielded, lastCaught bb.Date
	// fieldedIn and caughtIn are the club's games played by the end of his latest.
	fieldedIn, caughtIn int
	// hotGames and gamesCaught are in a row. caughtThatDay is innings, on lastCaught.
	hotGames, gamesCaught, caughtThatDay int
	caughtAtNight                        bool
}

// add takes the club's games played before today's.
func (w *wear) add(today *playerToday, f *game.Fixture, played int, weather dy.Conditions) {
	if today.batted {
		w.lastBatted = f.Date
	}
	if today.fielded {
		if w.hotGames = w.hotStreak(f.Date, played) + 1; weather.Warmth() > dy.B {
			w.hotGames = 0
		}
		w.lastFielded, w.fieldedIn = f.Date, played+1
	}
	if today.caught > 0 {
		if w.caughtIn != played {
			w.gamesCaught = 0
		}
		w.gamesCaught, w.caughtThatDay = w.gamesCaught+1, w.caughtOn(f.Date)+today.caught
		w.lastCaught, w.caughtIn, w.caughtAtNight = f.Date, played+1, f.Night && today.caught > inningsAtNight
	}
}

// hotStreak is his games in a row in the 80s or 90s, unless he has had a game or a day off since.
func (w *wear) hotStreak(today bb.Date, played int) int {
	if w.fieldedIn == played && today-w.lastFielded <= 1 {
		return w.hotGames
	}
	return 0
}

// caughtOn is the innings that he caught in a day's earlier games.
func (w *wear) caughtOn(day bb.Date) int {
	if w.lastCaught == day {
		return w.caughtThatDay
	}
	return 0
}

// spentCatching applies the three tests of a catcher's defensive rest.
func (t *table) spentCatching(p *game.Player) bool {
	r, caught := t.recordOf(p), t.todayOf(p).caught
	return caught > inningsInHeat && t.conditions.Degrees >= dy.Hottest ||
		caught > 0 && r.caughtIn == t.clubs[p.Club.Number].played && r.gamesCaught >= gamesCaughtRunning ||
		caught+r.caughtOn(t.Fixture.Date) > inningsInADay
}

// weary reports whether a batter reads the rr results. A man yet to bat this
// season, like one just called up, is not rusty.
func (t *table) weary(p *game.Player) bool {
	r, today := t.recordOf(p), t.Fixture.Date
	return t.spentCatching(p) ||
		r.caughtAtNight && r.lastCaught == today-1 && !t.Fixture.Night ||
		r.hotStreak(today, t.clubs[p.Club.Number].played) >= hotGamesRunning ||
		r.lastBatted != 0 && today-r.lastBatted > rustyDays
}

// afterRestAndRust returns a fielder's ratings as they stand today.
func (t *table) afterRestAndRust(p *game.Player, f dy.Fielding) dy.Fielding {
	r, spent := t.recordOf(p), f.Position == bb.C && t.spentCatching(p)
	if spent {
		f.PassedBall, f.Throwing = f.PassedBall.Lower(2), f.Throwing+wearyArm
	}
	if spent || r.lastFielded != 0 && t.clubs[p.Club.Number].played-r.fieldedIn >= rustyGames {
		f.Error = max(f.Error-rustError, dy.ErrorStep)
	}
	return f
}
