package saved

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// figure is a count or a rate that a table of lines may show.
type figure struct {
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

func counted(stat boxscore.Stat) figure {
	value := func(c *boxscore.Counts) (bb.Fixed, bool) { return bb.Fixed(c[stat].Int()) * bb.One, c[stat].IsKnown() }
	return figure{value, func(n bb.Fixed) string { return fmt.Sprint(n.Round()) }}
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

func rate(part, whole weights, format func(bb.Fixed) string) figure {
	return figure{func(c *boxscore.Counts) (bb.Fixed, bool) {
		return bb.Ratio(part.sum(c), whole.sum(c)), c[part[0].stat].IsKnown() && whole.sum(c) > 0
	}, format}
}

func thousandths(x bb.Fixed) string { return strings.TrimPrefix(fmt.Sprintf("%.3f", x.Float()), "0") }
func hundredths(x bb.Fixed) string  { return fmt.Sprintf("%.2f", x.Float()) }

// figures is by heading.
var figures = func() map[string]figure {
	all := map[string]figure{
		"AVG": rate(weights{{boxscore.H, 1}}, weights{{boxscore.AB, 1}}, thousandths),
		"OBP": rate(weights{{boxscore.H, 1}, {boxscore.BB, 1}, {boxscore.HBP, 1}}, weights{{boxscore.AB, 1}, {boxscore.BB, 1}, {boxscore.HBP, 1}, {boxscore.SF, 1}}, thousandths),
		"SLG": rate(weights{{boxscore.H, 1}, {boxscore.Doubles, 1}, {boxscore.Triples, 2}, {boxscore.HR, 3}}, weights{{boxscore.AB, 1}}, thousandths),
		"ERA": rate(weights{{boxscore.ER, 27}}, weights{{boxscore.Outs, 1}}, hundredths),
		"IP":  {counted(boxscore.Outs).value, innings},
		"2B":  counted(boxscore.Doubles),
		"3B":  counted(boxscore.Triples),
	}
	for _, stat := range slices.Concat(boxscore.BattingStats, boxscore.PitchingStats) {
		all[strings.ToUpper(stat.String())] = counted(stat)
	}
	return all
}()

func innings(outs bb.Fixed) string {
	return (&boxscore.Counts{boxscore.Outs: bb.Known(outs.Round())}).Innings()
}

// The headings of the tables. A club's has room for only a few of the real season's.
var (
	battingFigures, realBatting   = strings.Fields("G AB R H 2B 3B HR RBI BB SO SB AVG OBP SLG"), strings.Fields("AB HR RBI AVG")
	pitchingFigures, realPitching = strings.Fields("G GS CG W L SV IP H R ER HR BB SO ERA"), strings.Fields("W L SV IP ERA")
)

func cells(headings []string, c *boxscore.Counts) (row []string) {
	for _, heading := range headings {
		row = append(row, figures[heading].text(c))
	}
	return row
}
