package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

const (
	// lopsided is the lead at which a manager rests his regulars.
	lopsided = 5
	// earliestLift is the most innings left when he bats for one.
	earliestLift = 4
)

func (g *Game) considerPinchHitter() {
	side := g.Offense
	if side.up != side.pitcherSlot {
		if g.liftsStarter() {
			g.pinchHitForFielder()
		}
		return
	}
	if side.needsPitcher {
		return
	}
	if g.liftsPitcher(side) && g.anyReliever(side) {
		if hitter := g.pickFromBench(bb.DH, true); hitter != nil {
			g.substitute(side, side.up, hitter, "bats for")
			side.needsPitcher = true
			g.substituted()
			return
		}
	}
	g.clubLedger(side.Club).pitcherPA++
}

// liftsStarter spreads a starter's spare plate appearances over his remaining
// starts, and takes most of them in lopsided games or against his own hand.
func (g *Game) liftsStarter() bool {
	p := g.Offense.Order[g.Offense.up]
	if p.startedIn != g.number || p == g.Offense.Pitcher {
		return false
	}
	ledger := g.ledger(p)
	spare := -ledger.owed / (max(int32(ledger.startsLeft), 0) + 1)
	columns := p.columns[g.Pitcher.throws]
	switch lead := g.Lead(); {
	case g.InningsLeft() > 2:
		spare -= wholePA / 2
	case lead >= lopsided || lead <= -lopsided:
		spare *= 4
	case lead <= 0 && columns[0] == columns[1]:
		spare *= 2
	}
	return g.Roll(2*wholePA) < int(spare)
}

func (g *Game) pinchHitForFielder() {
	side, slot := g.Offense, g.Offense.up
	position := side.Positions[slot]
	hitter := g.pickFromBench(bb.DH, false)
	if hitter == nil {
		return
	}
	if !hitter.plays(position) {
		was := hitter.playedIn
		hitter.playedIn = g.number
		glove := g.pickFromBench(position, true)
		if hitter.playedIn = was; glove == nil {
			return
		}
		g.enter(glove)
		side.gloves[slot], side.anyGloves = glove, true
	}
	g.substitute(side, slot, hitter, "bats for")
	side.Fielders[position] = hitter
	g.substituted()
}

func (p *Player) plays(position bb.Position) bool {
	return position == bb.DH || p.positions&(1<<position) != 0
}

// pickFromBench draws a man for a position, by what he is owed for each game
// that he has left. If anyone will do, those owed nothing have a small chance.
func (g *Game) pickFromBench(position bb.Position, anyone bool) *Player {
	club := g.Offense.Club
	played, hat := g.clubLedger(club).played, g.hat[:0]
	total := 0
	for _, p := range club.bench {
		if p.playedIn == g.number || g.barred(p, benchDuty(position)) {
			continue
		}
		if owed, left := g.ledger(p).owed, p.gamesLeft(played); left > 0 && (owed > 0 || anyone) && p.plays(position) {
			total += 1 + int(max(owed, 0)*wholePA/left)
			hat = append(hat, ticket{p, total})
		}
	}
	return g.drawFrom(hat)
}

// ticket is a player in a draw, with the weights up to and including his.
type ticket struct {
	player *Player
	upTo   int
}

func (g *Game) drawFrom(hat []ticket) *Player {
	if g.hat = hat; len(hat) == 0 {
		return nil
	}
	drawn, pick := g.Roll(hat[len(hat)-1].upTo), 0
	// Counting has no branch to mispredict, where stopping early would.
	for i := range hat {
		if hat[i].upTo <= drawn {
			pick++
		}
	}
	return hat[pick].player
}

func (g *Game) substitute(side *Side, slot int, p *Player, how string) {
	if g.Log != nil {
		g.Log.change(g, p.Name+" "+how+" "+side.Order[slot].Name)
	}
	g.enter(p)
	side.Order[slot] = p
}

func (g *Game) takeTheField() {
	side := g.Defense
	if side.anyGloves {
		for slot, glove := range side.gloves {
			if glove != nil {
				g.substitute(side, slot, glove, "takes the field for")
				side.Fielders[side.Positions[slot]] = glove
			}
		}
		side.gloves, side.anyGloves = [9]*Player{}, false
	}
	g.Pitcher, g.Outing = side.Pitcher, &side.Outings[len(side.Outings)-1]
	g.play.runs = 0
	if side.needsPitcher || g.Outing.BF > 0 && g.doneBeforeInning(side, g.Inning, 0) {
		g.relieve()
	}
}
