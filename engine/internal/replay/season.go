package replay

import (
	"fmt"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/manager"
	"github.com/waxpack/waxpack/internal/cards/sacrifice"
)

// Season is one replay in progress.
type Season struct {
	league *League
	dice   game.Dice
	setup  game.Setup
	tally  *Tally
	// sample is nil for most replays.
	sample *Sample
	// clubs follows the league's.
	clubs []clubSeason
}

type clubSeason struct {
	own *manager.Manager
	// decides is he, or a sheet of tactics laid over him.
	decides game.Manager
	wins    int
}

// NewSeason starts a replay on opening day. Its games are added to a tally.
func (l *League) NewSeason(dice game.Dice, tally *Tally) *Season {
	s := &Season{league: l, dice: dice, tally: tally, clubs: make([]clubSeason, len(l.Clubs)),
		setup: game.Setup{Season: l.set.Rules, AdvancingFlies: sacrifice.AdvancingFlies(l.set.Year),
			AnyLeadSaves: l.set.Year > 0 && l.set.Year < 1974, Rules: l.cards.NewSeason()}}
	if l.tactics != nil {
		s.setup.Sheet = l.tactics.NewSheet()
	}
	for i := range s.clubs {
		s.clubs[i] = s.managedBy(manager.New(l.plans[i]))
	}
	return s
}

func (s *Season) managedBy(own *manager.Manager) clubSeason {
	if s.league.tactics == nil {
		return clubSeason{own: own, decides: own}
	}
	return clubSeason{own: own, decides: s.league.tactics.Manager(own, &own.Dice, &s.tally.strategy)}
}

// Begin starts a game of the schedule in g, and returns the two sides' managers.
func (s *Season) Begin(g *game.Game, number int) [2]game.Manager {
	s.open(g, number)
	s.fillLineups(g)
	return s.playBall(g, number)
}

func (s *Season) clubOf(g *game.Game, side int) *clubSeason {
	return &s.clubs[g.Fixture.Lineups[side].Club.Number]
}

// open goes as far as naming the starting pitchers.
func (s *Season) open(g *game.Game, number int) {
	g.Trial = s.tally.trial != nil
	g.Open(&s.league.Schedule[number], &s.setup, s.dice.Branch(number))
	for side := range g.Sides {
		s.clubOf(g, side).own.NameStarter(g, &g.Fixture.Lineups[side])
	}
}

func (s *Season) fillLineups(g *game.Game) {
	lineups := &g.Fixture.Lineups
	for side := range lineups {
		s.clubOf(g, side).own.FillLineup(g, &lineups[side], lineups[1-side].Pitcher)
	}
}

func (s *Season) playBall(g *game.Game, number int) (managers [2]game.Manager) {
	g.PlayBall()
	if s.sample != nil {
		s.sample.beginGame()
	}
	for side := range managers {
		club := s.clubOf(g, side)
		club.own.BeginGame(g.View(), side, s.dice.Branch(number).Branch(side))
		managers[side] = club.decides
	}
	return managers
}

// PlayOut finishes a game that has begun, and leaves its score in g. Watch, if set, sees its events.
func (s *Season) PlayOut(g *game.Game, managers [2]game.Manager, watch func([]game.Event)) error {
	view := g.View()
	for d := g.Pending(); d.Kind != game.GameOver; d = g.Pending() {
		events, err := g.Apply(managers[d.Side].Decide(view, d))
		if err != nil {
			return fmt.Errorf("%s, inning %d: %w", g.Fixture.Date, g.Inning, err)
		}
		for _, event := range events {
			if play, ok := event.(*game.Play); ok {
				s.tally.addPlay(play, g)
				if s.sample != nil {
					s.sample.addPlay(play, g.Season.SacrificeFlies)
				}
			}
		}
		if watch != nil {
			watch(events)
		}
	}
	s.end(g)
	return nil
}

func (s *Season) end(g *game.Game) {
	s.setup.Rules.EndGame()
	s.tally.addGame(g)
	if s.sample != nil {
		s.sample.endGame(g)
	}
	for i := range g.Sides {
		club := &s.clubs[g.Sides[i].Club.Number]
		if club.own.EndGame(g.View()); g.Sides[i].Runs > g.Sides[1-i].Runs {
			club.wins++
		}
	}
}

// finish follows the season's last game.
func (s *Season) finish() {
	for i, club := range s.clubs {
		totals := &s.tally.Clubs[i].WinTotals
		*totals = append(*totals, club.wins)
	}
}
