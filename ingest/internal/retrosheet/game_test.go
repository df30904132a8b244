package retrosheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// In these games the Owls (o1 to o9) visit the Elks (e1 to e9). Each man bats
// in the place, and plays the position, of his number.
const roster = `o1,One,Owl,R,L
o2,Two,Owl,B,R
o3,Three,Owl,L,R
osub,Sub,Owl,L,R
e1,One,Elk,R,R
esub,Sub,Elk,R,L
`

// openingLines is the length of what gameText puts before its records.
const openingLines = 23

func gameText(records string) string {
	text := "id,ELK199904090\ninfo,visteam,OWL\ninfo,hometeam,ELK\ninfo,date,1999/04/09\ninfo,site,TWN01\n"
	for s, club := range []string{"o", "e"} {
		for n := 1; n <= lineupSlots; n++ {
			text += fmt.Sprintf("start,%s%d,\"Man, %d\",%d,%d,%d\n", club, n, n, s, n, n)
		}
	}
	return text + strings.Join(strings.Fields(records), "\n") + "\ndata,er,o1,0\n"
}

func gameFiles(text string) []source.File {
	return []source.File{
		{Name: "1999ELK.EVN", Data: []byte(text)},
		{Name: "ELK1999.ROS", Data: []byte(roster)},
		{Name: "TEAM1999", Data: []byte("ELK,N,Elkton,Elks\nOWL,A,Owlby,Owls\n")},
	}
}

func mustRead(t *testing.T, files []source.File) *schemas.Season {
	t.Helper()
	s, problems := Read(files, Options{})
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return s
}

// lookUp finds a count by "table player part Field", where part is a split
// or a position.
func lookUp(s *schemas.Season, path string) string {
	words := strings.Fields(path)
	rows := reflect.ValueOf(*s).FieldByName(words[0])
	for i := range rows.Len() {
		row := rows.Index(i)
		part := "all"
		for _, name := range []string{"Split", "Position"} {
			if field := row.FieldByName(name); field.IsValid() {
				part = fmt.Sprint(field)
			}
		}
		if row.FieldByName("Player").String() == words[1] && part == words[2] {
			return fmt.Sprint(row.FieldByName(words[3]))
		}
	}
	return "no row"
}

