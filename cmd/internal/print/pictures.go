package print

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/safefile"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PictureDPI is that of print shops, and makes a card 750 by 1,050 pixels.
const PictureDPI = 300

// Picture is one side of a card, as it prints.
type Picture struct {
	*image.RGBA
	// Rows gives the pixels of each row that is on it, by its place in the Columns of the card's [bb.Face].
	Rows [2]map[int]image.Rectangle
}

var cardBox = paper.Box{W: paper.CardWidth, H: paper.CardHeight}

// Front draws a card's front at so many pixels to the inch.
func (pr *Printer) Front(card Card, dpi int) Picture { return pr.picture(card, card.front, dpi) }

// Back draws its back.
func (pr *Printer) Back(card Card, dpi int) Picture { return pr.picture(card, card.back, dpi) }

func (pr *Printer) picture(card Card, side design.Side, dpi int) Picture {
	canvas := paper.NewPicture(paper.Size{W: cardBox.W, H: cardBox.H}, dpi)
	picture := Picture{canvas.RGBA, [2]map[int]image.Rectangle{bb.VsLeft: {}, bb.VsRight: {}}}
	for _, place := range card.draw(side, pr.pen.On(canvas), cardBox) {
		picture.Rows[place.Column][place.Index] = canvas.Pixels(place.Box)
	}
	return picture
}

// Folder takes the files of a printing that has many, from several goroutines at once.
type Folder interface {
	Write(name string, fill func(io.Writer) error) error
}

// folderWriter compresses pictures while the next ones are drawn.
type folderWriter struct {
	folder Folder
	ctx    context.Context
	group  *errgroup.Group
	taken  map[string]bool
	files  int
}

// Compressing takes about as long as drawing, so more goroutines than this would only hold more pictures in memory.
const mostCompressing = 4

// writeFolder has write add each pile's files, and adds the credits that must go with them.
func (pr *Printer) writeFolder(ctx context.Context, folder Folder, write func(*folderWriter, pile) error) (*Result, error) {
	w, piles := &folderWriter{folder: folder, taken: map[string]bool{}}, pr.piles()
	w.group, w.ctx = errgroup.WithContext(ctx)
	w.group.SetLimit(min(runtime.GOMAXPROCS(0), mostCompressing))
	for i, pile := range piles {
		pr.Progress(i, len(piles))
		if write(w, pile) != nil {
			break
		}
	}
	if len(piles) > 0 && len(pr.set.Credits) > 0 {
		w.add("credits.txt", safefile.Bytes([]byte(strings.Join(pr.set.Credits, "\n")+"\n")))
	}
	result := pr.result(piles)
	result.Files = w.files
	return result, cmp.Or(w.group.Wait(), ctx.Err())
}

// add returns an error once any file has failed or the work was stopped.
func (w *folderWriter) add(name string, fill func(io.Writer) error) error {
	w.files++
	w.group.Go(func() error { return w.folder.Write(name, fill) })
	return w.ctx.Err()
}

func (w *folderWriter) addPicture(name string, picture *image.RGBA) error {
	return w.add(name, func(file io.Writer) error { return png.Encode(file, picture) })
}

// longestStem leaves room for an ending in the 255 bytes of a file's name, in any script.
const longestStem = 60

// stem makes words into the start of a file's name that suits every system, and numbers one that is taken.
func (w *folderWriter) stem(words ...string) string {
	plain := fmt.Sprintf("%.*s", longestStem, strings.ReplaceAll(names.Fold(strings.Join(words, " ")), " ", "-"))
	stem := plain
	for n := 2; w.taken[stem] || w.taken[stem+backEnding] || stem == ""; n++ {
		stem = fmt.Sprintf("%s-%d", plain, n)
	}
	w.taken[stem], w.taken[stem+backEnding] = true, true
	return stem
}

const backEnding = "-back"

// Pictures writes a PNG file for each card, and with Duplex another for its back.
func (pr *Printer) Pictures(ctx context.Context, folder Folder) (*Result, error) {
	return pr.writeFolder(ctx, folder, func(w *folderWriter, pile pile) error {
		for _, card := range pile.cards {
			stem := w.stem(design.If(!pile.shuffled, pile.id), card.Name)
			err := w.addPicture(stem+".png", pr.Front(card, PictureDPI).RGBA)
			if pr.Duplex && !pile.shuffled {
				err = w.addPicture(stem+backEnding+".png", pr.Back(card, PictureDPI).RGBA)
			}
			if err != nil {
				return err
			}
		}
		if pr.Duplex && pile.shuffled {
			return w.addPicture(w.stem(pile.name)+backEnding+".png", pr.Back(pile.cover, PictureDPI).RGBA)
		}
		return nil
	})
}
