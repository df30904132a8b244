package print

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
)

// Tabletop Simulator takes a sheet of up to 10 by 7 cards and 4,096 pixels a side. This one is 4,050 by
// 3,780, which keeps the smallest type 22 pixels high. Its editor allows no fewer than 2 by 2.
const (
	sheetAcross, sheetDown, sheetLeast = 6, 4, 2
	sheetDPI                           = 270
	// A card's id is its sheet's number times this, plus its place on the sheet.
	idsToASheet = 100
)

// savedObject is a file of Tabletop Simulator's Saved Objects folder. Its names, and those below, are the format's own.
type savedObject struct {
	SaveName     string
	ObjectStates []objectState
}

type objectState struct {
	Name, Nickname   string
	Description      string `json:",omitempty"`
	Transform        transform
	CardID           int                `json:",omitempty"`
	DeckIDs          []int              `json:",omitempty"`
	CustomDeck       map[int]customDeck `json:",omitempty"`
	ContainedObjects []objectState      `json:",omitempty"`
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

// customDeck is one sheet.
type customDeck struct {
	FaceURL, BackURL    string
	NumWidth, NumHeight int
	// Without BackIsHidden, the sheet's last place would be what others see of a card in a hand.
	BackIsHidden, UniqueBack bool
}

// Tabletop writes a Tabletop Simulator saved object for each club, the flip cards and the
// parks, and their sheets of images. Address says where the program will find an image.
func (pr *Printer) Tabletop(ctx context.Context, folder Folder, address func(name string) string) (*Result, error) {
	// Sheets are numbered across all the decks, so that cards keep their ids when decks are mixed.
	number := 0
	return pr.writeFolder(ctx, folder, func(w *folderWriter, pile pile) error {
		stem := w.stem(pr.cards.year, pile.name)
		// The program keeps an image for ever under its address, so other cards need another name.
		save := func(ending string, picture *image.RGBA) string {
			name := fmt.Sprintf("%s-%s-%s.png", stem, pr.cards.version, ending)
			// An error stays with w.
			_ = w.addPicture(name, picture)
			return address(name)
		}
		deck := objectState{Name: "DeckCustom", Nickname: strings.TrimSpace(pr.cards.year + " " + pile.name), Description: strings.Join(pr.set.Credits, " "),
			Transform: transform{PosY: 1, RotY: 180, ScaleX: 1, ScaleY: 1, ScaleZ: 1}, CustomDeck: map[int]customDeck{}}
		if pile.shuffled {
			deck.Transform.RotZ = 180
		}
		sheet := customDeck{BackIsHidden: true, UniqueBack: pr.Duplex && !pile.shuffled}
		if !sheet.UniqueBack {
			sheet.BackURL = save("back", pr.Back(pile.cover, sheetDPI).RGBA)
		}
		for cards := range slices.Chunk(pile.cards, sheetAcross*sheetDown) {
			if err := w.ctx.Err(); err != nil {
				return err
			}
			sheet.NumWidth = max(min(len(cards), sheetAcross), sheetLeast)
			sheet.NumHeight = max((len(cards)+sheet.NumWidth-1)/sheet.NumWidth, sheetLeast)
			ending := fmt.Sprint(len(deck.CustomDeck) + 1)
			if sheet.FaceURL = save(ending, pr.drawSheet(sheet, cards, func(c Card) design.Side { return c.front })); sheet.UniqueBack {
				sheet.BackURL = save(ending+backEnding, pr.drawSheet(sheet, cards, func(c Card) design.Side { return c.back }))
			}
			number++
			deck.add(number, sheet, cards)
		}
		return w.add(stem+".json", deck.write)
	})
}

func (pr *Printer) drawSheet(sheet customDeck, cards []Card, side func(Card) design.Side) *image.RGBA {
	all := paper.Box{W: float64(sheet.NumWidth) * paper.CardWidth, H: float64(sheet.NumHeight) * paper.CardHeight}
	canvas := paper.NewPicture(paper.Size{W: all.W, H: all.H}, sheetDPI)
	for i, card := range cards {
		card.draw(side(card), pr.pen.On(canvas), all.Row(i/sheet.NumWidth, sheet.NumHeight).Column(i%sheet.NumWidth, sheet.NumWidth))
	}
	return canvas.RGBA
}

// add puts a sheet's cards in a deck.
func (deck *objectState) add(number int, sheet customDeck, cards []Card) {
	deck.CustomDeck[number] = sheet
	for place, card := range cards {
		id := idsToASheet*number + place
		deck.DeckIDs = append(deck.DeckIDs, id)
		deck.ContainedObjects = append(deck.ContainedObjects,
			objectState{Name: "Card", Nickname: card.Name, Transform: deck.Transform, CardID: id, CustomDeck: map[int]customDeck{number: sheet}})
	}
}

func (deck objectState) write(file io.Writer) error {
	saved := savedObject{deck.Nickname, []objectState{deck}}
	if len(deck.ContainedObjects) == 1 {
		// The program has no deck of one card.
		saved.ObjectStates = deck.ContainedObjects
	}
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	return encoder.Encode(saved)
}
