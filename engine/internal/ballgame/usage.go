package ballgame

import (
	"math"
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// wholePA is one plate appearance in the units of usage.
const wholePA = 64

// Lanes is the most replays that are played side by side, a game at a time.
// The same cards and tallies then stay in the processor's cache for all of them.
const Lanes = 64

// arm is the manager's record of one pitcher in one replay.
type arm struct {
	// reliefLeft is the batters that he has yet to face in relief.
	reliefLeft int32
	// restedOn is the first day on which he is fit to relieve.
	restedOn bb.Date
	// daysRunning counts the days in a row that he has relieved, and pitchedOn
	// is the low bits of the last one's date.
	daysRunning, pitchedOn uint8
}

// longAgo is before any date, and near enough to subtract from one.
const longAgo bb.Date = math.MinInt32 / 2

// usage is what the manager knows of a player. Like a replayer with a usage
// sheet, he steers each man toward his real playing time.
type usage struct {
	role role
	// positions has a bit for each position that he may play.
	positions uint16
	// due is his real plate appearances less those that his remaining starts will bring.
	due, startsLeft int
	// startedOn is a Game's day, and enteredIn its number.
	startedOn, enteredIn int64
	// taken is his plate appearances so far in each replay, in the same units.
	taken              [Lanes]int32
	arms               *[Lanes]arm
	dueAtStart, starts int32
	// firstGame and lastGame bound his time with the club, in its own games.
	firstGame, lastGame int32
	// pitchingPA is what a start as pitcher should bring.
	pitchingPA int32
	// reliefLength is the batters in his average relief outing.
	reliefLength bb.Fixed
}

// owed is what is still due to him in a replay. Below zero he is lifted more
// often, and above zero he comes off the bench more often.
func (u *usage) owed(lane uint8) int { return u.due - int(u.taken[lane%Lanes]) }

// clubLedger is a club's season so far in one replay.
type clubLedger struct {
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
	ledgers [Lanes]clubLedger
}

func (g *Game) arm(p *Player) *arm { return &p.arms[g.lane%Lanes] }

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
				p.dueAtStart -= card.Club.startPA(p, slot, card.Positions[slot])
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
		p.dueAtStart, p.positions = int32(m.PA*wholePA), 1<<bb.DH
		if work := m.Pitching; work != nil {
			p.arms, p.reliefLength = new([Lanes]arm), bb.Ratio(int64(work.ReliefBF), int64(max(work.ReliefGames, 1)))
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
		p.dueAtStart -= int32(work.ReliefBF * wholePA / battersPerTurn)
		c.realPitcherPA += int32(p.Member.PA)
		if p.dueAtStart > pinchHittingPA*wholePA {
			c.bench = append(c.bench, p)
			c.realPitcherPA -= p.dueAtStart / wholePA
		}
	}
}

func (c *Club) beginSeason(lanes int) {
	c.played = 0
	clear(c.ledgers[:lanes])
	for _, p := range c.Players {
		p.due, p.startsLeft = int(p.dueAtStart), int(p.starts)
		clear(p.taken[:lanes])
		for lane := 0; p.arms != nil && lane < lanes; lane++ {
			p.arms[lane] = arm{restedOn: longAgo, reliefLeft: int32(p.Member.Pitching.ReliefBF)}
		}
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
