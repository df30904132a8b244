package folder

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// sample has a row in every table.
func sample() *schemas.Season {
	n := bb.Known
	opening, closing := bb.DateOf(1927, 4, 9), bb.DateOf(1927, 9, 26)
	lineup := slices.Repeat(bb.Lineup{{Player: "007", Position: bb.SS}}, lineupSpots)
	return &schemas.Season{
		SeasonInfo: schemas.SeasonInfo{
			SchemaVersion: schemas.SeasonVersion, Year: 1927, Rules: schemas.Rules{Innings: 7, SacrificeFlies: schemas.FliesInBunts},
			Sources: []schemas.Source{{Name: "league.xlsx", SHA256: "00"}},
		},
		Players: []schemas.Player{
			{ID: "007", Name: "=1+1", Bats: bb.Both, Positions: bb.Positions{bb.SS, bb.SecondBase}},
			{ID: "pena", Name: `José "Ace" Peña, Jr.`, Throws: bb.Left},
		},
		Teams: []schemas.Team{{ID: "ELK", Name: "Elks", Park: "TWN01", R: n(1457)}, {ID: "OWL"}},
		Batting: []schemas.BattingLine{{
			LineKey: schemas.LineKey{Player: "007", Name: "=1+1", Team: "ELK", Split: bb.SplitAll}, PA: n(610),
			PlateCounts: schemas.PlateCounts{AB: n(555), H: n(170), HR: n(0)}, Origin: schemas.Origin{Source: "league.xlsx, row 9"},
		}},
		Pitching:   []schemas.PitchingLine{{LineKey: schemas.LineKey{Player: "pena", Split: bb.SplitAll}, Outs: n(626)}},
		Fielding:   []schemas.FieldingLine{{Player: "007", Team: "ELK", Position: bb.SS, E: n(3)}},
		Running:    []schemas.RunningLine{{Player: "007", Team: "ELK", Advances: n(2)}},
		Stints:     []schemas.Stint{{Player: "007", Team: "ELK", First: opening, Last: closing}, {Player: "pena"}},
		Starts:     []schemas.StartsLine{{Player: "007", Team: "ELK", Position: bb.SS, Slot: 2, Against: bb.Left, Games: 10}},
		Opponents:  []schemas.OpponentLine{{Player: "007", Team: "ELK", Role: bb.Batter, Opponent: "OWL", Park: "TWN01", PA: 44}},
		Series:     []schemas.Series{{Away: "OWL", Home: "ELK", Park: "TWN01", DH: true, Innings: 7, Games: 11}},
		Parks:      []schemas.Park{{ID: "TWN01", Name: "The Meadow"}},
		ParkTotals: []schemas.ParkLine{{Park: "TWN01", Team: "ELK", Bats: bb.Right, PA: 300}},
		Weather:    []schemas.WeatherLine{{Park: "TWN01", Month: 4, Games: 1}},
		Habits:     []schemas.HabitLine{{Decision: "pinch_run", Factor: "base", Chances: 9, Made: 1, Points: -30}},
		Roles:      []schemas.RoleLine{{Player: "pena", Team: "ELK", Role: "closing", Games: 2}},
		Published:  []schemas.PublishedLine{{Player: "007", Position: bb.SS, Statistic: "uzr", Value: -2.5, Outs: n(900), Source: "uzr.csv"}},
		Shape:      []schemas.ShapeLine{{Team: "ELK", Tally: "home_score", Cases: 2, Total: 7, Squares: 25}},
		Plays:      []schemas.PlayLine{{Kind: schemas.PlayFly, Fielder: bb.CF, Outs: 2, Chances: 5}},
		Games: []schemas.Game{{
			Date: closing, Away: "OWL", Home: "ELK", Innings: 7, AwayPitcher: "pena", HomePitcher: "007", HomeLineup: lineup,
		}},
		AdjacentFielding: []schemas.AdjacentFieldingLine{{Player: "007", Year: 1926, Position: bb.SS, A: n(400)}},
		AdjacentRunning:  []schemas.AdjacentRunningLine{{Player: "007", Year: 1928, SB: n(12)}},
	}
}

// edited returns the sample's files with each table passed through edit.
func edited(t testing.TB, edit func(name, text string) string) []source.File {
	t.Helper()
	files, err := Encode(sample())
	if err != nil {
		t.Fatal(err)
	}
	for i, f := range files {
		files[i].Data = []byte(edit(f.Name, string(f.Data)))
	}
	return files
}

func replacing(pairs ...string) func(name, text string) string {
	return func(_, text string) string { return strings.NewReplacer(pairs...).Replace(text) }
}

func tablesOnly(edit func(text string) string) func(name, text string) string {
	return func(name, text string) string {
		if name == infoFile {
			return text
		}
		return edit(text)
	}
}

