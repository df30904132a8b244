package ballgame

import (
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// On an amateur club the pitchers are the everyday players. Nobody bats for
// them, and a reliever usually walks in from another position.

func (c *Club) pitchersPlayTheField() bool {
	byFielders, all := 0, 0
	for _, p := range c.Players {
		if work := p.Member.Pitching; work != nil {
			if all += work.StartBF + work.ReliefBF; p.everyday() {
				byFielders += work.StartBF + work.ReliefBF
			}
		}
	}
	return 2*byFielders > all
}

// everyday reports whether he bats far more than his pitching would have him.
func (p *Player) everyday() bool {
	work := p.Member.Pitching
	return work == nil || len(p.Member.Positions) > 0 && p.Member.PA*battersPerTurn > 2*(work.StartBF+work.ReliefBF)
}

// canMoveToMound reports whether he is in the lineup and has not pitched today.
func (s *Side) canMoveToMound(p *Player) bool {
	return s.Club.twoWay && slices.Contains(s.Order[:], p) && !slices.ContainsFunc(s.Outings, func(o Outing) bool { return o.Pitcher == p })
}

// putOnMound gives a reliever the pitcher's place in the order. One who is
// already in it trades positions with the pitcher, or with the designated hitter.
func (g *Game) putOnMound(s *Side, p *Player) {
	if s.Club.twoWay && slices.Contains(s.Order[:], p) {
		s.tradePositions(slices.Index(s.Order[:], p))
	} else if s.pitcherSlot != noSlot {
		g.replace(s, s.pitcherSlot, p)
	}
	s.Pitcher, s.needsPitcher = p, false
	s.station(bb.P, p)
}

func (s *Side) tradePositions(slot int) {
	other := int(s.pitcherSlot)
	if other == noSlot {
		other = slices.Index(s.Positions[:], bb.DH)
	}
	s.station(s.Positions[slot], s.Order[other])
	s.Positions[other], s.Positions[slot] = s.Positions[slot], bb.P
	s.pitcherSlot, s.pinchSpots = uint8(slot), 1<<slot
}
