package retrosheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func file(name, text string) source.File { return source.File{Name: name, Data: []byte(text)} }

// series returns one game on each day from the 9th of April, with a single in each.
func series(year int, away, host string, games int) (text string) {
	for n := range games {
		day := time.Date(year, 4, 9+n, 0, 0, 0, 0, time.UTC)
		text += strings.NewReplacer("OWL", away, "ELK", host, "19990409", day.Format("20060102"), "1999/04/09", day.Format("2006/01/02")).
			Replace(gameText("play,1,0,o1,??,,S8"))
	}
	return text
}

func said(problems schemas.Problems, severity schemas.Severity, text string) bool {
	return slices.ContainsFunc(problems, func(p schemas.Problem) bool { return p.Severity == severity && strings.Contains(p.Error(), text) })
}

func TestADamagedGameIsLeftOutWhole(t *testing.T) {
	sound := series(1999, "OWL", "ELK", 99)
	want := mustRead(t, gameFiles(sound))
	// Its club, its park and its substitute are in no other game.
	broken := strings.NewReplacer("ELK1999", "BAT1999", "hometeam,ELK", "hometeam,BAT", "TWN01", "CAV01").
		Replace(gameText("sub,osub,x,0,2,2 play,1,0,o1,??,,HR play,1,0,osub,??,,%%% play,1,0,o3,??,,K"))
	got, problems := Read(gameFiles(broken+sound), Options{})
	if !reflect.DeepEqual(got, want) || !said(problems, schemas.Warning, `row 26: game "BAT199904090" is left out`) {
		t.Errorf("one game in 100 changed the season, or was not named: %v", problems)
	}
	got, problems = Read(gameFiles(broken+series(1999, "OWL", "ELK", 98)), Options{})
	if got != nil || !said(problems, schemas.Error, "1 of 99 games cannot be read") || !said(problems, schemas.Error, "BAT199904090") {
		t.Errorf("one game in 99: %v", problems)
	}
}

func TestEachGameCountsOnce(t *testing.T) {
	full, other := gameText("play,1,0,o1,??,,S8"), gameText("play,1,0,o1,??,,D8")
	another := strings.Replace(other, "090\n", "091\n", 1)
	want := mustRead(t, gameFiles(full))
	for _, c := range []struct{ name, text, says string }{
		{"1999.EDN", other, "counted once"},
		{"copy/1999ELK.EVN", full, "counted once"},
		{"1999WS.EVE", another, "postseason"},
		{"1999OWL.EVA", another + "info,gametype,allstar\n", "not of the regular season"},
		{"1999OWL.EVA", other, "told differently at 1999ELK.EVN, row 1"},
		{"1999.EBN", full + another, "left out 1 game for which there is a box score"},
	} {
		got, problems := Read(append(gameFiles(full), file(c.name, c.text)), Options{})
		if !reflect.DeepEqual(got, want) || !strings.Contains(problems.Error(), c.says) {
			t.Errorf("%s changed the totals, or nothing says %q: %v", c.name, c.says, problems)
		}
	}
	got, problems := Read(append(gameFiles(gameText("play,1,0,o1,??,,HR play,1,0,o2,??,,Q")), file("1999.EDN", full)), Options{})
	if got == nil || !reflect.DeepEqual(got.Batting, want.Batting) || !said(problems, schemas.Warning, "from another account") {
		t.Errorf("a deduced account should stand in for a damaged one: %v", problems)
	}
}

