package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

// Commit moves the batches' files in, once all of them are on disk. An interrupt waits for it.
func Commit(batches ...*Batch) error {
	for _, b := range batches {
		for _, f := range b.files {
			if err := f.finish(); err != nil {
				return explain(b.Path(f.name), err)
			}
		}
	}
	pending.Lock()
	defer pending.Unlock()
	for _, b := range batches {
		if err := b.commit(); err != nil {
			return err
		}
	}
	return nil
}

func (b *Batch) commit() error {
	earlier, written := readRecord(b.dir), record{}
	defer b.addToRecord(written)
	for _, name := range b.removed {
		err := b.backUp(name, earlier[name], "")
		if err == nil {
			err = os.Remove(b.Path(name))
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return explain(b.Path(name), err)
		}
	}
	slices.SortFunc(b.files, func(x, y *staged) int { return strings.Compare(x.name, y.name) })
	for _, f := range b.files {
		err := b.backUp(f.name, earlier[f.name], f.sum())
		if err == nil {
			err = atomic.ReplaceFile(f.file.Name(), b.Path(f.name))
		}
		if err != nil {
			return explain(b.Path(f.name), err)
		}
		written[f.name] = entry{f.sum(), b.saver.Kind}
	}
	return nil
}

// backUp renames the file that has this name, unless it is as Waxpack left it
// or is the same as what will replace it.
func (b *Batch) backUp(name string, recorded entry, newSum string) error {
	path := b.Path(name)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var why string
	switch sum := sumOf(path); {
	case sum != "" && sum == newSum:
		return nil
	case sum == "" || recorded.SHA256 == "":
		why = "Waxpack has no record of writing it"
	case sum != recorded.SHA256:
		why = "it has changed since Waxpack wrote it"
	case recorded.Kind != "" && recorded.Kind != b.saver.Kind:
		why = "it holds " + recorded.Kind
	default:
		return nil
	}
	backup, err := reserveBackup(path)
	if err != nil {
		return err
	}
	if err := atomic.ReplaceFile(path, backup); err != nil {
		os.Remove(backup)
		return err
	}
	if b.saver.Say != nil {
		b.saver.Say(fmt.Sprintf("warning: the earlier %s is kept as %s, because %s", path, backup, why))
	}
	return nil
}

// reserveBackup creates an empty file under the first name not in use. Readers
// of a folder pass over files that end in .bak.
func reserveBackup(path string) (string, error) {
	backup := path + ".bak"
	for n := 2; ; n++ {
		file, err := os.OpenFile(backup, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666)
		if err == nil {
			return backup, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		backup = fmt.Sprintf("%s.%d.bak", path, n)
	}
}
