package tactics_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/tactics"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/cards/quantum"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var quantumOdds = odds.Quantum()

func quantumScene(t *testing.T) *scene {
	return newScene(t, bb.Right).use(schemas.QuantumTactics, hmb.None, hmb.None)
}

func card(name string) (c quantum.Card) {
	for !strings.HasPrefix(c.String(), name) {
		c++
	}
	return c
}

func TestQuantumSteals(t *testing.T) {
	s := quantumScene(t)
	for i, percent := range []float64{61.0, 39.0, 11.1} {
		outs := frequencies(func() string {
			s.stage(fmt.Sprint(i+1), 0)
			s.onSwing(func() { tactics.Steal(s.sheet, scoring.Base(i+1)) })
			return fmt.Sprint(s.Outs)
		})
		row := exact(t, quantumOdds, "Steal")[i]
		if agree(t, "a steal of "+row.Label, outs["0"], row.Cells[0].Chance); row.Cells[0].Percent != percent {
			t.Errorf("a steal of %s is %+v, want %.1f%%", row.Label, row.Cells[0], percent)
		}
	}
}

func TestStealAfterTheIndicator(t *testing.T) {
	s := quantumScene(t)
	play := func(contact game.Contact, outs int) map[string]int {
		return frequencies(func() string {
			var taken bool
			s.stage("1", outs)
			s.onSwing(func() {
				tactics.Wait(s.sheet, scoring.First)
				taken = s.SheetPlays(contact)
			})
			return fmt.Sprint(taken, " ", s.state())
		})
	}
	chances := exact(t, quantumOdds, "Steal after the event indicator")[0].Cells
	agree(t, "a steal ahead of an out", play(game.OtherOut, 0)["false "+stolen], chances[0].Chance)
	agree(t, "the third out", play(game.OtherOut, 2)["true --- 3 0"], chances[1].Chance)
	agree(t, "a steal ahead of a hit", play(game.OtherSafe, 0)["false "+stolen], 1)
}

// TestQuantumFrequencies holds what the engine does with each chart, as a
// scorer would see it, against the exact odds of the chart's lines.
func TestQuantumFrequencies(t *testing.T) {
	inPlay := func(contact game.Contact) func(game.Sheet) {
		return func(sheet game.Sheet) { sheet.InPlay(contact) }
	}
	s := quantumScene(t)
	for _, c := range []struct {
		chart, on string
		play      func(game.Sheet)
		// seen gives, by the end of a line's label, the state that it leaves and the batter's result.
		seen map[string]string
	}{
		{"Whole bunt, bases empty", "", tactics.Bunt, map[string]string{"batter's card": "--- 0 0", "first, runners up one": "--- 1 0 out in play",
			"single, runners up one": "B-- 0 0 single", "pitch": "B-- 0 0 hit by pitch", "error": "B-- 0 0 safe on error", "walk": "B-- 0 0 walk"}},
		{"Whole sacrifice or squeeze", "1", tactics.Bunt, map[string]string{"batter's card": "1-- 0 0", "first, runners up one": "-1- 1 0 sacrifice bunt",
			"single, runners up one": "B1- 0 0 single", "choice": "B-- 1 0 out in play", "hold": "1-- 1 0 out in play", "error": "B1- 0 0 safe on error", "balk": "-1- 0 0"}},
		{"Single", "2", inPlay(game.SingleHit), map[string]string{"scores": "B-- 0 1 single", "third": "B-2 0 0 single"}},
		{"Fly out", "2", inPlay(game.FlyOut), map[string]string{"holds": "-2- 1 0 out in play", "third": "--2 1 0 out in play"}},
		{"Ground out", "13", inPlay(game.GroundOut), map[string]string{"lead runner out": "B1- 1 0 out in play", "lone one": "B-- 1 1 out in play",
			"forced": "-13 1 0 out in play", "up one": "-1- 1 1 out in play"}},
		{"Hit and run", "1", tactics.HitAndRun, map[string]string{"foul": "", "choice": "B-- 1 0 out in play", "picked off": "--- 1 0", "third": "B-1 0 0 single",
			"up one": "-1- 1 0 out in play", "double, runner scores": "-B- 0 1 double", "hold": "1-- 1 0 out in play", "home run": "--- 0 2 home run",
			"single, runner scores": "B-- 0 1 single", "triple": "--B 0 1 triple", "one-base error": "B1- 0 0 safe on error", "two-base error": "-B1 0 0 safe on error",
			"passed ball": "-1- 0 0", "wild pitch": "-1- 0 0"}},
	} {
		counts := frequencies(func() string {
			s.stage(c.on, 0)
			s.onSwing(func() { c.play(s.sheet) })
			if c.chart == "Hit and run" && len(tactics.Mound(s.sheet)) < quantum.DeckSize-2 {
				// More than two cards were drawn, so the first pair was a foul.
				return ""
			}
			return strings.TrimSpace(s.state() + " " + s.last.Result.String())
		})
		chances := map[string]float64{}
		for _, row := range exact(t, quantumOdds, c.chart) {
			for ending, seen := range c.seen {
				if strings.HasSuffix(row.Label, ending) {
					chances[seen] += row.Cells[0].Chance
				}
			}
		}
		if len(chances) != len(counts) {
			t.Errorf("%s: saw %v, want %v", c.chart, counts, chances)
		}
		for seen, chance := range chances {
			agree(t, c.chart+": "+seen, counts[seen], chance)
		}
	}
}

