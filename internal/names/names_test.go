package names

import (
	"errors"
	"slices"
	"strings"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var league = New([]Player{
	{ID: "acunr001", Name: "Ronald Acuña Jr."}, {ID: "oneip001", Name: "Paul O'Neill"}, {ID: "snowj001", Name: "J. T. Snow"},
	{ID: "smitw002", Name: "Will Smith", Teams: []bb.TeamID{"ATL", "HOU"}}, {ID: "smitw003", Name: "Will Smith"},
	{ID: "grifk001", Name: "Ken Griffey Sr."}, {ID: "k1", Name: "이정후"}, {ID: "odd", Name: "=+"}, {ID: "odd", Name: "=+"},
})

func TestFind(t *testing.T) {
	for query, want := range map[string]bb.PlayerID{
		"acunr001": "acunr001", "ACUNR001": "acunr001", "ronald acuna": "acunr001", "Ronald Acuña, Jr.": "acunr001", "acuna": "acunr001",
		"O’Neill, Paul": "oneip001", "jt snow": "snowj001", "Will Smith (smitw003)": "smitw003", "이정후": "k1", "=+": "odd",
	} {
		if got, err := league.Find(query); err != nil || got.ID != want {
			t.Errorf("%q found %v, %v; want %s", query, got, err, want)
		}
	}
}

func TestMisses(t *testing.T) {
	for query, want := range map[string]string{
		"Ronlad Acuna": "did you mean Ronald Acuña Jr. (acunr001)?", "oneil": "did you mean Paul", "Jack Thomas Snow": "did you mean J. T.",
		"Ken Griffey Jr.": "did you mean Ken Griffey Sr.", "snow": "did you mean J. T.", "Babe Ruth": "give his id", "": "give his id",
	} {
		_, err := league.Exact(query)
		if _, missed := errors.AsType[*NoMatch](err); !missed || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", query, err, want)
		}
	}
}

func TestNamesakesAreListed(t *testing.T) {
	_, err := league.Find("will smith")
	if both, ok := errors.AsType[*Namesakes](err); !ok || len(both.Players) != 2 || !strings.Contains(err.Error(), "Will Smith (smitw002, ATL, HOU)") {
		t.Errorf("got %v", err)
	}
}

func TestSuggest(t *testing.T) {
	if got := Suggest("nyy", []bb.TeamID{"NYA", "NYN", "BOS"}); !slices.Equal(got, []bb.TeamID{"NYA", "NYN"}) {
		t.Errorf("got %v", got)
	}
}

func TestKey(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"Ronald Acuña Jr.", "ronald acuna", true},
		{"Michael A. Taylor", "Michael Taylor", true},
		{"J. T. Snow", "JT Snow", true},
		{"Ji-Man Choi", "Ji Man Choi", true},
		{"J. T. Snow", "J. Snow", false},
		{"Mike Siani", "Michael Siani", false},
	} {
		if same := Key(c.a) == Key(c.b); same != c.same {
			t.Errorf("%s and %s have the keys %s and %s", c.a, c.b, Key(c.a), Key(c.b))
		}
	}
}
