package dynasty

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/design"
	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/cards/notation"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// firstRolls prints so many rolls, counted from 0.
func firstRolls(n int8) string {
	if n == 0 {
		return "-"
	}
	return notation.Span(0, int(n)-1)
}

// sideBySide prints charts as columns of rolls, with a row for each entry. A nil order keeps the order of first appearance.
func sideBySide[T comparable](title, note string, headings []string, charts []dy.Chart[T], order func(a, b T) int) paper.Table {
	var entries []T
	for i := range charts {
		for _, entry := range charts[i] {
			if !slices.Contains(entries, entry) {
				entries = append(entries, entry)
			}
		}
	}
	if order != nil {
		slices.SortFunc(entries, order)
	}
	t := paper.Table{Title: title, Note: note, Head: headings}
	for _, entry := range entries {
		cells := []string{design.Text(entry)}
		for i := range charts {
			cells = append(cells, cmp.Or(strings.Join(notation.RollsOf[int](charts[i][:], entry), ", "), "-"))
		}
		t.Add(cells...)
	}
	return t
}

func byGrade(first string) []string {
	return design.Row(first, []dy.Grade{dy.APlus, dy.A, dy.BPlus, dy.B, dy.CPlus, dy.C, dy.D, dy.F}, design.Text)
}

func byStance(first string) []string { return design.Row(first, []dy.Stance{0, 1, 2, 3}, design.Text) }

func groundBallTables(g *dy.GroundBallCharts) []paper.Table {
	section := func(title, note string, charts [3]dy.Chart[dy.GroundPlay]) paper.Table {
		return sideBySide("Ground ball: "+title, note, []string{"Result", "Hard", "Plain", "Soft"}, charts[:], cmp.Compare)
	}
	return []paper.Table{
		section("runner on first", "Roll two dice and add the pivot man's rating: ss on a ball to 1b, 2b, p or c, and otherwise 2b. Other runners move up on a double play or a force.", g.Force),
		section("first base open", "Roll two dice. The batter is safe only if a runner is out.", g.NoForce),
		section("infield in", "Roll two dice, unless the ball is to p or c, who are always back. With only the corners in, use it for a ball to 1b or 3b. Forced runners cannot hold; with the bases full, the lead runner is out.", g.InfieldIn),
		section("hit and run", "Roll two dice.", g.HitAndRun),
	}
}

func deepDriveTables(drives *dy.DeepDriveCharts) []paper.Table {
	return []paper.Table{
		sideBySide("Deep drive location", "Roll two dice.", byStance("Location"), drives.Location[:], cmp.Compare),
		sideBySide("Distance hit", fmt.Sprintf("Roll two dice by power, and add the park's carry. Temperature, 30s to 90s: %s. Wind out at 0-9, 10-19, 20-29: %s; "+
			"subtract it for a wind in. A cross wind adds half on the side that it blows toward, subtracts half on the other and does nothing in cf.",
			signed(drives.TemperatureFeet[:]), signed(drives.WindFeet[:])), byGrade("Feet"), drives.Distance[:], cmp.Compare),
	}
}

func umpireTables(k *dy.Kit) []paper.Table {
	return []paper.Table{
		questionTable("Umpire", "Roll two dice. Temperature is A in the 90s, B in the 80s, C in the 60s and 70s, D in the 50s and F below. After a foul, or a play for the runners, roll again for the batter.", k.Umpire),
		crewTable(k),
		sideBySide("Foul territory", "Roll two dice. After a foul, roll again for the batter.", []string{"Result", "Small", "Average", "Large"}, k.Foul[:], nil),
	}
}

func bizarreTables(k *dy.Kit) []paper.Table {
	return []paper.Table{
		questionTable("Bizarre", "Roll three dice. Intangibles and temper are the batter's: a hot temper is F, and others C. Chemistry is the fielding club's: excellent A, fair C, bad F. "+
			"A catcher who blocks the plate is A, and others C. A triple play needs two on and none out; otherwise it is a line out.", k.Bizarre),
		sideBySide("Injury", fmt.Sprintf("Roll two dice by durability. He leaves the game, and misses this many more days. A game with Rain? or Snow? is called off on %s.",
			firstRolls(k.RainoutRolls)), byGrade("Days"), k.Injury[:], cmp.Compare),
	}
}

func signed(numbers []int8) string {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = fmt.Sprintf("%+d", n)
	}
	return strings.Join(parts, ", ")
}

func errorTables(e *dy.ErrorChart) []paper.Table {
	who := paper.Table{Title: "Error position", Roll: "Error position", Note: "Roll one die.", Head: []string{"Die", "Fielder", "No error", "Error"}}
	for die, line := range e.Positions {
		who.Add(fmt.Sprint(die), strings.ToLower(line.Fielder.String()), line.Clean().String(),
			[...]string{"batter safe", "batter safe", "1B, then all move up", "runners move up, roll again"}[line.Chance])
	}
	rolls := paper.Table{Title: "Error", Note: "Roll two dice. A batter who is safe, and the runners, take two bases on a blue die of " + firstRolls(e.TwoBaseFaces) + ", and otherwise one.",
		Head: []string{"Rating", "Error on", "Rating", "Error on"}}
	for half, i := len(e.Rolls)/2, len(e.Rolls)-1; i >= half; i-- {
		rolls.Add(fmt.Sprint(dy.ErrorStep*(i+1)), firstRolls(e.Rolls[i]), fmt.Sprint(dy.ErrorStep*(i-half+1)), firstRolls(e.Rolls[i-half]))
	}
	return []paper.Table{who, rolls, {Note: "On a single with an error, nobody tries for a base: all take one on the hit and one on the error."}}
}

