package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// lifts marks the starters whom the manager would bat for today, as a bit for
// each place in the order, by how much the game invites it.
type lifts [liftLevels]uint16

// planLifts spreads each starter's spare plate appearances over his remaining starts.
func (g *Game) planLifts(side *Side) {
	// One draw gives each man a die of 2*wholePA faces.
	const dieBits = 7
	var early, usual, platoon, rout int
	dice := g.next()
	for slot, p := range &side.Order {
		spare, starts := turnsBeforeLift-p.owed(g.lane), p.startsLeft+1
		need := int(dice>>(slot*dieBits)%(1<<dieBits)) * starts
		early |= Count(need+earlyPatience*starts < spare) << slot
		usual |= Count(need < usualLiftWeight*spare) << slot
		platoon |= Count(need < platoonLiftWeight*spare) << slot
		rout |= Count(need < routLiftWeight*spare) << slot
	}
	side.lifts = lifts{earlyLift: uint16(early), usualLift: uint16(usual), platoonLift: uint16(platoon), routLift: uint16(rout)}
}

// liftsStarter reports whether a man marked for a lift gets it. In a close game he may need to face his own hand.
func (g *Game) liftsStarter() bool {
	side := g.Offense
	level := g.book.lift
	if level == platoonLift && side.stances[(g.Outing.throws+side.up)&31].opposite {
		level = usualLift
	}
	return side.lifts[level]&g.book.lifting>>side.up&1 != 0
}

func (g *Game) pinchHitForFielder() {
	side, slot := g.Offense, g.Offense.up
	for level := range side.lifts {
		side.lifts[level] &^= 1 << slot
	}
	if p := side.Order[slot]; p.startedOn != g.day || p == side.Pitcher {
		return
	}
	position := side.Positions[slot]
	hitter := g.pickFromBench(bb.DH, false)
	if hitter == nil {
		// Nobody on the bench is owed a turn, and that will not change today.
		side.lifts, g.pinchSpots = lifts{}, side.pinchSpots
		return
	}
	if !hitter.plays(position) {
		glove := g.pickFromBench(position, true)
		if glove == nil {
			return
		}
		g.enter(glove)
		side.gloves[slot], side.anyGloves, side.outing.leaveAt = glove, true, now
	}
	g.substitute(side, slot, hitter, "bats for")
	side.Fielders[position] = hitter
	g.substituted()
}

// liftLevel is how much a game invites a pinch hitter for a starter.
type liftLevel uint8

const (
	// earlyLift is before the seventh, and platoonLift for a club that is not ahead.
	earlyLift liftLevel = iota
	usualLift
	platoonLift
	routLift
	liftLevels
)

// A man's chance of a lift is his spare turns for each start, times half the
// level's weight. Early on he needs half a turn more to spare.
const (
	usualLiftWeight, platoonLiftWeight, routLiftWeight = 2, 3, 6
	earlyPatience                                      = wholePA / 2
	// turnsBeforeLift is what he has had that day by then.
	turnsBeforeLift = 3 * wholePA
)
