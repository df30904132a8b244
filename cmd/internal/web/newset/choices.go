package newset

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/cmd/internal/web/site"
	"github.com/waxpack/waxpack/schemas"
	"github.com/waxpack/waxpack/seasons"
)

// choices are the fields of a form that makes a set. They travel in the
// address, so that going back to a page finds them as they were.
type choices struct{ url.Values }

func choicesIn(form url.Values) choices {
	kept := []string{"built-in", "game", "name", "year", "league", "encoding", "context", "regress", "era", "era-from", "replays", "paper", "skip", "table"}
	for _, game := range schemas.Games() {
		kept = append(kept, "with-"+string(game), "without-"+string(game))
	}
	c := choices{url.Values{}}
	for _, field := range kept {
		for _, value := range form[field] {
			if value = strings.TrimSpace(value); value != "" {
				c.Add(field, value)
			}
		}
	}
	return c
}

// at is the address of a page with these choices.
func (c choices) at(page string) string { return strings.TrimSuffix(page+"?"+c.Encode(), "?") }

// Includes reports whether a field has a value, as a box that was ticked does.
func (c choices) Includes(field, value string) bool { return slices.Contains(c.Values[field], value) }

// Game is the first one until another is chosen.
func (c choices) Game() schemas.GameName {
	return cmp.Or(schemas.GameName(c.Get("game")), schemas.BoxSeat)
}

// Paper is the size of the PDF's pages.
func (c choices) Paper() pipeline.PaperOptions { return site.ReadPaper(c.Get("paper")) }

const usualReplays = 1000

func (c choices) verifyOptions() (pipeline.VerifyOptions, error) {
	return site.ReadReplays(cmp.Or(c.Get("replays"), strconv.Itoa(usualReplays)))
}

// compileOptions has no source but the built-in year, if one was chosen.
func (p *pages) compileOptions(c choices) (opts pipeline.CompileOptions, err error) {
	game := string(c.Game())
	opts = pipeline.CompileOptions{Game: c.Game(), With: c.Values["with-"+game], Without: c.Values["without-"+game],
		Regress: cmp.Or(schemas.Regress(c.Get("regress")), schemas.RegressReplay)}
	opts.BuiltInYears, opts.Encoding = true, c.Get("encoding")
	opts.Leagues = strings.Fields(strings.ReplaceAll(c.Get("league"), ",", " "))
	if year := c.Get("built-in"); year != "" {
		if !isBuiltIn(year) {
			return opts, fmt.Errorf("%q is not a built-in year; choose one from the list", year)
		}
		opts.Paths = []string{year}
	}
	if year := c.Get("year"); year != "" {
		if opts.Year, err = strconv.Atoi(year); err != nil {
			return opts, fmt.Errorf("%q is not a year; write one, such as 1996", year)
		}
	}
	if c.Has("era") {
		if opts.Era.Name, err = era.Parse(c.Get("era")); err != nil {
			return opts, err
		}
	}
	if opts.Context, err = p.otherSource(c.Get("context")); err != nil {
		return opts, err
	}
	opts.Era.From, err = p.otherSource(c.Get("era-from"))
	return opts, err
}

func isBuiltIn(year string) bool {
	return slices.ContainsFunc(seasons.Years(), func(y int) bool { return strconv.Itoa(y) == year })
}

// otherSource takes nothing, a built-in year or uploads/NAME.
func (p *pages) otherSource(choice string) (string, error) {
	if choice == "" || isBuiltIn(choice) {
		return choice, nil
	}
	u, err := p.openUpload(strings.TrimPrefix(choice, uploadsFolder+"/"))
	return u.dir, err
}

// optionsForm fills the fields that every way of making a set has.
type optionsForm struct {
	choices
	Games   []gameChoice
	Years   []int
	Uploads []string
	// Picked leaves out the fields that picks have no use for, and Open shows the less usual ones.
	Picked, Open bool
}

type gameChoice struct {
	Name schemas.GameName
	// On and Off are its optional rules, by how they start.
	On, Off []string
}

func (p *pages) optionsForm(c choices) optionsForm {
	form := optionsForm{choices: c, Years: seasons.Years(), Uploads: p.uploadNames()}
	for _, game := range schemas.Games() {
		on, off := game.OptionalRules()
		form.Games = append(form.Games, gameChoice{game, on, off})
	}
	for field := range c.Values {
		form.Open = form.Open || !slices.Contains([]string{"built-in", "game", "skip", "table"}, field)
	}
	return form
}
