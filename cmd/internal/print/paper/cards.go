package paper

// A card is 2.5 by 3.5 inches, and a page holds three rows of three.
const (
	CardWidth, CardHeight = 180, 252
	across                = 3
	perPage               = across * across
)

// Card returns the place of the next card, starting a page when it must.
func (d *Doc) Card() Box {
	grid := Box{0, 0, d.Size.W, d.Size.H}.Inset((d.Size.W-across*CardWidth)/2, (d.Size.H-across*CardHeight)/2)
	if d.cardsOnPage%perPage == 0 {
		d.addPage()
		d.cutMarks(grid)
		d.sideways(grid.X-17, grid, d.pageLabel()+" · print at actual size", 7)
		d.sideways(grid.X+grid.W+9, grid, d.Notice, 14)
	}
	card := grid.Row(d.cardsOnPage/across, across).Column(d.cardsOnPage%across, across)
	d.cardsOnPage++
	d.placeBookmarks(card.Y)
	d.Frame(card, Hairline)
	return card
}

// EndCards makes the next card start a page.
func (d *Doc) EndCards() { d.cardsOnPage = 0 }

func (d *Doc) cutMarks(grid Box) {
	const near, far = 2, 9
	for i := range across + 1 {
		x, y := grid.X+float64(i)*CardWidth, grid.Y+float64(i)*CardHeight
		d.Rule(x, grid.Y-far, x, grid.Y-near, Black)
		d.Rule(x, grid.Y+grid.H+near, x, grid.Y+grid.H+far, Black)
		d.Rule(grid.X-far, y, grid.X-near, y, Black)
		d.Rule(grid.X+grid.W+near, y, grid.X+grid.W+far, y, Black)
	}
}

// sideways prints up a side margin: on Letter paper the cards leave no room above or below.
func (d *Doc) sideways(x float64, grid Box, text string, room float64) {
	if text == "" {
		return
	}
	y := grid.Y + grid.H
	d.pdf.TransformBegin()
	d.pdf.TransformRotate(90, snap(x), snap(y))
	d.Fit(Box{x, y, grid.H, room}.Inset(8, 0), MinSize, Center, Quiet(text))
	d.pdf.TransformEnd()
	// Ending the rotation also restores the font and ink from before it.
	d.fonts.current = nil
	d.pdf.SetFillColor(d.rgb(Black))
}
