package ballgame

import (
	"github.com/waxpack/waxpack/internal/schemas/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Edited cards can make a game that nobody can win or an inning that nobody
// can end. These limits, far past any record, stop them.
const (
	mostInnings     = 40
	mostRunsInAHalf = 50
)

// Game is the state of one game.
type Game struct {
	Dice
	Inning, Outs int
	Bases        Bases
	// Over says that the half-inning has ended, by three outs or the winning run.
	Over                        bool
	BatterColumn, PitcherColumn bb.Side
	Batter, Pitcher             *Player
	Offense, Defense            *Side
	// Outing is the current pitcher's.
	Outing *Outing
	on     [Home]runner
	play   play
	// Log is nil in a replay.
	Log   *Log
	trial *TrialTally
	// Tactics is nil when the game plays by its own.
	Tactics Tactics
	// steward is nil unless the rules keep players off the field.
	steward Steward

	Fixture *Fixture
	// Sides starts with the club that bats first.
	Sides          [2]Side
	season         schemas.Rules
	daring         bb.Fixed
	advancingFlies bool
	// number tells this game from all the others that the League has played.
	number int32
	// lane is the replay, of those side by side, that it belongs to.
	lane uint8
	half halfInning
	hat  []ticket
	// winner and loser are the pitchers of record.
	winner, loser *Outing
	// Strategy adds up what the History Maker charts have done.
	Strategy trials.Strategy
}

// Side is one club's part in a game.
type Side struct {
	Card
	// Fielders is by position.
	Fielders                   [bb.DH + 1]*Player
	Runs, Hits, Errors, LeftOn int
	// Outings lists the pitchers used.
	Outings []Outing
	// up is the batter's place in the order, and pitcherSlot the pitcher's, or -1.
	up, pitcherSlot int
	// needsPitcher says that the pitcher has left for a pinch hitter.
	needsPitcher bool
	// gloves wait to take the field for pinch hitters who cannot.
	gloves    [9]*Player
	anyGloves bool
}

type halfInning struct {
	runsBefore int
	// stranded counts a batter whose turn ended as the half-inning did.
	stranded int
	// doubtful lists runs that scored on a misplay, until a hit earns them.
	doubtful []*Outing
}

// Begin puts the starters on the field.
func (g *Game) Begin(f *Fixture) {
	g.Fixture, g.Inning, g.Offense, g.winner, g.loser = f, 0, nil, nil, nil
	g.number++
	if g.Log != nil {
		g.Log.begin()
	}
	for i := range g.Sides {
		side := &g.Sides[i]
		outings := side.Outings[:0]
		// Runners point at outings, so the list must never have to grow.
		if room := len(f.Cards[i].Club.Players); cap(outings) < room {
			outings = make([]Outing, 0, room)
		}
		*side = Side{Card: f.Cards[i], Outings: outings, up: 8, pitcherSlot: -1}
		for slot, p := range side.Order {
			position := side.Positions[slot]
			side.Fielders[position] = p
			if p == side.Pitcher && (position == bb.P || !g.season.PitcherStaysAsDH) {
				side.pitcherSlot = slot
			}
			g.start(side, p, slot)
		}
		g.startPitcher(side)
	}
	if g.Tactics != nil {
		g.Tactics.BeginGame()
	}
}

// Bottom reports whether the club that bats last is up.
func (g *Game) Bottom() bool { return g.Offense == &g.Sides[1] }

// Lead is the batting club's lead.
func (g *Game) Lead() int { return g.Offense.Runs - g.Defense.Runs }

// InningsLeft is 0 in the last scheduled inning and negative after it.
func (g *Game) InningsLeft() int { return g.Fixture.Innings - g.Inning }

// NextHalf changes sides. It returns false when the game is over.
func (g *Game) NextHalf() bool {
	first, last := &g.Sides[0], &g.Sides[1]
	if g.Offense != nil {
		g.Offense.LeftOn += g.Bases.Runners() + g.half.stranded
		decided := last.Runs > first.Runs || g.Bottom() && (last.Runs < first.Runs || g.Inning >= mostInnings)
		if g.InningsLeft() <= 0 && decided {
			return false
		}
	}
	if g.Offense == first {
		g.Offense, g.Defense = last, first
	} else {
		g.Offense, g.Defense = first, last
		g.Inning++
	}
	g.Outs, g.Bases, g.Over = 0, 0, false
	g.half = halfInning{runsBefore: g.Offense.Runs, doubtful: g.half.doubtful[:0]}
	g.takeTheField()
	if g.season.ExtraInningRunner && g.InningsLeft() < 0 {
		// Rule 7.01(b): the man before the batter, as if safe on an error.
		g.Place(Second, g.Offense.Order[g.Offense.up])
		g.on[Second].unearned = true
		g.Offense.Club.Tally.PlacedRunners++
		if g.Log != nil {
			g.Log.change(g, g.Runner(Second).Name+" starts the inning on second")
		}
	}
	return true
}

// NextBatter lets both managers make their changes and brings up the batter.
func (g *Game) NextBatter() {
	offense := g.Offense
	if offense.up++; offense.up == len(offense.Order) {
		offense.up = 0
	}
	if (g.Outing.load() > g.Outing.leash || g.InningsLeft() <= 0) && (g.Bases != 0 || g.play.runs > 0) {
		g.considerRelief()
	}
	if offense.up == offense.pitcherSlot || g.InningsLeft() <= earliestLift && g.ledger(offense.Order[offense.up]).owed < 0 {
		g.considerPinchHitter()
	}
	g.Batter = offense.Order[offense.up]
	columns := &g.Batter.columns[g.Pitcher.throws]
	g.BatterColumn, g.PitcherColumn = columns[0], columns[1]
	g.on[Plate] = runner{player: g.Batter, charged: g.Outing}
	g.play = play{}
}

// OnDeck returns the next batter.
func (g *Game) OnDeck() *Player { return g.Offense.Order[(g.Offense.up+1)%9] }

// PitcherBats reports whether the batter is his club's pitcher.
func (g *Game) PitcherBats() bool {
	return g.Offense.up == g.Offense.pitcherSlot && !g.Offense.needsPitcher && !g.Offense.Club.twoWay
}

// Fielder returns the man at a position.
func (g *Game) Fielder(position bb.Position) *Player { return g.Defense.Fielders[position] }

// Stage says how far into his work the pitcher is.
func (g *Game) Stage() bb.Stage {
	switch {
	case !g.Outing.Starter:
		return bb.InRelief
	case g.Inning == 1:
		return bb.FirstInning
	case g.Inning < 7:
		return bb.MiddleInnings
	}
	return bb.LateInnings
}
