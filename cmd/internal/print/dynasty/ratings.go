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

// lineHeight is that of a line of ratings. The rows need all the room that can be spared.
const lineHeight = 7

// ratingsLine prints fields on the next line of a card, in thirds. The last has all that is left.
func ratingsLine(d *paper.Doc, body *paper.Box, fields ...design.Field) {
	line := body.CutTop(lineHeight)
	for _, field := range fields[:len(fields)-1] {
		field.Draw(d, line.CutLeft(body.W*0.32), paper.MinSize)
	}
	fields[len(fields)-1].Draw(d, line, paper.MinSize)
}

// figuresLine spreads many short fields across the next line.
func figuresLine(d *paper.Doc, body *paper.Box, fields ...design.Field) {
	design.Spread(d, body.CutTop(lineHeight), paper.MinSize, fields...)
}

var handNames = map[bb.Hand]string{bb.Left: "Left", bb.Right: "Right", bb.Both: "Both"}

func sharedRatings(p *design.Player, player *dy.Player) []design.Field {
	return []design.Field{
		design.Rated("Intang", p.Rating("Intangibles", "")+design.If(player.HotTemper, " hot temper"+p.Mark("Hot temper", ""))),
		design.Rated("Dur/Use", p.Rating("Durability", "")+"/"+p.Rating("Use", "")),
	}
}

// drawHitter follows the rulebook's order: the ratings, positions, record and power.
func drawHitter(d *paper.Doc, body *paper.Box, p *design.Player, b *dy.Batter) {
	byBase := func(rating string) design.Field {
		return design.Rated(rating+" 2/3/H", strings.Join(design.Row("", dy.StolenBases[:], func(base string) string { return p.Rating(rating, base) })[1:], "/"))
	}
	ratingsLine(d, body, design.Rated("Bats", handNames[b.Bats]+p.Mark("Bats", "")+"-"+p.Rating("Hits", "")),
		design.Rated("Situation", cmp.Or(design.If(b.Clutch, "clutch"), design.Unknown)+p.Mark("Clutch", "")),
		design.Rated("Bunt/H&R", p.Rating("Bunting", "")+design.If(b.HitAndRun != dy.PlainContact, "/"+p.Rating("H&R", ""))))
	ratingsLine(d, body, design.Rated("Baserunning", p.Rating("Baserunning", "")), byBase("Lead"), byBase("Steal"))
	ratingsLine(d, body, sharedRatings(p, &b.Player)...)
	var positions []design.Field
	for i, at := range b.Fielding {
		positions = append(positions, design.Rated(strings.ToLower(at.Position.String()),
			fielding(at, at.Position, func(rating string) string { return p.Mark(rating, at.Position.String()) })))
		if len(positions) == positionsToALine || i == len(b.Fielding)-1 {
			design.Run(d, body.CutTop(lineHeight), paper.MinSize, positions...)
			positions = nil
		}
	}
	if line := p.Batting[bb.SplitAll]; line.AB.IsKnown() {
		figuresLine(d, body, design.Count("G", line.G), design.Count("AB", line.AB), design.Count("H", line.H), design.Count("HR", line.HR), design.Count("RBI", line.RBI),
			design.Count("BB", line.BB), design.Count("SB", line.SB), design.Stat("BA", line.Average()))
	}
	sideHeads(d, body, func(side bb.Side) string {
		return p.Batting[side.Split()].Average() + " Power " + p.Rating("Power", string(side.Split()))
	})
}

const positionsToALine = 4

// fielding prints range, error, and then whichever of throwing, pivot, passed ball and handling apply.
func fielding(at dy.Fielding, position bb.Position, mark func(rating string) string) string {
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

func drawPitcher(d *paper.Doc, body *paper.Box, p *design.Player, pitcher *dy.Pitcher) {
	rated := func(name string) design.Field { return design.Rated(name, p.Rating(name, "")) }
	joined := func(separator string, parts ...string) string {
		return cmp.Or(strings.Join(strings.Fields(strings.Join(parts, " ")), separator), design.Unknown)
	}
	situation := func(on bool, name string) string { return design.If(on, strings.ToLower(name)+p.Mark(name, "")) }
	ratingsLine(d, body, design.Rated("Throws", handNames[pitcher.Throws]+p.Mark("Throws", "")),
		design.Rated("Endurance", joined("/", design.If(pitcher.Endurance > 0, p.Rating("Endurance", "")), design.If(pitcher.Relief != dy.NoRelief, p.Rating("Relief", "")))),
		design.Rated("Pickoff/Hold", fmt.Sprintf("%s/%s(%s%s)", p.Rating("Pickoff", ""), p.Rating("Hold", ""), design.Signed(pitcher.HoldSteal), p.Mark("Hold steal", ""))))
	ratingsLine(d, body, design.Rated("Situation", joined(" ", situation(pitcher.Jam, "Jam"), situation(pitcher.On, "On"), situation(pitcher.Off, "Off"))),
		design.Rated("Bats/Card", handNames[pitcher.Bats]+"/"+cmp.Or(design.If(pitcher.OwnCard, "own"), "generic")+design.If(pitcher.PinchHits, ", may pinch-hit")))
	ratingsLine(d, body, sharedRatings(p, &pitcher.Player)...)
	figuresLine(d, body, rated("Range"), rated("Error"), rated("Balk"), rated("Wild pitch"))
	if line := p.Pitching; line.G.IsKnown() || line.Outs.IsKnown() {
		figuresLine(d, body, design.Stat("W-L", line.Record()), design.Count("Sv", line.SV), design.Stat("ERA", line.ERA()), design.Count("G", line.G), design.Count("GS", line.GS),
			design.Stat("IP", line.Innings()), design.Count("SO", line.SO))
	}
	sideHeads(d, body, noDetail)
}

func noDetail(bb.Side) string { return "" }

func sideHeads(d *paper.Doc, body *paper.Box, detail func(bb.Side) string) {
	body.CutTop(0.5)
	head := body.CutTop(8.5)
	d.Fill(head, paper.Grey)
	head = head.Inset(1.5, 0)
	d.Line(head.Column(0, 2), 6.5, paper.Left, paper.Bold("vs Left  "+detail(bb.VsLeft)).In(paper.White))
	d.Line(head.Column(1, 2), 6.5, paper.Right, paper.Bold(detail(bb.VsRight)+"  vs Right").In(paper.White))
}
