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
		return p.plays(position) && p.enteredIn != g.number && !g.barred(p, benchDuty(position))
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
