package saved

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/saved/postseason"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// round is the regular season, or one round of the postseason.
type round struct {
	// number is 0 for the regular season.
	number int
	// games is in order of date, and has every game that its series might need.
	games  []*store.Game
	series []*series
}

type series struct {
	postseason.Series
	games []*store.Game
}

// wins follows Teams.
func (s *series) wins() (wins [2]int) {
	for _, g := range s.games {
		for i, side := range g.Sides {
			if side.Runs > g.Sides[1-i].Runs {
				wins[slices.Index(s.Teams[:], side.Team)]++
			}
		}
	}
	return wins
}

// winner is empty until there is one.
func (s *series) winner() bb.TeamID {
	for i, wins := range s.wins() {
		if 2*wins > len(s.games) {
			return s.Teams[i]
		}
	}
	return ""
}

func unplayed(g *store.Game) bool { return !g.Played() }

func (r *round) seriesOf(g *store.Game) *series {
	return r.series[slices.IndexFunc(r.series, func(s *series) bool { return slices.Contains(s.games, g) })]
}

// due reports whether a game is there to be played. Of a series, only the next one is.
func (r *round) due(g *store.Game) bool {
	if g.Played() || r.number == 0 {
		return !g.Played()
	}
	s := r.seriesOf(g)
	return s.winner() == "" && s.games[slices.IndexFunc(s.games, unplayed)] == g
}

func (r *round) dueGames() []*store.Game {
	return slices.DeleteFunc(slices.Clone(r.games), func(g *store.Game) bool { return !r.due(g) })
}

func (r *round) finished() bool { return !slices.ContainsFunc(r.games, r.due) }

// rounds returns the regular season and each round whose clubs are known. When
// all are finished it also returns the champion or, if no series settles that, the pennant winners.
func (s *Season) rounds() (rounds []*round, champions []bb.TeamID) {
	r := &round{games: s.regular()}
	if rounds = append(rounds, r); !r.finished() || s.Unfinished != "" {
		return rounds, nil
	}
	bracket := s.bracket()
	for pairings := bracket.Round(); pairings != nil; pairings = bracket.Round() {
		r = s.roundAfter(r, pairings)
		rounds = append(rounds, r)
		var winners []bb.TeamID
		for _, series := range r.series {
			winners = append(winners, series.winner())
		}
		if slices.Contains(winners, "") {
			return rounds, nil
		}
		bracket.Advance(winners)
	}
	return rounds, bracket.Left()
}

// due lists the games of the round in hand that are there to be played.
func (s *Season) due() []*store.Game {
	rounds, _ := s.rounds()
	return rounds[len(rounds)-1].dueGames()
}

// managedNext lists each managed club's first game of those that are due.
func (s *Season) managedNext(due []*store.Game) (next []*store.Game) {
	for _, t := range s.Teams {
		if g := firstOf(due, t.ID); t.Managed && g != nil && !slices.Contains(next, g) {
			next = append(next, g)
		}
	}
	return next
}

// firstOf returns a club's first game, or nil.
func firstOf(games []*store.Game, team bb.TeamID) *store.Game {
	if at := slices.IndexFunc(games, func(g *store.Game) bool { return g.Has(team) }); at >= 0 {
		return games[at]
	}
	return nil
}

// roundAfter starts after a day off. Its games are numbered as if each series
// went the distance, so that a game's number does not depend on other results.
func (s *Season) roundAfter(last *round, pairings []postseason.Series) *round {
	r, start := &round{number: last.number + 1}, bb.Date(0)
	for _, g := range last.games {
		if g.Played() {
			start = max(start, g.Date+2)
		}
	}
	days := 0
	for _, pairing := range pairings {
		r.series, days = append(r.series, &series{Series: pairing}), max(days, len(pairing.Pattern))
	}
	number := last.games[len(last.games)-1].Number
	for day := range days {
		for _, series := range r.series {
			away, home, plays := series.On(day)
			if !plays {
				continue
			}
			number++
			g := store.Fixture(number, start+bb.Date(day), away, home, true)
			g.Round = series.Name
			if at := slices.IndexFunc(s.games, func(saved *store.Game) bool { return saved.Number == number && saved.Has(away) && saved.Has(home) }); at >= 0 {
				g = s.games[at]
			}
			r.games, series.games = append(r.games, g), append(series.games, g)
		}
	}
	return r
}

func isMajor(leagueID string) bool { return leagueID == "AL" || leagueID == "NL" }

// areMajor reports whether real clubs include the American or National League, with its divisions known.
func areMajor(teams []store.Team, year int) bool {
	found := false
	for _, t := range teams {
		if _, known := postseason.Division(t.ID, year); isMajor(t.League) && !known {
			return false
		}
		found = found || isMajor(t.League)
	}
	return found && year != 0
}

func (s *Season) isMajor() bool { return !s.Drafted && areMajor(s.Teams, s.Year) }

func (s *Season) bracket() *postseason.Bracket {
	format, major := postseason.Plain(s.Final && len(s.standings()) == 1), s.isMajor()
	if major {
		format = postseason.Major(s.Year)
	}
	finishes, everyone := map[bb.TeamID]postseason.Finish{}, league.Alignment{}
	for _, table := range s.standings() {
		for i, record := range table.Records {
			if !major || isMajor(table.League) {
				finishes[record.Team] = postseason.Finish{Team: record.Team, League: table.League, Division: table.Division, Place: i + 1}
				everyone = append(everyone, league.Placement{Team: record.Team})
			}
		}
	}
	var ranked []postseason.Finish
	for _, record := range league.Standings(everyone, s.scores())[0].Records {
		ranked = append(ranked, finishes[record.Team])
	}
	return format.Seed(ranked)
}

func (s *Season) alignment() (a league.Alignment) {
	for _, t := range s.Teams {
		a = append(a, league.Placement{Team: t.ID, League: t.League, Division: t.Division})
	}
	return a
}

// scores is the regular season as a league keeps it.
func (s *Season) scores() (games []league.Game) {
	for _, g := range s.regular() {
		score := league.Game{Date: g.Date, Away: g.Away(), Home: g.Home(), Night: g.Night}
		score.AwayRuns, score.HomeRuns = g.Score()
		games = append(games, score)
	}
	return games
}

func (s *Season) standings() []league.Standing { return league.Standings(s.alignment(), s.scores()) }
