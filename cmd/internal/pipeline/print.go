package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const pdfName = "cards.pdf"

// PaperOptions say how a PDF looks.
type PaperOptions struct {
	// Size is letter or a4. Font, if set, is a TrueType file.
	Size, Font    string
	BlackAndWhite bool
}

func (o PaperOptions) setup() (setup paper.Setup, err error) {
	setup.BlackAndWhite = o.BlackAndWhite
	if setup.Size, err = paper.SizeNamed(o.Size); err == nil && o.Font != "" {
		setup.Font, err = paper.ReadFont(o.Font)
	}
	return setup, err
}

// PrintOptions choose what to print, by the names that a user would give.
type PrintOptions struct {
	PaperOptions
	Teams, Players, Parts []string
	// Since is an older card set, and Rosters a spreadsheet of drafted teams. Each may be empty.
	Since, Rosters string
}

// Printed is a PDF that was written. It has no pages, and no file, if no card differs from PrintOptions.Since.
type Printed struct {
	File         string
	Pages, Cards int
}

// Print writes the PDF of the set at cards. If path is empty, it goes beside the set.
func Print(ctx context.Context, cards string, opts PrintOptions, path string, listener task.Listener) (Printed, error) {
	set, chosen, err := opts.read(cards, listener)
	if err != nil {
		return Printed{}, err
	}
	cards = task.CardsFile(cards)
	path = cmp.Or(path, filepath.Join(filepath.Dir(cards), opts.defaultName()))
	saver := task.Saver(listener, cards, task.CardsFile(opts.Since), opts.Rosters, opts.Font)
	if err := saver.Probe(path); err != nil {
		return Printed{}, err
	}
	switch result, err := layOut(ctx, set, chosen, listener); {
	case err != nil:
		return Printed{}, err
	case result.Pages > 0:
		return Printed{path, result.Pages, result.Cards}, saver.Write(path, safefile.Bytes(result.PDF))
	case opts.Since == "":
		return Printed{}, errors.New("this set has nothing in the parts that were chosen; choose others with --parts")
	}
	return Printed{}, nil
}

func layOut(ctx context.Context, set *schemas.CardSet, opts print.Options, listener task.Listener) (*print.Result, error) {
	defer listener.Step("Laying out")()
	opts.Progress = listener.Progress
	result, err := print.Print(ctx, set, opts)
	if err != nil {
		return nil, err
	}
	for _, warning := range result.Warnings {
		listener.Say("warning: " + warning)
	}
	return result, nil
}

// defaultName keeps a few cards from replacing the PDF of the whole set.
func (o PrintOptions) defaultName() string {
	if len(o.Teams)+len(o.Players)+len(o.Parts) > 0 || o.Since != "" || o.Rosters != "" {
		return "selection.pdf"
	}
	return pdfName
}

func (o PrintOptions) read(cards string, listener task.Listener) (set *schemas.CardSet, opts print.Options, err error) {
	if opts.Parts, err = print.ParseParts(o.Parts); err != nil {
		return nil, opts, err
	}
	if opts.Setup, err = o.setup(); err != nil {
		return nil, opts, err
	}
	if o.Since != "" {
		if opts.Since, err = schemas.ReadCardSet(o.Since); err != nil {
			return nil, opts, err
		}
	}
	if set, err = rosters.ReadSet(cards, o.Rosters, listener); err != nil {
		return nil, opts, err
	}
	opts.Drafted = o.Rosters != ""
	return set, opts, o.choose(set, &opts)
}

// choose looks up the teams and players that were named.
func (o PrintOptions) choose(set *schemas.CardSet, opts *print.Options) error {
	clubs, players, teamsOf := rosters.Index(set), names.OfSet(set), names.Teams(&set.Targets.Plan)
	for _, query := range o.Teams {
		club, err := clubs.FindClub(query)
		if err != nil {
			return fmt.Errorf("--team: %w", err)
		}
		opts.Teams = append(opts.Teams, club.ID)
	}
	for _, query := range o.Players {
		player, err := players.Find(query)
		if err != nil {
			return fmt.Errorf("--player: %w", err)
		}
		if opts.Teams != nil && !slices.ContainsFunc(teamsOf[player.ID], func(id bb.TeamID) bool { return slices.Contains(opts.Teams, id) }) {
			return fmt.Errorf("--player: %s is on none of the teams chosen; add his team or leave out --team", player)
		}
		opts.Players = append(opts.Players, player.ID)
	}
	return nil
}
