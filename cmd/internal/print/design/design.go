// Package design says what a game gives the printer, and holds the parts that
// all games' cards share.
package design

import (
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Template is one game's cards and kit. Only players' cards are drawn by the
// game. The rest is data, which lets two sets' kits be compared.
type Template interface {
	// Title is the game's name as its players know it.
	Title() string
	// Fronts lays out a player's card, with a pen to measure by. A card that was edited may need more than one.
	Fronts(d paper.Pen, p *Player) []Side
	// Key explains what is on the players' cards.
	Key() []paper.Table
	// Rules lists the options and adjustments that the set was fitted for.
	Rules() []paper.Table
	// Guide takes a reader through a plate appearance, on one page.
	Guide() []paper.Table
	Charts() []Page
	// Deck is empty for a game that has none.
	Deck() []KitCard
	Park(id bb.ParkID) Park
	// Club gives what the game needs to know of a team, in a few words.
	Club(club *schemas.Club) string
	// Fielding gives a player's ratings at a position, for his team's sheet.
	Fielding(id bb.PlayerID, position bb.Position) string
}

// Page is a titled page of tables, or as many pages as they need.
type Page struct {
	Title   string
	Columns int
	Tables  []paper.Table
}

// Park is a ballpark's card, and the weather tables that are printed side by side.
type Park struct {
	Card    KitCard
	Weather []paper.Table
}
