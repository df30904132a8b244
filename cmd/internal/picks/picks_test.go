package picks_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// library has a small league in 2001, the same league in 2002 with a third of
// the home runs, and in 2003 with AAA's leadoff man hurt and a namesake of his.
func library() *picks.Library {
	var listings []ingest.Listing
	for year := 2001; year <= 2003; year++ {
		s := testset.SmallSeason(1)
		fewerHomers := func(c *schemas.PlateCounts) {
			lost := c.HR.Int() - (c.HR.Int()+1)/3
			c.HR, c.H = bb.Known(c.HR.Int()-lost), bb.Known(c.H.Int()-lost)
		}
		switch s.Year = year; year {
		case 2002:
			for i := range s.Batting {
				fewerHomers(&s.Batting[i].PlateCounts)
			}
			for i := range s.Pitching {
				fewerHomers(&s.Pitching[i].PlateCounts)
			}
		case 2003:
			for _, count := range counts.All(&s.Batting[0]) {
				if count.IsKnown() {
					*count = bb.Known(count.Int() / 4)
				}
			}
			s.Players = append(s.Players, schemas.Player{ID: "rookie", Name: "AAA batter 1"})
			s.Batting = append(s.Batting, schemas.BattingLine{LineKey: schemas.LineKey{Player: "rookie", Team: "DDD", Split: bb.SplitAll}, PlateCounts: s.Batting[0].PlateCounts})
		}
		listings = append(listings, ingest.Listing{Year: year, Read: func() (*schemas.Season, error) { return s, nil }})
	}
	return picks.NewLibrary(listings, nil, "")
}

func year(y int) picks.Years { return picks.Years{First: y, Last: y} }

func build(t *testing.T, name era.Name, list ...picks.Pick) (*picks.Set, *rosters.Players) {
	t.Helper()
	l := library()
	in, err := l.Era(name)
	if err != nil {
		t.Fatal(err)
	}
	set, _, err := l.Make(t.Context(), list, in)
	if err != nil {
		t.Fatal(err)
	}
	return set, era.Players(set.Targets)
}

func TestAnEraEvensOutTheYears(t *testing.T) {
	var list []picks.Pick
	for _, y := range []int{2001, 2002} {
		for _, club := range []string{"AAA", "BBB", "CCC", "DDD"} {
			list = append(list, picks.Pick{Years: year(y), Club: club})
		}
	}
	for name, want := range map[era.Name][2]float64{"2001": {0.95, 1.05}, era.Neutral: {0.95, 1.05}, era.None: {0.28, 0.4}} {
		set, players := build(t, name, list...)
		clubs := set.Targets.Plan.Clubs
		homers := func(clubs []schemas.Club) float64 { return era.Offense(players, clubs...).Neutral[bb.HomeRun].Float() }
		if ratio := homers(clubs[4:]) / homers(clubs[:4]); ratio < want[0] || ratio > want[1] {
			t.Errorf("era %s: 2002's clubs homer %.2f times as often as 2001's", name, ratio)
		}
	}
}

func TestTheScheduleIsBalanced(t *testing.T) {
	list := []picks.Pick{{Years: year(2001), Club: "AAA"}}
	for _, next := range []picks.Pick{{Years: year(2001), Club: "BBB"}, {Years: year(2002), Club: "AAA"}, {Years: year(2002), Club: "CCC"}, {Years: year(2003), Club: "DDD"}} {
		list = append(list, next)
		set, _ := build(t, era.Neutral, list...)
		hosted := map[[2]bb.TeamID]int{}
		for _, g := range set.Targets.Plan.Schedule {
			hosted[[2]bb.TeamID{g.Away, g.Home}]++
		}
		meetings := rosters.Share(era.FullSeason, 1, len(list)-1)
		for pair, games := range hosted {
			if back := hosted[[2]bb.TeamID{pair[1], pair[0]}]; games+back != meetings || games > back+1 || len(hosted) != len(list)*(len(list)-1) {
				t.Errorf("%d teams: %v meet %d and %d times", len(list), pair, games, back)
			}
		}
	}
}

func TestASpanHasAFullSeasonsWorkload(t *testing.T) {
	set, players := build(t, "2001", picks.Pick{Team: "A", Years: picks.Career, Player: "AAA-b1"}, picks.Pick{Team: "A", Years: year(2001), Player: "aaa BATTER 1"},
		picks.Pick{Team: "B", Years: year(2001), Player: "AAA-b1"}, picks.Pick{Team: "B", Years: picks.Years{First: 2001, Last: 2002}, Player: "AAA pitcher 1"})
	career, one := players.Get("AAA-b1-career").Batter.Plate, players.Get("AAA-b1-2001").Batter.Plate
	if career.PA != one.PA {
		t.Errorf("his career has %d plate appearances, and a full season %d", career.PA, one.PA)
	}
	from := set.Translation.Card("AAA-b1-career", bb.Batter)
	if raw, moved, first := from.Own[bb.HomeRun], career.Neutral[bb.HomeRun], one.Neutral[bb.HomeRun]; moved < first*9/10 || moved < raw*12/10 {
		t.Errorf("he homers at %s in his first year, and in his career at %s raw and %s moved", first, raw, moved)
	}
	if from.Years() != "2001-2003" || from.Player != "AAA-b1" || !slices.Equal(from.Clubs, []bb.TeamID{"AAA"}) {
		t.Errorf("the card is from %+v", from)
	}
	if line := set.Season.Batting[0]; line.PA.Int() < 425 || line.PA.Int() > 435 {
		t.Errorf("his real line has %s plate appearances, want about 430", line.PA)
	}
	if twin := players.Get("AAA-b1-2001-2"); twin == nil || !slices.Equal(twin.Clubs, []bb.TeamID{"B"}) {
		t.Error("the second team has no card of its own for him")
	}
	if starts := players.Get("AAA-p1-2001-2002").Pitching.Starts; starts < 30 || starts > 35 {
		t.Errorf("a fifth of 100 starts became %d of 162", starts)
	}
	if problems := set.Season.Check(); problems.Err() != nil {
		t.Error(problems)
	}
}

