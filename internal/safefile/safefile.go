// Package safefile writes files so that a failed or interrupted run leaves
// the earlier ones whole.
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

// Write creates path, and its folder, from what fill writes. The file appears
// only when all of it is on disk.
func Write(path string, fill func(io.Writer) error) error {
	err := replace(path, fill)
	if err == nil {
		return nil
	}
	// The temporary file's name would only puzzle the user.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w; check that its folder is writable and has room", path, pathErr.Err)
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// WriteBytes is Write for content that is already in memory.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func replace(path string, fill func(io.Writer) error) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		// Renaming over a device such as /dev/null would destroy it.
		if !info.Mode().IsRegular() {
			return errors.New("it is a folder or a device; name a file")
		}
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	buffer := bufio.NewWriterSize(temp, 1<<16)
	if err = fill(buffer); err == nil {
		err = buffer.Flush()
	}
	if err == nil {
		err = temp.Chmod(mode)
	}
	if err == nil {
		err = temp.Sync()
	}
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return atomic.ReplaceFile(temp.Name(), path)
}
