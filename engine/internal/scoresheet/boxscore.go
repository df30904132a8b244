package scoresheet

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Side is one club's part of the box score. The scorer's book has the rest of its pitchers' lines.
type Side struct {
	// Line is the runs in each inning that it batted.
	Line []int
	// Batters and Pitchers are in the order that they came in.
	Batters  []*Batter
	Pitchers []*Pitcher
	ErrorsBy []*game.Player

	// order and positions are as they stand now.
	order     [9]*Batter
	positions [9]bb.Position
}

// Batter is a batter's line.
type Batter struct {
	*game.Player
	Slot game.Slot
	// Jobs are his positions in turn, after PH or PR if he came in so.
	Jobs                              []string
	Substitute                        bool
	Results                           scoring.Line
	Runs, RBI, Steals, CaughtStealing int
}

// Pitcher is what batters did against a pitcher.
type Pitcher struct {
	*game.Player
	Results            scoring.Line
	WildPitches, Balks int
}

func (s *Side) begin(lineup *game.Lineup) {
	s.positions, s.Pitchers = lineup.Positions, []*Pitcher{{Player: lineup.Pitcher}}
	for slot, p := range lineup.Order {
		s.seat(&Batter{Player: p, Slot: game.Slot(slot), Jobs: []string{lineup.Positions[slot].String()}})
	}
}

func (s *Side) seat(b *Batter) { s.order[b.Slot], s.Batters = b, append(s.Batters, b) }

func (s *Side) pitching() *Pitcher { return s.Pitchers[len(s.Pitchers)-1] }

// fielder returns the man at a position, or nil for none.
func (s *Side) fielder(position bb.Position) *game.Player {
	if position == bb.P {
		return s.pitching().Player
	}
	if slot := slices.Index(s.positions[:], position); slot >= 0 {
		return s.order[slot].Player
	}
	return nil
}

// lineOf returns nil for a man who has not been in the order.
func (s *Side) lineOf(p *game.Player) *Batter {
	if at := slices.IndexFunc(s.Batters, func(b *Batter) bool { return b.Player == p }); at >= 0 {
		return s.Batters[at]
	}
	return nil
}

func (b *Batter) works(job string) {
	if !slices.Contains(b.Jobs, job) {
		b.Jobs = append(b.Jobs, job)
	}
}

func (s *Side) substitute(e *game.Substitution) {
	if e.Kind == game.PitchingChange {
		s.Pitchers = append(s.Pitchers, &Pitcher{Player: e.In})
	}
	if e.Kind == game.AutomaticRunner || e.Slot == game.NoSlot {
		return
	}
	if e.Kind == game.DoubleSwitched {
		pitcher := s.order[e.Slot]
		s.Batters = slices.DeleteFunc(s.Batters, func(b *Batter) bool { return b == pitcher })
		pitcher.Slot = game.Slot(slices.Index(e.Positions[:], bb.P))
		s.seat(pitcher)
		if pinchHitter := s.lineOf(e.In); pinchHitter != nil {
			s.order[e.Slot] = pinchHitter
		}
	}
	if s.order[e.Slot].Player != e.In {
		s.seat(&Batter{Player: e.In, Slot: e.Slot, Substitute: true})
	}
	s.positions = e.Positions
	s.order[e.Slot].works(cmp.Or(map[game.SubstitutionKind]string{game.PinchHitter: "PH", game.PinchRunner: "PR"}[e.Kind], s.positions[e.Slot].String()))
}

func (s *Side) addBatting(p *game.Play) {
	for len(s.Line) < int(p.Inning) {
		s.Line = append(s.Line, 0)
	}
	s.Line[p.Inning-1] += int(p.Runs)
	if p.Result != scoring.NoResult {
		batter := s.lineOf(p.Batter())
		batter.Results[p.Result]++
		batter.RBI += int(p.RBI)
	}
	for from, advance := range p.Advances {
		if advance.Scored() {
			s.lineOf(p.Runners[from]).Runs++
		}
		switch advance.Cause {
		case scoring.StolenBase:
			s.lineOf(p.Runners[from]).Steals++
		case scoring.CaughtStealing:
			s.lineOf(p.Runners[from]).CaughtStealing++
		}
	}
}

func (s *Side) addFielding(p *game.Play) {
	switch pitcher := s.pitching(); {
	case p.Result != scoring.NoResult:
		pitcher.Results[p.Result]++
	case p.Pitch == scoring.WildPitch:
		pitcher.WildPitches++
	case p.Pitch == scoring.Balk:
		pitcher.Balks++
	}
	if p.Error != bb.NoPosition {
		s.ErrorsBy = append(s.ErrorsBy, s.fielder(p.Error))
	}
	// A pinch hitter or runner has a position once he is in the field for a play.
	for slot, b := range s.order {
		if s.positions[slot] != bb.P {
			b.works(s.positions[slot].String())
		}
	}
}
