package safefile

import (
	"slices"
	"sync"
)

// pending is what an interrupted program has to clear away. Its lock also
// guards each batch's list of files.
var pending struct {
	sync.Mutex
	batches []*Batch
	// holds counts the calls of Together that are under way.
	holds int
}

var released = sync.NewCond(&pending)

// Discard removes whatever has not been committed.
func (b *Batch) Discard() {
	pending.Lock()
	defer pending.Unlock()
	b.remove()
	pending.batches = slices.DeleteFunc(pending.batches, func(other *Batch) bool { return other == b })
}

// Together keeps Abandon from coming between the files that commit moves in. Calls may nest.
func Together(commit func() error) error {
	hold(1)
	defer hold(-1)
	return commit()
}

func hold(change int) {
	pending.Lock()
	defer pending.Unlock()
	pending.holds += change
	released.Broadcast()
}

// Abandon lets any commit finish and removes every unfinished file. It is for a
// program that is about to exit: all later writing blocks.
func Abandon() {
	pending.Lock()
	for pending.holds > 0 {
		released.Wait()
	}
	for _, b := range slices.Backward(pending.batches) {
		b.remove()
	}
}
