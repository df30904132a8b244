package pipeline

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// PrintFormat is what Print writes.
type PrintFormat string

// The formats. PNG is a picture of each card, and TTS is decks for Tabletop Simulator.
const (
	PDF PrintFormat = "pdf"
	PNG PrintFormat = "png"
	TTS PrintFormat = "tts"
)

// PrintFormats lists them.
var PrintFormats = []PrintFormat{PDF, PNG, TTS}

func (f PrintFormat) isFolder() bool { return f == PNG || f == TTS }

func (o PrintOptions) checkFormat(parts []print.Part) error {
	address, err := url.Parse(o.ImageURL)
	switch {
	case o.Format != "" && !slices.Contains(PrintFormats, o.Format):
		return fmt.Errorf("%q is not a format; choose pdf, png or tts", o.Format)
	case o.Format.isFolder() && len(parts) > 0 && !slices.ContainsFunc(parts, print.Part.CutOut):
		return fmt.Errorf("--format %s has only the parts cards, deck and parks; print the others as a PDF", o.Format)
	case o.ImageURL == "":
	case o.Format != TTS:
		return errors.New("--image-url is for Tabletop Simulator; add --format tts")
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return fmt.Errorf("--image-url: %q is not a web address; give that of the folder that will hold the images, such as https://example.com/cards", o.ImageURL)
	}
	return nil
}

func (o PrintOptions) saveFolder(ctx context.Context, set *schemas.CardSet, opts print.Options, saver safefile.Saver, dir string, listener task.Listener) (*print.Result, error) {
	out, err := saver.NewBatch(dir)
	if err != nil {
		return nil, err
	}
	defer out.Discard()
	result, err := draw(set, opts, listener, func(printer *print.Printer) (*print.Result, error) {
		if o.Format == PNG {
			return printer.Pictures(ctx, out)
		}
		address, err := o.imageAddress(dir)
		if err != nil {
			return nil, err
		}
		return printer.Tabletop(ctx, out, address)
	})
	if err != nil || result.Files == 0 {
		return result, err
	}
	if o.Format == TTS && o.ImageURL == "" {
		listener.Say("note: the decks point to images on this computer, which other players will not see; to share them, host the images and give --image-url")
	}
	return result, safefile.Commit(out)
}

// imageAddress returns the way to an image that is hosted at ImageURL, or else lies in dir.
func (o PrintOptions) imageAddress(dir string) (func(name string) string, error) {
	if o.ImageURL != "" {
		base, err := url.Parse(o.ImageURL)
		return func(name string) string { return base.JoinPath(name).String() }, err
	}
	dir, err := filepath.Abs(dir)
	return func(name string) string {
		return "file:///" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(dir, name)), "/")
	}, err
}
