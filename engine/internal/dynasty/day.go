package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// day is what is settled before the first pitch.
type day struct {
	park       *dy.Park
	conditions dy.Conditions
	wind       dy.Wind
	// zone is the plate umpire's strike zone, and warmth the day's grade.
	zone, warmth dy.Grade
}

func (t *table) rollWeather(f *ballgame.Fixture) {
	t.day = day{park: &t.cards.Parks[f.Park], conditions: dy.Mild}
	if !t.cards.Options.Weather {
		return
	}
	if t.Lane() == 0 {
		t.sheet = t.park.WeatherFor(f.Month, f.Night)
	}
	t.conditions = t.sheet.Rolls[t.rollTwo("Weather chart")]
	if t.Tracing() {
		t.Tracef("Weather: %s", t.conditions)
	}
	if t.conditions.Sky == dy.Roof {
		return
	}
	if t.wind = t.park.Wind[t.rollTwo("Wind chart")]; t.Tracing() {
		t.Tracef("Wind: %s miles an hour", t.wind)
	}
}

// series is a club's latest home series.
type series struct {
	visitor *ballgame.Club
	last    bb.Date
	// number counts the club's home series, and umpire is the plate umpire's place in his crew.
	number, umpire int
}

// seriesBreak is the most days between two games of one series.
const seriesBreak = 2

// meetAtHomePlate gives each home series the next crew and rolls for its first
// plate umpire. In later games the first-base umpire takes the plate.
func (t *table) meetAtHomePlate() {
	t.warmth = t.conditions.Warmth()
	visitor, host := t.Sides[0].Club, t.Sides[1].Club
	s, size := &t.series[host.Index][t.Lane()], len(t.kit.Crews[0])
	if s.visitor == visitor && t.Fixture.Date-s.last <= seriesBreak {
		s.umpire = (s.umpire + 1) % size
	} else {
		s.visitor, s.number, s.umpire = visitor, s.number+1, t.rollTwo("Umpire crew chart")*size/dy.ChartRolls
	}
	crew := (host.Index + s.number - 1) % len(t.kit.Crews)
	if s.last, t.zone = t.Fixture.Date, t.kit.Crews[crew][s.umpire]; t.Tracing() {
		t.Tracef("Umpire %d of crew %d has the plate, with a strike zone of %s", s.umpire+1, crew+1, t.zone)
	}
}
