package main

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func verifyInFolder(t *testing.T, set *schemas.CardSet) (dir, stdout string, status int) {
	t.Helper()
	dir = t.TempDir()
	if err := new(safefile.Saver).Write(filepath.Join(dir, "cards.json"), set.Write); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	status = run([]string{"verify", dir, "--replays", "64"}, &out, &out)
	return dir, out.String(), status
}

func TestAnEditedCardPlaysAsEditedAndFails(t *testing.T) {
	set, strikeout := testset.Small(t, schemas.BoxSeat), bs.Result{Play: bs.K}
	card := &set.Cards.(*bs.Cards).Batters[0]
	card.VsLeft.Rows = bs.Rows(slices.Repeat([]bs.Row{{Low: strikeout, High: strikeout}}, bs.Rolls))
	card.VsRight.Rows = card.VsLeft.Rows
	// An edge excuses only what the compiler fell short by.
	set.Workings.Batters[0].Edges = []schemas.Edge{{Outcome: schemas.EdgeStrikeouts}, {Outcome: schemas.EdgeHits}, {Outcome: schemas.EdgeWalks}, {Outcome: schemas.EdgeHomeRuns}}
	dir, stdout, status := verifyInFolder(t, set)
	if status != exitCheckFailed || strings.Count(stdout, " batter card: ") != 1 || !strings.Contains(stdout, card.Name+" ("+string(card.ID)+"), batter card") {
		t.Errorf("exit %d:\n%s", status, stdout)
	}
	rows, err := parquet.ReadFile[schemas.BattingRow](filepath.Join(dir, "batting.parquet"))
	if err != nil {
		t.Fatal(err)
	}
	// A bunt or a hit and run now and then is the manager's doing.
	if row := rows[0]; row.PlayerID != string(card.ID) || *row.SimSO < 0.98**row.SimAB {
		t.Errorf("%s struck out %.1f times in %.1f at-bats", row.Name, *row.SimSO, *row.SimAB)
	}
}

func TestDuckDBTellsZeroFromUnknown(t *testing.T) {
	duckdb, set := sharedtest.Program(t, "duckdb"), testset.Small(t, schemas.BoxSeat)
	set.Real.Batting[0].Triples, set.Real.Batting[0].CS = bb.Known(0), bb.Count{}
	dir, _, _ := verifyInFolder(t, set)
	query := exec.Command(duckdb, "-csv", "-noheader", "-nullvalue", "NULL", "-c", `
		select year, player_id, team, split, real_triples, real_cs, sim_h > 0 from 'batting.parquet' limit 1;
		select count(*), min(real_cg), count(real_er) from 'pitching.parquet';
		select team, real_g, sim_g, real_w from 'teams.parquet' limit 1;
		select status, passed, value from 'checks.parquet' where "check" = 'wins'`)
	query.Dir = dir
	got, err := query.CombinedOutput()
	if want := "2001,AAA-b1,AAA,all,0,NULL,true 40,0,0 AAA,100,100.0,NULL not judged,NULL,NULL"; err != nil || strings.Join(strings.Fields(string(got)), " ") != want {
		t.Errorf("got %s%v, want %s", got, err, want)
	}
}
