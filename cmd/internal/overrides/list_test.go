package overrides_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/overrides"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestATypedFileKeepsItsRowsAndColumns(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	index, err := audit.Open(testset.Draft(t, testset.SmallSeason(1), compile.Options{Rulings: []schemas.Ruling{
		{Player: "AAA-b2", Override: schemas.Override{Rating: "B/R", Value: "A"}}, {Player: "AAA-b3", Override: schemas.Override{Rating: "SBR", Value: "3"}}}}))
	must(err)
	const typed = "Our rulings\r\nName;Rating;Pos;Value;Voted\r\n# spring\r\naaa batter 1;hit range;;60;7-1\r\naaa batter 1;hit range;;60;7-1\r\nAAA batter 2;b/r;;a;8-0\r\nNobody;SBR;;1;\r\n"
	path := filepath.Join(t.TempDir(), overrides.FileName)
	must(os.WriteFile(path, []byte(typed), 0o666))
	var list *overrides.List
	// The second time changes nothing, as a double click must not.
	for range 2 {
		list, err = overrides.Open(path, index)
		must(err)
		list.Put(index.Card(audit.Key{ID: "AAA-b1", Role: bb.Batter}), schemas.Override{Rating: "Hit range", Where: "vs_left", Value: "70", Reason: "=A1"})
		must(list.Save())
	}
	const saved = `Our rulings
Name,Rating,Pos,Value,Voted,reason,player_id,role
# spring,,,,,,,
# aaa batter 1,hit range,,60,'7-1,,,
# aaa batter 1,hit range,,60,'7-1,,,
AAA batter 2,b/r,,a,'8-0,,,
Nobody,SBR,,1,,,,
AAA batter 1,Hit range,vs_right,60,,,AAA-b1,batter
AAA batter 1,Hit range,vs_left,70,,'=A1,AAA-b1,batter
`
	for path, want := range map[string]string{path: saved, path + ".bak": typed} {
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s holds\n%s", filepath.Base(path), got)
		}
	}
	var got []string
	for _, c := range list.Changes() {
		got = append(got, fmt.Sprint(c.Card.ID, " ", c.Value, " ", c.Status))
	}
	if want := []string{"AAA-b2 a on the card", "AAA-b1 60 waiting", "AAA-b1 70 waiting", "AAA-b3 3 taken back"}; !slices.Equal(got, want) || len(list.Problems()) != 1 {
		t.Errorf("the list has %q and the problems %v", got, list.Problems())
	}
}
