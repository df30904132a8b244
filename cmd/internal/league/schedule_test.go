package league

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestEveryRowOfTheScheduleTable(t *testing.T) {
	// Each row has a team's games, and then those against its own division, the
	// rest of its league and the other league, for each opponent.
	for teams, want := range map[int][4]int{
		3: {48, 24}, 4: {54, 18}, 5: {48, 12}, 6: {50, 10}, 8: {52, 12, 0, 4}, 10: {44, 6, 0, 4}, 12: {54, 6, 0, 4},
		16: {42, 6, 6}, 20: {54, 6, 6}, 24: {54, 6, 4},
	} {
		for year := 1995; year <= 2022; year += 3 {
			a := Numbered(teams)
			games, err := Schedule(a, year)
			if f, _ := FormatOf(teams); err != nil || f.Games() != want[0] {
				t.Fatalf("%d teams: %d games, %v", teams, f.Games(), err)
			}
			type day struct {
				team bb.TeamID
				date bb.Date
			}
			hosted, busy, months := map[[2]bb.TeamID]int{}, map[day]bool{}, map[time.Month]bool{}
			for _, g := range games {
				if busy[day{g.Away, g.Date}] || busy[day{g.Home, g.Date}] || g.Date == bb.DateOf(year, time.July, 4) {
					t.Errorf("%d teams: %v on %s clashes", teams, g, g.Date)
				}
				hosted[[2]bb.TeamID{g.Home, g.Away}]++
				busy[day{g.Away, g.Date}], busy[day{g.Home, g.Date}], months[g.Date.Month()] = true, true, true
			}
			if len(months) != 7 || !months[time.April] || !months[time.October] || len(games) != teams*want[0]/2 {
				t.Errorf("%d teams in %d: %d games in %v", teams, year, len(games), months)
			}
			for _, home := range a {
				for _, away := range a {
					meetings := want[3]
					switch {
					case home == away:
						meetings = 0
					case home.League == away.League && home.Division == away.Division:
						meetings = want[1]
					case home.League == away.League:
						meetings = want[2]
					}
					if got := hosted[[2]bb.TeamID{home.Team, away.Team}]; 2*got != meetings {
						t.Fatalf("%d teams: %s hosts %s %d times in %d", teams, home.Team, away.Team, got, meetings)
					}
				}
			}
		}
	}
	if _, err := Schedule(Numbered(7), 2000); err == nil {
		t.Error("seven teams have a schedule")
	}
}

func TestAWinterHasTheSameGames(t *testing.T) {
	for _, f := range formats {
		for year := 2000; year < 2012; year++ {
			games, err := WinterSchedule(Numbered(f.Teams), year)
			if err != nil || len(games) != f.Teams*f.Games()/2 || games[0].Date.Month() != time.December || games[len(games)-1].Date.Month() != time.March {
				t.Fatalf("%d teams in %d: %d games, %v", f.Teams, year, len(games), err)
			}
			last := map[bb.TeamID]bb.Date{}
			for _, g := range games {
				if g.Date == last[g.Away] || g.Date == last[g.Home] || g.Date >= bb.DateOf(year, time.December, 24) && g.Date <= bb.DateOf(year+1, time.January, 1) {
					t.Fatalf("%d teams: %v on %s clashes", f.Teams, g, g.Date)
				}
				last[g.Away], last[g.Home] = g.Date, g.Date
			}
		}
	}
}

func readSeason(t *testing.T, text string) *Season {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scores.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	s, err := ReadSeason(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestOnlyALongSeriesEndsByDay(t *testing.T) {
	times := func(games []Game) (text string) {
		for _, g := range games {
			if g.Away == "Team 1" || g.Home == "Team 1" {
				text += map[bool]string{true: "n", false: "d"}[g.Night]
			}
		}
		return text
	}
	if games, _ := Schedule(Numbered(6), 2000); times(games) != strings.Repeat("nn", 10)+strings.Repeat("nnd", 10) {
		t.Errorf("six teams play %s", times(games))
	}
	s := readSeason(t, "away,home,day_night\n"+strings.Repeat("Team 1,B\n", 4)+"B,Team 1\nB,Team 1\nTeam 1,C\nC,Team 1,day\n")
	if got := times(s.Games); got != "nnnd"+"nn"+"n"+"d" {
		t.Errorf("a schedule of one's own plays %s", got)
	}
}

func TestAMistypedTeamIsNoticedWithoutRosters(t *testing.T) {
	s := readSeason(t, "away,home\n"+strings.Repeat("Herons,Team 1\n", 3)+"Herns,Team 1\nHerons,Team 2\n")
	if p := s.Problems; len(p) != 1 || p[0].Row != 5 || p[0].Fix != "did you mean Herons?" {
		t.Errorf("got %v", p)
	}
}

func TestTheSampleStandings(t *testing.T) {
	var text strings.Builder
	printStandings(&text, []Standing{{League: "N", Records: []Record{{Team: "New York", Wins: 26, Losses: 9}, {Team: "Chicago", Wins: 23, Losses: 8}, {Team: "San Diego", Wins: 6, Losses: 30}}}})
	if got, want := strings.Join(strings.Fields(text.String()), " "), "New York 26 9 .743 - 0 0 Chicago 23 8 .742 1 0 0 San Diego 6 30 .167 20.5 0 0"; !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestATieGoesToTheHeadToHead(t *testing.T) {
	game := func(away, home bb.TeamID, awayRuns, homeRuns int) Game {
		return Game{Away: away, Home: home, AwayRuns: bb.Known(awayRuns), HomeRuns: bb.Known(homeRuns)}
	}
	games := []Game{game("A", "B", 1, 2), game("A", "C", 20, 0), game("B", "D", 0, 1)}
	records := Standings(inOrder([]bb.TeamID{"A", "B", "C", "D"}), games)[0].Records
	if got := records[0].Team + records[1].Team + records[2].Team; got != "DBA" {
		t.Errorf("the order is %s", got)
	}
}
