package design

import (
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var splits = []struct {
	bb.Split
	name string
}{
	{bb.SplitVsLeft, "vs left"}, {bb.SplitVsRight, "vs right"}, {bb.SplitRunnersOn, "men on"}, {bb.SplitScoringPosition, "scoring pos."},
	{bb.SplitBench, "off bench"}, {bb.SplitEarly, "1st inning"}, {bb.SplitLate, "7th on"}, {bb.SplitRelief, "in relief"},
}

// Back prints the player's real season. It is a [Side].
func (p *Player) Back(d paper.Pen, card paper.Box) []Place {
	headline, counts, table := p.battingBack()
	if p.Role == bb.Pitcher {
		headline, counts, table = p.pitchingBack()
	}
	if len(p.Batting)+len(p.Pitching) == 0 {
		return PlainBack(p.Name, p.Season())(d, card)
	}
	body := p.head().frame(d, card.Inset(backBorder, backBorder), paper.Plain("Real season"+If(len(p.BattingByClub)+len(p.PitchingByClub) > 1, ", with all his clubs")), paper.Plain("Waxpack"))
	if len(table.Rows) > 0 {
		const rowHeight = 10.4
		d.Stack(body.CutBottom(min(rowHeight*float64(len(table.Rows)+1)+4, body.H*0.55)).Inset(2.5, 0), 8, table)
	}
	top := body.CutTop(body.H * 0.38)
	d.Fill(top, d.Tint)
	for i := range headline {
		headline[i].Value.Ink = d.Dark
	}
	Figures(d, top.Inset(4, (top.H-30)/2), 18, headline...)
	for i, line := range counts {
		row := body.Inset(2.5, 2).Row(i, len(counts))
		Figures(d, row.Inset(0, (row.H-20)/2), 10, line...)
	}
	return nil
}

func count(label string, c bb.Count) Field { return Rated(label, Figure(c)) }

// plateLine is a row of a back's table.
type plateLine struct {
	schemas.LineKey
	schemas.PlateCounts
	totalBases bb.Count
}

// splitTable has the splits that the source gives, and then a traded man's line with each club.
func splitTable[L any](bySplit map[bb.Split]L, byClub []L, plate func(L) plateLine) paper.Table {
	table := paper.Table{Head: []string{"", "AB", "HR", "BB", "SO", "AVG", "OBP", "SLG"}}
	add := func(name string, l plateLine) {
		c := l.PlateCounts
		table.Add(name, Figure(c.AB), Figure(c.HR), Figure(c.BB), Figure(c.SO), Average(c), onBase(c), slugging(c, l.totalBases))
	}
	for _, split := range splits {
		if l, has := bySplit[split.Split]; has {
			add(split.name, plate(l))
		}
	}
	for _, l := range byClub {
		if len(byClub) > 1 {
			add("with "+string(plate(l).Team), plate(l))
		}
	}
	return table
}

func (p *Player) battingBack() (headline []Field, counts [][]Field, table paper.Table) {
	l := p.Batting[bb.SplitAll]
	return []Field{Rated("AVG", Average(l.PlateCounts)), count("HR", l.HR), count("RBI", l.RBI)}, [][]Field{
		{count("G", l.G), count("AB", l.AB), count("R", l.R), count("H", l.H), count("2B", l.Doubles), count("3B", l.Triples)},
		{count("BB", l.BB), count("SO", l.SO), count("SB", l.SB), count("CS", l.CS), Rated("OBP", onBase(l.PlateCounts)), Rated("SLG", slugging(l.PlateCounts, l.TB))},
	}, splitTable(p.Batting, p.BattingByClub, func(l schemas.BattingLine) plateLine { return plateLine{l.LineKey, l.PlateCounts, l.TB} })
}

func (p *Player) pitchingBack() (headline []Field, counts [][]Field, table paper.Table) {
	l := p.Pitching[bb.SplitAll]
	return []Field{Rated("W-L", Record(l.W, l.L)), Rated("ERA", ERA(l)), count("SO", l.SO)}, [][]Field{
			{count("G", l.G), count("GS", l.GS), count("CG", l.CG), count("Saves", l.SV), Rated("IP", Innings(l))},
			{count("H", l.H), count("ER", l.ER), count("HR", l.HR), count("BB", l.BB), Rated("WHIP", rate(l.H.Plus(l.BB), 3, l.Outs.Int(), 2))},
		}, splitTable(p.Pitching, p.PitchingByClub, func(l schemas.PitchingLine) plateLine {
			return plateLine{LineKey: l.LineKey, PlateCounts: l.PlateCounts}
		})
}
