package ballgame

import (
	"fmt"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// scorebook is a game with nine batters and three pitchers a side, whom the
// manager never changes by himself.
type scorebook struct{ *Game }

type noCards struct{ Rules }

func (noCards) TakeTheMound(*Side) {}
func (noCards) BeginGame()         {}

func newScorebook(rules schemas.Rules, pitcherIsDH bool) scorebook {
	return scorebookWith(rules, pitcherIsDH, false)
}

func scorebookWith(rules schemas.Rules, pitcherIsDH, shortstopPitches bool) scorebook {
	f := &Fixture{Innings: 9}
	for i := range f.Cards {
		plan := &schemas.Club{Roster: make([]schemas.Member, 12)}
		for n := 9; n < len(plan.Roster); n++ {
			plan.Roster[n].Pitching = &schemas.Workload{Starts: 1, Finish: 20 * bb.One, ReliefGames: 1, ReliefBF: 99}
		}
		if shortstopPitches {
			plan.Roster[bb.SS-bb.C].Pitching = &schemas.Workload{ReliefGames: 1, ReliefBF: 9}
		}
		club := newClub(plan, i)
		for n, p := range club.Players {
			p.Name, p.Pitching = fmt.Sprint(n), new(PitcherTally)
			if p.scout(Scouting{Bats: bb.Right, Throws: bb.Right}, club, 0); n < 9 {
				f.Cards[i].Order[n], f.Cards[i].Positions[n] = p, bb.C+bb.Position(n)
			}
		}
		club.planUsage([]bb.Date{f.Date})
		club.fillBench()
		club.bench = nil
		club.beginSeason(1)
		if f.Cards[i].Club, f.Cards[i].Pitcher = club, club.Players[9]; pitcherIsDH {
			f.Cards[i].Order[8] = club.Players[9]
		}
	}
	g := &Game{season: rules, rules: noCards{}}
	g.Begin(f)
	g.NextHalf()
	return scorebook{g}
}

// plays scores batters: 1 a single, 4 a home run, W a walk, K a strikeout, E an
// error, F a force at second, and P a passed ball. A slash brings in a reliever
// and a space changes sides.
func (s scorebook) plays(text string) scorebook {
	for _, play := range text {
		switch play {
		case '/':
			s.relieve()
			continue
		case ' ':
			s.NextHalf()
			continue
		case 'P':
			s.PassedBall()
			s.Resume()
			continue
		}
		s.NextBatter()
		switch play {
		case '1':
			s.AdvanceRunners(1)
			s.Move(Plate, First)
			s.End(Single)
		case '4':
			s.HitHomeRun()
		case 'W':
			s.AwardFirst(Walk)
		case 'K':
			s.Retire(Plate)
			s.End(Strikeout)
		case 'E':
			s.Muff(bb.SS)
			s.AwardFirst(OnError)
		case 'F':
			s.ForceOut(First)
			s.Move(Plate, First)
			s.End(Out)
		}
	}
	return s
}

// charged lists each of a side's pitchers' runs and earned runs, and his decision.
func (s scorebook) charged(side int) (text string) {
	for _, o := range s.Sides[side].Outings {
		text += fmt.Sprintf("[%d %d%s]", o.Runs, o.EarnedRuns, o.Decision)
	}
	return text
}

func TestEarnedAndInheritedRuns(t *testing.T) {
	for plays, want := range map[string]string{
		"W4":     "[2 2]",
		"E4":     "[2 1]",
		"KKE14":  "[3 0]",
		"W/4":    "[1 1][1 1]",
		"W/F4":   "[1 1][1 1]",
		"KKE/4":  "[1 0][1 1]",
		"WPPPKK": "[1 0]",
		"WPPP4":  "[2 2]",
	} {
		if got := newScorebook(schemas.Rules{}, false).plays(plays).charged(1); got != want {
			t.Errorf("%s: charged %s, want %s", plays, got, want)
		}
	}
}

func innings(n int) (plays string) {
	for range n {
		plays += "KKK KKK "
	}
	return plays
}

func TestDecisions(t *testing.T) {
	for _, c := range []struct{ name, plays, away, home string }{
		{"a complete game", "4KKK KKK " + innings(8), "[0 0W]", "[1 1L]"},
		{"a save", "4KKK KKK " + innings(7) + "KKK /KKK", "[0 0W][0 0S]", "[1 1L]"},
		{"no save with a big lead", "4444KKK KKK " + innings(7) + "KKK /KKK", "[0 0W][0 0]", "[4 4L]"},
		{"a starter needs five innings", "4KKK KKK " + innings(3) + "KKK /KKK " + innings(4), "[0 0][0 0W]", "[1 1L]"},
		{"a game-ending walk counts one run", innings(8) + "KKK WWWW", "[1 1L]", "[0 0W]"},
		{"a game-ending home run counts them all", innings(8) + "KKK WW4", "[3 3L]", "[0 0W]"},
		{"the placed runner is unearned", innings(9) + "KKK 4", "[2 1L]", "[0 0W]"},
	} {
		s := newScorebook(schemas.Rules{ExtraInningRunner: true}, false).plays(c.plays)
		if s.NextHalf() {
			t.Errorf("%s: the game goes on", c.name)
		}
		if s.finish(); s.charged(0) != c.away || s.charged(1) != c.home {
			t.Errorf("%s: %s and %s, want %s and %s", c.name, s.charged(0), s.charged(1), c.away, c.home)
		}
	}
}

func TestAGameEndingHitIsWorthWhatWasNeeded(t *testing.T) {
	for plays, want := range map[string]Result{"WPP": Single, "WP": Double, "W": Triple} {
		if got := newScorebook(schemas.Rules{}, false).plays(innings(8) + "KKK " + plays).HitValue(Triple); got != want {
			t.Errorf("after %s a triple is a %s, want a %s", plays, got, want)
		}
	}
}

func TestAPitcherMayStayAsDesignatedHitter(t *testing.T) {
	for _, rule := range []bool{false, true} {
		home := newScorebook(schemas.Rules{PitcherStaysAsDH: rule}, true).plays("K/").Defense
		if stayed := home.Order[8] == home.Outings[0].Pitcher; stayed != rule {
			t.Errorf("with the rule %v, he stayed: %v", rule, stayed)
		}
	}
}

func TestAFielderTradesPlacesWithThePitcher(t *testing.T) {
	s := scorebookWith(schemas.Rules{}, true, true)
	home, starter := s.Defense, s.Pitcher()
	shortstop := home.Fielders[bb.SS]
	home.Club.bullpen = slices.DeleteFunc(home.Club.bullpen, func(r reliever) bool { return r.Player != shortstop })
	home.reserves.pen.list(home.Club, s.day)
	if s.plays("K/").Pitcher() != starter {
		t.Fatal("a major-league club brought in its shortstop")
	}
	home.Club.twoWay = true
	home.reserves.pen.list(home.Club, s.day)
	order := home.Order
	if s.plays("/").Pitcher() != shortstop || home.Fielders[bb.SS] != starter || home.Order != order {
		t.Errorf("%s pitches and %s is at short", s.Pitcher().Name, home.Fielders[bb.SS].Name)
	}
}
