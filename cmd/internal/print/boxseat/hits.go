package boxseat

import (
	"fmt"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
)

func (t *template) hitCharts() []paper.Table {
	hits := &t.kit.Hits
	singles := paper.Table{Title: "Singles", Head: []string{"Line", "To", "OF CK", "First to third", "Second to home"},
		Note: "Roll a new black die. If it is in the OF CK column, make that check. Otherwise use it for every runner's code. A runner on third scores."}
	doubles := paper.Table{Title: "Doubles", Head: []string{"Line", "To", "OF CK", "First to home"},
		Note: "Roll a new black die, as for singles. Runners on second and third score."}
	add := func(name string, single, double *bs.HitLine, to func(*bs.HitLine) string) {
		singles.Add(name, to(single), outfieldCheck(single), single.FromFirst.String(), single.FromSecond.String())
		doubles.Add(name, to(double), outfieldCheck(double), double.FromFirst.String())
	}
	for i := range bs.ChartLines {
		add(fmt.Sprint(i+1), &hits.Singles[i], &hits.Doubles[i], func(l *bs.HitLine) string { return l.Field.String() + " " + l.Type.String() })
	}
	add("Range", &hits.RangeSingle, &hits.RangeDouble, func(*bs.HitLine) string { return "" })
	return []paper.Table{
		singles,
		{Note: "gb through the infield, inf infield hit, bl bloop, hs hard single, av average, aa angling away, dtl down the line, itg in the gap, otw off the wall. " +
			"For inf, roll a new red die for the fielder:",
			Roll: "Infield hit", Head: redDie(), Rows: [][]string{design.Row("Fielder", t.kit.Fielders.InfieldHits[:], design.Text)}},
		doubles,
		t.advanceCodes(),
		t.coachChart(),
		design.Steps("Two runners on a single", "The runner from second goes first. If he stops at third, the runner from first stops at second.",
			"Throw home", fmt.Sprintf("If the coach sent him, safe or out, the runner from first ignores his own code. He takes third on a new red die by %s.", hits.Coach.Trailing)),
		design.Steps("OF CK", "Flip a card and read its OF CK for a single or a double, as the hit was. Test the outfielder as in a range check, with no park card. "+
			"Then roll a new black die and move the runners by the Range line.",
			"Makes the play", "A single. With a Z, an A or A+ runner scores from first, unless the man ahead stopped at third.",
			"Does not", "A double. With under two outs and first base open, a C or C- runner on second only reaches third.",
			"ARM", "Roll a new red die below. When the batter is out at second he has a single, and all runners take two bases."),
		t.armChart(),
	}
}

func outfieldCheck(line *bs.HitLine) string {
	if line.OFCK == 0 {
		return ""
	}
	return design.Between(int(line.OFCK), 6)
}

func (t *template) advanceCodes() paper.Table {
	return design.Steps("Reading a code", "A code says who takes the extra base. It lists B/R ratings, from slow to fast: C-, C, B, A, A+.",
		"B4,A2", "A B runner needs 4 or more on the die, and an A runner 2. Anyone slower than all those listed holds. Any other runner who is not listed goes.",
		"C-", "With no number, he needs no roll.",
		"--", "Nobody goes.",
		"( )", "Use this part with two outs.",
		"cd", "A runner who would hold may be sent: a coach's decision.",
		"*", design.If(t.options.RunningStyles, "An aggressive team has a coach's decision here too."))
}

func (t *template) coachChart() paper.Table {
	coach := &t.kit.Hits.Coach
	table := paper.Table{Title: "Coach's decision", Head: design.Row("Runner's B/R", runners, design.Text),
		Note: "Hold him, or send him and roll a new red die. He is safe on these, by the outfielder's arm, and out on the rest."}
	for _, play := range []struct {
		name string
		safe [bs.RunningGrades]int8
	}{{"To third", coach.ToThird}, {"To home", coach.ToHome}, {"On a fly", coach.OnFly}} {
		for i, arm := range grades {
			table.Add(design.Row(fmt.Sprintf("%s, arm %s", play.name, arm), play.safe[:], func(n int8) string { return faces(n + coach.Arm[i]) })...)
		}
	}
	return table
}

func (t *template) armChart() paper.Table {
	table := paper.Table{Head: []string{"OF CK ARM", "Out at second", "Single", "Double"}}
	for i, arms := range [2][4][10]bs.ArmResult{t.kit.Hits.SingleArms, t.kit.Hits.DoubleArms} {
		for arm, chart := range arms {
			table.Add(fmt.Sprintf("%s, arm %s", [2]string{"SN", "DB"}[i], grades[arm]),
				facesOf(chart, bs.OutAtSecond), facesOf(chart, bs.HoldsAtFirst), facesOf(chart, bs.ReachesSecond))
		}
	}
	return table
}
