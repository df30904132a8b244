package replay

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/internal/availability"
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Saved is a season that is played over many sittings. Playing a game changes
// nothing: the season moves on only when it is given the box score, so that one
// read back from a file is the same as one that never stopped.
type Saved struct {
	season *Season
	// game is room for the one in hand.
	game game.Game
}

// NewSaved starts a saved season on opening day.
func (l *League) NewSaved(dice game.Dice) *Saved {
	return &Saved{season: l.NewSeason(dice, l.NewTally())}
}

// Lineups implements [boxscore.Season].
func (s *Saved) Lineups(number int, available availability.Func) *boxscore.Game {
	s.begin(number, available)
	return s.awayFirst(number, scoresheet.NewBox(&s.game).Finish())
}

// Play implements [boxscore.Season].
func (s *Saved) Play(number int, available availability.Func) (*boxscore.Game, error) {
	today, managers := s.begin(number, available)
	box := scoresheet.NewBox(&s.game)
	if err := today.PlayOut(&s.game, managers, box.Add); err != nil {
		return nil, err
	}
	return s.awayFirst(number, box.Finish()), nil
}

func (s *Saved) begin(number int, available availability.Func) (*Season, [2]game.Manager) {
	today := s.copyFor(number, available)
	return today, today.Begin(&s.game, number)
}

// copyFor returns a season with copies of whatever a game would change.
func (s *Saved) copyFor(number int, available availability.Func) *Season {
	today, fixture := *s.season, &s.season.league.Schedule[number]
	today.clubs = slices.Clone(today.clubs)
	rules := &limitedRules{players: map[*game.Player]availability.Player{}}
	if carrying, ok := today.setup.Rules.(game.Carrying); ok {
		rules.Rules = carrying.Fork()
	} else {
		rules.Rules = today.league.cards.NewSeason()
	}
	if today.setup.Rules = rules; today.setup.Sheet != nil {
		today.setup.Sheet = today.league.tactics.NewSheet()
	}
	for _, lineup := range &fixture.Lineups {
		for _, p := range lineup.Club.Players {
			rules.players[p] = available(lineup.Club.Plan.ID, p.Member.ID)
		}
		club := &today.clubs[lineup.Club.Number]
		*club = today.managedBy(club.own.Clone())
		club.decides = limitedManager{club.decides, club.own, rules}
	}
	return &today
}

// awayFirst is for a box score that starts with the club that batted first.
func (s *Saved) awayFirst(number int, box *boxscore.Game) *boxscore.Game {
	if s.season.league.set.Targets.Plan.Schedule[number].HomeBatsFirst {
		slices.Reverse(box.Sides[:])
	}
	return box
}

// Record implements [boxscore.Season].
func (s *Saved) Record(number int, box *boxscore.Game) error {
	if !box.HasLines() {
		if err := s.chargeUsualTime(number); err != nil {
			return err
		}
	}
	season, g := s.season, &s.game
	// The game's own dice give the weather and the umpire again.
	g.Open(&season.league.Schedule[number], &season.setup, season.dice.Branch(number))
	g.Fixture.Date = box.Date
	sides := [2]*boxscore.Side{&box.Sides[0], &box.Sides[1]}
	if sides[0].Team != g.Fixture.Lineups[0].Club.Plan.ID {
		slices.Reverse(sides[:])
	}
	if err := g.Restore(sides); err != nil {
		return err
	}
	for i, side := range sides {
		if carrying, ok := season.setup.Rules.(game.Carrying); ok {
			carrying.Restore(&g.Sides[i], side)
		}
		if box.HasLines() {
			season.clubs[g.Sides[i].Club.Number].own.Restore(g.View(), i, side)
		}
	}
	season.setup.Rules.EndGame()
	return nil
}

// chargeUsualTime is for a game of which only the score is known. The managers
// play it for their usage sheets alone, or they would owe its playing time to later games.
func (s *Saved) chargeUsualTime(number int) error {
	today, managers := s.begin(number, func(bb.TeamID, bb.PlayerID) availability.Player { return availability.Player{} })
	s.season.clubs = today.clubs
	return today.PlayOut(&s.game, managers, nil)
}

// Opened is a game that traces its dice, and whose lineups may still be changed.
type Opened struct {
	*game.Game
	saved  *Saved
	today  *Season
	number int
}

// Open is for a game that people manage. Its starting pitchers are named.
func (s *Saved) Open(number int, available availability.Func) *Opened {
	o := &Opened{&game.Game{Tracing: true}, s, s.copyFor(number, available), number}
	o.today.open(o.Game, number)
	return o
}

// FillLineups has the computer replace the batters whom the rules keep out.
func (o *Opened) FillLineups() { o.today.fillLineups(o.Game) }

// Begin brings up the first batter, and returns the computer's managers.
func (o *Opened) Begin() [2]game.Manager { return o.today.playBall(o.Game, o.number) }

// AwayFirst puts the game's box score in the order that a season keeps.
func (o *Opened) AwayFirst(box *boxscore.Game) *boxscore.Game {
	return o.saved.awayFirst(o.number, box)
}
