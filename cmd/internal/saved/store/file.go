// Package store keeps a saved season in one SQLite file. It holds what
// happened, and nothing that can be worked out from that. See schema.sql.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// Version is the format that is written, and the newest that is read.
	Version = 1
	// applicationID is "Waxp", and tells a season from other SQLite files.
	applicationID = 0x57617870
	sqliteHeader  = "SQLite format 3\x00"
)

// File is an open season. It reads as it stood when it was opened, until it is first written to.
type File struct {
	Path string
	db   *sql.DB
	conn *sql.Conn
	// statements are kept by their text, since a season repeats a few of them many times.
	statements map[string]*sql.Stmt
	revision   int
	written    bool
}

// Is reports whether a path names an SQLite file, and so should be taken for a saved season.
func Is(path string) bool {
	// Reading from a pipe would take bytes from whoever reads it next.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header, _ := io.ReadAll(io.LimitReader(file, int64(len(sqliteHeader))))
	return string(header) == sqliteHeader
}

var errNotASeason = errors.New("it is not a saved season; name a file made by 'waxpack replay start'")

// Open opens a season that exists.
func Open(path string) (*File, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file; name one made by 'waxpack replay start'", path)
	}
	f, err := connect(path, "rw")
	if err != nil {
		return nil, err
	}
	if err := f.begin(); err != nil {
		f.Close()
		return nil, f.explain(err)
	}
	return f, nil
}

// With a write-ahead log, a commit that does not wait for the disk still leaves the file whole.
const settings = "_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&_pragma=synchronous(normal)"

func connect(path, mode string) (f *File, err error) {
	f = &File{Path: path, statements: map[string]*sql.Stmt{}}
	if f.db, err = sql.Open("sqlite", "file:"+url.PathEscape(path)+"?mode="+mode+"&"+settings); err != nil {
		return nil, f.explain(err)
	}
	if f.conn, err = f.db.Conn(context.Background()); err != nil {
		f.db.Close()
		return nil, f.explain(err)
	}
	return f, nil
}

func (f *File) begin() error {
	var id, version int
	if err := f.exec("BEGIN"); err != nil {
		return err
	}
	switch err := f.row("SELECT * FROM pragma_application_id, pragma_user_version", &id, &version); {
	case err != nil:
		return err
	case id != applicationID || version < 1:
		return errNotASeason
	case version > Version:
		return fmt.Errorf("it has format version %d, which is newer than the version %d that this Waxpack reads; install a newer Waxpack", version, Version)
	}
	return f.row("SELECT revision FROM season", &f.revision)
}

// Revision goes up each time that a result is saved or taken back.
func (f *File) Revision() int { return f.revision }

// Close folds the log into the file, unless another command has it open. If
// that fails the log stays beside the file, and nothing is lost.
func (f *File) Close() {
	for _, statement := range f.statements {
		statement.Close()
	}
	f.conn.Close()
	f.db.Close()
}

var errChanged = errors.New("another command has changed it meanwhile, so this one has stopped; run it again")

// write makes one change whole, or not at all. It refuses if the file is no longer as it was read.
func (f *File) write(change func(revision int) error) error {
	return f.writeRevision(f.revision+1, change)
}

func (f *File) writeRevision(next int, change func(revision int) error) (err error) {
	defer func() {
		if err != nil {
			// SQLite may have rolled back already, as it does when the disk is full.
			_ = f.exec("ROLLBACK")
			err = f.explain(err)
		}
	}()
	if !f.written {
		f.written = true
		if err := f.exec("COMMIT"); err != nil {
			return err
		}
	}
	if err := f.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	var revision int
	if err := f.row(fmt.Sprintf("UPDATE season SET revision = revision + %d RETURNING revision", next-f.revision), &revision); err != nil {
		return err
	}
	if revision != next {
		return errChanged
	}
	if err := change(revision); err != nil {
		return err
	}
	if err := f.exec("COMMIT"); err != nil {
		return err
	}
	f.revision = revision
	return nil
}

// Damaged is the error for a file that no command would have left as it is.
func Damaged(cause error) error {
	return fmt.Errorf("it is damaged, or its tables have been changed (%w); go back to a copy", cause)
}

// explain names the file, and words SQLite's errors for a person.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	const primaryCode = 0xff
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() & primaryCode {
		case sqlite3.SQLITE_NOTADB:
			err = errNotASeason
		case sqlite3.SQLITE_BUSY:
			err = errors.New("another program is writing to it; run this again when that has finished")
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			err = fmt.Errorf("%w; the games saved so far are safe, so make room on the disk and run this again", err)
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
			err = fmt.Errorf("%w; a season must be a file, and it and its folder must be writable", err)
		default:
			err = Damaged(err)
		}
	}
	return fmt.Errorf("%s: %w", f.Path, err)
}