func TestYearChoosesGamesRostersAndTeams(t *testing.T) {
	var files []source.File
	for year, hand := range map[int]string{1998: "L", 1999: "R"} {
		files = append(files,
			file(fmt.Sprintf("90s/%dNY1.EVN", year), series(year, "OWL", "NY1", year-1997)),
			file(fmt.Sprintf("90s/NY1%d.ROS", year), fmt.Sprintf("e1,One,Elk,%s,R\n", hand)),
			file(fmt.Sprintf("90s/TEAM%d", year), fmt.Sprintf("NY1,N,Elkton,%ders\n", year)))
	}
	files = append(files, file("90s/1997NY1.EVN", "id,NY1199704090\nplay,damaged\n"))
	for year, hand := range map[int]bb.Hand{1998: bb.Left, 1999: bb.Right} {
		s, problems := Read(files, Options{Year: year})
		if s == nil || s.Year != year || len(s.Games) != year-1997 || s.Players[0].Bats != hand || s.Teams[0].Name != fmt.Sprintf("Elkton %ders", year) {
			t.Fatalf("%d: got %+v, %v", year, s, problems)
		}
	}
	for year, want := range map[int]string{0: "from 1997 to 1999; choose one with --year", 2000: "from 1997 to 1999, not 2000"} {
		if _, problems := Read(files, Options{Year: year}); !said(problems, schemas.Error, want) {
			t.Errorf("%d: %v", year, problems)
		}
	}
}

func TestNegroLeaguesJoinOnlyWhenAskedFor(t *testing.T) {
	majors := file("1938ELK.EVN", series(1938, "OWL", "ELK", 1))
	others := []source.File{
		file("1938.EVR", series(1938, "CAT", "DOG", 2)+series(1938, "CAT", "FOX", 4)),
		file("TEAM1938", "OWL,NL,Owlby,Owls\nELK,NL,Elkton,Elks\nCAT,NAL,Catby,Cats\nDOG,NAL,Dogby,Dogs\nFOX,NN2,Foxby,Foxes\n"),
	}
	for _, c := range []struct {
		leagues []bb.LeagueID
		games   int
	}{{nil, 1}, {[]bb.LeagueID{"NL"}, 1}, {[]bb.LeagueID{"NAL"}, 2}, {[]bb.LeagueID{"NL", "NAL"}, 3}, {[]bb.LeagueID{"NAL", "NN2"}, 6}} {
		s, problems := Read(append(others, majors), Options{Leagues: c.leagues})
		if s == nil || len(s.Games) != c.games || c.games < 6 != said(problems, schemas.Note, "--league NAL,NL,NN2") {
			t.Errorf("%v: want %d games; %v", c.leagues, c.games, problems)
		}
	}
	if s := mustRead(t, others); len(s.Games) != 6 {
		t.Errorf("alone, they have %d games", len(s.Games))
	}
	if _, problems := Read(others, Options{Leagues: []bb.LeagueID{"AL"}}); !said(problems, schemas.Error, "choose from --league NAL,NN2") {
		t.Error(problems)
	}
}

func TestIncompleteSeasonsAreNamedByClub(t *testing.T) {
	for _, c := range []struct {
		year, games int
		want        string
	}{
		{1916, 150, "games: SLA 3, WS1 3 (PIT has 150)"},
		{1916, 110, "games: SLA 3, WS1 3, CIN 110, PIT 110;"},
		{1981, 110, "games: SLA 3, WS1 3 (PIT has 110)"},
	} {
		_, problems := Read(gameFiles(series(c.year, "CIN", "PIT", c.games)+series(c.year, "SLA", "WS1", 3)), Options{})
		if !said(problems, schemas.Warning, c.want) {
			t.Errorf("want %q, got %v", c.want, problems)
		}
	}
}

func TestABadRosterRowLosesOnlyThatPlayersHands(t *testing.T) {
	s, problems := Read(append(gameFiles(series(1999, "OWL", "ELK", 1)), file("OWL1999.ROS", "o4,Four,Owl,Q,R\no5,Five,Owl,l,r\n")), Options{})
	listed := func(p schemas.Player) bool { return p.Name == "Owl Five" && p.Bats == bb.Left }
	if s == nil || !said(problems, schemas.Warning, "OWL1999.ROS, row 1") || !slices.ContainsFunc(s.Players, listed) {
		t.Error(problems)
	}
}