func TestStandInsOnlyFillWhatIsLacking(t *testing.T) {
	set, players := build(t, era.Neutral, picks.Pick{Team: "Whole", Years: year(2001), Club: "CCC"}, picks.Pick{Team: "Few", Years: year(2001), Player: "AAA-b4"})
	for _, m := range players.Club("Whole").Roster {
		if players.Get(m.ID).StandIn {
			t.Errorf("a whole club has %s", m.ID)
		}
	}
	if pa := players.Get("AAA-b4-2001").PA; pa < 550 {
		t.Errorf("the one real man bats %d times", pa)
	}
	for _, g := range set.Targets.Plan.Schedule {
		for _, spot := range g.HomeLineup {
			if spot.Position != bb.P && !players.Get(spot.Player).Plays(spot.Position) {
				t.Fatalf("%s is out of position at %s", spot.Player, spot.Position)
			}
		}
	}
}

func TestAPoolGivesEveryoneHisSeason(t *testing.T) {
	var list []picks.Pick
	for _, id := range []string{"AAA-b4", "BBB-b4", "CCC-b4"} {
		list = append(list, picks.Pick{Years: year(2001), Player: id})
	}
	set, players := build(t, era.Neutral, list...)
	if again, _ := build(t, era.Neutral, list...); !reflect.DeepEqual(again.Targets, set.Targets) {
		t.Error("the same picks gave other targets")
	}
	for _, from := range set.Translation.Cards {
		if pa := players.Get(from.ID).PA; pa < 550 {
			t.Errorf("%s, one of three first basemen, bats %d times", from.ID, pa)
		}
	}
}

func TestBadPicksAreAllReported(t *testing.T) {
	cases := []struct {
		picks.Pick
		want string
	}{
		{picks.Pick{Years: picks.Career, Player: "AAA batter 1"}, "AAA batter 1 (AAA-b1, 2001-2003)\n  AAA batter 1 (rookie, 2003)"},
		{picks.Pick{Years: year(2001), Player: "rookie"}, "no season of 2001 for AAA batter 1 (rookie, 2003)"},
		{picks.Pick{Years: year(2001), Player: "AAA pitchr 10"}, "did you mean AAA pitcher 10"},
		{picks.Pick{Years: year(2001), Player: "AAA-b2", Club: "BBB"}, "did not play for BBB in 2001"},
		{picks.Pick{Years: year(1975), Club: "AAA"}, "no source has 1975 (they have 2001-2003); name a source"},
		{picks.Pick{Years: year(2001), Club: "XYZ"}, `in 2001, there is no team "XYZ"`},
		{picks.Pick{Years: picks.Career, Club: "AAA"}, "a club is picked for one year"},
	}
	// A club tells the namesakes apart.
	list := []picks.Pick{{Years: year(2003), Player: "AAA batter 1", Club: "DDD"}}
	for i, c := range cases {
		c.Row = i + 1
		list = append(list, c.Pick)
	}
	_, _, err := library().Make(t.Context(), list, picks.Era{})
	problems, _ := err.(schemas.Problems)
	if len(problems) != len(cases) {
		t.Fatalf("got %v", err)
	}
	for i, c := range cases {
		if p := problems[i]; p.Row != i+1 || !strings.Contains(p.Error(), c.want) {
			t.Errorf("got %q, want %q", p, c.want)
		}
	}
}

func TestSearch(t *testing.T) {
	l := library()
	if found, err := l.Search("DDD 13", picks.Career); err != nil || len(found) != 1 || found[0].String() != "DDD batter 13 (DDD-b13, 2001-2003)" {
		t.Errorf("got %v, %v", found, err)
	}
	if clubs, err := l.SearchClubs("", picks.Years{First: 2002, Last: 2002}); err != nil || len(clubs) != 4 || clubs[3].Name != "Club DDD" {
		t.Errorf("got %d clubs, %v", len(clubs), err)
	}
	if clubs, err := l.SearchClubs("bb CLUB", picks.Career); err != nil || len(clubs) != 3 || clubs[2].Year != 2003 || clubs[2].Query != "Club BBB" {
		t.Errorf("got %v, %v", clubs, err)
	}
	for query, known := range map[string]bool{"AAA batter 1 (rookie)": true, "AAA batter 2 (rookie)": false} {
		if err := l.Check(picks.Pick{Player: query, Years: year(2003)}); (err == nil) != known {
			t.Errorf("%s: got %v", query, err)
		}
	}
}

func TestSearchGoesPastAWholeName(t *testing.T) {
	players := []schemas.Player{{ID: "a", Name: "Al Moss"}, {ID: "b", Name: "Moss"}, {ID: "c", Name: "Di Lund"}}
	found, err := picks.NewLibrary([]ingest.Listing{{Year: 1906, Players: players}}, nil, "").Search("moss", picks.Career)
	if err != nil || len(found) != 2 {
		t.Errorf("got %v, %v", found, err)
	}
}

func TestParseYears(t *testing.T) {
	for text, want := range map[string]string{"1927": "1927", "1927.0": "1927", "1962-1966": "1962-1966", "1962 – 66": "1962-1966", "1998 to 02": "1998-2002",
		"CAREER": "career", "1966-1962": "", "1966-62": "", "27": "", "": "", "Mar-01": ""} {
		if got, err := picks.ParseYears(text); (err == nil) != (want != "") || err == nil && got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}
