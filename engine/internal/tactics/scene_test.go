package tactics_test

import (
	"math"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/engine/internal/tactics"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/odds"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// scene is a game whose host has no cards, and only notes what is asked of it.
type scene struct {
	ballgame.Game
	set     *schemas.CardSet
	league  *ballgame.League
	sheet   ballgame.Tactics
	asked   string
	bats    bb.Hand
	runners [ballgame.Home]*ballgame.Player
}

func (s *scene) Scout(*ballgame.Player) ballgame.Scouting {
	return ballgame.Scouting{Bats: s.bats, Throws: bb.Right}
}
func (s *scene) BeginSeason(int)             {}
func (s *scene) TakeTheMound(*ballgame.Side) {}
func (s *scene) BeginGame()                  {}
func (s *scene) PlayBatters()                {}
func (s *scene) ConsiderSteal()              {}
func (s *scene) StartRunners()               { s.asked = "hit and run" }
func (s *scene) PlayBunt() bool              { s.asked = "bunt"; return true }
func (s *scene) PlayOwnCalls() bool          { s.asked = "own calls"; return false }

func newScene(t *testing.T, bats bb.Hand) *scene {
	s := &scene{set: testset.Draft(t, testset.SmallSeason(1), compile.Options{}), bats: bats}
	s.league = ballgame.NewLeague(s.set, s)
	s.league.BeginSeason(ballgame.NewDice(1, 1))
	return s
}

// use lays out the tactics, with the same qualities for everyone.
func (s *scene) use(name schemas.Tactics, running hmb.Running, catching hmb.Catching) *scene {
	for i := range s.set.HistoryMaker.Players {
		s.set.HistoryMaker.Players[i].Qualities = hmb.Qualities{Running: running, Catching: catching, Batting: hmb.None}
	}
	s.sheet = tactics.New(name, s.set, &s.Game)
	s.Tactics = s.sheet
	return s
}

// stage starts a game with runners on the bases whose numbers are in on.
func (s *scene) stage(on string, outs int) {
	s.Begin(&s.league.Schedule[0])
	s.NextHalf()
	s.NextBatter()
	s.BaseOut, s.asked, s.runners = ballgame.StateOf(0, outs), "", [ballgame.Home]*ballgame.Player{s.Batter}
	for _, digit := range on {
		base := ballgame.Base(digit - '0')
		s.runners[base] = s.Offense.Order[base]
		s.Place(base, int(base))
	}
}

// state lists who is on first, second and third, by where he started and with
// B for the batter, and then the outs and the runs.
func (s *scene) state() string {
	text := []byte("--- 0 0")
	for base := ballgame.First; base < ballgame.Home; base++ {
		if s.Bases().Has(base) {
			text[base-1] = "B123"[slices.Index(s.runners[:], s.Runner(base))]
		}
	}
	text[4], text[6] = byte('0'+s.Outs()), byte('0'+s.Offense.Runs)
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
