package retrosheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// layout says what the columns of one of Retrosheet's CSV tables mean.
type layout struct {
	kind fileKind
	// counts maps the season folder's columns to Retrosheet's. A blank is unknown.
	counts map[string]string
	// flags are 1 or blank.
	flags map[string]string
	// needed are the counts without which a row is no line of a box score.
	needed []string
	// order tells apart the rows of a man who left a game, or a position, and came back.
	order []string
}

var layouts = []layout{
	{
		kind: battingFile,
		counts: map[string]string{
			"pa": "b_pa", "ab": "b_ab", "r": "b_r", "h": "b_h", "doubles": "b_d", "triples": "b_t", "hr": "b_hr", "rbi": "b_rbi",
			"sh": "b_sh", "sf": "b_sf", "hbp": "b_hbp", "bb": "b_w", "ibb": "b_iw", "so": "b_k", "sb": "b_sb", "cs": "b_cs",
			"gidp": "b_gdp", "xi": "b_xi", "roe": "b_roe",
		},
		needed: []string{"b_ab", "b_h"},
		order:  []string{"b_lp", "b_seq"},
	},
	{
		kind: pitchingFile,
		counts: map[string]string{
			"outs": "p_ipouts", "bf": "p_bfp", "h": "p_h", "doubles": "p_d", "triples": "p_t", "hr": "p_hr", "r": "p_r", "er": "p_er",
			"bb": "p_w", "ibb": "p_iw", "so": "p_k", "hbp": "p_hbp", "wp": "p_wp", "bk": "p_bk", "sh": "p_sh", "sf": "p_sf",
			"sb": "p_sb", "cs": "p_cs",
		},
		// wp is the winning pitcher. The columns win and loss are his club's.
		flags:  map[string]string{"w": "wp", "l": "lp", "sv": "save", "gs": "p_gs", "gf": "p_gf", "cg": "p_cg"},
		needed: []string{"p_ipouts"},
		order:  []string{"p_seq"},
	},
	{
		kind:   fieldingFile,
		counts: map[string]string{"outs": "d_ifouts", "po": "d_po", "a": "d_a", "e": "d_e", "dp": "d_dp", "pb": "d_pb", "sb": "d_sb", "cs": "d_cs"},
		flags:  map[string]string{"gs": "d_gs"},
		order:  []string{"d_seq", "d_pos"},
	},
}

// gameTable is one file of players' games.
type gameTable struct {
	table.Table
	layout
	countNames []string
	// columns remembers where each column is, or -1.
	columns map[string]int
}

// gameRow is one player's batting, pitching or fielding in one game.
type gameRow struct {
	*gameTable
	grid.Row
	game *boxScore
}

func (t *gameTable) column(name string) int {
	at, known := t.columns[name]
	if !known {
		at = t.Column(name)
		t.columns[name] = at
	}
	return at
}

func (row gameRow) cell(name string) string { return row.Cell(row.column(name)) }

func (r *reader) readTable(f source.File, kind fileKind) table.Table {
	t, problems := tableKinds[kind].Read(f, r.Encoding)
	for _, p := range problems {
		r.addProblem(p)
	}
	return t
}

// readTables adds up Retrosheet's CSV tables.
func (r *reader) readTables() *schemas.Season {
	rows, games := r.gameRows()
	if r.failed || !r.choose(games) {
		return nil
	}
	sums := newTableSums(r)
	unrecorded := map[string]bool{}
	for _, row := range r.withoutRepeats(slices.DeleteFunc(rows, func(row gameRow) bool { return !row.game.chosen })) {
		if slices.ContainsFunc(row.needed, func(name string) bool { return !r.count(row, name).IsKnown() }) {
			unrecorded[row.game.id] = true
		} else {
			sums.add(row)
		}
	}
	if len(unrecorded) > 0 {
		r.add(schemas.Warning, place{}, fmt.Sprintf("left out the rows that have no at-bats, hits or outs recorded, in %s such as %s",
			plural.Of(len(unrecorded), "game"), sortedKeys(unrecorded)[0]), "")
	}
	season := sums.season()
	if !r.failed {
		for _, p := range season.Check() {
			r.addProblem(p)
		}
	}
	return season
}

