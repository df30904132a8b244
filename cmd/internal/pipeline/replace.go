package pipeline

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

const earlierFolder, earlierFile = "earlier", "cards-%d.json"

// EarlierName is where a set's folder keeps its cards from before the nth refit.
func EarlierName(n int) string { return path.Join(earlierFolder, fmt.Sprintf(earlierFile, n)) }

// Earlier lists the numbers of those that dir has, in rising order.
func Earlier(dir string) (numbers []int) {
	// There is no folder before the first refit.
	entries, _ := os.ReadDir(filepath.Join(dir, earlierFolder))
	for _, entry := range entries {
		var n int
		if _, err := fmt.Sscanf(entry.Name(), earlierFile, &n); err == nil && n > 0 && entry.Name() == path.Base(EarlierName(n)) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// Replace puts a refitted set and its PDF in dir, keeps the cards that were
// there, and verifies the new ones. The earlier verification goes with its cards.
func Replace(ctx context.Context, dir string, set *schemas.CardSet, paper PaperOptions, verify VerifyOptions, listener task.Listener) error {
	setup, err := paper.setup()
	if err != nil {
		return err
	}
	saver, cards := task.Saver(listener), filepath.Join(dir, task.CardsName)
	out, err := saver.NewBatch(dir)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := stageCards(ctx, out, set, print.Options{Setup: setup}, listener); err != nil {
		return err
	}
	if out.Changes(task.CardsName) {
		next := slices.Max(append(Earlier(dir), 0)) + 1
		if err := saver.Write(filepath.Join(dir, filepath.FromSlash(EarlierName(next))), copyOf(cards)); err != nil {
			return err
		}
	}
	if err := safefile.Commit(out); err != nil {
		return err
	}
	_, err = verify.verify(ctx, set, cards, nil, saver, dir, listener)
	return err
}
