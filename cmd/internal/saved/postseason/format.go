// Package postseason knows the major leagues' divisions and playoffs, year by
// year, and works out a bracket from the standings.
package postseason

// Pattern is the days of a series: H in the higher seed's park, A in the other's, and - off.
type Pattern string

const (
	oneGame        Pattern = "H"
	bestOfThree    Pattern = "HHH"
	twoThree       Pattern = "AA-HHH"
	twoTwoOne      Pattern = "HH-AA-H"
	bestOfSeven    Pattern = "HH-AAA-HH"
	bestOfNine     Pattern = "HH-AAA-HH-AA"
	noSeriesPlayed Pattern = ""
)

// Format says who goes on from the regular season, and what they play.
type Format struct {
	// perDivision is the clubs that qualify from each, and wildCards the best of a league's others.
	perDivision, wildCards int
	// rivalsApart keeps the wild card from opening against its own division's winner.
	rivalsApart bool
	// These are for a league's field of over four, of over two and of two, and for the leagues' winners.
	wildCard, division, pennant, title Pattern
}

// Plain is the DYNASTY league rules' format: the divisions' winners and then the
// leagues' play a best of seven. With final, a league's top two do.
func Plain(final bool) Format {
	f := Format{perDivision: 1, wildCard: bestOfSeven, division: bestOfSeven, pennant: bestOfSeven, title: bestOfSeven}
	if final {
		f.perDivision = 2
	}
	return f
}

// Major is the American and National Leagues' format in a year. For 1994, whose
// postseason was called off, it is the one planned. 1981's two halves are taken as one season.
func Major(year int) Format {
	f := Format{perDivision: 1, wildCard: oneGame, division: twoTwoOne, pennant: bestOfSeven, title: bestOfSeven}
	switch {
	case year < 1903 || year == 1904:
		f.title = noSeriesPlayed
	case year == 1903 || year >= 1919 && year <= 1921:
		f.title = bestOfNine
	case year < 1985:
		f.pennant = twoThree
	case year < 1994:
	case year < 1998:
		f.wildCards, f.rivalsApart, f.division = 1, true, twoThree
	case year < 2012:
		f.wildCards, f.rivalsApart = 1, true
	case year == 2012:
		f.wildCards, f.division = 2, twoThree
	case year == 2020:
		f.perDivision, f.wildCards, f.wildCard = 2, 2, bestOfThree
	case year < 2022:
		f.wildCards = 2
	default:
		f.wildCards, f.wildCard = 3, bestOfThree
	}
	return f
}

// WorldSeriesDH says whether a game of a real World Series has a designated
// hitter, given its park's custom. Before 1986 only even years from 1976 had one, in both parks.
func WorldSeriesDH(year int, byCustom bool) bool {
	if year < 1986 {
		return year >= 1976 && year%2 == 0
	}
	return byCustom
}
