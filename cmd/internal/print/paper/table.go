package paper

import (
	"cmp"
	"slices"
)

// Table is a titled table, or with no rows a titled paragraph. Its first
// column is bold. Columns of short cells are centred, and long cells wrap.
type Table struct {
	Title string
	// Roll is set if the dice alone pick its line. It is what the engine calls that roll.
	Roll string
	// Note says how to read the table, and comes before it.
	Note string
	Head []string
	Rows [][]string
	// Align, if it is given, sets the columns' alignment.
	Align []Align
	// Share is its width beside other tables, and defaults to 1.
	Share float64
	// Form is for writing on: each row is one line, with a rule under it.
	Form bool

	// fold is the number of columns in each run of a folded table.
	fold int
}

// Folded returns a long, narrow table with its rows in several runs side by side.
func (t Table) Folded(runs int) Table {
	head, rows := t.Head, t.Rows
	length := (len(rows) + runs - 1) / runs
	t.Head, t.Rows, t.fold = nil, make([][]string, length), len(head)
	for i, row := range rows {
		if i%length == 0 {
			t.Head = append(t.Head, head...)
		}
		t.Rows[i%length] = append(t.Rows[i%length], row...)
	}
	return t
}

// RolledAs returns the table with its Roll set.
func (t Table) RolledAs(roll string) Table {
	t.Roll = roll
	return t
}

// isRowLabel reports whether a column names the rows.
func (t *Table) isRowLabel(column int) bool { return column == 0 || t.fold > 0 && column%t.fold == 0 }

func boldIf(bold bool, text string) Run {
	if bold {
		return Bold(text)
	}
	return Plain(text)
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// strip is a slice across a table, which is never split between columns.
type strip struct {
	height float64
	draw   func(Box)
}

func space(height float64) strip { return strip{height, func(Box) {}} }

// laidOut is a table laid out for one width. Its heading is printed again
// wherever its rows go on in another column.
type laidOut struct{ heading, rows []strip }

func height(strips []strip) (sum float64) {
	for _, s := range strips {
		sum += s.height
	}
	return snap(sum)
}

func (t laidOut) height() float64 { return height(t.heading) + height(t.rows) }

const (
	// cellPad is the room on each side of a cell, and shortCell the widest that a centred column is, in ems.
	cellPad   = 0.36
	shortCell = 5.5
)

func (p Pen) layOut(t Table, size, width float64) (layout laidOut) {
	if t.Title != "" {
		layout.heading = append(layout.heading, strip{size + 6, func(b Box) {
			b.H -= 1.5
			p.Line(b, size+1.5, Left, Bold(t.Title).In(p.Dark))
			p.Underline(b, p.Dark)
		}})
	}
	if t.Note != "" {
		lines := p.wrap(Plain(t.Note), size, width)
		for i, line := range lines {
			h := size * leading
			if i == len(lines)-1 {
				h += 2
			}
			layout.heading = append(layout.heading, strip{h, func(b Box) { p.Line(b.CutTop(size*leading), size, Left, Plain(line)) }})
		}
	}
	widths, aligns := p.columns(t, size, width)
	if t.Head != nil {
		layout.heading = append(layout.heading, p.row(&t, t.Head, widths, aligns, size, p.Band))
	}
	for i, cells := range t.Rows {
		layout.rows = append(layout.rows, p.row(&t, cells, widths, aligns, size, [2]Ink{White, p.Tint}[i%2]))
	}
	return layout
}

func (p Pen) row(t *Table, cells []string, widths []float64, aligns []Align, size float64, background Ink) strip {
	style := func(i int, text string) Run {
		if background == p.Band {
			return Bold(text).In(p.OnBand)
		}
		return boldIf(t.isRowLabel(i), text)
	}
	lines, most := make([][]string, len(cells)), 1
	for i, cell := range cells {
		if lines[i] = cells[i : i+1]; !t.Form {
			lines[i] = p.wrap(style(i, cell), size, widths[i]-2*cellPad*size)
		}
		most = max(most, len(lines[i]))
	}
	const above = 0.8
	return strip{float64(most)*size*leading + 2*above, func(b Box) {
		if background != White {
			p.Fill(b, background)
		}
		if t.Form {
			p.Underline(b, Hairline)
		}
		for i := range cells {
			if i > 0 && t.isRowLabel(i) {
				p.Divide(b, Grey)
			}
			cell := b.CutLeft(widths[i]).Inset(cellPad*size-0.1, above)
			for _, line := range lines[i] {
				p.Line(cell.CutTop(size*leading), size, aligns[i], style(i, line))
			}
		}
	}}
}

// columns shares out the width. Spare room goes to all alike, and a shortage
// falls on the widest.
func (p Pen) columns(t Table, size, width float64) (widths []float64, aligns []Align) {
	for r, row := range append([][]string{t.Head}, t.Rows...) {
		for i, cell := range row {
			if i == len(widths) {
				widths, aligns = append(widths, 0), append(aligns, Center)
			}
			natural := p.Width(size, boldIf(r == 0 || t.isRowLabel(i), cell))
			widths[i] = max(widths[i], natural+2*cellPad*size)
			if r > 0 && natural > shortCell*size || t.isRowLabel(i) || t.fold > 0 {
				aligns[i] = Left
			}
		}
	}
	if len(aligns) > 1 && 2*(count(aligns, Left)-1) >= len(aligns)-1 {
		clear(aligns)
	}
	copy(aligns, t.Align)
	order := make([]int, len(widths))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(widths[a], widths[b]) })
	for done, i := range order {
		widths[i] = min(widths[i], width/float64(len(order)-done))
		width -= widths[i]
	}
	if t.Head == nil && len(widths) > 1 {
		// In a list, the text belongs next to its label.
		widths[1] += width
		return widths, aligns
	}
	for i := range widths {
		widths[i] += width / float64(len(widths))
	}
	return widths, aligns
}

func count(aligns []Align, align Align) (n int) {
	for _, a := range aligns {
		if a == align {
			n++
		}
	}
	return n
}

func (b *Box) draw(strips []strip) {
	for _, s := range strips {
		s.draw(b.CutTop(s.height))
	}
}

// Stack prints tables one under another in a box, in the largest type up to
// size at which they fit. If none does, their rows are pressed together.
func (p Pen) Stack(b Box, size float64, tables ...Table) {
	for ; ; size -= 0.25 {
		var strips []strip
		for _, t := range tables {
			layout := p.layOut(t, size, b.W)
			strips = slices.Concat(strips, layout.heading, layout.rows, []strip{space(3)})
		}
		if total := height(strips); total <= snap(b.H) || size <= MinSize {
			for i := range strips {
				strips[i].height *= min(b.H/total, 1)
			}
			b.draw(strips)
			return
		}
	}
}
