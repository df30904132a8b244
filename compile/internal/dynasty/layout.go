package dynasty

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// outcomeRolls is a column's rolls for each outcome from a single to a strikeout. A
// pitcher's home runs are his Deep Drive? lines. Singles may go below zero: see chartHits.
type outcomeRolls [bb.Strikeout + 1]int

// group is the lines that share a number of rolls: an outcome's, a chart's or the outs'.
type group uint8

const (
	// The outcomes come first, in their order.
	outs = group(bb.Strikeout) + 1 + iota
	errorLine
	foulLine
	bizarreLine
	umpireLine
	infieldLine
	outfieldLine
	groups
)

// outKind is a share of a card's outs that the season's adjustments move.
type outKind uint8

const (
	hardGround outKind = iota + 1
	plainGround
	softGround
	liner
	popUp
	shortFly
	highFly
	longFly
	outKinds
)

// line is one line of the pattern card, as it reads for a right-handed batter.
// It takes parts of its group's rolls or, among the outs, tenths of its kind's.
type line struct {
	group group
	kind  outKind
	parts bb.Fixed
	row   dy.Row
}

var result = notation.MustParse[dy.Result]

func plain(text string) dy.Row { return dy.Row{Result: result(text)} }

func outcomeLine(o bb.Outcome, parts bb.Fixed, row dy.Row) line { return line{group(o), 0, parts, row} }

func out(kind outKind, tenths bb.Fixed, row dy.Row) line { return line{outs, kind, tenths, row} }

var (
	deepDrive, foulCheck, strikeout = result("Deep Drive?"), result("Foul?"), result("Strikeout")
	lineSingle, offTheWall          = result("LINE 1B cf (?)"), result("2B OFF WALL lf (1-H?)")
	strikeoutRow                    = dy.Row{Result: strikeout, HitAndRun: dy.Result{Play: dy.MustSteal}}
	walkRow                         = dy.Row{Result: result("WALK"), Off: foulCheck}
)

