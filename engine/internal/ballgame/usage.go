package ballgame

import (
	"cmp"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Lanes is the most replays that are played side by side, a game at a time.
// The same cards and tallies then stay in the processor's cache for all of them.
const Lanes = 256

// usage is what the manager knows of a player.
type usage struct {
	role role
	// positions has a bit for each position that he may play.
	positions uint16
	// startedOn is a Game's day, and enteredIn its number.
	startedOn, enteredIn int64
	// The last two accounts are a reliever's.
	turnsOwed, battersLeft, arm account
	// These are the batters in his average relief outing and start, and the most runs with which he finishes one.
	reliefLength, leash, finish mean
	// spare is his real plate appearances less those that his starts will bring.
	spare, starts, startsLeft int32
	// firstGame and lastGame bound his time with the club, in its own games.
	firstGame, lastGame int32
	// pitchingPA is what a start as pitcher should bring.
	pitchingPA int32
}

// clubRecord is a club's season so far in one replay.
type clubRecord struct {
	wins int32
	// pitcherPA and reliefGames count up toward the real season's.
	pitcherPA, reliefGames int32
}

type clubUsage struct {
	urges                                         urges
	games, played, realPitcherPA, realReliefGames int32
	// slotPA is what a start in each place in the order should bring.
	slotPA  [9]int32
	bench   []*Player
	bullpen []reliever
	twoWay  bool
	// opening is the ledger of opening day, and ledgers has one like it for each replay.
	opening, ledgers ledger
	records          [Lanes]clubRecord
}

func (g *Game) record(c *Club) *clubRecord { return &c.records[g.lane] }

func (c *Club) ledger(lane uint8) ledger {
	return c.ledgers[int(lane)*len(c.opening):][:len(c.opening)]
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
				p.spare -= card.Club.startPA(p, slot, card.Positions[slot])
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
	slices.Sort(dates)
	pa := 0
	for _, p := range c.Players {
		m := p.Member
		pa += m.PA
		p.spare, p.positions = int32(m.PA*wholePA), 1<<bb.DH
		if work := m.Pitching; work != nil {
			p.reliefLength = meanOf(bb.Ratio(int64(work.ReliefBF), int64(max(work.ReliefGames, 1))))
			p.leash, p.finish = meanOf(work.Leash), meanOf(work.Finish)
			p.pitchingPA = int32(work.StartBF * wholePA / (battersPerTurn * max(work.Starts, 1)))
		}
		p.firstGame, p.lastGame = gamesBefore(dates, m.First), c.games-1
		if m.Last != 0 {
			p.lastGame = gamesBefore(dates, m.Last+1) - 1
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

func gamesBefore(dates []bb.Date, day bb.Date) int32 {
	n, _ := slices.BinarySearch(dates, day)
	return int32(n)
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
		p.spare -= int32(work.ReliefBF * wholePA / battersPerTurn)
		c.realPitcherPA += int32(p.Member.PA)
		if p.spare > pinchHittingPA*wholePA {
			c.bench = append(c.bench, p)
			c.realPitcherPA -= p.spare / wholePA
		}
	}
	// The likeliest go first in a draw.
	slices.SortStableFunc(c.bench, func(a, b *Player) int { return cmp.Compare(b.spare, a.spare) })
	slices.SortStableFunc(c.bullpen, func(a, b reliever) int { return cmp.Compare(b.spent, a.spent) })
	c.openAccounts()
}

func (c *Club) openAccounts() {
	// Those who have no account of a kind share this one, which nobody reads.
	c.opening = ledger{0}
	open := func(balance int32) account {
		c.opening = append(c.opening, balance)
		return account(len(c.opening) - 1)
	}
	for _, p := range c.bench {
		p.turnsOwed = open(p.spare)
	}
	for _, r := range c.bullpen {
		r.battersLeft, r.arm = open(int32(r.Member.Pitching.ReliefBF)), open(int32(fresh))
	}
	for _, p := range c.Players {
		if p.turnsOwed == 0 && p.starts > 0 {
			p.turnsOwed = open(p.spare)
		}
	}
}

func (c *Club) beginSeason(lanes int) {
	c.played, c.ledgers = 0, slices.Grow(c.ledgers[:0], lanes*len(c.opening))
	for range lanes {
		c.ledgers = append(c.ledgers, c.opening...)
	}
	clear(c.records[:lanes])
	for _, p := range c.Players {
		p.startsLeft = p.starts
	}
}

// pace is how much of a real season's count is due by the end of today's game.
func (c *Club) pace(real int32) int32 {
	return int32((int64(real)*int64(c.played+1) + int64(c.games) - 1) / int64(max(c.games, 1)))
}

// gamesLeft counts today's and later games with his club, or 0 when he is away.
func (p *Player) gamesLeft(played int32) int32 {
	if played < p.firstGame {
		return 0
	}
	return max(p.lastGame-played+1, 0)
}
