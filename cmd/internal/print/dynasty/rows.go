package dynasty

import (
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// line is a row of each column, printed as one with their rolls at either side.
// A side that does not have the row is nil.
type line [2]*dy.Row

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
			lines, i, j = append(lines, line{&left[i], &right[j]}), i+1, j+1
		case j == len(right) || i < len(left) && shared[i+1][j] >= shared[i][j+1]:
			lines, i = append(lines, line{&left[i], nil}), i+1
		default:
			lines, j = append(lines, line{nil, &right[j]}), j+1
		}
	}
	return lines
}

var situationInks = [dy.Situations]paper.Ink{dy.HitAndRun: paper.Magenta, dy.Clutch: paper.Crimson, dy.Tired: paper.Rust, dy.Jam: paper.Orange,
	dy.InfieldIn: paper.Forest, dy.RunnersOn: paper.Purple, dy.Leadoff: paper.Green, dy.RestOrRust: paper.Grey}

// phrases returns the line's normal result and then its others, in order of priority.
func (l line) phrases() (phrases []paper.Run) {
	if l[0] == nil || l[1] == nil {
		only := l[slices.IndexFunc(l[:], func(r *dy.Row) bool { return r != nil })]
		l = line{only, only}
	}
	left, right := readings(l[0]), readings(l[1])
	for i, result := range left {
		if result.Play == dy.NoPlay {
			continue
		}
		text := result.String()
		if other := right[i].Fielder; other != result.Fielder {
			fielder := " " + strings.ToLower(result.Fielder.String())
			head := result.Play.String() + fielder
			text = head + "/" + strings.ToLower(other.String()) + strings.TrimPrefix(text, head)
		}
		if i == 0 {
			phrases = append(phrases, paper.Plain(text).In(paper.Blue))
		} else {
			phrases[len(phrases)-1].Text += ";"
			phrases = append(phrases, paper.Plain(" "+dy.Situation(i-1).String()+": "+text).In(situationInks[i-1]))
		}
	}
	return phrases
}

const (
	rollsWidth = 25
	// A line of results is as tall as the card allows, within these.
	minLineHeight, maxLineHeight = 6.2, 9
	// stretch is how much wider than its room a line may be, before it is broken instead of narrowed.
	stretch = 1.22
)

// wrap returns the line's phrases on as many lines of type as they need.
func (l line) wrap(d *paper.Doc, width float64) (text [][]paper.Run) {
	for _, phrase := range l.phrases() {
		last := len(text) - 1
		if last < 0 || d.Width(paper.MinSize, text[last]...)+d.Width(paper.MinSize, phrase) > width*stretch {
			text, last = append(text, nil), last+1
		}
		text[last] = append(text[last], phrase)
	}
	return text
}

// drawRows prints the results. Those that one card cannot hold go on another.
func drawRows(d *paper.Doc, box paper.Box, p *design.Player, lines []line) {
	var texts [][][]paper.Run
	total := 0
	for _, l := range lines {
		text := l.wrap(d, box.W-2*rollsWidth-2)
		if float64(total+len(text))*minLineHeight > box.H && total > 0 {
			break
		}
		texts, total = append(texts, text), total+len(text)
	}
	height := min(box.H/float64(total), maxLineHeight)
	frame := box
	frame.H = height * float64(total)
	for i, text := range texts {
		band := box.CutTop(height * float64(len(text)))
		if i%2 == 1 {
			d.Fill(band, paper.Tint)
		}
		rolls := func(side int, b paper.Box) {
			if row := lines[i][side]; row != nil {
				d.Line(b.CutTop(height).Inset(0.75, 0), paper.MinSize, paper.Center, paper.Bold(row.Rolls()))
			}
		}
		rolls(0, band.CutLeft(rollsWidth))
		right := band.CutRight(rollsWidth)
		for n, runs := range text {
			d.Line(band.Row(n, len(text)).Inset(1, 0), paper.MinSize, paper.Left, runs...)
		}
		rolls(1, right)
	}
	d.Frame(frame.Inset(rollsWidth, 0), paper.Hairline)
	d.Frame(frame, paper.Grey)
	if rest := lines[len(texts):]; len(rest) > 0 {
		body := p.Frame(d, d.Card(), "continued")
		sideHeads(d, &body, noDetail)
		drawRows(d, body, p, rest)
	}
}
