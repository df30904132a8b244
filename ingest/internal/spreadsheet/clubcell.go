package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	// listMarks join clubs, and are never within one's name.
	listMarks = regexp.MustCompile(`[;|→>]|\S,\S|['"], ['"]`)
	// joiners can be within a name too, as in Scranton/Wilkes-Barre.
	joiners = regexp.MustCompile(`[,/\\+]| & | and | to `)
	dashes  = regexp.MustCompile(`[-–—]`)
)

// findTradedTotals marks the rows whose team cell lists several clubs. Joined
// words are taken for clubs when they are clubs elsewhere.
func (s *scan) findTradedTotals() {
	// More players than this never made the same move in one season.
	const mostTraded = 12
	players := map[string]int{}
	for _, rows := range lists.GroupBy(s.records, teamOf) {
		players[matchKey(rows[0].team)] += len(lists.GroupBy(rows, (*record).player))
	}
	delete(players, "")
	allClubs := func(parts []string, others ...[]string) bool {
		return len(parts) > 1 && !slices.ContainsFunc(parts, func(part string) bool {
			return players[matchKey(part)] == 0 && !slices.Contains(slices.Concat(others...), matchKey(part))
		})
	}
	var joined []string
	for _, rows := range lists.GroupBy(s.records, teamOf) {
		cell := rows[0].team
		own, parts := players[matchKey(cell)], joiners.Split(cell, -1)
		if own > mostTraded || s.hints.team != "" || s.kind == standings {
			continue
		}
		if listMarks.MatchString(cell) || len(parts) > 1 && slices.ContainsFunc(parts, func(part string) bool { return players[matchKey(part)] >= own }) ||
			allClubs(parts, majorClubs, majorCities) || allClubs(dashes.Split(cell, -1), majorClubs, majorCities) || allClubs(strings.Fields(cell)) {
			joined = append(joined, fmt.Sprintf("%q", cell))
			for _, r := range rows {
				r.team, r.total = "", true
			}
		}
	}
	if joined != nil {
		s.report(schemas.Note, 0, "team", "taken to be a traded player's clubs, so that he has no one team: "+some(joined, namesShown), "")
	}
}

var majorLeague = regexp.MustCompile(`(?i)^(?:(?:maj|mlb)-)?(?:([an])l|([an])(?:merican|ational) league)$`)

// leagueOf gives the major leagues their usual codes. It returns nothing for a
// traded player's several leagues.
func leagueOf(cell string) string {
	if parts := majorLeague.FindStringSubmatch(cell); parts != nil {
		return strings.ToUpper(parts[1]+parts[2]) + "L"
	}
	if upper := strings.ToUpper(cell); upper == "MLB" || strings.HasSuffix(upper, "LG") && looksNumeric(upper[:len(upper)-2]) || strings.ContainsAny(cell, ",/") {
		return ""
	}
	return cell
}

// separateCities tells apart the clubs that share a city's name by their
// leagues, as Baseball-Reference's daily tables need.
func (r *reader) separateCities(all []*record) {
	for _, rows := range lists.GroupBy(all, teamOf) {
		city, leagues, leagueOfPlayer := rows[0].team, map[string]bool{}, map[string]string{}
		inTable, mixed := map[*table]string{}, false
		for _, row := range rows {
			if league := strings.ToUpper(row.league); league != "" {
				// Two tables may only spell one league differently.
				mixed = mixed || differ(inTable[row.table], league) || league == "AL" && leagues["NL"] || league == "NL" && leagues["AL"]
				leagues[league], leagueOfPlayer[matchKey(row.label())], inTable[row.table] = true, league, league
			}
		}
		if city == "" || !mixed {
			continue
		}
		for _, row := range rows {
			row.team = ""
			if league := cmp.Or(strings.ToUpper(row.league), leagueOfPlayer[matchKey(row.label())]); league != "" {
				row.team = city + " " + league
			}
		}
		r.report(schemas.Note, fmt.Sprintf("%s has a club in each of these leagues: %s", city, strings.Join(slices.Sorted(maps.Keys(leagues)), ", ")), "")
	}
}

// warnOfDoubleClubs finds a club with enough batters for two, as when a source
// names clubs by city and gives no league.
func (r *reader) warnOfDoubleClubs(season *schemas.Season) {
	// A club has about 34 at-bats a game, and its busiest batter plays in most.
	const tooMany, fewestGames = 56, 20
	atBats, games := map[bb.TeamID]int{}, map[bb.TeamID]int{}
	for _, line := range season.Batting {
		if line.Split == bb.SplitAll && line.G.Int() > 0 {
			atBats[line.Team], games[line.Team] = atBats[line.Team]+line.AB.Int(), max(games[line.Team], line.G.Int())
		}
	}
	for _, team := range season.Teams {
		if g := games[team.ID]; g >= fewestGames && atBats[team.ID] >= tooMany*g {
			r.report(schemas.Warning, fmt.Sprintf("%s has %d at-bats in about %d games, which is enough for two clubs", team.ID, atBats[team.ID], g),
				"give each club its own name, or add a League column")
		}
	}
}
