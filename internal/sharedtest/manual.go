package sharedtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// endOfProse closes the comment after which a reference page is generated.
const endOfProse = " -update -->\n"

// Reference holds the generated part of a page in docs/reference to want, or
// with update rewrites it.
func Reference(t testing.TB, page, want string, update bool) {
	t.Helper()
	path := filepath.Join(checkout(), "docs", "reference", page)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, got, found := strings.Cut(string(text), endOfProse)
	switch {
	case !found:
		t.Errorf("%s has no comment that ends in %q", path, endOfProse)
	case update:
		if err := os.WriteFile(path, []byte(prose+endOfProse+want), 0o644); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Errorf("%s is stale; run this test again with -update", path)
	}
}
