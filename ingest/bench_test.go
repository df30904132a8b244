package ingest_test

import (
	"testing"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/cputime"
	"github.com/waxpack/waxpack/internal/sharedtest"
)

// BenchmarkIngest does what 'waxpack ingest' does with Retrosheet's 1996: it
// unzips it, tallies every split and writes the season folder.
func BenchmarkIngest(b *testing.B) {
	zip, dir := sharedtest.Data(b, "retrosheet", "1996eve.zip"), b.TempDir()
	b.ReportAllocs()
	cputime.Loop(b, func() {
		season, _, err := ingest.Read([]string{zip}, ingest.Options{})
		if err == nil {
			err = ingest.WriteFolder(dir, season)
		}
		if err != nil {
			b.Fatal(err)
		}
	})
}
