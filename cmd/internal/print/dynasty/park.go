package dynasty

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *template) Park(id bb.ParkID) design.Park {
	p := &t.cards.Parks[slices.IndexFunc(t.cards.Parks, func(p dy.Park) bool { return p.ID == id })]
	ground := design.Panel{Heading: "THE GROUND", Size: 9, Fields: []design.Field{design.Rated("surface", design.Text(p.Surface)), design.Rated("carry", design.Signed(p.Carry)),
		design.Rated("background", design.Text(p.Background)), design.Rated("foul territory", design.Text(p.FoulTerritory))}}
	fences := paper.Table{Head: []string{"Deep drive to", "Off wall", "Home run"}, Align: []paper.Align{paper.Left, paper.Center, paper.Center}}
	for at, fence := range p.Fences {
		fences.Add(dy.Location(at).String(), fmt.Sprint(fence.Feet), fmt.Sprint(fence.Feet+fence.Height))
	}
	key := paper.Table{Note: "The least feet needed. Off wall is 2B OFF WALL (1-H?). A shorter drive is caught (3-H, 2-3?); cf takes both alleys."}
	printed := design.Park{Card: design.KitCard{Title: p.Name, Panels: []design.Panel{ground}, Tables: []paper.Table{fences, key}}}
	if t.cards.Options.Weather {
		wind := sideBySide("Wind", "Roll two dice, unless the game is indoors.", []string{"Miles an hour", "Roll"}, []dy.Chart[dy.Wind]{p.Wind}, nil)
		printed.Weather = []paper.Table{weatherTable(p.Weather), wind}
	}
	return printed
}

func weatherTable(sheets []dy.WeatherSheet) paper.Table {
	table := paper.Table{Title: "Temperature and sky", Note: "Roll two dice.", Head: []string{"Month", "Rolls"}, Share: 4}
	for _, sheet := range sheets {
		var lines []string
		for _, line := range sheet.Rolls.Lines() {
			lines = append(lines, fmt.Sprintf("%s: %s", line.Rolls(), line.Entry))
		}
		table.Add(design.When(sheet.Month, sheet.Night), strings.Join(lines, "; "))
	}
	return table
}
