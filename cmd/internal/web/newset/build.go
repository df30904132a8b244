package newset

import (
	"context"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
)

// build starts to make a set, from the page at back. What can be refused
// quickly is refused here, where the user still has his form.
func (p *pages) build(w http.ResponseWriter, r *http.Request, c choices, compile pipeline.CompileOptions, back string) (err error) {
	opts := pipeline.BuildOptions{Compile: compile, Paper: c.Paper()}
	if opts.Verify, err = c.verifyOptions(); err != nil {
		return err
	}
	if err := opts.Check(); err != nil {
		return err
	}
	usualName := "picks-" + string(compile.Game)
	if compile.Pick == "" {
		season, err := pipeline.Preview(r.Context(), compile, task.Silent{})
		if err != nil {
			return err
		}
		usualName = season.Folder
	}

	p.writing.Lock()
	defer p.writing.Unlock()
	name, err := p.nameSet(c.Get("name"), usualName)
	if err != nil {
		return err
	}
	dir, err := p.Path(name)
	if err != nil {
		return err
	}
	return p.Start(w, r, site.Job{Title: "Making " + name, On: name, Back: c.at(back),
		Run: func(ctx context.Context, listener task.Listener) (string, error) {
			_, err := pipeline.Build(ctx, opts, dir, quiet{listener, compile.Pick})
			return site.URL("sets", name), err
		}})
}

// nameSet never gives a name that is in use.
func (p *pages) nameSet(typed, usual string) (string, error) {
	if typed == "" {
		// A second click would otherwise make the set again, under the next number.
		for _, job := range p.Running() {
			if number, numbered := strings.CutPrefix(job.On, usual); numbered && strings.Trim(number, "-0123456789") == "" {
				if err := p.Idle(job.On); err != nil {
					return "", err
				}
			}
		}
		return p.Unused(usual, ""), nil
	}
	reserved := slices.Contains([]string{uploadsFolder, picksFile, sourcesFile}, strings.ToLower(typed))
	if reserved || strings.ContainsAny(typed, `/\`) || strings.HasPrefix(typed, ".") || strings.EqualFold(path.Ext(typed), ".json") {
		return "", fmt.Errorf("%q cannot be a set's name; use a plain name, such as %s", typed, usual)
	}
	if _, err := p.Path(typed); err != nil {
		return "", err
	}
	if free := p.Unused(typed, ""); free != typed {
		return "", site.Conflict(fmt.Errorf("this folder already has %s, which is left as it is; choose another name, such as %s", typed, free))
	}
	return typed, nil
}

// quiet keeps from a build's page what other pages show, so that it goes straight on to the verdict.
type quiet struct {
	task.Listener
	// picks is the path of their sheet, if any. No other page has the notes about it.
	picks string
}

func (q quiet) Problems(problems schemas.Problems) {
	if q.picks != "" {
		q.Listener.Problems(slices.DeleteFunc(slices.Clone(problems), func(p schemas.Problem) bool { return p.File != q.picks }))
	}
}

func (q quiet) Say(message string) {
	if !strings.HasPrefix(message, "Wrote ") {
		q.Listener.Say(message)
	}
}
