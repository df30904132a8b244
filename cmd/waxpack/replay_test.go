//go:build unix

package main

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

// twoSeasons returns a season that is yet to start, and how it ends if nothing stops it.
func twoSeasons(t *testing.T) (path, ending string) {
	dir := t.TempDir()
	cards, whole, path := filepath.Join(dir, "cards.json"), filepath.Join(dir, "whole.db"), filepath.Join(dir, "season.db")
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: schemas.Dynasty})
	set.Targets.Plan.Schedule = set.Targets.Plan.Schedule[:100]
	must(0, new(safefile.Saver).Write(cards, set.Write))
	succeed(t, "replay", "start", cards, "-o", whole, "--with", "injuries,pitcher-rest,use-limits")
	must(0, os.WriteFile(path, must(os.ReadFile(whole)), 0o644))
	return path, finish(t, whole)
}

func finish(t *testing.T, path string) (shown string) {
	succeed(t, "replay", "sim", path, "--postseason")
	for _, view := range []string{"--json", "--games", "--leaders", "--status"} {
		shown += succeed(t, "replay", "show", path, view)
	}
	return shown
}

func gamesPlayed(path string) int {
	s := must(saved.Open(path))
	defer s.Close()
	return s.Overview().GamesPlayed
}

func TestAKilledSeasonPlaysOnToTheSameEnd(t *testing.T) {
	path, want := twoSeasons(t)
	random, inMidSeason := rand.New(rand.NewPCG(1, 2)), 0
	for range 6 {
		cmd, before := exec.Command("waxpack", "replay", "sim", path), gamesPlayed(path)
		must(0, cmd.Start())
		ended := make(chan error, 1)
		go func() { ended <- cmd.Wait() }()
		// The log grows with each game, so this is some way into some game.
		for size := 20_000 + random.Int64N(400_000); len(ended) == 0; time.Sleep(200 * time.Microsecond) {
			if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > size {
				cmd.Process.Kill()
				break
			}
		}
		if <-ended != nil && gamesPlayed(path) > before {
			inMidSeason++
		}
	}
	if got := finish(t, path); got != want || inMidSeason == 0 {
		t.Errorf("after %d kills in mid-season it ends\n%s\nand with none\n%s", inMidSeason, got, want)
	}
}

func TestASeasonOutlastsAFullDisk(t *testing.T) {
	path, want := twoSeasons(t)
	// No file may pass 1,000 blocks, which the log soon does.
	output, err := exec.Command("sh", "-c", `trap "" XFSZ; ulimit -f 1000; exec waxpack replay sim "$0"`, path).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "the games saved so far are safe") || gamesPlayed(path) == 0 {
		t.Errorf("got %v and %s", err, output)
	}
	if finish(t, path) != want {
		t.Error("the season ends differently")
	}
}
