package newset

import (
	"errors"
	"html/template"
	"net/http"
	"path"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/summary"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
)

var overviewPage = site.NewPage[overview](files, template.FuncMap{"capital": summary.Capital, "sentence": summary.Verdict, "score": summary.Score, "explain": summary.Explain, "standings": summary.Standings, "count": count}, "overview.html", "downloads.html")

func count(n int) string { return summary.Thousands(float64(n)) }

// place is where a set and its files are.
type place struct {
	Name string
	// folder has the files that are made from it. It is a name, and the others are paths.
	folder, dir, cards string
}

// locate gives a set that is one file a folder beside it, so that two such sets do not share a verdict.
func (p *pages) locate(r *http.Request) (at place, err error) {
	at.Name = r.PathValue("set")
	if at.dir, err = p.Existing("card set", at.Name); err != nil {
		return at, err
	}
	if at.folder, at.cards = at.Name, task.CardsFile(at.dir); at.cards == at.dir {
		at.folder = strings.TrimSuffix(at.Name, path.Ext(at.Name)) + "-files"
		at.dir, err = p.Path(at.folder)
	}
	return at, err
}

type overview struct {
	place
	Set *schemas.CardSet
	Job *site.JobStatus
	// Verdict is nil unless it is of these cards. NoVerdict then says why.
	Verdict   *pipeline.Verdict
	NoVerdict string
	// Report may be of earlier cards.
	Report string
	downloads
}

// Verification is the verdict, as the summary takes it.
func (o overview) Verification() *schemas.Verification { return &o.Verdict.Verification }

// Batters leaves out the generic one.
func (o overview) Batters() int { return len(o.Set.Targets.Batters) - 1 }

func (p *pages) showOverview(w http.ResponseWriter, r *http.Request) error {
	at, err := p.locate(r)
	if err != nil {
		return err
	}
	page := overview{place: at, downloads: p.downloads(at)}
	if page.Set, err = p.Set(at.Name); err != nil {
		return err
	}
	page.Job = p.RunningOn(at.Name)
	p.findVerdict(&page)
	return overviewPage.Show(w, site.SetHeading(at.Name, page.Set, site.OverviewTab), page)
}

func (p *pages) findVerdict(page *overview) {
	folder := page.folder
	verdict, err := pipeline.ReadVerdict(p.FS(), folder)
	current := err == nil && verdict.IsOf(page.cards)
	// The command writes beside a set that is one file, where another set's verdict may be.
	if !current && folder != page.Name {
		if beside, errBeside := pipeline.ReadVerdict(p.FS(), "."); errBeside == nil && beside.IsOf(page.cards) {
			verdict, current, folder = beside, true, "."
		}
	}
	if report := path.Join(folder, pipeline.ReportName); p.Unused(report, "") != report {
		page.Report = site.FileURL(report)
	}
	switch {
	case current:
		page.Verdict = verdict
	case err == nil:
		page.NoVerdict = "The cards have changed since they were verified."
	case !errors.Is(err, pipeline.ErrNoVerdict):
		page.NoVerdict = summary.Capital(err.Error()) + "."
	case page.Report != "":
		page.NoVerdict = "This set has a report, but nothing says that it is of the cards as they are now."
	default:
		page.NoVerdict = "These cards have not been verified."
	}
}
