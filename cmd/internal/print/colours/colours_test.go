package colours

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestAClubIsKnownByNameOrCode(t *testing.T) {
	for _, c := range []struct {
		id   bb.TeamID
		name string
		year int
		main uint32
	}{
		{"NYA", "New York Yankees", 1996, 0x0c2340}, {"NYY", "", 2024, 0x0c2340}, {"1", "Red Sox", 0, 0xbd3039},
		{"SDN", "San Diego Padres", 1982, 0x4a2f1b}, {"SDN", "San Diego Padres", 1996, 0x0a2342},
		{"KCA", "Kansas City Athletics", 1965, 0x00563a}, {"KCA", "Kansas City Royals", 1982, 0x004687},
		// An unknown club's colours must not change between releases.
		{"Owls", "Owls", 1996, 0x2b2b2b},
	} {
		if got := Table(nil).Of(&schemas.Club{ID: c.id, Name: c.name}, c.year).Main; got != ink(c.main) {
			t.Errorf("%s in %d has %x, want %06x", c.id, c.year, got, c.main)
		}
	}
}

func TestNoTwoFranchisesShareTheirColours(t *testing.T) {
	seen := map[[2]uint32]string{}
	for _, f := range franchises {
		// The Senators never met the Nationals, whose codes they had.
		if other := seen[[2]uint32{f.main, f.trim}]; other != "" && other != f.names && !strings.HasPrefix(f.names, "senators") {
			t.Errorf("%s and %s are alike", f.names, other)
		}
		seen[[2]uint32{f.main, f.trim}] = f.names
	}
}

func TestRead(t *testing.T) {
	set := &schemas.CardSet{}
	set.Targets.Plan.Clubs = []schemas.Club{{ID: "NYA", Name: "New York Yankees"}, {ID: "OWL", Name: "Owls"}}
	read := func(text string) (Table, schemas.Problems, error) {
		path := filepath.Join(t.TempDir(), "colours.csv")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return Read(path, set)
	}
	table, warnings, err := read("Club;Color;Trim\nyankees;#F80;\nOwls;Dark Green;00a0FF\nFoxes;red;red\n")
	if err != nil || table["NYA"] != (paper.Colours{Main: ink(0xff8800), Trim: paper.White}) || table["OWL"] != (paper.Colours{Main: ink(0x006400), Trim: ink(0x00a0ff)}) ||
		len(warnings) != 1 || warnings[0].Row != 4 {
		t.Errorf("got %v, %v and %v", table, warnings, err)
	}
	for text, want := range map[string]string{
		"team,colour\nOwls,244\n":           `"244" is not a colour`,
		"team,colour\nOwls,reddish\n":       "row 2",
		"team,colour\nOwls,red\nOWL,blue\n": "other colours on row 2",
		"team,shade\nOwls,red\n":            "headers team, colour",
	} {
		if _, _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
