package dynasty

import (
	"fmt"
	"slices"
	"strings"
	"time"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Table is a chart as it is printed. Every row has a cell for each heading.
type Table struct {
	// Note says how to read it.
	Title, Note string
	Headings    []string
	Rows        [][]string
}

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

// firstRolls prints so many rolls, counted from 0.
func firstRolls(n int8) string {
	if n == 0 {
		return "-"
	}
	return span(0, int(n)-1)
}

func rollCells(first string, counts []int8) []string {
	cells := []string{first}
	for _, n := range counts {
		cells = append(cells, firstRolls(n))
	}
	return cells
}

// sideBySide prints charts as columns of rolls, with a row for each entry. A nil order keeps the order of first appearance.
func sideBySide[T chartEntry](title, note string, headings []string, charts []Chart[T], order func(a, b T) int) Table {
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
	t := Table{Title: title, Note: note, Headings: headings}
	for _, entry := range entries {
		cells := []string{entry.String()}
		for i := range charts {
			var rolls []string
			for _, line := range charts[i].Lines() {
				if line.Entry == entry {
					rolls = append(rolls, line.Rolls())
				}
			}
			if rolls == nil {
				rolls = []string{"-"}
			}
			cells = append(cells, strings.Join(rolls, ", "))
		}
		t.add(cells...)
	}
	return t
}

func rising[T ~int16 | ~uint8](a, b T) int { return int(a) - int(b) }

func byGrade(first string) []string { return append([]string{first}, gradeNames[APlus:]...) }

func byStance(first string) []string {
	return []string{first, Stance(0).String(), Stance(1).String(), Stance(2).String(), Stance(3).String()}
}

// Tables returns every chart, ready to print.
func (k *Kit) Tables() []Table {
	grounders := func(title, note string, charts [3]Chart[GroundPlay]) Table {
		return sideBySide("Ground ball: "+title, note, []string{"Result", "Hard", "Plain", "Soft"}, charts[:], rising)
	}
	drives := &k.DeepDrive
	return slices.Concat(k.Errors.tables(), k.Range.tables(), []Table{
		sideBySide("Deep drive location", "Roll two dice.", byStance("Location"), drives.Location[:], rising),
		sideBySide("Distance hit", fmt.Sprintf("Roll two dice by power, and add the park's carry. Temperature, 30s to 90s: %s. Wind out at 0-9, 10-19, 20-29: %s; "+
			"subtract it for a wind in. A cross wind adds half on the side that it blows toward, subtracts half on the other and does nothing in cf.",
			signed(drives.TemperatureFeet[:]), signed(drives.WindFeet[:])), byGrade("Feet"), drives.Distance[:], rising),
		questionTable("Umpire", "Roll two dice. Temperature is A in the 90s, B in the 80s, C in the 60s and 70s, D in the 50s and F below. After a foul, or a play for the runners, roll again for the batter.", k.Umpire),
		questionTable("Bizarre", "Roll three dice. Intangibles and temper are the batter's: a hot temper is F, and others C. Chemistry is the fielding club's: excellent A, fair C, bad F. "+
			"A catcher who blocks the plate is A, and others C. A triple play needs two on and none out; otherwise it is a line out.", k.Bizarre),
		k.crewTable(),
		sideBySide("Foul territory", "Roll two dice. After a foul, roll again for the batter.", []string{"Result", "Small", "Average", "Large"}, k.Foul[:], nil),
	}, k.Advancement.tables(), []Table{
		grounders("runner on first", "Roll two dice and add the pivot man's rating: ss on a ball to 1b, 2b, p or c, and otherwise 2b. Other runners move up on a double play or a force.", k.GroundBalls.Force),
		grounders("first base open", "Roll two dice. The batter is safe only if a runner is out.", k.GroundBalls.NoForce),
		grounders("infield in", "Roll two dice, unless the ball is to p or c, who are always back. Forced runners cannot hold; with the bases full, the lead runner is out.", k.GroundBalls.InfieldIn),
		grounders("hit and run", "Roll two dice.", k.GroundBalls.HitAndRun),
	}, k.Steals.tables(), k.Bunts.tables(), []Table{
		sideBySide("Injury", fmt.Sprintf("Roll two dice by durability. He leaves the game, and misses this many more days. A game with Rain? or Snow? is called off on %s.",
			firstRolls(k.RainoutRolls)), byGrade("Days"), k.Injury[:], rising),
	})
}

func signed(numbers []int8) string {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = fmt.Sprintf("%+d", n)
	}
	return strings.Join(parts, ", ")
}

func (e *ErrorChart) tables() []Table {
	who := Table{Title: "Error position", Note: "Roll one die.", Headings: []string{"Die", "Fielder", "No error", "Error"}}
	for die, line := range e.Positions {
		who.add(fmt.Sprint(die), strings.ToLower(line.Fielder.String()), line.Clean().String(),
			[...]string{"batter safe", "batter safe", "1B, then all move up", "runners move up, roll again"}[line.Chance])
	}
	rolls := Table{Title: "Error", Note: "Roll two dice. A batter who is safe, and the runners, take two bases on a blue die of " + firstRolls(e.TwoBaseFaces) + ", and otherwise one.",
		Headings: []string{"Rating", "Error on", "Rating", "Error on"}}
	for half, i := len(e.Rolls)/2, len(e.Rolls)-1; i >= half; i-- {
		rolls.add(fmt.Sprint(ErrorStep*(i+1)), firstRolls(e.Rolls[i]), fmt.Sprint(ErrorStep*(i-half+1)), firstRolls(e.Rolls[i-half]))
	}
	return []Table{who, rolls}
}

