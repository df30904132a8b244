package spreadsheet

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
)

// The steps in this file keep one year's regular season.

var (
	// otherGames matches words in a title or a cell.
	otherGames = regexp.MustCompile(`\b(play ?offs?|(post|pre) ?season|(batting|pitching|fielding) post|spring training|exhibitions?|scrimmages?|` +
		`all star game|world series|wild ?card|(division|championship) series|[an]l ?([dc]s|wc))\b|` +
		`\b(career|all time)( (stat|total|leader|batting|hitting|pitching|fielding)|$)`)
	// negation matches "excludes playoffs".
	negation = regexp.MustCompile(`\b(excl\w*|without|no|not|non)\b`)
	// doubtfulGames matches a whole label that is not the regular season if another
	// table is. By itself, Spring is a school's season.
	doubtfulGames = regexp.MustCompile(`^(\d{4} )?((batting|hitting|pitching|fielding) )?(spring|st|post|ws|finals?|championships?|all stars?)( (batting|hitting|pitching|fielding|stats|\d{4}))*$`)
	seasonNames   = regexp.MustCompile(`\b(spring|summer|fall|autumn|winter)\b`)
	// otherGameTypes matches a whole cell of a game type column. The letters are MLB's codes.
	otherGameTypes = regexp.MustCompile(`^([seaifdlwcp]|st|ws|wc|l?[dc]s|po|pre|post|spring|allstar|(semi|quarter)?finals?|championship)$`)
)

func (ls labels) nameOtherGames() bool {
	return slices.ContainsFunc(ls, func(label string) bool { return labels{label}.say(otherGames) && !labels{label}.say(negation) })
}

// otherGameType returns the words that put a row outside the regular season, if any do.
func (s *scan) otherGameType(row grid.Row) string {
	if cell := s.cell(row, "game_type"); otherGameTypes.MatchString(matchKey(cell)) {
		return cell
	}
	if slices.Contains([]string{"1", "true", "yes", "y", "x"}, strings.ToLower(s.cell(row, "postseason"))) {
		return s.header.Cells[s.columns["postseason"]]
	}
	for _, column := range s.gameColumns {
		if s.isOtherGames(row.Cell(column)) {
			return row.Cell(column)
		}
	}
	if s.isOtherGames(s.section) {
		return s.section
	}
	return ""
}

// isOtherGames remembers its answers, since a column repeats its cells.
func (s *scan) isOtherGames(text string) bool {
	is, seen := s.otherGames[text]
	if !seen {
		is = len(text) <= longestTitle && labels{text}.nameOtherGames()
		s.otherGames[text] = is
	}
	return is
}

const readAnyway = "this is not a regular season, but was read since there is nothing else"

// dropOtherTables leaves out playoffs and the template's example, unless they
// are all there is or were asked for.
func (r *reader) dropOtherTables(tables []*table) []*table {
	var regular kind
	for _, t := range tables {
		if !t.labels.nameOtherGames() && !t.labels.say(doubtfulGames) && !t.labels.say(seasonNames) && t.sheet.Name != "Example" {
			regular |= t.kind
		}
	}
	isOther := func(t *table) bool {
		asked := t.hints.kind != "" || len(r.Sheets) > 0 && t.sheet.Name != ""
		return !asked && (t.labels.nameOtherGames() || t.sheet.Name == "Example" || regular&t.kind != 0 && t.labels.say(doubtfulGames))
	}
	nothingElse := !slices.ContainsFunc(tables, func(t *table) bool { return t.kind&plate != 0 && !isOther(t) })
	told := map[*grid.Sheet]bool{}
	return slices.DeleteFunc(tables, func(t *table) bool {
		switch {
		case !isOther(t):
			return false
		case told[t.sheet]:
		case nothingElse:
			r.add(t.problem(schemas.Warning, t.header.Number, "", readAnyway, ""))
		default:
			r.add(t.problem(schemas.Note, t.header.Number, "", "this is not the regular season, and was skipped", ""))
		}
		told[t.sheet] = true
		return !nothingElse
	})
}

// dropOtherGames does the same for rows.
func (r *reader) dropOtherGames(tables []*table) {
	rows := slices.DeleteFunc(allRecords(tables), func(row *record) bool { return row.table.kind&plate == 0 })
	if !slices.ContainsFunc(rows, func(row *record) bool { return row.gameType == "" }) {
		if len(rows) > 0 {
			r.add(rows[0].table.problem(schemas.Warning, 0, "game_type", readAnyway, ""))
		}
		return
	}
	for _, t := range tables {
		r.dropRows(t, "not of the regular season", func(row *record) string { return row.gameType })
	}
}

// dropRows removes the rows for which there is a reason, and notes how many had each.
func (r *reader) dropRows(t *table, what string, reasonFor func(*record) string) {
	var reasons []string
	for _, rows := range lists.GroupBy(t.records, reasonFor) {
		if reason := reasonFor(rows[0]); reason != "" {
			reasons = append(reasons, fmt.Sprintf("%s (%s)", reason, plural.Of(len(rows), "row")))
		}
	}
	if reasons != nil {
		t.records = slices.DeleteFunc(t.records, func(row *record) bool { return reasonFor(row) != "" })
		r.add(t.problem(schemas.Note, 0, "", "skipped what is "+what+": "+some(reasons, namesShown), ""))
	}
}

// chooseYear keeps one season's rows. Unless it comes from a year column, a
// source's only year gives way to --year.
func (r *reader) chooseYear(tables []*table) int {
	seen, fromColumn := map[int]bool{}, false
	for _, t := range tables {
		fromColumn = fromColumn || t.has("year")
		for _, row := range t.records {
			seen[row.year] = true
		}
	}
	delete(seen, 0)
	years := slices.Sorted(maps.Keys(seen))
	if r.Holds != nil {
		r.Holds(years)
	}
	listed, year := strings.Trim(fmt.Sprint(years), "[]"), r.Year
	switch {
	case len(years) == 0:
	case year == 0 && len(years) == 1:
		year = years[0]
	case year == 0:
		r.report(schemas.Error, "the source holds several seasons: "+listed, "choose one with --year")
	case seen[year]:
		for _, t := range tables {
			r.dropRows(t, fmt.Sprint("not of ", year), func(row *record) string {
				if row.year == 0 || row.year == year {
					return ""
				}
				return fmt.Sprint(row.year)
			})
		}
	case len(years) == 1 && !fromColumn:
		r.report(schemas.Warning, fmt.Sprintf("the source's name or dates say %s, but it was taken as %d", listed, year), "")
	default:
		r.report(schemas.Error, fmt.Sprintf("the source has nothing for %d, only for %s", year, listed), "choose another --year")
	}
	return year
}

func withRecords(tables []*table) []*table {
	return slices.DeleteFunc(tables, func(t *table) bool { return len(t.records) == 0 })
}
