package play

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/schemas"
)

// Print shows one game in full, and a series as its scores and chances. With
// inFull it shows each game of a series too.
func (m *Matchup) Print(w io.Writer, s *Series, inFull bool) {
	first := m.set.Targets.Plan.Schedule[0]
	park := string(first.Park)
	if i := slices.IndexFunc(m.set.Targets.Parks, func(p schemas.ParkTarget) bool { return p.ID == first.Park }); i >= 0 && m.set.Targets.Parks[i].Name != "" {
		park = m.set.Targets.Parks[i].Name
	}
	light := "by day"
	if first.Night {
		light = "at night"
	}
	fmt.Fprintf(w, "%s at %s\n%s, in %s, %s; seed %d\n", m.Names[0], m.Names[1], park, first.Date.Month(), light, s.Seed)
	m.printTactics(w, inFull)
	if s.length == 1 {
		m.printGame(w, s.Games[0])
		return
	}
	var scores [][]string
	for _, card := range s.Games {
		if inFull {
			fmt.Fprintf(w, "\nGAME %d\n", card.Number)
			m.printGame(w, card)
		}
		row := []string{fmt.Sprintf("Game %d", card.Number)}
		for i, side := range card.Sides {
			row = append(row, fmt.Sprintf("%s (%s)", m.Names[i], side.Pitching[0].Name), strconv.Itoa(side.Runs))
		}
		if card.Innings != first.Innings {
			row = append(row, fmt.Sprintf("%d innings", card.Innings))
		}
		scores = append(scores, row)
	}
	if scores != nil {
		fmt.Fprintln(w)
		columns.Print(w, "llrlrl", scores)
	}
	s.printChances(w)
}

func (s *Series) printChances(w io.Writer) {
	rows := [][]string{{"", "Won", "Runs", "Chance in a game"}}
	for i, name := range s.Teams {
		rows = append(rows, append(columns.Numbers(name, s.Wins[i], s.Runs[i]), s.Chances.Game.text(i)))
	}
	note := fmt.Sprintf("The chances come from %d games", s.Chances.Game.Trials)
	if series := s.Chances.Series; series != nil {
		rows[0], rows[1], rows[2] = append(rows[0], fmt.Sprintf("Chance of %d wins in %d", s.length/2+1, s.length)), append(rows[1], series.text(0)), append(rows[2], series.text(1))
		note = fmt.Sprintf("The chances come from playing the series %d times", series.Trials)
	}
	fmt.Fprintln(w)
	columns.Print(w, "lr", rows)
	fmt.Fprintf(w, "\n%s, with 95%% margins.\n", note)
}

func (c Chance) text(side int) string {
	return fmt.Sprintf("%.1f%% ± %.1f", 100*c.Shares[side], 100*c.Margin)
}

func (m *Matchup) printGame(w io.Writer, card *engine.Scorecard) {
	fmt.Fprintln(w)
	m.printLineups(w, card)
	m.printPlays(w, card)
	fmt.Fprintln(w)
	PrintBox(w, m.Names, card)
}

// PrintBox writes a game's line score and box score, under the names of its sides.
func PrintBox(w io.Writer, names [2]string, card *engine.Scorecard) {
	printLineScore(w, names, card)
	for i := range card.Sides {
		fmt.Fprintln(w)
		printBatting(w, names[i], &card.Sides[i])
		fmt.Fprintln(w)
		printPitching(w, &card.Sides[i])
	}
}

func (m *Matchup) printLineups(w io.Writer, card *engine.Scorecard) {
	rows := make([][]string, 11)
	for i, side := range card.Sides {
		rows[0], rows[10] = append(rows[0], "", m.Names[i], ""), append(rows[10], "", side.Pitching[0].Name, "pitching  ")
		for _, b := range side.Batting {
			if !b.Substitute {
				rows[b.Slot] = append(rows[b.Slot], strconv.Itoa(b.Slot), b.Name, b.Positions[0])
			}
		}
	}
	columns.Print(w, "l", rows)
}

func (m *Matchup) printPlays(w io.Writer, card *engine.Scorecard) {
	var last engine.Call
	for _, call := range card.Plays {
		if call.Inning != last.Inning || call.Bottom != last.Bottom {
			half := managed.Situation{Inning: call.Inning}
			if call.Bottom {
				half.Batting = 1
			}
			fmt.Fprintf(w, "\n%s, %s batting\n", HalfInning(half), m.Names[half.Batting])
			last.Outs = 0
		}
		for _, step := range call.Steps {
			fmt.Fprintf(w, "      %s\n", step)
		}
		text := call.Text
		if call.Outs != last.Outs {
			text += " " + [...]string{"No", "One", "Two", "Three"}[call.Outs] + " out."
		}
		if call.Score != last.Score {
			text += fmt.Sprintf(" [%s]", m.score(card, call.Score))
		}
		fmt.Fprintf(w, "  %s\n", text)
		last = call
	}
}

