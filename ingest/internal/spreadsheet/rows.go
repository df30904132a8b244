package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// scan is one pass over a table's rows.
type scan struct {
	*table
	problems schemas.Problems
	// figures are the fields that hold numbers.
	figures []field
	// decimal are the fields in which a point or comma is always the decimal
	// mark, and never marks thousands or thirds of an inning.
	decimal map[field]bool
	skipped []string
	// madeDates holds, by field, the rows in which Excel made a date.
	madeDates map[field][]int
	// missing holds, by field, the rows that lack a figure which every line needs.
	missing map[field][]*record
	// ragged is true when rows often stop short of the header's end.
	ragged bool
	// heading is the club named on a row of its own above its players.
	heading string
	// section is the last row of one cell, such as Playoffs.
	section string
	// gameColumns are those that may say what kind of game a row is.
	gameColumns []int
	// otherGames holds the answers of isOtherGames.
	otherGames map[string]bool
	// wantedYear is --year.
	wantedYear int
	labelYear  int
	labelSplit bb.Split
}

// readRows fills the table's records.
func (t *table) readRows(wantedYear int) schemas.Problems {
	s := &scan{
		table: t, decimal: map[field]bool{}, madeDates: map[field][]int{}, missing: map[field][]*record{},
		labelYear: t.labels.year(), labelSplit: t.split(), wantedYear: wantedYear, otherGames: map[string]bool{},
	}
	s.figures = slices.DeleteFunc(t.fields(), func(f field) bool { return forms[f] == textForm })
	for _, f := range fieldsOf("game_type year game_id game") {
		s.gameColumns = append(s.gameColumns, t.columnsOf(t.kind, f)...)
	}
	s.findNotation()
	short := 0
	for _, row := range t.rows {
		if len(row.Cells) < len(t.keys) && s.hasFigures(row) {
			short++
		}
	}
	s.ragged = short > 1
	byHeading := s.hasTeamHeadings()
	for _, row := range t.rows {
		if filled := row.Filled(); len(filled) == 1 {
			s.section = filled[0]
		}
		if byHeading && isHeading(row) && !s.isOtherGames(s.section) {
			s.heading = s.section
		} else {
			s.readRow(row)
		}
	}
	s.readLog()
	s.findTradedTotals()
	s.dropUnlabelledTotal()
	s.fillTeamsDown()
	s.readMarks()
	s.readIdentities()
	s.readBlanks()
	s.dropGrandSlams()
	s.scalePercents()
	s.reportDoubts()
	s.reportLevels()
	return s.problems
}

func (s *scan) report(severity schemas.Severity, row int, f field, message, fix string) {
	s.problems = append(s.problems, s.problem(severity, row, f, message, fix))
}

func (s *scan) skip(row int, what string) {
	if letters := []rune(what); len(letters) > 30 {
		what = string(letters[:30]) + "…"
	}
	s.skipped = append(s.skipped, fmt.Sprintf("row %d (%s)", row, what))
}

func (s *scan) hasFigures(row grid.Row) bool {
	if s.kind == roster || s.kind == standings {
		return len(row.Filled()) > 1
	}
	isFigure := func(column int) bool { return looksNumeric(plainNumber(row.Cell(column))) }
	return slices.ContainsFunc(s.figures, func(f field) bool { return isFigure(s.columns[f]) }) ||
		s.kind == fielding && slices.ContainsFunc(slices.Collect(maps.Values(s.byPosition)), isFigure)
}

func (s *scan) readRow(row grid.Row) {
	r := s.identify(row)
	first := row.Filled()[0]
	split, knownSplit := splitOf(s.cell(row, "split"))
	switch {
	case !s.hasFigures(row):
		// Beside batting, an empty group only means that he did not pitch.
		if s.first == 0 {
			s.skip(row.Number, cmp.Or(r.name, first))
		}
	case summary.MatchString(r.name), r.name == "" && summary.MatchString(first):
		s.noteTotals(row, cmp.Or(r.name, first))
	case r.name == "" && r.id == "" && s.isLog() && r.game+r.gameID == "":
		s.skip(row.Number, "no name and no game")
	case r.name == "" && r.id == "":
		s.report(schemas.Warning, row.Number, "name", "the row has figures but no name, and was skipped", "if it is a player, fill in his name")
	case !knownSplit:
		s.skip(row.Number, "split "+s.cell(row, "split"))
	case s.isTooWide(row):
		s.refuseWideRow(row)
	case s.sheet.Delimited && !s.ragged && len(row.Cells) < len(s.keys) && len(s.figures) > 0 && len(row.Cells) <= s.columns[s.figures[len(s.figures)-1]]:
		s.report(schemas.Error, row.Number, "", fmt.Sprintf("the row has only %d cells under %d headers", len(row.Cells), len(s.keys)), "fill in the rest, or export the file again if it was cut short")
	default:
		if s.cell(row, "split") != "" {
			r.split = split
		}
		s.readTraits(row, r)
		for _, f := range s.figures {
			s.readFigure(row, r, f)
		}
		s.records = append(s.records, s.atPositions(row, r)...)
	}
}

