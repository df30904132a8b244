package design

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/cards/common"
)

// SeasonTables prints the house rules that every game shares. ErrorCheck says how the game tests a throw.
func SeasonTables(chart common.SeasonChart, errorCheck string) (tables []paper.Table) {
	rolls := func(from, count int) string {
		return fmt.Sprintf("%03d", from) + If(count > 1, fmt.Sprintf("-%03d", from+count-1))
	}
	if chart.RunnerOut+chart.WildThrow > 0 {
		tables = append(tables, Steps("Throw chart", "These odds are this season's own, and the cards are fitted to them. Use the chart once the runners have stopped on a single to the outfield, a double, "+
			"or a grounder or fly that retires the batter, if a man is still on base and there was no error and no other out. Roll a ten-sided die three times, for 000 to 999. The first digit settles most rolls.",
			rolls(0, chart.RunnerOut), If(chart.RunnerOut > 0, "The lead runner, who may be the batter, is thrown out trying for one more base. Runs that scored count."),
			rolls(chart.RunnerOut, chart.WildThrow), If(chart.WildThrow > 0, "A hurried throw by the infielder who fielded the ball, or on a relay by 3B from left, SS from center or 2B from right. "+
				errorCheck+" On an error every runner takes one more base."),
			"Other", "Nothing more happens.").RolledAs("Throw chart"))
	}
	coach := paper.Table{Title: "When to send a runner", Head: []string{"Trying for", "No outs", "One out", "Two outs"},
		Note: "The replay's coach sends him if his chance of being safe, to the nearest tenth, is at least this. Count the outs with the catch, on a fly."}
	tenths := func(n int) string { return fmt.Sprint(n, " in 10") }
	coach.Add(Row("Third", common.BreakEvenAtThird[:], tenths)...)
	coach.Add(Row("Home", common.BreakEvenAtHome[:], tenths)...)
	return append(tables, coach, Steps("Home field (optional)", "It gives the home club this season's advantage, and leaves the league's totals as they are. "+
		"When a half-inning's first batter swings away with the bases empty, and a visitor reaches base or a home batter is retired, roll a ten-sided die twice, for 00 to 99.",
		fmt.Sprintf("00-%02d", chart.InForce(true).HomeField-1), "The result does not count. He rolls again, and that result stands.",
		"Other", "It stands.").RolledAs("Home field"))
}
