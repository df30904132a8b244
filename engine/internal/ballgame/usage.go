package ballgame

import (
	"math"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// wholePA is one plate appearance in the units of usage.
const wholePA = 64

// Lanes is the most replays that are played side by side, a game at a time.
// The same cards and tallies then stay in the processor's cache for all of them.
const Lanes = 32

// ledger is the manager's record of one player in one replay. Like a replayer
// with a usage sheet, he steers each man toward his real playing time.
type ledger struct {
	// owed is his real plate appearances less those taken and those that his
	// remaining starts will bring. Below zero he is lifted more often, and above
	// zero he comes off the bench more often.
	owed int32
	// reliefLeft is the batters that he has yet to face in relief.
	reliefLeft int32
	// restedOn is the first day on which he is fit to relieve.
	restedOn   bb.Date
	startsLeft int16
	// daysRunning counts the days in a row that he has relieved, and pitchedOn
	// is the low bits of the last one's date.
	daysRunning, pitchedOn uint8
}

// usage is what the manager knows of a player.
type usage struct {
	// playedIn and startedIn are game numbers.
	playedIn, startedIn int32
	owedAtStart, starts int32
	// firstGame and lastGame bound his time with the club, in its own games.
	firstGame, lastGame int32
	// pitchingPA is what a start as pitcher should bring.
	pitchingPA int32
	// positions has a bit for each position that he may play.
	positions uint16
	ledgers   [Lanes]ledger
}

// clubLedger is a club's season so far in one replay.
type clubLedger struct {
	played, wins int32
	// pitcherPA and reliefGames count up toward the real season's.
	pitcherPA, reliefGames int32
}

type clubUsage struct {
	games, realPitcherPA, realReliefGames int32
	// slotPA is what a start in each place in the order should bring.
	slotPA  [9]int32
	bench   []*Player
	bullpen []reliever
	twoWay  bool
	ledgers [Lanes]clubLedger
}

func (g *Game) ledger(p *Player) *ledger { return &p.ledgers[g.lane%Lanes] }

func (g *Game) clubLedger(c *Club) *clubLedger { return &c.ledgers[g.lane%Lanes] }

func (l *League) planUsage() {
	dates := make([][]bb.Date, len(l.Clubs))
	for i := range l.Schedule {
		for _, card := range l.Schedule[i].Cards {
			dates[card.Club.Index] = append(dates[card.Club.Index], l.Schedule[i].Date)
		}
	}
	for i, club := range l.Clubs {
		club.planUsage(dates[i])
	}
	for i := range l.Schedule {
		for _, card := range l.Schedule[i].Cards {
			for slot, p := range card.Order {
				p.starts++
				p.owedAtStart -= card.Club.startPA(p, slot, card.Positions[slot])
			}
		}
	}
	for _, club := range l.Clubs {
		club.fillBench()
	}
}

func (c *Club) planUsage(dates []bb.Date) {
	c.games, c.twoWay = int32(len(dates)), c.pitchersPlayTheField()
	c.Tally.WinTotals = make([]int64, len(dates)+1)
	pa := 0
	for _, p := range c.Players {
		m := p.Member
		pa += m.PA
		p.owedAtStart, p.lastGame = int32(m.PA*wholePA), -1
		if work := m.Pitching; work != nil {
			p.pitchingPA = int32(work.StartBF * wholePA / (battersPerTurn * max(work.Starts, 1)))
		}
		for _, date := range dates {
			if date < m.First {
				p.firstGame++
			}
			if m.Last == 0 || date <= m.Last {
				p.lastGame++
			}
		}
		for _, position := range m.Positions {
			p.positions |= 1 << position
			if position.Outfield() {
				p.positions |= 1<<bb.LF | 1<<bb.CF | 1<<bb.RF
			}
		}
	}
	// Each place in the order comes up a ninth of a time less than the one before.
	for slot := range c.slotPA {
		c.slotPA[slot] = int32((pa*wholePA/max(len(dates), 1) + (4-slot)*wholePA + 4) / 9)
	}
}

// battersPerTurn is the batters that a pitcher faces for each of his own
// plate appearances. It is more than nine because he often leaves for a pinch hitter.
const battersPerTurn = 11

func (c *Club) startPA(p *Player, slot int, position bb.Position) int32 {
	if position == bb.P && !c.twoWay {
		return p.pitchingPA
	}
	return c.slotPA[slot]
}

// pinchHittingPA is the spare plate appearances that mark a pitcher who also pinch-hit.
const pinchHittingPA = 20

func (c *Club) fillBench() {
	for _, p := range c.Players {
		work := p.Member.Pitching
		if work != nil && work.ReliefGames > 0 {
			c.bullpen = append(c.bullpen, newReliever(p))
			c.realReliefGames += int32(work.ReliefGames)
		}
		if p.everyday() {
			c.bench = append(c.bench, p)
			continue
		}
		p.owedAtStart -= int32(work.ReliefBF * wholePA / battersPerTurn)
		c.realPitcherPA += int32(p.Member.PA)
		if p.owedAtStart > pinchHittingPA*wholePA {
			c.bench = append(c.bench, p)
			c.realPitcherPA -= p.owedAtStart / wholePA
		}
	}
}

func (c *Club) beginSeason(lane int) {
	c.ledgers[lane] = clubLedger{}
	for _, p := range c.Players {
		p.ledgers[lane] = ledger{owed: p.owedAtStart, startsLeft: int16(min(p.starts, math.MaxInt16)), restedOn: math.MinInt32}
		if p.Member.Pitching != nil {
			p.ledgers[lane].reliefLeft = int32(p.Member.Pitching.ReliefBF)
		}
	}
}

// behind reports whether a count is short of its pace toward the real season's.
func (g *Game) behind(c *Club, count, real int32) bool {
	return int64(count)*int64(c.games) < int64(real)*int64(g.clubLedger(c).played+1)
}

// gamesLeft counts today's and later games with his club, or 0 when he is away.
func (p *Player) gamesLeft(played int32) int32 {
	if played < p.firstGame {
		return 0
	}
	return max(p.lastGame-played+1, 0)
}

func (g *Game) enter(p *Player) {
	if p.playedIn != g.number {
		p.playedIn = g.number
		p.Batting.Games++
	}
}

func (g *Game) start(side *Side, p *Player, slot int) {
	g.enter(p)
	p.startedIn = g.number
	p.Batting.Starts++
	ledger := g.ledger(p)
	ledger.startsLeft--
	ledger.owed += side.Club.startPA(p, slot, side.Positions[slot])
}

func (g *Game) closeLedgers(side *Side) {
	g.clubLedger(side.Club).played++
	for i := 1; i < len(side.Outings); i++ {
		g.ledger(side.Outings[i].Pitcher).reliefLeft -= int32(side.Outings[i].BF)
	}
}