// The lines follow the order of the rulebook's sample cards. The parts give the
// league's mix: a tenth of singles stay in the infield, and runners score from
// second without a throw on about a quarter.
var (
	batterLines = [...]line{
		out(liner, 8, dy.Row{Result: result("Line Out ss"), Clutch: deepDrive, Tired: deepDrive, HitAndRun: result("line dp ss")}),
		out(popUp, 10, dy.Row{Result: result("Pop Out 2b"), Clutch: lineSingle, Tired: lineSingle}),
		{errorLine, 0, 1, plain("Error?")},
		{foulLine, 0, 1, dy.Row{Result: foulCheck, Tired: offTheWall}},
		outcomeLine(bb.Triple, 1, plain("3B INTO GAP cf")),
		outcomeLine(bb.Single, 5, plain("GROUND 1B cf (?)")),
		outcomeLine(bb.Single, 5, plain("GROUND 1B rf (2-H, 1-3?)")),
		out(longFly, 10, plain("Long Fly Out cf (3-H, 2-3?)")),
		outcomeLine(bb.HomeRun, 1, dy.Row{Result: result("HOME RUN"), On: result("deep drive lf (3-H, 2-3?)")}),
		outcomeLine(bb.Walk, 1, walkRow),
		outcomeLine(bb.Strikeout, 1, strikeoutRow),
		outcomeLine(bb.HitByPitch, 1, plain("HIT BY PITCH")),
		outcomeLine(bb.Single, 4, dy.Row{Result: result("LINE 1B rf (?)"), Jam: result("Pop Out ss")}),
		out(hardGround, 10, dy.Row{Result: result("Hard Ground Out ss (?)"), In: result("GROUND 1B lf")}),
		outcomeLine(bb.Double, 1, plain("2B DOWN LINE lf (1-H?)")),
		outcomeLine(bb.Double, 1, dy.Row{Result: offTheWall, RR: strikeout}),
		outcomeLine(bb.Single, 4, dy.Row{Result: result("LINE 1B lf (?)"), RR: strikeout}),
		outcomeLine(bb.Single, 2, plain("INFIELD 1B 3b")),
		out(liner, 2, plain("line dp 2b")),
		out(softGround, 10, plain("Soft Ground Out 3b (?)")),
		out(plainGround, 10, plain("Ground Out 2b (?)")),
		out(shortFly, 10, plain("High Fly Out rf")),
		out(highFly, 10, plain("High Fly Out cf (3-H?)")),
	}
	pitcherLines = [...]line{
		{bizarreLine, 0, 1, plain("Bizarre?")},
		{umpireLine, 0, 1, plain("Umpire?")},
		{infieldLine, 0, 1, plain("Infield Range?")},
		{outfieldLine, 0, 1, plain("Outfield Range?")},
		out(hardGround, 10, plain("Hard Ground Out ss (?)")),
		out(highFly, 6, plain("High Fly Out lf (3-H?)")),
		outcomeLine(bb.HitByPitch, 1, plain("HIT BY PITCH")),
		outcomeLine(bb.Single, 5, plain("GROUND 1B cf (2-H, 1-3?)")),
		outcomeLine(bb.Single, 7, plain("GROUND 1B lf (?)")),
		out(liner, 8, dy.Row{Result: result("Line Out 3b"), Tired: lineSingle}),
		out(liner, 2, plain("line dp ss")),
		outcomeLine(bb.HomeRun, 1, plain("Deep Drive?")),
		outcomeLine(bb.HomeRun, 1, dy.Row{Result: deepDrive, On: foulCheck}),
		outcomeLine(bb.Strikeout, 1, strikeoutRow),
		outcomeLine(bb.Single, 5, dy.Row{Result: lineSingle, Jam: strikeout}),
		outcomeLine(bb.Single, 3, plain("INFIELD 1B ss")),
		out(longFly, 10, plain("Long Fly Out rf (3-H, 2-3?)")),
		out(softGround, 10, plain("Soft Ground Out 1b (?)")),
		outcomeLine(bb.Double, 1, plain("2B INTO GAP cf (all score)")),
		outcomeLine(bb.Double, 2, plain("2B INTO GAP rf (1-H?)")),
		outcomeLine(bb.Walk, 1, walkRow),
		out(popUp, 10, dy.Row{Result: result("Pop Out 1b"), Tired: result("WALK")}),
		out(shortFly, 10, plain("High Fly Out lf")),
		out(highFly, 4, plain("High Fly Out cf (3-H?)")),
		out(plainGround, 10, plain("Ground Out 3b (?)")),
	}
)

// The chart lines' widths are the sample cards', but for the two that the season sets.
const (
	usualErrorWidth, foulWidth      = 60, 15
	bizarreWidth, usualUmpireWidth  = 14, 50
	infieldWidth, outfieldWidth     = 45, 23
	mostErrorWidth, mostUmpireWidth = 150, 120
	leastOuts                       = 10
)

// chartGrounders comes off the league's share of grounders, since the charts give more than their share.
const chartGrounders = bb.One * 3 / 100

// outShares tilts the league's mix of outs toward a player's own. Only about a
// third of his outs come off his own lines, so his difference counts more than once.
func outShares(league, grounders, hard, long bb.Fixed) (shares [outKinds]bb.Fixed) {
	ground := fit.Clamp(league-chartGrounders+grounders*5/2, bb.One/10, bb.One*9/10)
	split := func(total bb.Fixed, first outKind, weights ...bb.Fixed) {
		for i, w := range weights {
			shares[first+outKind(i)] = total.Times(w.Over(fit.Sum(weights)))
		}
	}
	air := bb.One - ground
	split(ground, hardGround, hard, 2*bb.One, bb.One.Over(hard))
	split(air*32/100, liner, 15*bb.One, 17*bb.One)
	split(air*68/100, shortFly, (2 * bb.One).Over(long), 3*bb.One, long)
	return shares
}

