package cards

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/overrides"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

var changesPage = site.NewPage[changesView](files, funcs, "changes.html", "parts.html")

// changedPDF is the file in a set's folder that takes the cards that changed.
const changedPDF = "changed-cards.pdf"

type changesView struct {
	Name    string
	Job     *site.JobStatus
	Changes []listedChange
	// Pending counts the changes that a refit would make.
	Pending int
	// Problems are those of the file. Fixed says why the set cannot be refitted.
	Problems []string
	Fixed    string
	// Files has the file of overrides, and then its backups.
	Files []string

	// Earlier numbers the refits. Difference is from before the one that Since names.
	Earlier    []int
	Since      int
	Difference *audit.Difference
}

type listedChange struct {
	overrides.Change
	Label, Compiled string
}

func (p *pages) showChanges(w http.ResponseWriter, r *http.Request, s namedSet) error {
	view := changesView{Name: s.name, Job: p.RunningOn(s.name), Earlier: pipeline.Earlier(s.path)}
	if err := p.built(s).CheckRefit(); err != nil {
		view.Fixed = p.Shorten(err.Error())
	}
	p.listChanges(&view, s)
	if len(view.Earlier) > 0 {
		since := cmp.Or(r.FormValue("since"), strconv.Itoa(slices.Max(view.Earlier)))
		earlier, err := p.earlier(s, since)
		if err == nil {
			view.Difference, err = earlier.index.Diff(s.index)
		}
		if err != nil {
			view.Problems = append(view.Problems, p.Shorten(err.Error()))
		}
		view.Since, _ = strconv.Atoi(since)
	}
	return changesPage.Show(w, s.heading(site.ChangesTab), view)
}

func (p *pages) listChanges(view *changesView, s namedSet) {
	// A set that is one file has no folder to list.
	entries, _ := fs.ReadDir(p.FS(), s.name)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), overrides.FileName) {
			view.Files = append(view.Files, entry.Name())
		}
	}
	list, err := s.overrides()
	if err != nil {
		view.Problems = []string{p.Shorten(err.Error())}
		return
	}
	for _, problem := range list.Problems() {
		view.Problems = append(view.Problems, p.Shorten(problem.Error()))
	}
	for _, c := range list.Changes() {
		if c.Status != overrides.Applied {
			view.Pending++
		}
		view.Changes = append(view.Changes, listedChange{c, labelOf(c.Override), c.Card.Compiled(c.Override)})
	}
}

func (p *pages) refit(w http.ResponseWriter, r *http.Request, s namedSet) error {
	paper := site.ReadPaper(r.FormValue("paper"))
	verify, errReplays := site.ReadReplays(r.FormValue("replays"))
	list, err := s.overrides()
	if err := cmp.Or(p.Idle(s.name), p.built(s).CheckRefit(), err, errReplays); err != nil {
		return err
	}
	if err := list.Problems().Err(); err != nil {
		return err
	}
	if !slices.ContainsFunc(list.Changes(), func(c overrides.Change) bool { return c.Status != overrides.Applied }) {
		return site.Conflict(errors.New("the cards already have every override; change a rating first"))
	}
	return p.Start(w, r, site.Job{Title: "Refitting " + s.name, On: s.name, Back: s.url("changes"),
		Run: func(ctx context.Context, listener task.Listener) (string, error) {
			refitted, err := p.fits.with(p.built(s), list.Rulings())
			if err == errNoFit {
				if err = p.fit(ctx, s, listener); err == nil {
					refitted, err = p.fits.with(p.built(s), list.Rulings())
				}
			}
			if err != nil {
				return "", err
			}
			return s.url("changes") + "#difference", pipeline.Replace(ctx, s.path, refitted.set, paper, verify, listener)
		}})
}

func (p *pages) printChanged(w http.ResponseWriter, r *http.Request, s namedSet) error {
	earlier, err := p.earlier(s, r.FormValue("since"))
	if err != nil {
		return err
	}
	opts := pipeline.PrintOptions{PaperOptions: site.ReadPaper(r.FormValue("paper")), Since: earlier.path}
	return p.Start(w, r, site.Job{Title: "Printing the changed cards of " + s.name, On: s.name, Back: s.url("changes"),
		Run: func(ctx context.Context, listener task.Listener) (string, error) {
			printed, err := pipeline.Print(ctx, s.path, opts, filepath.Join(s.path, changedPDF), listener)
			if err == nil && printed.File == "" {
				err = errors.New("no card differs from the earlier ones, so there is nothing to print")
			}
			return site.FileURL(path.Join(s.name, changedPDF)), err
		}})
}
