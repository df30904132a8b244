package pipeline

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
)

// A build keeps a copy of its picks, since the sheet goes on being edited.
const recipeName, picksStem = "recipe.json", "recipe-picks"

// recipe names the inputs of a build that neither its cards nor its season
// folder hold. Most builds have none. Its paths start from the set's folder.
type recipe struct {
	Context string `json:"context,omitempty"`
	EraFrom string `json:"era_from,omitempty"`
	Pick    string `json:"pick,omitempty"`
	// The rest are the source, where more than one season was taken from it.
	Sources  []string       `json:"sources,omitempty"`
	Year     int            `json:"year,omitempty"`
	Leagues  []string       `json:"leagues,omitempty"`
	Sheets   []string       `json:"sheets,omitempty"`
	Encoding string         `json:"encoding,omitempty"`
	Mapping  ingest.Mapping `json:"mapping,omitzero"`
}

// replacePaths passes each path through change, and leaves the years of a source.
func (r *recipe) replacePaths(source Source, change func(string) (string, error)) (err error) {
	paths := []*string{&r.Context, &r.EraFrom, &r.Pick}
	for i := range r.Sources {
		paths = append(paths, &r.Sources[i])
	}
	for _, path := range paths {
		if err == nil && *path != "" && (path == &r.Pick || !source.isYear(*path)) {
			*path, err = change(*path)
		}
	}
	return err
}

// stageRecipe takes away an earlier build's if this one needs none.
func (o CompileOptions) stageRecipe(out *safefile.Batch) (err error) {
	needsSource := o.Pick != "" || o.sourceHasEra()
	if !needsSource && o.Context+o.Era.From == "" {
		return out.Remove(recipeName)
	}
	r := recipe{Context: o.Context, EraFrom: o.Era.From}
	if needsSource {
		r.Sources, r.Year, r.Leagues, r.Sheets, r.Encoding = slices.Clone(o.Paths), o.Year, o.Leagues, o.Sheets, o.Encoding
		if r.Mapping, err = o.mapping(); len(r.Mapping.Columns)+len(r.Mapping.Tables) == 0 {
			r.Mapping = ingest.Mapping{}
		}
	}
	if name := picksStem + strings.ToLower(filepath.Ext(o.Pick)); o.Pick != "" {
		if r.Pick = out.Path(name); !safefile.Same(o.Pick, r.Pick) {
			err = cmp.Or(err, out.Write(name, copyOf(o.Pick)))
		}
	}
	dir, errDir := filepath.Abs(out.Path(""))
	err = cmp.Or(err, errDir, r.replacePaths(o.Source, func(path string) (string, error) {
		path, err := filepath.Abs(path)
		// Another drive has no path from here.
		if relative, unrelated := filepath.Rel(dir, path); unrelated == nil {
			path = relative
		}
		return filepath.ToSlash(path), err
	}))
	text, errText := json.MarshalIndent(r, "", "  ")
	if err := cmp.Or(err, errText); err != nil {
		return err
	}
	return out.Write(recipeName, safefile.Bytes(append(text, '\n')))
}

// sourceHasEra reports whether the era is another year of the source's own files, as it may be of the Lahman database.
func (o CompileOptions) sourceHasEra() bool {
	if o.Era.Name.Year() == 0 || o.Era.From != "" {
		return false
	}
	// The files have been read. Any that cannot be listed holds no other year.
	listed, _ := ingest.List(slices.DeleteFunc(slices.Clone(o.Paths), o.isYear), ingest.Options{Year: cmp.Or(o.Year, 1), Sheets: o.Sheets, Encoding: o.Encoding})
	return slices.ContainsFunc(listed, func(l ingest.Listing) bool { return l.Year == o.Era.Name.Year() })
}

func copyOf(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(w, file)
		return err
	}
}

// readRecipe gives an empty recipe for a folder that has none. Allow may refuse any of its paths.
func readRecipe(dir string, allow func(path string) error) (r recipe, err error) {
	path := filepath.Join(dir, recipeName)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	if err := cmp.Or(err, json.Unmarshal(text, &r)); err != nil {
		return r, fmt.Errorf("%s cannot be read (%w); build the set again", path, err)
	}
	err = r.replacePaths(Source{BuiltInYears: true}, func(name string) (string, error) {
		if name = filepath.FromSlash(name); !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		if err := allow(name); err != nil {
			return "", fmt.Errorf("%s names an input that cannot be read: %w", path, err)
		}
		return name, nil
	})
	return r, err
}
