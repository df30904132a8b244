package paper

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Sheet is a titled run of full pages.
type Sheet struct {
	Pen
	// Room is what is left of the page.
	Room Box
	// Size is the type size of its tables.
	Size float64

	doc             *Doc
	title, subtitle string
	// top is where the first thing on a page goes.
	top float64
}

const (
	margin = 36
	// gutter lies between columns, and gap under each table.
	gutter, gap = 14, 8
)

// Sheet starts a page. To print titled tables on it, call Across or a Flow method.
func (d *Doc) Sheet(title, subtitle string, colours Colours) *Sheet {
	s := &Sheet{Pen: d.pen.With(colours), Size: 7.5, doc: d, title: title, subtitle: subtitle}
	s.newPage()
	return s
}

func (s *Sheet) newPage() {
	d := s.doc
	d.addPage()
	d.placeBookmarks(0)
	s.Room = Box{0, 0, d.size.W, d.size.H}.Inset(margin, margin-8)
	s.Line(s.Room.CutBottom(10), MinSize, Center, Quiet(d.pageLabel()))
	if d.Notice != "" {
		s.Fit(s.Room.CutBottom(15), MinSize, Center, Quiet(d.Notice))
	}
	s.Room.CutBottom(2)
	head := s.Room.CutTop(26)
	s.Fill(head.CutBottom(2.5), s.Trim)
	s.Fill(head, s.Band)
	head = head.Inset(7, 0)
	s.Fit(head.CutRight(min(s.Width(8.5, Plain(s.subtitle))+8, head.W/2)), 8.5, Right, Plain(s.subtitle).In(s.OnBand))
	s.Fit(head, 15, Left, Title(s.title).In(s.OnBand))
	s.Room.CutTop(gap)
	s.top = s.Room.Y
}

func (d *Doc) pageLabel() string { return fmt.Sprintf("%s · page %d", d.Footer, d.Pages()) }

// stacks lays out tables down one column after another, from what is left of this page on to
// more. Without split, a table is split only if it is too long to be kept whole.
func (s *Sheet) stacks(columns int, split bool, tables []Table) [][]strip {
	stacks, room, full := [][]strip{nil}, s.Room.H, s.Room.Y+s.Room.H-s.top
	next := func() {
		if stacks, room = append(stacks, nil), full; len(stacks) <= columns {
			room = s.Room.H
		}
	}
	add := func(strips ...strip) {
		stacks[len(stacks)-1], room = append(stacks[len(stacks)-1], strips...), room-height(strips)
	}
	for _, t := range tables {
		layout := s.layOut(t, s.Size, s.columnWidth(columns))
		keptWhole, noStart := !split && layout.height() <= snap(full), height(layout.heading)+4*s.Size > snap(room)
		if layout.height() > snap(room) && (keptWhole || noStart) && room < full {
			next()
		}
		add(layout.heading...)
		for i, row := range layout.rows {
			if snap(row.height) > snap(room) && i > 0 {
				next()
				add(layout.heading...)
			}
			add(row)
		}
		add(space(gap))
	}
	return stacks
}

// flow prints stacks side by side, so many to a page.
func (s *Sheet) flow(columns int, stacks [][]strip) {
	width, tallest := s.columnWidth(columns), 0.0
	for i, stack := range stacks {
		if i > 0 && i%columns == 0 {
			s.newPage()
			tallest = 0
		}
		column := Box{s.Room.X + float64(i%columns)*(width+gutter), s.Room.Y, width, s.Room.H}
		column.draw(stack)
		tallest = max(tallest, height(stack))
	}
	s.Room.CutTop(tallest)
}

