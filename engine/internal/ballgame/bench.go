package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// now is a leaveAt that makes the manager look over his defense when it next takes the field.
const now = 0

func (g *Game) considerBattingForPitcher() {
	side := g.Offense
	if side.needsPitcher {
		return
	}
	if g.liftsPitcher(side) && g.anyReliever(side) {
		if hitter := g.pickFromBench(bb.DH, true); hitter != nil {
			g.substitute(side, side.up, hitter, "bats for")
			side.needsPitcher, side.outing.leaveAt = true, now
			g.substituted()
			return
		}
	}
	g.clubLedger(side.Club).pitcherPA++
}

// lifts marks the starters whom the manager would bat for today, as a bit for
// each place in the order, by how much the game invites it.
type lifts [liftLevels]uint16

// planLifts spreads each starter's spare plate appearances over his remaining starts.
func (g *Game) planLifts(side *Side) {
	// One draw gives each man a die of 2*wholePA faces.
	const dieBits = 7
	dice, lane := g.next(), g.lane%Lanes
	var marks uint64
	for slot := range side.Order {
		p := side.Order[8-slot]
		spare, starts, die := turnsBeforeLift-p.owed(lane), p.startsLeft+1, int(dice%(1<<dieBits))
		need := die * starts
		marks = marks<<1 | uint64(Count(need+earlyPatience*starts < spare))<<(16*earlyLift) | uint64(Count(need < usualLiftWeight*spare))<<(16*usualLift) |
			uint64(Count(need < platoonLiftWeight*spare))<<(16*platoonLift) | uint64(Count(need < routLiftWeight*spare))<<(16*routLift)
		dice >>= dieBits
	}
	side.lifts = lifts{uint16(marks), uint16(marks >> 16), uint16(marks >> 32), uint16(marks >> 48)}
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
		side.lifts, g.watch = lifts{}, side.watch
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

func (p *Player) plays(position bb.Position) bool { return p.positions&(1<<(position&15)) != 0 }

// benchMan is one who is with the club today and does not start.
type benchMan struct {
	*Player
	// perGame is wholePA over the games that he has left, in 256ths.
	perGame int
}

func (p *posting) listBench(club *Club, day int64) {
	p.bench = p.bench[:0]
	for _, man := range club.bench {
		if left := man.gamesLeft(club.played); left > 0 && man.startedOn != day {
			p.bench = append(p.bench, benchMan{man, int(wholePA << 8 / left)})
		}
	}
}

// pickFromBench draws a man for a position, by what he is owed for each game
// that he has left. If anyone will do, those owed nothing have a small chance.
func (g *Game) pickFromBench(position bb.Position, anyone bool) *Player {
	bench := g.Offense.reserves.bench
	hat := g.hat[:len(bench)]
	may := func(p *Player) bool {
		return Count(p.enteredIn != g.number)&Count(p.plays(position)) != 0 && !g.barred(p, benchDuty(position))
	}
	if position == bb.DH {
		weighBench(hat, bench, g.lane)
		pick := hat.draw(&g.Dice)
		if pick >= 0 && may(bench[pick].Player) {
			return bench[pick].Player
		}
		if pick < 0 && !anyone {
			return nil
		}
	}
	// The draw is made again, among those who are allowed.
	pick := hat.fill(func(i int) int {
		if !may(bench[i].Player) {
			return 0
		}
		return Count(anyone) + max(bench[i].owed(g.lane), 0)*bench[i].perGame>>8
	}).draw(&g.Dice)
	if pick < 0 {
		return nil
	}
	return bench[pick].Player
}

// weighBench is apart so that its loop keeps everything in registers.
//
//go:noinline
func weighBench(hat hat, bench []benchMan, lane uint8) {
	total := 0
	lane, hat = lane%Lanes, hat[:len(bench)]
	for i := range bench {
		total += max(bench[i].owed(lane), 0) * bench[i].perGame
		hat[i] = total
	}
}

func (g *Game) substitute(side *Side, slot uint8, p *Player, how string) {
	if g.Log != nil {
		g.Log.change(g, p.Name+" "+how+" "+side.Order[slot].Name)
	}
	g.enter(p)
	side.seat(slot, p)
}

func (g *Game) sendOutGloves(side *Side) {
	for slot, glove := range &side.gloves {
		if glove != nil {
			g.substitute(side, uint8(slot), glove, "takes the field for")
			side.Fielders[side.Positions[slot]], side.gloves[slot] = glove, nil
		}
	}
	side.anyGloves = false
}
