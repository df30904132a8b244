package leaderboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/published"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// player is one of the season's players, with what tells him from a namesake.
type player struct {
	*schemas.Player
	teams           []bb.TeamID
	fielded         bb.Positions
	atBats, pitched int
}

func (p *player) played(position bb.Position) bool {
	return slices.ContainsFunc(p.fielded, func(at bb.Position) bool { return published.Covers(position, at) })
}

// onlyPitches allows him an at-bat for every two outs that he got, which is four times a starter's share.
func (p *player) onlyPitches() bool {
	return 2*p.atBats < p.pitched && !slices.ContainsFunc(p.fielded, func(at bb.Position) bool { return at != bb.P })
}

// roster holds the season's players.
type roster struct {
	everyone []*player
	byID     map[bb.PlayerID]*player
	byName   map[string][]*player
	teams    []schemas.Team
}

func newRoster(s *schemas.Season) *roster {
	r := &roster{byID: map[bb.PlayerID]*player{}, byName: map[string][]*player{}, teams: s.Teams}
	for i := range s.Players {
		p := &player{Player: &s.Players[i]}
		key := names.Key(p.Name)
		r.everyone, r.byID[p.ID], r.byName[key] = append(r.everyone, p), p, append(r.byName[key], p)
	}
	with := func(id bb.PlayerID, team bb.TeamID) *player {
		p := cmp.Or(r.byID[id], &player{})
		if team != "" && !slices.Contains(p.teams, team) {
			p.teams = append(p.teams, team)
		}
		return p
	}
	for _, l := range s.Batting {
		if p := with(l.Player, l.Team); l.Split == bb.SplitAll {
			p.atBats += l.AB.Int()
		}
	}
	for _, l := range s.Pitching {
		if p := with(l.Player, l.Team); l.Split == bb.SplitAll {
			p.pitched += l.Outs.Int()
		}
	}
	for _, l := range s.Fielding {
		p := with(l.Player, l.Team)
		p.fielded = append(p.fielded, l.Position)
	}
	return r
}

// listedID is an id in one publisher's list.
type listedID struct {
	list int
	id   bb.PlayerID
}

func idsOf(i schemas.Identity) [4]bb.PlayerID {
	return [...]bb.PlayerID{i.RetroID, i.BBRefID, i.MLBAMID, i.FanGraphsID}
}

// twoMen reports whether two identities cannot be one man's. Sites take his age on different days.
func twoMen(a, b schemas.Identity) bool {
	for list, id := range idsOf(a) {
		if other := idsOf(b)[list]; id != "" && other != "" && id != other {
			return true
		}
	}
	return a.Age.IsKnown() && b.Age.IsKnown() && max(a.Age.Int()-b.Age.Int(), b.Age.Int()-a.Age.Int()) > 1
}

// matching has the players whom each of a table's rows could be.
type matching struct {
	*roster
	rows    []spreadsheet.ListedRow
	fitting [][]*player
	clubs   clubs
	ages    agreement
}

// match goes by id, or else by name. Only what the table and the season both
// say, never likelihood, chooses among namesakes.
func (r *roster) match(rows []spreadsheet.ListedRow) *matching {
	m := &matching{roster: r, rows: rows, fitting: make([][]*player, len(rows))}
	listed := map[listedID]*player{}
	for _, p := range r.everyone {
		for list, id := range idsOf(p.Identity) {
			if id != "" {
				listed[listedID{list, id}] = p
			}
		}
	}
	certain := make([]bool, len(rows))
	for i, row := range rows {
		if p := r.identify(row, listed); p != nil {
			m.fitting[i], certain[i] = []*player{p}, true
		} else if row.Name != "" {
			m.fitting[i] = slices.DeleteFunc(slices.Clone(r.byName[names.Key(row.Name)]), func(p *player) bool { return wrongRole(row, p) })
		}
	}
	// Ages and clubs rule nobody out until they have shown whether the table is of this season.
	m.clubs, m.ages = m.learnClubs(), m.compareAges()
	for i, row := range rows {
		if !certain[i] {
			m.fitting[i] = m.narrow(row, m.fitting[i])
		}
	}
	m.dropRivals()
	return m
}

// identify finds the player whose id a row gives, in a column or in place of his name.
func (r *roster) identify(row spreadsheet.ListedRow, listed map[listedID]*player) *player {
	if p := r.byID[bb.PlayerID(row.Name)]; p != nil && p.Name != row.Name {
		return p
	}
	for list, id := range idsOf(row.Identity) {
		if p := listed[listedID{list, id}]; p != nil {
			return p
		}
	}
	// Two sites' numbers collide by chance, so the name must agree.
	if p := r.byID[bb.PlayerID(row.ID)]; p != nil && (row.Name == "" || names.Key(row.Name) == names.Key(p.Name)) {
		return p
	}
	return nil
}

