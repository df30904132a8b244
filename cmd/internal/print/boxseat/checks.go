package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *template) checkCharts() []paper.Table {
	kit := t.kit
	return []paper.Table{
		t.fielderChart(),
		t.deepFlyChart(),
		{Title: "Special outs", Roll: "Special situations outs", Note: "Roll a new red die for the result. The original one still finds its fielder.",
			Head: redDie(), Rows: [][]string{design.Row("Result", kit.SpecialOuts[:], design.Text)}},
		{Title: "Scoring-position hits", Roll: "Scoring-position hit chart", Note: "Roll a new red die. A hit here needs no hit check, and \"out\" is the out on the batter's row.",
			Head: redDie(), Rows: [][]string{design.Row("Result", kit.ScoringPositionHits[:], func(r bs.Result) string {
				if r.Play.Red() {
					return r.String()
				}
				return "out"
			})}},
		t.lowAverageChart(),
		t.rangeCheck(),
		t.rangeResults(),
		t.groundSingles(),
		t.errorCheck(),
	}
}

func (t *template) fielderChart() paper.Table {
	f := &t.kit.Fielders
	table := paper.Table{Title: "Fielder chart", Head: []string{"Line", "HG RG SG LO PU", "SF NF LF TP", "FP1", "FP2", "DFH1 DFO1", "DFH2 DFO2"},
		Note: "The line is the result's number plus the original red die, or plus the error card's fielder number. " +
			"A result with letters in place of a number goes by that die alone, even or odd: II is 2B or SS, OI is 1B or 3B, and OO is LF or RF."}
	for i := range bs.ChartLines {
		table.Add(design.Row(fmt.Sprint(i+1), []bb.Position{f.Infield[i], f.Outfield[i], f.FoulPops[0][i], f.FoulPops[1][i], f.DeepFlies[0][i], f.DeepFlies[1][i]}, design.Text)...)
	}
	return table
}

func (t *template) deepFlyChart() paper.Table {
	lines := t.kit.DeepFly
	cells := func(i int) []string {
		need := lines[i].String()
		if lines[i].Need > 9 {
			need = design.Never
		}
		switch last := i == len(lines)-1; {
		case last && i == 0:
			return []string{"any", need}
		case last:
			return []string{fmt.Sprintf("≥ %d", lines[i].From), need}
		case i == 0:
			return []string{fmt.Sprintf("≤ %d", lines[1].From-1), need}
		}
		return []string{design.Between(int(lines[i].From), int(lines[i+1].From)-1), need}
	}
	table := paper.Table{Title: "Deep fly", Note: "Add the pitcher's and the park's HR ratings for the batter's side" + design.If(t.options.Weather, ", and the wind to that field") +
		". A new red die of the number needed, or more, is a home run. With an r, exactly that number needs a second red die of 5-9."}
	table.Head = []string{"Total", "Needs"}
	for i := range lines {
		table.Add(cells(i)...)
	}
	return table.Folded(3)
}

func (t *template) lowAverageChart() paper.Table {
	table := paper.Table{Title: "Low-average chart", Note: "Roll the white and black dice anew on the batter's line. The heading is his symbol.", Head: []string{"Line"}}
	for line := range t.kit.LowAverage {
		table.Add(bs.HitChart(line).String())
	}
	for _, symbol := range []bs.Symbol{bs.Symbol3, bs.Symbol2, bs.Symbol1, bs.Symbol0, bs.SymbolMinus1, bs.SymbolMinus2, bs.SymbolMinus3,
		bs.Symbol2D, bs.Symbol3E, bs.SymbolA, bs.SymbolB, bs.SymbolR} {
		column, used := design.Row(symbol.String(), t.kit.LowAverage[:], func(c bs.RollChart[bs.Symbol]) string { return rollsOf(c, symbol) }), false
		for _, cell := range column[1:] {
			used = used || cell != design.Never
		}
		if used {
			table.Head = append(table.Head, column[0])
			for line := range table.Rows {
				table.Rows[line] = append(table.Rows[line], column[line+1])
			}
		}
	}
	return table
}

func (t *template) rangeCheck() paper.Table {
	return design.Steps("Range check", fmt.Sprintf("Find the fielder, then flip a card. A pitcher's range is %d.", bs.PitcherRange),
		"BP number", design.If(t.options.BallparkEffects, "If the card has one, and the ball is not a DFH, read that row of the park card in place of the range. "+
			design.If(t.options.BallparkFielders, "First add +2 for a fielder with F1, +1 for F2, -1 for F3 or -2 for F4, stopping at -4 and +4. ")+
			"Use Doubles for DB, TP and an RNG out that would be a double, and Singles for the rest. Out means that he makes the play."),
		"MP, DNMP", "He makes the play, or does not.",
		"<2, <3, <4", "He makes it if his F is under that number.")
}

func (t *template) rangeResults() paper.Table {
	charts, errors := t.kit.RangeCharts(), "A red 0's error check applies to the new result, unless that is the park card's starred hit. "
	if !charts.ErrorChecks {
		errors = "Drop any error check if a hit is taken away, if an out or a DFH becomes a hit, or on the park card's triple or starred hit. "
	}
	made := func(out bs.Play) string { return fmt.Sprintf("%s; to an infielder, %s", out, charts.ToInfielder) }
	table := paper.Table{
		Note:  errors + "A ball past 3B or SS goes to LF, past 1B or 2B to RF, and past P or C to CF.",
		Head:  []string{"Result", "Makes the play", "Does not"},
		Align: []paper.Align{paper.Left, paper.Left, paper.Left},
		Rows: [][]string{
			{"SN", made(charts.Single), "the single, on its line"},
			{"DB", made(charts.Double), "the double, on its line"},
			{"TP", charts.Triple.String(), "the triple"},
			{"DFH", "a deep fly out", "deep-fly chart: a home run, or a double on the Range line"},
		}}
	for _, out := range charts.Doubles {
		table.Add("RNG-"+out.String(), "the out", "a double on the Range line")
	}
	table.Add("Other RNG", "the out", "a single on the Range line")
	return table
}

func (t *template) groundSingles() paper.Table {
	table := paper.Table{Title: "Whose range, on SN or DB", Head: []string{"gb to", "L Weak", "L Norm", "L Strong", "R Weak", "R Norm", "R Strong"},
		Note: "It is the outfielder on the hit's line. For inf, roll for an infielder (and again if the hit stands). For gb, go by the batter's side and power:"}
	for field := range 3 {
		row := []string{(bb.LF + bb.Position(field)).String()}
		for _, powers := range t.kit.Fielders.GroundSingles {
			for _, fielders := range powers {
				row = append(row, fielders[field].String())
			}
		}
		table.Add(row...)
	}
	return table
}