func rangeTables(c *dy.RangeCharts) []paper.Table {
	made := paper.Table{Title: "Range results", Note: "Roll two dice by range. The play is made on these rolls.", Head: byGrade("Ball")}
	key := paper.Table{Title: "Range result key", Note: "A hit past 3b or ss goes to lf, past p to cf, and past 2b or 1b to rf.", Head: []string{"Ball", "Made", "Missed"}}
	for _, ball := range c.Balls {
		made.Add(design.Row(ball.Kind+", grass", ball.Grass[:], firstRolls)...)
		made.Add(design.Row(ball.Kind+", turf", ball.Turf[:], firstRolls)...)
		ball.Made.Fielder, ball.Missed.Fielder = bb.NoPosition, bb.NoPosition
		key.Add(ball.Kind, ball.Made.String(), ball.Missed.String())
	}
	return []paper.Table{
		sideBySide("Infield range position", "Roll two dice.", append(byStance("Ball"), "H&R 1B"), append(slices.Clone(c.Infield[:]), c.HitAndRun), nil),
		sideBySide("Outfield range position", "Roll two dice.", byStance("Ball"), c.Outfield[:], nil), made, key,
	}
}

func questionTable(title, note string, lines []dy.Question) paper.Table {
	t := paper.Table{Title: title, Roll: title + " chart", Note: note, Head: []string{"Roll", "Play", "If", "Then", "Otherwise"}}
	for _, q := range lines {
		test := ""
		if q.Asks != dy.Always {
			test = fmt.Sprintf("%s %s or better", q.Asks, q.AtLeast)
		}
		t.Add(notation.Span(int(q.From), int(q.To)), q.Text, test, q.Then.String(), q.Else.String())
	}
	return t
}

func crewTable(k *dy.Kit) paper.Table {
	t := paper.Table{Title: "Umpire crews", Head: []string{"Crew", "0-24", "25-49", "50-74", "75-99"},
		Note: "Strike zones, from A for wide to F for tight. A club's next home series takes the next crew. Roll two dice for the first game's plate umpire; the next in line takes each later game."}
	for i, crew := range k.Crews {
		t.Add(fmt.Sprint(i+1), crew[0].String(), crew[1].String(), crew[2].String(), crew[3].String())
	}
	return t
}

func totalsTable(title, note string, safe []int8) paper.Table {
	t := paper.Table{Title: title, Note: note + " The ends of the chart take the totals beyond them.", Head: []string{"Total", "Safe on"}}
	for total, rolls := range safe {
		t.Add(fmt.Sprint(total), firstRolls(rolls))
	}
	return t.Folded(3)
}

func advancementTables(a *dy.AdvancementChart) []paper.Table {
	t := paper.Table{Title: "Advancement adjustments", Head: []string{"Try", "lf", "cf", "rf"},
		Note: fmt.Sprintf("Add to the runner's base running, with the outfielder's throwing. Two outs on a hit %+d, hit and run %+d, catcher who blocks the plate %+d.", a.TwoOuts, a.HitAndRun, a.BlockedPlate)}
	for try, by := range a.Adjustments {
		t.Add(append([]string{dy.Try(try).String()}, strings.Split(signed(by[:]), ", ")...)...)
	}
	return []paper.Table{t, totalsTable("Baserunner advancement", "Roll two dice. On a hit, the men behind him move up on a blue die of "+firstRolls(a.TrailFaces)+
		". The defense may instead cut off the throw: he is safe and they hold.", a.Safe)}
}

func stealTables(s *dy.StealCharts) []paper.Table {
	t := paper.Table{Title: "Steal attempt", Head: byGrade("Lead"), Note: "Roll two dice by the pitcher's hold, once for each batter. These rolls are a good jump. A runner who is not held always has one."}
	if s.PickoffRolls > 0 {
		t.Note += " On " + notation.Span(dy.ChartRolls-int(s.PickoffRolls), dy.ChartRolls-1) + " he is picked off if one die is under the pickoff rating."
	}
	for lead := range dy.BestRating {
		var rolls []int8
		for _, byLead := range s.Jump {
			rolls = append(rolls, byLead[lead])
		}
		t.Add(design.Row(fmt.Sprint(lead+1), rolls, firstRolls)...)
	}
	return []paper.Table{t, totalsTable("Steal", fmt.Sprintf("Add the steal rating, the catcher's throwing and the pitcher's hold number. Turf %+d, strikeout on the hit and run %+d. Roll two dice.", s.Turf, dy.StrikeoutSteal), s.Safe)}
}

func buntTable(b *dy.BuntCharts) paper.Table {
	t := sideBySide("Bunt", "Roll two dice by bunting. Bunting for a hit, the batter is safe on the last line's rolls; on others he is out at first, unless he pops out or strikes out.", byGrade("Result"), b.Sacrifice[:], cmp.Compare)
	t.Add(design.Row("for a hit: 1B", b.HitRolls[:], firstRolls)...)
	return t
}
