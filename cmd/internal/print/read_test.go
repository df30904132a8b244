package print

import (
	"bytes"
	"compress/zlib"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/sharedtest"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func smallSet(t *testing.T, game schemas.GameName) *schemas.CardSet {
	t.Helper()
	return testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: game})
}

func printed(t *testing.T, set *schemas.CardSet, opts Options) *Result {
	t.Helper()
	result, err := Print(t.Context(), set, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func opened(t *testing.T, set *schemas.CardSet, opts Options) *Printer {
	t.Helper()
	pr, err := Open(set, opts)
	if err != nil {
		t.Fatal(err)
	}
	return pr
}

// writing is a canvas that keeps only the text.
type writing []paper.Text

func (w *writing) Fill(paper.Box, paper.Ink)        {}
func (w *writing) Polygon([]paper.Point, paper.Ink) {}
func (w *writing) Text(t paper.Text, _ paper.Ink)   { *w = append(*w, t) }

// in returns the letters that start in a box, without spaces.
func (w writing) in(b paper.Box) (letters string) {
	for _, t := range w {
		if t.At.X >= b.X && t.At.X < b.X+b.W && t.At.Y > b.Y && t.At.Y <= b.Y+b.H {
			letters += t.Letters
		}
	}
	return squeezed(letters)
}

func squeezed(text string) string { return strings.ReplaceAll(text, " ", "") }

func written(pr *Printer, card Card, side design.Side) (text writing, places []design.Place) {
	places = card.draw(side, pr.pen.On(&text), cardBox)
	return text, places
}

// rowsOn returns what is written where the layout says that each row of a player's card is.
func rowsOn(pr *Printer, id bb.PlayerID, role bb.Role) (rows [2][]string) {
	for _, card := range pr.PlayerCards(id, role, "") {
		text, places := written(pr, card, card.front)
		for _, place := range places {
			column := &rows[place.Column]
			*column = append(*column, make([]string, max(place.Index+1-len(*column), 0))...)
			(*column)[place.Index] += text.in(place.Box)
		}
	}
	return rows
}

// extract reads a PDF with Poppler, which shares no code with the writer.
func extract(t *testing.T, result *Result, mode string) string {
	t.Helper()
	cmd := exec.Command(sharedtest.Program(t, "pdftotext"), mode, "-", "-")
	cmd.Stdin = bytes.NewReader(result.PDF)
	text, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// textOf returns the words in the order in which they were drawn.
func textOf(t *testing.T, result *Result) string {
	t.Helper()
	return oneLine(extract(t, result, "-raw"))
}

var cardHead = regexp.MustCompile(`(2001 (?:Club )?\w+) .{1,200}?(\w+-[bp]\d+) · set`)

// cardsIn returns the year and club on each of the players' cards.
func cardsIn(t *testing.T, result *Result) map[bb.PlayerID][]string {
	t.Helper()
	cards := map[bb.PlayerID][]string{}
	for _, head := range cardHead.FindAllStringSubmatch(textOf(t, result), -1) {
		cards[bb.PlayerID(head[2])] = append(cards[bb.PlayerID(head[2])], head[1])
	}
	return cards
}

var stream = regexp.MustCompile(`(?s)/Contents \d+ 0 R>>.*?stream\n(.*?)\nendstream`)

// drawing returns the operators of every page.
func drawing(t *testing.T, result *Result) string {
	t.Helper()
	var all strings.Builder
	pages := stream.FindAllSubmatch(result.PDF, -1)
	if len(pages) != result.Pages {
		t.Fatalf("found %d of %d pages", len(pages), result.Pages)
	}
	for _, page := range pages {
		r, err := zlib.NewReader(bytes.NewReader(page[1]))
		if err == nil {
			_, err = io.Copy(&all, r)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.String()
}

func wantText(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("the text lacks %q", want)
		}
	}
}
