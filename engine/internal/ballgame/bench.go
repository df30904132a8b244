package ballgame

import (
	"math/bits"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// bench lists the men who are with the club today and do not start. Each one's
// claim is spread over the games that he has left.
type bench struct {
	men    []*Player
	claims []claim
	// positions is each one's.
	positions []uint16
}

func (b *bench) list(club *Club, day int64) {
	b.men, b.claims, b.positions = b.men[:0], b.claims[:0], b.positions[:0]
	for _, man := range club.bench {
		if left := man.gamesLeft(club.played); left > 0 && man.startedOn != day {
			b.men, b.claims, b.positions = append(b.men, man), append(b.claims, claimOn(man.turnsOwed, wholePA<<8/left)), append(b.positions, man.positions)
		}
	}
}

func (g *Game) considerBattingForPitcher() {
	side := g.Offense
	if side.needsPitcher {
		return
	}
	if g.liftsPitcher(side) && g.anyReliever(side) {
		if hitter := g.pickFromBench(bb.DH, true); hitter != nil {
			g.substitute(side, g.up.slot(), hitter, "bats for")
			side.needsPitcher, side.outing.reviewFrom = true, now
			g.substituted()
			return
		}
	}
	g.record(side.Club).pitcherPA++
}

func (p *Player) plays(position bb.Position) bool { return p.positions&(1<<(position&15)) != 0 }

// pickFromBench draws a man for a position, by what he is owed for each game
// that he has left. If anyone will do, those owed nothing have a small chance.
func (g *Game) pickFromBench(position bb.Position, anyone bool) *Player {
	bench, ledger, least := &g.Offense.reserves.bench, g.Offense.ledger, int32(Count(anyone))
	claims := bench.claims
	if position != bb.DH {
		claims = g.suited[:len(claims)]
		for i, c := range bench.claims {
			claims[i] = c * claim(bench.positions[i]>>(position&15)&1)
		}
	}
	for hat := ledger.weigh(claims, least, g.hat); ; {
		pick := hat.draw(&g.Dice)
		if pick < 0 {
			return nil
		}
		if p := bench.men[pick]; p.enteredIn != g.number && !g.barred(p, benchDuty(position)) {
			return p
		}
		hat.remove(pick)
	}
}

func (g *Game) substitute(side *Side, slot uint8, p *Player, how string) {
	if g.Log != nil {
		g.Log.change(g, p.Name+" "+how+" "+side.Order[slot].Name)
	}
	g.enter(p)
	g.replace(side, slot, p)
}

func (g *Game) sendOutGloves(side *Side) {
	for ; side.gloveSpots != 0; side.gloveSpots &= side.gloveSpots - 1 {
		slot := bits.TrailingZeros16(side.gloveSpots)
		glove := side.reserves.gloves[slot]
		g.substitute(side, uint8(slot), glove, "takes the field for")
		side.station(side.Positions[slot], glove)
	}
}
