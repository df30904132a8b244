package retrosheet

import (
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// negroLeagues is Retrosheet's letter for them all. It is the league of such a
// club when no team file names one.
const negroLeagues bb.LeagueID = "R"

// lastNegroLeagueYear is the Negro American League's last.
const lastNegroLeagueYear = 1962

// Retrosheet's codes for the major-league clubs since 1898. Its CSV tables do
// not give a club's league.
var (
	americanClubs = strings.Fields("ANA ATH BAL BLA BOS CAL CHA CLE DET KC1 KCA LAA MIN MLA NYA OAK PHA SE1 SEA SLA TBA TEX TOR WS1 WS2")
	nationalClubs = strings.Fields("ARI ATL BLN BRO BSN CHN CIN CL4 COL FLO HOU LAN LS3 MIA MIL MLN MON NY1 NYN PHI PIT SDN SFN SLN WAS WSN")
	federalClubs  = strings.Fields("BLF BRF BUF CHF IND KCF NEW PTF SLF")
)

// majorLeague returns nothing for a club outside the AL, NL and Federal League.
func majorLeague(team bb.TeamID, year int) bb.LeagueID {
	switch {
	case slices.Contains(americanClubs, string(team)), team == "MIL" && year < 1998, team == "HOU" && year >= 2013:
		return "AL"
	case slices.Contains(nationalClubs, string(team)):
		return "NL"
	case slices.Contains(federalClubs, string(team)) && (year == 1914 || year == 1915):
		return "FL"
	}
	return ""
}

func leagueID(code string) bb.LeagueID {
	if code = table.Code(code); code == "A" || code == "N" || code == "F" {
		code += "L"
	}
	return bb.LeagueID(code)
}

// fillLeagues gives a league to each club that the team files leave without one.
func (d directory) fillLeagues(games []*heading, year int) {
	fill := func(id bb.TeamID, league bb.LeagueID) {
		if team := d.teams[id]; team.League == "" {
			team.League = league
			d.teams[id] = team
		}
	}
	for _, g := range games {
		fill(g.teams[hosts], g.league)
	}
	for _, g := range games {
		for _, id := range g.teams {
			if g.league == negroLeagues {
				fill(id, negroLeagues)
			} else if d.teams[id].League == "" {
				fill(id, majorLeague(id, year))
			}
		}
	}
}
