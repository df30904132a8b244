// Package print turns a card set into things to play with. [Open] returns a
// [Printer], which makes a PDF, pictures or Tabletop Simulator's decks from
// one layout. This package lays out what all games share, and each game's
// template draws its cards and supplies its kit.
package print

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/boxseat"
	"github.com/waxpack/waxpack/cmd/internal/print/colours"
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
	// Parts defaults to all but the schedules, or to the cards alone with Players or Since.
	Parts []Part
	// Teams and Players each narrow the cards. Teams also narrows the team sheets and parks.
	Teams   []bb.TeamID
	Players []bb.PlayerID
	// Since is an earlier set. Cards that are the same in it are left out.
	Since *schemas.CardSet
	// Drafted says that the set's clubs are a league's own teams, so that
	// players whom nobody drafted are left out unless Players names them.
	Drafted bool
	// Duplex gives the cards backs, for printing on both sides.
	Duplex  bool
	Colours colours.Table
	// Progress, if set, is called as the cards are drawn.
	Progress func(done, of int)
}

// Result is a finished printing. With nothing to print it has no pages and no files.
type Result struct {
	PDF []byte
	// Cards counts players' and parks' cards. A PDF has pages, and the other formats files.
	Pages, Files, Cards int
	Warnings            []string
}

// Printer lays out one set. It is for one goroutine.
type Printer struct {
	Options
	set      *schemas.CardSet
	template design.Template
	players  *rosters.Players
	cards    *catalog
	habits   *habits.Charts
	pen      paper.Pen
}

// Print returns the PDF of a set that has passed its Check.
func Print(ctx context.Context, set *schemas.CardSet, opts Options) (*Result, error) {
	pr, err := Open(set, opts)
	if err != nil {
		return nil, err
	}
	return pr.PDF(ctx)
}

// Open readies a set that has passed its Check.
func Open(set *schemas.CardSet, opts Options) (*Printer, error) {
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
	pr := &Printer{Options: opts, set: set, template: newTemplate(set), players: rosters.Index(set), cards: cards, habits: charts, pen: paper.NewPen(opts.Setup)}
	if len(pr.Parts) == 0 {
		pr.Parts = pr.usualParts()
	}
	if pr.Progress == nil {
		pr.Progress = func(int, int) {}
	}
	return pr, nil
}

// Key returns the tables that explain a set's cards: their codes, and the guide to a plate appearance.
func Key(set *schemas.CardSet) (codes, guide []paper.Table) {
	template := templates[set.Game](set)
	return template.Key(), template.Guide()
}

func (pr *Printer) title() string {
	return strings.TrimSpace(pr.cards.year + " cards for " + pr.template.Title())
}

func (pr *Printer) wants(part Part) bool { return slices.Contains(pr.Parts, part) }

// picksCards reports whether single cards were asked for, and not whole teams.
func (pr *Printer) picksCards() bool { return len(pr.Players) > 0 || pr.Since != nil }

func (pr *Printer) usualParts() []Part {
	switch {
	case len(pr.Players) > 0:
		return []Part{Cards}
	case pr.Since != nil:
		return []Part{Cards, Parks}
	}
	return slices.DeleteFunc(slices.Clone(allParts), func(part Part) bool { return part == Schedule })
}

// clubs returns the teams to print, in the set's order.
func (pr *Printer) clubs() (clubs []*schemas.Club) {
	for i := range pr.set.Targets.Plan.Clubs {
		if club := &pr.set.Targets.Plan.Clubs[i]; len(pr.Teams) == 0 || slices.Contains(pr.Teams, club.ID) {
			clubs = append(clubs, club)
		}
	}
	return clubs
}

func clubName(club *schemas.Club) string { return cmp.Or(club.Name, string(club.ID)) }

func (pr *Printer) coloursOf(club *schemas.Club) paper.Colours {
	return pr.Colours.Of(club, pr.set.Year)
}

// season names a club with the set's year.
func (pr *Printer) season(club *schemas.Club) string {
	return strings.TrimSpace(pr.cards.year + " " + clubName(club))
}

// lettersNamed is as many missing letters as a warning lists.
const lettersNamed = 8

// result is called once all is drawn.
func (pr *Printer) result(piles []pile) *Result {
	result := &Result{Cards: countCards(piles)}
	if missing := pr.pen.Missing(); len(missing) > 0 {
		var letters []string
		for _, r := range missing[:min(len(missing), lettersNamed)] {
			letters = append(letters, fmt.Sprintf("%#U", r))
		}
		if more := len(missing) - lettersNamed; more > 0 {
			letters = append(letters, fmt.Sprintf("and %d more", more))
		}
		result.Warnings = append(result.Warnings, fmt.Sprintf("the font has no glyph for %s, so each is printed as ?; "+
			"give 'waxpack print' a TrueType font that has them, with --font FILE", strings.Join(letters, ", ")))
	}
	if pr.pen.RightToLeft() {
		result.Warnings = append(result.Warnings, "some text is in a right-to-left script, and is printed from left to right with its letters unjoined; spell those names in another script")
	}
	if stale := pr.staleParts(); len(stale) > 0 {
		result.Warnings = append(result.Warnings, fmt.Sprintf("the kit differs too; print it without --changed-since, with --parts %s", joinParts(stale, ",")))
	}
	return result
}