// TestQuantumLines reads single cards as the sheet does.
func TestQuantumLines(t *testing.T) {
	like := func(sheet game.Sheet, c quantum.Card) {
		tactics.EndHitAndRun(sheet, card(map[bool]string{true: "2 of hearts", false: "2 of spades"}[c.Red()]), c)
	}
	opposite := func(sheet game.Sheet, c quantum.Card) {
		tactics.EndHitAndRun(sheet, card(map[bool]string{false: "2 of hearts", true: "2 of spades"}[c.Red()]), c)
	}
	s := quantumScene(t)
	for _, c := range []struct {
		play     func(game.Sheet, quantum.Card)
		on       string
		outs     int
		card, to string
	}{
		{tactics.Play, "123", 0, "ace of clubs", "B1- 0 2"},
		{tactics.Play, "123", 0, "3 of spades", "B1- 0 2"},
		{tactics.Play, "123", 0, "9 of spades", "B12 0 1"},
		{tactics.Play, "12", 0, "5 of hearts", "12- 1 0"},
		{tactics.Play, "12", 0, "7 of hearts", "1-2 1 0"},
		{tactics.Play, "", 0, "2 of hearts", "--- 1 0"},
		{tactics.Play, "123", 0, "6 of hearts", "B12 1 0"},
		{tactics.Play, "2", 0, "8 of hearts", "B-- 1 0"},
		{tactics.Play, "123", 0, "10 of diamonds", "B1- 1 1"},
		{tactics.Play, "123", 2, "10 of diamonds", "1-3 3 0"},
		{tactics.Play, "23", 0, "4 of clubs", "-23 1 0"},
		{tactics.Play, "123", 0, "2 of clubs", "-12 1 1"},
		{tactics.Play, "3", 0, "6 of clubs", "--- 1 1"},
		{tactics.EndBunt, "3", 1, "queen of hearts", "--- 2 1"},
		{tactics.EndBunt, "3", 1, "3 of clubs", "--- 2 1"},
		{tactics.EndBunt, "3", 1, "4 of clubs", "B-- 2 0"},
		{tactics.EndBunt, "3", 1, "4 of hearts", "--3 2 0"},
		{tactics.EndBunt, "3", 1, "ace of hearts", "B-- 1 1"},
		{like, "1", 0, "king of hearts", "--B 0 1"},
		{like, "1", 0, "king of clubs", "-B- 0 1"},
		{like, "1", 0, "queen of hearts", "-B- 0 1"},
		{like, "13", 0, "jack of hearts", "B-1 0 1"},
		{like, "1", 0, "3 of hearts", "B-- 0 1"},
		{opposite, "13", 0, "10 of hearts", "B1- 1 0"},
		{opposite, "13", 0, "ace of clubs", "1-3 1 0"},
	} {
		s.stage(c.on, c.outs)
		if s.onSwing(func() { c.play(s.sheet, card(c.card)) }); s.state() != c.to {
			t.Errorf("the %s with %q on and %d out left %s, want %s", c.card, c.on, c.outs, s.state(), c.to)
		}
	}
}

func TestRunnersHoldTheirCards(t *testing.T) {
	s := quantumScene(t)
	s.stage("1", 0)
	record := []quantum.Card{tactics.Draw(s.sheet, s.Runners[scoring.First]), tactics.Draw(s.sheet, s.Runners[scoring.First])}
	retired := s.Offense.Order[5]
	for range 3 {
		seen := map[quantum.Card]bool{record[0]: true, record[1]: true}
		for range quantum.DeckSize - len(record) {
			seen[tactics.Draw(s.sheet, retired)] = true
		}
		if len(seen) != quantum.DeckSize {
			t.Fatalf("a pass through the deck showed %d cards", len(seen))
		}
	}
	s.sheet.Substituted()
	if mound := tactics.Mound(s.sheet); len(mound) != quantum.DeckSize-2 || slices.Contains(mound, record[0]) {
		t.Errorf("after a substitution the mound has %v", mound)
	}
	s.Bases = 0
	if s.sheet.Substituted(); len(tactics.Mound(s.sheet)) != quantum.DeckSize {
		t.Error("a runner who is out kept his cards")
	}
}
