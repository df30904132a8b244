package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"waxpack": main})
}

// TestScripts runs testdata/script. In a script, $TESTDATA is the testdata
// folder, and "exits N waxpack ..." demands an exact exit status. A verdict on
// a few replays may go either way, which is "exits 0,1". Compiling takes time in
// proportion to the schedule, so $TESTDATA/week serves where any cards will do.
func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(testdata, "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", testdata)
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "edit": edit, "backups": backups},
	})
}

// edit is "edit FILE OLD NEW", which changes the first OLD in a file.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s has no %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o644))
}

// backups is "backups N", which demands that many in all the script's folders.
func backups(ts *testscript.TestScript, _ bool, args []string) {
	var found []string
	ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(".")), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".bak") {
			found = append(found, path)
		}
		return err
	}))
	if strconv.Itoa(len(found)) != args[0] {
		ts.Fatalf("the backups are %v, want %s", found, args[0])
	}
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM [ARG...]")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if !slices.Contains(strings.Split(args[0], ","), strconv.Itoa(status)) {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
