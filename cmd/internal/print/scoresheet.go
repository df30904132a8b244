package print

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
)

// The scoresheet's size: two extra innings, and room for a substitute in each place.
const (
	inningsScored  = 11
	placesInOrder  = 9
	pitchersScored = 5
)

func scoresheet(sheet *paper.Sheet) {
	d, room := sheet.Pen, sheet.Room
	facts := room.CutTop(14)
	labels := []string{"Date", "Park", "Day or night", "Temperature", "Wind"}
	for i, label := range labels {
		blank := facts.Column(i, len(labels))
		blank.W -= 6
		d.Line(blank, 7, paper.Left, paper.Quiet(label))
		d.Underline(blank, paper.Grey)
	}
	for i, team := range []string{"Visitors", "Home"} {
		half := room.Row(i, 2)
		half.CutTop(7)
		pitching := half.CutBottom(11 * (pitchersScored + 1))
		half.CutBottom(4)
		battingGrid(d, half, team)
		pitchingGrid(d, pitching)
	}
}

func gridHeading(d paper.Pen, b paper.Box, align paper.Align, text string) {
	d.Fill(b, d.Tint)
	d.Frame(b, paper.Grey)
	d.Line(b.Inset(2, 0), 7, align, paper.Bold(text))
}

func battingGrid(d paper.Pen, b paper.Box, team string) {
	column := func(b paper.Box, align paper.Align, head, foot string, inside func(paper.Box)) {
		gridHeading(d, b.CutTop(12), align, head)
		gridHeading(d, b.CutBottom(13), align, foot)
		for place := range placesInOrder {
			inside(b.Row(place, placesInOrder))
			d.Frame(b.Row(place, placesInOrder), paper.Grey)
		}
	}
	twoLines := func(cell paper.Box) { d.Underline(cell.Row(0, 2), paper.Hairline) }
	column(b.CutLeft(112), paper.Left, team+":", "Runs", twoLines)
	column(b.CutLeft(20), paper.Center, "Pos", "", twoLines)
	for _, total := range []string{"RBI", "H", "R", "AB"} {
		column(b.CutRight(18), paper.Center, total, "", twoLines)
	}
	for inning := range inningsScored {
		column(b.Column(inning, inningsScored), paper.Center, fmt.Sprint(inning+1), "", func(cell paper.Box) {
			infield := cell.Inset(cell.W/2-8, cell.H/2-8)
			d.Polygon(infield.Diamond(), paper.Hairline)
			d.Polygon(infield.Inset(0.6, 0.6).Diamond(), paper.White)
		})
	}
}

func pitchingGrid(d paper.Pen, b paper.Box) {
	column := func(b paper.Box, align paper.Align, head string) {
		gridHeading(d, b.Row(0, pitchersScored+1), align, head)
		for row := range pitchersScored {
			d.Frame(b.Row(row+1, pitchersScored+1), paper.Grey)
		}
	}
	column(b.CutLeft(132), paper.Left, "Pitchers")
	for _, total := range []string{"K", "BB", "ER", "R", "H", "IP"} {
		column(b.CutRight(24), paper.Center, total)
	}
	column(b, paper.Left, "Fatigue")
}
