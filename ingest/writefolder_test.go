package ingest_test

import (
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/testset"
)

func TestWriteFolderKeepsACorrectedTable(t *testing.T) {
	var said strings.Builder
	log.SetOutput(&said)
	defer log.SetOutput(os.Stderr)
	dir := t.TempDir()
	table := filepath.Join(dir, "batting.csv")
	must(t, ingest.WriteFolder(dir, testset.SmallSeason(1)))
	must(t, os.WriteFile(table, []byte("corrected"), 0o644))
	must(t, ingest.WriteFolder(dir, testset.SmallSeason(2)))
	if kept, _ := os.ReadFile(table + ".bak"); string(kept) != "corrected" || strings.Count(said.String(), "is kept as") != 1 {
		t.Errorf("the backup holds %q, and the log %q", kept, &said)
	}
}
