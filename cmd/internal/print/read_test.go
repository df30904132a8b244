package print

import (
	"bytes"
	"compress/zlib"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"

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

var cardFoot = regexp.MustCompile(`(\(generic pitcher\)|\S+) · set [0-9a-f]{6} (·)?`)

// cardsIn returns the text of each player's cards. A card's foot is drawn before its rows.
func cardsIn(t *testing.T, result *Result) map[bb.PlayerID][]string {
	t.Helper()
	text, cards := textOf(t, result)+" ", map[bb.PlayerID][]string{}
	feet := cardFoot.FindAllStringSubmatchIndex(text, -1)
	for i, foot := range feet {
		end := len(text)
		if i+1 < len(feet) {
			end = feet[i+1][0]
		}
		if id := bb.PlayerID(text[foot[2]:foot[3]]); foot[4] < 0 && id != "2001" {
			cards[id] = append(cards[id], " "+text[foot[1]:end])
		}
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
