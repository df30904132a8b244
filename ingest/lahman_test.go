package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
)

func TestResavedLahmanTables(t *testing.T) {
	const batting = "playerID,yearID,stint,teamID,lgID,G,AB,H\n" +
		"mossal01,1927,1,PIT,NL,10,40,12\nmossal01,1927,2,CIN,NL,5,20,5\nmossal01,1927,3,PIT,NL,3,10,2\n"
	for name, text := range map[string]string{
		"as shipped":      batting,
		"exponents":       strings.NewReplacer(",10,", ",1.0E+01,", "1927", "1.927E+03").Replace(batting),
		"semicolons":      strings.NewReplacer(",40,", ";40,0;", ",", ";").Replace(batting),
		"small letters":   strings.ToLower(batting),
		"title and blank": "Batting\n\n" + batting + ",,,,,,,\n",
		"every row twice": batting + batting,
		"a stint retold":  batting + "mossal01,1927,1,PIT,NL,10,41,12\n",
	} {
		t.Run(name, func(t *testing.T) {
			readAndCheck(t, []string{writeFile(t, t.TempDir(), "Batting.csv", []byte(text))}, ingest.Options{}, `
				says read NL for 1927 from the Lahman tables
				batting mossal01@PIT lines=1 g=13 ab=50 h=14
				batting mossal01 ab=70`)
		})
	}
}

func TestLahmanYearsOnEitherSide(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "Batting.csv", []byte("playerID,yearID,stint,teamID,lgID,G,AB,H,SB\n"+
		"mossal01,1925,1,PIT,NL,9,30,9,1\nmossal01,1926,1,PIT,NL,9,30,9,2\nmossal01,1926,2,CIN,NL,9,30,9,3\ngoneal01,1926,1,CIN,NL,9,30,9,3\n"+
		"mossal01,1927,1,CIN,NL,9,30,9,4\nmossal01,1928,1,CIN,NL,9,30,9,many\n"))
	writeFile(t, dir, "Fielding.csv", []byte("playerID,yearID,stint,teamID,lgID,POS,G,PO,A\n"+
		"mossal01,1926,1,PIT,NL,SS,9,10,20\nmossal01,1926,2,CIN,NL,SS,9,10,25\nmossal01,1927,1,CIN,NL,SS,9,10,30\nmossal01,1928,1,CIN,NL,SS,9,10,30\n"))
	season, problems, err := ingest.Read([]string{dir}, ingest.Options{Year: 1927})
	if err != nil {
		t.Fatal(err)
	}
	if f := season.AdjacentFielding; len(f) != 1 || f[0].Year != 1926 || f[0].A.Int() != 45 {
		t.Errorf("fielding: %+v", f)
	}
	if r := season.AdjacentRunning; len(r) != 1 || r[0].SB.Int() != 5 {
		t.Errorf("running: %+v", r)
	}
	if said := fmt.Sprint(problems); !strings.Contains(said, "1928 is not used") {
		t.Errorf("nothing warns of the bad cell: %s", said)
	}
}
