package export

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/xuri/excelize/v2"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var trickyNames = []string{"=1+1", "<script>alert(1)</script>", "007"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// savedSet drafts a small season whose first players have tricky names.
func savedSet(t *testing.T, year int, realSchedule bool) (*schemas.CardSet, string) {
	t.Helper()
	season := testset.SmallSeason(1)
	season.Year = year
	for i, name := range trickyNames {
		season.Players[i].Name = name
	}
	set := testset.Draft(t, season, compile.Options{})
	set.Targets.Plan.RealSchedule, set.HistoryMaker.Fitted = realSchedule, new(hmb.Standard())
	path := filepath.Join(t.TempDir(), "cards.json")
	if err := new(safefile.Saver).Write(path, set.Write); err != nil {
		t.Fatal(err)
	}
	return set, path
}

func exported(t *testing.T, format Format, paths ...string) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "tables")
	if _, err := Sets(t.Context(), paths, dir, format, task.Silent{}); err != nil {
		t.Fatal(err)
	}
	return dir
}

func contents(dir string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(dir)) {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()] = string(data)
	}
	return files
}

func sameFiles(a, b string) bool { return fmt.Sprint(contents(a)) == fmt.Sprint(contents(b)) }

func TestFormatsAgreeAndRepeat(t *testing.T) {
	_, path := savedSet(t, 2001, true)
	dirs := map[Format]string{}
	for _, format := range []Format{Parquet, CSV, XLSX} {
		if dirs[format] = exported(t, format, path); !sameFiles(dirs[format], exported(t, format, path)) {
			t.Errorf("two %s exports differ", format)
		}
	}
	book := must(excelize.OpenFile(filepath.Join(dirs[XLSX], workbookName)))
	defer book.Close()
	for _, table := range setTables {
		data := must(os.ReadFile(filepath.Join(dirs[Parquet], table.name+".parquet")))
		rows := int(must(parquet.OpenFile(bytes.NewReader(data), int64(len(data)))).NumRows())
		records := must(csv.NewReader(strings.NewReader(contents(dirs[CSV])[table.name+".csv"])).ReadAll())
		cells := must(book.GetRows(table.name))
		if rows == 0 || len(records) != rows+1 || len(cells) != rows+1 || !slices.Equal(records[0], table.header()) || !slices.Equal(cells[0], table.header()) {
			t.Fatalf("%s has %d rows in Parquet, %d in CSV and %d in the workbook", table.name, rows, len(records)-1, len(cells)-1)
		}
		if table.name == "schedule" && (!strings.HasPrefix(records[1][4], "2001-") || cells[1][4] != records[1][4]) {
			t.Errorf("the first date is %s in CSV and %s in the workbook", records[1][4], cells[1][4])
		}
	}

	players := must(book.GetRows("players"))
	for _, name := range trickyNames {
		row := slices.IndexFunc(players, func(r []string) bool { return r[4] == name })
		cell := fmt.Sprint("E", row+1)
		if row < 0 || must(book.GetCellFormula("players", cell)) != "" || must(book.GetCellType("players", cell)) != excelize.CellTypeInlineString {
			t.Errorf("%s is not text in the workbook", name)
		}
	}
	if text := contents(dirs[CSV])["players.csv"]; !strings.Contains(text, ",'=1+1,") || !strings.Contains(text, ",'007,") {
		t.Error("the names are not guarded in CSV")
	}
}

func TestTablesHoldTheSets(t *testing.T) {
	set, path := savedSet(t, 2001, false)
	dir := exported(t, Parquet, path, path)
	sets := must(parquet.ReadFile[setRow](filepath.Join(dir, "sets.parquet")))
	if len(sets) != 2 || sets[0].CardSet != "2001-boxseat" || sets[1].CardSet != "2001-boxseat-2" {
		t.Errorf("the sets are %+v", sets)
	}
	if games := must(parquet.ReadFile[gameRow](filepath.Join(dir, "schedule.parquet"))); len(games) != 0 {
		t.Errorf("%d made-up games are exported as real", len(games))
	}
	exact, odds := must(compile.LeagueOdds(set))[0], must(parquet.ReadFile[oddsRow](filepath.Join(dir, "odds.parquet")))
	if o := odds[1]; o.PlayerID != exact.ID || o.Split != bb.SplitVsLeft || o.SO != exact.VsLeft[bb.Strikeout].Float() {
		t.Errorf("the odds are %+v, want %+v", o, exact)
	}
	for _, o := range odds {
		if sum := o.OnBase + o.SO + o.InPlay; math.Abs(sum-1) > 1e-4 {
			t.Fatalf("%s's odds add up to %f", o.PlayerID, sum)
		}
	}
	for i, row := range must(parquet.ReadFile[battingRow](filepath.Join(dir, "real_batting.parquet")))[:len(set.Real.Batting)] {
		if line := set.Real.Batting[i]; int(*row.HR) != line.HR.Int() || (row.ROE != nil) != line.ROE.IsKnown() {
			t.Fatalf("the row %+v is not the line %+v", row, line)
		}
	}
}

func TestLongTableGoesOnInAnotherSheet(t *testing.T) {
	f := newFolder(must(safefile.Saver{}.NewBatch(t.TempDir())), XLSX)
	defer f.Discard()
	defer f.release()
	f.book.sheetRows = 3
	keys := define("keys", "key", func(rows []SetKey) []SetKey { return rows })
	if err := must(keys.open(f))([]SetKey{{Year: 1}, {Year: 2}, {Year: 3}}); err != nil {
		t.Fatal(err)
	}
	written := must(f.finish())
	if err := safefile.Commit(f.Batch); err != nil {
		t.Fatal(err)
	}
	book := must(excelize.OpenFile(written[0].File))
	defer book.Close()
	if got := fmt.Sprint(must(book.GetRows("keys_2"))); got != "[[card_set year game] [ 3]]" {
		t.Errorf("the second sheet is %s", got)
	}
}

