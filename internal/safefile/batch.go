package safefile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/natefinch/atomic"
)

// Batch is several files of one folder that are filled side by side and appear together.
type Batch struct {
	dir, stage string
	// made lists the folders that the batch had to create, innermost first.
	made  []string
	files []*staged
}

type staged struct {
	name string
	file *os.File
	*bufio.Writer
	finish func() error
}

// NewBatch starts a batch in dir, which it creates. Defer Discard.
func NewBatch(dir string) (*Batch, error) {
	pending.Lock()
	defer pending.Unlock()
	b := &Batch{dir: dir, made: missing(dir)}
	err := os.MkdirAll(dir, fs.ModePerm)
	if err == nil {
		b.stage, err = os.MkdirTemp(dir, ".waxpack-")
	}
	if err != nil {
		b.remove()
		return nil, explain("in "+dir, err)
	}
	pending.batches = append(pending.batches, b)
	return b, nil
}

func missing(dir string) (dirs []string) {
	for dir = filepath.Clean(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		dirs = append(dirs, dir)
	}
	return dirs
}

// Path says where a file of the batch will be.
func (b *Batch) Path(name string) string { return filepath.Join(b.dir, name) }

// Scratch is a folder for temporary files, which go when the batch does.
func (b *Batch) Scratch() string { return b.stage }

// Create adds a file to the batch. Pass the errors of writing to it through Explain.
func (b *Batch) Create(name string) (io.Writer, error) { return b.create(name) }

func (b *Batch) create(name string) (*staged, error) {
	if err := refuseIrregular(b.Path(name)); err != nil {
		return nil, err
	}
	pending.Lock()
	defer pending.Unlock()
	file, err := os.Create(filepath.Join(b.stage, name))
	if err != nil {
		return nil, explain(b.Path(name), err)
	}
	if earlier, err := os.Stat(b.Path(name)); err == nil {
		// Some file systems keep no permissions.
		_ = file.Chmod(earlier.Mode().Perm())
	}
	f := &staged{name: name, file: file, Writer: bufio.NewWriterSize(file, 1<<16)}
	f.finish = sync.OnceValue(func() error { return cmp.Or(f.Flush(), file.Sync(), file.Close()) })
	b.files = append(b.files, f)
	return f, nil
}

// refuseIrregular spares a device such as /dev/null, which a rename would destroy.
func refuseIrregular(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is a folder or a device; move it, or choose another name", path)
	}
	return nil
}

// Write adds a whole file to the batch. Several goroutines may call it at once.
func (b *Batch) Write(name string, fill func(io.Writer) error) error {
	f, err := b.create(name)
	if err != nil {
		return err
	}
	if err = fill(f); err == nil {
		err = f.finish()
	}
	return explain(b.Path(name), err)
}

// Flush puts all the files on disk. Nothing more can be written to them.
func (b *Batch) Flush() error {
	for _, f := range b.files {
		if err := f.finish(); err != nil {
			return explain(b.Path(f.name), err)
		}
	}
	return nil
}

// Commit moves the files in, once all of them are on disk.
func (b *Batch) Commit() error {
	if err := b.Flush(); err != nil {
		return err
	}
	return Together(func() error {
		for _, f := range b.files {
			if err := atomic.ReplaceFile(f.file.Name(), b.Path(f.name)); err != nil {
				return explain(b.Path(f.name), err)
			}
		}
		return nil
	})
}

// remove spares the folders that hold something, such as committed files.
func (b *Batch) remove() {
	for _, f := range b.files {
		f.file.Close()
	}
	os.RemoveAll(b.stage)
	for _, dir := range b.made {
		os.Remove(dir)
	}
}
