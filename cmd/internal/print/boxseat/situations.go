package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

func (t *template) situationCharts() []paper.Table {
	tables := append(t.fatigue(), t.wildPitchChart(), t.rarePlays())
	if t.options.Weather {
		tables = append(tables, weatherRules()...)
	}
	return tables
}

func (t *template) fatigue() []paper.Table {
	chart := &t.kit.Fatigue
	const tired = "At 0 or less when a batter steps in, he is tired. Whenever he blocks a red result or a walk, roll a new red die. "
	rules := func(starter, reliever, bonus int, cost string) paper.Table {
		return design.Steps(fmt.Sprint("Fatigue, level ", t.options.FatigueLevel), "",
			"Starter", fmt.Sprintf("His Fatg %d rating, or %d if that is more.", t.options.FatigueLevel, starter)+design.If(t.options.Weather, " Then add the temperature's effect."),
			"Reliever", fmt.Sprintf("His rating, but %d if it is %d or more.", reliever, starter),
			"Cost", cost+" An intentional walk is free.",
			"Bonus", fmt.Sprintf("A starter gets %d back on completing seven innings with at most one earned run.", bonus))
	}
	if t.options.FatigueLevel == 1 {
		return []paper.Table{rules(20, 15, 4, "1 for each batter."), {Note: tired + fmt.Sprintf("On %s the batter's result stands.", faces(chart.LevelOne))}}
	}
	table := paper.Table{Note: tired + "On these the batter's result stands. Ignore thirds: -1⅔ is -1.",
		Head: []string{"Rating"}, Rows: [][]string{design.Row("Red die", chart.LevelTwo, faces)}}
	for i := range chart.LevelTwo {
		table.Head = append(table.Head, design.If(i == len(chart.LevelTwo)-1, "≤")+fmt.Sprint(-i))
	}
	return []paper.Table{rules(15, 11, 3, "1 for each batter, less ⅓ for each out, on the bases or at the plate. A full inning costs its batters less 1."), table}
}

func (t *template) wildPitchChart() paper.Table {
	chart := &t.kit.WildPitch
	return paper.Table{Title: "Wild-pitch check", Head: design.Numbered("Catcher's F", bs.BestRange, bs.WorstRange),
		Note: "Roll a new red die" + design.If(t.options.WildPitchRatings, " and add the pitcher's WP") + ". If the ball gets away, runners move up and any hit and run is off. " +
			fmt.Sprintf("Another red die of %s makes it a wild pitch; otherwise it is a passed ball.", faces(chart.WildFaces)),
		Rows: [][]string{design.Row("Gets away", chart.Faces[:], upTo)}}
}

var rarePlays = [...]string{
	bs.RollAgain:     "The batter rolls again.",
	bs.Interference:  "The batter takes first on the catcher's error.",
	bs.BadHop:        "Play " + bs.BadHopResult.String() + " as if the original red die were 0.",
	bs.Dribbler:      "SG to the catcher. Flip a card for an error check.",
	bs.TriplePlay:    "A liner to SS. With nobody out and two or more on, the two lead runners are out too. Otherwise runners hold.",
	bs.CaughtNapping: "The lead runner, if any, is picked off. The batter rolls again.",
	bs.Balk:          "Any runners move up. The batter rolls again.",
	bs.PitcherThrows: "With runners on, flip a card. They move up on the error if the pitcher's E is under GB. The batter rolls again.",
	bs.CatcherThrows: "With runners on, flip a card. They move up on the error if the catcher's E is under GB. The batter rolls again.",
}

func (t *template) rarePlays() paper.Table {
	table := design.Steps("Rare plays", fmt.Sprintf("Roll all three dice. If the red die is %s, read the roll below. Otherwise the batter rolls again.", faces(t.kit.RareFaces))).RolledAs("Rare-play chart")
	for _, line := range t.kit.RarePlays.Lines() {
		table.Add(line.Rolls(), fmt.Sprintf("(%s) %s", line.Entry, rarePlays[line.Entry]))
	}
	return table
}

func weatherRules() []paper.Table {
	change := []string{"Change"}
	for red := range 10 {
		change = append(change, design.Signed(bs.Reading{}.Adjust(red)))
	}
	return []paper.Table{
		{Title: "Weather", Head: redDie(), Rows: [][]string{change},
			Note: "On the park's weather tables, take the nearest month, by day or night. Roll all three dice for the temperature, again for the wind's direction, " +
				"and again for its velocity. The red die changes the temperature and the velocity. After a + the change is always up, and after a - always down. " +
				"RC is a closed roof: no change and no wind."},
		design.Steps("Temperature", "Add to both starters' fatigue ratings.", "56 to 77", "+2", "Over 90", "-4 by day, -2 at night", "Other", "0"),
		design.Steps("Wind", "It is worth 1 on the deep-fly total for each full 5 miles an hour, up to 5, and only to one field.",
			"1, 2, 3", "Out to LF, CF, RF: add.", "5, 6, 7", "In from LF, CF, RF: subtract.", "4, 8", "Across the field: no effect."),
	}
}
