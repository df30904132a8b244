package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// table is the columns of a block that describe one kind of line.
type table struct {
	*block
	span
	columns map[field]int
	// byPosition holds the columns of a run headed P, C, 1B and so on.
	byPosition map[bb.Position]int
	// morePositions are the columns headed pos2, pos3 and so on.
	morePositions []int
	records       []*record
	// clubGames is the games in a row of team totals, or 0.
	clubGames int
	hasTotals bool
	// rounded is true of a projection, whose counts had fractions.
	rounded bool
	// dated is true of a log whose games have dates.
	dated bool
	// precision is the value of the last digit of each rate.
	precision map[field]float64
	// usualRates are the medians of its rates.
	usualRates map[field]float64
	// gameLength is the innings that its earned-run averages are for, or 0.
	gameLength int
}

// tables returns a table for each kind that the block's header covers.
func (b *block) tables() []*table {
	b.restoreSigns()
	var tables []*table
	spans := b.spans()
	for _, s := range spans {
		if s.kind = b.kindOf(s); s.kind != 0 {
			tables = append(tables, b.table(s))
		}
	}
	// School and college sheets end a batter's row with his fielding.
	if len(spans) == 1 && len(tables) == 1 && tables[0].kind == batting && b.has(spans[0], fielding, "e") && b.has(spans[0], fielding, "po", "a") {
		defense := b.table(span{end: len(b.keys), kind: fielding})
		for _, battersOwn := range []field{"sb", "cs", "dp", "outs"} {
			delete(defense.columns, battersOwn)
		}
		tables = append(tables, defense)
	}
	return tables
}

var laterPosition = regexp.MustCompile(`^pos(ition)?[2-9]$`)

func (b *block) table(s span) *table {
	t := &table{block: b, span: s, columns: map[field]int{}, byPosition: b.positionRun(s), precision: map[field]float64{}}
	ranks := map[field]int{}
	taken := slices.Collect(maps.Values(t.byPosition))
	offer := func(column int, shared bool) {
		for _, way := range b.hints.read(b.keys[column]) {
			best, seen := ranks[way.field]
			if way.kinds&s.kind == 0 || shared && forms[way.field] != textForm || !b.suits(way.field, column) {
				continue
			}
			if !seen || way.rank < best && !shared {
				t.columns[way.field], ranks[way.field] = column, way.rank
			}
			return
		}
	}
	for column := s.first; column < s.end; column++ {
		if laterPosition.MatchString(b.keys[column]) {
			t.morePositions = append(t.morePositions, column)
		} else if !slices.Contains(taken, column) {
			offer(column, false)
		}
	}
	// Groups share the columns that say who the player is, unless they have their own.
	for column, own := 0, t.has("name"); column < len(b.keys) && !own; column++ {
		if column < s.first || column >= s.end && b.prefixes.Cells != nil {
			offer(column, true)
		}
	}
	t.completeColumns()
	return t
}

// highestRates are beyond most players at any level. A column above them holds
// something else, such as an index with 100 for the league's average.
var highestRates = map[field]float64{"avg": 1, "obp": 1, "babip": 1, "slg": 4, "iso": 3, "era": 40, "whip": 40, "so_per_9": 40, "bb_per_9": 40, "hr_per_9": 40, "h_per_9": 40}

// suits checks the headers that mean different things in different sources
// against the cells under them.
func (b *block) suits(f field, column int) bool {
	var fits func(string) bool
	switch f {
	case "bats", "throws", "hand":
		fits = func(cell string) bool { return handOf(cell) != bb.UnknownHand }
	case "year":
		fits = func(cell string) bool { return yearIn(cell, 9999) != 0 } // At college, Yr is a class.
	case "first_name", "last_name":
		fits = func(cell string) bool { return !looksNumeric(cell) }
	case "split":
		fits = func(cell string) bool { _, known := splitOf(cell); return known || b.keys[column] != "vs" }
	case "league":
		fits = func(cell string) bool { return b.keys[column] != "lev" || majorLeague.MatchString(cell) }
	case "game_id":
		// Out of the Park's season tables have a game_id of 0.
		fits = func(cell string) bool { return cell != "0" }
	case "game_type":
		// A column headed Type or Round holds game types only if it spells one out.
		sure := strings.HasPrefix(b.keys[column], "game") || b.hints.columns[b.keys[column]] != ""
		fits = func(cell string) bool {
			return sure || strings.HasPrefix(matchKey(cell), "reg") || labels{cell}.say(otherGames)
		}
	case "position":
		return !b.most(column, isFraction) // At FanGraphs, Pos is runs.
	default:
		highest, limited := highestRates[f]
		return !limited || !b.most(column, func(cell string) bool { rate, _ := parseRate(cell); return rate > highest })
	}
	return slices.ContainsFunc(b.rows, func(row grid.Row) bool { return row.Cell(column) != "" && fits(row.Cell(column)) })
}

