package postseason

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// finishes takes the American League's clubs, and all the clubs from the best record down.
func finishes(t *testing.T, year int, american, overall string) (ranked []Finish) {
	places := map[string]int{}
	for id := range strings.FieldsSeq(overall) {
		club := Finish{Team: bb.TeamID(id), League: "NL"}
		if slices.Contains(strings.Fields(american), id) {
			club.League = "AL"
		}
		var known bool
		if club.Division, known = Division(club.Team, year); !known {
			t.Fatalf("%s has no division in %d", id, year)
		}
		places[club.League+club.Division]++
		club.Place = places[club.League+club.Division]
		ranked = append(ranked, club)
	}
	return ranked
}

// Given the real finishes and winners, the pairings are the real ones.
func TestRealBrackets(t *testing.T) {
	for _, c := range []struct {
		year             int
		american, ranked string
		// rounds has each series as its higher seed, the other and its length. The winner has a star.
		rounds []string
	}{
		{1904, "BOS NYA", "NY1 BOS CHN NYA", nil},
		{1921, "NYA CLE", "NYA NY1 CLE PIT", []string{"NYA *NY1 9"}},
		{1982, "MIL BAL CAL KCA", "MIL BAL CAL SLN KCA ATL PHI", []string{"*MIL CAL 5, *SLN ATL 5", "MIL *SLN 7"}},
		{2000, "CHA OAK SEA CLE NYA", "SFN CHA SLN ATL NYN OAK SEA CLE NYA LAN",
			[]string{"CHA *SEA 5, OAK *NYA 5, SFN *NYN 5, *SLN ATL 5", "*NYA SEA 7, SLN *NYN 7", "NYN *NYA 7"}},
		// The wild card came from the best club's division.
		{1998, "NYA BOS CLE TEX TOR", "NYA ATL HOU SDN BOS CHN CLE TEX SFN TOR",
			[]string{"*NYA TEX 5, *CLE BOS 5, *ATL CHN 5, HOU *SDN 5", "*NYA CLE 7, ATL *SDN 7", "*NYA SDN 7"}},
		{2022, "HOU NYA CLE TOR SEA TBA BAL", "LAN HOU ATL NYN NYA SLN CLE TOR SEA SDN PHI TBA MIL BAL",
			[]string{"*CLE TBA 3, TOR *SEA 3, SLN *PHI 3, NYN *SDN 3", "*HOU SEA 5, *NYA CLE 5, LAN *SDN 5, ATL *PHI 5", "*HOU NYA 7, SDN *PHI 7", "*HOU PHI 7"}},
	} {
		bracket := Major(c.year).Seed(finishes(t, c.year, c.american, c.ranked))
		for _, want := range c.rounds {
			var got []string
			var winners []bb.TeamID
			for _, series := range bracket.Round() {
				got = append(got, fmt.Sprintf("%s %s %d", series.Teams[0], series.Teams[1], len(strings.ReplaceAll(string(series.Pattern), "-", ""))))
			}
			if strings.Join(got, ", ") != strings.ReplaceAll(want, "*", "") {
				t.Fatalf("%d: got %s, want %s", c.year, got, want)
			}
			for word := range strings.FieldsSeq(want) {
				if winner, won := strings.CutPrefix(word, "*"); won {
					winners = append(winners, bb.TeamID(winner))
				}
			}
			bracket.Advance(winners)
		}
		if left := bracket.Left(); bracket.Round() != nil || len(left) != 1 && c.rounds != nil {
			t.Errorf("%d: %v are left", c.year, left)
		}
	}
}