var games = []struct {
	name, records string
	want          map[string]string
}{
	{"a switch hitter bats opposite the arm",
		`play,1,0,o2,??,,S8 play,1,0,o2,00,,NP sub,esub,x,1,1,1 play,1,0,o2,??,,K`,
		map[string]string{"Pitching e1 vs_left H": "1", "Pitching e1 vs_right BF": "no row", "Pitching esub vs_right SO": "1", "Batting o2 vs_left SO": "1",
			"Pitching e1 early BF": "1", "Pitching esub relief Outs": "1", "Pitching esub all GF": "1", "Pitching e1 all CG": "0"}},
	{"adjusted hands last for one plate appearance",
		`badj,o3,R padj,e1,L play,1,0,o3,??,,K play,1,0,o3,??,,8`,
		map[string]string{"Pitching e1 vs_right SO": "1", "Batting o3 vs_left SO": "1", "Pitching e1 vs_left Flies": "1", "Batting o3 vs_right Flies": "1"}},
	{"a batter who leaves with two strikes is charged with the strikeout",
		`play,1,0,o1,12,,NP sub,osub,x,0,1,11 play,1,0,osub,12,,K`,
		map[string]string{"Batting o1 all SO": "1", "Batting osub all PA": "0", "Batting osub all G": "1", "Pitching e1 vs_right SO": "1"}},
	{"but not with anything else",
		`play,1,0,o1,12,,NP sub,osub,x,0,1,11 play,1,0,osub,12,,S7`,
		map[string]string{"Batting o1 all PA": "0", "Batting osub bench H": "1", "Batting osub all GS": "0"}},
	{"a pitcher who leaves behind in the count is charged with the walk and its run",
		`play,1,0,o1,??,,K play,1,0,o2,21,,NP sub,esub,x,1,1,1 play,1,0,o2,31,,W play,1,0,o3,??,,HR.1-H data,er,e1,0`,
		map[string]string{"Pitching e1 all BB": "1", "Pitching e1 all R": "1", "Pitching e1 all ER": "0", "Pitching esub all BF": "1", "Pitching esub all ER": "1"}},
	{"but not at two and two",
		`play,1,0,o1,??,,K play,1,0,o2,22,,NP sub,esub,x,1,1,1 play,1,0,o2,32,,W`,
		map[string]string{"Pitching e1 all BB": "0", "Pitching esub all BB": "1"}},
	{"a force out does not clear an inherited runner",
		`play,1,0,o1,??,,W sub,esub,x,1,1,1 play,1,0,o2,??,,64(1)/FO play,1,0,o3,??,,T9.1-H(UR)`,
		map[string]string{"Pitching e1 all R": "1", "Pitching e1 all ER": "0", "Pitching esub all R": "0", "Batting o2 all R": "1",
			"Fielding e4 2B PivotChances": "1", "Fielding e4 2B Pivots": "0", "Fielding e6 SS Plays": "1", "Fielding e6 SS BallsInPlay": "2"}},
	{"presadj moves a runner to another pitcher",
		`play,1,0,o1,??,,W sub,esub,x,1,1,1 presadj,esub,1 play,1,0,o2,??,,T9.1-H`,
		map[string]string{"Pitching e1 all R": "0", "Pitching esub all R": "1"}},
	{"a pinch runner steals and scores",
		`play,1,0,o1,??,,W sub,osub,x,0,1,12 play,1,0,o2,??,,SB2 play,1,0,o2,??,,S9.2-H play,1,0,o3,??,,POCS2(136)`,
		map[string]string{"Batting osub all SB": "1", "Batting osub all R": "1", "Batting o1 all R": "0", "Batting o2 scoring_position RBI": "1",
			"Running osub all SecondChances": "1", "Running osub all Advances": "1", "Fielding e9 RF Advances": "1", "Fielding e2 C SB": "1",
			"Running o2 all PickedOff": "1", "Batting o2 all CS": "1", "Pitching e1 all Pickoffs": "1", "Pitching e1 all StealChances": "2"}},
	{"runs batted in",
		`play,1,0,o1,??,,T8 play,1,0,o2,??,,E6.3-H play,1,0,o3,??,,S8.1-H(E8);B-3 play,1,0,o4,??,,W+WP.3-H
		 play,1,0,o5,??,,S9.1-3 play,1,0,o6,??,,64(1)3/GDP.3-H play,1,0,o7,??,,T8 play,1,0,o8,??,,E6.3-H`,
		map[string]string{"Batting o2 all RBI": "1", "Batting o3 all RBI": "0", "Batting o4 all RBI": "0", "Batting o6 all RBI": "0", "Batting o8 all RBI": "0",
			"Batting o6 all GIDP": "1", "Batting o8 all ROE": "1", "Fielding e6 SS E": "2", "Fielding e3 1B DP": "1", "Pitching e1 all WP": "1"}},
	{"a placed runner is charged to whoever starts the inning",
		`play,1,0,o1,??,,K play,1,0,o2,??,,K play,1,0,o3,??,,K radj,e9,2 sub,osub,x,0,1,1 play,1,1,e1,??,,S8.2-H(UR) info,wp,e1 info,lp,osub`,
		map[string]string{"Batting e9 all R": "1", "Pitching osub all R": "1", "Pitching osub all L": "1", "Pitching e1 all W": "1", "Pitching e1 all CG": "1"}},
	{"a walk moves up the runners that it forces, even if the play forgets them",
		`play,1,0,o1,??,,W play,1,0,o2,??,,HP play,1,0,o3,??,,W.1-2 play,1,0,o4,??,,W`,
		map[string]string{"Batting o1 all R": "1", "Batting o2 all R": "0", "Batting o4 all RBI": "1"}},
	{"a game with unknown fielders says nothing of range",
		`play,1,0,o1,??,,99 play,1,0,o2,??,,63`,
		map[string]string{"Fielding e6 SS A": "1", "Fielding e6 SS BallsInPlay": "0", "Fielding e9 RF PO": "0", "Fielding e9 RF Outs": "2"}},
}

func TestScoring(t *testing.T) {
	for _, c := range games {
		t.Run(c.name, func(t *testing.T) {
			s := mustRead(t, gameFiles(gameText(c.records)))
			for path, want := range c.want {
				if got := lookUp(s, path); got != want {
					t.Errorf("%s is %q, want %q", path, got, want)
				}
			}
		})
	}
}