// Across prints tables side by side, on a new page if this one lacks the room.
// The heading, if any, stays with them. Tables too long for any page go one under another.
func (s *Sheet) Across(heading string, tables ...Table) {
	var shares, tallest float64
	for _, t := range tables {
		shares += cmp.Or(t.Share, 1)
	}
	layouts, widths := make([]laidOut, len(tables)), make([]float64, len(tables))
	for i, t := range tables {
		widths[i] = (s.Room.W - gutter*float64(len(tables)-1)) * cmp.Or(t.Share, 1) / shares
		layouts[i] = s.layOut(t, s.Size, widths[i])
		tallest = max(tallest, layouts[i].height())
	}
	const headingHeight = 13
	if tallest+headingHeight > snap(s.Room.H) && s.Room.Y > s.top {
		s.newPage()
	}
	if heading != "" {
		s.Line(s.Room.CutTop(headingHeight), 10, Left, Bold(heading))
	}
	if tallest > snap(s.Room.H) {
		s.flow(1, s.stacks(1, false, tables))
		return
	}
	band := s.Room.CutTop(tallest + gap)
	for i, layout := range layouts {
		column := band.CutLeft(widths[i])
		band.CutLeft(gutter)
		column.draw(layout.heading)
		column.draw(layout.rows)
	}
}

// FlowOnOnePage prints tables in even columns, in the largest type up to Size
// that fits what is left of the page. A table with no title stays under the
// one before it. If even MinSize does not fit, they go on to more pages at Size.
func (s *Sheet) FlowOnOnePage(columns int, tables ...Table) {
	width, wanted := s.columnWidth(columns), s.Size
	for ; s.Size >= MinSize; s.Size -= 0.25 {
		groups := s.groups(tables, width)
		stacks := pack(groups, s.Room.H+gap)
		if stacks == nil || len(stacks) > columns {
			continue
		}
		for limit := s.Room.H; ; limit -= s.Size {
			shorter := pack(groups, limit)
			if shorter == nil || len(shorter) > columns {
				break
			}
			stacks = shorter
		}
		s.flow(columns, stacks)
		return
	}
	s.Size = wanted
	s.flow(columns, s.stacks(columns, false, tables))
}

// FlowOnFewPages prints tables in one column, on as few pages as MinSize would take, and in the largest
// type that needs no more, down from Size in half points. It splits a table only to save a page, or for much larger type.
func (s *Sheet) FlowOnFewPages(tables ...Table) {
	// worthSplitting is the points of type size that make up for a table on two pages.
	const worthSplitting = 1.5
	largest := max(math.Floor(2*s.Size)/2, MinSize)
	s.Size = MinSize
	fewest := len(s.stacks(1, true, tables))
	printed := func(size float64, split bool) bool {
		if s.Size = size; size < MinSize || size > largest {
			return false
		}
		stacks := s.stacks(1, split, tables)
		if len(stacks) <= fewest {
			s.flow(1, stacks)
		}
		return len(stacks) <= fewest
	}
	for size := largest; !printed(size, false) && !printed(size+worthSplitting, true); {
		size -= 0.5
	}
}

// groups lays out tables at Size. One with no title is grouped with the one before it.
func (s *Sheet) groups(tables []Table, width float64) (groups [][]strip) {
	for _, t := range tables {
		if t.Title != "" || groups == nil {
			groups = append(groups, nil)
		}
		layout, last := s.layOut(t, s.Size, width), &groups[len(groups)-1]
		*last = slices.Concat(*last, layout.heading, layout.rows, []strip{space(gap)})
	}
	return groups
}

// pack fills columns up to a height with whole groups. It returns nil if one is too tall.
func pack(groups [][]strip, limit float64) (stacks [][]strip) {
	for _, group := range groups {
		switch last := len(stacks) - 1; {
		case height(group) > snap(limit):
			return nil
		case last < 0 || height(stacks[last])+height(group) > snap(limit):
			stacks = append(stacks, slices.Clone(group))
		default:
			stacks[last] = append(stacks[last], group...)
		}
	}
	return stacks
}

func (s *Sheet) columnWidth(columns int) float64 {
	return (s.Room.W - gutter*float64(columns-1)) / float64(columns)
}
