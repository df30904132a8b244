package compile_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// The drafts play no trials, so a change to the engine moves only the fitted set.
func TestGoldenSets(t *testing.T) {
	totals := testset.Embedded(t, 1927)
	totals.Games, totals.Series, totals.Starts, totals.Opponents, totals.ParkTotals, totals.Running = nil, nil, nil, nil, nil, nil
	for _, game := range bothGames {
		t.Run(string(game), func(t *testing.T) {
			opts := compile.Options{Game: game}
			got := describe(t, "A made-up league, fitted", testset.Small(t, game), "AAA-b1", "AAA-p1") +
				describe(t, "1961, a draft", testset.Draft(t, testset.Embedded(t, 1961), opts), "marir101", "fordw101") +
				describe(t, "1927 without its schedule, starts and parks, a draft", testset.Draft(t, totals, opts), "ruthb101", "grovl101")
			path := filepath.Join("testdata", string(game)+".golden")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if changes := diff.Diff(path, []byte(strings.ReplaceAll(string(want), "\r", "")), "compiled", []byte(got)); changes != nil {
				t.Errorf("the cards have changed; if that is meant, run 'go test ./compile -run Golden -update'\n%s", changes)
			}
		})
	}
}

// describe gives a digest of the whole file, and two cards to show what kind of change it was.
func describe(t *testing.T, title string, set *schemas.CardSet, batter, pitcher bb.PlayerID) string {
	digest := sha256.New()
	if err := set.Write(digest); err != nil {
		t.Fatal(err)
	}
	text := fmt.Sprintf("# %s\nsha256 %x\n", title, digest.Sum(nil))
	for _, face := range set.Cards.Faces() {
		if face.ID != map[bb.Role]bb.PlayerID{bb.Batter: batter, bb.Pitcher: pitcher}[face.Role] {
			continue
		}
		var ratings, rows []string
		for _, r := range face.Ratings {
			ratings = append(ratings, words(r.Name, r.Where, r.Value))
		}
		for _, r := range face.Columns[bb.VsRight] {
			rows = append(rows, words(r.Table, r.Roll, r.Result))
		}
		text += fmt.Sprintf("%s: %s\n  against right-handers: %s\n", face.Name, strings.Join(ratings, "; "), strings.Join(rows, "; "))
	}
	return text + "\n"
}

func words(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
