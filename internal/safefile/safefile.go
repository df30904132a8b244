// Package safefile writes files so that a failed or interrupted run leaves
// the earlier ones whole.
package safefile

import (
	"io"
	"path/filepath"
)

// Write creates path, and its folder, from what fill writes. The file appears
// only when all of it is on disk.
func Write(path string, fill func(io.Writer) error) error {
	return alone(path, func(b *Batch, name string) error {
		if err := b.Write(name, fill); err != nil {
			return err
		}
		return b.Commit()
	})
}

// Bytes fills a file with content that is already in memory.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Probe says why path could not be written, so that long work need not be
// wasted. It leaves nothing behind.
func Probe(path string) error {
	return alone(path, func(b *Batch, name string) error {
		_, err := b.Create(name)
		return err
	})
}

func alone(path string, use func(b *Batch, name string) error) error {
	if err := refuseIrregular(path); err != nil {
		return err
	}
	dir, name := filepath.Split(path)
	b, err := NewBatch(filepath.Clean(dir))
	if err != nil {
		return err
	}
	defer b.Discard()
	return use(b, name)
}
