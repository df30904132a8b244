package retrosheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/waxpack/waxpack/ingest/internal/era"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// heading is what decides whether a game belongs to the season.
type heading struct {
	id string
	// year is 0 when the game has no date.
	year  int
	date  bb.Date
	teams [2]bb.TeamID
	park  bb.ParkID
	// league is the home club's, as far as the name of the game's file says.
	league bb.LeagueID
	// unofficial marks a game outside the regular season.
	unofficial bool
	chosen     bool
}

// headingOf takes the date from an id such as BOS199604090.
func headingOf(id string) heading {
	h := heading{id: strings.ToUpper(id)}
	if len(id) == len("BOS199604090") {
		h.setDate("20060102", id[3:11])
	}
	return h
}

func (h *heading) setDate(layout, text string) bool {
	day, err := time.Parse(layout, text)
	// A date in another year than the id's is a slip.
	if err != nil || day.Year() < 1 || h.year != 0 && day.Year() != h.year {
		return false
	}
	h.year, h.date = day.Year(), bb.DateOf(day.Date())
	return true
}

func (h *heading) setGameType(word string) {
	// A playoff breaks a tie in the standings, and counts in them.
	word = strings.ToLower(word)
	h.unofficial = word != "" && word != "regular" && word != "playoff"
}

const giveEventFiles = "give a season's event files, such as 1996BOS.EVA, or the zip that holds them"

// choose settles the year, reads its directory, and marks the regular-season
// games of the leagues that were asked for. It reports whether there are any.
func (r *reader) choose(games []*heading) bool {
	if !r.chooseYear(games) {
		return false
	}
	var official []*heading
	unofficial := map[string]bool{}
	for _, g := range games {
		switch {
		case g.year != r.Year && g.year != 0:
		case g.unofficial:
			unofficial[g.id] = true
		default:
			official = append(official, g)
		}
	}
	if len(unofficial) > 0 {
		r.add(schemas.Note, place{}, fmt.Sprintf("games left out because they are not of the regular season: %d", len(unofficial)), "")
	}
	if official == nil {
		r.add(schemas.Error, place{}, "the files have no regular-season game", giveEventFiles)
		return false
	}
	r.readDirectory()
	r.directory.fillLeagues(official, r.Year)
	return r.chooseLeagues(official)
}

func (r *reader) chooseYear(games []*heading) bool {
	found := map[int]bool{}
	for _, g := range games {
		if g.year != 0 && !g.unofficial {
			found[g.year] = true
		}
	}
	years := sortedKeys(found)
	if r.Holds != nil {
		r.Holds(years)
	}
	switch {
	case len(years) == 0 || found[r.Year]:
	case r.Year != 0:
		r.add(schemas.Error, place{}, fmt.Sprintf("the source holds %s, not %d", era.Span(years), r.Year), "choose another --year, or give another source")
	case len(years) > 1:
		r.add(schemas.Error, place{}, "the source holds "+era.Span(years), "choose one with --year")
	default:
		r.Year = years[0]
	}
	return !r.failed
}

// chooseLeagues takes or leaves the AL and NL together. Parting them is left
// to the caller, who does it alike for every source.
func (r *reader) chooseLeagues(games []*heading) bool {
	leagueOf := func(g *heading, s side) bb.LeagueID { return r.directory.teams[g.teams[s]].League }
	present, majors := map[string]bool{}, false
	for _, g := range games {
		present[string(leagueOf(g, visitors))], present[string(leagueOf(g, hosts))] = true, true
		majors = majors || g.league != negroLeagues && (r.asksFor(leagueOf(g, visitors)) || r.asksFor(leagueOf(g, hosts)))
	}
	delete(present, "")
	leftOut, chosen := map[string]bool{}, false
	for _, g := range games {
		if g.chosen = majors; g.league == negroLeagues {
			g.chosen = r.asksFor(leagueOf(g, visitors)) && r.asksFor(leagueOf(g, hosts)) && (len(r.Leagues) > 0 || !majors)
			if !g.chosen {
				leftOut[g.id] = true
			}
		}
		chosen = chosen || g.chosen
	}
	choices := "choose from --league " + strings.Join(sortedKeys(present), ",")
	switch {
	case !chosen:
		r.add(schemas.Error, place{}, fmt.Sprintf("the source has no games of league %q", r.Leagues[0]), choices)
	case len(leftOut) > 0:
		r.add(schemas.Note, place{}, "left out "+plural.Of(len(leftOut), "Negro League game"), "to read them, "+choices)
	}
	return chosen
}

func (r *reader) asksFor(league bb.LeagueID) bool {
	return len(r.Leagues) == 0 || slices.Contains(r.Leagues, league)
}

// warnOfMissingGames holds a major-league club against its year's schedule,
// and any other against the club with the most games.
func (r *reader) warnOfMissingGames(teams []schemas.Team) {
	// Under this many games, the clubs' numbers may differ by chance.
	const enoughToJudge = 10
	teams = slices.DeleteFunc(slices.Clone(teams), func(t schemas.Team) bool { return !r.asksFor(t.League) })
	slices.SortStableFunc(teams, func(a, b schemas.Team) int { return cmp.Compare(a.G.Int(), b.G.Int()) })
	var short []string
	for _, t := range teams {
		fewest := 0
		if most := teams[len(teams)-1].G.Int(); majorLeague(t.ID, r.Year) != "" {
			fewest = era.FewestGames(r.Year)
		} else if most >= enoughToJudge {
			fewest = most * 2 / 3
		}
		if t.G.Int() < fewest {
			short = append(short, fmt.Sprintf("%s %d", t.ID, t.G.Int()))
		}
	}
	if short == nil {
		return
	}
	message := "the season is incomplete; these clubs have only some of their games: " + strings.Join(short, ", ")
	if fullest := teams[len(teams)-1]; len(short) < len(teams) {
		message += fmt.Sprintf(" (%s has %d)", fullest.ID, fullest.G.Int())
	}
	r.add(schemas.Warning, place{}, message, "their cards will show only those games; the Lahman tables have whole seasons")
}
