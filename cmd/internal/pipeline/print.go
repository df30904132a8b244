package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/print/colours"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PDFName is that of the whole set's PDF, in its folder.
const PDFName = "cards.pdf"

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
	// Since is an older card set, Rosters a spreadsheet of drafted teams and Colours one of their colours. Each may be empty.
	Since, Rosters, Colours string
	Duplex                  bool
	// Format defaults to PDF.
	Format PrintFormat
	// ImageURL is where the images of the TTS format will be hosted.
	ImageURL string
}

// Printed is a PDF, or a folder, that was written. It has no File if no card differs from PrintOptions.Since.
type Printed struct {
	File                string
	Pages, Files, Cards int
}

// Print writes the PDF, or the folder of pictures, of the set at cards. If path is empty, it goes beside the set.
func Print(ctx context.Context, cards string, opts PrintOptions, path string, listener task.Listener) (Printed, error) {
	set, chosen, err := opts.read(cards, listener)
	if err != nil {
		return Printed{}, err
	}
	cards = task.CardsFile(cards)
	path = cmp.Or(path, filepath.Join(filepath.Dir(cards), opts.defaultName()))
	saver := task.Saver(listener, cards, task.CardsFile(opts.Since), opts.Rosters, opts.Font, opts.Colours)
	var result *print.Result
	if opts.Format.isFolder() {
		result, err = opts.saveFolder(ctx, set, chosen, saver, path, listener)
	} else {
		result, err = savePDF(ctx, set, chosen, saver, path, listener)
	}
	switch {
	case err != nil:
		return Printed{}, err
	case result.Pages+result.Files > 0:
		return Printed{path, result.Pages, result.Files, result.Cards}, nil
	case opts.Since == "":
		return Printed{}, errors.New("this set has nothing in the parts that were chosen; choose others with --parts")
	}
	return Printed{}, nil
}

func savePDF(ctx context.Context, set *schemas.CardSet, opts print.Options, saver safefile.Saver, path string, listener task.Listener) (*print.Result, error) {
	if err := saver.Probe(path); err != nil {
		return nil, err
	}
	result, err := layOut(ctx, set, opts, listener)
	if err != nil || result.Pages == 0 {
		return result, err
	}
	return result, saver.Write(path, safefile.Bytes(result.PDF))
}

func layOut(ctx context.Context, set *schemas.CardSet, opts print.Options, listener task.Listener) (*print.Result, error) {
	return draw(set, opts, listener, func(printer *print.Printer) (*print.Result, error) { return printer.PDF(ctx) })
}

// draw runs one of a printer's formats, and tells the listener how it goes.
func draw(set *schemas.CardSet, opts print.Options, listener task.Listener, format func(*print.Printer) (*print.Result, error)) (*print.Result, error) {
	defer listener.Step("Laying out")()
	opts.Progress = listener.Progress
	// A man who was picked alone has a team of stand-ins only to be fitted and replayed with.
	if t := set.Translation; t != nil && t.Picked && len(opts.Teams)+len(opts.Players)+len(opts.Parts) == 0 && len(t.Cards) > 0 &&
		!slices.ContainsFunc(t.Cards, func(c schemas.TranslatedCard) bool { return c.ID != t.Cards[0].ID }) {
		opts.Players = []bb.PlayerID{t.Cards[0].ID}
	}
	printer, err := print.Open(set, opts)
	if err != nil {
		return nil, err
	}
	result, err := format(printer)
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
	switch {
	case o.Format.isFolder():
		return string(o.Format)
	case len(o.Teams)+len(o.Players)+len(o.Parts) > 0 || o.Since != "" || o.Rosters != "":
		return "selection.pdf"
	}
	return PDFName
}

func (o PrintOptions) read(cards string, listener task.Listener) (set *schemas.CardSet, opts print.Options, err error) {
	if opts.Parts, err = print.ParseParts(o.Parts); err != nil {
		return nil, opts, err
	}
	if err = o.checkFormat(opts.Parts); err != nil {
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
	if o.Colours != "" {
		var problems schemas.Problems
		if opts.Colours, problems, err = colours.Read(o.Colours, set); err != nil {
			return nil, opts, err
		}
		listener.Problems(problems)
	}
	opts.Drafted, opts.Duplex = o.Rosters != "", o.Duplex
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
