package ingest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/waxpack/waxpack/ingest"
)

func smallInputs(t testing.TB) []string {
	paths, err := filepath.Glob("../testdata/inputs/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no inputs: %v", err)
	}
	return paths
}

func writeFile(t testing.TB, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// TestInputs reads a small folder for each kind of difficulty. Its file "want"
// holds the expectations, and "map.toml" a mapping.
func TestInputs(t *testing.T) {
	for _, path := range smallInputs(t) {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir, want, opts := t.TempDir(), "", ingest.Options{}
			for _, file := range archive.Files {
				if file.Name == "want" {
					want = string(file.Data)
				} else if written := writeFile(t, dir, file.Name, file.Data); file.Name == "map.toml" {
					if opts.Mapping, err = ingest.ReadMapping(written); err != nil {
						t.Fatal(err)
					}
				}
			}
			if want == "" {
				t.Fatal("the input has no expectations")
			}
			readAndCheck(t, []string{dir}, opts, want)
		})
	}
}

// FuzzRead gives the readers two files, so that matching is reached as well as
// parsing. Whatever they accept must be a sound season.
func FuzzRead(f *testing.F) {
	for _, path := range smallInputs(f) {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(archive.Files[0].Data, archive.Files[1].Data)
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		dir := t.TempDir()
		writeFile(t, dir, "first.csv", first)
		writeFile(t, dir, "second.txt", second)
		if season, _, err := ingest.Read([]string{dir}, ingest.Options{}); err == nil {
			if err := season.Check().Err(); err != nil {
				t.Errorf("accepted an unsound season: %v", err)
			}
		}
	})
}
