package game

import (
	"slices"

	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Duty is a job that a manager may want a player for.
type Duty uint8

// The duties.
const (
	ToStart Duty = iota
	ToPinchHit
	ToField
	ToStartPitching
	ToWarmUp
	ToRelieve
	// ToRelieveAtOnce is in place of a man who is hurt or ejected, with no time to warm up.
	ToRelieveAtOnce
)

// Available is [Rules.Available].
func (g *Game) Available(p *Player, duty Duty, against *Player) bool {
	return g.rules.Available(p, duty, against)
}

// legalChange is Legal for the calls that name a player.
func (g *Game) legalChange(c Choice) bool {
	kind, side, p := g.pending.Kind, &g.Sides[g.pending.Side], c.Player
	if p == nil || p.Club != side.Club {
		return false
	}
	switch c.Call {
	case Relieve:
		if kind == Replacing {
			return side == g.Defense && g.canPitch(side, p, ToRelieveAtOnce)
		}
		return kind == Fielding && g.MayRelieve() && g.canPitch(side, p, ToRelieve)
	case WarmUp:
		return (kind == Fielding || kind == Batting) && side.WarmingUp == nil && g.offers(c) && g.canPitch(side, p, ToWarmUp)
	case DoubleSwitch:
		justIn := kind == Fielding && side.maySwitch && g.Outing().BF == 0 && g.Outing().Outs == 0
		return justIn && side.fields(c.Slot) && (side.RoleOf(p) == Unused || p == side.mayStayIn) && g.Available(p, ToField, g.Pitcher)
	case Substitute:
		return kind == Fielding && c.Slot >= 0 && int(c.Slot) < len(side.Order) && c.Slot != side.PitcherSlot && g.canReplace(side, c.Slot, p, ToField)
	case SwitchPositions:
		return kind == Fielding && side.fields(c.Slot) && side.fields(side.SlotOf(p)) && side.Order[c.Slot] != p
	case PinchHit:
		if kind == Replacing {
			return side == g.Offense && g.canReplace(side, side.Up, p, ToField)
		}
		return kind == Batting && g.canReplace(side, side.Up, p, ToPinchHit)
	case PinchRun:
		return kind == Batting && c.Base < scoring.Home && g.Bases.Has(c.Base) && g.canReplace(side, side.SlotOf(g.Runners[c.Base]), p, ToField)
	}
	return false
}

// fields reports whether a place in the order is a fielder's, other than the pitcher's.
func (s *Side) fields(slot Slot) bool {
	return slot >= 0 && int(slot) < len(s.Order) && slot != s.PitcherSlot && s.Positions[slot] != bb.DH
}

// canPitch allows a man from the bullpen, or one in the lineup who has not pitched today.
func (g *Game) canPitch(side *Side, p *Player, duty Duty) bool {
	fresh := side.RoleOf(p) == Unused || side.SlotOf(p) != NoSlot && !slices.Contains(side.Pitchers, p)
	return p.PitcherCard != NoCard && fresh && g.Available(p, duty, g.Pitcher)
}

// canReplace lets nobody take the pitcher's place in the order unless another man can pitch.
func (g *Game) canReplace(side *Side, slot Slot, p *Player, duty Duty) bool {
	return side.RoleOf(p) == Unused && g.Available(p, duty, g.Pitcher) && (slot != side.PitcherSlot || g.anyReliever(side, p))
}

func (g *Game) anyReliever(side *Side, except *Player) bool {
	return slices.ContainsFunc(side.Club.Players, func(p *Player) bool { return p != except && g.canPitch(side, p, ToRelieve) })
}

// keepLastPitcher is for a pitcher who was hit for. With nobody left he pitches on, and takes back his place in the order.
func (g *Game) keepLastPitcher() {
	if side := g.Defense; side.NeedsPitcher && !g.anyReliever(side, nil) {
		side.Order[side.PitcherSlot], side.NeedsPitcher = side.Pitcher, false
	}
}

// SlotOf returns a man's place in the order, or NoSlot.
func (l *Lineup) SlotOf(p *Player) Slot { return Slot(slices.Index(l.Order[:], p)) }

func (g *Game) substitute(c Choice) {
	side, change := &g.Sides[g.pending.Side], &g.substitution
	*change = Substitution{Side: side.Number, In: c.Player, Situation: g.Situation}
	side.enter(c.Player, OffTheBench)
	g.Sides[1-side.Number].keepOut(c.Player)
	switch c.Call {
	case Relieve:
		g.relieve(side, change)
	case Substitute:
		change.Kind = DefensiveSubstitute
		side.replace(c.Slot, change)
	case DoubleSwitch:
		change.Kind = DoubleSwitched
		side.replace(c.Slot, change)
		side.switchWithPitcher(change)
	case PinchHit:
		change.Kind = PinchHitter
		side.replace(side.Up, change)
	case PinchRun:
		change.Kind = PinchRunner
		side.replace(side.SlotOf(g.Runners[c.Base]), change)
		g.Runners[c.Base] = c.Player
	}
	change.Positions = side.Positions
	g.events = append(g.events, change)
	if c.Call == Relieve || c.Call == PinchHit {
		g.stepIn()
		if g.sheet != nil {
			g.sheet.Substituted()
		}
	}
}

// replace gives a man another's place in the order, and his position unless that is pitcher.
func (s *Side) replace(slot Slot, change *Substitution) {
	change.Out, change.Slot = s.Order[slot], slot
	s.Order[slot] = change.In
	if slot == s.PitcherSlot {
		s.NeedsPitcher = true
	} else {
		s.Fielders[s.Positions[slot]] = change.In
	}
}

func (g *Game) switchPositions(c Choice) {
	side := g.Defense
	slot, other := side.SlotOf(c.Player), side.Order[c.Slot]
	side.Positions[slot], side.Positions[c.Slot] = side.Positions[c.Slot], side.Positions[slot]
	side.Fielders[side.Positions[slot]], side.Fielders[side.Positions[c.Slot]] = c.Player, other
	g.substitution = Substitution{Kind: PositionsSwitched, Side: side.Number, Slot: slot, Positions: side.Positions, In: c.Player, Out: other, Situation: g.Situation}
	g.events = append(g.events, &g.substitution)
}

func (s *Side) switchWithPitcher(change *Substitution) {
	fielder, pitcher := change.Slot, s.PitcherSlot
	s.Order[fielder], s.Order[pitcher] = s.Order[pitcher], s.Order[fielder]
	s.Positions[fielder], s.Positions[pitcher] = s.Positions[pitcher], s.Positions[fielder]
	s.PitcherSlot, change.Slot, s.maySwitch = fielder, pitcher, false
}

// relieve gives a reliever the pitcher's place in the order. One who is already
// in it trades positions with the pitcher, or with the designated hitter.
func (g *Game) relieve(side *Side, change *Substitution) {
	p := change.In
	change.Kind, change.Out = PitchingChange, side.Pitcher
	side.maySwitch, side.mayStayIn = side.PitcherSlot != NoSlot && side.SlotOf(p) == NoSlot, nil
	if side.NeedsPitcher {
		side.mayStayIn = side.Order[side.PitcherSlot]
	}
	if slot := side.SlotOf(p); slot != NoSlot {
		other := side.PitcherSlot
		if other == NoSlot {
			other = Slot(slices.Index(side.Positions[:], bb.DH))
		}
		side.Fielders[side.Positions[slot]] = side.Order[other]
		side.Positions[other], side.Positions[slot] = side.Positions[slot], bb.P
		side.PitcherSlot = slot
	} else if side.PitcherSlot != NoSlot {
		side.Order[side.PitcherSlot] = p
	}
	change.Slot = side.PitcherSlot
	side.Pitcher, side.Fielders[bb.P], side.NeedsPitcher = p, p, false
	side.Pitchers = append(side.Pitchers, p)
	if side.WarmingUp == p {
		side.WarmingUp = nil
	}
	g.Book.Relieve(g.Bases)
}

// Remove takes the batter or the pitcher out of the game. If nobody can replace him, he plays on.
func (g *Game) Remove(r Removal) {
	r.Situation = g.Situation
	g.events = append(g.events, &r)
	if g.pending = (Decision{Kind: Replacing, Side: r.Side}); len(g.Choices()) == 0 {
		g.pending = Decision{Kind: Fielding, Side: g.Defense.Number}
	}
}