func wrongRole(row spreadsheet.ListedRow, p *player) bool {
	return p.onlyPitches() && len(row.Positions) > 0 && !slices.Contains(row.Positions, bb.P)
}

// agreement counts the rows, of those that could be checked, that agree with the season.
type agreement struct{ agreeing, checked int }

func (a agreement) reaches(share float64) bool {
	return float64(a.agreeing) >= share*float64(a.checked)
}

func (m *matching) compareAges() (ages agreement) {
	for i, row := range m.rows {
		if p := m.player(i); p != nil && p.Age.IsKnown() && row.Identity.Age.IsKnown() {
			if ages.checked++; p.Age == row.Identity.Age {
				ages.agreeing++
			}
		}
	}
	return ages
}

// narrow rules out those with other ids, ages or clubs, and then prefers the
// namesakes who have the row's club, position and age.
func (m *matching) narrow(row spreadsheet.ListedRow, fitting []*player) []*player {
	club, known := m.clubs.ids[row.Team]
	withClub := func(p *player) bool { return slices.Contains(p.teams, club) }
	fitting = slices.DeleteFunc(fitting, func(p *player) bool {
		return twoMen(row.Identity, p.Identity) || known && m.clubs.reaches(leastAgreement) && p.teams != nil && !withClub(p)
	})
	for _, test := range []func(*player) bool{
		func(p *player) bool { return p.teams == nil || withClub(p) || !known },
		func(p *player) bool {
			return p.fielded == nil || slices.ContainsFunc(row.Positions, p.played) || row.Positions == nil
		},
		func(p *player) bool {
			return !p.Age.IsKnown() || p.Age == row.Identity.Age || !row.Identity.Age.IsKnown()
		},
	} {
		if passed := slices.DeleteFunc(slices.Clone(fitting), func(p *player) bool { return !test(p) }); len(passed) > 0 {
			fitting = passed
		}
	}
	return fitting
}

// dropRivals unmatches the rows of two different men that came to one player.
func (m *matching) dropRivals() {
	claimed, disputed := map[*player]schemas.Identity{}, map[*player]bool{}
	for i, row := range m.rows {
		if p := m.player(i); p != nil {
			disputed[p] = disputed[p] || twoMen(claimed[p], row.Identity)
			claimed[p] = claimed[p].Or(row.Identity)
		}
	}
	for i, row := range m.rows {
		if p := m.player(i); disputed[p] && row.Name != string(p.ID) {
			m.fitting[i] = nil
		}
	}
}

// player returns the one player whom a row fits, or nil.
func (m *matching) player(row int) *player {
	if len(m.fitting[row]) != 1 {
		return nil
	}
	return m.fitting[row][0]
}

func (m *matching) rowsWhere(wanted func(fitting int) bool) (rows []int) {
	for i, fitting := range m.fitting {
		if wanted(len(fitting)) {
			rows = append(rows, i)
		}
	}
	return rows
}

// matched counts the rows that fit anyone.
func (m *matching) matched() int {
	return len(m.rowsWhere(func(fitting int) bool { return fitting > 0 }))
}

// describe names a row that was left out, and the players whom it may mean.
func (m *matching) describe(i int) string {
	const mostShown = 3
	row, offered := m.rows[i], m.fitting[i]
	if len(offered) == 0 {
		offered = m.teammatesLike(row)
	}
	text := fmt.Sprintf("%s (row %d", cmp.Or(row.Name, row.ID), row.Number)
	if len(offered) > 0 {
		text += "; perhaps " + lists.JoinFunc(offered[:min(len(offered), mostShown)], " or ", func(p *player) string { return p.Name + ", " + string(p.ID) })
	}
	return text + ")"
}

// teammatesLike returns those of a row's name, or else those of its club who
// share its surname, since Mike may be listed as Michael.
func (m *matching) teammatesLike(row spreadsheet.ListedRow) (like []*player) {
	if namesakes := m.byName[names.Key(row.Name)]; namesakes != nil {
		return namesakes
	}
	club, known := m.clubs.ids[row.Team]
	words := strings.Fields(names.Fold(row.Name))
	for _, p := range m.everyone {
		if (!known || slices.Contains(p.teams, club)) && !twoMen(row.Identity, p.Identity) && !wrongRole(row, p) &&
			slices.ContainsFunc(words[min(1, len(words)):], func(word string) bool { return len(word) > 2 && strings.HasSuffix(names.Key(p.Name), word) }) {
			like = append(like, p)
		}
	}
	return like
}
