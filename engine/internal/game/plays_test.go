package game_test

import (
	"math"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// scripted is rules with no cards: each swing does what a test says.
type scripted struct {
	game.Rules
	*game.Game
	next func()
	last game.Play
}

func (s *scripted) Scout(*game.Player) game.Scouting                     { return game.Scouting{} }
func (s *scripted) NewSeason() game.Rules                                { return s }
func (s *scripted) BeginGame(g *game.Game)                               { s.Game = g }
func (s *scripted) Available(*game.Player, game.Duty, *game.Player) bool { return true }
func (s *scripted) Offers(game.Choice) bool                              { return false }
func (s *scripted) Play(game.Choice)                                     { s.next() }
func (s *scripted) Record(p *game.Play)                                  { s.last = *p }
func (s *scripted) Clone(*game.Game) game.Rules                          { return s }

func (s *scripted) choose(t *testing.T, choices ...game.Choice) {
	t.Helper()
	for _, c := range choices {
		if _, err := s.Apply(c); err != nil {
			t.Fatal(err)
		}
	}
}

func (s *scripted) bat(t *testing.T, plays ...func()) {
	t.Helper()
	for _, s.next = range plays {
		s.choose(t, game.Choice{Call: game.Pitch}, game.Choice{Call: game.Swing})
	}
}

func (s *scripted) strikeout() { s.BatterOut(scoring.Strikeout, 0) }
func (s *scripted) walk()      { s.AwardFirst(scoring.Walk) }

// begin starts a one-inning game. Change, if set, alters the set and the fixture first.
func begin(t *testing.T, change func(*schemas.CardSet, *game.Fixture)) *scripted {
	s, set := new(scripted), testset.Draft(t, testset.SmallSeason(1), compile.Options{})
	league := replay.NewLeague(set, s, "")
	if league.Schedule[0].Innings = 1; change != nil {
		change(set, &league.Schedule[0])
	}
	league.NewSeason(game.NewDice(1, 1), league.NewTally()).Begin(new(game.Game), 0)
	return s
}

func TestTheWinningRunEndsTheGame(t *testing.T) {
	for _, c := range []struct {
		walks int
		hit   scoring.Result
		want  scoring.Result
		runs  int
	}{{3, scoring.Triple, scoring.Single, 1}, {2, scoring.Triple, scoring.Double, 1}, {1, scoring.Triple, scoring.Triple, 1}, {3, scoring.HomeRun, scoring.HomeRun, 4}} {
		s := begin(t, nil)
		s.bat(t, s.strikeout, s.strikeout, s.strikeout)
		s.bat(t, slices.Repeat([]func(){s.walk}, c.walks)...)
		if c.hit == scoring.HomeRun {
			s.bat(t, s.HitHomeRun)
		} else {
			s.bat(t, func() { s.BatterSafe(c.hit, scoring.Third, 3) })
		}
		if s.last.Result != c.want || s.Sides[1].Runs != c.runs || s.Pending().Kind != game.GameOver || s.last.Overruled != (c.want != c.hit) {
			t.Errorf("a %s with %d on is a %s for %d runs, want a %s for %d", c.hit, c.walks, s.last.Result, s.Sides[1].Runs, c.want, c.runs)
		}
	}
}

func TestABatterLeadsOffAfterARunnerMakesTheThirdOut(t *testing.T) {
	s := begin(t, nil)
	s.bat(t, s.strikeout, s.strikeout, s.walk)
	batter := s.Batter
	s.bat(t, func() {
		s.CatchStealing(scoring.First)
		s.Resume()
		s.strikeout()
	}, s.strikeout, s.strikeout, s.strikeout)
	if s.Batter != batter || s.Inning != 2 || s.Book.Teams[1].Outings[0].BF != 3 {
		t.Errorf("%s is up in inning %d, want %s in the second", s.Batter.Name, s.Inning, batter.Name)
	}
}

func reliever(side *game.Side) *game.Player {
	return side.Club.Players[slices.IndexFunc(side.Club.Players, func(p *game.Player) bool { return p.PitcherCard != game.NoCard && side.RoleOf(p) == game.Unused })]
}

// pitcherBatsAs puts each club's pitcher ninth.
func pitcherBatsAs(position bb.Position, f *game.Fixture) {
	for i := range f.Lineups {
		lineup := &f.Lineups[i]
		for slot := range lineup.Positions {
			lineup.Positions[slot] = bb.C + bb.Position(slot)
		}
		lineup.Order[8], lineup.Positions[8] = lineup.Pitcher, position
	}
}

func TestAPitcherMayStayAsDesignatedHitter(t *testing.T) {
	for _, rule := range []bool{false, true} {
		s := begin(t, func(set *schemas.CardSet, f *game.Fixture) {
			set.Rules.PitcherStaysAsDH = rule
			pitcherBatsAs(bb.DH, f)
		})
		relieve, starter := game.Choice{Call: game.Relieve, Player: reliever(s.Defense)}, s.Pitcher
		if s.Legal(relieve) {
			t.Error("the starter may leave without facing a batter")
		}
		s.bat(t, s.strikeout)
		if s.choose(t, relieve); (s.Defense.Order[8] == starter) != rule {
			t.Errorf("with the rule %t, %s bats ninth", rule, s.Defense.Order[8].Name)
		}
	}
}

func TestAFielderTradesPlacesWithThePitcher(t *testing.T) {
	s := begin(t, func(_ *schemas.CardSet, f *game.Fixture) { pitcherBatsAs(bb.P, f) })
	shortstop, starter, order := s.Fielder(bb.SS), s.Pitcher, s.Defense.Order
	shortstop.PitcherCard = 0
	s.bat(t, s.strikeout)
	if s.choose(t, game.Choice{Call: game.Relieve, Player: shortstop}); s.Pitcher != shortstop || s.Fielder(bb.SS) != starter || s.Defense.Order != order {
		t.Errorf("%s pitches and %s is at short", s.Pitcher.Name, s.Fielder(bb.SS).Name)
	}
}

func TestAPitcherWhoIsRunForMustBeRelieved(t *testing.T) {
	s := begin(t, func(_ *schemas.CardSet, f *game.Fixture) {
		pitcherBatsAs(bb.P, f)
		f.Innings = 2
	})
	visitors := s.Offense
	s.bat(t, slices.Repeat([]func(){s.walk}, 9)...)
	runner := reliever(visitors)
	s.choose(t, game.Choice{Call: game.Pitch}, game.Choice{Call: game.PinchRun, Base: scoring.First, Player: runner})
	s.next = s.HitHomeRun
	if s.choose(t, game.Choice{Call: game.Swing}); s.last.Runners[scoring.First] != runner {
		t.Errorf("%s scored from first, want %s", s.last.Runners[scoring.First].Name, runner.Name)
	}
	if s.bat(t, s.strikeout, s.strikeout, s.strikeout); s.Legal(game.Choice{Call: game.Pitch}) {
		t.Error("a pitcher who has left the game may pitch")
	}
	s.choose(t, game.Choice{Call: game.Relieve, Player: reliever(visitors)}, game.Choice{Call: game.Pitch})
	if visitors.Order[8] != s.Pitcher {
		t.Errorf("%s bats ninth, and %s pitches", visitors.Order[8].Name, s.Pitcher.Name)
	}
}

func TestAboutIsRightOnAverage(t *testing.T) {
	const rolls = 20_000
	for _, x := range []bb.Fixed{bb.One * 9 / 4, -bb.One / 4, 3 * bb.One} {
		dice, sum := game.NewDice(1, 1), 0
		for range rolls {
			sum += dice.About(x)
		}
		if mean := float64(sum) / rolls; math.Abs(mean-x.Float()) > 0.015 {
			t.Errorf("%s averages %.3f", x, mean)
		}
	}
}

// firstChoice returns a legal choice with a call, and whether there is one.
func (s *scripted) firstChoice(call game.Call) (game.Choice, bool) {
	choices := s.Choices()
	i := slices.IndexFunc(choices, func(c game.Choice) bool { return c.Call == call })
	return choices[max(i, 0)], i >= 0
}

func TestThreeBatterMinimum(t *testing.T) {
	for minimum, want := range map[bool]int{false: 1, true: 3} {
		s, faced := begin(t, func(set *schemas.CardSet, _ *game.Fixture) { set.Rules.ThreeBatterMinimum = minimum }), 0
		for _, may := s.firstChoice(game.Relieve); !may; _, may = s.firstChoice(game.Relieve) {
			s.bat(t, s.walk)
			faced++
		}
		if faced != want {
			t.Errorf("with the rule %t, he may leave after %d batters, want %d", minimum, faced, want)
		}
	}
}

func TestDoubleSwitch(t *testing.T) {
	s := begin(t, func(_ *schemas.CardSet, f *game.Fixture) {
		home := &f.Lineups[1]
		if slot := slices.Index(home.Positions[:], bb.DH); slot >= 0 {
			home.Order[slot], home.Positions[slot] = home.Pitcher, bb.P
		}
	})
	s.bat(t, s.walk)
	if _, may := s.firstChoice(game.DoubleSwitch); may {
		t.Error("a double switch is legal without a new pitcher")
	}
	relieve, _ := s.firstChoice(game.Relieve)
	s.choose(t, relieve)
	c, _ := s.firstChoice(game.DoubleSwitch)
	side := s.Defense
	was, position := side.PitcherSlot, side.Positions[c.Slot]
	s.choose(t, c)
	if side.PitcherSlot != c.Slot || side.Order[c.Slot] != relieve.Player || side.Order[was] != c.Player || side.Positions[was] != position || side.Fielders[position] != c.Player {
		t.Errorf("the lineup is %+v", side.Lineup)
	}
	if _, may := s.firstChoice(game.DoubleSwitch); may {
		t.Error("the pitcher may move a second time")
	}
}
