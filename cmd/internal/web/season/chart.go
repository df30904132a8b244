package season

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/cmd/internal/saved"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// chart draws clubs' games above .500. Its x is in percent and its y in pixels,
// so the lines stretch with the page while the type keeps its size.
type chart struct {
	Height      int
	Lines       []line
	Rules, Days []tick
	// LabelWidth is that of the longest label, in letters.
	LabelWidth int
}

type line struct {
	Club          club
	Label, Points string
	// Stripe is empty for a line of one colour.
	Colour, Stripe      string
	Margin, End, LabelY int
}

type tick struct {
	At   int
	Text string
}

const (
	leastHeight, labelHeight = 190, 15
	longestLabel             = 10
	mostRules                = 6
)

func newChart(clubs []club, race saved.Race) *chart {
	c := &chart{Height: max(leastHeight, labelHeight*len(clubs))}
	low, high := -1, 1
	for _, club := range clubs {
		low, high = min(low, slices.Min(race.Margins[club.ID])), max(high, slices.Max(race.Margins[club.ID]))
	}
	first, last := race.Days[0], race.Days[len(race.Days)-1]
	x := func(day bb.Date) float64 { return 100 * float64(day-first) / float64(last-first) }
	y := func(margin int) int { return c.Height * (high - margin) / (high - low) }

	for _, club := range clubs {
		margins := race.Margins[club.ID]
		var points []string
		for i, day := range race.Days {
			points = append(points, fmt.Sprintf("%.1f,%d", x(day), y(margins[i])))
		}
		label, margin := []rune(string(club.ID)), margins[len(margins)-1]
		if len(label) > longestLabel {
			label = append(label[:longestLabel-1], '…')
		}
		c.LabelWidth = max(c.LabelWidth, len(label))
		c.Lines = append(c.Lines, line{Club: club, Label: string(label), Points: strings.Join(points, " "), Margin: margin, End: y(margin)})
	}
	c.chooseColours()
	c.placeLabels()

	step := ruleStep(high - low)
	for margin := low / step * step; margin <= high; margin += step {
		text := strings.Replace(fmt.Sprintf("%+d", margin), "-", "−", 1)
		if margin == 0 {
			text = ".500"
		}
		c.Rules = append(c.Rules, tick{y(margin), text})
	}
	for day := first + 1; day <= last; day++ {
		if text := dayLabel(day, first+1, last); text != "" {
			c.Days = append(c.Days, tick{int(math.Round(x(day))), text})
		}
	}
	return c
}

// ruleStep is 1, 2 or 5 times a power of ten.
func ruleStep(span int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if span <= mostRules*step {
				return step
			}
		}
	}
}

// dayLabel names the months of a long race, and a few days of a short one. Other days have none.
func dayLabel(day, first, last bb.Date) string {
	const longRace, mostLabels = 70, 4
	switch span := last - first; {
	case span >= longRace && day.Month() != (day-1).Month():
		return day.Format("Jan")
	case span < longRace && (day-first)%(span/mostLabels+1) == 0:
		return day.Format("Jan 2")
	}
	return ""
}

// chooseColours gives a club its main colour or, if a rival has one like it, its trim or else stripes
// of both. It goes by name, so that a club keeps its line when the standings change.
func (c *chart) chooseColours() {
	slices.SortFunc(c.Lines, func(a, b line) int { return cmp.Compare(a.Club.ID, b.Club.ID) })
	// A white line would be lost on the page.
	taken := []paper.Ink{{R: 255, G: 255, B: 255}}
	take := func(l *line, ink paper.Ink) {
		if l.Colour == "" && !slices.ContainsFunc(taken, func(other paper.Ink) bool { return alike(ink, other) }) {
			l.Colour, taken = ink.Hex(), append(taken, ink)
		}
	}
	for i := range c.Lines {
		take(&c.Lines[i], c.Lines[i].Club.colours.Main)
	}
	for i := range c.Lines {
		l := &c.Lines[i]
		if take(l, l.Club.colours.Trim); l.Colour == "" {
			l.Colour, l.Stripe = l.Club.Main(), l.Club.Trim()
		}
	}
}

func alike(a, b paper.Ink) bool {
	// By eye, this joins the navies and the reds, and parts red from orange.
	const least = 60
	gap := func(x, y uint8) float64 { return float64(x) - float64(y) }
	return math.Hypot(math.Hypot(gap(a.R, b.R), gap(a.G, b.G)), gap(a.B, b.B)) < least
}

// placeLabels moves them apart: down from the top, and then back up from the foot.
func (c *chart) placeLabels() {
	slices.SortStableFunc(c.Lines, func(a, b line) int { return a.End - b.End })
	next := 0
	for i := range c.Lines {
		c.Lines[i].LabelY = max(c.Lines[i].End, next)
		next = c.Lines[i].LabelY + labelHeight
	}
	next = c.Height
	for i := range slices.Backward(c.Lines) {
		c.Lines[i].LabelY = min(c.Lines[i].LabelY, next)
		next = c.Lines[i].LabelY - labelHeight
	}
}