func TestScheduleAndParks(t *testing.T) {
	files := gameFiles(gameText(`info,innings,7 info,htbf,true info,daynight,night info,temp,61 info,windspeed,-1 info,winddir,tolf
		play,1,1,e1,??,,HR`))
	s := mustRead(t, files)
	// The game keeps the length that it really had, and the series the one that was scheduled.
	if g := s.Games[0]; !g.HomeBatsFirst || g.Home != "ELK" || g.Innings != 1 || !g.Night || g.AwayLineup[5] != (bb.Spot{Player: "o6", Position: bb.SS}) {
		t.Errorf("game: %+v", g)
	}
	if want := (schemas.Series{Away: "ELK", Home: "OWL", Park: "TWN01", Innings: 7, Games: 1}); s.Series[0] != want {
		t.Errorf("series: %+v", s.Series)
	}
	if w := s.Weather[0]; w.TempMean != bb.Known(61) || w.WindMean.IsKnown() || w.ToLeft != 1 || w.Month != 4 {
		t.Errorf("weather: %+v", w)
	}
	if elks := s.Teams[0]; elks.League != "NL" || elks.W.Int() != 1 || s.Parks[0].Name != "Elkton Elks park" {
		t.Errorf("club %+v in %+v", elks, s.Parks)
	}
	s = mustRead(t, append(files, source.File{Name: "ballparks.csv", Data: []byte("PARKID,NAME\nTWN01,\"The Meadow, North\"\n")}))
	if s.Parks[0].Name != "The Meadow, North" {
		t.Errorf("parks: %+v", s.Parks)
	}
}

func TestAGraveAccentInANameIsAnApostrophe(t *testing.T) {
	files := gameFiles(gameText("play,1,0,o1,??,,HR"))
	files[1].Data = []byte("o1,O`One,Ke`Owl,R,L\n")
	if got := lookUp(mustRead(t, files), "Batting o1 all Name"); got != "Ke'Owl O'One" {
		t.Errorf("his name is %q", got)
	}
}

func TestSacrificeFlyRule(t *testing.T) {
	for flyBall, want := range map[string]schemas.SacrificeFlyRule{
		"8/SF.3-H": schemas.FliesSeparate, "8/SH.3-H": schemas.FliesInBunts, "8.3-H": schemas.FliesAtBats,
	} {
		s := mustRead(t, gameFiles(gameText("play,1,0,o1,??,,T9 play,1,0,o2,??,,"+flyBall)))
		if s.Rules.SacrificeFlies != want {
			t.Errorf("%s: got %s, want %s", flyBall, s.Rules.SacrificeFlies, want)
		}
	}
}

func TestWhatNobodyRecordedIsUnknown(t *testing.T) {
	long := gameText(strings.Repeat("play,1,0,o1,??,,HR ", amplePA))
	s := mustRead(t, gameFiles(strings.Replace(long, "data,er,o1,0", "", 1)))
	for _, path := range []string{"Batting o1 all IBB", "Batting o1 all SF", "Batting o1 all CS", "Pitching e1 all SV", "Pitching e1 all ER", "Pitching e1 all L"} {
		if got := lookUp(s, path); got != "" {
			t.Errorf("%s is %q, want unknown", path, got)
		}
	}
}

func TestResavedFiles(t *testing.T) {
	text := gameText(games[0].records)
	want := mustRead(t, gameFiles(text))
	for name, resaved := range map[string]string{
		"CRLF":          strings.ReplaceAll(text, "\n", "\r\n") + "\x1a",
		"CR":            strings.ReplaceAll(text, "\n", "\r"),
		"BOM":           "\uFEFF" + text,
		"UTF-16":        "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00",
		"blank lines":   strings.ReplaceAll(text, "\n", " \n\n"),
		"semicolons":    strings.ReplaceAll(strings.ReplaceAll(text, ",", ";"), "Man;", "Man,"),
		"tabs":          strings.ReplaceAll(strings.ReplaceAll(text, ",", "\t"), "Man\t", "Man,"),
		"all quoted":    `"` + strings.NewReplacer(`"Man, `, "Man, ", `"`, "", ",", `","`, "\n", "\"\n\"").Replace(text) + `"`,
		"no quotes":     strings.ReplaceAll(text, `"`, ""),
		"capitals":      strings.ReplaceAll(strings.ToUpper(text), "MAN", "Man"),
		"small letters": strings.ReplaceAll(strings.ToLower(text), "man", "Man"),
		"a title":       "Elks at home\n" + text,
		"padded rows":   strings.ReplaceAll(text, "\n", ",,,\n"),
	} {
		if got := mustRead(t, gameFiles(resaved)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s changed the season", name)
		}
	}
}

