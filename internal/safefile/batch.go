package safefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Batch is several files of one folder that are filled side by side and appear together.
type Batch struct {
	dir, stage string
	files      []staged
}

type staged struct {
	name string
	file *os.File
	*bufio.Writer
}

// NewBatch starts a batch in dir, which it creates. Defer Discard.
func NewBatch(dir string) (*Batch, error) {
	b := &Batch{dir: dir}
	err := os.MkdirAll(dir, fs.ModePerm)
	if err == nil {
		b.stage, err = os.MkdirTemp(dir, ".waxpack-")
	}
	return b, b.explain(err)
}

// Path says where a file of the batch will be.
func (b *Batch) Path(name string) string { return filepath.Join(b.dir, name) }

// Create adds a file to the batch.
func (b *Batch) Create(name string) (io.Writer, error) {
	if info, err := os.Stat(b.Path(name)); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot write %s: it is a folder or a device; choose another folder", b.Path(name))
	}
	file, err := os.Create(filepath.Join(b.stage, name))
	if err != nil {
		return nil, b.explain(err)
	}
	w := bufio.NewWriterSize(file, 1<<16)
	b.files = append(b.files, staged{name, file, w})
	return w, nil
}

// Commit moves the files in, once all of them are on disk.
func (b *Batch) Commit() error {
	for _, f := range b.files {
		if err := errors.Join(f.Flush(), f.file.Sync(), f.file.Close()); err != nil {
			return b.explain(err)
		}
	}
	for _, f := range b.files {
		if err := atomic.ReplaceFile(f.file.Name(), b.Path(f.name)); err != nil {
			return b.explain(err)
		}
	}
	return nil
}

// Discard removes whatever has not been committed.
func (b *Batch) Discard() {
	for _, f := range b.files {
		f.file.Close()
	}
	os.RemoveAll(b.stage)
}

// explain names the folder, since the staging folder's name would only puzzle the user.
func (b *Batch) explain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write in %s: %w; check that it is a writable folder and has room", b.dir, pathErr.Err)
	}
	return err
}
