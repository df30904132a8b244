package safefile

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// Batch is several files of one folder that are filled side by side and appear together.
type Batch struct {
	saver      Saver
	dir, stage string
	// made lists the folders that the batch had to create, innermost first.
	made    []string
	files   []*staged
	removed []string
}

type staged struct {
	name string
	file *os.File
	hash hash.Hash
	*bufio.Writer
	finish func() error
}

func (f *staged) sum() string { return hex.EncodeToString(f.hash.Sum(nil)) }

// NewBatch starts a batch in dir, which it creates. Defer Discard.
func (s Saver) NewBatch(dir string) (*Batch, error) {
	pending.Lock()
	defer pending.Unlock()
	dir = filepath.Clean(dir)
	b := &Batch{saver: s, dir: dir, made: missing(dir)}
	err := os.MkdirAll(dir, fs.ModePerm)
	if err == nil {
		b.stage, err = os.MkdirTemp(dir, ".waxpack-")
	}
	if err != nil {
		b.cleanUp()
		return nil, explain("in "+dir, err)
	}
	pending.batches = append(pending.batches, b)
	return b, nil
}

func missing(dir string) (dirs []string) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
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
	if err := b.saver.check(b.Path(name)); err != nil {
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
	f := &staged{name: name, file: file, hash: sha256.New()}
	f.Writer = bufio.NewWriterSize(io.MultiWriter(file, f.hash), 1<<16)
	f.finish = sync.OnceValue(func() error { return cmp.Or(f.Flush(), file.Sync(), file.Close()) })
	b.files = append(b.files, f)
	return f, nil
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

// Changes reports whether a file that Write has added differs from the one that it will replace.
func (b *Batch) Changes(name string) bool {
	return slices.ContainsFunc(b.files, func(f *staged) bool { return f.name == name && f.sum() != sumOf(b.Path(name)) })
}

// Remove has the commit take away files that the batch outdates, before it moves any in.
func (b *Batch) Remove(names ...string) error {
	for _, name := range names {
		if err := b.saver.check(b.Path(name)); err != nil {
			return err
		}
	}
	b.removed = append(b.removed, names...)
	return nil
}

// cleanUp spares the folders that hold something, such as committed files.
func (b *Batch) cleanUp() {
	for _, f := range b.files {
		f.file.Close()
	}
	os.RemoveAll(b.stage)
	for _, dir := range b.made {
		os.Remove(dir)
	}
}
