package ingest_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// speedTable lists a season's batters under another site's names for the clubs.
// Every moved-th one is with a club that he did not play for.
func speedTable(season *schemas.Season, moved int) []byte {
	text := "Name,Team,Age,sprint_speed\n"
	for i, p := range season.Players {
		club, kind, _ := strings.Cut(string(p.ID), "-")
		if i%moved == moved-1 {
			club = map[bool]string{true: "BBB", false: "AAA"}[club == "AAA"]
		}
		if kind[0] == 'b' {
			text += fmt.Sprintf("%s,The %ss,27,%.1f\n", p.Name, club, 25+float64(i%50)/10)
		}
	}
	return []byte(text)
}

func TestPublishedTableWithoutNames(t *testing.T) {
	for id, refused := range map[string]bool{"682998": true, "AAA-b1": false} {
		table := writeFile(t, t.TempDir(), "speed.csv", []byte("player_id,sprint_speed\n"+id+",30.7\n"))
		_, err := ingest.AddPublished(testset.SmallSeason(1), []string{table}, ingest.Options{})
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "has no names") {
			t.Errorf("the id %s gives %v", id, err)
		}
	}
}

func TestPublishedTableOfAnotherYear(t *testing.T) {
	const never, often = 1000, 3
	year := testset.SmallSeason(1).Year
	for _, c := range []struct {
		file       string
		moved, age int
		want       string
		refused    bool
	}{
		{"speed.csv", never, 27, "published measures of 52 players", false},
		{"speed.csv", often, 27, "are with other clubs", true},
		{"speed.csv", never, 28, "have other ages", true},
		{fmt.Sprintf("speed-%d.csv", year), often, 27, "may be of another year", false},
	} {
		season := testset.SmallSeason(1)
		for i := range season.Players {
			season.Players[i].Age = bb.Known(c.age)
		}
		said, err := ingest.AddPublished(season, []string{writeFile(t, t.TempDir(), c.file, speedTable(season, c.moved))}, ingest.Options{})
		if (err != nil) != c.refused || !strings.Contains(fmt.Sprint(said, err), c.want) {
			t.Errorf("%+v: got %v, and the error %v", c, said, err)
		}
	}
}

func TestPublishedTableBesideAFolder(t *testing.T) {
	season, dir := testset.SmallSeason(1), t.TempDir()
	season.Sources = []schemas.Source{{Name: "first.csv"}}
	// Nothing but its players says that the table is of shortstops.
	text, shortstops := "Name,Inn,Rdrs\nNobody Known,900,1\n", 0
	for _, p := range season.Players {
		if slices.Contains(p.Positions, bb.SS) {
			season.Fielding = append(season.Fielding, schemas.FieldingLine{Player: p.ID, Position: bb.SS})
			text, shortstops = text+fmt.Sprintf("%s,700,%v\n", p.ID, float64(shortstops)-1.5), shortstops+1
		}
	}
	must(t, ingest.WriteFolder(dir, season))
	first, _, err := ingest.Read([]string{dir, writeFile(t, t.TempDir(), "download.csv", []byte(text))}, ingest.Options{})
	must(t, err)
	if len(first.Published) != shortstops || first.Published[0].Position != bb.SS || first.Sources[1].Name != "download.csv" {
		t.Errorf("read %+v from %v", first.Published, first.Sources)
	}
	must(t, ingest.WriteFolder(dir, first))
	again, _, err := ingest.Read([]string{dir}, ingest.Options{})
	must(t, err)
	if !reflect.DeepEqual(again.Published, first.Published) ||
		!slices.ContainsFunc(again.Warnings, func(p schemas.Problem) bool { return strings.Contains(p.Message, "Nobody Known (row 2)") }) {
		t.Errorf("the folder gave back %+v, with the warnings %v", again.Published, again.Warnings)
	}
}