func TestDamageIsReportedWithItsLine(t *testing.T) {
	for records, want := range map[string]string{
		"play,1,0,o1,??,,Q7":                     `cannot be read at "Q7"`,
		"play,1,0,o1,??":                         "a play record has",
		"play,1,0,nobody,??,,K":                  "has not entered the game",
		"play,1,0,o1,??,,S8.2-H":                 "from second, but nobody is there",
		"play,1,0,o1,??,,K play,1,1,e1,??,,K":    "leave OWL batting in inning 1 with 1 out",
		"play,1,0,o1,??,,K sub,osub,x,0,10,1":    "a sub record has",
		"play,1,0,o1,??,,K radj,o2,4":            "not a base",
		"play,1,0,o1,??,,K paly,1,0,o2,??,,K":    "not a type of record",
		"play,1,0,o1,??,,Q play,1,0,o2,??,,S8.1": "is not complete",
		strings.Repeat("play,1,0,o1,??,,S8 ", 3): "two runners on first",
		"play,1,0,o1,??,,K start,osub,x,0,0,1":   "comes before the first play",
		"start,osub,x,0,3,3":                     "two starters in place 3",
		"play,1,0,o1,??,,K play,1,0,o1,??,,K play,1,0,o1,??,,W play,1,0,o2,??,,64(1)3": "4 outs",
	} {
		s, problems := Read(gameFiles(gameText(records)), Options{})
		line := openingLines + len(strings.Fields(records))
		if s != nil || !slices.ContainsFunc(problems, func(p schemas.Problem) bool {
			return p.Severity == schemas.Error && p.File == "1999ELK.EVN" && p.Row == line && strings.Contains(p.Message, want)
		}) {
			t.Errorf("%s: want %q on line %d, got %v", records, want, line, problems)
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		gameText("play,1,0,o1,??,,S8/ZZ"):                                   `unknown modifier "ZZ"`,
		gameText("play,1,0,o1,??,,K data,er,osub,2"):                        "did not pitch",
		gameText("play,1,0,o1,??,,K badj,o2,X"):                             "not L or R",
		gameText("play,1,0,o1,??,,K umpire,late"):                           "not a type of record",
		gameText("info,date,1989/04/09 play,1,0,o1,??,,K"):                  "taken from the game's id",
		gameText("info,innings,12 play,1,0,o1,??,,K"):                       "taken to be 9",
		gameText("play,1,0,o1,??,,W play,1,0,o2,??,,W"):                     "forced runner",
		gameText("info,wp,e1 play,1,0,o1,??,,HR"):                           "may be cut short",
		strings.TrimSuffix(gameText("play,1,0,o1,??,,K"), "data,er,o1,0\n"): "no data records",
		gameText("play,1,0,o1,??,,K presadj,e1,2"):                          "nobody is on second",
		gameText("play,1,0,o1,??,,K"):                                       "no roster gives the hands of 14",
	} {
		if s, problems := Read(gameFiles(text), Options{}); s == nil || !strings.Contains(problems.Error(), want) {
			t.Errorf("want a warning of %q, got %v", want, problems)
		}
	}
}

func TestClaims(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"games/1999elk.evn", "", true},
		{"game.txt", gameText(""), true},
		{"batting.csv", "id,name,ab\n1,Ruth,540\n", false},
		{"ELK1999.ROS", roster, false},
	} {
		if got := Claims([]source.File{{Name: c.name, Data: []byte(c.text)}}); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range games {
		f.Add(gameText(c.records), roster)
	}
	f.Fuzz(func(t *testing.T, events, roster string) {
		s, problems := Read([]source.File{{Name: "1999ELK.EVN", Data: []byte(events)}, {Name: "ELK.ROS", Data: []byte(roster)}}, Options{})
		if (s == nil) != (problems.Err() != nil) {
			t.Fatalf("season %v with problems %v", s != nil, problems)
		}
		if s != nil {
			if err := s.Check().Err(); err != nil {
				t.Error(err)
			}
		}
	})
}
