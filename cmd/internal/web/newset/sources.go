package newset

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// sourcesFile names the uploads that picks are taken from, one to a line.
const sourcesFile = "picks-sources.txt"

// chosenSources passes over an upload that has been removed.
func (p *pages) chosenSources() ([]string, error) {
	text, err := fs.ReadFile(p.FS(), sourcesFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	lines := strings.FieldsFunc(string(text), func(c rune) bool { return strings.ContainsRune("\r\n\ufeff", c) })
	return slices.DeleteFunc(p.uploadNames(), func(name string) bool { return !slices.Contains(lines, name) }), nil
}

func (p *pages) chooseSources(w http.ResponseWriter, r *http.Request) error {
	added, form, err := p.receive(r)
	if err != nil {
		return err
	}
	path, err := p.Path(sourcesFile)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, name := range p.uploadNames() {
		if name == added || slices.Contains(form["source"], name) {
			text.WriteString(name + "\n")
		}
	}
	p.writing.Lock()
	defer p.writing.Unlock()
	if err := p.saver("sources").Write(path, safefile.Bytes([]byte(text.String()))); err != nil {
		return err
	}
	return site.Redirect(w, r, "/new/picks")
}

// pickSource has the files of the chosen uploads, and their corrections.
func (p *pages) pickSource() (pipeline.Source, error) {
	source := pipeline.Source{BuiltInYears: true, Mapping: ingest.Mapping{Columns: map[string]string{}, Tables: map[string]ingest.TableMapping{}}}
	chosen, err := p.chosenSources()
	for _, name := range chosen {
		u, err := p.openUpload(name)
		if err != nil {
			return source, err
		}
		mapping, err := u.mapping()
		if err != nil {
			return source, err
		}
		source.Paths = append(source.Paths, u.paths(choices{})...)
		maps.Copy(source.Mapping.Columns, mapping.Columns)
		maps.Copy(source.Mapping.Tables, mapping.Tables)
	}
	return source, err
}

// keptLibrary saves each search the seconds that opening the Lahman tables takes.
type keptLibrary struct {
	sync.Mutex
	*picks.Library
	// of describes the files as they were when it was opened.
	of string
}

// withLibrary lends the chosen sources to one request at a time.
func (p *pages) withLibrary(use func(*picks.Library) error) error {
	source, err := p.pickSource()
	if err != nil {
		return err
	}
	of := fmt.Sprint(source.Mapping)
	for _, path := range source.Paths {
		if info, err := os.Stat(path); err == nil {
			of += fmt.Sprint(path, info.Size(), info.ModTime())
		}
	}
	kept := &p.library
	kept.Lock()
	defer kept.Unlock()
	if kept.of != of {
		library, err := source.Library(schemas.RegressReplay)
		if err != nil {
			return err
		}
		kept.Library, kept.of = library, of
	}
	return use(kept.Library)
}
