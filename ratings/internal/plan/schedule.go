package plan

import (
	"cmp"
	"slices"
	"time"

	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// game is a game being planned. Its clubs index the season's.
type game struct {
	schemas.Game
	away, home int
	dh         bool
	// progress is how far through the season it belongs, in millionths.
	progress int
}

func schedule(season *stats.Season, partial bool) []game {
	index := map[bb.TeamID]int{}
	for i, club := range season.Clubs {
		index[club.ID] = i
	}
	series := season.Source.Series
	if partial || slices.ContainsFunc(series, func(s schemas.Series) bool {
		_, away := index[s.Away]
		_, home := index[s.Home]
		return !away || !home || s.Away == s.Home
	}) || !slices.ContainsFunc(series, func(s schemas.Series) bool { return s.Games > 0 }) {
		series = pairClubs(season, partial)
	}
	var games []game
	for i, s := range series {
		// The golden ratio staggers the series evenly through the season.
		const million, golden = 1_000_000, 618_034
		for n := range s.Games {
			g := game{away: index[s.Away], home: index[s.Home], dh: s.DH, progress: (n*million + i*golden%million) / s.Games}
			g.Game = schemas.Game{Away: s.Away, Home: s.Home, Park: cmp.Or(s.Park, HomePark(season.Clubs[g.home])), Innings: cmp.Or(s.Innings, season.Innings)}
			games = append(games, g)
		}
	}
	slices.SortStableFunc(games, func(a, b game) int { return cmp.Compare(a.progress, b.progress) })
	if !partial {
		shortenGames(games, season)
	}
	return setDates(games, season)
}

// shortenGames takes two innings from as many games as the season's innings
// pitched say were short, by rain, darkness or the rules of a doubleheader.
func shortenGames(games []game, season *stats.Season) {
	// A full game falls short of six outs an inning by this much, for the home half that is not
	// played, net of extra innings. A runner placed on second makes those fewer.
	const outsSaved, unplayed, unplayedWithRunner = 12, 0.4, 0.8
	var pa, faced, outs, full float64
	for _, p := range season.Players {
		if pa += float64(p.PA); p.Pitch().Outs.IsKnown() {
			faced, outs = faced+float64(p.BF), outs+p.Pitch().Outs.Float()
		}
	}
	for _, g := range games {
		if full += float64(6*g.Innings) - unplayed; season.Source.Rules.ExtraInningRunner {
			full -= unplayedWithRunner - unplayed
		}
	}
	if outs == 0 || faced == 0 {
		return
	}
	short := min(int((full-outs*pa/faced)/outsSaved), len(games))
	for i := range short {
		g := &games[(i+1)*len(games)/short-1]
		g.Innings = max(g.Innings-2, 1)
	}
}

// The calendar of a built schedule.
const (
	openingDay, seasonDays = 5, 178
	unknownYear            = 2000
	// Lights came to most parks after the war, and two games in three then use them.
	firstNightYear = 1946
)

// setDates fills each day with games in which no club plays twice.
func setDates(pending []game, season *stats.Season) (games []game) {
	var days []int
	day := 0
	for ; len(pending) > 0; day++ {
		busy := make([]bool, len(season.Clubs))
		pending = slices.DeleteFunc(pending, func(g game) bool {
			if busy[g.away] || busy[g.home] {
				return false
			}
			// The stand-in club can meet everyone at once.
			busy[g.away], busy[g.home] = !season.Clubs[g.away].StandIn, !season.Clubs[g.home].StandIn
			games, days = append(games, g), append(days, day)
			return true
		})
	}
	year := cmp.Or(season.Source.Year, unknownYear)
	// A short season is not stretched beyond a game every third day.
	span := max(min(seasonDays, 3*day), day)
	for i := range games {
		games[i].Date = bb.DateOf(year, time.April, openingDay+days[i]*span/day)
		games[i].Night = year >= firstNightYear && days[i]%3 != 0
	}
	return games
}

// interleagueShare is the part of the majors' schedule played across leagues.
// Other leagues that share a source are taken to meet only if they must.
func interleagueShare(year int, a, b bb.LeagueID) float64 {
	switch majors := a == "AL" && b == "NL" || a == "NL" && b == "AL"; {
	case !majors || year < 1997:
		return 0
	case year >= 2023:
		return 46.0 / 162
	case year == 2020:
		return 20.0 / 60
	}
	return 19.0 / 162
}

// pairClubs makes a balanced schedule that gives each club its number of games.
func pairClubs(season *stats.Season, partial bool) (series []schemas.Series) {
	clubs := season.Clubs
	left, size := make([]int, len(clubs)), map[bb.LeagueID]int{}
	hosted := make([][]int, len(clubs))
	for i, club := range clubs {
		left[i], hosted[i] = club.Games, make([]int, len(clubs))
		size[club.League]++
	}
	weight := func(a, b *stats.Club) float64 {
		const lastResort = 1e-9
		share := interleagueShare(season.Source.Year, a.League, b.League)
		switch {
		case partial && a.StandIn == b.StandIn:
			return 0
		case partial || a.League == b.League:
			return float64(b.Games)
		}
		return float64(b.Games) * max(share/(1-share)*float64(size[a.League]-1)/float64(size[b.League]), lastResort)
	}
	for {
		a := 0
		for i := range clubs {
			if left[i]*clubs[a].Games > left[a]*clubs[i].Games {
				a = i
			}
		}
		if left[a] == 0 {
			break
		}
		b, best := -1, 0.0
		for i := range clubs {
			want := weight(clubs[a], clubs[i]) * float64(left[i]) / float64(clubs[i].Games) / (float64(hosted[a][i]+hosted[i][a]) + 0.5)
			if i != a && want > best {
				b, best = i, want
			}
		}
		if left[a]--; b < 0 {
			continue
		}
		left[b]--
		if hosted[a][b] > hosted[b][a] || hosted[a][b] == hosted[b][a] && (a < b) == ((a+b)%2 == 0) {
			a, b = b, a
		}
		hosted[a][b]++
	}
	for home, visitors := range hosted {
		for away, games := range visitors {
			if games > 0 {
				dh := usesDH(clubs[home]) && (!clubs[home].StandIn || usesDH(clubs[away]))
				series = append(series, schemas.Series{Away: clubs[away].ID, Home: clubs[home].ID, DH: dh, Games: games})
			}
		}
	}
	return series
}

// usesDH tells the rule from the batting: pitchers take 5% or more of a club's
// plate appearances without a designated hitter, and under 1% with one.
func usesDH(club *stats.Club) bool {
	all, pitchers := 0, 0
	for _, s := range club.Stints {
		if all += s.PA; !s.Player.Hitter() {
			pitchers += s.PA
		}
	}
	return 40*pitchers <= all && !twoWay(club)
}

// twoWay reports whether a club's pitchers are its everyday players, as on an
// amateur team. They bat for themselves.
func twoWay(club *stats.Club) bool {
	all, byHitters := 0, 0
	for _, s := range club.Stints {
		if all += s.BF; s.Player.Hitter() {
			byHitters += s.BF
		}
	}
	return 2*byHitters > all
}
