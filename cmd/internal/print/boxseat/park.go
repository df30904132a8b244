package boxseat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/cards/notation"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *template) Park(id bb.ParkID) design.Park {
	i := slices.IndexFunc(t.cards.Parks, func(p bs.Park) bool { return p.ID == id })
	park := &t.cards.Parks[i]
	printed := design.Park{Card: parkCard(park)}
	if t.options.Weather {
		printed.Weather = weather(park)
	}
	return printed
}

func parkCard(park *bs.Park) design.KitCard {
	homers := design.Panel{Heading: "DEEP FLY", Size: 14, Fields: []design.Field{
		design.Rated("HR, bats left", design.Signed(park.HomeRunLeft)), design.Rated("HR, bats right", design.Signed(park.HomeRunRight))}}
	rows, first := paper.Table{Head: []string{"BP row", "Singles", "Doubles"}, Align: []paper.Align{paper.Left, paper.Center, paper.Center}}, 0
	for i := range bs.ParkRows {
		// Neighbours that read alike share a line.
		if i+1 == bs.ParkRows || park.Singles[i+1] != park.Singles[i] || park.Doubles[i+1] != park.Doubles[i] {
			span := design.If(first < i, design.Signed(first+bs.FirstParkRow)+" to ") + design.Signed(i+bs.FirstParkRow)
			rows.Add(span, park.Singles[i].String(), park.Doubles[i].String())
			first = i + 1
		}
	}
	tables := []paper.Table{rows,
		{Note: fmt.Sprintf("A hit at -4 of Doubles is a triple on a new red die of %s, if the batter runs B or better.", faces(park.TripleFaces))}}
	if p := park.Peculiarity; p != nil {
		tables = append(tables, paper.Table{Note: fmt.Sprintf("* %s. Each runner takes %s, or as many as the batter does.", design.Capital(p.Description), plural.Of(int(p.Bases), "base"))})
	}
	return design.KitCard{Title: park.Name, Panels: []design.Panel{homers}, Tables: tables}
}

func weather(park *bs.Park) []paper.Table {
	var when []string
	var temperatures, velocities []bs.RollChart[bs.Reading]
	winds := paper.Table{Title: "Wind direction", Head: design.Numbered("", 1, int(bs.RightToLeft)+1), Share: 1.17}
	for _, sheet := range park.Weather {
		name := design.When(sheet.Month, sheet.Night)
		when, temperatures, velocities = append(when, name), append(temperatures, sheet.Temperature), append(velocities, sheet.Velocity)
		row := []string{name}
		for wind := range bs.RightToLeft + 1 {
			row = append(row, rollsOf(sheet.Direction, wind))
		}
		winds.Add(row...)
	}
	tables := []paper.Table{readings("Temperature", when, temperatures), winds, readings("Wind velocity", when, velocities)}
	// While each row is one line, the first table's months serve all three.
	wraps := func(row []string) bool { return strings.Contains(strings.Join(row, ""), " ") }
	if !slices.ContainsFunc(slices.Concat(tables[0].Rows, winds.Rows, tables[2].Rows), wraps) {
		tables[0].Share = 1.2
		for _, row := range slices.Concat(winds.Rows, tables[2].Rows) {
			row[0] = ""
		}
	}
	return tables
}

// mostReadings is how many columns fit a third of a page.
const mostReadings = 7

// readings prints charts under shared columns of rolls, or as lists if they
// break at too many places for that.
func readings(title string, names []string, charts []bs.RollChart[bs.Reading]) paper.Table {
	var starts []bs.Roll
	for _, chart := range charts {
		for _, line := range chart.Lines() {
			starts = append(starts, line.From)
		}
	}
	slices.Sort(starts)
	starts = slices.Compact(starts)
	table := paper.Table{Title: title, Head: []string{""}}
	if len(starts) > mostReadings {
		table.Head = append(table.Head, "Roll and reading")
		for i, chart := range charts {
			text, _ := chart.MarshalText()
			table.Add(names[i], string(text))
		}
		return table
	}
	for i, end := range append(slices.Clone(starts[1:]), bs.Rolls) {
		table.Head = append(table.Head, notation.Span(starts[i], end-1))
	}
	for i, chart := range charts {
		table.Add(design.Row(names[i], starts, func(roll bs.Roll) string { return strings.ReplaceAll(chart[roll].String(), " ", "") })...)
	}
	return table
}
