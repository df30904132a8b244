package design

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// KitCard is what the game reads on a flip card or a park card. It has panels, and tables under them.
type KitCard struct {
	Title  string
	Panels []Panel
	Tables []paper.Table
}

// Panel is a band of large figures across a card, each under its label.
type Panel struct {
	Heading string
	// Size is the figures' type size.
	Size   float64
	Fields []Field
}

const panelHeading = 10

func (p Panel) height() float64 { return panelHeading + SmallLine + p.Size + 3 }

// Front lays out the card, whose places are its panels. For a park, factors says how it really played.
func (k KitCard) Front(under, foot string, factors *schemas.ParkTarget) Side {
	return func(d paper.Pen, card paper.Box) (panels []Place) {
		body := Head{Name: k.Title, Under: under}.frame(d, card.Inset(border, border), paper.Plain("Waxpack"), paper.Plain(foot))
		if factors != nil {
			drawFactors(d, body.CutBottom(58), factors)
		}
		spare := 0.0
		if len(k.Tables) == 0 {
			spare = body.H
			for _, panel := range k.Panels {
				spare -= panel.height()
			}
		}
		for i, panel := range k.Panels {
			extra := spare / float64(len(k.Panels))
			box := body.CutTop(panel.height() + extra)
			panels = append(panels, Place{Index: i, Box: box})
			heading(d, box.CutTop(panelHeading), panel.Heading)
			Figures(d, box.Inset(2, extra/2), panel.Size, panel.Fields...)
		}
		d.Stack(body.Inset(2.5, 1), 9, k.Tables...)
		return panels
	}
}

func heading(d paper.Pen, box paper.Box, text string) {
	d.Fill(box, d.Tint)
	d.Line(box.Inset(3, 0), 6.5, paper.Left, paper.Bold(text).In(d.Dark))
}

// fullBar is the difference from an average park that fills a bar. Few parks are further off.
const fullBar = 0.5

// drawFactors prints a bar for each kind of hit, to the right if the park adds to them.
func drawFactors(d paper.Pen, box paper.Box, park *schemas.ParkTarget) {
	heading(d, box.CutTop(panelHeading), "BESIDE AN AVERAGE PARK")
	names := []string{"Singles", "Doubles", "Triples", "HR, bats left", "HR, bats right"}
	for i, factor := range []schemas.Measure{park.Singles, park.Doubles, park.Triples, park.HomersLeft, park.HomersRight} {
		row, more := box.Inset(3, 1.5).Row(i, len(names)), factor.Value-bb.One
		d.Line(row.CutLeft(46), 7, paper.Left, paper.Plain(names[i]))
		d.Line(row.CutRight(28), 7.5, paper.Right, paper.Bold(fmt.Sprint(Signed((more*100).Round()), "%", If(factor.Estimated, EstimateMark))))
		d.Fill(row.Inset(0, 1.5), d.Tint)
		right := row.Column(1, 2)
		bar := right.Inset(0, 1.5)
		if bar.W *= min(max(more.Float(), -more.Float())/fullBar, 1); more < 0 {
			bar.X -= bar.W
		}
		d.Fill(bar, d.Dark)
		d.Divide(right, paper.Black)
	}
}
