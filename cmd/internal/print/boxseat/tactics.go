package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

func halves(n int) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+.1f", float64(n)/2)
}

func (t *template) tacticsCharts() []paper.Table {
	auto := t.options.AutoSteal
	tables := []paper.Table{
		design.Steps("Does he go?", "Check once for each batter, for a runner on second with third open, or else on first with second open. Add his SBF and the pitcher's.",
			"Stop sign", "Nobody runs when 5 ahead or 4 behind; in the 7th and 8th, 4 ahead or 3 behind; from the 9th, 3 ahead or 2 behind. Third is stolen only with one out.",
			"Auto steal", design.If(auto, "With third base empty, flip a card. He goes if the sum is at least its number for that base. A * ignores the stop sign. An E is a pickoff throw, if he goes."),
			"Jump", design.If(auto, "With runners on first and third, roll")+design.If(!auto, "Roll")+" all three dice on the jump chart, unless it shows --. A red 0 with an even black die is a pickoff throw, jump or no jump.",
			"Pickoff throw", "Flip a card. If the pitcher's E is under its FB number, the runner and any man ahead move up on the error. Otherwise play on."),
		t.jumpChart(),
		t.stealChart(),
	}
	if t.options.PickoffRatings {
		tables = append(tables, t.pickoffChart())
	}
	tables = append(tables, t.buntChart(),
		paper.Table{Note: "Roll a new red die for the fielder. If the first red die was 0, and it is no strikeout, flip a card and check his E against GB. " +
			"On an error nobody is out and all take one base, or two with a *, on top of the runners' base for a sacrifice or everyone's for a single.",
			Roll: "Bunt fielder", Head: redDie(), Rows: [][]string{design.Row("Fielder", t.kit.Fielders.Bunts[:], design.Text)}},
		design.Steps("Hit and run", "For a runner on first with under two outs. Roll for the batter as usual.",
			"Single", "Unless it is inf, he takes third on a ball to CF or RF. To LF, an A or A+ runner needs 3 on the original red die and a B runner 7; failing that, use his code.",
			"Double", "He scores.",
			"Grounder", "There is no force at second.",
			"LO", "He is doubled off.",
			"K", fmt.Sprintf("A new red die makes it SG to 2B on these, by H/R: A %s, B %s, C %s, D %s. Otherwise the batter is out and the runner must steal, at -2.5 and with no pickoff or balk. "+
				"With a man on second too, both go and the throw is to third. With the bases full they hold.",
				faces(t.kit.ContactFaces[0]), faces(t.kit.ContactFaces[1]), faces(t.kit.ContactFaces[2]), faces(t.kit.ContactFaces[3]))))
	return append(tables, t.managersCalls())
}

func (t *template) managersCalls() paper.Table {
	o := t.options
	return design.Steps("Other calls", "They are yours to make. The replay makes them as shown, and the cards are fitted to that.",
		"Infield in", "From the 6th, with the batting team between 1 behind and 2 ahead, unless there is one out and a runner on first.",
		"On contact", design.If(o.RunOnContact, "With one out and the infield in."),
		"Guard the lines", design.If(o.GuardLines, "From the 8th, one run ahead. Roll a new red die first: 5-9 turns a dtl double into HG to 1B (if to RF) or 3B, with no error check; "+
			"6-9 turns HG to 1B or 3B into a single on the Range line."),
		"Running style", design.If(o.RunningStyles, "Conservative, when 4 behind: runners are one B/R grade slower. Aggressive, for a club that tries 1.25 steals a game, within a run from the 7th: "+
			"one grade faster, and every coach's decision is sent."))
}

func (t *template) jumpChart() paper.Table {
	steals := &t.kit.Steals
	table := paper.Table{Title: "Jump chart", Head: []string{"SBF", "Second", "Third"}}
	for i := range steals.JumpSecond {
		table.Add(design.Signed(i+bs.LowestJump), steals.JumpSecond[i].String(), steals.JumpThird[i].String())
	}
	return table.Folded(2)
}

func (t *template) stealChart() paper.Table {
	table := paper.Table{Title: "Stolen-base chart", Head: []string{"Total", "Second", "Third"},
		Note: "Add the pitcher's SB/R and the catcher's arm (A -2, B -1, C 0, D +1, E +2), and halve that. Add the runner's SBR" +
			fmt.Sprintf(" and this season's adjustment of %s. ", halves(int(t.cards.StealAdjustment))) +
			"Roll all three dice: he is safe on the rolls shown. On a red 0, first flip a card: if the catcher's E is under STL, " +
			"he is safe, and he and any man ahead take a base on the error. A total beyond the chart uses its end."}
	for i := range t.kit.Steals.Safe {
		safe := t.kit.Steals.SafeFor(i + bs.LowestStealHalves)
		// The roll counts one higher on a steal of third.
		table.Add(halves(i+bs.LowestStealHalves), safe.String(), (max(safe, 1) - 1).String())
	}
	return table.Folded(2)
}

func (t *template) pickoffChart() paper.Table {
	steals, moves := &t.kit.Steals, []bs.Move{bs.PoorMove, bs.FairMove, bs.AverageMove, bs.GoodMove, bs.ExcellentMove}
	return paper.Table{Title: "Pickoffs and balks", Head: design.Row("PO/BK", moves, design.Text),
		Note: "Before all else, a steal roll of 11 or 12 calls for a new red die, below; on any other face the steal goes on. A roll of 13 is a pickoff for Ex and a balk for Pr.",
		Rows: [][]string{
			design.Row("Picked off", steals.PickoffFaces[:], faces),
			design.Row("Balk", moves, func(m bs.Move) string {
				return design.Between(int(steals.PickoffFaces[m]), min(int(steals.PickoffFaces[m]+steals.BalkFaces[m]), 10)-1)
			}),
		}}
}

func (t *template) buntChart() paper.Table {
	table := paper.Table{Title: "Sacrifice chart", Head: design.Row("BNT", grades, design.Text),
		Note: "Roll all three dice. Runners hold on a pop-up or strikeout, and otherwise move up. A double play takes the lead runner and, if first was occupied, the batter."}
	for result := range bs.BuntDoublePlay + 1 {
		table.Add(design.Row(result.String(), t.kit.Bunts[:], func(c bs.RollChart[bs.BuntResult]) string { return rollsOf(c, result) })...)
	}
	return table
}