func TestFailureLeavesTheFolderAlone(t *testing.T) {
	_, path := savedSet(t, 2001, false)
	for _, format := range []Format{Parquet, CSV} {
		dir := exported(t, format, path)
		fails := func(want string, paths ...string) {
			t.Helper()
			before := fmt.Sprint(contents(dir))
			if _, err := Sets(t.Context(), paths, dir, format, task.Silent{}); err == nil || !strings.Contains(err.Error(), want) || fmt.Sprint(contents(dir)) != before {
				t.Errorf("%s: got %v, want %q and no change", format, err, want)
			}
		}
		fails("missing.json", path, path, "missing.json")
		if err := os.WriteFile(filepath.Join(dir, "teams."+string(format)), []byte("team,league\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		fails("would be overwritten", path)
	}
}

func TestReplaysAreThoseOfTheVerification(t *testing.T) {
	set, _ := savedSet(t, 2001, false)
	opts, all := engine.Options{Replays: 3, Seed: 7, Jobs: 1}, engine.Detail{Lines: true, Games: true, Plays: true}
	dir, other := t.TempDir(), t.TempDir()
	must(keep(t.Context(), set, opts, all, dir))
	opts.Jobs = 2
	if must(keep(t.Context(), set, opts, all, other)); !sameFiles(dir, other) {
		t.Error("the files depend on the number of jobs")
	}

	hits, runs := map[string]float64{}, map[string]int32{}
	for _, line := range must(parquet.ReadFile[schemas.ReplayBatting](filepath.Join(dir, "replay_batting.parquet"))) {
		hits[line.PlayerID] += float64(line.H) / 3
		runs["batting"] += line.R
	}
	for _, row := range must(engine.Verify(t.Context(), set, opts)).Batting {
		if row.Split == "all" && math.Abs(*row.SimH-hits[row.PlayerID]) > 1e-9 {
			t.Fatalf("%s has %f hits in the verification and %f in the replays", row.PlayerID, *row.SimH, hits[row.PlayerID])
		}
	}
	for _, line := range must(parquet.ReadFile[schemas.ReplayPitching](filepath.Join(dir, "replay_pitching.parquet"))) {
		runs["pitching"] += line.R
	}
	for _, game := range must(parquet.ReadFile[schemas.ReplayGame](filepath.Join(dir, "replay_games.parquet"))) {
		runs["games"] += game.AwayR + game.HomeR
	}
	for _, play := range must(parquet.ReadFile[schemas.ReplayPlay](filepath.Join(dir, "replay_plays.parquet"))) {
		runs["plays"] += play.Runs
	}
	if n := runs["games"]; n == 0 || runs["batting"] != n || runs["pitching"] != n || runs["plays"] != n {
		t.Errorf("the tables' runs differ: %v", runs)
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	opts.Replays, opts.Progress = 1000, func(int, int) { stop() }
	if _, err := keep(ctx, set, opts, all, other); !errors.Is(err, context.Canceled) || !sameFiles(dir, other) {
		t.Errorf("an interrupted run gave %v or changed the files", err)
	}
}

func TestManualQueriesRun(t *testing.T) {
	duckdb := sharedtest.Program(t, "duckdb")
	_, early := savedSet(t, 1982, true)
	set, late := savedSet(t, 1996, false)
	root := filepath.Dir(exported(t, Parquet, early, late))
	must(keep(t.Context(), set, engine.Options{Replays: 2}, engine.Detail{Lines: true}, filepath.Join(root, "1996-boxseat")))
	queries := regexp.MustCompile("(?s)```sql\n(.*?)```").FindAllStringSubmatch(readGuide(t), -1)
	if len(queries) != 3 {
		t.Fatalf("the manual has %d queries", len(queries))
	}
	for i, query := range queries {
		cmd := exec.Command(duckdb, "-csv", "-noheader", "-c", query[1])
		cmd.Dir = root
		out, err := cmd.CombinedOutput()
		if want := []int{10, 4, 10}[i]; err != nil || bytes.Count(out, []byte("\n")) != want {
			t.Errorf("query %d should give %d rows: %v\n%s", i+1, want, err, out)
		}
	}
}

func keep(ctx context.Context, set *schemas.CardSet, opts engine.Options, detail engine.Detail, dir string) ([]Written, error) {
	batch := must(safefile.Saver{}.NewBatch(dir))
	defer batch.Discard()
	written, err := Replays(ctx, set, opts, detail, batch)
	if err != nil {
		return nil, err
	}
	return written, safefile.Commit(batch)
}

func TestPlayersHaveTheirOtherIDs(t *testing.T) {
	season := testset.SmallSeason(1)
	season.Players[0].Identity = schemas.Identity{RetroID: "mossa001", MLBAMID: "547989", Age: bb.Known(27)}
	path := filepath.Join(t.TempDir(), "cards.json")
	if err := new(safefile.Saver).Write(path, testset.Draft(t, season, compile.Options{}).Write); err != nil {
		t.Fatal(err)
	}
	players := contents(exported(t, CSV, path))["players.csv"]
	if strings.Count(players, ",mossa001,,547989,,27,") != 1 || !strings.Contains(players, ",retro_id,bbref_id,mlbam_id,fangraphs_id,age,") {
		t.Errorf("players.csv is:\n%s", players)
	}
}
