package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// drawPitcher follows the manual's order: name, fielding, hitting, record,
// running game and fatigue, form, home runs, and the three tables.
func drawPitcher(d *paper.Doc, card paper.Box, p *design.Player, pitcher *bs.Pitcher) {
	rated := func(label, name string) design.Field { return design.Rated(label, p.Rating(name, "")) }
	signed := func(name string, n int8) design.Field { return design.Rated(name, design.Signed(n)+p.Mark(name, "")) }

	body := p.Frame(d, card, fmt.Sprintf("THR %s · %s", p.Rating("Throws", ""), p.Rating("Type", "")))
	top := body.CutTop(23).Inset(0, 1.5)
	d.Line(top.Row(0, 2), 7, paper.Left, paper.Bold("P"), paper.Plain(" E"+p.Rating("Error", "")))
	p.TeamBox(d, &top)
	design.Fields(d, top.CutLeft(body.W/2).Row(1, 2), 7, rated("Bats", "Bats"), rated("Hit", "Hit"))

	season, record := p.Pitching, body.CutTop(16.5)
	d.Fill(record, paper.Tint)
	design.Figures(d, record.Inset(0, 0.75), design.Count("Games", season.G), design.Count("GS", season.GS), design.Stat("IP", season.Innings()),
		design.Stat("ERA", season.ERA()), design.Stat("W/L", season.Record()), design.Count("Saves", season.SV))
	body.CutTop(1)
	design.Fields(d, body.CutTop(9), 7, signed("SB/R", pitcher.SBR), signed("SBF", pitcher.SBF), rated("Fatg 1", "Fatigue 1"), rated("Fatg 2", "Fatigue 2"))
	design.Fields(d, body.CutTop(9), 7, rated("Early", "Early"), rated("Late", "Late"), signed("WP", pitcher.WildPitch), rated("PO/BK", "PO/BK"))
	homers := body.CutTop(11)
	for _, side := range bb.Sides {
		design.Rated("HR "+sideNames[side], design.Signed(pitcher.Column(side).HomeRun)+p.Mark("HR", string(side.Split()))).
			Draw(d, homers.Column(int(side), 2), 8)
	}
	body.CutBottom(1)
	left, right := &pitcher.VsLeft, &pitcher.VsRight
	drawBlocks(d, body.CutTop(body.H/2-1), "HIT", bs.FirstHitHeading, left.Hits, right.Hits)
	body.CutTop(2)
	drawBlocks(d, body.CutLeft(body.W/2-1), "BB", bs.FirstWalkHeading, left.Walks, right.Walks)
	body.CutLeft(2)
	drawBlocks(d, body, "K", bs.FirstKHeading, left.Strikeouts, right.Strikeouts)
}

func drawBlocks(d *paper.Doc, box paper.Box, title string, first int, sides ...[bs.Headings]bs.Block) {
	headings := box.W / 6
	columnHeads(d, box.CutTop(9), title, headings)
	for i := range bs.Headings {
		line := box.Row(i, bs.Headings)
		if i%2 == 1 {
			d.Fill(line, paper.Tint)
		}
		d.Line(line.CutLeft(headings), 7, paper.Center, paper.Bold(fmt.Sprint(first+i)))
		for side, cells := range sides {
			d.Line(line.Column(side, 2).Inset(1, 0), 7.5, paper.Center, paper.Plain(cells[i].String()).In(paper.Blue))
		}
	}
	d.Frame(box, paper.Grey)
	box.CutLeft(headings)
	divideSides(d, box)
}
