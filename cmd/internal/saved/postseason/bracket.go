package postseason

import (
	"math/bits"
	"slices"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Finish is where a club ended the regular season.
type Finish struct {
	Team             bb.TeamID
	League, Division string
	// Place is in its division, from 1.
	Place int
}

// Bracket is a postseason between rounds.
type Bracket struct {
	format Format
	// ranked is every club, from the best record down.
	ranked []Finish
	// fields has the clubs that are left in each league or, once leaguesMet, the leagues' winners.
	fields     [][]seed
	leaguesMet bool
}

type seed struct {
	Finish
	number int
}

// Series is a meeting of two clubs.
type Series struct {
	Name string
	// Teams starts with the higher seed.
	Teams   [2]bb.TeamID
	Pattern Pattern
	// Title marks a series between leagues.
	Title bool
	// field and slot are the place in the bracket that the winner takes.
	field, slot int
}

// Seed starts a bracket from the clubs' finishes, which run from the best record down.
func (f Format) Seed(ranked []Finish) *Bracket {
	b := &Bracket{format: f, ranked: ranked}
	var leagues []string
	for _, club := range ranked {
		leagues = append(leagues, club.League)
	}
	for _, league := range slices.Compact(slices.Sorted(slices.Values(leagues))) {
		clubs := slices.DeleteFunc(slices.Clone(ranked), func(c Finish) bool { return c.League != league })
		// Winners are seeded before runners-up, and those before wild cards.
		tier := func(c Finish) int { return min(c.Place, f.perDivision+1) }
		slices.SortStableFunc(clubs, func(x, y Finish) int { return tier(x) - tier(y) })
		if firstWildCard := slices.IndexFunc(clubs, func(c Finish) bool { return c.Place > f.perDivision }); firstWildCard >= 0 {
			clubs = clubs[:min(firstWildCard+f.wildCards, len(clubs))]
		}
		field := seeded(clubs)
		if f.rivalsApart && len(field) == 4 && field[0].Division == field[3].Division {
			field[2], field[3] = field[3], field[2]
		}
		b.fields = append(b.fields, field)
	}
	b.meetIfDue()
	return b
}

func seeded(clubs []Finish) (field []seed) {
	for i, club := range clubs {
		field = append(field, seed{club, i + 1})
	}
	return field
}

func (b *Bracket) largestField() (size int) {
	for _, field := range b.fields {
		size = max(size, len(field))
	}
	return size
}

// meetIfDue puts the leagues' winners in one field, seeded by record.
func (b *Bracket) meetIfDue() {
	if b.largestField() > 1 || len(b.fields) < 2 || b.format.title == noSeriesPlayed {
		return
	}
	winners := b.Left()
	b.fields = [][]seed{seeded(slices.DeleteFunc(slices.Clone(b.ranked), func(c Finish) bool { return !slices.Contains(winners, c.Team) }))}
	b.leaguesMet = true
}

// Left returns the clubs that have not been beaten.
func (b *Bracket) Left() (teams []bb.TeamID) {
	for _, s := range slices.Concat(b.fields...) {
		teams = append(teams, s.Team)
	}
	return teams
}

// survivors is the size of a field after the next round: the power of two below the largest.
func (b *Bracket) survivors() int { return 1 << bits.Len(uint(b.largestField()-1)) / 2 }

// Round returns the series to play next, and none when the postseason is over.
// The top seeds have any byes, and of the others the highest meets the lowest.
func (b *Bracket) Round() (round []Series) {
	if b.largestField() < 2 {
		return nil
	}
	survivors := b.survivors()
	for i, field := range b.fields {
		for slot := 2*survivors - len(field); slot < survivors; slot++ {
			high, low := field[slot], field[2*survivors-1-slot]
			if low.number < high.number {
				high, low = low, high
			}
			name, pattern := b.describe(high.League, survivors)
			round = append(round, Series{name, [2]bb.TeamID{high.Team, low.Team}, pattern, b.leaguesMet, i, slot})
		}
	}
	return round
}

func (b *Bracket) describe(league string, survivors int) (string, Pattern) {
	name, pattern := "Wild Card", b.format.wildCard
	switch {
	case b.leaguesMet && survivors == 1:
		return "World Series", b.format.title
	case b.leaguesMet:
		return "Playoff", b.format.title
	case survivors == 1:
		name, pattern = "Championship Series", b.format.pennant
	case survivors == 2:
		name, pattern = "Division Series", b.format.division
	}
	return strings.TrimSpace(league + " " + name), pattern
}

// Advance takes the winner of each series of the round. Nobody is seeded again.
func (b *Bracket) Advance(winners []bb.TeamID) {
	round, survivors := b.Round(), b.survivors()
	for i, series := range round {
		field := b.fields[series.field]
		field[series.slot] = field[slices.IndexFunc(field, func(s seed) bool { return s.Team == winners[i] })]
	}
	for i, field := range b.fields {
		b.fields[i] = field[:min(len(field), survivors)]
	}
	b.meetIfDue()
}

// On returns the clubs of the game on a day of the series, counted from 0. It is false if there is none.
func (s Series) On(day int) (away, home bb.TeamID, plays bool) {
	switch {
	case day >= len(s.Pattern) || s.Pattern[day] == '-':
		return "", "", false
	case s.Pattern[day] == 'H':
		return s.Teams[1], s.Teams[0], true
	}
	return s.Teams[0], s.Teams[1], true
}
