package managing

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/managed"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var errBegun = errors.New("the game has begun; undo its plays to change a lineup")

// takeLineups puts the log's lineups in the game. The computer fills any other against the starter who is named.
func (m *Game) takeLineups() error {
	lineups, given := &m.g.Fixture.Lineups, map[int]game.Lineup{}
	for _, logged := range m.log.Lineups {
		side := slices.IndexFunc(lineups[:], func(l game.Lineup) bool { return l.Club.Plan.ID == logged.Team })
		if side < 0 {
			return fmt.Errorf("%s is not in this game", logged.Team)
		}
		lineup, err := readLineup(&lineups[side], logged)
		if err != nil {
			return fmt.Errorf("%s: %w", lineups[side].Club.Plan.Name, err)
		}
		given[side] = lineup
	}
	m.scheduled = *lineups
	for side, lineup := range given {
		lineups[side].Pitcher = lineup.Pitcher
	}
	m.g.FillLineups()
	for side, lineup := range given {
		m.scheduled[side].Order, lineups[side] = lineups[side].Order, lineup
	}
	for side := range lineups {
		if _, ok := given[side]; !ok {
			m.scheduled[side] = lineups[side]
		}
	}
	return nil
}

func usesDH(l *game.Lineup) bool { return slices.Contains(l.Positions[:], bb.DH) }

func pitches(p *game.Player) bool { return p.PitcherCard != game.NoCard && p.Member.Pitching != nil }

// readLineup holds a lineup to Rules 4.03 and 5.11.
func readLineup(scheduled *game.Lineup, logged managed.Lineup) (game.Lineup, error) {
	club := scheduled.Club
	l := game.Lineup{Club: club, Pitcher: club.Player(logged.Pitcher)}
	if l.Pitcher == nil || !pitches(l.Pitcher) {
		return l, errors.New("choose one of its pitchers to start")
	}
	if len(logged.Order) != len(l.Order) {
		return l, fmt.Errorf("it has %d batters; give nine", len(logged.Order))
	}
	for slot, spot := range logged.Order {
		switch p := club.Player(spot.Player); {
		case p == nil || spot.Position < bb.P || spot.Position > bb.DH:
			return l, fmt.Errorf("choose a player and a position for place %d", slot+1)
		case l.SlotOf(p) != game.NoSlot:
			return l, fmt.Errorf("%s is in the order twice; replace one", p.Name)
		case slices.Contains(l.Positions[:], spot.Position):
			return l, fmt.Errorf("it has two men at %s; move one", spot.Position)
		case spot.Position == bb.P && p != l.Pitcher:
			return l, fmt.Errorf("it has %s at P, but %s starts", p.Name, l.Pitcher.Name)
		case p == l.Pitcher && spot.Position != bb.P && spot.Position != bb.DH:
			return l, fmt.Errorf("%s cannot both pitch and play the field; put him at P, or name another starter", p.Name)
		case spot.Position == bb.DH && !usesDH(scheduled):
			return l, errors.New("the pitcher bats in this game; put him in place of the designated hitter")
		default:
			l.Order[slot], l.Positions[slot] = p, spot.Position
		}
	}
	if usesDH(&l) && slices.Contains(l.Positions[:], bb.P) {
		return l, errors.New("it has both a pitcher and a designated hitter; keep one")
	}
	return l, nil
}

// mayStart and mayPitch allow a man whom the computer would use for want of another.
func (m *Game) mayStart(side int, p *game.Player) bool {
	return m.g.Available(p, game.ToStart, m.g.Fixture.Lineups[1-side].Pitcher) || m.scheduled[side].SlotOf(p) != game.NoSlot
}

func (m *Game) mayPitch(side int, p *game.Player) bool {
	return pitches(p) && m.g.Available(p, game.ToStartPitching, nil) || p == m.scheduled[side].Pitcher
}

func (m *Game) checkAvailable() error {
	for side, l := range m.g.Fixture.Lineups {
		if !m.mayPitch(side, l.Pitcher) {
			return fmt.Errorf("%s: the rules on rest, injuries or use keep %s from starting; name another pitcher", l.Club.Plan.Name, l.Pitcher.Name)
		}
		for slot, p := range l.Order {
			if l.Positions[slot] != bb.P && !m.mayStart(side, p) {
				return fmt.Errorf("%s: the rules on injuries or use keep %s out of the lineup; replace him", l.Club.Plan.Name, p.Name)
			}
		}
	}
	return nil
}

// Arrange implements [managed.Game].
func (m *Game) Arrange(lineups []managed.Lineup) error {
	if m.log.Begun {
		return errBegun
	}
	arranged := &Game{open: m.open, g: m.open(), log: m.log, conditions: m.conditions}
	arranged.g.TakeEvents()
	arranged.log.Lineups = lineups
	if slices.ContainsFunc(lineups, func(l managed.Lineup) bool { return !slices.Contains(m.log.People, l.Team) }) {
		return errors.New("the computer sets its lineup itself")
	}
	if err := arranged.takeLineups(); err != nil {
		return err
	}
	if err := arranged.checkAvailable(); err != nil {
		return err
	}
	*m = *arranged
	m.log.Turn++
	return nil
}

// PlayBall implements [managed.Game].
func (m *Game) PlayBall() error {
	if m.log.Begun {
		return errBegun
	}
	m.log.Begun, m.log.Lineups = true, nil
	for _, l := range m.g.Fixture.Lineups {
		logged := managed.Lineup{Team: l.Club.Plan.ID, Pitcher: l.Pitcher.Member.ID}
		for slot, p := range l.Order {
			logged.Order = append(logged.Order, bb.Spot{Player: p.Member.ID, Position: l.Positions[slot]})
		}
		m.log.Lineups = append(m.log.Lineups, logged)
	}
	m.begin()
	m.playOn()
	m.log.Turn++
	return nil
}
