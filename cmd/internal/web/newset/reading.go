package newset

import (
	"context"
	"errors"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
)

var readingPage = site.NewPage[*reading](files, template.FuncMap{"escape": url.PathEscape, "plural": plural.Of[int]}, "reading.html", "options.html")

// reading is how an upload was understood. It listens for the notes and warnings.
type reading struct {
	task.Silent
	Upload  upload
	Options optionsForm
	// Season is nil if there is a Problem.
	Season          *pipeline.Ingested
	Problem         string
	Warnings, Notes []string
	Backups         []string
	Tables          []asread.Table
	// Shown indexes the table that can be corrected.
	Shown   int
	mapping ingest.Mapping
	shorten func(string) string
}

func (p *pages) showReading(w http.ResponseWriter, r *http.Request) error {
	u, err := p.openUpload(r.PathValue("upload"))
	if err != nil {
		return err
	}
	c := choicesIn(r.Form)
	page := &reading{Upload: u, Options: p.optionsForm(c), Backups: p.takeBackups()}
	page.shorten = func(message string) string {
		return p.Shorten(strings.ReplaceAll(message, u.dir+string(filepath.Separator), ""))
	}
	if err := p.read(r.Context(), page); err != nil {
		page.Problem, page.Options.Open = page.shorten(err.Error()), true
	}
	if shown, _ := strconv.Atoi(c.Get("table")); shown > 0 && shown < len(page.Tables) {
		page.Shown = shown
	}
	return readingPage.Show(w, heading(seasonTab, path.Join(uploadsFolder, u.Name)), page)
}

func (p *pages) read(ctx context.Context, page *reading) error {
	opts, err := p.uploadOptions(page.Upload, page.Options.choices)
	if err != nil {
		return err
	}
	page.mapping = opts.Mapping
	opts.OnTable = func(t asread.Table) { page.Tables = append(page.Tables, t) }
	page.Season, err = pipeline.Preview(ctx, opts, page)
	// Beside a built-in year nothing tells of a table that was left out, and the user may want it back.
	for _, name := range slices.Sorted(maps.Keys(opts.Mapping.Tables)) {
		if opts.Mapping.Tables[name].Kind == "ignore" && !slices.ContainsFunc(page.Tables, func(t asread.Table) bool { return t.Name == name }) {
			page.Tables = append(page.Tables, asread.Table{Name: name})
		}
	}
	return err
}

func (p *pages) uploadOptions(u upload, c choices) (pipeline.CompileOptions, error) {
	opts, err := p.compileOptions(c)
	if err != nil {
		return opts, err
	}
	if opts.Paths = append(opts.Paths, u.paths(c)...); opts.Paths == nil {
		return opts, errors.New("every file is left out; keep one, or add another")
	}
	opts.Mapping, err = u.mapping()
	// The reader would warn of corrections to a file that it was not given.
	maps.DeleteFunc(opts.Mapping.Tables, func(name string, _ ingest.TableMapping) bool {
		file, _, _ := strings.Cut(name, "/")
		return c.Includes("skip", file)
	})
	return opts, err
}

func (r *reading) Problems(problems schemas.Problems) {
	for _, problem := range problems {
		// The reader does not know that its advice has been taken.
		if r.Options.Has("context") && strings.HasSuffix(problem.Fix, "--context") {
			problem.Fix = ""
		}
		if text := r.shorten(problem.Error()); problem.Severity == schemas.Note {
			r.Notes = append(r.Notes, text)
		} else {
			r.Warnings = append(r.Warnings, text)
		}
	}
}

// Table is the one that is shown.
func (r *reading) Table() asread.Table { return r.Tables[r.Shown] }

// Said is what the user has said of a table.
func (r *reading) Said(t asread.Table) ingest.TableMapping { return r.mapping.Tables[t.Name] }

// Words spells out a meaning that the user gave.
func (*reading) Words(meaning string) string { return asread.Meaning(meaning).Words() }

// Meanings are those that a column can be given.
func (*reading) Meanings() []asread.Group { return asread.Groups }

// correctReading saves any new files and corrections, and then reads again or makes the set.
func (p *pages) correctReading(w http.ResponseWriter, r *http.Request) error {
	u, err := p.openUpload(r.PathValue("upload"))
	if err != nil {
		return err
	}
	sent, err := p.Receive(r, path.Join(uploadsFolder, u.Name))
	if err != nil {
		return err
	}
	if err := p.correct(u, sent.Form); err != nil {
		return err
	}
	c, here := choicesIn(sent.Form), uploadURL(u.Name)
	if table := sent.Form.Get("show"); table != "" {
		c.Set("table", table)
		return site.Redirect(w, r, c.at(here)+"#columns")
	}
	// New files are shown before they are used.
	if !sent.Form.Has("make") || len(sent.Files) > 0 {
		return site.Redirect(w, r, c.at(here))
	}
	opts, err := p.uploadOptions(u, c)
	if err != nil {
		return err
	}
	return p.build(w, r, c, opts, here)
}
