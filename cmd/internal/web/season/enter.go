package season

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
)

var entryPage = newPage[entry]("enter.html")

// entry has no Choices if no game is left.
type entry struct {
	*view
	Fixture game
	Choices []saved.Score
	Sides   [2]sideForm
}

// gamesOffered is a month of one club's. The schedule leads to any other.
const gamesOffered = 30

func showEntry(w http.ResponseWriter, r *http.Request, v *view) error {
	number, err := numberIn(r.Form, "game")
	if err != nil {
		return err
	}
	page, waiting := entry{view: v}, v.waiting()
	if number != 0 && !slices.ContainsFunc(waiting, func(s saved.Score) bool { return s.Number == number }) {
		return site.Redirect(w, r, BoxURL(v.File, number))
	}
	if len(waiting) == 0 {
		return entryPage.Show(w, v.heading(enterTab), page)
	}
	if page.Choices = slices.DeleteFunc(slices.Clone(waiting), func(s saved.Score) bool { return !v.GameOf(s).Managed() }); len(page.Choices) == 0 {
		page.Choices = waiting
	}
	page.Choices = page.Choices[:min(len(page.Choices), gamesOffered)]
	blank, err := v.Blank(saved.FormOptions{Number: cmp.Or(number, page.Choices[0].Number), Games: 1})
	if err != nil {
		return err
	}
	page.Fixture = v.GameOf(blank.Games[0])
	if !slices.ContainsFunc(page.Choices, func(s saved.Score) bool { return s.Number == page.Fixture.Number }) {
		page.Choices = append(page.Choices, blank.Games[0])
	}
	for i, name := range sideNames {
		page.Sides[i] = newSideForm(v, name, &blank.Forms[0].Sides[i])
	}
	return entryPage.Show(w, v.heading(enterTab), page)
}

// enter asks only that the form's own game is still waiting, and not that the whole
// season is unchanged: a box score takes long to type, and a reload would lose it.
func (p *pages) enter(w http.ResponseWriter, r *http.Request, v *view) (err error) {
	form, waiting := r.PostForm, v.waiting()
	at := slices.IndexFunc(waiting, func(s saved.Score) bool {
		return strconv.Itoa(s.Number) == form.Get("game") && string(s.Away) == form.Get("away") && string(s.Home) == form.Get("home")
	})
	if at < 0 {
		return site.Conflict(errors.New("this game is no longer waiting for a result, so nothing was entered; to replace a result, undo it from its box score in another tab"))
	}
	g, fields := waiting[at], []typed.Fields{scoreFields(form)}
	if form.Has("box") {
		if fields, err = boxFields(form, v); err != nil {
			return err
		}
	}
	for _, row := range fields {
		row["game_number"] = strconv.Itoa(g.Number)
	}
	n := p.newNotice(task.Silent{})
	change, err := v.Enter(saved.Results{Fields: fields}, n)
	if err != nil {
		return err
	}
	n.Done = changeText("Entered", change.Games)
	return site.Redirect(w, r, p.notices.post(v, n, BoxURL(v.File, g.Number)))
}

// scoreFields takes fields that are named for the columns of a sheet of scores.
func scoreFields(form url.Values) typed.Fields {
	fields := typed.Fields{}
	for _, c := range []sheet.Column{"away", "home", "away_runs", "home_runs", "innings", "away_pitcher", "home_pitcher"} {
		fields[c] = form.Get(string(c))
	}
	return fields
}
