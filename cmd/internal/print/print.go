// Package print turns a card set into a PDF to cut out and play. [Print]
// is the entry point. This package lays out what all games share, and each
// game's template draws its cards and supplies its kit.
package print

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/boxseat"
	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/dynasty"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var templates = map[schemas.GameName]func(*schemas.CardSet) design.Template{
	schemas.BoxSeat: boxseat.New,
	schemas.Dynasty: dynasty.New,
}

// Options say what to print and how. The zero value prints everything on Letter paper.
type Options struct {
	paper.Setup
	// Parts defaults to all of them, or to the cards alone with Players or Since.
	Parts []Part
	// Teams and Players each narrow the cards. Teams also narrows the team sheets and parks.
	Teams   []bb.TeamID
	Players []bb.PlayerID
	// Since is an earlier set. Cards that are the same in it are left out.
	Since *schemas.CardSet
	// Drafted says that the set's clubs are a league's own teams, so that
	// players whom nobody drafted are left out unless Players names them.
	Drafted bool
	// Progress, if set, is called as the teams are laid out.
	Progress func(done, of int)
}

// Result is a finished PDF. With nothing to print it has no pages and no bytes.
type Result struct {
	PDF []byte
	// Cards counts players' and parks' cards.
	Pages, Cards int
	Warnings     []string
}

// job holds the state of one call to Print.
type job struct {
	Options
	set      *schemas.CardSet
	template design.Template
	players  *rosters.Players
	cards    *catalog
	habits   *habits.Charts
	doc      *paper.Doc
	result   Result
}

// Print lays out a set that has passed its Check.
func Print(ctx context.Context, set *schemas.CardSet, opts Options) (*Result, error) {
	newTemplate := templates[set.Game]
	switch {
	case newTemplate == nil:
		return nil, fmt.Errorf("there is no card template for %s", set.Game)
	case opts.Since != nil && opts.Since.Game != set.Game:
		return nil, fmt.Errorf("the old set is for %s and the new one for %s; compare two sets of one game", opts.Since.Game, set.Game)
	}
	cards, err := newCatalog(set)
	if err != nil {
		return nil, err
	}
	charts, err := habits.Open(set.Targets.Plan.Habits, set.Year)
	if err != nil {
		return nil, err
	}
	j := &job{Options: opts, set: set, template: newTemplate(set), players: rosters.Index(set), cards: cards, habits: charts}
	if len(j.Parts) == 0 {
		j.Parts = j.usualParts()
	}
	j.doc = paper.New(j.title(), opts.Setup)
	j.doc.Footer = strings.TrimSpace(fmt.Sprintf("Waxpack %s", cards.year)) + " · set " + cards.version
	if !j.wants(Title) {
		j.doc.Notice = strings.Join(set.Credits, " ")
	}
	j.frontMatter()
	if err := j.teams(ctx); err != nil {
		return nil, err
	}
	j.kit()
	j.warn()
	if j.result.Pages = j.doc.Pages(); j.result.Pages > 0 {
		var pdf bytes.Buffer
		if err := j.doc.Write(&pdf); err != nil {
			return nil, err
		}
		j.result.PDF = pdf.Bytes()
	}
	return &j.result, ctx.Err()
}

func (j *job) title() string {
	return strings.TrimSpace(j.cards.year + " cards for " + j.template.Title())
}

func (j *job) wants(part Part) bool { return slices.Contains(j.Parts, part) }

// picksCards reports whether single cards were asked for, and not whole teams.
func (j *job) picksCards() bool { return len(j.Players) > 0 || j.Since != nil }

func (j *job) usualParts() []Part {
	switch {
	case len(j.Players) > 0:
		return []Part{Cards}
	case j.Since != nil:
		return []Part{Cards, Parks}
	}
	return allParts
}

// clubs returns the teams to print, in the set's order.
func (j *job) clubs() (clubs []*schemas.Club) {
	for i := range j.set.Targets.Plan.Clubs {
		if club := &j.set.Targets.Plan.Clubs[i]; len(j.Teams) == 0 || slices.Contains(j.Teams, club.ID) {
			clubs = append(clubs, club)
		}
	}
	return clubs
}

func clubName(club *schemas.Club) string { return cmp.Or(club.Name, string(club.ID)) }

// lettersNamed is as many missing letters as a warning lists.
const lettersNamed = 8

func (j *job) warn() {
	if missing := j.doc.Missing(); len(missing) > 0 {
		var letters []string
		for _, r := range missing[:min(len(missing), lettersNamed)] {
			letters = append(letters, fmt.Sprintf("%#U", r))
		}
		if more := len(missing) - lettersNamed; more > 0 {
			letters = append(letters, fmt.Sprintf("and %d more", more))
		}
		j.result.Warnings = append(j.result.Warnings, fmt.Sprintf("the font has no glyph for %s, so each is printed as ?; "+
			"give 'waxpack print' a TrueType font that has them, with --font FILE", strings.Join(letters, ", ")))
	}
	if j.doc.RightToLeft() {
		j.result.Warnings = append(j.result.Warnings, "some text is in a right-to-left script, and is printed from left to right with its letters unjoined; spell those names in another script")
	}
	if stale := j.staleParts(); len(stale) > 0 {
		j.result.Warnings = append(j.result.Warnings, fmt.Sprintf("the kit differs too; print it without --changed-since, with --parts %s", joinParts(stale, ",")))
	}
}
