package newset

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/export"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

// tablesFolder is the one in a set's folder that takes its exported tables.
const tablesFolder = "tables"

// downloads are the files that were made from a set.
type downloads struct {
	Cards string
	// PDF is the whole set's.
	PDF                        *download
	OtherPDFs, Replays, Tables []download
}

type download struct {
	Name, URL, Size string
	// Old says that the cards were changed after it was made.
	Old bool
}

// writtenTogether is longer than a build takes to write its cards and their PDF, in either order.
const writtenTogether = 10 * time.Second

func (p *pages) downloads(at place) (d downloads) {
	var changed time.Time
	if info, err := os.Stat(at.cards); err == nil {
		changed = info.ModTime()
	}
	list := func(folder string, endings ...string) (found []download) {
		// The folder may not have been made yet.
		entries, _ := fs.ReadDir(p.FS(), folder)
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && !info.IsDir() && slices.Contains(endings, path.Ext(entry.Name())) {
				found = append(found, download{entry.Name(), site.FileURL(folder, entry.Name()), size(info.Size()), changed.Sub(info.ModTime()) > writtenTogether})
			}
		}
		return found
	}
	for _, pdf := range list(at.folder, ".pdf") {
		if pdf.Name == pipeline.PDFName {
			d.PDF = &pdf
		} else {
			d.OtherPDFs = append(d.OtherPDFs, pdf)
		}
	}
	d.Cards = site.FileURL(filepath.ToSlash(p.Shorten(at.cards)))
	d.Replays, d.Tables = list(at.folder, ".parquet"), list(path.Join(at.folder, tablesFolder), ".parquet", ".csv", ".xlsx")
	return d
}

func size(bytes int64) string {
	if bytes >= 1e6 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	}
	return fmt.Sprintf("%d kB", (bytes+999)/1000)
}

// startOn runs a job on a set, and comes back to a section of its page.
func (p *pages) startOn(w http.ResponseWriter, r *http.Request, doing, section string, run func(context.Context, place, task.Listener) error) error {
	at, err := p.locate(r)
	if err != nil {
		return err
	}
	page := site.URL("sets", at.Name)
	return p.Start(w, r, site.Job{Title: doing + " " + at.Name, On: at.Name, Back: page,
		Run: func(ctx context.Context, listener task.Listener) (string, error) {
			return page + section, run(ctx, at, listener)
		}})
}

func (p *pages) verify(w http.ResponseWriter, r *http.Request) error {
	opts, err := choicesIn(r.Form).verifyOptions()
	if err != nil {
		return err
	}
	return p.startOn(w, r, "Verifying", "", func(ctx context.Context, at place, listener task.Listener) error {
		_, err := pipeline.Verify(ctx, at.cards, nil, opts, at.dir, listener)
		return err
	})
}

func (p *pages) print(w http.ResponseWriter, r *http.Request) error {
	opts, name := pipeline.PrintOptions{PaperOptions: choicesIn(r.Form).Paper()}, pipeline.PDFName
	opts.BlackAndWhite = r.Form.Has("bw")
	if team := r.FormValue("team"); team != "" {
		opts.Teams, name = []string{team}, "cards-"+plainName(team)+".pdf"
	}
	return p.startOn(w, r, "Printing", "#print", func(ctx context.Context, at place, listener task.Listener) error {
		_, err := pipeline.Print(ctx, at.cards, opts, filepath.Join(at.dir, name), listener)
		return err
	})
}

func (p *pages) export(w http.ResponseWriter, r *http.Request) error {
	format := export.Format(r.FormValue("format"))
	return p.startOn(w, r, "Exporting", "#tables", func(ctx context.Context, at place, listener task.Listener) error {
		_, err := export.Sets(ctx, []string{at.cards}, filepath.Join(at.dir, tablesFolder), format, listener)
		return err
	})
}
