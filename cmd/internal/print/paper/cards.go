package paper

// A card is 2.5 by 3.5 inches, and a page holds three rows of three.
const (
	CardWidth, CardHeight = 180, 252
	across                = 3
	CardsToAPage          = across * across
)

// Card is one card of a page.
type Card struct {
	// Bookmarks has the card's title at each level. An empty one is left out.
	Bookmarks   [2]string
	Front, Back func(Pen, Box)
}

func (d *Doc) grid() Box {
	return Box{0, 0, d.size.W, d.size.H}.Inset((d.size.W-across*CardWidth)/2, (d.size.H-across*CardHeight)/2)
}

// Fronts prints a page of cards, with marks to cut by.
func (d *Doc) Fronts(cards []Card) {
	d.addPage()
	grid := d.grid()
	d.cutMarks(grid)
	d.sideways(grid.X-17, grid, d.pageLabel()+" · print at actual size", 7)
	d.sideways(grid.X+grid.W+9, grid, d.Notice, 14)
	for i, card := range cards {
		place := grid.Row(i/across, across).Column(i%across, across)
		for level, title := range card.Bookmarks {
			if title != "" {
				d.Bookmark(title, level)
			}
		}
		d.placeBookmarks(place.Y)
		d.pen.Frame(place, Hairline)
		card.Front(d.pen, place)
	}
}

// Backs prints the other side of a page of cards, for a sheet that turns on its
// long edge. It has no outlines, which would show how far a printer's sides are apart.
func (d *Doc) Backs(cards []Card) {
	d.addPage()
	for i, card := range cards {
		card.Back(d.pen, d.grid().Row(i/across, across).Column(across-1-i%across, across))
	}
}

func (d *Doc) cutMarks(grid Box) {
	const near, length = 2, 7
	for i := range across + 1 {
		x, y := grid.X+float64(i)*CardWidth, grid.Y+float64(i)*CardHeight
		d.pen.Divide(Box{x, grid.Y - near - length, 0, length}, Black)
		d.pen.Divide(Box{x, grid.Y + grid.H + near, 0, length}, Black)
		d.pen.Underline(Box{grid.X - near - length, y, length, 0}, Black)
		d.pen.Underline(Box{grid.X + grid.W + near, y, length, 0}, Black)
	}
}

// sideways prints up a side margin: on Letter paper the cards leave no room above or below.
func (d *Doc) sideways(x float64, grid Box, text string, room float64) {
	y := grid.Y + grid.H
	d.canvas.turned(Point{x, y}, func() { d.pen.Fit(Box{x, y, grid.H, room}.Inset(8, 0), MinSize, Center, Quiet(text)) })
}