func rewriting(separator rune, edit func(cells []string)) func(name, text string) string {
	return func(name, text string) string {
		if name == infoFile {
			return text
		}
		rows, _ := csv.NewReader(strings.NewReader(text)).ReadAll()
		for _, cells := range rows {
			edit(cells)
		}
		var out strings.Builder
		w := csv.NewWriter(&out)
		w.Comma = separator
		w.WriteAll(rows)
		return out.String()
	}
}

func readDir(t *testing.T, dir string) *schemas.Season {
	t.Helper()
	files, err := Files(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	s, problems := Read(files)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return s
}

func TestEveryTableRoundTrips(t *testing.T) {
	want := sample()
	for field, value := range reflect.ValueOf(*want).Fields() {
		if value.IsZero() {
			t.Errorf("the sample has no %s", field.Name)
		}
	}
	dir := filepath.Join(t.TempDir(), "new", "season")
	if err := Write(dir, want); err != nil {
		t.Fatal(err)
	}
	if got := readDir(t, dir); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if text, _ := os.ReadFile(filepath.Join(dir, playersFile)); !bytes.Contains(text, []byte("\n'007,'=1+1,")) {
		t.Errorf("a spreadsheet would change:\n%s", text)
	}
}

func TestResavedTables(t *testing.T) {
	unchanged := func([]string) {}
	for name, edit := range map[string]func(name, text string) string{
		"BOM":               func(_, text string) string { return "\uFEFF" + text },
		"CRLF":              replacing("\n", "\r\n"),
		"CR":                replacing("\n", "\r"),
		"blank lines":       replacing("\n", "\n\n"),
		"semicolons":        rewriting(';', unchanged),
		"tabs":              rewriting('\t', unchanged),
		"columns reversed":  rewriting(',', slices.Reverse),
		"capitals":          replacing(",true,", ",TRUE,", ",false,", ",FALSE,", "player_id", "Player ID", ",all,", ",All,", ",SS,", ",ss,"),
		"German":            replacing(",true,", ",WAHR,", "1927-04-09", "09.04.1927", "1927-09-26", "26.09.1927"),
		"American dates":    replacing("1927-04-09", "4/9/27", "1927-09-26", "9/26/27"),
		"named months":      replacing("1927-04-09", "9-Apr-27", "1927-09-26", `"Sep 26, 1927"`),
		"times of day":      replacing("1927-04-09", "1927/04/09 00:00:00", "1927-09-26", "9/26/1927 12:00 AM"),
		"number formats":    replacing("1457", `"1,457"`, ",555,", ",555.00,", ",10\n", ",010\n", ",610,", ", 610 ,"),
		"exponents":         replacing(",170,", ",1.7E+02,", ",10\n", ",1.0E+01\n"),
		"empty last rows":   tablesOnly(func(text string) string { return text + ",,,\n , \n" }),
		"a title":           tablesOnly(func(text string) string { return "My league\n\n" + text }),
		"every row twice":   tablesOnly(func(text string) string { return text + text }),
		"date serials":      replacing("1927-09-26", "10131"),
		"ids in other case": replacing(",ELK,", ",elk,", ",TWN01,", ",Twn01,", "007:SS", "007:ss", ",pena,", ",PENA,", "fly,", "FLY,"),
		"full stops":        replacing("'007,ELK,", "'007,ELK.,", "pena,ELK,", "pena,elk.,"),
		"short rows":        replacing("row 9\",\n", "row 9\"\n"),
		"UTF-16": func(_, text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
		"Windows-1252": func(_, text string) string {
			text, _ = charmap.Windows1252.NewEncoder().String(text)
			return text
		},
	} {
		if got, problems := Read(edited(t, edit)); !reflect.DeepEqual(got, sample()) {
			t.Errorf("%s changed the season: %v", name, problems)
		}
	}
}

func TestProblemsNameTheirPlace(t *testing.T) {
	for _, c := range []struct {
		file, from, to, want string
		stops                bool
	}{
		{"batting.csv", ",170,", ",600,", "batting.csv, row 2, column h: =1+1 has 600 hits but only 555 at-bats", true},
		{"batting.csv", ",170,", ",170.2,", `batting.csv, row 2, column h: "170.2" is not a count`, true},
		{"batting.csv", ",170,", ",1.000,", `column h: "1.000" is not a count`, true},
		{"batting.csv", ",170,", ",-1,", `column h: "-1" is not a count`, true},
		{"stints.csv", "pena,,,", "pena,,", "stints.csv, row 3: this row has fewer cells", true},
		{"batting.csv", "\n'007", "\n\n\nnobody", `batting.csv, row 4, column player_id: player "nobody"`, true},
		{"batting.csv", ",all,", ",al,", `row 2, column split: "al" is not a split that cards use`, false},
		{"opponents.csv", "batter", "runner", "write batter or pitcher", true},
		{"batting.csv", ",hr,", ",h,", "batting.csv, row 1, column h: two columns", true},
		{"batting.csv", ",split,", ",part,", "column split: this column is missing", true},
		{"batting.csv", ",hr,", ",homers,", "column homers: the table has no such column", false},
		{"batting.csv", "player_id", "pena,Peña,all\nplayer_id", "batting.csv, row 1: the table does not start with its header", true},
		{"stints.csv", "pena,,,", "pena,,,\npena,,,", "stints.csv, row 4: this is the same as row 3", false},
		{"parks.csv", "The Meadow", "Meadow, The", "parks.csv, row 2: this row has more cells", true},
		{"parks.csv", "The Meadow", `"The Meadow`, "parks.csv, row 2: a quotation mark", true},
		{"players.csv", ",B,", ",X,", "players.csv, row 2, column bats", true},
		{"opponents.csv", "OWL", "BAT", `opponents.csv, row 2, column opponent: team "BAT"`, true},
		{"opponents.csv", ",44", ",", "opponents.csv, row 2, column pa: this cell is empty", true},
		{"starts.csv", ",2,", ",10,", "column slot: \"10\" does not belong here; write a whole number from 0 to 9", true},
		{"series.csv", "true", "maybe", "write true or false", true},
		{"games.csv", "1927-09-26", "4/9/1927", "games.csv, row 2, column date: the table's dates do not show", true},
		{"games.csv", "1927-09-26", "9/26/28", "does not give its century", true},
		{"games.csv", "1927-09-26", "20131", "is not a date", true},
		{"games.csv", "007:SS, ", "", "this lineup has 8 players", true},
		{"games.csv", " 007:SS", " ghost:SS", `games.csv, row 2, column home_lineup: player "ghost"`, true},
		{infoFile, `"schema_version": 1,` + "\n  \"year\": 1927", `"schema_version": 2, "year": "soon"`, "version 2, which is newer", true},
		{infoFile, "1927", `"1927"`, `season.json, row 3: a JSON string does not belong at "year"`, true},
		{"roles.csv", "pena", "ghost", `roles.csv, row 2, column player_id: player "ghost"`, true},
		{"roles.csv", "closing", "mascot", `roles.csv, row 2, column role: "mascot" is not a role`, true},
		{"habits.csv", "base", "moon", `habits.csv, row 2: the pinch_run chart has no level "" of "moon"`, true},
		{"habits.csv", "-30\n", "-30\nPinch\u00a0run,Base,,9,1,5\n", "habits.csv, row 3: row 2 is for the same", true},
		{infoFile, "in_sh", "never", "not a way of scoring", true},
		{infoFile, "innings", "inings", `unknown field "inings"`, false},
	} {
		s, problems := Read(edited(t, func(name, text string) string {
			if name != c.file {
				return text
			}
			return strings.Replace(text, c.from, c.to, 1)
		}))
		if (s == nil) != c.stops || !strings.Contains(problems.Error(), c.want) {
			t.Errorf("want %q, got %v", c.want, problems)
		}
	}
}

func TestTableSavedUnderAnotherName(t *testing.T) {
	_, problems := Read(append(edited(t, replacing()), source.File{Name: "batting.xlsx"}))
	if len(problems) != 1 || problems[0].Severity != schemas.Warning || problems[0].File != "batting.xlsx" {
		t.Error(problems)
	}
}

func TestWritingOverAnEarlierSeason(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	if err := os.WriteFile(notes, []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	smaller := sample()
	smaller.Games, smaller.Weather = nil, nil
	for _, s := range []*schemas.Season{sample(), smaller} {
		if err := Write(dir, s); err != nil {
			t.Fatal(err)
		}
	}
	if got := readDir(t, dir); !reflect.DeepEqual(got, smaller) {
		t.Errorf("got %+v", got)
	}
	entries, _ := os.ReadDir(dir)
	if text, _ := os.ReadFile(notes); string(text) != "mine" || len(entries) != len(tables)+3 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestWritingSparesAUsersOwnTable(t *testing.T) {
	dir := t.TempDir()
	own := filepath.Join(dir, "batting.csv")
	if err := os.WriteFile(own, []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	err := Write(dir, sample())
	entries, _ := os.ReadDir(dir)
	if text, _ := os.ReadFile(own); err == nil || string(text) != "mine" || len(entries) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}

func FuzzRead(f *testing.F) {
	files := edited(f, replacing())
	for i, file := range files {
		f.Add(uint(i), file.Data)
	}
	f.Fuzz(func(t *testing.T, which uint, data []byte) {
		files := slices.Clone(files)
		files[which%uint(len(files))].Data = data
		if s, problems := Read(files); (s == nil) != (problems.Err() != nil) {
			t.Errorf("season %v with problems %v", s != nil, problems)
		}
	})
}
