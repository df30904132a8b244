package export

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/schemas"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/reference/export.md")

const (
	manualPath = "../../../docs/reference/export.md"
	generated  = "-run Manual -update -->\n"
)

func layouts[Source any](tables ...table[Source]) (all []layout) {
	for _, t := range tables {
		all = append(all, t.layout)
	}
	return all
}

func readManual(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile(manualPath)
	if err != nil {
		t.Fatal(err)
	}
	return string(manual)
}

// describe lists the columns that start every one of the tables once, ahead of them.
func describe(t *testing.T, w *strings.Builder, heading string, shared int, tables []layout) {
	list := func(columns []column) {
		w.WriteString("\n| Column | Type | Meaning |\n|---|---|---|\n")
		for _, c := range columns {
			if c.name == "" || c.meaning == "" || c.kind == "" {
				t.Errorf("column %+v needs a parquet tag, a doc tag and a known type", c)
			}
			if c.nullable {
				c.kind += " or null"
			}
			fmt.Fprintf(w, "| `%s` | %s | %s |\n", c.name, c.kind, c.meaning)
		}
	}
	fmt.Fprintf(w, "\n## %s\n\nEach of these tables starts with:\n", heading)
	list(tables[0].columns[:shared])
	for _, l := range tables {
		if fmt.Sprint(l.columns[:shared]) != fmt.Sprint(tables[0].columns[:shared]) {
			t.Errorf("%s does not start as %s does", l.name, tables[0].name)
		}
		fmt.Fprintf(w, "\n### %s\n\nOne row per %s.\n", l.name, l.rowPer)
		list(l.columns[shared:])
	}
}

func TestManualDescribesEveryColumn(t *testing.T) {
	manual := readManual(t)
	prose, _, _ := strings.Cut(manual, generated)
	var want strings.Builder
	want.WriteString(prose + generated)
	describe(t, &want, "Export tables", 3, layouts(setTables...))
	describe(t, &want, "Verification tables", 1, []layout{
		layoutOf[schemas.BattingRow]("batting", "batter, club and split, with each real count beside the replays' mean"),
		layoutOf[schemas.PitchingRow]("pitching", "pitcher, club and split, with each real count beside the replays' mean"),
		layoutOf[schemas.TeamRow]("teams", "club, with each real count beside the replays' mean"),
		layoutOf[schemas.CheckRow]("checks", "check of the accuracy standard"),
	})
	describe(t, &want, "Replay tables", 3, append(layouts(lineTables...), gameTable.layout, playTable.layout))
	switch {
	case *update:
		if err := os.WriteFile(manualPath, []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	case manual != want.String():
		t.Error("docs/reference/export.md is out of step; run go test ./cmd/internal/export -run Manual -update")
	}
}