// positionRun finds neighbouring headers that are all positions, which is how
// a second 2B or 3B is known not to be doubles or triples.
func (b *block) positionRun(s span) map[bb.Position]int {
	const shortest = 5
	run := map[bb.Position]int{}
	for column := s.first; column < s.end; column++ {
		position := positionNames[b.keys[column]]
		if _, again := run[position]; position == bb.NoPosition || again {
			if len(run) >= shortest {
				break
			}
			clear(run)
		}
		if position != bb.NoPosition {
			run[position] = column
		}
	}
	if len(run) < shortest {
		return nil
	}
	return run
}

func (t *table) completeColumns() {
	if column := t.unheadedNames(); !t.has("name") && !t.has("last_name") && column >= 0 && t.kind != standings {
		t.columns["name"] = column
	}
	if t.has("outs") || t.byPosition != nil && t.kind == fielding {
		delete(t.columns, "ip")
	}
	innings, byInnings := t.columns["ip"]
	if !byInnings {
		delete(t.columns, "ip_thirds")
	} else if next := innings + 1; next < t.end && !t.has("ip_thirds") && (t.keys[next] == "" || strings.HasPrefix(t.keys[next], "unnamed")) {
		t.columns["ip_thirds"] = next
	}
}

func (t *table) has(f field) bool {
	_, found := t.columns[f]
	return found
}

func (t *table) cell(row grid.Row, f field) string {
	if column, found := t.columns[f]; found {
		return row.Cell(column)
	}
	return ""
}

func (t *table) cellOf(r *record, f field) string { return t.cell(grid.Row{Cells: r.cells}, f) }

// fields lists the table's fields from left to right.
func (t *table) fields() []field {
	return slices.SortedFunc(maps.Keys(t.columns), func(a, b field) int { return cmp.Or(cmp.Compare(t.columns[a], t.columns[b]), cmp.Compare(a, b)) })
}

// describesOpponents is true of a pitching table with batting's headers.
func (t *table) describesOpponents() bool { return t.kind == pitching && t.has("ab") && !t.has("er") }

// problem places a message in the table. A row of 0 or an empty field leaves
// that part out.
func (t *table) problem(severity schemas.Severity, row int, f field, message, fix string) schemas.Problem {
	p := schemas.Problem{Severity: severity, File: t.sheet.File, Sheet: t.sheet.Name, Row: row, Message: message, Fix: fix}
	if f == "outs" && !t.has(f) {
		f = "ip"
	}
	if column, found := t.columns[f]; found {
		p.Column = cmp.Or(t.header.Cells[column], fmt.Sprint(column+1))
	}
	return p
}

// source names a row without its folder, so that outputs do not depend on one.
func (t *table) source(row int) string {
	if t.sheet.Name != "" {
		return fmt.Sprintf("%s, sheet %s, row %d", filepath.Base(t.sheet.File), t.sheet.Name, row)
	}
	return fmt.Sprintf("%s, row %d", filepath.Base(t.sheet.File), row)
}

// describe says how each column was read.
func (t *table) describe() string {
	meanings := t.meanings()
	var read, unused []string
	for column, header := range t.header.Cells {
		switch meaning := string(meanings[column]); {
		case meaning != "" && strings.EqualFold(meaning, header):
			read = append(read, header)
		case meaning != "":
			read = append(read, cmp.Or(header, "(blank)")+"="+meaning)
		case header != "" && column >= t.first && column < t.end:
			unused = append(unused, header)
		}
	}
	text := "read as " + t.kind.String()
	if split := t.split(); split != bb.SplitAll {
		text += " " + string(split)
	}
	text += ": " + strings.Join(read, ", ")
	if unused != nil {
		const unusedShown = 30
		text += "; not used: " + some(unused, unusedShown)
	}
	return text
}

// split is that of the rows that do not name their own.
func (t *table) split() bb.Split {
	switch {
	case t.kind&plate == 0:
		return bb.SplitAll
	case t.hints.split != "":
		split, _ := splitOf(t.hints.split)
		return split
	}
	return t.labels.split()
}

// namesShown keeps a list in a message to one line or two.
const namesShown = 5

// some lists the first few items and counts the rest.
func some(items []string, shown int) string {
	if len(items) <= shown {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:shown], ", "), len(items)-shown)
}
