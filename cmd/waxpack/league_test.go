package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
)

// TestDraftLeague runs testdata/draftleague. Its scripts have the cards of 1927
// and of a made-up 1928, which is the same season after Ty Cobb has retired.
func TestDraftLeague(t *testing.T) {
	var cards bytes.Buffer
	if err := testset.Draft(t, testset.Embedded(t, 1927), compile.Options{}).Write(&cards); err != nil {
		t.Fatal(err)
	}
	later := strings.NewReplacer(`"year": 1927`, `"year": 1928`, "cobbt101", "newcc101", "Ty Cobb", "Cal Newcomer").Replace(cards.String())
	testscript.Run(t, testscript.Params{
		Dir: "../../testdata/draftleague",
		Setup: func(env *testscript.Env) error {
			return cmp.Or(os.WriteFile(filepath.Join(env.WorkDir, "1927.json"), cards.Bytes(), 0o644), os.WriteFile(filepath.Join(env.WorkDir, "1928.json"), []byte(later), 0o644))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "edit": edit, "backups": backups, "draft": holdDraft, "release": releaseRows},
	})
}

// holdDraft is "draft GUIDE SHEET". It stands in for the owners: down the
// guide, each player goes at his price to the team with the most money for
// each open place, and the next in line go to the minors.
func holdDraft(ts *testscript.TestScript, _ bool, args []string) {
	read := func(path string) [][]string {
		reader := csv.NewReader(strings.NewReader(ts.ReadFile(path)))
		reader.FieldsPerRecord = -1
		rows, err := reader.ReadAll()
		ts.Check(err)
		return rows
	}
	type owner struct {
		name                string
		money, open, minors int
	}
	var owners []*owner
	const team, salary, contract, price = 0, 3, 4, 9
	rows := read(args[1])
	for _, row := range rows[1:] {
		if row[team] == "" {
			continue
		}
		if !slices.ContainsFunc(owners, func(o *owner) bool { return o.name == row[team] }) {
			owners = append(owners, &owner{row[team], 300, 25, 4})
		}
		o := owners[slices.IndexFunc(owners, func(o *owner) bool { return o.name == row[team] })]
		paid, _ := strconv.Atoi(row[salary])
		if o.money -= paid; row[contract] == "minor" {
			o.minors--
		} else if row[contract] == "regular" {
			o.open--
		}
	}
	for _, lot := range read(args[0])[1:] {
		cost, _ := strconv.Atoi(lot[price])
		richest := slices.MaxFunc(owners, func(a, b *owner) int {
			return cmp.Or(min(a.open, 1)-min(b.open, 1), a.money*b.open-b.money*a.open)
		})
		neediest := slices.MaxFunc(owners, func(a, b *owner) int { return a.minors - b.minors })
		if cost > 0 {
			cost = min(cost, richest.money-richest.open+1)
			richest.money, richest.open = richest.money-cost, richest.open-1
			rows = append(rows, []string{richest.name, lot[0], lot[1], strconv.Itoa(cost), "regular"})
		} else if neediest.minors > 0 {
			neediest.minors--
			rows = append(rows, []string{neediest.name, lot[0], lot[1], "0", "minor"})
		}
	}
	var text bytes.Buffer
	ts.Check(csv.NewWriter(&text).WriteAll(rows))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), text.Bytes(), 0o644))
}

// releaseRows is "release SHEET PATTERN", which removes the rows that match.
func releaseRows(ts *testscript.TestScript, _ bool, args []string) {
	rows := slices.DeleteFunc(strings.SplitAfter(ts.ReadFile(args[0]), "\n"), regexp.MustCompile(args[1]).MatchString)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Join(rows, "")), 0o644))
}
