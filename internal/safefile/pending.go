package safefile

import (
	"slices"
	"sync"
)

// pending is what an interrupted program has to clear away. Its lock also
// guards each batch's list of files, and is held throughout a commit.
var pending struct {
	sync.Mutex
	batches []*Batch
}

// Discard removes whatever has not been committed.
func (b *Batch) Discard() {
	pending.Lock()
	defer pending.Unlock()
	b.cleanUp()
	pending.batches = slices.DeleteFunc(pending.batches, func(other *Batch) bool { return other == b })
}

// Abandon lets any commit finish and removes every unfinished file. It is for a
// program that is about to exit: all later writing blocks.
func Abandon() {
	pending.Lock()
	for _, b := range slices.Backward(pending.batches) {
		b.cleanUp()
	}
}
