package league

import (
	"slices"
	"time"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// series is some games in a row between two teams, by their numbers.
type series struct{ away, home, games int }

// round is the series that are played at the same time.
type round []series

// Schedule returns a season from April to October, one series to a weekend.
func Schedule(a Alignment, year int) ([]Game, error) { return scheduleOn(a, weekends(year)) }

// WinterSchedule returns a season from December to March of the next year.
func WinterSchedule(a Alignment, year int) ([]Game, error) { return scheduleOn(a, winterDays(year)) }

// scheduleOn spreads the rounds evenly over the days on which a series may end.
func scheduleOn(a Alignment, lastDays []bb.Date) ([]Game, error) {
	f, err := a.format()
	if err != nil {
		return nil, err
	}
	var games []Game
	rounds := f.rounds()
	for i, r := range rounds {
		last := lastDays[i*(len(lastDays)-1)/(len(rounds)-1)]
		for _, s := range r {
			for n := range s.games {
				games = append(games, Game{Date: last - bb.Date(s.games-1-n), Away: a[s.away].Team, Home: a[s.home].Team, Night: atNight(n, s.games)})
			}
		}
	}
	slices.SortStableFunc(games, func(x, y Game) int { return int(x.Date - y.Date) })
	return games, nil
}

// atNight is the rulebook's custom: only the last game of a series of three or more is played by day.
func atNight(game, series int) bool { return series < 3 || game < series-1 }

// rounds goes through the league once for each series that two teams play. The
// games between leagues fall in the middle, so the season ends within the league.
func (f Format) rounds() (rounds []round) {
	for pass := range f.InDivision {
		if pass == len(f.InDivision)/2 {
			for visit := range f.Interleague {
				rounds = append(rounds, f.interleagueRounds(visit)...)
			}
		}
		rounds = append(rounds, f.leagueRounds(pass)...)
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

// leagueRounds is the circle method, with a bye for a league of odd size.
func (f Format) leagueRounds(pass int) []round {
	size := f.leagueSize()
	last := size + size%2 - 1
	rounds := make([]round, last)
	for week := range rounds {
		for pair := range (last + 1) / 2 {
			a, b := (week+pair)%last, (week+last-pair)%last
			// Alternating the pairs keeps anyone from a long home stand.
			swap := pair%2 == 1
			if pair == 0 {
				b, swap = last, week%2 == 1
			}
			if swap {
				a, b = b, a
			}
			for first := 0; first < f.Teams && max(a, b) < size; first += size {
				rounds[week] = append(rounds[week], f.meet(first+a, first+b, pass))
			}
		}
	}
	return rounds
}

func (f Format) interleagueRounds(visit int) []round {
	size := f.leagueSize()
	rounds := make([]round, size)
	for week := range rounds {
		for team := range size {
			a, b := team, size+(team+week)%size
			if week%2 == 1 {
				a, b = b, a
			}
			rounds[week] = append(rounds[week], f.meet(a, b, visit))
		}
	}
	return rounds
}

func sundayFrom(year int, month time.Month, day int) bb.Date {
	return bb.DateOf(year, month, day+(7-int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Weekday()))%7)
}

// winterDays lists the Wednesdays and Sundays from December's first full weekend
// to March, but for series that would fall from Christmas Eve to New Year's Day.
// A winter has fewer weekends than any format has rounds.
func winterDays(year int) (days []bb.Date) {
	const longestSeries, sundayToWednesday = 3, 3
	for sunday := sundayFrom(year, time.December, 3); sunday < bb.DateOf(year+1, time.April, 1); sunday += 7 {
		days = append(days, sunday, sunday+sundayToWednesday)
	}
	return slices.DeleteFunc(days, func(last bb.Date) bool {
		return last >= bb.DateOf(year, time.December, 24) && last-longestSeries < bb.DateOf(year+1, time.January, 1) || last.Month() == time.April
	})
}

// weekends lists the Sundays from April's first full weekend into October,
// without those of Memorial Day, the Fourth of July and Labor Day.
func weekends(year int) (sundays []bb.Date) {
	const weeks = 27
	holidays := []bb.Date{sundayFrom(year, time.May, 24), sundayFrom(year, time.July, 2), sundayFrom(year, time.August, 31)}
	for week := range bb.Date(weeks) {
		if sunday := sundayFrom(year, time.April, 3) + 7*week; !slices.Contains(holidays, sunday) {
			sundays = append(sundays, sunday)
		}
	}
	return sundays
}
