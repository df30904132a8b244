package print

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// dice are a game's own, read as the digits of a number.
type dice struct {
	sides, lowest int
	// two and three name the dice in the order that they are read.
	two, three string
}

var diceOf = map[schemas.GameName]dice{
	schemas.BoxSeat: {6, 1, "white and black", "white, black and red"},
	schemas.Dynasty: {10, 0, "white and blue", "red, white and blue"},
}

// roll spells the nth lowest roll of so many dice, counting from 0.
func (d dice) roll(n, count int) (digits string) {
	for range count {
		digits, n = fmt.Sprint(d.lowest+n%d.sides)+digits, n/d.sides
	}
	return digits
}

// signed spells points.
func signed(p habits.Points) string {
	return strings.NewReplacer("+0", "0", "-", "−").Replace(fmt.Sprintf("%+d", p))
}

// hasCharts is false for a set of format 1, whose starters, walks and bunts follow no chart.
func (pr *Printer) hasCharts() bool { return pr.set.Targets.Plan.Habits != nil }

// habitPages prints the league's charts for the manager's decisions.
func (pr *Printer) habitPages() []design.Page {
	charts := func(decisions ...habits.Decision) (tables []paper.Table) {
		for _, d := range decisions {
			tables = append(tables, habitChart(&pr.habits[d], d)...)
		}
		return tables
	}
	howTo := []paper.Table{pr.howToManage(), pr.chances()}
	relievers := charts(habits.RelieverBeforeInning, habits.RelieverInInning, habits.HitForReliever, habits.DoubleSwitch)
	bench := charts(habits.HitForFielder, habits.PinchRun, habits.DefensiveSubstitute)
	if !pr.hasCharts() {
		return []design.Page{{Title: "The manager: the bench", Columns: 2, Tables: append(howTo, bench...)}, {Title: "The manager: relievers", Columns: 2, Tables: relievers}}
	}
	return []design.Page{
		{Title: "The manager: starters", Columns: 2, Tables: append(howTo, charts(habits.StarterBeforeInning, habits.StarterInInning, habits.HitForStarter)...)},
		{Title: "The manager: relievers", Columns: 2, Tables: relievers},
		{Title: "The manager: bench, walks and bunts", Columns: 2, Tables: append(bench, charts(habits.IntentionalWalk, habits.Bunt)...)},
	}
}

func (pr *Printer) howToManage() paper.Table {
	return design.Steps("How to manage by the charts", "When a chart's question comes up, add its base and one number for each thing that it lists. The score is the deciding club's. "+
		"Find the total under \"Points to dice\", and roll. If the answer is yes, the club's sheet says who comes in. The computer adds these rules:",
		"Stars", "A star, or whoever bats third or fourth, leaves only a decided game, with five runs or more between the clubs.",
		"Starters", "Before the fifth, a man who usually faces 27 batters stays in until he has allowed three runs.",
		"Bench", "Until it is decided, defensive substitutes wait for the seventh, a pinch hitter for a fielder must hit nearly as well, and a pinch runner be faster. Someone must be left to play the position. Pitchers aside, only men who started are lifted.",
		"Rest", "A reliever sits out a day after 12 batters or three days running, and one more after 20 batters. The next game's starter does not relieve. A closer goes first for a save, and if he pitched yesterday is kept for a close game.",
		"Calls", "Nobody is walked with the bases loaded, and a pitcher never. Nobody sacrifices with a runner on third.",
		"Usage", "It leans toward men and roles that are behind their real games, and seldom lifts a regular who is short of his plate appearances.")
}

func (pr *Printer) chances() paper.Table {
	const least, most, step = -80, 55, 5
	d := diceOf[pr.set.Game]
	table := paper.Table{Title: "Points to dice", Head: []string{"Total", "Yes to"},
		Note: fmt.Sprintf("Read the %s dice as one number. With the nearest total, the answer is yes up to the roll shown. 0 is even odds, and each 10 points doubles them. "+
			"Below %s it is no.", d.three, signed(least))}
	for points := habits.Points(least); points <= most; points += step {
		rolls := (habits.Chance(points) * bb.Fixed(d.sides*d.sides*d.sides)).Round()
		table.Add(signed(points), d.roll(rolls-1, 3))
	}
	return table.Folded(4)
}

// shortLevels keeps the names of levels narrow enough for a column.
var shortLevels = strings.NewReplacer(" batters or more", "+", " or more", "+", " batters", "", "2 or 3", "2–3", "4 to 6", "4–6", "1st to 4th", "1–4", " -", " −")

// habitChart has a grid for each factor with columns, and then one list of the others.
func habitChart(chart *habits.Chart, d habits.Decision) (tables []paper.Table) {
	list := paper.Table{Align: namesAtLeft}
	for i, factor := range chart.Factors {
		var points, levels []string
		for n, level := range factor.Levels() {
			points = append(points, signed(chart.Levels[i][n]))
			levels = append(levels, unbroken(shortLevels.Replace(level)+": "+points[n]))
		}
		if factor.Columns == nil {
			list.Add(string(factor.Name), strings.Join(levels, separator))
			continue
		}
		// The first grid's rows and columns explain themselves, and need the room.
		grid := paper.Table{Head: []string{design.If(i > 0, string(factor.Name))}}
		for _, column := range factor.Columns {
			grid.Head = append(grid.Head, shortLevels.Replace(column))
		}
		for n, row := range factor.Rows {
			grid.Add(append([]string{shortLevels.Replace(row)}, points[n*len(factor.Columns):][:len(factor.Columns)]...)...)
		}
		tables = append(tables, grid)
	}
	base := "Base " + signed(chart.Base) + "."
	switch d {
	case habits.IntentionalWalk:
		base = "The base is the fielding club's plus the batter's, from their sheets."
	case habits.Bunt:
		base = "The base is the batter's, from his club's sheet."
	}
	tables[0].Title, tables[0].Note = design.Capital(strings.ReplaceAll(string(chart.Name), "_", " ")), chart.Question+" "+base
	if list.Rows != nil {
		tables = append(tables, list)
	}
	return tables
}

// separator goes between the items of a list, and stays with the one before it.
const separator = "\u00a0· "

// unbroken keeps an item of a list on one line.
func unbroken(item string) string { return strings.ReplaceAll(item, " ", "\u00a0") }
