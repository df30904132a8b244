package ballgame

import (
	"math"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// wholePA is one plate appearance in the units of usage.
const wholePA = 64

// usage is the manager's ledger for one player. Like a replayer with a usage
// sheet, he steers each man toward his real playing time as the season goes.
type usage struct {
	// owed is his real plate appearances less those taken and those that his
	// remaining starts will bring. Below zero he is lifted more often, and above
	// zero he comes off the bench more often.
	owed, startsLeft int32
	// reliefLeft is the batters that he has yet to face in relief.
	reliefLeft int32
	// playedIn and startedIn are game numbers.
	playedIn, startedIn int32
	// restedOn is the first day on which he is fit to relieve.
	restedOn, pitchedOn bb.Date
	daysRunning         int8

	// The rest is fixed for the season.
	owedAtStart, starts int32
	// firstGame and lastGame bound his time with the club, in its own games.
	firstGame, lastGame int32
	// positions has a bit for each position that he may play.
	positions uint16
}

type clubUsage struct {
	played, wins int32
	// pitcherPA and reliefGames count up toward the real season's.
	pitcherPA, reliefGames int32

	// The rest is fixed for the season.
	games, realPitcherPA, realReliefGames int32
	// slotPA is what a start in each place in the order should bring.
	slotPA         [9]int32
	bench, bullpen []*Player
}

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
	c.games = int32(len(dates))
	c.Tally.WinTotals = make([]int64, len(dates)+1)
	pa := 0
	for _, p := range c.Players {
		m := p.Member
		pa += m.PA
		p.owedAtStart, p.lastGame = int32(m.PA*wholePA), -1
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
	if position == bb.P {
		return int32(p.Member.Pitching.StartBF * wholePA / (battersPerTurn * max(p.Member.Pitching.Starts, 1)))
	}
	return c.slotPA[slot]
}

// pinchHittingPA is the spare plate appearances that mark a pitcher who also pinch-hit.
const pinchHittingPA = 20

func (c *Club) fillBench() {
	for _, p := range c.Players {
		work := p.Member.Pitching
		if work != nil && work.ReliefGames > 0 {
			c.bullpen = append(c.bullpen, p)
			c.realReliefGames += int32(work.ReliefGames)
		}
		if work == nil || len(p.Member.Positions) > 0 && p.Member.PA*battersPerTurn > 2*(work.StartBF+work.ReliefBF) {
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

func (c *Club) beginSeason() {
	c.played, c.wins, c.pitcherPA, c.reliefGames = 0, 0, 0, 0
	for _, p := range c.Players {
		p.owed, p.startsLeft = p.owedAtStart, p.starts
		p.restedOn, p.pitchedOn, p.daysRunning = math.MinInt32, math.MinInt32, 0
		if p.Member.Pitching != nil {
			p.reliefLeft = int32(p.Member.Pitching.ReliefBF)
		}
	}
}

// behind reports whether a count is short of its pace toward the real season's.
func (c *Club) behind(count, real int32) bool { return count*c.games < real*(c.played+1) }

// gamesLeft counts today's and later games with the club, or 0 when he is away.
func (c *Club) gamesLeft(p *Player) int32 {
	if c.played < p.firstGame {
		return 0
	}
	return max(p.lastGame-c.played+1, 0)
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
	p.startsLeft--
	p.owed += side.Club.startPA(p, slot, side.Positions[slot])
}

func (c *Club) finishGame(side *Side) {
	c.played++
	for i := range side.Outings {
		if o := &side.Outings[i]; !o.Starter {
			o.Pitcher.reliefLeft -= int32(o.BF)
		}
	}
}
