package ingest_test

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/schemas"
)

// readAndCheck reads a source and holds it against expectations, one to a line:
//
//	season batters=2 year=2019
//	batting al-moss@OWL/vs_left pa=40 so=
//	says TEXT
//	warnings 1
//	error TEXT
//
// A line names a table, then a player (by id or name, or * for all), team and
// split or statistic. Counts are added over the rows that match, and "lines" counts those
// rows. An empty value is unknown, and an underscore is a space.
func readAndCheck(t *testing.T, paths []string, opts ingest.Options, want string) {
	t.Helper()
	season, problems, err := ingest.Read(paths, opts)
	if (err != nil) != strings.HasPrefix(strings.TrimSpace(want), "error ") {
		t.Fatalf("error: %v", err)
	}
	var said []string
	for _, p := range problems {
		said = append(said, p.Error())
	}
	for line := range strings.Lines(want) {
		table, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch table {
		case "":
		case "error":
			if !strings.Contains(err.Error(), rest) {
				t.Errorf("the error lacks %q:\n%v", rest, err)
			}
		case "says":
			if all := strings.Join(said, "\n"); !strings.Contains(all, rest) {
				t.Errorf("nothing says %q:\n%s", rest, all)
			}
		case "warnings":
			// A small input is never a whole league, so only the reader's own warnings count.
			warnings := slices.DeleteFunc(slices.Clone(problems), func(p schemas.Problem) bool { return p.Severity != schemas.Warning || p.FromTables })
			if fmt.Sprint(len(warnings)) != rest {
				t.Errorf("want %s warnings, got:\n%v", rest, warnings)
			}
		case "season":
			checkCells(t, line, summarize(season), rest)
		default:
			who, cells, _ := strings.Cut(rest, " ")
			checkCells(t, line, addUp(rowsOf(season, table), who), cells)
		}
	}
}

type row map[string]string

func underscored(text string) string { return strings.ReplaceAll(text, " ", "_") }

func checkCells(t *testing.T, line string, got row, cells string) {
	t.Helper()
	for cell := range strings.FieldsSeq(cells) {
		column, want, _ := strings.Cut(cell, "=")
		if value, found := got[column]; !found || value != want {
			t.Errorf("%s: %s is %q (found: %t)", strings.TrimSpace(line), column, value, found)
		}
	}
}

func summarize(s *schemas.Season) row {
	people := func(table string) string {
		ids := map[string]bool{}
		for _, r := range rowsOf(s, table) {
			ids[r["player_id"]] = true
		}
		return strconv.Itoa(len(ids))
	}
	return row{
		"batters": people("batting"), "pitchers": people("pitching"), "players": people("player"),
		"teams": fmt.Sprint(len(s.Teams)), "year": fmt.Sprint(s.Year), "innings": fmt.Sprint(s.Rules.Innings),
		"sacrifice_flies": string(s.Rules.SacrificeFlies), "extra_inning_runner": fmt.Sprint(s.Rules.ExtraInningRunner),
	}
}

func rowsOf(s *schemas.Season, table string) []row {
	name := map[string]string{"player": "Players", "team": "Teams", "batting": "Batting", "pitching": "Pitching", "fielding": "Fielding", "published": "Published"}[table]
	lines := reflect.ValueOf(s).Elem().FieldByName(name)
	rows := make([]row, lines.Len())
	for i := range rows {
		rows[i] = row{}
		for _, field := range reflect.VisibleFields(lines.Index(i).Type()) {
			value := lines.Index(i).FieldByIndex(field.Index)
			text := fmt.Sprint(value)
			if marshaler, ok := reflect.TypeAssert[encoding.TextMarshaler](value); ok {
				written, _ := marshaler.MarshalText()
				text = string(written)
			}
			rows[i][field.Tag.Get("csv")] = underscored(text)
		}
	}
	return rows
}

func addUp(rows []row, who string) row {
	who, split, hasSplit := strings.Cut(who, "/")
	who, team, hasTeam := strings.Cut(who, "@")
	if !hasSplit {
		split = "all"
	}
	rows = slices.DeleteFunc(rows, func(r row) bool {
		id, isPlayer := r["player_id"]
		if !isPlayer {
			id = r["team"]
		}
		return who != "*" && who != id && who != r["name"] || hasTeam && team != r["team"] || r["split"] != "" && r["split"] != split ||
			hasSplit && r["statistic"] != "" && r["statistic"] != split
	})
	sum := row{"lines": strconv.Itoa(len(rows))}
	for _, r := range rows {
		for column, cell := range r {
			before, errBefore := strconv.Atoi(sum[column])
			if n, err := strconv.Atoi(cell); err == nil && errBefore == nil {
				sum[column] = strconv.Itoa(before + n)
			} else if sum[column] == "" {
				sum[column] = cell
			}
		}
	}
	return sum
}
