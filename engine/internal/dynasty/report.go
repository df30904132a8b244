package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/availability"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The injury and use report is for the optional rules that keep players off the field.

// record is one player's season before today.
type record struct {
	// backOn is the first day after an injury.
	backOn bb.Date
	availability.Rest
	wear
	limits
}

// clubToday is one side's part in today's game.
type clubToday struct {
	// players follows the roster.
	players []playerToday
	// warmFor counts the batters for whom the man in the bullpen has been throwing.
	warmFor int
}

type playerToday struct {
	backOn          bb.Date
	batted, fielded bool
	atBats          [2]int
	// caught counts the innings that he has begun behind the plate, and inning is the latest.
	caught, inning int
	// warmUps counts those that he has finished.
	warmUps int
}

func (t *table) recordOf(p *game.Player) *record { return &t.clubs[p.Club.Number].records[p.Place] }

func (t *table) sideOf(p *game.Player) int {
	if p.Club == t.Fixture.Lineups[0].Club {
		return 0
	}
	return 1
}

func (t *table) todayOf(p *game.Player) *playerToday { return &t.today[t.sideOf(p)].players[p.Place] }

func (t *table) openReport() {
	for i, lineup := range &t.Fixture.Lineups {
		club, size := &t.clubs[lineup.Club.Number], len(lineup.Club.Players)
		if club.records == nil {
			club.records = make([]record, size)
		}
		t.today[i].players = append(t.today[i].players[:0], make([]playerToday, size)...)
		// A rainout may have pushed the club's last game past this one's day.
		t.Fixture.Date = max(t.Fixture.Date, club.last)
	}
}

// Available applies every rule that is on.
func (t *table) Available(p *game.Player, duty game.Duty, against *game.Player) bool {
	if !t.reporting {
		return true
	}
	r, today := t.recordOf(p), t.Fixture.Date
	switch {
	case today < r.backOn:
		return false
	case t.options.UseLimits && !t.withinLimits(p, duty, against):
		return false
	case t.options.PitcherRest && duty >= game.ToStartPitching && !r.Rested(today):
		return false
	}
	return !t.options.BullpenWarmUp || t.warmEnough(p, duty)
}

func (t *table) noteFielders() {
	for _, p := range t.Defense.Fielders[bb.P : bb.RF+1] {
		t.todayOf(p).fielded = true
	}
	if catcher := t.todayOf(t.Fielder(bb.C)); catcher.inning != t.Inning {
		catcher.caught, catcher.inning = catcher.caught+1, t.Inning
	}
}

func (t *table) Record(p *game.Play) {
	if !t.reporting || p.Result == scoring.NoResult && !t.Over {
		return
	}
	batter := t.todayOf(p.Batter())
	if batter.batted = true; p.Result.AtBat() {
		batter.atBats[p.BatterColumn]++
	}
	t.noteFielders()
	t.countWarmUps()
}

// EndGame writes up the report.
func (t *table) EndGame() {
	for i := 0; t.reporting && i < len(t.Sides); i++ {
		side := &t.Sides[i]
		club := &t.clubs[side.Club.Number]
		for n, p := range side.Pitchers {
			r, outing := t.recordOf(p), &t.Book.Teams[i].Outings[n]
			if r.Pitched(t.Fixture.Date, outing.Outs, outing.Starter, t.pitchers[p.PitcherCard].Relief == dy.Short); outing.Starter {
				r.starts++
			}
		}
		for _, p := range side.Played {
			r, today := t.recordOf(p), t.todayOf(p)
			r.backOn = max(r.backOn, today.backOn)
			r.limits.add(today, club.played)
			r.wear.add(today, &t.Fixture, club.played, t.conditions)
		}
		club.played, club.last = club.played+1, t.Fixture.Date
	}
}

// remove plays an injury or an ejection. It returns false if that rule is off.
func (t *table) remove(play dy.Play) bool {
	removal := game.Removal{Player: t.Batter, Side: t.Offense.Number}
	if play == dy.PitcherHurt || play == dy.PitcherEjected {
		removal = game.Removal{Player: t.Pitcher, Side: t.Defense.Number}
	}
	switch hurt := play == dy.BatterHurt || play == dy.PitcherHurt; {
	case hurt && t.options.Injuries:
		days := t.kit.Injury[t.character(removal.Player).Durability.Index()][t.rollTwo("Injury chart")]
		removal.BackOn = t.Fixture.Date + bb.Date(days) + 1
		t.todayOf(removal.Player).backOn = removal.BackOn
	case hurt || !t.options.Ejections:
		return false
	}
	t.Remove(removal)
	return true
}
