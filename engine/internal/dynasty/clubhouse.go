package dynasty

import (
	"fmt"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// clubhouse is a table that also keeps the injury and use report: the rules
// that keep players off the field, and what they carry from game to game.
type clubhouse struct {
	*table
	options dy.Options
	// scheduled is the games of the busiest club.
	scheduled int
	records   map[*ballgame.Player]*record
	clubs     []clubRecord
	// today is the game's date, after any rainout, and night its time.
	today bb.Date
	night bool
	// inGame lists those who have played today, and pens is by side.
	inGame []*record
	pens   [2]bullpen
	// emergency lets a reliever in without a warm-up.
	emergency bool
}

type clubRecord struct {
	played int
	last   bb.Date
}

// record is one player's season so far.
type record struct {
	*ballgame.Player
	club *clubRecord
	// backOn is the first day after an injury.
	backOn bb.Date
	arm
	wear
	limits
	// warmUps counts those that he has finished today.
	warmUps int
}

func newClubhouse(t *table, plan *schemas.Plan) *clubhouse {
	c := &clubhouse{table: t, options: t.cards.Options, records: map[*ballgame.Player]*record{}, clubs: make([]clubRecord, len(plan.Clubs))}
	c.scheduled = plan.MostGames()
	return c
}

// BeginSeason heals and rests everyone.
func (c *clubhouse) BeginSeason(lanes int) {
	c.table.BeginSeason(lanes)
	clear(c.records)
	clear(c.clubs)
}

// Prepare rolls the weather, and moves a game that is rained out to the next
// afternoon, ahead of that day's own game.
func (c *clubhouse) Prepare(f *ballgame.Fixture) {
	for _, card := range f.Cards {
		club := &c.clubs[card.Club.Index]
		f.Date = max(f.Date, club.last)
		if c.records[card.Pitcher] == nil {
			for _, p := range card.Club.Players {
				c.records[p] = &record{Player: p, club: club, limits: limits{calledUp: -1}}
			}
		}
	}
	for c.rollWeather(f); c.rainedOut(); c.rollWeather(f) {
		if f.Date, f.Night = f.Date+1, false; c.Tracing() {
			c.Tracef("The game is called off, and played on %s", f.Date)
		}
		f.Month = int(f.Date.Month())
	}
	c.today, c.night, c.pens = f.Date, f.Night, [2]bullpen{}
	for _, card := range f.Cards {
		for _, p := range card.Club.Players {
			c.records[p].warmUps = 0
		}
	}
}

func (c *clubhouse) rainedOut() bool {
	wet := c.conditions.Sky == dy.Rain || c.conditions.Sky == dy.Snow
	return wet && c.options.Rainouts && c.rollTwo("Rainout") < int(c.kit.RainoutRolls)
}

// BeginGame has only the umpires left to settle.
func (c *clubhouse) BeginGame() { c.meetAtHomePlate() }

// PlayBatters plays one, and keeps the bullpens and the report around him.
func (c *clubhouse) PlayBatters() {
	c.Face(c.Up())
	c.getUp()
	for position := bb.P; position <= bb.RF; position++ {
		c.note(c.Fielder(position)).field(position, c.Inning)
	}
	c.wearGloves()
	batter := c.note(c.Batter)
	before := atBats(batter.Batting, c.options.UseLimits)
	c.sizeUp(c.mound())
	c.playSlowly(c.weariness())
	for side, n := range atBats(batter.Batting, c.options.UseLimits) {
		batter.atBats[side] += int(n - before[side])
	}
	c.note(c.Batter).batted = true
	c.throwInThePen()
}

// note returns a player's record, and counts him in today's game.
func (c *clubhouse) note(p *ballgame.Player) *record {
	r := c.records[p]
	if !r.playing {
		r.playing, c.inGame = true, append(c.inGame, r)
	}
	return r
}

// Allows applies every rule that is on.
func (c *clubhouse) Allows(p *ballgame.Player, duty ballgame.Duty, against *ballgame.Player) bool {
	r := c.records[p]
	switch {
	case c.today < r.backOn:
		return false
	case c.options.UseLimits && !c.withinLimits(r, duty, against):
		return false
	case c.options.PitcherRest && duty >= ballgame.ToStartPitching && !r.rested(c.today):
		return false
	}
	return duty != ballgame.ToRelieve || !c.options.BullpenWarmUp || c.emergency || c.warm(r)
}

// EndGame writes up the report.
func (c *clubhouse) EndGame() {
	for i := range c.Sides {
		for _, outing := range c.Sides[i].Outings {
			r := c.note(outing.Pitcher)
			r.pitched(c.today, outing.Outs(), outing.Starter, c.pitchers[r.PitcherCard].Relief)
			r.starts += count(outing.Starter)
		}
	}
	for _, r := range c.inGame {
		if r.calledUp < 0 {
			r.calledUp = r.club.played
		}
		r.endGame(c.today, c.night, r.club.played, c.conditions)
	}
	c.inGame = c.inGame[:0]
	for i := range c.Sides {
		club := &c.clubs[c.Sides[i].Club.Index]
		club.played, club.last = club.played+1, c.today
	}
}

// remove plays an injury or an ejection, if that rule is on.
func (c *clubhouse) remove(play dy.Play) {
	hurt, p, replace := play == dy.BatterHurt || play == dy.PitcherHurt, c.Batter, c.ReplaceBatter
	if play == dy.PitcherHurt || play == dy.PitcherEjected {
		p, replace = c.Pitcher(), c.ReplacePitcher
	}
	switch {
	case hurt && c.options.Injuries:
		days := c.kit.Injury[c.character(p).Durability.Index()][c.rollTwo("Injury chart")]
		c.records[p].backOn = c.today + bb.Date(days) + 1
		c.Remark(fmt.Sprintf("%s is hurt, and is out until %s", p.Name, c.records[p].backOn))
	case !hurt && c.options.Ejections:
		c.Remark(p.Name + " is ejected")
	default:
		return
	}
	c.Resume()
	c.emergency = true
	replace()
	c.emergency = false
	c.fouledOff, c.called = false, c.called&^dy.RestOrRust.Key()|c.weariness()
	c.sizeUp(c.mound())
}
