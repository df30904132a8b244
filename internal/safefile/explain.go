package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Explain rewords an error that came from writing to the batch, and returns any other as it is.
func (b *Batch) Explain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && filepath.Dir(pathErr.Path) == filepath.Clean(b.stage) {
		return explain("in "+b.dir, err)
	}
	return err
}

// explain names the place that the user chose, since the staging folder's name would only puzzle him.
func explain(place string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	} else if err != nil {
		return fmt.Errorf("cannot write %s: %w", place, err)
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return fmt.Errorf("cannot write %s: %w; make room, or choose a folder on another disk", place, err)
	}
	return fmt.Errorf("cannot write %s: %w; choose a folder that is writable and has room", place, err)
}
