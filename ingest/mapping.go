package ingest

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/waxpack/waxpack/ingest/internal/spreadsheet"
	"github.com/waxpack/waxpack/schemas"
)

// Mapping says what cannot be guessed about a spreadsheet.
type Mapping struct {
	// Columns gives a header's meaning in every table, as in "tap": "pa". The
	// meaning "ignore" leaves a column out.
	Columns map[string]string `toml:"columns,omitempty"`
	// Tables is keyed by a file's base name, a sheet's name, or both as FILE/SHEET.
	Tables map[string]TableMapping `toml:"tables,omitempty"`
}

// TableMapping describes one file or sheet. What is empty is guessed.
type TableMapping struct {
	// Kind is batting, pitching, fielding or ignore.
	Kind string `toml:"kind,omitempty"`
	// Split is all, vs_left or vs_right.
	Split   string            `toml:"split,omitempty"`
	Team    string            `toml:"team,omitempty"`
	Columns map[string]string `toml:"columns,omitempty"`
}

// maxMappingBytes is far more than a line for every column of every table.
const maxMappingBytes = 1 << 20

// ReadMapping reads a Mapping from a TOML file.
func ReadMapping(path string) (Mapping, error) {
	f, err := os.Open(path)
	if err != nil {
		return Mapping{}, fmt.Errorf("--map takes HEADER=MEANING or a TOML file: %w", err)
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(f, maxMappingBytes+1))
	if err == nil && len(text) > maxMappingBytes {
		err = errors.New("it is larger than the limit of 1 MB")
	}
	var mapping Mapping
	if err == nil {
		err = toml.NewDecoder(strings.NewReader(strings.TrimPrefix(string(text), "\ufeff"))).DisallowUnknownFields().Decode(&mapping)
	}
	if err == nil {
		return mapping, nil
	}
	problem := schemas.Problem{Severity: schemas.Error, File: path, Message: err.Error(), Fix: `write [columns] and then lines such as tap = "pa"`}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok && len(unknown.Errors) > 0 {
		problem.Message = strings.Join(unknown.Errors[0].Key(), ".") + " is not a setting"
		problem.Row, _ = unknown.Errors[0].Position()
	} else if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		problem.Row, _ = syntax.Position()
	}
	return Mapping{}, problem
}

// hints lists the general before the particular, which overrules it.
func (m Mapping) hints() []spreadsheet.Hint {
	var hints []spreadsheet.Hint
	if len(m.Columns) > 0 {
		hints = append(hints, spreadsheet.Hint{Columns: m.Columns})
	}
	for _, name := range slices.Sorted(maps.Keys(m.Tables)) {
		t := m.Tables[name]
		hints = append(hints, spreadsheet.Hint{Table: name, Kind: t.Kind, Split: t.Split, Team: t.Team, Columns: t.Columns})
	}
	return hints
}
