package spreadsheet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// largestRoster is more than any club has used in a season.
const largestRoster = 75

// nameTeams spells each club one way, and gives a club to the tables that
// cover one without a column for it.
func nameTeams(tables []*table) {
	spellings := commonestSpellings(tables)
	spell := func(team string) string {
		key := matchKey(team)
		spellings[key] = cmp.Or(spellings[key], team)
		return spellings[key]
	}
	var clubless []*table
	for _, t := range tables {
		for _, r := range t.records {
			if r.team != "" {
				r.team = spell(r.team)
			}
		}
		if !slices.ContainsFunc(t.records, func(r *record) bool { return r.team != "" }) {
			clubless = append(clubless, t)
		}
	}
	anyColumn, level := len(spellings) > 0, clubLabel(clubless)
	anyTotals := slices.ContainsFunc(clubless, func(t *table) bool { return t.hasTotals })
	for _, t := range clubless {
		names, team := t.labels.teams(), ""
		if i := slices.IndexFunc(names, func(name string) bool { return name != "" && spellings[matchKey(name)] != "" }); i >= 0 {
			team = names[i]
		} else if level >= 0 && t.isOneClub() {
			team = cmp.Or(names[level], t.labels[level])
		} else if !anyColumn && anyTotals && t.isOneClub() {
			team = "Team"
		}
		for _, r := range t.records {
			if team != "" && !r.total {
				r.team = spell(team)
			}
		}
	}
}

// commonestSpellings is keyed by matchKey.
func commonestSpellings(tables []*table) map[string]string {
	spellings, uses := map[string]string{}, map[string]int{}
	for _, r := range allRecords(tables) {
		key := matchKey(r.team)
		if uses[r.team]++; key != "" && (spellings[key] == "" || uses[r.team] > uses[spellings[key]]) {
			spellings[key] = r.team
		}
	}
	return spellings
}

func (t *table) isOneClub() bool {
	return len(lists.GroupBy(t.records, (*record).label)) <= largestRoster
}

// clubLabel finds which label (title, sheet, file or folder) differs between
// tables that hold different players, and so names their clubs, or returns -1.
func clubLabel(tables []*table) int {
	first := map[part]*table{}
	for _, t := range tables {
		at := part{kind: t.kind, split: t.split()}
		other := first[at]
		switch {
		case t.kind&plate == 0 || !t.isOneClub():
		case other == nil:
			first[at] = t
		case !sharePlayers(t, other):
			for _, level := range []int{fileLabel, sheetLabel, titleLabel, folderLabel} {
				if t.labels[level] != other.labels[level] && t.labels[level] != "" {
					return level
				}
			}
		}
	}
	return -1
}

func sharePlayers(a, b *table) bool {
	names := map[string]bool{}
	for _, r := range a.records {
		names[r.label()] = true
	}
	shared := 0
	for _, r := range b.records {
		if names[r.label()] {
			shared++
		}
	}
	return 2*shared > min(len(a.records), len(b.records))
}

// translateTeams renames a table's club when most of its players are already
// known under another name, as when one site writes STL and another Cardinals.
func (d *directory) translateTeams(t *table, sameIDs bool) {
	clubs, own := lists.GroupBy(t.records, teamOf), map[string]bool{}
	for _, rows := range clubs {
		own[rows[0].team] = true
	}
	for _, rows := range clubs {
		if rows[0].team == "" || d.teams[rows[0].team] {
			continue
		}
		votes := map[string]int{}
		for _, r := range rows {
			p := d.byID[r.id]
			if namesakes := d.byName[r.key]; (p == nil || !sameIDs) && len(namesakes) == 1 {
				p = namesakes[0]
			}
			if p != nil && len(p.teams) == 1 {
				for team := range p.teams {
					votes[team]++
				}
			}
		}
		for team, count := range votes {
			if count >= 3 && 2*count > len(rows) && !own[team] {
				for _, r := range rows {
					r.team = team
				}
			}
		}
	}
}

// listTeams returns the clubs that have lines, with what the tables say of them.
func listTeams(used map[string]bool, tables []*table) []schemas.Team {
	teams := map[string]*schemas.Team{}
	for name := range used {
		teams[name] = &schemas.Team{ID: bb.TeamID(name), Name: name}
	}
	for _, t := range tables {
		mostGames := 0
		for _, r := range t.records {
			mostGames = max(mostGames, r.counts["g"])
			team := teams[r.team]
			if team == nil {
				continue
			}
			team.League = cmp.Or(team.League, bb.LeagueID(r.league))
			if t.kind == standings {
				for f, count := range map[field]*bb.Count{"g": &team.G, "w": &team.W, "l": &team.L, "r": &team.R, "ra": &team.RA} {
					*count = cmp.Or(*count, r.count(f))
				}
				team.G = cmp.Or(team.G, team.W.Plus(team.L))
			}
		}
		// A totals row may hold the club's games, or only the column's sum.
		if team := teams[t.records[0].team]; team != nil && t.kind == batting && len(lists.GroupBy(t.records, teamOf)) == 1 &&
			t.clubGames >= max(mostGames, 1) && t.clubGames < 2*mostGames {
			team.G = cmp.Or(team.G, bb.Known(t.clubGames))
		}
	}
	var list []schemas.Team
	for _, name := range slices.Sorted(maps.Keys(teams)) {
		list = append(list, *teams[name])
	}
	return list
}
