package picks_test

import (
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/sharedtest"
)

// A career reads the whole database, and rates 22 seasons.
func BenchmarkCareer(b *testing.B) {
	path := sharedtest.Data(b, "lahman/lahman-1871-2025.zip")
	for b.Loop() {
		listings, err := ingest.List([]string{path}, ingest.Options{})
		if err == nil {
			_, _, err = picks.NewLibrary(listings, nil, "").Make(b.Context(), []picks.Pick{{Years: picks.Career, Player: "Willie Mays"}}, picks.Era{})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
