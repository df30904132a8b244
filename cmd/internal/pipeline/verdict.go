package pipeline

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"

	"github.com/parquet-go/parquet-go"

	"github.com/waxpack/waxpack/cmd/internal/parquetfile"
	"github.com/waxpack/waxpack/schemas"
)

// verdictKey is where the metadata of checks.parquet has a [Verdict], less its rows.
const verdictKey = "waxpack.verdict"

// Verdict is what the files of a verification keep of it: all but the players' lines and the samples.
type Verdict struct {
	schemas.Verification
	// Cards is the SHA-256 of the card set's file.
	Cards string `json:"cards_sha256"`
	// With has the rules that were switched on for these replays alone.
	With []string `json:"with,omitempty"`
}

// ErrNoVerdict says that a folder has no verification, or one that does not say which cards it is of.
var ErrNoVerdict = errors.New("no verdict was kept")

// writeChecks returns the call that writes checks.parquet.
func (v Verdict) writeChecks() func(io.Writer) error {
	checks := v.Checks
	v.Checks, v.Teams = nil, nil
	return func(w io.Writer) error {
		text, err := json.Marshal(v)
		if err != nil {
			return err
		}
		return parquetfile.Of(checks, parquet.KeyValueMetadata(verdictKey, string(text)))(w)
	}
}

// ReadVerdict reads what [Build] or [Verify] left in a folder of fsys.
func ReadVerdict(fsys fs.FS, dir string) (*Verdict, error) {
	if info, err := fs.Stat(fsys, path.Join(dir, checksName)); err != nil || !info.Mode().IsRegular() {
		return nil, ErrNoVerdict
	}
	checks, text, err := parquetfile.Read[schemas.CheckRow](fsys, path.Join(dir, checksName), verdictKey)
	if err == nil && text == "" {
		return nil, ErrNoVerdict
	}
	var v Verdict
	teams, _, errTeams := parquetfile.Read[schemas.TeamRow](fsys, path.Join(dir, teamsName), "")
	if err := cmp.Or(err, errTeams, json.Unmarshal([]byte(text), &v)); err != nil {
		return nil, fmt.Errorf("the verdict cannot be read (%w); verify the set again", err)
	}
	v.Checks, v.Teams = checks, teams
	return &v, nil
}

// IsOf reports whether the card set's file is as it was when it was verified.
func (v *Verdict) IsOf(cards string) bool {
	sum, err := sumOf(cards)
	return err == nil && sum == v.Cards
}

// sumOf is empty for a pipe, which cannot be read twice.
func sumOf(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}
