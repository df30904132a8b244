package ingest_test

import (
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
