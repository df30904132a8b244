package boxseat

import (
	"cmp"
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

func (t *template) outCharts() []paper.Table {
	outs := &t.kit.Outs
	speeds := []*bs.GrounderChart{&outs.Hard, &outs.Regular, &outs.Slow}
	row := func(name string, cell func(*bs.GrounderChart) string) []string { return design.Row(name, speeds, cell) }
	head := []string{"", "HG", "RG", "SG"}

	doublePlays := paper.Table{Title: "Double-play check", Head: design.Row("Batter's B/R", runners, design.Text),
		Note: "Roll a new red die. " + design.If(t.options.DoublePlayRatings, "Add the middle man's DP rating: the second baseman's on a ball to SS or 3B, and otherwise the shortstop's. ") +
			"The batter is out too on these."}
	for i, chart := range speeds {
		if len(chart.Force) > 0 || chart == &outs.Hard {
			doublePlays.Add(design.Row(head[i+1], chart.DoublePlay[:], upTo)...)
		}
	}
	infieldIn := paper.Table{Head: head, Rows: [][]string{row("Single on", func(c *bs.GrounderChart) string { return faces(c.HitFaces) })}}
	if t.options.RunOnContact {
		infieldIn.Add(row("On contact", func(c *bs.GrounderChart) string { return c.OnContact.String() })...)
	}
	flies := paper.Table{Title: "Flies", Head: []string{"", "Third to home", "Second to third"},
		Note: "The batter is out. With a runner on second or third, roll one new red die for both codes. The runner on second may go only if third is open by then " +
			"and the ball is not to left field. A runner on first holds."}
	for i, chart := range []*bs.FlyChart{&outs.Short, &outs.Normal, &outs.Long, &outs.Deep} {
		flies.Add([...]string{"SF", "NF", "LF", "Deep fly"}[i], chart.ThirdToHome.String(), chart.SecondToThird.String())
	}
	return []paper.Table{
		design.Steps("Grounders, infield back", "With the bases empty or two outs, the batter is out. Otherwise:",
			"Force", "With a runner on first, a fielder on the Force line gets him at second. Make a double-play check. Any other runners move up.",
			"No force", "The batter is out, and forced runners move up. With a runner on second or third, roll one new red die for both codes.",
			"On third", "He scores on a ball to 2B or SS. Otherwise use his code.",
			"On second", "If third is open by then, he takes it on a ball to 1B or 2B. Otherwise use his code."),
		{Head: head, Rows: [][]string{
			row("Force", func(c *bs.GrounderChart) string {
				text, _ := c.Force.MarshalText()
				return cmp.Or(string(text), design.Never)
			}),
			row("Third to home", func(c *bs.GrounderChart) string { return c.ThirdToHome.String() }),
			row("Second to third", func(c *bs.GrounderChart) string { return c.SecondToThird.String() }),
		}},
		doublePlays,
		design.Steps("Grounders, infield in", "For a runner on third and under two outs. On a ball to 1B, 2B, 3B or SS, first roll a new red die: it may be a single on the Range line. If not:",
			"Bases full", "The runner is out at home and the rest move up. On HG, make a double-play check with no DP rating.",
			"Otherwise", "The batter is out. A runner on first moves up, and the others hold.",
			"On contact", design.If(t.options.RunOnContact, "If the runner was told to go on contact, roll a new red die for his code. If he makes it, he scores and the batter is out. "+
				"If not, he is out and the batter is safe. Other runners move up.")),
		infieldIn,
		flies,
		design.Steps("Liners and pop-ups", "The batter is out.",
			"LO", fmt.Sprintf("With runners on, a new red die of %s doubles off the lead runner", faces(outs.LinerFaces))+
				design.If(t.options.RunOnContact, fmt.Sprintf(", or %s if he was going on contact", faces(outs.ContactLinerFaces)))+".",
			"PU, FP", "Runners hold."),
		t.advanceCodes(),
	}
}