func (s *scan) isTooWide(row grid.Row) bool {
	return s.sheet.Delimited && len(row.Cells) > len(s.keys) && strings.Join(row.Cells[len(s.keys):], "") != ""
}

func (s *scan) refuseWideRow(row grid.Row) {
	s.report(schemas.Error, row.Number, "", fmt.Sprintf("the row has %d cells under %d headers", len(row.Cells), len(s.keys)), "put quotes around a name or number that holds a comma")
}

func (s *scan) noteTotals(row grid.Row, name string) {
	s.skip(row.Number, name)
	if slices.Contains([]string{"total", "totals", "teamtotal", "teamtotals", "team"}, matchKey(name)) {
		s.hasTotals = true
		games, _, _ := strings.Cut(cmp.Or(s.cell(row, "g"), s.cell(row, "g_gs")), "-")
		s.clubGames, _ = parseCount(games, false)
	}
}

func (s *scan) identify(row grid.Row) *record {
	text := func(f field) string {
		if cell := s.cell(row, f); !isBlank(cell) && !isUnknown(cell) {
			return cell
		}
		return ""
	}
	r := &record{
		table: s.table, row: row.Number, cells: row.Cells, split: s.labelSplit, counts: map[field]int{}, rates: map[field]float64{},
		team: cmp.Or(s.hints.team, plainText(text("team")), s.heading), league: leagueOf(text("league")),
		game: text("game"), gameID: text("game_id"), gameType: s.otherGameType(row),
		age: text("age"), number: text("number"), stint: text("stint"), year: cmp.Or(yearIn(text("year"), 9999), s.labelYear),
	}
	name := s.cell(row, "name")
	// Beside a full name, MLB's first name is the one on his birth certificate.
	if isFull := name != "" && strings.HasSuffix(s.keys[s.columns["name"]], "fullname"); s.has("last_name") && (name == "" || s.has("first_name") && !isFull) {
		name = strings.TrimSpace(s.cell(row, "first_name") + " " + s.cell(row, "last_name"))
	} else if s.has("first_name") && !isFull && !strings.Contains(name, s.cell(row, "first_name")) {
		name = s.cell(row, "first_name") + " " + name
	}
	r.name, r.mark, r.id = splitName(name)
	// Baseball-Reference gives rows that are not players the id -9999.
	if id := strings.TrimSuffix(text("id"), ".0"); id != "-9999" {
		r.id = cmp.Or(id, r.id)
	}
	if clubs, _ := celltext.Whole(text("teams")); clubs > 1 || severalClubs.MatchString(cmp.Or(r.team, s.cell(row, "team"))) {
		r.team, r.total = "", true
	}
	if s.kind == standings {
		r.team = strings.TrimRight(r.team, "*")
		r.name = r.team
	}
	r.key = matchKey(r.name)
	return r
}

func (s *scan) readTraits(row grid.Row, r *record) {
	bats, throws, _ := strings.Cut(strings.NewReplacer("-", "/", " ", "").Replace(s.cell(row, "bats_throws")), "/")
	r.bats = handOf(cmp.Or(s.cell(row, "bats"), bats))
	r.throws = handOf(cmp.Or(s.cell(row, "throws"), throws))
	*s.ownHand(r) = cmp.Or(*s.ownHand(r), handOf(s.cell(row, "hand")))

	listed, isDate := undoDate(s.cell(row, "position"))
	if isDate {
		s.madeDates["position"] = append(s.madeDates["position"], row.Number)
	}
	// Baseball-Reference's team pages have Pos twice: the usual one, then all.
	for _, column := range slices.Concat(s.morePositions, s.sameHeader("position")) {
		more, _ := undoDate(row.Cell(column))
		listed += "/" + more
	}
	r.positions = parsePositions(listed)
}

