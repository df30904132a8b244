package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// lopsided is the lead at which a manager rests his regulars.
const lopsided = 5

func (g *Game) considerPinchHitter() {
	side := g.Offense
	if side.up != side.pitcherSlot {
		if g.InningsLeft() <= 4 && g.liftsStarter() {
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
			return
		}
	}
	side.Club.pitcherPA++
}

// liftsStarter spreads a starter's spare plate appearances over his remaining
// starts, and takes most of them in lopsided games or against his own hand.
func (g *Game) liftsStarter() bool {
	p := g.Offense.Order[g.Offense.up]
	if p.startedIn != g.number || p == g.Offense.Pitcher {
		return false
	}
	// He is still to be charged for this turn and perhaps another.
	spare := -p.owed / (p.startsLeft + 1)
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
}

func (p *Player) plays(position bb.Position) bool {
	return position == bb.DH || p.positions&(1<<position) != 0
}

// pickFromBench draws a man for a position, by what he is owed for each game
// that he has left. If anyone will do, those owed nothing have a small chance.
func (g *Game) pickFromBench(position bb.Position, anyone bool) (pick *Player) {
	club, total := g.Offense.Club, 0
	for _, p := range club.bench {
		if p.playedIn == g.number || p.owed <= 0 && !anyone || !p.plays(position) {
			continue
		}
		left := club.gamesLeft(p)
		if left == 0 {
			continue
		}
		weight := 1 + int(max(p.owed, 0)*wholePA/left)
		if total += weight; g.Roll(total) < weight {
			pick = p
		}
	}
	return pick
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
