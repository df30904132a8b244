// Package task is what the work of every command shares: a listener for its
// progress and messages, which may be a terminal or a web page, and its files.
package task

import (
	"os"
	"path/filepath"

	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// Listener is told how a task is going.
type Listener interface {
	// Step starts a part of the work, such as "Fitting cards". It lasts until end is called.
	Step(name string) (end func())
	// Progress says how far the step has got, if it can tell. Any goroutine may call it.
	Progress(done, of int)
	// Problems gives notes and warnings about an input.
	Problems(schemas.Problems)
	// Say gives any other message, as a line of text.
	Say(message string)
}

// Silent is a Listener that ignores everything.
type Silent struct{}

func (Silent) Step(string) func()        { return func() {} }
func (Silent) Progress(int, int)         {}
func (Silent) Problems(schemas.Problems) {}
func (Silent) Say(string)                {}

// Saver writes the outputs of a task that reads these inputs, and tells the listener of backups.
func Saver(listener Listener, inputs ...string) safefile.Saver {
	return safefile.Saver{Inputs: inputs, Say: listener.Say}
}

// CardsName is the card set's name in a folder.
const CardsName = "cards.json"

// CardsFile returns the file that a CARDS argument names, which may be a folder.
func CardsFile(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, CardsName)
	}
	return path
}