// layout is the pattern for one card.
type layout struct {
	lines []line
	// rolls has the chart lines' widths, and shares each line's part of its group.
	rolls  [groups]int
	shares []bb.Fixed
}

func newLayout(lines []line, chartRolls [groups]int, outs [outKinds]bb.Fixed) *layout {
	l := &layout{lines: lines, shares: make([]bb.Fixed, len(lines))}
	var parts [groups]bb.Fixed
	for i, line := range lines {
		l.shares[i] = line.parts
		if line.kind != 0 {
			l.shares[i] *= outs[line.kind]
		}
		parts[line.group] += l.shares[i]
		l.rolls[line.group] = chartRolls[line.group]
	}
	// Each share is of the group's lines up to this one, so rounding loses no roll.
	var running [groups]bb.Fixed
	for i, line := range lines {
		running[line.group] += l.shares[i]
		l.shares[i] = running[line.group].Over(parts[line.group])
	}
	return l
}

// The range and error charts give hits of their own. A card with no singles
// left to lose may shed chartHits more, by narrowing those lines to about a quarter.
const chartHits = 15

var rollsPerChartHit = [groups]bb.Fixed{errorLine: 3 * bb.One, infieldLine: 2 * bb.One, outfieldLine: bb.One}

// widths gives each line its rolls. A card that runs out of room first gives
// up half its chart lines, as a man with few balls in play would, and then
// strikeouts. The outcomes' rolls are cut to what fits.
func (l *layout) widths(d *outcomeRolls) (widths [mostLines]int) {
	rolls, shed := l.rolls, max(-d[bb.Single], 0)
	for g, perHit := range rollsPerChartHit {
		rolls[g] = max(rolls[g]-(perHit*bb.Fixed(shed)).Round(), 0)
	}
	d[bb.Single] += shed
	chartRolls := fit.Sum(rolls[:])
	over := func() int { return fit.Sum(d[:]) + fit.Sum(rolls[outs:]) + leastOuts - dy.CardRolls }
	if short := min(over(), chartRolls/2); short > 0 {
		for g := outs + 1; g < groups; g++ {
			rolls[g] -= (rolls[g]*short + chartRolls - 1) / chartRolls
		}
	}
	d[bb.Strikeout] -= fit.Clamp(over(), 0, d[bb.Strikeout])
	if all, short := fit.Sum(d[:]), over(); short > 0 {
		for i := range d {
			d[i] = d[i] * (all - short) / all
		}
	}
	copy(rolls[:], d[:])
	d[bb.Single] -= shed
	rolls[outs] = dy.CardRolls - fit.Sum(rolls[:])
	var given [groups]int
	for i, line := range l.lines {
		upTo := (l.shares[i] * bb.Fixed(rolls[line.group])).Round()
		widths[i], given[line.group] = upTo-given[line.group], upTo
	}
	return widths
}

// mirrors gives the fielder who takes a left-handed batter's ball.
var mirrors = [bb.RF + 1]bb.Position{bb.P: bb.P, bb.C: bb.C, bb.FirstBase: bb.ThirdBase, bb.SecondBase: bb.SS,
	bb.ThirdBase: bb.FirstBase, bb.SS: bb.SecondBase, bb.LF: bb.RF, bb.CF: bb.CF, bb.RF: bb.LF}

// appendRows numbers the lines from the first roll of the card.
func (l *layout) appendRows(rows []dy.Row, widths []int, first int, bats bb.Side) []dy.Row {
	for i, width := range widths {
		if width == 0 {
			continue
		}
		row := l.lines[i].row
		row.From, row.To, first = int16(first), int16(first+width-1), first+width
		if bats == bb.VsLeft {
			for _, r := range [...]*dy.Result{&row.Result, &row.Clutch, &row.Tired, &row.Jam, &row.In, &row.HitAndRun, &row.On, &row.Off, &row.RR} {
				r.Fielder = mirrors[r.Fielder]
			}
		}
		rows = append(rows, row)
	}
	return rows
}
