package spreadsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
)

// dropRepeats counts a row once however often it was pasted. In a log, two like
// rows of one date are a doubleheader if anyone has two unlike ones.
func (r *reader) dropRepeats(t *table) {
	if t.isLog() && !t.namesGames() {
		return
	}
	type day struct {
		table      *table
		team, game string
	}
	dayOf := func(row *record) day { return day{row.table, row.team, row.game + " " + row.gameID} }
	doubleheaders := map[day]bool{}
	for _, rows := range lists.GroupBy(t.records, func(row *record) string { return fmt.Sprint(row.player(), row.game, row.gameID, partOf(row)) }) {
		for _, row := range rows[1:] {
			if t.isLog() && row.table == rows[0].table && row.content() != rows[0].content() {
				doubleheaders[dayOf(row)] = true
			}
		}
	}
	var repeats []string
	first := map[string]*record{}
	t.records = slices.DeleteFunc(t.records, func(row *record) bool {
		content := row.content()
		earlier := first[content]
		if earlier == nil || t.isLog() && row.game+row.gameID == "" || earlier.table == row.table && doubleheaders[dayOf(row)] {
			first[content] = row
			return false
		}
		place := fmt.Sprint("row ", row.row)
		if row.table != t {
			place = row.table.source(row.row)
		}
		repeats = append(repeats, fmt.Sprintf("%s (%s)", row.label(), place))
		return true
	})
	fix := "remove them"
	if t.isLog() {
		fix += ", or number a doubleheader's games in a column headed Game #"
	}
	r.list(t, repeats, "rows repeat an earlier one, and were counted once", fix)
}

// content is the same for two rows that say the same. A log's rows can differ
// in a column that is not read, such as the score, but row numbers do not count.
func (r *record) content() string {
	text := fmt.Sprintln(r.player(), r.number, r.age, r.stint, r.team, r.league, r.split, r.position, r.counts)
	for column, cell := range r.cells {
		if r.table.isLog() && cell != "" && !r.table.isRowNumber(column) {
			text += strings.ToLower(cell) + "\n"
		}
	}
	return text
}

func (b *block) isRowNumber(column int) bool {
	return column == 0 && rowNumbers.MatchString(b.keys[0])
}

var rowNumbers = regexp.MustCompile(`^(|\d+|x|rk|rank|index|unnamed0)$`)
