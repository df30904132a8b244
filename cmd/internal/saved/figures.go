package saved

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// figure is a count or a rate that a table of lines may show.
type figure struct {
	heading string
	// value is false when the figure is unknown.
	value  func(*boxscore.Counts) (bb.Fixed, bool)
	format func(bb.Fixed) string
}

// text is empty for counts that are nil, or lack the figure.
func (f figure) text(c *boxscore.Counts) string {
	if c == nil {
		return ""
	}
	if value, known := f.value(c); known {
		return f.format(value)
	}
	return ""
}

func counted(heading string, stat boxscore.Stat) figure {
	value := func(c *boxscore.Counts) (bb.Fixed, bool) { return bb.Fixed(c[stat].Int()) * bb.One, c[stat].IsKnown() }
	return figure{heading, value, func(n bb.Fixed) string { return fmt.Sprint(n.Round()) }}
}

// weights add up counts. The first term's must be known, and the others may have gone unrecorded.
type weights []term

type term struct {
	stat  boxscore.Stat
	times int
}

func (ws weights) sum(c *boxscore.Counts) (sum int64) {
	for _, w := range ws {
		sum += int64(w.times * c[w.stat].Int())
	}
	return sum
}

func rate(heading string, part, whole weights, format func(bb.Fixed) string) figure {
	return figure{heading, func(c *boxscore.Counts) (bb.Fixed, bool) {
		return bb.Ratio(part.sum(c), whole.sum(c)), c[part[0].stat].IsKnown() && whole.sum(c) > 0
	}, format}
}

func thousandths(x bb.Fixed) string { return strings.TrimPrefix(fmt.Sprintf("%.3f", x.Float()), "0") }
func hundredths(x bb.Fixed) string  { return fmt.Sprintf("%.2f", x.Float()) }

var (
	games, runs, hits = counted("G", boxscore.G), counted("R", boxscore.R), counted("H", boxscore.H)
	homers, walks     = counted("HR", boxscore.HR), counted("BB", boxscore.BB)
	strikeouts        = counted("SO", boxscore.SO)
	atBats, rbi       = counted("AB", boxscore.AB), counted("RBI", boxscore.RBI)
	steals            = counted("SB", boxscore.SB)
	wins, losses      = counted("W", boxscore.W), counted("L", boxscore.L)
	saves             = counted("SV", boxscore.SV)

	average  = rate("AVG", weights{{boxscore.H, 1}}, weights{{boxscore.AB, 1}}, thousandths)
	slugging = rate("SLG", weights{{boxscore.H, 1}, {boxscore.Doubles, 1}, {boxscore.Triples, 2}, {boxscore.HR, 3}}, weights{{boxscore.AB, 1}}, thousandths)
	onBase   = rate("OBP", weights{{boxscore.H, 1}, {boxscore.BB, 1}, {boxscore.HBP, 1}},
		weights{{boxscore.AB, 1}, {boxscore.BB, 1}, {boxscore.HBP, 1}, {boxscore.SF, 1}}, thousandths)
	era     = rate("ERA", weights{{boxscore.ER, 27}}, weights{{boxscore.Outs, 1}}, hundredths)
	innings = figure{"IP", counted("", boxscore.Outs).value, func(outs bb.Fixed) string { return (&boxscore.Counts{boxscore.Outs: bb.Known(outs.Round())}).Innings() }}

	battingFigures = []figure{games, atBats, runs, hits, counted("2B", boxscore.Doubles), counted("3B", boxscore.Triples), homers, rbi, walks, strikeouts, steals,
		average, onBase, slugging}
	pitchingFigures = []figure{games, counted("GS", boxscore.GS), counted("CG", boxscore.CG), wins, losses, saves, innings, hits, runs, counted("ER", boxscore.ER),
		homers, walks, strikeouts, era}
	// A club's table has room for only these of the real season's.
	realBatting, realPitching = []figure{atBats, homers, rbi, average}, []figure{wins, losses, saves, innings, era}
)

func headings(figures []figure) (cells []string) {
	for _, f := range figures {
		cells = append(cells, f.heading)
	}
	return cells
}

func cells(figures []figure, c *boxscore.Counts) (row []string) {
	for _, f := range figures {
		row = append(row, f.text(c))
	}
	return row
}
