package boxseat

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// drawBatter gives each arm its own half of the card, under the hit range that goes with it.
func drawBatter(d paper.Pen, body paper.Box, p *design.Player, b *bs.Batter) (places []design.Place) {
	var positions []design.Field
	for _, at := range b.Fielding {
		positions = append(positions, design.Field{Label: at.Position.String(), Value: paper.Plain(fielding(at, at.Position, p.MarksAt(at.Position)))})
	}
	p.Positions(d, &body, positions)
	design.Spread(d, body.CutTop(10), 7.5, p.Rated("B/R", "B/R"), design.Rated("SBR", p.Modifier("SBR", "", b.SBR)),
		design.Rated("SBF", p.Modifier("SBF", "", b.SBF)), p.Rated("Type", "Type"))
	for _, side := range bb.Sides {
		half, column, where := halfOf(body, side), b.Column(side), string(side.Split())
		design.ColumnHead(d, half.CutTop(headHeight), side, hitRange(p, column, where))
		ratings := half.CutTop(2*design.SmallLine + 1)
		ratings.CutTop(0.75)
		design.Spread(d, ratings.CutTop(design.SmallLine), 6.5, design.Rated("Pwr", p.Rating("Power", where)),
			design.Rated("H/R", p.Rating("H/R", where)), design.Rated("BNT", p.Rating("BNT", where)))
		d.Line(ratings.Inset(2.5, 0), paper.MinSize, paper.Center, paper.Quiet(design.BattingBrief(p.Batting[side.Split()])))
		// The lower rolls' block is narrower: the longest results are the range checks near 66.
		places = append(places, drawRows(d, half.CutLeft(half.W*0.47), column, side, 0)...)
		places = append(places, drawRows(d, half, column, side, bs.Rolls/2)...)
		d.Divide(half, d.Dark)
		d.Underline(ratings, d.Dark)
	}
	divideHalves(d, body)
	return places
}

// divider is the width of the line between a card's halves, and headHeight that of the band over each.
const divider, headHeight = 1, 12.5

func divideHalves(d paper.Pen, body paper.Box) {
	line := body.Inset((body.W-divider)/2, 0)
	d.Fill(line.CutTop(headHeight), d.OnBand)
	d.Fill(line, d.Dark)
}

func halfOf(body paper.Box, side bb.Side) paper.Box {
	if side == bb.VsLeft {
		return body.CutLeft((body.W - divider) / 2)
	}
	return body.CutRight((body.W - divider) / 2)
}

func hitRange(p *design.Player, column *bs.Column, where string) design.Field {
	label, value := "hit range", p.Rating("Hit range", where)
	if column.HitChart != nil {
		label, value = "hit chart", strings.TrimPrefix(value, "chart ")
	}
	if column.HitRange.Out > 0 && p.Mark("Hit range", where) == "" {
		value += p.Mark("Scoring position", "")
	}
	return design.Rated(label, value)
}

// fielding prints range, arm, error and double-play ratings, as in "F2(B) E14".
func fielding(at bs.Fielding, position bb.Position, mark design.Marker) string {
	text := fmt.Sprintf("F%d%s", at.Range, mark("Range"))
	switch {
	case position == bb.C:
		text += fmt.Sprintf("(%s%s)", at.Arm, mark("Catcher's arm"))
	case position.Outfield():
		text += fmt.Sprintf("(%s%s)", at.Arm, mark("Arm"))
	}
	text += fmt.Sprintf(" E%d%s", at.Error, mark("Error"))
	if position == bb.SecondBase || position == bb.SS {
		text += " DP" + design.Signed(at.DP) + mark("DP")
	}
	return text
}

// drawRows prints half of a column's rolls, with a line under each face of the white die.
func drawRows(d paper.Pen, box paper.Box, column *bs.Column, side bb.Side, first int) (places []design.Place) {
	const rows, rollWidth = bs.Rolls / 2, 9.5
	d.Fill(paper.Box{X: box.X, Y: box.Y, W: rollWidth, H: box.H}, d.Tint)
	for i := range rows {
		line, roll := box.Row(i, rows), bs.Roll(first+i)
		places = append(places, design.Place{Column: side, Index: first + i, Box: line})
		row, number := column.Rows[roll], line.CutLeft(rollWidth)
		if row.Low.Play.Red() || row.High.Play.Red() {
			d.Fill(line, paper.Highlight)
		}
		d.Line(number, 6.5, paper.Center, paper.Bold(roll.String()))
		d.Line(line.Inset(0.75, 0), 7.5, paper.Center, rowRuns(row)...)
	}
	for i := range 2 {
		d.Underline(box.Row(i, 3), paper.Grey)
	}
	return places
}

// rowRuns colours each half of a split row on its own.
func rowRuns(row bs.Row) []paper.Run {
	inked := func(text string, r bs.Result) paper.Run {
		if r.Play.Red() {
			return paper.Bold(text).In(paper.Red)
		}
		return paper.Plain(text).In(paper.Blue)
	}
	if row.Low == row.High {
		return []paper.Run{inked(row.String(), row.Low)}
	}
	return []paper.Run{inked(row.Low.String(), row.Low), paper.Plain("/"), inked(row.High.String(), row.High)}
}
