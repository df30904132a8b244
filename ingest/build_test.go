package ingest_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/waxpack/waxpack/ingest"
)

// builtIn leaves in dir what a build of the source would.
func builtIn(t *testing.T, dir, source string) {
	season, _, err := ingest.Read([]string{source}, ingest.Options{})
	must(t, err)
	must(t, ingest.WriteFolder(filepath.Join(dir, "season"), season))
	writeFile(t, dir, "cards.json", []byte(`{"schema_version": 2}`))
	writeFile(t, dir, "report.html", []byte("<table><tr><th>Name<th>AB<th>H<tr><td>Cy Pike<td>9<td>1</table>"))
}

func TestBuildingAgainAmongAUsersTables(t *testing.T) {
	for _, name := range []string{"batting.csv", "stats/batting.csv"} {
		dir := t.TempDir()
		writeFile(t, dir, name, []byte("Name,AB,H\nAl Moss,100,30\n"))
		builtIn(t, dir, dir)
		writeFile(t, dir, name, []byte("Name,AB,H\nAl Moss,100,41\n"))
		readAndCheck(t, []string{dir}, ingest.Options{}, "batting * h=41\nsays season: it was not read")
	}
}

func TestAnEditedSeasonFolderOutranksTheTablesBesideIt(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "batting.csv", []byte("Name,AB,H\nAl Moss,100,30\n"))
	builtIn(t, dir, dir)
	written, err := os.ReadFile(filepath.Join(dir, "season", "batting.csv"))
	must(t, err)
	writeFile(t, dir, "season/batting.csv", bytes.Replace(written, []byte(",30,"), []byte(",35,"), 1))
	readAndCheck(t, []string{dir}, ingest.Options{}, "batting * h=35\nsays has been edited and was read instead")
}

func TestABuildOfOtherFilesStandsForItsSeason(t *testing.T) {
	dir := t.TempDir()
	builtIn(t, dir, writeFile(t, t.TempDir(), "batting.csv", []byte("Name,AB,H\nAl Moss,100,30\n")))
	writeFile(t, dir, "draft.csv", []byte("Name,AB,H\nCy Pike,50,9\n"))
	readAndCheck(t, []string{dir}, ingest.Options{}, "batting * h=30\nsays draft.csv: it was not read")
}
