package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// drawPitcher gives each side of the plate its own half of the card, as drawBatter does.
func drawPitcher(d paper.Pen, body paper.Box, p *design.Player, pitcher *bs.Pitcher) (places []design.Place) {
	modifier := func(name string, n int8) design.Field { return design.Rated(name, p.Modifier(name, "", n)) }
	top := body.CutTop(22)
	d.Fill(top, d.Tint)
	design.Figures(d, top.Inset(2, 0.5), 11, p.Rated("Fatg 1", "Fatigue 1"), p.Rated("Fatg 2", "Fatigue 2"), p.Rated("Early", "Early"), p.Rated("Late", "Late"),
		design.Rated("Fielding", "E"+p.Rating("Error", "")))
	ratings, season := body.CutTop(21).Inset(0, 1), p.Pitching[bb.SplitAll]
	design.Spread(d, ratings.Row(0, 2), 7.5, modifier("SB/R", pitcher.SBR), modifier("SBF", pitcher.SBF), modifier("WP", pitcher.WildPitch), p.Rated("PO/BK", "PO/BK"))
	design.Spread(d, ratings.Row(1, 2), 7.5, p.Rated("Type", "Type"), p.Rated("Bats", "Bats"), p.Rated("Hit", "Hit"),
		design.Field{Label: "G/GS", Value: paper.Plain(design.Figure(season.G) + "/" + design.Figure(season.GS))})
	for _, side := range bb.Sides {
		half, column := halfOf(body, side), pitcher.Column(side)
		design.ColumnHead(d, half.CutTop(headHeight), side, design.Rated("HR", p.Modifier("HR", string(side.Split()), column.HomeRun)))
		hits := half.CutTop(half.H / 2)
		rows := drawBlocks(d, hits, "HIT", bs.FirstHitHeading, column.Hits)
		rows = append(rows, drawBlocks(d, half.Column(0, 2), "BB", bs.FirstWalkHeading, column.Walks)...)
		rows = append(rows, drawBlocks(d, half.Column(1, 2), "K", bs.FirstKHeading, column.Strikeouts)...)
		d.Divide(half.Column(1, 2), d.Dark)
		d.Underline(hits, d.Dark)
		for i, row := range rows {
			places = append(places, design.Place{Column: side, Index: i, Box: row})
		}
	}
	divideHalves(d, body)
	return places
}

// drawBlocks prints one table under its name, and returns its rows.
func drawBlocks(d paper.Pen, box paper.Box, title string, first int, cells [bs.Headings]bs.Block) (rows []paper.Box) {
	headings := max(box.W/5, 10)
	head := box.CutTop(9)
	d.Fill(head, d.Tint)
	d.Fill(paper.Box{X: box.X, Y: box.Y, W: headings, H: box.H}, d.Tint)
	head.CutLeft(headings)
	d.Line(head, 7.5, paper.Center, paper.Bold(title).In(d.Dark))
	for i, cell := range cells {
		line := box.Row(i, bs.Headings)
		if rows = append(rows, line); i < bs.Headings-1 {
			d.Underline(line, paper.Hairline)
		}
		d.Line(line.CutLeft(headings), 7.5, paper.Center, paper.Bold(fmt.Sprint(first+i)))
		d.Line(line.Inset(1, 0), 8, paper.Center, paper.Plain(cell.String()).In(paper.Blue))
	}
	return rows
}
