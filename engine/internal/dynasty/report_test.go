package dynasty

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/availability"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestRestTable(t *testing.T) {
	for _, c := range []struct {
		starter bool
		relief  dy.Relief
		// days is the rest after each of these outs.
		days map[int]int
	}{
		{true, dy.Long, map[int]int{3: 1, 4: 2, 12: 2, 13: 3, 27: 3, 28: 4}},
		{false, dy.Short, map[int]int{3: 0, 6: 0, 7: 1, 9: 1, 10: 2, 12: 2, 13: 4}},
		{false, dy.Long, map[int]int{6: 0, 7: 1, 9: 1, 10: 2, 12: 2, 13: 3, 21: 3, 22: 4}},
	} {
		for outs, days := range c.days {
			var a availability.Rest
			a.Pitched(openingDay, outs, c.starter, c.relief == dy.Short)
			if back := openingDay + bb.Date(days) + 1; !a.Rested(back) || days > 0 && a.Rested(back-1) {
				t.Errorf("starter %t, %s, %d outs: rested on %s, want after %d days", c.starter, c.relief, outs, a.RestedOn, days)
			}
		}
	}
	for _, c := range []struct {
		relief     dy.Relief
		outs, most int
	}{{dy.Short, 3, 3}, {dy.Short, 4, 2}, {dy.Long, 3, 2}} {
		a, day := availability.Rest{}, openingDay
		for ; a.Rested(day); day++ {
			a.Pitched(day, c.outs, false, c.relief == dy.Short)
		}
		if int(day-openingDay) != c.most || !a.Rested(day+1) {
			t.Errorf("%s, %d outs a day: %d days running, want %d and then one off", c.relief, c.outs, day-openingDay, c.most)
		}
	}
}

func TestShortRestCutsEndurance(t *testing.T) {
	for _, c := range []struct {
		starter   bool
		ago       bb.Date
		endurance int
	}{{true, 4, 28}, {true, 5, 35}, {false, 1, 4}, {false, 2, 7}} {
		s := newStage("Strikeout", func(p props) { p.Options.PitcherRest = true })
		outs := map[bool]int{true: 21, false: 3}[c.starter]
		s.Outing().Starter = c.starter
		s.rules.recordOf(s.Pitcher).Pitched(openingDay-c.ago, outs, c.starter, true)
		if s.PlayBatter(); s.rules.mound.endurance != c.endurance {
			t.Errorf("starter %t, %d days on: endurance %d, want %d", c.starter, c.ago, s.rules.mound.endurance, c.endurance)
		}
	}
}

func TestRestAndRust(t *testing.T) {
	s := newStage("Strikeout", func(p props) { p.Options.RestAndRust = true })
	c, catcher := s.rules, s.Fielder(bb.C)
	club := &c.clubs[catcher.Club.Number]
	hot, mild := dy.Conditions{Degrees: 90}, dy.Mild
	for _, test := range []struct {
		name string
		// games were caught on the days before today, nine innings each, and then the club played idle more.
		games, idle, daysOff int
		night                bool
		then, now            dy.Conditions
		inning               int
		weary, worn, rusty   bool
	}{
		{name: "fresh", games: 6, then: mild, now: mild, inning: 9},
		{name: "sixth inning in the heat", now: hot, inning: 6},
		{name: "seventh inning in the heat", now: hot, inning: 7, weary: true, worn: true},
		{name: "thirteenth inning of a doubleheader", games: 1, daysOff: -1, then: mild, now: mild, inning: 4, weary: true, worn: true},
		{name: "day game after a night game", games: 1, night: true, then: mild, now: mild, inning: 1, weary: true},
		{name: "four hot games", games: 4, then: hot, now: mild, inning: 1},
		{name: "five hot games", games: 5, then: hot, now: mild, inning: 1, weary: true},
		{name: "five hot games and a day off", games: 5, daysOff: 1, then: hot, now: mild, inning: 1},
		{name: "eighth game running", games: 7, then: mild, now: mild, inning: 1, weary: true, worn: true},
		{name: "rested for a game", games: 7, idle: 1, daysOff: 1, then: mild, now: mild, inning: 1},
		{name: "nine days without batting", games: 1, daysOff: 9, then: mild, now: mild, inning: 1},
		{name: "ten days without batting", games: 1, daysOff: 10, then: mild, now: mild, inning: 1, weary: true},
		{name: "fifteen games without fielding", games: 1, idle: 15, daysOff: 5, then: mild, now: mild, inning: 1, rusty: true},
	} {
		r := c.recordOf(catcher)
		r.wear, club.played = wear{}, 0
		for n := range test.games {
			f := game.Fixture{Date: openingDay - bb.Date(test.games-n+test.daysOff), Night: test.night}
			r.wear.add(&playerToday{batted: true, fielded: true, caught: 9}, &f, club.played, test.then)
			club.played++
		}
		club.played, c.conditions, c.todayOf(catcher).caught = club.played+test.idle, test.now, test.inning
		want := c.hitters[catcher.BatterCard].At(bb.C)
		if test.worn {
			want.PassedBall, want.Throwing = dy.F, 2
		}
		if test.worn || test.rusty {
			want.Error = 20
		}
		if got := c.fielder(bb.C); c.weary(catcher) != test.weary || got != want {
			t.Errorf("%s: rr %t and ratings %+v, want %t and %+v", test.name, c.weary(catcher), got, test.weary, want)
		}
	}
}

