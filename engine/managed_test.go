package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/managed"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func allAvailable(bb.TeamID, bb.PlayerID) availability.Player { return availability.Player{} }

// table is a season whose games are managed by both clubs' people.
type table struct {
	*testing.T
	set    *schemas.CardSet
	season managed.Season
}

func newTable(t *testing.T, game schemas.GameName, tactics schemas.Tactics, everyRule bool) table {
	opts := compile.Options{Game: game}
	if everyRule {
		_, opts.With = game.OptionalRules()
	}
	set := testset.Draft(t, testset.SmallSeason(1), opts)
	season, err := engine.Saved(set, tactics, 3, 1)
	if err != nil {
		t.Fatal(err)
	}
	return table{t, set, season}
}

func (t table) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t table) open(number, people int) managed.Game {
	g := t.set.Targets.Plan.Schedule[number]
	return t.season.Resume(number, allAvailable, managed.Log{People: []bb.TeamID{g.Away, g.Home}[:people]})
}

// reload is what a restart does.
func (t table) reload(number int, g managed.Game) managed.Game {
	text, err := json.Marshal(g.Log())
	t.must(err)
	var log managed.Log
	t.must(json.Unmarshal(text, &log))
	return t.season.Resume(number, allAvailable, log)
}

func (t table) wantSame(what string, got, want *managed.View) {
	t.Helper()
	for field, value := range reflect.ValueOf(*got).Fields() {
		if other := reflect.ValueOf(*want).FieldByIndex(field.Index); !reflect.DeepEqual(value.Interface(), other.Interface()) {
			t.Fatalf("a game of %s, %s, has as its %s\n%+v\nand not\n%+v", t.set.Game, what, field.Name, value, other)
		}
	}
}

func TestAGameHandedOverIsTheComputersGame(t *testing.T) {
	for _, game := range schemas.Games() {
		table := newTable(t, game, schemas.HistoryMakerTactics, true)
		for number := range 20 {
			g := table.open(number, 1+number%2)
			table.must(g.PlayBall())
			for g.Result() == nil {
				table.must(g.HandOver([]managed.Span{managed.HalfInning, managed.Inning, managed.WholeGame}[number%3]))
			}
			want, err := table.season.Play(number, allAvailable)
			if table.must(err); !reflect.DeepEqual(g.Result(), want) {
				t.Fatalf("%s game %d is\n%+v\nand by the computer alone\n%+v", game, number, g.Result(), want)
			}
		}
	}
}

// anyCommand does something that the page offers, and makes substitutions far more often than a person would.
func (t table) anyCommand(g managed.Game, v *managed.View, random *rand.Rand, made map[managed.Call]bool) (undoable bool) {
	switch luck := random.IntN(100); {
	case luck < 4:
		g.UseOwnDice(!g.Log().OwnDice)
		return false
	case v.Rolling != nil:
		var typed []string
		for _, die := range v.Rolling.Dice {
			face := -1
			for !die.Has(face) {
				face = random.IntN(die.High + 1)
			}
			typed = append(typed, fmt.Sprint(face))
		}
		t.must(g.Roll(strings.Join(typed, " ")))
		return false
	case luck < 7:
		t.must(g.HandOver(managed.HalfInning))
	case luck < 15:
		advice := g.Advise()
		if len(advice) == 0 {
			t.Fatalf("no advice among %v", v.Offers)
		}
		t.must(g.Choose(advice[random.IntN(len(advice))]))
	default:
		// A call is drawn first, since a substitution has many offers.
		var calls []managed.Call
		for _, o := range v.Offers {
			if (o.Player == "" || luck < 30 || len(calls) == 0) && !slices.Contains(calls, o.Call) && (o.Call != managed.IntentionalWalk || luck < 30) {
				calls = append(calls, o.Call)
			}
		}
		call := calls[random.IntN(len(calls))]
		// These are seldom on offer, and the run on contact only once the infield is in.
		for _, rare := range []managed.Call{managed.DoubleSwitch, managed.InfieldIn, managed.RunOnContact} {
			if slices.ContainsFunc(v.Offers, func(o managed.Offer) bool { return o.Call == rare }) && luck%2 == 0 {
				call = rare
			}
		}
		offers := slices.DeleteFunc(v.Offers, func(o managed.Offer) bool { return o.Call != call })
		t.must(g.Choose(offers[random.IntN(len(offers))]))
		made[call] = true
	}
	return true
}