// gameRows returns the rows that hold Retrosheet's own figures, and their games.
func (r *reader) gameRows() (rows []gameRow, headings []*heading) {
	games, others := map[string]*boxScore{}, 0
	for _, layout := range layouts {
		for _, f := range r.files[layout.kind] {
			t := &gameTable{r.readTable(f, layout.kind), layout, sortedKeys(layout.counts), map[string]int{}}
			for _, cells := range t.Rows {
				row := gameRow{gameTable: t, Row: cells}
				id := strings.ToUpper(row.cell("gid"))
				switch statType := strings.ToLower(row.cell("stattype")); {
				case len(cells.Filled()) == 1:
					// A note under the table.
				case id == "" || row.cell("id") == "" || row.cell("team") == "":
					r.add(schemas.Warning, place{t.File, row.Number}, "this row lacks its game, player or club, and is left out", "")
				case statType != "" && statType != "value":
					// It tells a game again, as the official record has it or as a lower or upper bound.
					others++
				default:
					if games[id] == nil {
						games[id] = newBoxScore(row)
						headings = append(headings, &games[id].heading)
					}
					row.game = games[id]
					rows = append(rows, row)
				}
			}
		}
	}
	if others > 0 {
		r.add(schemas.Note, place{}, fmt.Sprintf("left out %s whose stattype is not value", plural.Of(others, "row")), "")
	}
	return rows, headings
}

func (r *reader) withoutRepeats(rows []gameRow) []gameRow {
	type key struct {
		kind   fileKind
		game   *boxScore
		player stintKey
		order  [2]bb.Count
	}
	seen, repeats := map[key]gameRow{}, 0
	rows = slices.DeleteFunc(rows, func(row gameRow) bool {
		k := key{kind: row.kind, game: row.game, player: row.stint()}
		for i, name := range row.order {
			k.order[i], _ = table.Count(row.cell(name))
		}
		first, repeated := seen[k]
		switch {
		case !repeated:
			seen[k] = row
		case r.sameCounts(first, row):
			repeats++
		default:
			r.add(schemas.Warning, place{row.File, row.Number}, fmt.Sprintf("%s has other figures for game %s at %s, which is the row that is read",
				k.player.player, row.game.id, place{first.File, first.Number}), "remove one of the two")
		}
		return repeated
	})
	if repeats > 0 {
		r.add(schemas.Note, place{}, fmt.Sprintf("rows that are in the files twice, and counted once: %d", repeats), "")
	}
	return rows
}

func (r *reader) sameCounts(a, b gameRow) bool {
	return !slices.ContainsFunc(a.countNames, func(name string) bool { return r.count(a, a.counts[name]) != r.count(b, a.counts[name]) })
}

func (row gameRow) stint() stintKey {
	return stintKey{playerID(row.cell("id")), teamID(row.cell("team"))}
}

// count reads a cell, and reports one that is not a count.
func (r *reader) count(row gameRow, name string) bb.Count {
	n, err := table.Count(row.cell(name))
	if err != nil {
		r.addProblem(schemas.Problem{Severity: schemas.Error, File: row.File, Row: row.Number, Column: name, Message: err.Error()})
	}
	return n
}

// boxScore is what the tables' rows say of one game.
type boxScore struct {
	heading
	dh bool
	// clubs are those whose rows have been added.
	clubs map[bb.TeamID]bool
}

func newBoxScore(row gameRow) *boxScore {
	g := &boxScore{heading: headingOf(row.cell("gid")), clubs: map[bb.TeamID]bool{}}
	g.setDate("20060102", row.cell("date"))
	g.setGameType(row.cell("gametype"))
	g.teams = [2]bb.TeamID{row.stint().team, teamID(row.cell("opp"))}
	if strings.EqualFold(row.cell("vishome"), "h") {
		slices.Reverse(g.teams[:])
	}
	g.park = cmp.Or(parkID(row.cell("site")), bb.ParkID(g.teams[hosts]))
	if g.year != 0 && g.year <= lastNegroLeagueYear && majorLeague(g.teams[visitors], g.year) == "" && majorLeague(g.teams[hosts], g.year) == "" {
		g.league = negroLeagues
	}
	return g
}
