package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/boxseat"
	"github.com/waxpack/waxpack/engine/internal/dynasty"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/gametest"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
)

func tableOf(t *testing.T, name schemas.GameName, sheet schemas.Tactics, with ...string) *gametest.Table {
	set := testset.Draft(t, testset.SmallSeason(1), compile.Options{Game: name, With: with})
	set.Rules.ExtraInningRunner = true
	return gametest.New(set, map[schemas.GameName]func(*schemas.CardSet) game.Cards{schemas.BoxSeat: boxseat.New, schemas.Dynasty: dynasty.New}[name](set), sheet)
}

func everyTable(t *testing.T, test func(*testing.T, *gametest.Table)) {
	_, everyRule := schemas.Dynasty.OptionalRules()
	for name, table := range map[string]*gametest.Table{
		"Box Seat":                tableOf(t, schemas.BoxSeat, ""),
		"Box Seat, Quantum":       tableOf(t, schemas.BoxSeat, schemas.QuantumTactics),
		"DYNASTY, History Maker":  tableOf(t, schemas.Dynasty, schemas.HistoryMakerTactics),
		"DYNASTY with every rule": tableOf(t, schemas.Dynasty, "", everyRule...),
	} {
		t.Run(name, func(t *testing.T) { test(t, table) })
	}
}

// anyChoice is a manager who picks a kind of call, and then one of its choices, at random.
// He mostly lets the batter hit, so that his bench lasts.
type anyChoice struct{ dice game.Dice }

func (m *anyChoice) Decide(v game.View, d game.Decision) game.Choice {
	for _, usual := range []game.Call{game.Pitch, game.Swing} {
		if c := (game.Choice{Call: usual}); v.Legal(c) && m.dice.Roll(5) > 0 {
			return c
		}
	}
	choices := v.Choices()
	kinds := slices.CompactFunc(slices.Clone(choices), func(a, b game.Choice) bool { return a.Call == b.Call })
	call := kinds[m.dice.Roll(len(kinds))].Call
	choices = slices.DeleteFunc(choices, func(c game.Choice) bool { return c.Call != call })
	return choices[m.dice.Roll(len(choices))]
}

// playOn makes up to so many decisions, and returns their events in words.
func playOn(t *testing.T, g *game.Game, m game.Manager, decisions int, sheet *scoresheet.Sheet) (account []string) {
	t.Helper()
	for ; decisions != 0 && g.Pending().Kind != game.GameOver; decisions-- {
		c := m.Decide(g.View(), g.Pending())
		events, err := g.Apply(c)
		if err != nil {
			t.Fatal(err)
		}
		account = append(account, c.String())
		for _, event := range events {
			account = append(account, fmt.Sprintf("%+v", event))
		}
		if sheet != nil {
			sheet.Add(events)
		}
	}
	return account
}

const toTheEnd = -1

func TestACopyFinishesAlike(t *testing.T) {
	everyTable(t, func(t *testing.T, table *gametest.Table) {
		copiedAt := map[game.Kind]int{}
		for seed := range 60 {
			table.Begin(seed)
			manager := anyChoice{game.NewDice(2, seed)}
			playOn(t, table.Game, &manager, 2*seed, nil)
			// Every other copy is made in the middle of a play, if one comes.
			for seed%2 == 0 && table.Inning < 8 && (table.Pending().Kind == game.Fielding || table.Pending().Kind == game.Batting) {
				playOn(t, table.Game, &manager, 1, nil)
			}
			copiedAt[table.Pending().Kind]++
			twin, twinsManager, other := table.Clone(), manager, table.Clone()
			// A third copy goes its own way first, and must disturb neither.
			playOn(t, other, &anyChoice{game.NewDice(3, seed)}, toTheEnd, nil)
			first, second := playOn(t, table.Game, &manager, toTheEnd, nil), playOn(t, twin, &twinsManager, toTheEnd, nil)
			if len(first) == 0 || !slices.Equal(first, second) || !reflect.DeepEqual(table.Book.Teams, twin.Book.Teams) {
				t.Fatalf("seed %d: the copies ended %+v and %+v", seed, table.Book.Teams, twin.Book.Teams)
			}
		}
		if copiedAt[game.Fielding] == 0 || copiedAt[game.Batting] == 0 || copiedAt[game.Coaching] == 0 {
			t.Errorf("the copies were made at %v, which leaves out a kind of decision", copiedAt)
		}
	})
}

