//go:build unix

package main

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/waxpack/waxpack/internal/safefile"
)

// workFolder is a folder with an earlier run's outputs, in which the real program is run.
type workFolder struct {
	*testing.T
	dir    string
	before map[string]string
}

func newWorkFolder(t *testing.T) workFolder {
	w := workFolder{T: t, dir: t.TempDir()}
	must(0, os.CopyFS(w.dir, os.DirFS(version1)))
	must(0, os.CopyFS(filepath.Join(w.dir, "out", "season"), os.DirFS(version1+"season")))
	for _, name := range []string{"cards.json", "cards.pdf", "report.html", "batting.parquet", "season/players.csv"} {
		must(0, os.WriteFile(filepath.Join(w.dir, "out", name), []byte("earlier"), 0o644))
	}
	w.before = w.contents()
	return w
}

func (w workFolder) contents() map[string]string {
	all := map[string]string{}
	must(0, filepath.WalkDir(w.dir, func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		all[path] = string(data)
		return err
	}))
	return all
}

func (w workFolder) start(script string) (wait func(status int, message string), process *os.Process) {
	var stderr strings.Builder
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir, cmd.Stderr = w.dir, &stderr
	must(0, cmd.Start())
	w.Cleanup(func() { cmd.Process.Kill() })
	return func(status int, message string) {
		w.Helper()
		cmd.Wait()
		if got := cmd.ProcessState.ExitCode(); got != status || !strings.Contains(stderr.String(), message) || strings.ContainsAny(stderr.String(), "\r\x1b") {
			w.Errorf("%s: exit status %d and %q, want %d and %q", script, got, &stderr, status, message)
		}
		if w.before != nil && !maps.Equal(w.contents(), w.before) {
			w.Fatalf("%s: a file was changed or left behind", script)
		}
	}, cmd.Process
}

// interrupt stops a command once it has made a file that fits the pattern.
func (w workFolder) interrupt(command, pattern string) {
	wait, process := w.start("exec waxpack " + command)
	for must(filepath.Glob(filepath.Join(w.dir, pattern))) == nil {
		time.Sleep(time.Millisecond)
	}
	must(0, process.Signal(os.Interrupt))
	wait(exitInterrupted, "waxpack: interrupted")
}

func TestInterruptLeavesEarlierOutputs(t *testing.T) {
	w := newWorkFolder(t)
	w.interrupt("build 1996 -o out", "out/season/.waxpack-*/batting.csv")
	w.interrupt("verify boxseat --replays 1000000 --keep games -o new/inner", "new/inner/.waxpack-*/replay_games.parquet")
}

func TestInterruptedReplaysLeaveNewCardsAndNoOldReport(t *testing.T) {
	w := workFolder{T: t, dir: t.TempDir()}
	must(0, os.CopyFS(w.dir, os.DirFS(version1)))
	succeed(t, "verify", filepath.Join(w.dir, "boxseat"), "--replays", "1", "--keep", "lines", "-o", filepath.Join(w.dir, "out"))
	must(0, os.CopyFS(filepath.Join(w.dir, "week"), os.DirFS("../../testdata/week")))
	w.interrupt("build week --context 1927 --replays 1000000 -o out", "out/cards.pdf")
	var left []string
	for _, entry := range must(os.ReadDir(filepath.Join(w.dir, "out"))) {
		left = append(left, entry.Name())
	}
	if want := []string{safefile.RecordName, "cards.json", "cards.pdf", "recipe.json", "season"}; !slices.Equal(left, want) {
		t.Errorf("the folder holds %v, want %v", left, want)
	}
}

// A pipe that is never written to stands for a long call that cannot be cancelled.
func TestInterruptDoesNotWaitForTheWork(t *testing.T) {
	w, pipe := newWorkFolder(t), filepath.Join(t.TempDir(), "cards.json")
	must(0, syscall.Mkfifo(pipe, 0o600))
	wait, process := w.start("exec waxpack export boxseat '" + pipe + "' -o tables")
	defer must(os.OpenFile(pipe, os.O_WRONLY, 0)).Close()
	must(0, process.Signal(syscall.SIGTERM))
	wait(exitInterrupted, "waxpack: interrupted")
}

// A limit on the size of files lets the small ones be written before a large one fails.
func TestAFullDiskLeavesEarlierOutputs(t *testing.T) {
	w := newWorkFolder(t)
	for _, command := range []string{
		"build season --context 1996 --replays 1 -o out", "verify boxseat --replays 1 -o out", "verify boxseat --replays 5 --keep plays -o out",
		"export boxseat --format csv -o new", "export boxseat --format xlsx -o new", "print boxseat -o out/cards.pdf", "ingest season -o out/season",
	} {
		wait, _ := w.start("ulimit -f 16; exec waxpack " + command)
		wait(exitBadInput, "file too large; make room")
	}
}

// Each command also has a fault that only its long work would find. Nobody, not
// even root, can make a folder inside a file.
func TestABadFolderIsFoundBeforeTheWork(t *testing.T) {
	w := newWorkFolder(t)
	for _, command := range []string{
		"build season --context 1996 --without rain", "compile missing.csv", "ingest missing.csv", "verify boxseat --replays 1000000",
		"export missing.json", "print boxseat --changed-since dynasty", "league values missing.json --teams 4", "league play missing.json --rosters a.csv",
	} {
		wait, _ := w.start("exec waxpack " + command + " -o out/cards.pdf/new.csv")
		wait(exitBadInput, "not a directory; choose a folder that is writable")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space") }

func TestLostResultsAreAnError(t *testing.T) {
	if status := run([]string{"play", version1 + "boxseat", "--away", "ATL", "--home", "NYA"}, fullDisk{}, io.Discard); status != exitBadInput {
		t.Errorf("exit status %d", status)
	}
}
