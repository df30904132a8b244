package era

import "fmt"

// shortSeasons are those that war, strikes and a pandemic cut.
var shortSeasons = map[int]int{1918: 123, 1919: 138, 1972: 153, 1981: 103, 1994: 112, 1995: 143, 2020: 58}

// FewestGames is the fewest that a major-league club played in a year's era,
// by the Lahman tables. It is 0 for the uneven schedules before 1897.
func FewestGames(year int) int {
	switch {
	case shortSeasons[year] > 0:
		return shortSeasons[year]
	case year >= 1962:
		return 158
	case year >= 1904:
		return 147
	case year >= 1897:
		return 130
	}
	return 0
}

// Span words a sorted list of years for a message.
func Span(years []int) string {
	switch len(years) {
	case 0:
		return "no seasons"
	case 1:
		return fmt.Sprint("the season of ", years[0])
	}
	return fmt.Sprintf("the seasons from %d to %d", years[0], years[len(years)-1])
}
