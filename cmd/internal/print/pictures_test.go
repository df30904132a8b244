package print

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type memoryFolder struct {
	sync.Mutex
	files map[string][]byte
}

func newFolder() *memoryFolder { return &memoryFolder{files: map[string][]byte{}} }

func (f *memoryFolder) Write(name string, fill func(io.Writer) error) error {
	var file bytes.Buffer
	err := fill(&file)
	f.Lock()
	defer f.Unlock()
	f.files[name] = file.Bytes()
	return err
}

// picture decodes a file, which is an *image.RGBA only if it has no alpha channel.
func (f *memoryFolder) picture(t *testing.T, name string) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(f.files[name]))
	picture, isRGB := decoded.(*image.RGBA)
	if !isRGB {
		t.Fatalf("%s is not an RGB image: %v", name, err)
	}
	return picture
}

// shows reports whether a picture is at a place in another, but for rounding at the edges of shapes.
func shows(sheet *image.RGBA, at image.Point, card *image.RGBA) bool {
	const mostDiffering = 300
	differing := 0
	for y := 0; y < card.Rect.Dy() && differing <= mostDiffering; y++ {
		row := sheet.Pix[sheet.PixOffset(at.X, at.Y+y):]
		for i, want := range card.Pix[y*card.Stride:][:card.Stride] {
			if max(want, row[i])-min(want, row[i]) > 128 {
				differing++
			}
		}
	}
	return differing <= mostDiffering
}

// The format's fields, spelled apart from the writer's.
type savedDeck struct {
	Name, Nickname string
	CardID         int
	DeckIDs        []int
	CustomDeck     map[int]struct {
		FaceURL, BackURL    string
		NumWidth, NumHeight int
		UniqueBack          bool
	}
	ContainedObjects []savedDeck
}

func tabletop(t *testing.T, pr *Printer, file string) (savedDeck, *memoryFolder) {
	t.Helper()
	folder := newFolder()
	if _, err := pr.Tabletop(t.Context(), folder, func(name string) string { return "host/" + name }); err != nil {
		t.Fatal(err)
	}
	var saved struct{ ObjectStates []savedDeck }
	if err := json.Unmarshal(folder.files[file], &saved); err != nil || len(saved.ObjectStates) != 1 {
		t.Fatalf("%s, among %q, is not one object: %v", file, slices.Sorted(maps.Keys(folder.files)), err)
	}
	return saved.ObjectStates[0], folder
}

func TestEveryCardIsOnceInItsClubsDeckWhereItsIDSays(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	club := &set.Targets.Plan.Clubs[1]
	club.Roster = append(club.Roster, set.Targets.Plan.Clubs[0].Roster[:3]...)
	pr := opened(t, set, Options{Teams: []bb.TeamID{club.ID}, Parts: []Part{Cards}})
	deck, folder := tabletop(t, pr, "2001-club-bbb.json")

	// The cards are counted from the set, and each is drawn on its own.
	want := map[string]*image.RGBA{}
	for _, face := range set.Cards.Faces() {
		if face.ID == schemas.GenericBatter || slices.ContainsFunc(club.Roster, func(m schemas.Member) bool { return m.ID == face.ID }) {
			card := pr.PlayerCards(face.ID, face.Role, club.ID)[0]
			want[card.Name] = pr.Front(card, sheetDPI).RGBA
		}
	}
	if deck.Name != "DeckCustom" || len(deck.CustomDeck) < 2 || len(deck.ContainedObjects) != len(want) || len(deck.DeckIDs) != len(want) {
		t.Fatalf("a %s has %d cards and %d ids on %d sheets, want %d on two", deck.Name, len(deck.ContainedObjects), len(deck.DeckIDs), len(deck.CustomDeck), len(want))
	}
	sheets := map[int]*image.RGBA{}
	for number, sheet := range deck.CustomDeck {
		sheets[number] = folder.picture(t, strings.TrimPrefix(sheet.FaceURL, "host/"))
		folder.picture(t, strings.TrimPrefix(sheet.BackURL, "host/"))
		if size := sheets[number].Rect.Max; size.X > 4096 || size.Y > 4096 || sheet.NumWidth > 10 || sheet.NumHeight > 7 {
			t.Errorf("sheet %d is %v pixels and %d by %d cards", number, size, sheet.NumWidth, sheet.NumHeight)
		}
	}
	for i, card := range deck.ContainedObjects {
		sheet, place, pixels := deck.CustomDeck[card.CardID/100], card.CardID%100, sheets[card.CardID/100]
		at := image.Pt(place%sheet.NumWidth*pixels.Rect.Dx()/sheet.NumWidth, place/sheet.NumWidth*pixels.Rect.Dy()/sheet.NumHeight)
		var found []string
		for name, picture := range want {
			if shows(pixels, at, picture) {
				found = append(found, name)
			}
		}
		if deck.DeckIDs[i] != card.CardID || !slices.Equal(found, []string{card.Nickname}) {
			t.Errorf("%s has the ids %d and %d, where the sheet shows %q", card.Nickname, card.CardID, deck.DeckIDs[i], found)
		}
		delete(want, card.Nickname)
	}
}

