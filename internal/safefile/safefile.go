// Package safefile writes files so that nothing is lost. A failed or
// interrupted run leaves the earlier files whole, and a file that Waxpack did
// not write, or that has changed since it did, is kept under a backup name.
package safefile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// Saver writes the outputs of one command. Its zero value makes backups without saying so.
type Saver struct {
	// Inputs are the files that the command reads, which it refuses to replace.
	Inputs []string
	// Say, if set, is told of each backup.
	Say func(message string)
	// Kind marks outputs that carry a person's typing forward, such as a league's
	// next spreadsheet. Only an output of the same kind replaces one without a backup.
	Kind string
}

// Write creates path, and its folder, from what fill writes. The file appears
// only when all of it is on disk.
func (s Saver) Write(path string, fill func(io.Writer) error) error {
	b, name, err := s.batchFor(path)
	if err != nil {
		return err
	}
	defer b.Discard()
	if err := b.Write(name, fill); err != nil {
		return err
	}
	return Commit(b)
}

// Probe says why path could not be written, so that long work need not be
// wasted. It leaves nothing behind.
func (s Saver) Probe(path string) error {
	b, name, err := s.batchFor(path)
	if err != nil {
		return err
	}
	defer b.Discard()
	_, err = b.Create(name)
	return err
}

func (s Saver) batchFor(path string) (b *Batch, name string, err error) {
	if err := s.check(path); err != nil {
		return nil, "", err
	}
	dir, name := filepath.Split(path)
	b, err = s.NewBatch(dir)
	return b, name, err
}

// Same reports whether two paths lead to one file or folder, whatever their links and letter case.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// check refuses an input, and a device such as /dev/null, which a rename would destroy.
func (s Saver) check(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is a folder or a device; move it, or choose another name", path)
	}
	if slices.ContainsFunc(s.Inputs, func(input string) bool { return Same(input, path) }) {
		return fmt.Errorf("cannot write %s: it is one of the files being read; give -o another name", path)
	}
	return nil
}

// Bytes fills a file with content that is already in memory.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}
