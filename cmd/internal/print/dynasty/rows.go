package dynasty

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// line is a row of each column, printed as one with their rolls at either side.
// A side that does not have the row is nil.
type line struct {
	rows [2]*dy.Row
	// index is each row's place in its column.
	index [2]int
}

// readings returns a row's normal result, and then its result in each situation.
func readings(row *dy.Row) (all [1 + dy.Situations]dy.Result) {
	others := row.Alternatives()
	all[0] = row.Result
	copy(all[1:], others[:])
	return all
}

// alike reports whether two rows differ only in their rolls and fielders.
func alike(a, b *dy.Row) bool {
	first, second := readings(a), readings(b)
	return slices.EqualFunc(first[:], second[:], func(a, b dy.Result) bool { return a.Play == b.Play && a.Advance == b.Advance })
}

// pair lays the two columns on as few lines as it can, keeping each in order.
func pair(left, right []dy.Row) (lines []line) {
	// shared[i][j] is the most lines that left[i:] and right[j:] can share.
	shared := make([][]int, len(left)+1)
	for i := len(left); i >= 0; i-- {
		shared[i] = make([]int, len(right)+1)
		for j := len(right) - 1; j >= 0 && i < len(left); j-- {
			if shared[i][j] = max(shared[i+1][j], shared[i][j+1]); alike(&left[i], &right[j]) {
				shared[i][j] = shared[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(left) || j < len(right); {
		switch {
		case i < len(left) && j < len(right) && alike(&left[i], &right[j]):
			lines, i, j = append(lines, line{[2]*dy.Row{&left[i], &right[j]}, [2]int{i, j}}), i+1, j+1
		case j == len(right) || i < len(left) && shared[i+1][j] >= shared[i][j+1]:
			lines, i = append(lines, line{[2]*dy.Row{&left[i], nil}, [2]int{i, j}}), i+1
		default:
			lines, j = append(lines, line{[2]*dy.Row{nil, &right[j]}, [2]int{i, j}}), j+1
		}
	}
	return lines
}

// situationInks are the rulebook's colours, darkened until small type reads.
var situationInks = [dy.Situations]paper.Ink{
	dy.HitAndRun: {R: 176, G: 16, B: 128}, dy.Clutch: {R: 184, G: 16, B: 32}, dy.Tired: {R: 140, G: 100}, dy.Jam: {R: 204, G: 84},
	dy.InfieldIn: {R: 22, G: 88, B: 58}, dy.RunnersOn: {R: 104, G: 40, B: 160}, dy.Leadoff: {R: 40, G: 140, B: 40}, dy.RestOrRust: paper.Grey,
}

// details prints a result's fielder and advance. Two fielders are for the left and the right column.
func details(left, right dy.Result) string {
	text := strings.TrimPrefix(left.String(), left.Play.String())
	if left.Fielder != right.Fielder {
		own := strings.ToLower(left.Fielder.String())
		text = strings.Replace(text, own, own+"/"+strings.ToLower(right.Fielder.String()), 1)
	}
	return text
}

// typeset is a line as it is printed.
type typeset struct {
	line
	normal []paper.Run
	// others has the other situations' results that fit beside the normal one, and then those on each further line of type.
	others [][]paper.Run
	hit    bool
}

const (
	rollsWidth = 25
	// resultsWidth is about the room between the two columns of rolls.
	resultsWidth = 115
	// mostLines of type fit a card at the smallest size, and none is taller than maxLineHeight.
	mostLines, maxLineHeight = 27, 9
	// stretch is how much wider than its room a line may be, before it is broken instead of narrowed.
	stretch = 1.2
)

func (l line) typeset(d paper.Pen, unused dy.Key) typeset {
	left, right := readings(cmp.Or(l.rows[0], l.rows[1])), readings(cmp.Or(l.rows[1], l.rows[0]))
	play := left[0].Play
	t := typeset{line: l, others: [][]paper.Run{nil}, hit: play <= dy.HomeRun,
		normal: []paper.Run{paper.Bold(play.String()).In(paper.Blue), paper.Plain(details(left[0], right[0])).In(paper.Blue)}}
	var texts [dy.Situations]string
	for s := range dy.Situations {
		if result := left[s+1]; result.Play != dy.NoPlay && !unused.Has(s) {
			texts[s] = result.Play.String() + details(result, right[s+1])
		}
	}
	width := d.Width(paper.MinSize, t.normal...)
	var phrase []paper.Run
	for s, text := range texts {
		if text == "" {
			continue
		}
		phrase = append(phrase, paper.Bold(" "+dy.Situation(s).String()).In(situationInks[s]))
		// Neighbours in the key that give one result share it.
		if s+1 < len(texts) && texts[s+1] == text {
			continue
		}
		phrase = append(phrase, paper.Quiet(" "+text))
		if width += d.Width(paper.MinSize, phrase...); width > resultsWidth*stretch {
			t.others, width = append(t.others, nil), d.Width(paper.MinSize, phrase...)
		}
		last := &t.others[len(t.others)-1]
		*last, phrase = append(*last, phrase...), nil
	}
	return t
}

func linesOfType(lines []typeset) (n int) {
	for _, l := range lines {
		n += len(l.others)
	}
	return n
}

// fronts puts the lines under a player's ratings. Those that one card cannot hold go on another.
func fronts(d paper.Pen, p *design.Player, lines []line, unused dy.Key, ratings func(paper.Pen, *paper.Box)) (sides []design.Side) {
	cards := [][]typeset{nil}
	for _, l := range lines {
		t := l.typeset(d, unused)
		if linesOfType(cards[len(cards)-1])+len(t.others) > mostLines {
			cards = append(cards, nil)
		}
		cards[len(cards)-1] = append(cards[len(cards)-1], t)
	}
	for i, lines := range cards {
		sides = append(sides, func(d paper.Pen, card paper.Box) []design.Place {
			body := p.Frame(d, card)
			if i == 0 {
				ratings(d, &body)
			} else {
				columnHeads(d, &body, paper.Bold("continued"), [2]string{})
			}
			return drawLines(d, body, lines)
		})
	}
	return sides
}

func drawLines(d paper.Pen, box paper.Box, lines []typeset) (places []design.Place) {
	box.CutTop(0.25)
	height := min(box.H/float64(linesOfType(lines)), maxLineHeight)
	size := max(math.Floor(height*3.8+0.01)/4, paper.MinSize)
	middle := box
	d.Fill(middle.CutLeft(rollsWidth), d.Tint)
	d.Fill(middle.CutRight(rollsWidth), d.Tint)
	for i, l := range lines {
		band := box.CutTop(height * float64(len(l.others)))
		if l.hit {
			d.Fill(band.Inset(rollsWidth, 0), paper.Highlight)
		}
		if i > 0 {
			d.Underline(paper.Box{X: band.X, Y: band.Y, W: band.W}, paper.Hairline)
		}
		text := band
		rolls := [2]paper.Box{text.CutLeft(rollsWidth), text.CutRight(rollsWidth)}
		drawRolls := func(side bb.Side) {
			if row := l.rows[side]; row != nil {
				d.Narrowed(rollsType).Line(rolls[side].CutTop(height).Inset(0.9, 0), size, paper.Center, paper.Bold(row.Rolls()))
				place := band
				place.X, place.W = band.X+rollsWidth*float64(side), band.W-rollsWidth
				places = append(places, design.Place{Column: side, Index: l.index[side], Box: place})
			}
		}
		drawRolls(bb.VsLeft)
		l.drawResults(d, text.Inset(2, 0), size)
		drawRolls(bb.VsRight)
	}
	return places
}

// rollsType is the width of type at which two rolls of three digits fit their column.
const rollsType = 0.78

// drawResults sets the normal result large at the left, and the others small at the right.
func (t typeset) drawResults(d paper.Pen, box paper.Box, size float64) {
	for n, others := range t.others {
		row := box.Row(n, len(t.others))
		if n == 0 {
			// On a full line the normal result gives up less of its width than the others do.
			width := d.Width(size, t.normal...)
			over := max(width+d.Width(paper.MinSize, others...)-row.W, 0)
			d.Line(row.CutLeft(min(width-min(over/3, width*(1-paper.Squeeze)-0.1), row.W)), size, paper.Left, t.normal...)
		}
		d.Line(row, paper.MinSize, paper.Right, others...)
	}
}
