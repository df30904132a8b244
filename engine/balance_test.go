package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	"github.com/waxpack/waxpack/seasons"
)

func draftOf(t *testing.T, year int, name schemas.GameName) *schemas.CardSet {
	t.Helper()
	season, err := seasons.Load(year)
	if err != nil {
		t.Fatal(err)
	}
	targets, err := ratings.Rate(season, ratings.Options{})
	if err != nil {
		t.Fatal(err)
	}
	set, err := compile.Set(context.Background(), season, targets, compile.Options{Game: name})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// prove checks a finished game's book against its scoresheet, which is made from the events alone.
func prove(g *game.Game, sheet *scoresheet.Sheet) (broken string) {
	for side, team := range g.Book.Teams {
		var batted, pitched scoring.Line
		var scored, rbi, placed, charged, earned, outs, wins, losses int
		for _, b := range sheet.Sides[side].Batters {
			for result, n := range b.Results {
				batted[result] += n
			}
			scored, rbi = scored+b.Runs, rbi+b.RBI
		}
		for _, e := range sheet.Entries {
			if e.Substitution != nil && e.Substitution.Kind == game.AutomaticRunner && e.Batting() == side {
				placed++
			}
		}
		for i, o := range g.Book.Teams[1-side].Outings {
			for result, n := range sheet.Sides[1-side].Pitchers[i].Results {
				pitched[result] += n
			}
			if charged, earned, outs = charged+o.Runs, earned+o.EarnedRuns, outs+o.Outs; o.Decision == scoring.Loss {
				losses++
			}
		}
		for _, o := range team.Outings {
			if o.Decision == scoring.Win {
				wins++
			}
		}
		runs := g.Sides[side].Runs
		for name, holds := range map[string]bool{
			"batters are outs, runs and men left on": int(batted.PA())+placed == outs+runs+team.LeftOn,
			"batting is pitching":                    batted == pitched && int(batted.Hits()) == team.Hits,
			"every run has a scorer and a pitcher":   scored == runs && charged == runs,
			"earned runs and RBI are among the runs": earned <= runs && rbi <= runs,
			"the winner has the win":                 (wins == 1) == (runs > g.Sides[1-side].Runs) && wins == losses,
			"whole innings have three outs":          outs%3 == 0 || side == 1 && wins == 1 || runs >= 50,
		} {
			if !holds {
				return name
			}
		}
	}
	return ""
}

// playEach plays the first games of a league with scoresheets, and proves each.
func playEach(t *testing.T, league *replay.League, g *game.Game, number, games int, use func(*scoresheet.Sheet)) *replay.Tally {
	t.Helper()
	tally := league.NewTally()
	season := league.NewSeason(game.NewDice(1, number), tally)
	for i := range games {
		sheet, err := playGame(season, g, i, true)
		if err != nil {
			t.Fatal(err)
		}
		if broken := prove(g, sheet); broken != "" {
			t.Fatalf("game %d: it is not so that %s:\n%+v", i, broken, g.Book.Teams)
		}
		use(sheet)
	}
	return tally
}

// 1927 has many errors, bunts and pinch hitters for pitchers, and 2022 the
// extra-inning runner and a pitcher who is his own designated hitter.
func TestEveryGameBalances(t *testing.T) {
	for _, name := range schemas.Games() {
		for _, year := range []int{1927, 2022} {
			league, random := newLeague(draftOf(t, year, name), ""), rand.New(rand.NewPCG(uint64(year), 1))
			for i := range league.Schedule {
				// Short games are more often tied, and so reach the rarer rules.
				league.Schedule[i].Innings = []int{1, 7, 9}[random.IntN(3)]
			}
			playEach(t, league, new(game.Game), year, len(league.Schedule), func(*scoresheet.Sheet) {})
		}
	}
}

func TestAReplayIsTheSameAloneAndTracedAsSideBySide(t *testing.T) {
	_, everyRule := schemas.Dynasty.OptionalRules()
	for _, c := range []struct {
		game schemas.GameName
		with []string
	}{{schemas.BoxSeat, nil}, {schemas.Dynasty, nil}, {schemas.Dynasty, everyRule}} {
		set := draftOf(t, 1927, c.game)
		if err := set.SwitchOn(c.with); err != nil {
			t.Fatal(err)
		}
		league := newLeague(set, "")
		together, err := league.Run(t.Context(), replay.Job{Replays: 3, Seed: 1, Workers: 1, NewTally: league.NewTally})
		if err != nil {
			t.Fatal(err)
		}
		alone := league.NewTally()
		for _, n := range []int{3, 1, 2} {
			one := playEach(t, league, &game.Game{Tracing: n == 1}, n, len(league.Schedule), func(*scoresheet.Sheet) {})
			for i := range alone.Batters {
				alone.Batters[i].Add(&one.Batters[i])
				alone.Pitchers[i].Add(&one.Pitchers[i])
			}
		}
		if !slices.Equal(alone.Batters, together.Batters) || !slices.Equal(alone.Pitchers, together.Pitchers) {
			t.Errorf("%s with %d more rules: the seasons differ", c.game, len(c.with))
		}
	}
}

// Edited cards can make innings that only the limit on runs ends, and games that only the limit on innings does.
func TestEndlessGamesEnd(t *testing.T) {
	set := draftOf(t, 1927, schemas.BoxSeat)
	cards := set.Cards.(*bs.Cards)
	for _, play := range []bs.Play{bs.HR, bs.BB, bs.K} {
		for i := range len(cards.Batters) + 1 {
			for roll := range bs.Rolls {
				row := bs.Row{Low: bs.Result{Play: play}, High: bs.Result{Play: play}}
				cards.Hitter(i).VsLeft.Rows[roll], cards.Hitter(i).VsRight.Rows[roll] = row, row
			}
		}
		longest := 0
		playEach(t, newLeague(set, ""), new(game.Game), 1, 12, func(s *scoresheet.Sheet) { longest = max(longest, len(s.Entries)) })
		if longest < 6*35 {
			t.Errorf("%s: the longest game had only %d plays", play, longest)
		}
	}
}

func TestProgressCountsEachReplay(t *testing.T) {
	const replays = 12
	var told []int
	opts := Options{Replays: replays, Progress: func(done, of int) {
		if told = append(told, done); of != replays {
			t.Errorf("%d of %d", done, of)
		}
	}}
	if _, err := Verify(t.Context(), draftOf(t, 1927, schemas.BoxSeat), opts); err != nil {
		t.Fatal(err)
	}
	if len(told) != replays || !slices.IsSorted(told) || told[replays-1] != replays {
		t.Errorf("progress was told %v", told)
	}
}
