package dynasty

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// ratingsLine prints fields on the next line of a card. The rows need all the room that can be spared.
func ratingsLine(d paper.Pen, body *paper.Box, fields ...design.Field) {
	design.Spread(d, body.CutTop(design.SmallLine), 6.5, fields...)
}

// character is the ratings that are seldom read.
func character(p *design.Player, player *dy.Player) []design.Field {
	return []design.Field{
		design.Rated("Intang", p.Rating("Intangibles", "")+design.If(player.HotTemper, " hot temper"+p.Mark("Hot temper", ""))),
		p.Rated("Dur", "Durability"), p.Rated("Use", "Use"),
	}
}

// situation names one that he is rated for.
func situation(p *design.Player, rated bool, name string) string {
	return design.If(rated, " "+strings.ToUpper(name)+p.Mark(name, ""))
}

func drawHitter(d paper.Pen, body *paper.Box, p *design.Player, b *dy.Batter) {
	var positions []design.Field
	for _, at := range b.Fielding {
		positions = append(positions, design.Field{Label: at.Position.String(), Value: paper.Plain(fielding(at, at.Position, p.MarksAt(at.Position)))})
	}
	p.Positions(d, body, positions)
	byBase := func(rating string) design.Field {
		return design.Rated(rating, strings.Join(design.Row("", dy.StolenBases[:], func(base string) string { return p.Rating(rating, base) })[1:], "/"))
	}
	body.CutTop(0.5)
	ratingsLine(d, body, p.Rated("Run", "Baserunning"), byBase("Lead"), byBase("Steal"), p.Rated("Bunt", "Bunting"),
		design.Rated("H&R", design.If(b.HitAndRun != dy.PlainContact, p.Rating("H&R", ""))))
	ratingsLine(d, body, character(p, &b.Player)...)
	columnHeads(d, body, paper.Bold(p.Rating("Hits", "")+situation(p, b.Clutch, "Clutch")),
		[2]string{p.Rating("Power", string(bb.SplitVsLeft)), p.Rating("Power", string(bb.SplitVsRight))})
}

// fielding prints range, error, and then whichever of throwing, pivot, passed ball and handling apply.
func fielding(at dy.Fielding, position bb.Position, mark design.Marker) string {
	text := fmt.Sprintf("%s%s/%d%s", at.Range, mark("Range"), at.Error, mark("Error"))
	if position == bb.C || position.Outfield() {
		text += "/" + design.Signed(at.Throwing) + mark("Throwing")
	}
	switch position {
	case bb.C:
		text += fmt.Sprintf("/%s%s/%s%s", at.PassedBall, mark("Passed ball"), at.Handling, mark("Handling")) + design.If(at.BlocksPlate, " blocks"+mark("Blocks plate"))
	case bb.SecondBase, bb.SS:
		text += "/" + design.Signed(at.Pivot) + mark("Pivot")
	}
	return text
}

func drawPitcher(d paper.Pen, body *paper.Box, p *design.Player, pitcher *dy.Pitcher) {
	endurance := strings.Fields(design.If(pitcher.Endurance > 0, p.Rating("Endurance", "")) + " " + design.If(pitcher.Relief != dy.NoRelief, p.Rating("Relief", "")))
	top := body.CutTop(design.SmallLine + 2)
	d.Fill(top, d.Tint)
	design.Spread(d, top, 7.5, design.Rated("Endurance", strings.Join(endurance, "/")), p.Rated("Range", "Range"), p.Rated("Error", "Error"))
	body.CutTop(0.5)
	ratingsLine(d, body, p.Rated("Pickoff", "Pickoff"), design.Rated("Hold", fmt.Sprintf("%s(%s)", p.Rating("Hold", ""), p.Modifier("Hold steal", "", pitcher.HoldSteal))),
		p.Rated("Balk", "Balk"), p.Rated("Wild pitch", "Wild pitch"))
	bats := p.Rating("Bats", "") + ", " + cmp.Or(design.If(pitcher.OwnCard, "own card"), "generic") + design.If(pitcher.PinchHits, ", may pinch-hit")
	ratingsLine(d, body, append(character(p, &pitcher.Player), design.Rated("Bats", bats))...)
	rated := situation(p, pitcher.Jam, "Jam") + situation(p, pitcher.On, "On") + situation(p, pitcher.Off, "Off")
	columnHeads(d, body, paper.Bold(strings.TrimSpace(rated)), [2]string{})
}

// columnHeads prints what every roll is read with: the columns' names, any power ratings, and between them the situations that he is rated for.
func columnHeads(d paper.Pen, body *paper.Box, middle paper.Run, power [2]string) {
	body.CutTop(0.5)
	head := body.CutTop(11)
	d.Fill(head, d.Band)
	head = head.Inset(2, 0)
	for side, name := range design.Columns {
		runs := []paper.Run{{Text: name, Ink: d.OnBand, Style: paper.Heavy, Small: power[side] != ""},
			paper.Label(design.If(power[side] != "", "  power ")).In(d.OnBand), paper.Bold(power[side]).In(d.OnBand)}
		size := 7.0
		if power[side] != "" {
			size = 10
		}
		if side == int(bb.VsLeft) {
			d.Line(head.CutLeft(58), size, paper.Left, runs...)
		} else {
			d.Line(head.CutRight(60), size, paper.Right, runs...)
		}
	}
	if middle.Text != "" {
		width := min(d.Width(7, middle)+6, head.W-3)
		head = head.Inset((head.W-width)/2, 1.25)
		d.Polygon(head.Slanted(2), paper.White)
		d.Line(head.Inset(2, 0), 7, paper.Center, middle.In(d.Dark))
	}
}
