package retrosheet

import (
	"reflect"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Besides two games and a tiebreaker, the tables have a bound, a repeated row,
// a World Series game, a Negro League game and another year.
var gameTables = map[string]string{
	"batting.csv": `gid,id,team,b_lp,b_seq,stattype,b_pa,b_ab,b_r,b_h,b_d,b_w,b_k,dh,site,vishome,opp,win,loss,gametype
CIN194604200,moss101,PIT,1,1,value,5,4,1,2,1,1,,,CIN07,v,CIN,1,0,regular
CIN194604200,moss101,PIT,1,1,upper,6,5,1,3,1,1,,,CIN07,v,CIN,1,0,regular
CIN194604200,moss101,PIT,1,1,official,5,4,1,1,1,1,,,CIN07,v,CIN,1,0,regular
CIN194604200,reed101,CIN,9,1,value,3,3,0,0,0,0,2,,CIN07,h,PIT,0,1,regular
CIN194604210,moss101,PIT,4,2,value,1,1,0,1,0,0,0,,CIN07,v,CIN,0,1,regular
CIN194604210,moss101,PIT,4,2,value,1,1,0,1,0,0,0,,CIN07,v,CIN,0,1,regular
CIN194610010,moss101,PIT,1,1,value,4,4,0,1,0,0,1,1,CIN07,v,CIN,1,0,playoff
BOS194610060,moss101,PIT,1,1,value,4,4,4,4,0,0,0,,BOS07,v,BOS,1,0,worldseries
HOM194605050,gray101,HOM,1,1,value,4,4,0,1,0,0,0,,WAS09,h,NW2,1,0,regular
CIN194704200,moss101,PIT,1,1,value,4,4,0,0,0,0,0,,CIN07,v,CIN,1,0,regular
`,
	"pitching.csv": `gid,id,team,p_seq,stattype,p_ipouts,p_bfp,p_h,p_k,p_wp,wp,lp,save,p_gs,site,vishome,opp,win,loss,gametype
CIN194604200,vale101,PIT,1,value,18,25,5,3,0,1,,,1,CIN07,v,CIN,1,0,regular
CIN194604200,kent101,PIT,2,value,1,1,0,1,1,,,,,CIN07,v,CIN,1,0,regular
CIN194604200,vale101,PIT,3,value,8,9,1,2,0,,,,,CIN07,v,CIN,1,0,regular
`,
	"fielding.csv": `gid,id,team,d_seq,d_pos,stattype,d_ifouts,d_po,d_a,d_e,d_gs,site,vishome,opp,win,loss,gametype
CIN194604200,moss101,PIT,1,6,value,21,2,3,1,1,CIN07,v,CIN,1,0,regular
CIN194604200,moss101,PIT,2,4,value,6,1,0,0,0,CIN07,v,CIN,1,0,regular
`,
	"allplayers.csv": `id,last,first,bat,throw,team,g,g_p,season
moss101,Moss,Al,R,R,PIT,1,0,1945
moss101,Moss,Al,B,R,PIT,3,0,1946
`,
}

func tableFiles(edit func(string) string) (files []source.File) {
	for name, text := range gameTables {
		files = append(files, file(name, edit(text)))
	}
	return files
}

func TestAClubWrittenWithAFullStop(t *testing.T) {
	want, _ := Read(tableFiles(strings.Clone), Options{Year: 1946})
	got, problems := Read(tableFiles(func(text string) string { return strings.Replace(text, ",PIT,", ",PIT.,", 1) }), Options{Year: 1946})
	if want == nil || !reflect.DeepEqual(got, want) {
		t.Errorf("PIT. changed the season: %v", problems)
	}
}

func TestTablesOfGames(t *testing.T) {
	s, problems := Read(tableFiles(strings.Clone), Options{Year: 1946})
	if s == nil {
		t.Fatal(problems)
	}
	for path, want := range map[string]string{
		"Batting moss101 all G": "3", "Batting moss101 all GS": "2", "Batting moss101 all PA": "10", "Batting moss101 all H": "4",
		"Batting moss101 all BB": "1", "Batting moss101 all SO": "", "Batting reed101 all SO": "2", "Batting moss101 all Name": "Al Moss",
		"Batting gray101 all G":  "no row",
		"Pitching vale101 all G": "1", "Pitching vale101 all Outs": "26", "Pitching vale101 all SO": "5", "Pitching vale101 all W": "1",
		"Pitching vale101 all WP": "0", "Pitching kent101 all W": "0", "Pitching kent101 all WP": "1", "Pitching kent101 all CG": "",
		"Fielding moss101 SS E": "1", "Fielding moss101 2B GS": "0", "Fielding moss101 DH G": "1",
	} {
		if got := lookUp(s, path); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
	n := bb.Known
	if want := (schemas.Team{ID: "PIT", League: "NL", Name: "PIT", G: n(3), W: n(2), L: n(1), R: n(1), E: n(1)}); s.Teams[1] != want {
		t.Errorf("got %+v", s.Teams[1])
	}
	if s.Players[1].Bats != bb.Both || len(s.Series) != 1 || s.Series[0].Home != "CIN" || s.Credits[0] != Notice {
		t.Errorf("players %+v, series %+v", s.Players, s.Series)
	}
	if other, _ := Read(tableFiles(strings.Clone), Options{Year: 1946, Leagues: []bb.LeagueID{"R"}}); len(other.Batting) != 1 || other.Batting[0].Player != "gray101" {
		t.Errorf("the Negro Leagues have %+v", other.Batting)
	}

	for name, edit := range map[string]func(string) string{
		"semicolons": strings.NewReplacer(",", ";", "\n", "\r\n").Replace,
		"tabs":       strings.NewReplacer(",", "\t").Replace,
		"capitals":   func(text string) string { return strings.ReplaceAll(strings.ToUpper(text), "MOSS,AL", "Moss,Al") },
		"numbers":    strings.NewReplacer(",18,", ",1.8E+01,", ",4,", ",4.0,").Replace,
		"a title":    func(text string) string { return "From Retrosheet\n\n" + text + ",,,\n" },
		"twice over": func(text string) string { return text + text },
	} {
		if got, problems := Read(tableFiles(edit), Options{Year: 1946}); !reflect.DeepEqual(got, s) {
			t.Errorf("%s changed the season: %v", name, problems)
		}
	}
}

func TestTablesProblems(t *testing.T) {
	for _, c := range []struct {
		from, to, want string
		severity       schemas.Severity
	}{
		{",18,25,", ",18,many,", `pitching.csv, row 2, column p_bfp: "many" is not a count`, schemas.Error},
		{"1,1,official", "1,1,value", "batting.csv, row 4: moss101 has other figures for game CIN194604200 at batting.csv, row 2", schemas.Warning},
		{"value,3,3,0,0", "value,,,0,", "no at-bats, hits or outs recorded, in 1 game", schemas.Warning},
	} {
		if _, problems := Read(tableFiles(strings.NewReplacer(c.from, c.to).Replace), Options{Year: 1946}); !said(problems, c.severity, c.want) {
			t.Errorf("want %q, got %v", c.want, problems)
		}
	}
}
