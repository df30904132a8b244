package league

import (
	"slices"
	"time"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// series is some games in a row between two teams, by their numbers.
type series struct{ away, home, games int }

// round is the series of one weekend.
type round []series

// Schedule returns a season from April to October, one series to a weekend.
func Schedule(a Alignment, year int) ([]Game, error) {
	f, err := a.format()
	if err != nil {
		return nil, err
	}
	var games []Game
	rounds, sundays := f.rounds(), weekends(year)
	for i, r := range rounds {
		sunday := sundays[i*(len(sundays)-1)/(len(rounds)-1)]
		for _, s := range r {
			for daysBefore := s.games - 1; daysBefore >= 0; daysBefore-- {
				games = append(games, Game{Date: sunday - bb.Date(daysBefore), Away: a[s.away].Team, Home: a[s.home].Team, Night: daysBefore > 0})
			}
		}
	}
	slices.SortStableFunc(games, func(x, y Game) int { return int(x.Date - y.Date) })
	return games, nil
}

// rounds goes through the league once for each series that two teams play. The
// games between leagues fall in the middle, which leaves the finish to rivals.
func (f Format) rounds() (rounds []round) {
	for pass := range f.Rivals {
		if pass == len(f.Rivals)/2 {
			for visit := range f.Strangers {
				rounds = append(rounds, f.meetStrangers(visit)...)
			}
		}
		rounds = append(rounds, f.meetLeague(pass)...)
	}
	return rounds
}

// meet gives the second of each pair of passes to the other team's park.
func (f Format) meet(a, b, pass int) series {
	if pass%2 == 1 {
		a, b = b, a
	}
	return series{a, b, f.series(a, b)[pass]}
}

// meetLeague is the circle method, with a bye for a league of odd size.
func (f Format) meetLeague(pass int) []round {
	size := f.leagueSize()
	last := size + size%2 - 1
	rounds := make([]round, last)
	for turn := range rounds {
		for table := range (last + 1) / 2 {
			a, b := (turn+table)%last, (turn+last-table)%last
			// Alternating the tables keeps anyone from a long stay at home.
			swap := table%2 == 1
			if table == 0 {
				b, swap = last, turn%2 == 1
			}
			if swap {
				a, b = b, a
			}
			for first := 0; first < f.Teams && max(a, b) < size; first += size {
				rounds[turn] = append(rounds[turn], f.meet(first+a, first+b, pass))
			}
		}
	}
	return rounds
}

func (f Format) meetStrangers(visit int) []round {
	size := f.leagueSize()
	rounds := make([]round, size)
	for turn := range rounds {
		for team := range size {
			a, b := team, size+(team+turn)%size
			if turn%2 == 1 {
				a, b = b, a
			}
			rounds[turn] = append(rounds[turn], f.meet(a, b, visit))
		}
	}
	return rounds
}

// weekends lists the Sundays from April's first full weekend into October,
// without those of Memorial Day, the Fourth of July and Labor Day.
func weekends(year int) (sundays []bb.Date) {
	const weeks = 27
	sundayFrom := func(month time.Month, day int) bb.Date {
		return bb.DateOf(year, month, day+(7-int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Weekday()))%7)
	}
	holidays := []bb.Date{sundayFrom(time.May, 24), sundayFrom(time.July, 2), sundayFrom(time.August, 31)}
	for week := range bb.Date(weeks) {
		if sunday := sundayFrom(time.April, 3) + 7*week; !slices.Contains(holidays, sunday) {
			sundays = append(sundays, sunday)
		}
	}
	return sundays
}
