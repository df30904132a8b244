package boxseat

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var sideNames = [2]string{"vs L", "vs R"}

// drawBatter follows the manual's order: name, fielding, running, each side's
// record and ratings, and the results.
func drawBatter(d *paper.Doc, card paper.Box, p *design.Player, b *bs.Batter) {
	body := p.Frame(d, card, fmt.Sprintf("Bats %s · %s", p.Rating("Bats", ""), p.Rating("Type", "")))
	top := body.CutTop(23).Inset(0, 1.5)
	p.TeamBox(d, &top)
	drawFielding(d, top, p, b)

	running := body.CutTop(8.5)
	design.Fields(d, running.CutLeft(90), 7, design.Rated("B/R", p.Rating("B/R", "")),
		design.Rated("SBR", design.Signed(b.SBR)+p.Mark("SBR", "")), design.Rated("SBF", design.Signed(b.SBF)+p.Mark("SBF", "")))
	if season := p.Batting[bb.SplitAll]; season.AB.IsKnown() {
		d.Line(running, paper.MinSize, paper.Right, paper.Quiet(fmt.Sprintf("%s AB, %s, %s HR, %s RBI",
			season.AB, season.Average(), design.Figure(season.HR), design.Figure(season.RBI))))
	}
	for _, side := range bb.Sides {
		drawSide(d, body.CutTop(16.5), p, b.Column(side), side)
	}
	body.CutBottom(1)
	// The lower rolls' block is narrower: the longest results are the range checks near 66.
	drawRows(d, body.CutLeft(77), b, 0)
	body.CutLeft(1)
	drawRows(d, body, b, bs.Rolls/2)
}

func drawFielding(d *paper.Doc, box paper.Box, p *design.Player, b *bs.Batter) {
	if len(b.Fielding) == 0 {
		d.Line(box, 7, paper.Left, paper.Quiet("Bats only"))
		return
	}
	columns, size := 2, 7.0
	if len(b.Fielding) > 6 {
		columns = 3
	}
	rows := max((len(b.Fielding)+columns-1)/columns, 2)
	if rows > 2 {
		size = paper.MinSize
	}
	for i, at := range b.Fielding {
		cell := box.Row(i/columns, rows).Column(i%columns, columns)
		cell.W -= 2
		mark := func(rating string) string { return p.Mark(rating, at.Position.String()) }
		d.Line(cell, size, paper.Left, paper.Bold(at.Position.String()), paper.Plain(" "+fielding(at, at.Position, mark)))
	}
}

// fielding prints range, arm, error and double-play ratings, as in "F2(B) E14".
func fielding(at bs.Fielding, position bb.Position, mark func(rating string) string) string {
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

func drawSide(d *paper.Doc, box paper.Box, p *design.Player, column *bs.Column, side bb.Side) {
	d.Rule(box.X, box.Y, box.X+box.W, box.Y, paper.Hairline)
	box = box.Inset(0, 0.75)
	d.Line(box.CutLeft(20), 7.5, paper.Left, paper.Bold(sideNames[side]))
	where, line := string(side.Split()), p.Batting[side.Split()]
	record, ratings := box.Row(0, 2), box.Row(1, 2)
	design.Fields(d, record.CutLeft(108), 6.25, design.Count("AB", line.AB), design.Stat("BA", line.Average()),
		design.Count("HR", line.HR), design.Count("RBI", line.RBI))
	design.Rated("Pwr", p.Rating("Power", where)).Draw(d, record, 6.25)
	design.Fields(d, ratings.CutLeft(54), 6.25, design.Rated("H/R", p.Rating("H/R", where)), design.Rated("BNT", p.Rating("BNT", where)))
	label, value := "Hit range", p.Rating("Hit range", where)
	if column.HitChart != nil {
		label, value = "Hit chart", strings.TrimPrefix(value, "chart ")
	}
	if column.HitRange.Out > 0 && p.Mark("Hit range", where) == "" {
		value += p.Mark("Scoring position", "")
	}
	design.Rated(label, value).Draw(d, ratings, 7)
}

// drawRows prints half of the rolls, with the results against each hand.
func drawRows(d *paper.Doc, box paper.Box, b *bs.Batter, first int) {
	const rows, rollWidth = bs.Rolls / 2, 10
	columnHeads(d, box.CutTop(8), "", rollWidth)
	for i := range rows {
		line, roll := box.Row(i, rows), bs.Roll(first+i)
		if i%2 == 1 {
			d.Fill(line, paper.Tint)
		}
		if roll.Black() == 1 && i > 0 {
			d.Rule(line.X, line.Y, line.X+line.W, line.Y, paper.Grey)
		}
		d.Line(line.CutLeft(rollWidth), 6, paper.Center, paper.Bold(roll.String()))
		for _, side := range bb.Sides {
			d.Line(line.Column(int(side), 2).Inset(1, 0), 6.5, paper.Center, rowRuns(b.Column(side).Rows[roll])...)
		}
	}
	d.Frame(box, paper.Grey)
	box.CutLeft(rollWidth)
	divideSides(d, box)
}

func divideSides(d *paper.Doc, box paper.Box) {
	for _, x := range []float64{box.X, box.X + box.W/2} {
		d.Rule(x, box.Y, x, box.Y+box.H, paper.Hairline)
	}
}

// columnHeads prints the names of the two sides over a table of results.
func columnHeads(d *paper.Doc, box paper.Box, title string, titleWidth float64) {
	d.Fill(box, paper.Grey)
	d.Line(box.CutLeft(titleWidth), 7, paper.Center, paper.Bold(title).In(paper.White))
	for side, name := range sideNames {
		d.Line(box.Column(side, 2), paper.MinSize, paper.Center, paper.Bold(name).In(paper.White))
	}
}

// rowRuns colours each half of a split row on its own.
func rowRuns(row bs.Row) []paper.Run {
	inked := func(text string, r bs.Result) paper.Run {
		if r.Play.Red() {
			return paper.Plain(text).In(paper.Red)
		}
		return paper.Plain(text).In(paper.Blue)
	}
	if row.Low == row.High {
		return []paper.Run{inked(row.String(), row.Low)}
	}
	return []paper.Run{inked(row.Low.String(), row.Low), paper.Plain("/"), inked(row.High.String(), row.High)}
}
