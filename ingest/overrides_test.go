package ingest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/schemas"
)

func readOverrides(t *testing.T, text string) ([]schemas.Ruling, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rulings.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	rulings, _, err := ingest.ReadOverrides(path)
	return rulings, err
}

func TestOverridesAsPeopleSaveThem(t *testing.T) {
	want := schemas.Override{Rating: "SBF", Value: "-1", Reason: "hurt, twice"}
	for _, text := range []string{
		"player,rating,value,reason\nTony Peña,SBF,-1,\"hurt, twice\"\n",
		"\ufeffRulings\r\n\r\nValue;Name;Rating;Reason\r\n# old;;;\r\n−１,00;Tony Peña;SBF;hurt, twice\r\n",
		"player,rating,value,reason\nTony Peña,SBF,-1.0E+00,\"hurt, twice\"\n",
		"player_id\tplayer\trating\tvalue\treason\n\tTony Pe\xf1a\tSBF\t'-1\thurt, twice",
	} {
		got, err := readOverrides(t, text)
		if err != nil || len(got) != 1 || got[0].Player != "Tony Peña" || got[0].Override != want || got[0].Row != strings.Count(strings.TrimSpace(text), "\n")+1 {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestRepeatedOverrideCountsOnce(t *testing.T) {
	got, err := readOverrides(t, "player,rating,value\nPeña,SBF,1\nPeña,SBF,1.0\nPeña,SBF,2\n")
	if err != nil || len(got) != 2 || got[1].Row != 4 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadOverrides(t *testing.T) {
	for text, want := range map[string]string{
		"Tony Peña,SBF,1,why\n":                                 "no row of headers",
		"player,rating,reason\n":                                `no "value" column`,
		"player,name,rating,value\n":                            "second column",
		"player,rating,value,reason\nPeña,SBF,,why\n":           "row 2, column value: it is empty",
		"player,rating,value,reason\nPeña, Tony,SBF,1,why\n":    "row 2: it has more cells",
		"player,rating,value,role\n,SBF,1,\nPeña,SBF,1,coach\n": `row 3, column role: "coach"`,
	} {
		if _, err := readOverrides(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}
