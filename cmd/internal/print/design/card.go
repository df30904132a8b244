package design

import (
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Side draws one side of a card, and says where it put any rows of results.
type Side func(d paper.Pen, card paper.Box) []Place

// Place is where a row of a card's [bb.Face] is printed.
type Place struct {
	Column bb.Side
	// Index counts the rows of that column, from 0.
	Index int
	Box   paper.Box
}

// CardType is the width of the type on cards. Narrow letters can be taller, and height is what reads from afar.
const CardType = 0.9

const (
	// border keeps the print clear of an uneven cut. A back's also allows for a printer whose two sides are a little apart.
	border, backBorder = 4, 8
	// edge is the line in the club's colour around a card.
	edge, cornerRadius = 1.25, 5
	headHeight         = 24
	// SmallLine is the height of a line of ratings or small print.
	SmallLine = 7.5
)

// Head is the band across the top of a card. Any of it but the name may be empty.
type Head struct {
	Name, Under string
	// Badge is on a diamond, or for a pitcher on a ball.
	Badge string
	Ball  bool
	// Corner is set large at the right.
	Corner Field
}

// outline draws a card's edge in a box, and returns the room inside it.
func outline(d paper.Pen, box paper.Box, inside paper.Ink) paper.Box {
	d.Polygon(box.Rounded(cornerRadius), d.Dark)
	box = box.Inset(edge, edge)
	d.Polygon(box.Rounded(cornerRadius-edge), inside)
	return box
}

// frame draws a card's edge and head, with small print at its foot, and returns the room between.
func (h Head) frame(d paper.Pen, box paper.Box, footLeft, footRight paper.Run) paper.Box {
	body := outline(d, box, d.Band)
	h.draw(d, body.CutTop(headHeight))
	d.Fill(body.CutTop(1.75), d.Trim)
	foot := body.CutBottom(SmallLine+1).Inset(3, 0)
	d.Fill(body, paper.White)
	d.Line(foot.CutRight(min(d.Width(paper.MinSize, footRight)*paper.Squeeze, foot.W/2)), paper.MinSize, paper.Right, footRight.In(d.OnBand))
	foot.CutRight(4)
	d.Line(foot, paper.MinSize, paper.Left, footLeft.In(d.OnBand))
	return body
}

func (h Head) draw(d paper.Pen, band paper.Box) {
	band = band.Inset(2, 0)
	if h.Badge != "" {
		badge := band.CutLeft(22).Inset(0, 1)
		if h.Ball {
			d.Polygon(badge.Inset(1.5, 1.5).Rounded(9.5), d.Trim)
		} else {
			d.Polygon(badge.Diamond(), d.Trim)
		}
		d.Line(badge.Inset(4, 0), 9, paper.Center, paper.Bold(h.Badge).In(d.OnTrim))
	}
	if h.Corner.Label != "" {
		corner := band.CutRight(25).Inset(1, 2)
		d.Polygon(corner.Slanted(4), d.Trim)
		corner.X++
		d.Line(corner.CutTop(SmallLine).Inset(1, 0), paper.MinSize, paper.Center, paper.Plain(h.Corner.Label).In(d.OnTrim))
		corner.X, corner.Y = corner.X-1.5, corner.Y-0.75
		d.Line(corner.Inset(1.5, 0), 13, paper.Center, h.Corner.Value.In(d.OnTrim))
	}
	band = band.Inset(2.5, 1)
	if h.Under != "" {
		d.Line(band.CutBottom(SmallLine), 6.5, paper.Left, paper.Plain(h.Under).In(d.OnBand))
	}
	d.Narrowed(1).Fit(band, 13, paper.Left, paper.Title(h.Name).In(d.OnBand))
}

// PlainBack is a back that does not give away the front, as a shuffled deck needs.
func PlainBack(title, under string) Side {
	return func(d paper.Pen, card paper.Box) []Place {
		body := outline(d, card.Inset(backBorder, backBorder), d.Tint)
		field := body.Inset(6, (body.H-body.W)/2+6)
		d.Polygon(field.Diamond(), d.Band)
		d.Polygon(field.Inset(14, 14).Diamond(), d.Trim)
		d.Polygon(field.Inset(19, 19).Diamond(), d.Band)
		words := body.Inset(0, (body.H-40)/2)
		d.Fill(words.Inset(0, -edge), d.Dark)
		d.Fill(words, paper.White)
		words = words.Inset(6, 4)
		d.Line(words.CutBottom(11), 8, paper.Center, paper.Plain(under))
		d.Narrowed(1).Fit(words, 18, paper.Center, paper.Title(title).In(d.Dark))
		return nil
	}
}

// Columns names a card's two columns.
var Columns = [2]string{"vs LEFT", "vs RIGHT"}

// ColumnHead prints a column's name and, large, the rating that is read with it.
func ColumnHead(d paper.Pen, box paper.Box, side bb.Side, rating Field) {
	d.Fill(box, d.Band)
	box = box.Inset(3, 0)
	name := paper.Bold(Columns[side]).In(d.OnBand)
	d.Line(box.CutLeft(d.Width(7, name)+2), 7, paper.Left, name)
	d.Line(box, box.H-1.5, paper.Right, paper.Label(rating.Label+" ").In(d.OnBand), rating.Value.In(d.OnBand))
}
