package game

import (
	"slices"

	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// State is what everyone at the table can see.
type State struct {
	Situation
	// Over says that the half-inning has ended, so that nothing more counts.
	Over bool
	// LeadsOff says that nobody has finished batting in this half-inning.
	LeadsOff bool
	// LastRuns scored on the half-inning's latest play.
	LastRuns int
	// Reached says that the half-inning's last batter did, with nobody put out.
	Reached bool
	Matchup
	AtBat
	Try Try
	// Runners is by base, with the batter at the plate. Only the occupied bases mean anything.
	Runners [scoring.Home]*Player

	Offense, Defense *Side
	// Sides starts with the club that bats first, as the Book's teams do.
	Sides   [2]Side
	Book    scoring.Book
	Fixture Fixture
	Season  schemas.Rules

	// endsAt is the score that ends the half-inning: the winning run, or else the limit.
	endsAt int
}

// Matchup is the batter and the pitcher, and the columns that they read.
type Matchup struct {
	Batter, Pitcher             *Player
	BatterColumn, PitcherColumn bb.Side
}

// AtBat is what the managers have put on for this batter.
type AtBat struct {
	InfieldIn, CornersIn, GuardLines, RunOnContact bool
	// Called says that the dice have been rolled for him, as on a steal.
	Called bool

	triedSteal, triedBunt bool
	// tookBack says that the home-field rule has had its turn.
	tookBack bool
	// cutShort says that a runners' play ended the half-inning before he could finish.
	cutShort bool
}

// PlaysIn reports whether a fielder has come in for a play at home. The pitcher and the catcher never do.
func (a *AtBat) PlaysIn(position bb.Position) bool {
	return a.InfieldIn && position > bb.C || a.CornersIn && (position == bb.FirstBase || position == bb.ThirdBase)
}

// separate ends a copy's sharing with its original.
func (s *State) separate() {
	s.Book.Separate()
	for i := range s.Sides {
		side := &s.Sides[i]
		side.Played, side.Pitchers, side.Use = slices.Clone(side.Played), slices.Clone(side.Pitchers), slices.Clone(side.Use)
	}
	s.Offense, s.Defense = &s.Sides[s.Offense.Number], &s.Sides[s.Defense.Number]
}

// Lead is the batting club's lead.
func (s *State) Lead() int { return s.Offense.Runs - s.Defense.Runs }

// InningsLeft is 0 in the last scheduled inning and negative after it.
func (s *State) InningsLeft() int { return s.Fixture.Innings - s.Inning }

// Close reports whether the game is within a run from the seventh inning on.
func (s *State) Close() bool { return s.InningsLeft() <= 2 && s.Lead() >= -1 && s.Lead() <= 1 }

// Outing returns the work of the man on the mound.
func (s *State) Outing() *scoring.Outing { return s.Book.Pitching() }

// OutingOf returns the work of a club's current pitcher.
func (s *State) OutingOf(side *Side) *scoring.Outing { return s.Book.Teams[side.Number].Pitching() }

// Stage says how far into his work the pitcher is.
func (s *State) Stage() bb.Stage {
	switch {
	case !s.Outing().Starter:
		return bb.InRelief
	case s.Inning >= 7:
		return bb.LateInnings
	case s.Inning > 1:
		return bb.MiddleInnings
	}
	return bb.FirstInning
}

// MayRelieve reports whether the pitcher has done what Rule 5.10(f) and (g) ask before he leaves.
func (s *State) MayRelieve() bool {
	work := s.Outing()
	return s.Defense.NeedsPitcher || work.BF >= s.Season.FewestBatters() || s.LeadsOff && work.Outs > 0
}

// BaseOf returns the base that a man is on, or the plate.
func (s *State) BaseOf(p *Player) scoring.Base {
	for base := scoring.First; base <= scoring.Third; base++ {
		if s.Bases.Has(base) && s.Runners[base] == p {
			return base
		}
	}
	return scoring.Plate
}

// Fielder returns the man at a position.
func (s *State) Fielder(position bb.Position) *Player { return s.Defense.Fielders[position] }

// PitcherBats reports whether the batter is his club's pitcher, and no everyday player.
func (s *State) PitcherBats() bool {
	side := s.Offense
	return side.Up == side.PitcherSlot && !side.NeedsPitcher && !side.Club.TwoWay
}

// Slot is a place in the batting order, from 0.
type Slot int8

// NoSlot is the place of a pitcher who does not bat.
const NoSlot Slot = -1

// Next returns the place that bats after this one.
func (s Slot) Next() Slot {
	if s == 8 {
		return 0
	}
	return s + 1
}

// Side is one club's part in a game.
type Side struct {
	// Lineup is as it stands now.
	Lineup
	// Number is 0 for the club that bats first, and 1 for the other.
	Number int8
	Runs   int
	// Up is the batter's place, or that of the man who will lead off.
	Up, PitcherSlot Slot
	// NeedsPitcher says that the pitcher has left for a pinch hitter or runner.
	NeedsPitcher bool
	// maySwitch says that the reliever has yet to be part of a double switch.
	maySwitch bool
	// mayStayIn is the man who hit or ran for the last pitcher. He may be the fielder in that double switch.
	mayStayIn *Player
	Fielders  [bb.DH + 1]*Player
	// WarmingUp is the reliever who is throwing, under a rule that asks for it.
	WarmingUp *Player
	// Played lists everyone who has been in the game, and Pitchers follows the Book's outings.
	Played, Pitchers []*Player
	// Use follows the club's roster.
	Use []Use
}

// Use is one man's part in the game so far.
type Use struct {
	Role Role
	PA   int16
}

// Role is how a man came into the game.
type Role uint8

// The roles.
const (
	Unused Role = iota
	Starter
	OffTheBench
	// Opponent marks a traded man who is in the game for the other club.
	Opponent
)

// RoleOf returns the role of one of the club's players.
func (s *Side) RoleOf(p *Player) Role { return s.Use[p.Place].Role }

// begin keeps the room that the last game's lists needed.
func (s *Side) begin(number int, lineup *Lineup, rules schemas.Rules) {
	s.Lineup, s.Number, s.Runs, s.Up, s.PitcherSlot, s.NeedsPitcher, s.WarmingUp = *lineup, int8(number), 0, 0, NoSlot, false, nil
	s.Played, s.Pitchers, s.maySwitch = s.Played[:0], append(s.Pitchers[:0], s.Pitcher), false
	s.Use = append(s.Use[:0], make([]Use, len(s.Club.Players))...)
	for slot, p := range s.Order {
		position := s.Positions[slot]
		s.Fielders[position] = p
		s.enter(p, Starter)
		if p == s.Pitcher && (position == bb.P || !rules.PitcherStaysAsDH) {
			s.PitcherSlot = Slot(slot)
		}
	}
	s.Fielders[bb.P] = s.Pitcher
	s.enter(s.Pitcher, Starter)
}

func (s *Side) enter(p *Player, role Role) {
	if s.RoleOf(p) == Unused {
		s.Use[p.Place].Role, s.Played = role, append(s.Played, p)
	}
}

// keepOut bars from this club a man who has entered for the other. The dates of
// his trades do not always, since he may have left and come back.
func (s *Side) keepOut(opponent *Player) {
	for _, p := range opponent.Traded {
		if p.Club == s.Club && s.RoleOf(p) == Unused {
			s.Use[p.Place].Role = Opponent
		}
	}
}
