package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
)

func (t *template) Charts() []design.Page {
	kit := &t.cards.Kit
	pages := []design.Page{
		{Title: "Base running", Columns: 2, Tables: slices.Concat(advances(), advancementTables(&kit.Advancement),
			design.SeasonTables(t.cards.Season, "Roll two dice on the error chart, against his rating."))},
		{Title: "Ground balls and errors", Columns: 2, Tables: slices.Concat([]paper.Table{groundPlays()}, groundBallTables(&kit.GroundBalls), errorTables(&kit.Errors))},
		{Title: "Range", Columns: 1, Tables: rangeTables(&kit.Range)},
		{Title: "Deep drives", Columns: 1, Tables: deepDriveTables(&kit.DeepDrive)},
		{Title: "Umpires and fouls", Columns: 1, Tables: umpireTables(kit)},
		{Title: "Bizarre plays and injuries", Columns: 1, Tables: bizarreTables(kit)},
		{Title: "Steals and bunts", Columns: 1, Tables: append(stealTables(&kit.Steals), buntTable(&kit.Bunts), stealNotes())},
	}
	if others := t.optionalRules(); len(others) > 0 {
		pages = append(pages, design.Page{Title: "Other rules", Columns: 2, Tables: others})
	}
	return pages
}

func advances() []paper.Table {
	return []paper.Table{
		design.Steps("On a hit", "A question mark is a try: hold the runner, or send him by the advancement chart. On a triple all runners score.",
			"No mark, (1)", "Runners take as many bases as the batter.",
			"(2)", "Runners take two bases.",
			"1B (?)", "The runner on third scores. The runner on second may try for home, and if third is then open the runner on first may try for it.",
			"(2-H, 1-3?)", "Runners on second and third score. The runner on first may try for third.",
			"(1-H?), 2B (?)", "Runners on second and third score. The runner on first may try for home.",
			"(all score)", "Every runner scores.",
			"Two runners", "The defense plays on the lead runner. If it throws through, the runner from first may take third without a play. If it cuts the throw off, he stops at second."),
		design.Steps("On a fly or a liner", "The batter is out. With no mark, runners hold.",
			"(3-H?)", "The runner on third may try for home.",
			"(3-H)", "He scores.",
			"(3-H, 2-3?)", "He scores, and the runner on second may try for third.",
			"line dp", "The runner nearest first is out too.",
			"triple play", "With nobody out and two or more on, the two runners nearest first are out too."),
	}
}

func groundPlays() paper.Table {
	return design.Steps("Ground outs", "With the bases empty or two outs, the batter is out. Otherwise use the first section that applies: hit and run, infield in, runner on first, first base open.",
		"double play", "The runner from first and the batter are out. The rest move up.",
		"force at second", "The runner from first is out. The batter is safe and the rest move up. With first open, read this or a double play as runners hold.",
		"lead runner out", "The batter is safe and the rest move up.",
		"runners advance", "The batter is out.",
		"advance if", "Runners advance on a ball to 1b or 2b, and otherwise hold.",
		"runners hold", "The batter is out, and only forced runners move. With the bases full, read it as lead runner out.")
}

func stealNotes() paper.Table {
	return design.Steps("Who may steal", "",
		"Which runner", "The man on second with under two outs, or else the man on first, if the next base is open. With two outs, a man alone on third may steal home. "+
			"Use his lead and steal ratings for that base. The replay does not run five or more ahead or behind.",
		"Bunts", "Runners move up unless it is a pop out or a strikeout. With first base open, a double play is only the lead runner out.")
}
