package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

func (t *template) errorCheck() paper.Table {
	grounders, flies, hits := "Grounders: one base, or two with a *.", "Flies and deep flies: two bases.", "Then all take one more base, or two with a *."
	if t.cards.ErrorCharts() != nil {
		grounders, flies = "Grounders: roll on the Errors page. On a bunt it is one base, or two with a *.", "Flies and deep flies: roll on the Errors page."
		hits = "Then roll on the Errors page. On an infield hit all take one more base, or two with a *."
	}
	return design.Steps("Error check", "It is an error if the fielder's E rating is under the card's number for that kind of ball. On an out, the batter is safe, and everyone takes the same bases unless a chart says otherwise.",
		"GB", grounders,
		"FB", flies,
		"POP", "PU and FP, and LO if the original black die was even: one base.",
		"HIT", "Play the hit with no coach's decision. "+hits+" On a triple the batter scores.",
		"Out of position", "He is F4 E0, with DP+1 and the worst arm. An outfielder in another field keeps his first outfield ratings.")
}

func errorDescriptions(charts *bs.ErrorCharts) []paper.Table {
	align := []paper.Align{paper.Left, paper.Left, paper.Center, paper.Center}
	muffs := func(title string, lines [10]bs.MuffLine) paper.Table {
		table := paper.Table{Title: title, Roll: title, Note: "Roll a new red die for the bases that each man takes.", Head: []string{"Die", "What happens", "Batter", "Runners"}, Align: align}
		for die, line := range lines {
			table.Add(fmt.Sprint(die), design.Capital(line.Description), fmt.Sprint(line.Batter), design.If(line.Runners > 0, fmt.Sprint(line.Runners))+design.If(line.Runners == 0, "if forced"))
		}
		return table
	}
	hits := paper.Table{Title: "Outfielder's error on a hit", Roll: "Error on a hit", Note: "Run out the single or the double, and roll a new red die for the bases that everyone then takes.",
		Head: []string{"Die", "What happens", "More bases"}, Align: align}
	for die, line := range charts.Hits {
		hits.Add(fmt.Sprint(die), design.Capital(line.Description), fmt.Sprint(line.Bases))
	}
	return []paper.Table{muffs("Ground-ball error", charts.Grounders), muffs("Fly-ball error", charts.Flies), hits}
}
