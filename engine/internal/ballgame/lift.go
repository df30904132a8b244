package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// lifts marks the starters whom the manager would bat for today. It has 16 bits
// for each liftLevel, of which nine are the places in the order.
type lifts uint64

// liftLevel is how much a game invites a pinch hitter for a starter, as the first of its bits.
type liftLevel uint8

const (
	// earlyLift is before the seventh, and platoonLift for a club that is not ahead.
	earlyLift liftLevel = 16 * iota
	usualLift
	platoonLift
	routLift
)

func (l lifts) at(level liftLevel) uint16 { return uint16(l >> (level & 63)) }

// A man's chance of a lift is his spare turns for each start, times half the
// level's weight. Early on he needs half a turn more to spare.
const (
	everyLevel  lifts = 1<<earlyLift | 1<<usualLift | 1<<platoonLift | 1<<routLift
	liftWeights lifts = 1<<earlyLift | 2<<usualLift | 3<<platoonLift | 6<<routLift
	patience    lifts = wholePA / 2 * fine << earlyLift
	// fine is the parts in which a face of the die is reckoned.
	fine = 16
	// turnsBeforeLift is what he has had that day by then.
	turnsBeforeLift = 3 * wholePA
)

// planLifts credits each starter with today's start, and spreads the plate
// appearances that he has to spare over those that remain.
func (g *Game) planLifts(side *Side) {
	// One draw gives each man a die of 2*wholePA faces.
	const dieBits, certain = 7, 3 * wholePA * fine
	var marks lifts
	dice, ledger, today := lifts(g.next()), side.ledger, side.reserves
	for slot, account := range &side.accounts {
		owed := ledger[account] + today.starts[slot]
		ledger[account] = owed
		spare := int64(turnsBeforeLift-owed) * today.shares[slot] >> 16
		// The four levels are weighed at once. Each carries into its top bit if it beats the die.
		margins := lifts(min(max(spare, 0), certain))*liftWeights - dice%(1<<dieBits)*(fine*everyLevel) + ((1<<15-fine/2)*everyLevel - patience)
		marks, dice = marks>>1|margins&(everyLevel<<15), dice>>dieBits
	}
	side.lifts = marks >> (16 - len(side.accounts))
}

// liftsStarter reports whether a man marked for a lift gets it. In a close game he may need to face his own hand.
func (g *Game) liftsStarter() bool {
	side := g.Offense
	level := g.book.lift
	level -= (platoonLift - usualLift) * liftLevel(Count(level == platoonLift)&Count(g.stances[g.up].opposite))
	return side.lifts.at(level)&g.book.lifting>>g.up.slot()&1 != 0
}

func (g *Game) pinchHitForFielder() {
	side, slot := g.Offense, g.up.slot()
	side.lifts &^= everyLevel << (slot & 15)
	if p := side.Order[slot]; p.startedOn != g.day || p == side.Pitcher {
		return
	}
	position := side.Positions[slot]
	hitter := g.pickFromBench(bb.DH, false)
	if hitter == nil {
		// Nobody on the bench is owed a turn, and that will not change today.
		side.lifts, g.pinchSpots = 0, everyHand(side.pinchSpots)
		return
	}
	if !hitter.plays(position) {
		glove := g.pickFromBench(position, true)
		if glove == nil {
			return
		}
		g.enter(glove)
		side.reserves.gloves[slot], side.gloveSpots, side.outing.reviewFrom = glove, side.gloveSpots|1<<slot, now
	}
	g.substitute(side, slot, hitter, "bats for")
	side.station(position, hitter)
	g.substituted()
}
