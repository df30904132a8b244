package season

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// checkState refuses a form from a page that was shown before the season last changed.
func checkState(form url.Values, v *view) error {
	if form.Get("state") != v.State() {
		return site.Conflict(errors.New("the season has changed since this page was shown, so nothing was done; reload the page"))
	}
	return nil
}

// firstDay is 0 if there are no games.
func firstDay(games []saved.Score) (day bb.Date) {
	for _, g := range games {
		if day == 0 || g.Date < day {
			day = g.Date
		}
	}
	return day
}

func simOptions(form url.Values, v *view) (opts saved.SimOptions, err error) {
	opts = saved.SimOptions{Postseason: true, PlayManaged: form.Has("play-managed")}
	switch to := form.Get("to"); to {
	case "day":
		opts.Through = firstDay(v.waiting())
	case "date":
		if opts.Through, err = dateIn(form, "through"); err == nil && opts.Through == 0 {
			err = errors.New("choose the last day to play")
		}
	case "managed":
		opts.PlayManaged = false
	case "end":
		opts.Postseason = false
	case "champion":
	default:
		err = fmt.Errorf("%q does not say how far to play; reload the page", to)
	}
	return opts, err
}

// gamesWithoutAJob is a few days of the major leagues, which take less time than reading the cards.
const gamesWithoutAJob = 60

// isLong counts the games ahead. A postseason, whose games are not yet known, is never long.
func isLong(opts saved.SimOptions, v *view) bool {
	last, games := opts.Through, 0
	if stop := firstDay(v.Overview().Next); !opts.PlayManaged && stop != 0 && (last == 0 || stop < last) {
		last = stop
	}
	for _, g := range v.waiting() {
		if last == 0 || g.Date <= last {
			games++
		}
	}
	return games > gamesWithoutAJob
}

func (p *pages) sim(w http.ResponseWriter, r *http.Request, v *view) error {
	form := r.PostForm
	if err := checkState(form, v); err != nil {
		return err
	}
	opts, err := simOptions(form, v)
	if err != nil {
		return err
	}
	if !isLong(opts, v) {
		next, err := p.playOn(r.Context(), v, opts, task.Silent{})
		if err != nil {
			return err
		}
		return site.Redirect(w, r, next)
	}
	return p.site.Start(w, r, site.Job{Title: "Playing " + v.File, On: v.File, Back: v.URL(),
		Run: func(ctx context.Context, listener task.Listener) (string, error) {
			// The request has closed the season by now.
			v, err := p.open(v.File)
			if err != nil {
				return "", err
			}
			defer v.Close()
			if err := checkState(form, v); err != nil {
				return "", err
			}
			return p.playOn(ctx, v, opts, listener)
		}})
}

func (p *pages) playOn(ctx context.Context, v *view, opts saved.SimOptions, listener task.Listener) (next string, err error) {
	n := p.newNotice(listener)
	sitting, err := v.Sim(ctx, opts, n)
	if err != nil {
		return "", err
	}
	n.Done = fmt.Sprintf("Played %s.", plural.Of(sitting.Played, "game"))
	if sitting.InProgress != 0 {
		n.Done += fmt.Sprintf(" Game %d is half played, and must be finished first.", sitting.InProgress)
	} else if len(sitting.Waiting) > 0 {
		g := sitting.Waiting[0]
		n.Done += fmt.Sprintf(" Game %d, %s, waits for its manager.", g.Number, g)
	}
	if times := len(sitting.Emergencies); times > 0 {
		var clubs []bb.TeamID
		for _, breach := range sitting.Emergencies {
			clubs = append(clubs, breach.Team)
		}
		n.Say(fmt.Sprintf("A club with nobody else used a man against the rules %s. See %s under “%s”.",
			plural.Of(times, "time"), lists.Join(slices.Compact(slices.Sorted(slices.Values(clubs))), ", "), statusTab))
	}
	return p.notices.post(v, n, v.URL()), nil
}

func (p *pages) undo(w http.ResponseWriter, r *http.Request, v *view) error {
	if err := checkState(r.PostForm, v); err != nil {
		return err
	}
	number, err := numberIn(r.PostForm, "game")
	if err != nil {
		return err
	}
	n := p.newNotice(task.Silent{})
	change, err := v.Undo(saved.UndoOptions{Day: r.PostForm.Has("day"), Number: number}, n)
	if err != nil {
		return err
	}
	n.Done = changeText("Took back", change.Games)
	for _, file := range change.Kept {
		n.Files = append(n.Files, p.site.Shorten(file))
	}
	if n.Files != nil {
		n.Say(fmt.Sprintf("To enter a kept box score again, correct it and upload it under “%s”.", enterTab))
	}
	return site.Redirect(w, r, p.notices.post(v, n, v.URL()))
}
