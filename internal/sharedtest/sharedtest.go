// Package sharedtest finds what some tests need and a fresh clone lacks, and
// checks the manual's generated pages.
package sharedtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

func checkout() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..")
}

// Data returns a path under ../shared/data, beside the checkout. It skips the
// test when the path is absent.
func Data(t testing.TB, parts ...string) string {
	t.Helper()
	path := filepath.Join(checkout(), "..", "shared", "data", filepath.Join(parts...))
	if _, err := os.Stat(path); err != nil {
		skip(t, "needs ../shared/data/%s, which is absent", filepath.Join(parts...))
	}
	return path
}

// Program returns the path of an installed program. It skips the test when
// there is none.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		skip(t, "needs %s, which is not on the PATH", name)
	}
	return path
}

// skip fails instead in continuous integration, where everything must run.
func skip(t testing.TB, format, what string) {
	t.Helper()
	if os.Getenv("WAXPACK_SKIP_NOTHING") != "" {
		t.Fatalf(format, what)
	}
	t.Skipf(format, what)
}
