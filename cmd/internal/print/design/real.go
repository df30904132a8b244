package design

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Unknown is printed for a figure that the source lacks.
const Unknown = "–"

// Figure prints a count.
func Figure(c bb.Count) string { return cmp.Or(c.String(), Unknown) }

// rate prints a count over another, rounded half up.
func rate(count bb.Count, times, over, places int) string {
	if !count.IsKnown() || over <= 0 {
		return Unknown
	}
	scale := [...]int{1, 10, 100, 1000}[places]
	points := (2*scale*times*count.Int() + over) / (2 * over)
	return fmt.Sprintf("%d.%0*d", points/scale, places, points%scale)
}

func average(count bb.Count, over int) string {
	return strings.TrimPrefix(rate(count, 1, over, 3), "0")
}

// Average prints the batting average.
func Average(c schemas.PlateCounts) string { return average(c.H, c.AB.Int()) }

// onBase takes unrecorded hit batters and sacrifice flies for none, as the record books do.
func onBase(c schemas.PlateCounts) string {
	if !c.AB.IsKnown() {
		return Unknown
	}
	return average(c.H.Plus(c.BB).Plus(bb.Known(c.HBP.Int())), c.AB.Int()+c.BB.Int()+c.HBP.Int()+c.SF.Int())
}

// slugging takes the total bases of a line that has them in place of its doubles and triples.
func slugging(c schemas.PlateCounts, totalBases bb.Count) string {
	bases := c.H.Plus(c.Doubles).Plus(c.Triples).Plus(c.Triples).Plus(c.HR).Plus(c.HR).Plus(c.HR)
	return average(cmp.Or(bases, totalBases), c.AB.Int())
}

// Innings prints innings pitched as a scorer does, with outs after the point.
func Innings(p schemas.PitchingLine) string {
	if !p.Outs.IsKnown() {
		return Unknown
	}
	return fmt.Sprintf("%d.%d", p.Outs.Int()/3, p.Outs.Int()%3)
}

// ERA prints earned runs for nine innings.
func ERA(p schemas.PitchingLine) string { return rate(p.ER, 27, p.Outs.Int(), 2) }

// Record prints wins and losses.
func Record(won, lost bb.Count) string {
	if !won.IsKnown() || !lost.IsKnown() {
		return Unknown
	}
	return won.String() + "-" + lost.String()
}

// known prints figures, each before its name, and leaves out those that are unknown.
func known(pairs ...string) string {
	var figures []string
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i] != Unknown {
			figures = append(figures, strings.TrimSpace(pairs[i]+" "+pairs[i+1]))
		}
	}
	return strings.Join(figures, " · ")
}

// BattingBrief is the few figures of a batting line that a card's front has room for.
func BattingBrief(l schemas.BattingLine) string {
	return known(Figure(l.AB), "AB", Average(l.PlateCounts), "", Figure(l.HR), "HR", Figure(l.RBI), "RBI")
}

// PitchingBrief is BattingBrief for a pitcher.
func PitchingBrief(l schemas.PitchingLine) string {
	saves := cmp.Or(If(l.SV.Int() > 0, l.SV.String()), Unknown)
	return known(Record(l.W, l.L), "", ERA(l), "ERA", Innings(l), "IP", saves, "Sv")
}