func TestAnyCommandsFinishAGameThatResumesAndUndoes(t *testing.T) {
	made, random := map[managed.Call]bool{}, rand.New(rand.NewPCG(1, 2))
	for _, game := range schemas.Games() {
		for i, tactics := range []schemas.Tactics{schemas.NativeTactics, schemas.NativeTactics, schemas.HistoryMakerTactics, schemas.QuantumTactics} {
			table := newTable(t, game, tactics, i > 0)
			for number := 0; number < 200; number += 67 {
				g := table.open(number, 1+number%2)
				table.must(g.PlayBall())
				for v := g.View(); !v.Over; v = g.View() {
					before := g.View()
					undoable := table.anyCommand(g, v, random, made)
					if random.IntN(20) > 0 {
						continue
					}
					again := table.reload(number, g)
					table.wantSame("resumed", again.View(), g.View())
					if table.must(again.Undo()); undoable {
						table.wantSame("undone", again.View(), before)
					}
				}
				table.must(table.season.Record(number, g.Result()))
			}
		}
	}
	if len(made) != 21 {
		t.Errorf("only these calls were offered: %v", made)
	}
}

func TestAPinchHitterForThePitcherMayStayIn(t *testing.T) {
	table := newTable(t, schemas.BoxSeat, schemas.NativeTactics, false)
	g := table.open(slices.IndexFunc(table.set.Targets.Plan.Schedule, func(g schemas.Game) bool { return g.AwayLineup[8].Position == bb.P }), 2)
	table.must(g.PlayBall())
	// choose makes the first offer of a call, if there is one.
	choose := func(call managed.Call) (player bb.PlayerID, made bool) {
		offers := g.View().Offers
		at := slices.IndexFunc(offers, func(o managed.Offer) bool { return o.Call == call })
		if at < 0 {
			return "", false
		}
		table.must(g.Choose(offers[at]))
		return offers[at].Player, true
	}
	playOn := func() bool {
		return slices.ContainsFunc([]managed.Call{managed.Swing, managed.Hold}, func(call managed.Call) bool { _, made := choose(call); return made })
	}
	for v := g.View(); v.Runners[0] != v.Sides[0].Pitcher; v = g.View() {
		if !playOn() {
			t.Fatalf("the game stopped at %v", v.Offers)
		}
	}
	hitter, _ := choose(managed.PinchHit)
	for playOn() {
	}
	reliever, _ := choose(managed.Relieve)
	position := g.View().Sides[0].Positions[0].String()
	table.must(g.Choose(managed.Offer{Choice: managed.Choice{Call: managed.DoubleSwitch, Player: hitter, Place: 1}}))
	if order := g.View().Sides[0].Order; order[8].ID != hitter || order[0].ID != reliever {
		t.Errorf("%s bats ninth and %s first, want %s and %s", order[8].ID, order[0].ID, hitter, reliever)
	}
	table.must(g.HandOver(managed.WholeGame))
	lines := slices.DeleteFunc(g.Result().Sides[0].Batting, func(l boxscore.Line) bool { return l.Player != hitter })
	if len(lines) != 1 || lines[0].Order != 9 || lines[0].Role != "pinch_hitter" || !slices.Equal(lines[0].Positions, []string{"PH", position}) {
		t.Errorf("his lines are %+v, want one in the ninth place as PH and %s", lines, position)
	}
}

func TestTypedDiceAreReadOnTheCard(t *testing.T) {
	for game, roll := range map[schemas.GameName][2]string{schemas.BoxSeat: {"53 7", "row 53:"}, schemas.Dynasty: {"999", "-999:"}} {
		table := newTable(t, game, schemas.NativeTactics, false)
		g := table.open(0, 2)
		g.UseOwnDice(true)
		table.must(g.PlayBall())
		table.must(g.Choose(managed.Offer{Choice: managed.Choice{Call: managed.Swing}}))
		before := g.Log()
		if err := g.Roll("7000"); err == nil || !reflect.DeepEqual(g.Log(), before) {
			t.Errorf("%s takes a roll that the dice do not have", game)
		}
		table.must(g.Roll(roll[0]))
		steps := g.View().Steps
		if entries := g.View().Entries; len(entries) > 0 {
			steps = entries[0].Steps
		}
		if steps[1].Row == nil || !strings.Contains(steps[1].Text, roll[1]) {
			t.Errorf("%s reads %s as %q", game, roll[0], steps[1].Text)
		}
	}
}