func (c *RangeCharts) tables() []Table {
	made := Table{Title: "Range results", Note: "Roll two dice by range. The play is made on these rolls.", Headings: byGrade("Ball")}
	key := Table{Title: "Range result key", Note: "A hit past 3b or ss goes to lf, past p to cf, and past 2b or 1b to rf.", Headings: []string{"Ball", "Made", "Missed"}}
	for _, ball := range c.Balls {
		made.add(rollCells(ball.Kind+", grass", ball.Grass[:])...)
		made.add(rollCells(ball.Kind+", turf", ball.Turf[:])...)
		ball.Made.Fielder, ball.Missed.Fielder = bb.NoPosition, bb.NoPosition
		key.add(ball.Kind, ball.Made.String(), ball.Missed.String())
	}
	return []Table{
		sideBySide("Infield range position", "Roll two dice.", append(byStance("Ball"), "H&R 1B"), append(slices.Clone(c.Infield[:]), c.HitAndRun), nil),
		sideBySide("Outfield range position", "Roll two dice.", byStance("Ball"), c.Outfield[:], nil), made, key,
	}
}

func questionTable(title, note string, lines []Question) Table {
	t := Table{Title: title, Note: note, Headings: []string{"Roll", "Play", "If", "Then", "Otherwise"}}
	for _, q := range lines {
		test := ""
		if q.Asks != Always {
			test = fmt.Sprintf("%s %s or better", q.Asks, q.AtLeast)
		}
		t.add(span(int(q.From), int(q.To)), q.Text, test, q.Then.String(), q.Else.String())
	}
	return t
}

func (k *Kit) crewTable() Table {
	t := Table{Title: "Umpire crews", Headings: []string{"Crew", "0-24", "25-49", "50-74", "75-99"},
		Note: "Strike zones, from A for wide to F for tight. A club's next home series takes the next crew. Roll two dice for the first game's plate umpire; the next in line takes each later game."}
	for i, crew := range k.Crews {
		t.add(fmt.Sprint(i+1), crew[0].String(), crew[1].String(), crew[2].String(), crew[3].String())
	}
	return t
}

func totalsTable(title, note string, safe []int8) Table {
	t := Table{Title: title, Note: note + " The ends of the chart take the totals beyond them.", Headings: []string{"Total", "Safe on"}}
	for total, rolls := range safe {
		t.add(fmt.Sprint(total), firstRolls(rolls))
	}
	return t
}

func (a *AdvancementChart) tables() []Table {
	t := Table{Title: "Advancement adjustments", Headings: []string{"Try", "lf", "cf", "rf"},
		Note: fmt.Sprintf("Add to the runner's base running, with the outfielder's throwing. Two outs on a hit %+d, hit and run %+d, catcher who blocks the plate %+d.", a.TwoOuts, a.HitAndRun, a.BlockedPlate)}
	for try, by := range a.Adjustments {
		t.add(append([]string{Try(try).String()}, strings.Split(signed(by[:]), ", ")...)...)
	}
	return []Table{t, totalsTable("Baserunner advancement", "Roll two dice. On a hit, the men behind him move up on a blue die of "+firstRolls(a.TrailFaces)+
		". The defense may instead cut off the throw: he is safe and they hold.", a.Safe)}
}

func (s *StealCharts) tables() []Table {
	t := Table{Title: "Steal attempt", Headings: byGrade("Lead"), Note: "Roll two dice by the pitcher's hold, once for each batter. These rolls are a good jump. A runner who is not held always has one."}
	if s.PickoffRolls > 0 {
		t.Note += " On " + span(ChartRolls-int(s.PickoffRolls), ChartRolls-1) + " he is picked off if one die is under the pickoff rating."
	}
	for lead := range BestRating {
		var rolls []int8
		for _, byLead := range s.Jump {
			rolls = append(rolls, byLead[lead])
		}
		t.add(rollCells(fmt.Sprint(lead+1), rolls)...)
	}
	return []Table{t, totalsTable("Steal", fmt.Sprintf("Add the steal rating, the catcher's throwing and the pitcher's hold number. Turf %+d, strikeout on the hit and run %+d. Roll two dice.", s.Turf, StrikeoutSteal), s.Safe)}
}

func (b *BuntCharts) tables() []Table {
	t := sideBySide("Bunt", "Roll two dice by bunting. Bunting for a hit, the batter is safe on the last line's rolls; on others he is out at first, unless he pops out or strikes out.", byGrade("Result"), b.Sacrifice[:], rising)
	t.add(rollCells("for a hit: 1B", b.HitRolls[:])...)
	return []Table{t}
}

// Tables returns the park's fences, wind and weather, ready to print.
func (p *Park) Tables() []Table {
	fences := Table{Title: p.Name, Headings: []string{"Location", "2B OFF WALL (1-H?) from", "HOME RUN from"},
		Note: fmt.Sprintf("Surface %s, carry %+d, background %s, foul territory %s. A shorter drive is caught (3-H, 2-3?); cf takes both alleys.", p.Surface, p.Carry, p.Background, p.FoulTerritory)}
	for at, fence := range p.Fences {
		fences.add(Location(at).String(), fmt.Sprint(fence.Feet), fmt.Sprint(fence.Feet+fence.Height))
	}
	weather := Table{Title: p.Name + " weather", Note: "Roll two dice.", Headings: []string{"Month", "Rolls"}}
	for _, sheet := range p.Weather {
		rolls, _ := sheet.Rolls.MarshalText()
		weather.add(time.Month(sheet.Month).String()[:3]+map[bool]string{false: " day", true: " night"}[sheet.Night], string(rolls))
	}
	return []Table{fences, sideBySide(p.Name+" wind", "Roll two dice, unless the game is indoors.", []string{"Miles an hour", "Roll"}, []Chart[Wind]{p.Wind}, nil), weather}
}
