package dynasty

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func (t *template) Park(id bb.ParkID) design.Park {
	p := &t.cards.Parks[slices.IndexFunc(t.cards.Parks, func(p dy.Park) bool { return p.ID == id })]
	fences := paper.Table{Head: []string{"Location", "Off wall", "Home run"},
		Note: fmt.Sprintf("Surface %s, carry %+d, background %s, foul territory %s. A shorter drive is caught (3-H, 2-3?); cf takes both alleys.", p.Surface, p.Carry, p.Background, p.FoulTerritory)}
	for at, fence := range p.Fences {
		fences.Add(dy.Location(at).String(), fmt.Sprint(fence.Feet), fmt.Sprint(fence.Feet+fence.Height))
	}
	offWall := paper.Table{Note: "These are the least feet needed. Off wall is 2B OFF WALL (1-H?)."}
	printed := design.Park{Card: design.KitCard{Title: p.Name, Corner: string(id), Colour: paper.Rust, Tables: []paper.Table{fences, offWall}}}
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
		table.Add(time.Month(sheet.Month).String()[:3]+map[bool]string{false: " day", true: " night"}[sheet.Night], strings.Join(lines, "; "))
	}
	return table
}
