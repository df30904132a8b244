package ingest_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/sharedtest"
)

func TestRetrosheetCases(t *testing.T) {
	for name, want := range map[string]string{
		"game-2019": `season year=2019 teams=2
			batting piscs001 pa=3 h=1
			team OAK r=4 ra=0`,
		"game-1938": `season year=1938 innings=9
			team SLN r=7 ra=7
			says "10" is not a game's scheduled innings`,
		"game-1921": `season year=1921 teams=2
			team BSN r=3 ra=0
			says row 72: game "SLN1921`,
		"retrosheet-csv": `season year=1901
			batting davil101 pa=5 h=1
			pitching donob101 outs=27 so=4 wp=0 w=1 pickoffs=`,
	} {
		t.Run(name, func(t *testing.T) {
			readAndCheck(t, []string{sharedtest.Data(t, "cases", name)}, ingest.Options{}, want)
		})
	}
}

func TestSavedWarningsNameNoFolder(t *testing.T) {
	const header = "gid,id,team,p_ipouts\n"
	read := func(dir string) string {
		writeFile(t, dir, "a/pitching.csv", []byte(header+"CIN194604200,vale101,PIT,18\n"))
		writeFile(t, dir, "b/more.csv", []byte(header+"CIN194604200,vale101,PIT,19\n"))
		return mustRead(t, ingest.Options{}, dir).Warnings.Error()
	}
	got := read(t.TempDir())
	if !strings.HasPrefix(got, "more.csv, row 2: vale101 has other figures for game CIN194604200 at pitching.csv, row 2") {
		t.Error(got)
	}
	t.Chdir(t.TempDir())
	for _, dir := range []string{".", "e", filepath.Join("my files (2)", "1946")} {
		if elsewhere := read(dir); elsewhere != got {
			t.Errorf("from %s:\n%s", dir, elsewhere)
		}
	}
}
