package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func TestShapeAgreesWithTheQueryOnTheKeptPlays(t *testing.T) {
	duckdb, query := sharedtest.Program(t, "duckdb"), must(os.ReadFile(sharedtest.Data(t, "..", "bench", "shape.sql")))
	season, dir := testset.SmallSeason(1), t.TempDir()
	set, cards := testset.Draft(t, season, compile.Options{}), must(os.Create(filepath.Join(dir, "cards.json")))
	must(0, set.Write(cards))
	must(0, cards.Close())
	var v schemas.Verification
	must(0, json.Unmarshal([]byte(succeed(t, "verify", dir, "--replays", "3", "--keep", "plays", "--json")), &v))

	sql := "CREATE VIEW plays AS FROM 'replay_plays.parquet'; CREATE TABLE players(player_id TEXT, bats TEXT, throws TEXT); CREATE TABLE closers(player_id TEXT);\n"
	for _, p := range season.Players {
		sql += fmt.Sprintf("INSERT INTO players VALUES ('%s', '%s', '%s');\n", p.ID, p.Bats, p.Throws)
	}
	for _, id := range shape.Closers(season.Pitching) {
		sql += fmt.Sprintf("INSERT INTO closers VALUES ('%s');\n", id)
	}
	command := exec.Command(duckdb, "-json")
	command.Dir, command.Stdin, command.Stderr = dir, strings.NewReader(sql+string(query)), os.Stderr
	var replays []map[string]float64
	must(0, json.Unmarshal(must(command.Output()), &replays))

	compared := 0
	for _, c := range v.Checks {
		if c.Group != schemas.ShapeChecks {
			continue
		}
		if want := (replays[0][c.Check] + replays[1][c.Check] + replays[2][c.Check]) / 3; math.Abs(*c.Sim-want) > 1e-6 {
			t.Errorf("%s is %g, and the query makes it %g", c.Check, *c.Sim, want)
		}
		compared++
	}
	if compared != len(replays[0])-1 {
		t.Errorf("%d measures for the query's %d", compared, len(replays[0])-1)
	}
}
