package leaderboard

import (
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/published"
	"github.com/waxpack/waxpack/internal/source"
)

// sharedHeaders mean other things in other tables, such as a pitch's spin or a
// throwing hand, and so do not mark a table as published.
var sharedHeaders = strings.Fields("rpm arm tz rof rdp rsb dpr")

var marks = func() map[string]bool {
	marks := map[string]bool{}
	for _, statistic := range published.Statistics {
		for header := range strings.FieldsSeq(statistic.Headers) {
			marks[table.Name(header)] = !slices.Contains(sharedHeaders, table.Name(header))
		}
	}
	return marks
}()

func isHeader(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return marks[table.Name(cell)] })
}

// headerWithin is enough bytes to get past the styles at the top of a web table.
const headerWithin = 64 << 10

// mayHoldTable saves parsing the many files that have none of the headers.
func mayHoldTable(file source.File) bool {
	if source.IsZip(file.Data) {
		return true
	}
	text, _ := table.Decode(file.Data[:min(len(file.Data), headerWithin)])
	return isHeader(strings.FieldsFunc(string(text), func(c rune) bool { return strings.ContainsRune(table.Separators+"\r\n<>", c) }))
}

// column is where a table has a statistic.
type column struct {
	*published.Statistic
	index int
}

// columns returns the table's statistics, the most direct first.
func (t *board) columns() (columns []column) {
	names := t.columnNames()
	for i := range published.Statistics {
		statistic := &published.Statistics[i]
		for header := range strings.FieldsSeq(statistic.Headers) {
			if index := slices.Index(names, table.Name(header)); index >= 0 {
				columns = append(columns, column{statistic, index})
				break
			}
		}
	}
	return columns
}

// asRead adds the statistics to the columns that the reader of spreadsheets understood.
func (t *board) asRead() asread.Table {
	read := t.AsRead
	read.Kinds = []asread.Kind{asread.Published}
	if len(t.Rows) > 0 {
		for _, c := range t.columns() {
			read.Columns[c.index].Meaning = asread.Meaning(c.Name)
		}
	}
	return read
}

// repeatNumber is what pandas and R add to a header's second use.
var repeatNumber = regexp.MustCompile(`\.+\d+$`)

// columnNames settles the headers whose meaning depends on the rest of the table.
func (t *board) columnNames() (names []string) {
	for _, header := range t.Header.Cells {
		names = append(names, table.Name(repeatNumber.ReplaceAllString(header, "")))
	}
	has := func(name string) bool { return slices.Contains(names, name) }
	for i, name := range names {
		// Baseball-Reference has Rof and Rdp twice: for Total Zone, then for Defensive Runs Saved.
		switch afterDRS := slices.Contains(names[:i], "rdrs") || slices.Contains(names[:i], "rpm"); {
		case name == "rof" && afterDRS:
			names[i] = "rarm"
		case name == "rdp" && afterDRS:
			names[i] = "rgdp"
		case name == "arm" && !has("uzr") && !has("rngr"):
			names[i] = ""
		// Savant's table of extra bases has the same columns for runners as for fielders.
		case name == "fielderruns" && has("entitycode") && !strings.EqualFold(t.Rows[0].Cell(slices.Index(names, "entitycode")), "Fld"):
			names[i] = ""
		}
	}
	return names
}