func TestOneCardIsNoDeckAndHasItsOwnBack(t *testing.T) {
	pr := opened(t, smallSet(t, schemas.Dynasty), Options{Players: []bb.PlayerID{"AAA-b1"}, Duplex: true})
	card, folder := tabletop(t, pr, "2001-club-aaa.json")
	sheet := card.CustomDeck[1]
	if card.Name != "Card" || card.CardID != 100 || !sheet.UniqueBack || sheet.NumWidth != 2 || sheet.NumHeight != 2 {
		t.Fatalf("got %+v", card)
	}
	if back := pr.Back(pr.PlayerCards("AAA-b1", bb.Batter, "AAA")[0], sheetDPI); !shows(folder.picture(t, strings.TrimPrefix(sheet.BackURL, "host/")), image.Point{}, back.RGBA) {
		t.Error("the sheet of backs does not start with his")
	}
}

func TestPicturesHaveSafeNamesOfTheirOwn(t *testing.T) {
	set, ids := withNames(t, schemas.BoxSeat, "José O'Day", "../Jose ODay", "Jose ODay Back")
	set.Credits = []string{"Counted by the Owls."}
	folder := newFolder()
	result, err := opened(t, set, Options{Players: ids, Duplex: true}).Pictures(t.Context(), folder)
	want := strings.Fields(`aaa-jose-oday-2-back.png aaa-jose-oday-2.png aaa-jose-oday-3-back.png aaa-jose-oday-3.png
		aaa-jose-oday-back-back.png aaa-jose-oday-back.png credits.txt`)
	if got := slices.Sorted(maps.Keys(folder.files)); err != nil || result.Files != len(want) || !slices.Equal(got, want) {
		t.Fatalf("got %q, %v", got, err)
	}
	if size := folder.picture(t, want[0]).Rect.Max; size != image.Pt(750, 1050) {
		t.Errorf("a card is %v pixels", size)
	}
}

func TestAPicturesRowIsWhereItsPixelsChange(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	pr, batter := opened(t, set, Options{}), &set.Cards.(*bs.Cards).Batters[0]
	card := pr.PlayerCards(batter.ID, bb.Batter, "AAA")[0]
	before := pr.Front(card, 144)
	batter.VsRight.Rows[20] = bs.Row{Low: bs.Result{Play: bs.HR}, High: bs.Result{Play: bs.HR}}
	after, changed := pr.Front(card, 144), image.Rectangle{}
	for i := range after.Pix {
		if x, y := i%after.Stride/4, i/after.Stride; after.Pix[i] != before.Pix[i] {
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if row := after.Rows[bb.VsRight][20]; changed.Empty() || !changed.In(row.Inset(-1)) || after.Rect.Dx() != 2*paper.CardWidth {
		t.Errorf("the row is at %v, and the pixels changed in %v", row, changed)
	}
}
