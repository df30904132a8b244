package export

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/schemas"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/reference/export.md")

func layouts[Source any](tables ...table[Source]) (all []layout) {
	for _, t := range tables {
		all = append(all, t.layout)
	}
	return all
}

// readGuide returns the page that has the DuckDB queries.
func readGuide(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../../docs/analyse.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(manual)
}

// columnPage describes each column once, in the first table that has it.
type columnPage struct {
	strings.Builder
	t *testing.T
	// first is by name and meaning, less a leading "real".
	first map[[2]string]described
}

type described struct {
	table string
	kind  kind
}

// section lists the columns that start every one of the tables ahead of them.
func (p *columnPage) section(heading string, shared int, tables []layout) {
	fmt.Fprintf(p, "\n## %s\n\nAll start alike.", heading)
	p.list(strings.ToLower(heading), tables[0].columns[:shared])
	for _, l := range tables {
		if fmt.Sprint(l.columns[:shared]) != fmt.Sprint(tables[0].columns[:shared]) {
			p.t.Errorf("%s does not start as %s does", l.name, tables[0].name)
		}
		fmt.Fprintf(p, "\n### %s\n\nOne row per %s.", l.name, l.rowPer)
		p.list(l.name, l.columns[shared:])
	}
}

func (p *columnPage) list(table string, columns []column) {
	var items, earlier []string
	repeated := map[string][]string{}
	for i, c := range columns {
		if c.name == "" || c.meaning == "" || c.kind == "" {
			p.t.Errorf("column %+v needs a parquet tag, a doc tag and a known type", c)
		}
		if i > 0 && isMeanOf(c, columns[i-1]) {
			continue
		}
		key := [2]string{strings.TrimPrefix(c.name, "real_"), strings.TrimPrefix(strings.ToLower(c.meaning), "real ")}
		if i+1 < len(columns) && isMeanOf(columns[i+1], c) {
			c.name += "/" + columns[i+1].name
		}
		if c.nullable {
			c.kind += "?"
		}
		first, seen := p.first[key]
		if !seen {
			p.first[key], items = described{table, c.kind}, append(items, fmt.Sprintf("\n- `%s` (%s): %s", c.name, c.kind, c.meaning))
			continue
		}
		like := first.table
		if first.kind != c.kind {
			like += ", but " + string(c.kind)
		}
		if repeated[like] = append(repeated[like], c.name); len(repeated[like]) == 1 {
			earlier = append(earlier, like)
		}
	}
	for _, like := range earlier {
		fmt.Fprintf(p, " As in %s: `%s`.", like, strings.Join(repeated[like], " "))
	}
	if p.WriteString("\n"); items != nil {
		p.WriteString(strings.Join(items, "") + "\n")
	}
}

func isMeanOf(mean, real column) bool {
	return mean.meaning == "Mean per replay" && mean.name == strings.Replace(real.name, "real_", "sim_", 1)
}

func TestManualDescribesEveryColumn(t *testing.T) {
	want := columnPage{t: t, first: map[[2]string]described{}}
	want.section("Export tables", 3, layouts(setTables...))
	want.section("Saved season tables", 3, layouts(seasonTables...))
	want.section("Verification tables", 1, []layout{
		layoutOf[schemas.BattingRow]("batting", "batter, club and split, with each real count beside the replays' mean"),
		layoutOf[schemas.PitchingRow]("pitching", "pitcher, club and split, with each real count beside the replays' mean"),
		layoutOf[schemas.TeamRow]("teams", "club, with each real count beside the replays' mean"),
		layoutOf[schemas.CheckRow]("checks", "check of the accuracy and realism standards"),
	})
	want.section("Replay tables", 3, append(layouts(lineTables...), gameTable.layout, playTable.layout))
	sharedtest.Reference(t, "export.md", want.String(), *update)
}