func TestALogThatNoLongerFitsResumesWhereItDid(t *testing.T) {
	table := newTable(t, schemas.BoxSeat, schemas.NativeTactics, false)
	g := table.open(0, 2)
	table.must(g.PlayBall())
	table.must(g.HandOver(managed.Inning))
	for name, spoil := range map[string]func(*managed.Move){
		"call":         func(m *managed.Move) { m.Call = "balk" },
		"player":       func(m *managed.Move) { m.Choice = managed.Choice{Call: managed.PinchHit, Player: "nobody"} },
		"base":         func(m *managed.Move) { m.Choice = managed.Choice{Call: managed.Steal, Base: 99} },
		"face":         func(m *managed.Move) { m.Faces = []int{70, 3} },
		"too few dice": func(m *managed.Move) { m.Faces = nil },
	} {
		log := g.Log()
		log.Moves = slices.Clone(log.Moves)
		spoil(&log.Moves[3])
		if v := table.season.Resume(0, allAvailable, log).View(); v.Lost != len(log.Moves)-3 || len(v.Entries) != 1 {
			t.Errorf("with a bad %s, %d of %d moves are lost and %d plays kept", name, v.Lost, len(log.Moves), len(v.Entries))
		}
	}
}

func TestLineupsAreHeldToTheRules(t *testing.T) {
	table := newTable(t, schemas.BoxSeat, schemas.NativeTactics, false)
	number := slices.IndexFunc(table.set.Targets.Plan.Schedule, func(g schemas.Game) bool { return g.Away == "AAA" && g.Home == "CCC" })
	scheduled := table.set.Targets.Plan.Schedule[number]
	available := func(_ bb.TeamID, id bb.PlayerID) availability.Player {
		return availability.Player{Out: id == "AAA-b13", Resting: id == "AAA-p9"}
	}
	pitcher := slices.IndexFunc(scheduled.AwayLineup, func(s bb.Spot) bool { return s.Position == bb.P })
	for want, change := range map[string]func(*managed.Lineup){
		"": func(l *managed.Lineup) {
			l.Pitcher, l.Order[pitcher].Player = "AAA-p8", "AAA-p8"
			slices.Reverse(l.Order)
		},
		"in the order twice":       func(l *managed.Lineup) { l.Order[1].Player = l.Order[0].Player },
		"two men at":               func(l *managed.Lineup) { l.Order[1].Position = l.Order[0].Position },
		"the pitcher bats":         func(l *managed.Lineup) { l.Order[pitcher] = bb.Spot{Player: "AAA-b12", Position: bb.DH} },
		"for place 1":              func(l *managed.Lineup) { l.Order[0].Player = "CCC-b1" },
		"give nine":                func(l *managed.Lineup) { l.Order = l.Order[:8] },
		"one of its pitchers":      func(l *managed.Lineup) { l.Pitcher = "AAA-b1" },
		"out of the lineup":        func(l *managed.Lineup) { l.Order[0].Player = "AAA-b13" },
		"from starting":            func(l *managed.Lineup) { l.Pitcher, l.Order[pitcher].Player = "AAA-p9", "AAA-p9" },
		"computer sets its lineup": func(l *managed.Lineup) { l.Team = "CCC" },
	} {
		g := table.season.Resume(number, available, managed.Log{People: []bb.TeamID{"AAA"}})
		lineup := managed.Lineup{Team: "AAA", Pitcher: scheduled.AwayPitcher, Order: slices.Clone(scheduled.AwayLineup)}
		change(&lineup)
		switch err := g.Arrange([]managed.Lineup{lineup}); {
		case want == "":
			table.must(err)
			table.must(g.PlayBall())
			if v := g.View(); v.Sides[0].Pitcher.ID != "AAA-p8" || v.Runners[0].ID != lineup.Order[0].Player {
				t.Errorf("%s starts and %s leads off", v.Sides[0].Pitcher.ID, v.Runners[0].ID)
			}
		case err == nil || !strings.Contains(err.Error(), want) || g.Log().Turn != 0:
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}