// starters plays games on the given days, and lists who led off for the visitors and who pitched for the hosts.
func (s *stage) starters(days ...bb.Date) (batters, pitchers string) {
	for _, day := range days {
		fixture := &s.League.Schedule[0]
		fixture.Date, fixture.Innings = openingDay+day, 3
		s.BeginAgain()
		s.PlayOut()
		batters += strings.TrimPrefix(s.Fixture.Lineups[0].Order[0].Name, "away-b") + " "
		pitchers += strings.TrimPrefix(s.Fixture.Lineups[1].Pitcher.Name, "home-p") + " "
	}
	return strings.TrimSpace(batters), strings.TrimSpace(pitchers)
}

// quickGames has the visitors win 1-0 or so, in regulation.
func quickGames(change func(props)) *stage {
	return newStage("Strikeout", func(p props) {
		p.Batters[1].VsRight.Rows = rowOf("HOME RUN", 0)
		change(p)
	})
}

func TestUseLimits(t *testing.T) {
	limited := func(batter, pitcher string, seasonGames int) *stage {
		return quickGames(func(p props) {
			p.Options.UseLimits, p.SeasonGames, p.batter.Use, p.pitcher.Use = true, seasonGames, read[dy.Use](batter), read[dy.Use](pitcher)
			p.plan.Schedule = slices.Repeat(p.plan.Schedule, 44)
		})
	}
	// The rulebook's 20% of a 44-game season is 9 games, and 12 starts of 162 are 3.
	batters, pitchers := limited("20%", "12 GS", 162).starters(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	if batters != "0 0 0 0 0 0 0 0 0 9" || pitchers != "0 0 0 1 1 1 1 1 1 1" {
		t.Errorf("the leadoff men were %s and the starters %s", batters, pitchers)
	}
	if batters, _ = limited("200 vs LH, 19 vs RH", "full", 44).starters(0); batters != "9" {
		t.Errorf("a man with 19 at-bats against right-handers started against one")
	}
	s := limited("0 vs LH, 20 vs RH", "full", 880)
	if batters, _ = s.starters(0, 1); batters != "0 9" {
		t.Errorf("with one at-bat to spend, the leadoff men were %s", batters)
	}
	reliever := s.Sides[1].Club.Players[clubHitters+1]
	card := s.rules.pitchers[reliever.PitcherCard]
	card.Endurance, card.Relief = 0, dy.NoRelief
	for _, duty := range []game.Duty{game.ToPinchHit, game.ToStartPitching, game.ToRelieve} {
		if s.Available(reliever, duty, s.Sides[0].Pitcher) {
			t.Errorf("a pitcher without the rating was allowed duty %d", duty)
		}
	}
}

func TestStartersRest(t *testing.T) {
	s := quickGames(func(p props) {
		p.Options.PitcherRest, p.pitcher.VsRight.Rows, p.batter.VsRight.Rows = true, rowOf("Strikeout; off: HOME RUN", dy.CardRolls), rowOf("Strikeout; off: HOME RUN", 0)
		for i := range p.Pitchers[clubPitchers:] {
			p.Pitchers[clubPitchers+i].VsRight, p.Pitchers[clubPitchers+i].Off = p.pitcher.VsRight, true
		}
	})
	if _, pitchers := s.starters(0, 1, 2, 3); pitchers != "0 1 2 0" {
		t.Errorf("after three-inning starts, which need two days, the starters were %s", pitchers)
	}
}

func TestRestCountsAppearances(t *testing.T) {
	for _, c := range []struct {
		relief dy.Relief
		// worked is the days of one-inning outings, and back the first day that he may pitch again.
		worked []bb.Date
		back   bb.Date
	}{
		{dy.Short, []bb.Date{1, 2, 3}, 5}, {dy.Short, []bb.Date{1, 2, 2}, 5}, {dy.Short, []bb.Date{1, 3, 3}, 5},
		{dy.Long, []bb.Date{1, 2}, 4}, {dy.Long, []bb.Date{1, 1}, 4},
	} {
		var r availability.Rest
		for _, day := range c.worked {
			if !r.Rested(openingDay + day) {
				t.Errorf("%+v: he was not rested on day %d", c, day)
			}
			r.Pitched(openingDay+day, 3, false, c.relief == dy.Short)
		}
		if r.Rested(openingDay+c.back-1) || !r.Rested(openingDay+c.back) {
			t.Errorf("%+v: he is back on day %d", c, r.RestedOn-openingDay)
		}
	}
}

func TestInjuriesAndEjections(t *testing.T) {
	for _, c := range []struct {
		play            dy.Play
		options         dy.Options
		batter, pitcher string
		// later is who starts one, three and four days on.
		later string
	}{
		{dy.BatterHurt, dy.Options{Injuries: true}, "away-b9 away-b10", "home-p0", "9 9 0"},
		{dy.BatterEjected, dy.Options{Ejections: true}, "away-b9 away-b10", "home-p0", "0 0 0"},
		{dy.PitcherHurt, dy.Options{Injuries: true, BullpenWarmUp: true}, "away-b0", "home-p1 home-p2", "0 0 0"},
		{dy.BatterHurt, dy.Options{Ejections: true}, "away-b0", "home-p0", "0 0 0"},
	} {
		s := quickGames(func(p props) {
			p.Options, p.Kit.Injury[dy.C.Index()] = c.options, read[dy.Chart[dy.Amount]]("0-99 3")
		})
		// The first roll, on either card, is the removal.
		rows := []*dy.Row{&s.rules.hitters[0].VsRight.Rows[0], &s.rules.pitchers[clubPitchers].VsRight.Rows[0]}
		rows[0].Tired, rows[1].Tired = dy.Result{Play: c.play}, dy.Result{Play: c.play}
		if s.Outing().EarnedRuns = runsToTire; c.options.Injuries || c.play == dy.BatterEjected {
			for s.Pending().Kind != game.Replacing {
				s.Step()
			}
			s.Step()
		} else if s.rules.remove(c.play) {
			t.Errorf("%s with %+v: the rule is off, and he was removed", c.play, c.options)
		}
		rows[0].Tired, rows[1].Tired = dy.Result{}, dy.Result{}
		if !slices.Contains(strings.Fields(c.batter), s.Batter.Name) || !slices.Contains(strings.Fields(c.pitcher), s.Pitcher.Name) {
			t.Errorf("%s with %+v: %s faces %s", c.play, c.options, s.Batter.Name, s.Pitcher.Name)
		}
		s.PlayOut()
		if later, _ := s.starters(1, 3, 4); later != c.later {
			t.Errorf("%s with %+v: the later leadoff men were %s, want %s", c.play, c.options, later, c.later)
		}
	}
}

func TestRainout(t *testing.T) {
	s := quickGames(func(p props) {
		p.Options.Rainouts, p.Kit.RainoutRolls, p.plan.Schedule[0].Night = true, dy.ChartRolls, true
		p.park.Weather = append(p.park.Weather, dy.WeatherSheet{Month: 7, Night: true, Rolls: read[dy.Chart[dy.Conditions]]("0-99 60s Rain?")})
	})
	if s.Fixture.Date != openingDay+1 || s.Fixture.Night || s.League.Schedule[0].Date != openingDay {
		t.Errorf("the game was played on %s, night %t; want the next afternoon, and the schedule left alone", s.Fixture.Date, s.Fixture.Night)
	}
}

func TestBullpenWarmUp(t *testing.T) {
	s := newStage("WALK", func(p props) {
		p.Options.BullpenWarmUp = true
		p.plan.Clubs[1].Roster[clubHitters].Pitching.Leash, p.plan.Clubs[1].Roster[clubHitters].Pitching.Finish = -9*bb.One, -bb.One
	})
	starter, faced := s.Pitcher, 0
	for s.PlayBatter().Pitcher == starter {
		faced++
	}
	if faced != battersToWarm {
		t.Errorf("a manager who wanted him out at once waited %d batters, want %d", faced, battersToWarm)
	}

	s = newStage("Strikeout", func(p props) { p.Options.BullpenWarmUp = true })
	reliever := s.Defense.Club.Players[clubHitters+1]
	warmUp, relieve := game.Choice{Call: game.WarmUp, Player: reliever}, game.Choice{Call: game.Relieve, Player: reliever}
	for n := range mostWarmUps {
		if s.PlayBatter(); s.Legal(relieve) {
			t.Errorf("he may come in cold after %d warm-ups", n)
		}
		if _, err := s.Apply(warmUp); err != nil {
			t.Fatal(err)
		}
		for range 5 {
			s.PlayBatter()
		}
	}
	if s.Legal(warmUp) {
		t.Error("he may warm up a third time")
	}
	if _, err := s.Apply(relieve); err != nil {
		t.Fatal(err)
	}
	if s.PlayBatter(); !s.rules.tired() {
		t.Error("the man who sat down twice is not tired")
	}
}