// Whatever legal choices are made, the game ends and its box score proves.
func TestAnyLegalChoicesMakeAGame(t *testing.T) {
	everyTable(t, func(t *testing.T, table *gametest.Table) {
		table.League.Schedule[0].Innings = 3
		for seed := range 400 {
			table.Begin(seed)
			playOn(t, table.Game, &anyChoice{game.NewDice(2, seed)}, toTheEnd, table.Sheet)
			for i, team := range table.Book.Teams {
				reached, outs := max(len(table.Sheet.Sides[i].Line)-3, 0), 0
				for _, batter := range table.Sheet.Sides[i].Batters {
					reached += int(batter.Results.PA())
				}
				for _, outing := range table.Book.Teams[1-i].Outings {
					outs += outing.Outs
				}
				if reached != team.Runs+team.LeftOn+outs || team.Runs != table.Sides[i].Runs {
					t.Fatalf("seed %d: %d men made %d runs and %d outs, with %d left:\n%s", seed, reached, team.Runs, outs, team.LeftOn, table.Account())
				}
			}
		}
	})
}

func TestAnIllegalChoiceChangesNothing(t *testing.T) {
	table := tableOf(t, schemas.BoxSeat, "")
	table.Begin(1)
	table.Step()
	untouched, bench := table.Clone(), table.Offense.Club.Players[12]
	for _, c := range []game.Choice{
		{}, {Call: 200}, {Call: game.Pitch}, {Call: game.Send}, {Call: game.Bunt}, {Call: game.HitAndRun}, {Call: game.Steal, Base: scoring.First}, {Call: game.Steal, Base: 9},
		{Call: game.PinchHit}, {Call: game.PinchHit, Player: table.Offense.Order[3]}, {Call: game.PinchHit, Player: table.Defense.Club.Players[12]},
		{Call: game.PinchRun, Player: bench}, {Call: game.Substitute, Player: bench, Slot: 40}, {Call: game.WarmUp, Player: bench},
	} {
		if events, err := table.Apply(c); err == nil || events != nil || slices.Contains(table.Choices(), c) {
			t.Errorf("%s was allowed", c)
		}
	}
	if !slices.Equal(playOn(t, table.Game, new(anyChoice), toTheEnd, nil), playOn(t, untouched, new(anyChoice), toTheEnd, nil)) {
		t.Error("the refused choices changed the game")
	}
	if choices := table.Choices(); len(choices) > 0 {
		t.Errorf("a finished game offers %v", choices)
	}
}

func TestManagersHaveTheirOwnDice(t *testing.T) {
	table := tableOf(t, schemas.BoxSeat, schemas.HistoryMakerTactics)
	table.Begin(1)
	for table.Pending().Kind != game.GameOver {
		before := table.Dice
		if table.Decide(table.View(), table.Pending()); table.Dice != before {
			t.Fatal("deciding rolled the game's dice")
		}
		table.Step()
	}
}

func TestAGameAllocatesNothing(t *testing.T) {
	for _, name := range schemas.Games() {
		table := tableOf(t, name, "")
		table.Tracing = false
		table.Begin(1)
		number := 0
		play := func() {
			if err := table.Season.PlayOut(table.Game, table.Season.Begin(table.Game, number), nil); err != nil {
				t.Fatal(err)
			}
			number++
		}
		for range 50 {
			play()
		}
		if n := testing.AllocsPerRun(100, play); n > 0 {
			t.Errorf("a game of %s makes %.0f allocations", name, n)
		}
	}
}
