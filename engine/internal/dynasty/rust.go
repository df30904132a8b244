package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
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
	// Today's game: he has been in it, batted, and taken the field.
	playing, batted, fielded bool
	// catching counts the innings that he has begun behind the plate today, and inning is the latest.
	catching, inning int

	lastBatted, lastFielded, lastCaught bb.Date
	// fieldedIn and caughtIn are the club's games played by the end of his latest.
	fieldedIn, caughtIn int
	// hotGames and gamesCaught are in a row. caughtThatDay is innings, on lastCaught.
	hotGames, gamesCaught, caughtThatDay int
	caughtAtNight                        bool
}

func (w *wear) field(position bb.Position, inning int) {
	if w.fielded = true; position == bb.C && inning != w.inning {
		w.catching, w.inning = w.catching+1, inning
	}
}

// endGame takes the club's games played before today's.
func (w *wear) endGame(today bb.Date, night bool, played int, weather dy.Conditions) {
	if w.batted {
		w.lastBatted = today
	}
	if w.fielded {
		w.hotGames = (w.hotStreak(today, played) + 1) * count(weather.Warmth() <= dy.B)
		w.lastFielded, w.fieldedIn = today, played+1
	}
	if w.catching > 0 {
		w.gamesCaught = w.gamesCaught*count(w.caughtIn == played) + 1
		w.caughtThatDay = w.caughtThatDay*count(w.lastCaught == today) + w.catching
		w.lastCaught, w.caughtIn, w.caughtAtNight = today, played+1, night && w.catching > inningsAtNight
	}
	w.playing, w.batted, w.fielded, w.catching, w.inning = false, false, false, 0, 0
}

// hotStreak is his games in a row in the 80s or 90s, unless he has had a game or a day off since.
func (w *wear) hotStreak(today bb.Date, played int) int {
	return w.hotGames * count(w.fieldedIn == played && today-w.lastFielded <= 1)
}

// spentCatching applies the three tests of a catcher's defensive rest.
func (c *clubhouse) spentCatching(r *record) bool {
	return r.catching > inningsInHeat && c.conditions.Degrees >= dy.Hottest ||
		r.catching > 0 && r.caughtIn == r.club.played && r.gamesCaught >= gamesCaughtRunning ||
		r.catching+r.caughtThatDay*count(r.lastCaught == c.today) > inningsInADay
}

// weary reports whether a batter reads the rr results. A man yet to bat this
// season, like one just called up, is not rusty.
func (c *clubhouse) weary(p *ballgame.Player) bool {
	r := c.records[p]
	return c.spentCatching(r) ||
		r.caughtAtNight && r.lastCaught == c.today-1 && !c.night ||
		r.hotStreak(c.today, r.club.played) >= hotGamesRunning ||
		r.lastBatted != 0 && c.today-r.lastBatted > rustyDays
}

// weariness is the batter's rr situation, if it applies.
func (c *clubhouse) weariness() dy.Key {
	if c.options.RestAndRust && c.weary(c.Batter) {
		return dy.RestOrRust.Key()
	}
	return 0
}

// worn returns a fielder's ratings after rest and rust.
func (c *clubhouse) worn(p *ballgame.Player, f dy.Fielding) dy.Fielding {
	r := c.records[p]
	spent := f.Position == bb.C && c.spentCatching(r)
	if spent {
		f.PassedBall, f.Throwing = f.PassedBall.Lower(2), f.Throwing+wearyArm
	}
	if spent || r.lastFielded != 0 && r.club.played-r.fieldedIn >= rustyGames {
		f.Error = max(f.Error-rustError, dy.ErrorStep)
	}
	return f
}

// wearGloves gives the men in the field their ratings as they stand now.
func (c *clubhouse) wearGloves() {
	for position := bb.C; position <= bb.RF && c.options.RestAndRust; position++ {
		p := c.Fielder(position)
		*c.Glove(position) = c.gloveOf(c.worn(p, c.cards.Hitter(int(p.BatterCard)).At(position)))
	}
}
