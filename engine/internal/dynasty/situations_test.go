package dynasty

import (
	"cmp"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const everyResult = "Pop Out; clutch: HOME RUN; tired: WALK; jam: Strikeout; in: GROUND 1B lf; h&r: HIT BY PITCH; on: 3B INTO GAP; off: 2B INTO GAP; rr: interference"

func clutch(p props)       { p.batter.Clutch = true }
func jam(p props)          { p.pitcher.Jam = true }
func clutchAndJam(p props) { p.batter.Clutch, p.pitcher.Jam = true, true }
func everyRating(p props)  { p.pitcher.Jam, p.pitcher.On, p.pitcher.Off = true, true, true }
func shelled(s *stage)     { s.Outing().EarnedRuns = 5 }

// hitAndRun makes the manager call it at every chance.
func hitAndRun(contact dy.Contact) func(props) {
	return func(p props) {
		p.call(game.HitAndRun)
		p.batter.HitAndRun = contact
	}
}

func TestSituationKey(t *testing.T) {
	scenes := []scene{
		{name: "normal without ratings", on: "2", outs: 2, want: "out in play, on none, 3 out, 0 in"},
		{name: "clutch with two out and a man in scoring position", on: "2", outs: 2, set: clutch, want: "home run, on none, 2 out, 2 in"},
		{name: "no clutch with one out", on: "2", outs: 1, set: clutch, want: "out in play, on 2, 2 out, 0 in"},
		{name: "clutch as the go-ahead run in the seventh", inning: 7, set: clutch, want: "home run, on none, 0 out, 1 in"},
		{name: "clutch as the tying run", inning: 7, on: "1", lead: -2, set: clutch, want: "home run, on none, 0 out, 2 in"},
		{name: "no clutch with the tying run on deck", inning: 7, on: "1", lead: -3, set: clutch, want: "out in play, on 1, 1 out, 0 in"},
		{name: "no clutch when ahead", inning: 7, lead: 1, set: clutch, want: "out in play, on none, 1 out, 0 in"},
		{name: "no clutch in the sixth", inning: 6, set: clutch, want: "out in play, on none, 1 out, 0 in"},
		{name: "jam", inning: 8, set: jam, want: "strikeout, on none, 1 out, 0 in"},
		{name: "clutch and jam cancel", inning: 8, set: clutchAndJam, want: "out in play, on none, 1 out, 0 in"},
		{name: "a tired pitcher's jam cancels nothing, and clutch outranks tired", inning: 8, set: clutchAndJam, before: shelled, want: "home run, on none, 0 out, 1 in"},
		{name: "five earned runs tire him", before: shelled, want: "walk, on 1, 0 out, 0 in"},
		{name: "unearned runs do not", before: func(s *stage) { s.Outing().Runs, s.Outing().EarnedRuns = 8, 4 }, want: "out in play, on none, 1 out, 0 in"},
		{name: "a tired pitcher loses jam, on and off", row: "Pop Out; jam: Strikeout; on: WALK; off: WALK", inning: 8, on: "1", leadoff: true, set: everyRating, before: shelled, want: "out in play, on 1, 1 out, 0 in"},
		{name: "infield in", inning: 8, on: "3", want: "single, on 1, 0 out, 1 in"},
		{name: "jam outranks in", inning: 8, on: "3", set: jam, want: "strikeout, on 3, 1 out, 0 in"},
		{name: "on", on: "1", set: everyRating, want: "triple, on 3, 0 out, 1 in"},
		{name: "off", leadoff: true, set: everyRating, want: "double, on 2, 0 out, 0 in"},
		{name: "neither on nor off", set: everyRating, want: "out in play, on none, 1 out, 0 in"},
		{name: "the hit and run outranks all", inning: 8, on: "1", set: func(p props) { clutch(p); hitAndRun(dy.PlainContact)(p) }, before: shelled, want: "hit by pitch, on 12, 0 out, 0 in"},
		{name: "a situation with no result of its own gives way to the next", row: "Pop Out; tired: WALK", inning: 8, set: clutch, before: shelled, want: "walk, on 1, 0 out, 0 in"},
		{name: "rust", set: func(p props) { p.Options.RestAndRust = true }, before: func(s *stage) { s.rules.recordOf(s.Batter).lastBatted = openingDay - 11 }, want: "interference, on 1, 0 out, 0 in"},
	}
	for i := range scenes {
		scenes[i].row = cmp.Or(scenes[i].row, everyResult)
	}
	runScenes(t, scenes)
}

// The rulebook's pitcher has faced his 35th batter, and then allows a walk and a single.
func TestEndurance(t *testing.T) {
	for _, c := range []struct{ faced, intentional, batters int }{{35, 0, 2}, {34, 0, 3}, {36, 2, 3}} {
		s := newStage("WALK; tired: Strikeout", nil)
		s.Script = []game.Call{game.Pitch, game.Swing}
		s.Outing().BF, s.Outing().IntentionalWalks = c.faced, c.intentional
		walked := 0
		for s.PlayBatter().Result == scoring.Walk {
			walked++
		}
		if walked != c.batters {
			t.Errorf("after %d batters, %d of them walked on purpose, he tired in %d more, want %d", c.faced, c.intentional, walked, c.batters)
		}
	}
}

func TestAStealOfHomeCanTireThePitcher(t *testing.T) {
	s := newStage("Pop Out; tired: WALK", func(p props) { p.runner.Lead[2] = 10 })
	steals := 0
	for seed := range 300 {
		s.Begin(seed)
		s.SkipTo(3, 2, 0, "3")
		s.Outing().EarnedRuns = runsToTire - 1
		play := s.PlayBatter()
		if s.Sides[0].Runs == 10 {
			continue
		}
		if steals++; play.Result != scoring.Walk {
			t.Fatalf("seed %d: after the fifth earned run the batter did not read the tired result", seed)
		}
	}
	if steals == 0 {
		t.Error("nobody stole home")
	}
}

func TestRollsFindTheirCardAndColumn(t *testing.T) {
	s := newStage("WALK", func(p props) {
		p.batter.Bats, p.batter.VsRight.Rows, p.pitcher.VsLeft.Rows = bb.Left, nil, rowOf("Strikeout", dy.CardRolls)
		for from := int16(0); from < dy.CardRolls; from += 5 {
			p.batter.VsRight.Rows = append(p.batter.VsRight.Rows, dy.Row{From: from, To: from + 4, Result: dy.Result{Play: dy.GroundSingle + dy.Play(from/5%7), Fielder: bb.RF, Advance: dy.TwoBases}})
		}
	})
	var seen [2 * dy.CardRolls]bool
	for seed, unseen := 0, 2*dy.CardRolls; unseen > 0; seed++ {
		s.Begin(seed)
		s.PlayBatter()
		steps := s.Sheet.Entries[0].Steps
		roll := steps[len(steps)-2].(game.Roll).Dice[0].Face
		want := dy.Result{Play: dy.Strikeout}
		if roll < dy.CardRolls {
			want = s.rules.hitters[0].VsRight.Rows[roll/5].Result
		}
		if got := steps[len(steps)-1].String(); !strings.HasSuffix(got, ": "+want.String()) {
			t.Fatalf("roll %d gives %s, want %s", roll, got, want)
		}
		if !seen[roll] {
			seen[roll], unseen = true, unseen-1
		}
	}
}
