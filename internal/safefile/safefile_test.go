package safefile

import (
	"maps"
	"os"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, Saver{}.Write(path, Bytes([]byte(text))))
}

func typeIn(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

// wantFiles checks everything in the current folder but the record.
func wantFiles(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	got := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(entry.Name())
		got[entry.Name()] = string(data)
	}
	if delete(got, RecordName); !maps.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
}

func TestALostRecordCostsOnlyABackup(t *testing.T) {
	for _, damaged := range []string{"", "null", "[1]", `{"a": {"sha`, `{"a": {}}`} {
		t.Chdir(t.TempDir())
		save(t, "a", "first")
		save(t, "b", "same")
		typeIn(t, RecordName, damaged)
		save(t, "a", "second")
		save(t, "b", "same")
		save(t, "a", "third")
		save(t, "b", "new")
		wantFiles(t, map[string]string{"a": "third", "a.bak": "first", "b": "new"})
	}
}

func TestAnEditMadeDuringTheWorkIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"replaced", "removed", "untouched"} {
		save(t, name, "first")
	}
	b, err := Saver{}.NewBatch(".")
	must(t, err)
	must(t, b.Write("replaced", Bytes([]byte("second"))))
	must(t, b.Remove("removed", "untouched", "absent"))
	typeIn(t, "replaced", "mine")
	typeIn(t, "removed", "mine too")
	must(t, Commit(b))
	b.Discard()
	wantFiles(t, map[string]string{"replaced": "second", "replaced.bak": "mine", "removed.bak": "mine too"})
}

func TestLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	typeIn(t, "input", "mine")
	must(t, os.Link("input", "hard"))
	if os.Symlink("input", "soft") != nil || os.Symlink(".", "here") != nil {
		t.Skip("symbolic links cannot be made")
	}
	for _, path := range []string{"hard", "soft", "here/input", "new/../input"} {
		if err := (Saver{Inputs: []string{"input"}}).Write(path, Bytes(nil)); err == nil || !strings.Contains(err.Error(), "being read") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	save(t, "hard", "new")
	save(t, "soft", "new")
	wantFiles(t, map[string]string{"input": "mine", "hard": "new", "hard.bak": "mine", "soft": "new", "soft.bak": "mine", "here": ""})
}