func (m *Matchup) score(card *engine.Scorecard, runs [2]int) string {
	labels := [2]string{string(card.Sides[0].Team), string(card.Sides[1].Team)}
	if labels[0] == labels[1] {
		labels = m.Names
	}
	return fmt.Sprintf("%s %d, %s %d", labels[0], runs[0], labels[1], runs[1])
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n/10%10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

func printLineScore(w io.Writer, names [2]string, card *engine.Scorecard) {
	rows := [][]string{{""}}
	for inning := range card.Innings {
		rows[0] = append(rows[0], strconv.Itoa(inning+1))
	}
	rows[0] = append(rows[0], "", "R", "H", "E")
	for i, side := range card.Sides {
		row := columns.Numbers(names[i], side.Line...)
		if len(side.Line) < card.Innings {
			row = append(row, "x")
		}
		rows = append(rows, append(row, columns.Numbers("", side.Runs, side.Hits, side.Errors)...))
	}
	columns.Print(w, "lr", rows)
}

// footnotes gathers the lines under a box score, such as "HR: Ruth 2, Gehrig".
type footnotes struct {
	order []string
	names map[string][]string
}

func newFootnotes(order ...string) footnotes { return footnotes{order, map[string][]string{}} }

// add takes a man's counts in the order of the headings.
func (f footnotes) add(name string, counts ...int) {
	for i, count := range counts {
		if count == 1 {
			f.names[f.order[i]] = append(f.names[f.order[i]], name)
		} else if count > 1 {
			f.names[f.order[i]] = append(f.names[f.order[i]], fmt.Sprintf("%s %d", name, count))
		}
	}
}

func (f footnotes) notes() (notes []Note) {
	for _, heading := range f.order {
		if names := f.names[heading]; names != nil {
			notes = append(notes, Note{heading, strings.Join(names, ", ")})
		}
	}
	return notes
}

// Note is a line under a box score.
type Note struct{ Heading, Text string }

// BattingNotes are those under a club's batters.
func BattingNotes(side *engine.Side) []Note {
	f := newFootnotes("2B", "3B", "HR", "HBP", "SH", "SF", "GIDP", "SB", "CS", "E")
	for _, b := range side.Batting {
		f.add(b.Name, b.Doubles, b.Triples, b.HR, b.HBP, b.SH, b.SF, b.GIDP, b.SB, b.CS)
	}
	f.names["E"] = side.ErrorsBy
	return append(f.notes(), Note{"Left on base", strconv.Itoa(side.LeftOn)})
}

// PitchingNotes are those under its pitchers.
func PitchingNotes(side *engine.Side) []Note {
	f := newFootnotes("WP", "Balk")
	for _, p := range side.Pitching {
		f.add(p.Name, p.WP, p.BK)
	}
	return f.notes()
}

func printNotes(w io.Writer, notes []Note) {
	for _, note := range notes {
		fmt.Fprintf(w, "%s: %s\n", note.Heading, note.Text)
	}
}

func printBatting(w io.Writer, team string, side *engine.Side) {
	rows := [][]string{{team, "AB", "R", "H", "RBI", "BB", "SO"}}
	var totals [6]int
	for _, b := range side.Batting {
		name, line := b.Name+" "+strings.Join(b.Positions, "-"), [6]int{b.AB, b.R, b.H, b.RBI, b.BB, b.SO}
		if b.Substitute {
			name = "  " + name
		}
		for i, n := range line {
			totals[i] += n
		}
		rows = append(rows, columns.Numbers(name, line[:]...))
	}
	columns.Print(w, "lr", append(rows, columns.Numbers("Totals", totals[:]...)))
	printNotes(w, BattingNotes(side))
}

func printPitching(w io.Writer, side *engine.Side) {
	rows := [][]string{{"Pitching", "IP", "H", "R", "ER", "BB", "SO", "HR", "BF"}}
	for _, p := range side.Pitching {
		name := p.Name
		if p.Decision != "" {
			name += " (" + p.Decision + ")"
		}
		row := append([]string{name}, columns.Numbers(fmt.Sprintf("%d.%d", p.Outs/3, p.Outs%3), p.H, p.R, p.ER, p.BB, p.SO, p.HR)...)
		// A typed box score may not count his batters.
		if p.BF > 0 {
			row = append(row, strconv.Itoa(p.BF))
		}
		rows = append(rows, row)
	}
	columns.Print(w, "lr", rows)
	printNotes(w, PitchingNotes(side))
}
