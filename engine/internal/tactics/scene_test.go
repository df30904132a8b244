package tactics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/tactics"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// scene is a game whose rules have no cards, and only run what a test gives them.
type scene struct {
	*game.Game
	set     *schemas.CardSet
	fixture *game.Fixture
	sheet   game.Sheet
	manager game.Manager
	dice    game.Dice
	stages  int
	rules   noCards
	// last is the latest play.
	last game.Play
}

type noCards struct {
	game.Rules
	bats bb.Hand
	play func()
}

func (r *noCards) Scout(*game.Player) game.Scouting {
	return game.Scouting{Bats: r.bats, Throws: bb.Right}
}
func (r *noCards) NewSeason() game.Rules   { return r }
func (r *noCards) BeginGame(*game.Game)    {}
func (r *noCards) Record(*game.Play)       {}
func (r *noCards) Offers(game.Choice) bool { return true }
func (r *noCards) Play(game.Choice)        { r.play() }

// ownCall is what the club's own manager always wants.
var ownCall = game.Choice{Call: game.Steal, Base: scoring.Home}

func (s *scene) Decide(game.View, game.Decision) game.Choice { return ownCall }

func newScene(t *testing.T, bats bb.Hand) *scene {
	s := &scene{Game: new(game.Game), set: testset.Draft(t, testset.SmallSeason(1), compile.Options{}), rules: noCards{bats: bats}}
	s.fixture = &replay.NewLeague(s.set, &s.rules, "").Schedule[0]
	return s
}

// use lays out the tactics, with the same qualities for everyone.
func (s *scene) use(name schemas.Tactics, running hmb.Running, catching hmb.Catching) *scene {
	for i := range s.set.HistoryMaker.Players {
		s.set.HistoryMaker.Players[i].Qualities = hmb.Qualities{Running: running, Catching: catching, Batting: hmb.None}
	}
	laidOut := tactics.New(name, s.set)
	s.sheet, s.manager = laidOut.NewSheet(), laidOut.Manager(s, &s.dice, new(trials.Strategy))
	return s
}

// stage starts a game, at the offense's turn, with runners on the bases whose numbers are in on.
func (s *scene) stage(on string, outs int) {
	s.stages++
	s.Open(s.fixture, &game.Setup{Rules: &s.rules, Sheet: s.sheet}, game.NewDice(1, s.stages))
	s.PlayBall()
	for _, digit := range on {
		base := scoring.Base(digit - '0')
		s.Bases, s.Runners[base] = s.Bases.With(base), s.Offense.Order[base]
	}
	s.Outs = outs
	s.last.Begin(outs, s.Bases)
	s.choose(game.Choice{Call: game.Pitch})
}

func (s *scene) choose(c game.Choice) {
	events, err := s.Apply(c)
	if err != nil {
		panic(err)
	}
	for _, event := range events {
		if play, ok := event.(*game.Play); ok {
			s.last = *play
		}
	}
}

// onSwing runs a function where the game's rules would read the cards.
func (s *scene) onSwing(play func()) {
	s.rules.play = play
	s.choose(game.Choice{Call: game.Swing})
}

// state lists who the latest play left on first, second and third, by where he
// started and with B for the batter, and then the outs and the runs.
func (s *scene) state() string {
	text := []byte("--- 0 0")
	outs, bases := s.last.After()
	for from, advance := range s.last.Advances {
		if !advance.Out && bases.Has(advance.To) && (from == 0 || s.last.Bases.Has(scoring.Base(from))) {
			text[advance.To-1] = "B123"[from]
		}
	}
	text[4], text[6] = byte('0'+outs), byte('0'+s.last.Runs)
	return string(text)
}

const repeats = 10_000

// frequencies counts what comes of many plays.
func frequencies(play func() string) map[string]int {
	counts := map[string]int{}
	for range repeats {
		counts[play()]++
	}
	return counts
}

func exact(t *testing.T, charts []odds.Chart, title string) []odds.Row {
	t.Helper()
	i := slices.IndexFunc(charts, func(c odds.Chart) bool { return c.Title == title })
	if i < 0 {
		t.Fatalf("there is no chart %q", title)
	}
	return charts[i].Rows
}

// agree allows four standard errors.
func agree(t *testing.T, what string, count int, chance float64) {
	t.Helper()
	if got := float64(count) / repeats; math.Abs(got-chance) > 4*math.Sqrt(chance*(1-chance)/repeats) {
		t.Errorf("%s came up %.4f of the time, and its exact chance is %.4f", what, got, chance)
	}
}
