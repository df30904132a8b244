package pipeline

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

// The trial replays are left out, since they are slow and follow from the targets.
func TestARecipeGivesTheSameTargetsAfterAMove(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	save := func(dir string, stage func(*safefile.Batch) error) {
		out, err := safefile.Saver{}.NewBatch(dir)
		must(err)
		defer out.Discard()
		must(stage(out))
		must(safefile.Commit(out))
	}
	for name, opts := range map[string]CompileOptions{
		"picks":    {Pick: "picks.csv", Era: EraOptions{Name: "none"}},
		"context":  {Context: "league"},
		"era-from": {Era: EraOptions{Name: "2001", From: "league"}},
	} {
		root := t.TempDir()
		must(os.Mkdir(filepath.Join(root, "first"), 0o777))
		t.Chdir(filepath.Join(root, "first"))
		for seed, dir := range []string{"stats", "league"} {
			save(dir, func(out *safefile.Batch) error { return stageSeason(out, testset.SmallSeason(uint64(seed))) })
		}
		must(os.WriteFile("picks.csv", []byte("team,year,club,player\nA,2001,AAA,\nB,2001,BBB,\n"), 0o666))
		opts.Paths, opts.Game = []string{"stats"}, schemas.BoxSeat
		first, err := opts.prepare(t.Context(), task.Silent{})
		must(err)
		save("set", opts.stageRecipe)
		save("set/season", func(out *safefile.Batch) error { return stageSeason(out, first.toSave()) })
		first.opts.Trial = nil
		set, err := first.fit(t.Context(), task.Silent{})
		must(err)
		index, err := audit.Open(set)
		must(err)

		must(os.Remove("picks.csv"))
		t.Chdir(root)
		must(os.Rename("first", "moved"))
		built := Built{filepath.Join(root, "moved", "set"), set, index, func(string) error { return nil }}
		opts, err = built.options()
		must(err)
		again, err := opts.prepare(t.Context(), task.Silent{})
		must(err)
		if !reflect.DeepEqual(first.Targets, again.Targets) {
			t.Errorf("%s: the targets differ", name)
		}

		save(built.Dir, CompileOptions{}.stageRecipe)
		if err := built.CheckRefit(); name == "picks" && (err == nil || !strings.Contains(err.Error(), "has no recipe.json")) {
			t.Errorf("picks without their recipe give %v", err)
		}
	}
}
