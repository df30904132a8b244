package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/print/paper"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/rolls"
)

// shownPlay is an entry with the look-ups that led to it. One that has not ended has no Text.
type shownPlay struct {
	managed.Entry
	Shown []shownStep
}

type shownStep struct {
	Text string
	Dice []shownDie
	// OnCard marks a reading whose row is lit on a card.
	OnCard bool
	Line   *paper.Line
}

type shownDie struct {
	// Look is its colour, or "card".
	Look, Face, Name string
}

// One key brings at most a pinch hitter, a steal, the batter and a reliever. More is a stretch that was handed over.
const mostPlaysShown = 4

func (t *table) addPlays(s *screen) {
	entries := s.Entries[s.Latest:]
	if len(entries) > mostPlaysShown {
		last := len(entries) - 1
		for last > 0 && entries[last].Change {
			last--
		}
		entries = entries[last:]
	}
	if len(s.Steps) > 0 {
		entries = append(slices.Clone(entries), managed.Entry{Steps: s.Steps})
	}
	for _, entry := range entries {
		shown := shownPlay{Entry: entry}
		for _, step := range entry.Steps {
			shown.Shown = append(shown.Shown, shownStep{sentence(step.Text), diceOf(step), step.Row != nil, t.charts.LineRead(step)})
			s.Read = t.withCardOf(s.Read, step)
		}
		s.Plays = append(s.Plays, shown)
	}
}

// sentence adds a full stop, unless a card's own mark ends the text, as in "Error?".
func sentence(text string) string {
	if strings.TrimRight(text, ".?!") != text {
		return text
	}
	return text + "."
}

// diceOf shows a number that was rolled as one die for each digit.
func diceOf(step managed.Step) (dice []shownDie) {
	for _, die := range step.Dice {
		colour, named := strings.CutSuffix(die.Name, " die")
		switch {
		case die.Name == rolls.FlipCard:
			dice = append(dice, shownDie{"card", strings.TrimPrefix(die.String(), rolls.FlipCard+" "), die.Name})
		case named:
			dice = append(dice, shownDie{colour, fmt.Sprint(die.Face), die.Name})
		default:
			colours := []string{"red", "white", "blue"}[3-die.Digits():]
			if die.SixSided {
				colours = []string{"white", "black"}
			}
			for i, digit := range fmt.Sprintf("%0*d", die.Digits(), die.Face) {
				dice = append(dice, shownDie{colours[i], string(digit), colours[i] + " die"})
			}
		}
	}
	return dice
}
