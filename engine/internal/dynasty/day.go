package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// day is what is settled before the first pitch.
type day struct {
	park       *dy.Park
	conditions dy.Conditions
	wind       dy.Wind
	// zone is the plate umpire's strike zone.
	zone dy.Grade
}

func (t *table) rollWeather() {
	f := &t.Fixture
	t.day = day{park: &t.cards.Parks[f.Park], conditions: dy.Mild}
	if !t.options.Weather {
		return
	}
	if t.conditions = t.park.WeatherFor(f.Month, f.Night).Rolls[t.rollTwo("Weather chart")]; t.Tracing {
		t.Tracef("Weather: %s", t.conditions)
	}
	if t.conditions.Sky == dy.Roof {
		return
	}
	if t.wind = t.park.Wind[t.rollTwo("Wind chart")]; t.Tracing {
		t.Tracef("Wind: %s miles an hour", t.wind)
	}
}

func (t *table) rainedOut() bool {
	wet := t.conditions.Sky == dy.Rain || t.conditions.Sky == dy.Snow
	return t.options.Rainouts && wet && t.rollTwo("Rainout") < int(t.kit.RainoutRolls)
}

// postpone moves the game to the next afternoon, ahead of that day's own game.
func (t *table) postpone() {
	f := &t.Fixture
	f.Date++
	if f.Month, f.Night = int(f.Date.Month()), false; t.Tracing {
		t.Tracef("The game is called off, and played on %s", f.Date)
	}
}

// series is a club's latest home series.
type series struct {
	visitor *game.Club
	last    bb.Date
	// number counts the club's home series, and umpire is the plate umpire's place in his crew.
	number, umpire int
}

// seriesBreak is the most days between two games of one series.
const seriesBreak = 2

// assignUmpire gives each home series the next crew and rolls for its first
// plate umpire. In later games the first-base umpire takes the plate.
func (t *table) assignUmpire() {
	visitor, host := t.Fixture.Lineups[0].Club, t.Fixture.Lineups[1].Club
	s, size := &t.clubs[host.Number].series, len(t.kit.Crews[0])
	if s.visitor == visitor && t.Fixture.Date-s.last <= seriesBreak {
		s.umpire = (s.umpire + 1) % size
	} else {
		s.visitor, s.number, s.umpire = visitor, s.number+1, t.rollTwo("Umpire crew chart")*size/dy.ChartRolls
	}
	crew := (host.Number + s.number - 1) % len(t.kit.Crews)
	if s.last, t.zone = t.Fixture.Date, t.kit.Crews[crew][s.umpire]; t.Tracing {
		t.Tracef("Umpire %d of crew %d has the plate, with a strike zone of %s", s.umpire+1, crew+1, t.zone)
	}
}