// sameHeader returns the later columns that are headed as f's is.
func (t *table) sameHeader(f field) (columns []int) {
	first, found := t.columns[f]
	for column := first + 1; found && column < t.end; column++ {
		if t.keys[column] == t.keys[first] {
			columns = append(columns, column)
		}
	}
	return columns
}

// ownHand is the hand that matters in a table of this kind.
func (t *table) ownHand(r *record) *bb.Hand {
	if t.kind == batting {
		return &r.bats
	}
	return &r.throws
}

func (s *scan) readFigure(row grid.Row, r *record, f field) {
	cell := s.cell(row, f)
	if f == "ip" && isBlank(cell) && !isBlank(s.cell(row, "ip_thirds")) {
		cell = "0"
	}
	switch {
	case isBlank(cell) && forms[f] == countForm:
		r.blanks = append(r.blanks, f)
	case isBlank(cell), isUnknown(cell):
		if f == "ip" || f == "ab" || f == "h" {
			s.missing[f] = append(s.missing[f], r)
		}
	case strings.ContainsAny(cell[1:], "-/. ") && excelDate.MatchString(cell):
		s.madeDates[f] = append(s.madeDates[f], row.Number)
	case forms[f] == rateForm, forms[f] == percentForm:
		if rate, ok := parseRate(cell); ok {
			r.rates[f] = rate
		}
	default:
		if err := s.readCount(row, r, f, cell); err != nil {
			s.report(schemas.Error, row.Number, f, err.Error(), "correct it, or use --map if the column is not "+string(f))
		}
	}
}

func (s *scan) readCount(row grid.Row, r *record, f field, cell string) (err error) {
	if isInnings := f == "ip"; isInnings && s.decimal[f] || forms[f] == countForm && s.rounded {
		if value, ok := parseRate(cell); ok {
			if isInnings {
				f, value = "outs", 3*value
			}
			r.counts[f] = nearest(value)
			return nil
		}
	}
	switch f {
	case "ip":
		var thirds int
		if r.counts["outs"], err = parseInnings(cell); err == nil && r.counts["outs"]%3 == 0 {
			thirds, err = parseThirds(s.cell(row, "ip_thirds"))
			r.counts["outs"] += thirds
		}
	case "g_gs":
		r.counts["g"], r.counts["gs"], err = parsePair(cell)
	case "w_l":
		r.counts["w"], r.counts["l"], err = parsePair(cell)
	case "sb_attempts":
		var attempts int
		r.counts["sb"], attempts, err = parsePair(cell)
		r.derive("cs", attempts-r.counts["sb"])
	default:
		r.counts[f], err = parseCount(cell, s.decimal[f])
	}
	return err
}

// atPositions returns a row's lines. A fielder with innings at several
// positions has a line for each; his chances cannot be divided among them.
func (s *scan) atPositions(row grid.Row, r *record) []*record {
	played := map[bb.Position]int{}
	for position, column := range s.byPosition {
		if outs, err := parseInnings(row.Cell(column)); err == nil && outs > 0 {
			played[position] = outs
		}
	}
	if len(played) > 0 {
		r.positions = slices.SortedFunc(maps.Keys(played), func(a, b bb.Position) int {
			return cmp.Or(cmp.Compare(played[b], played[a]), cmp.Compare(a, b))
		})
	}
	if s.kind != fielding {
		return []*record{r}
	}
	if len(played) == 0 {
		if len(r.positions) == 1 {
			r.position = r.positions[0]
		}
		return []*record{r}
	}
	var lines []*record
	for _, position := range r.positions {
		line := *r
		line.position, line.counts = position, maps.Clone(r.counts)
		if len(played) > 1 {
			line.blanks = nil
			maps.DeleteFunc(line.counts, func(f field, _ int) bool { return !isCatchers(f) })
		}
		line.counts["outs"] = played[position]
		lines = append(lines, &line)
	}
	return lines
}

func isCatchers(f field) bool { return f == "pb" || f == "sb" || f == "cs" }
