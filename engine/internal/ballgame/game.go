package ballgame

import (
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Edited cards can make a game that nobody can win or an inning that nobody
// can end. These limits, far past any record, stop them.
const (
	mostInnings     = 40
	mostRunsInAHalf = 50
)

// Game is the state of one game. A game's Rules embed it.
type Game struct {
	Dice
	BaseOut
	// lane is the replay, of those side by side, that the game belongs to.
	lane uint8
	// concerns are the scorer's now, and standing those that last the whole game.
	concerns, standing concerns
	// up is the batter's turn.
	up turn
	// fatigue is the pitcher's, for a trial.
	fatigue int8
	// watch is the batters faced at which the manager or the scorer next wants a word.
	watch int
	// pinchSpots has a bit for each turn at which the manager may want a pinch hitter.
	pinchSpots uint64
	// on is by base. The places past third take the men who leave the bases.
	on   [8]runner
	play play
	// Stance is the batter's, and Outing the pitcher's.
	*Stance
	Outing           *Outing
	Offense, Defense *Side
	scoreboard
	rules Rules
	// Log is nil in a replay.
	Log   *Log
	trial *TrialTally
	// Tactics is nil when the game plays by its own.
	Tactics Tactics
	// steward is nil unless the rules keep players off the field.
	steward Steward

	// stances is by turn.
	stances [256]*Stance

	Fixture *Fixture
	// Sides starts with the club that bats first.
	Sides          [2]Side
	posted         [2]posting
	season         schemas.Rules
	daring         mean
	advancingFlies bool
	// day tells this fixture, and number this game, from all the others that the League has played.
	day, number int64
	// today counts from opening.
	today   day
	opening bb.Date
	half    halfInning
	hat     hat
	// suited is room for the claims on one position.
	suited []claim
	// ofRecord is by whether the latest run gave its club the lead.
	ofRecord [2]pitchersOfRecord
	// Strategy adds up what the History Maker charts have done.
	Strategy trials.Strategy
}

// State lets a League find the Game inside its Rules.
func (g *Game) State() *Game { return g }

// Count is 1 for true and 0 for false. Arithmetic on it spares the processor
// a branch where the dice would make it guess wrong.
func Count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Begin posts the lineups for a single game and puts the starters on the field.
func (g *Game) Begin(f *Fixture) {
	g.post(f, 1)
	g.begin()
}

func (g *Game) begin() {
	// This is the end of an inning before the first.
	g.Inning, g.inningsLeft, g.Offense, g.Defense = 0, g.Fixture.Innings, &g.Sides[1], &g.Sides[0]
	g.BaseOut, g.up, g.standing = 0, lastSlot, always|anyPlay.when(g.Log != nil || g.Tactics != nil)|advanceOnFly.when(g.advancingFlies)
	g.number++
	if g.Log != nil {
		g.Log.begin()
	}
	for i := range g.Sides {
		side := &g.Sides[i]
		side.lineup, side.ledger = g.posted[i].lineup, g.posted[i].lineup.Club.ledger(g.lane)
		*side.turns(g) = g.posted[i].stances
		g.startPitcher(side)
		g.planLifts(side)
	}
	g.rules.BeginGame()
	for i := range g.Sides {
		g.rules.TakeTheMound(&g.Sides[i])
	}
	if g.Tactics != nil {
		g.Tactics.BeginGame()
	}
}

// Bottom reports whether the club that bats last is up.
func (g *Game) Bottom() bool { return g.Offense == &g.Sides[1] }

// Fielder returns the man at a position.
func (g *Game) Fielder(position bb.Position) *Player { return g.Defense.Fielders[position] }

// Glove returns his ratings there.
func (g *Game) Glove(position bb.Position) *Glove { return &g.Defense.gloves[position&15] }

// Stage says how far into his work the pitcher is.
func (g *Game) Stage() bb.Stage { return bb.Stage(g.Outing.stageCells / cellsOf(1)) }

// SkipTo jumps to an inning and a score, to set up a play. The pitcher stays in.
func (g *Game) SkipTo(inning, outs, batting, fielding int) {
	g.Inning, g.BaseOut, g.Offense.Runs, g.Defense.Runs = inning, StateOf(g.Bases(), outs), batting, fielding
	g.inningsLeft, g.lead = g.Fixture.Innings-inning, batting-fielding
	g.book = pageFor(g.inningsLeft, g.lead)
	if !g.Outing.Starter {
		g.Outing.stageCells = cellsOf(bb.InRelief)
	}
	g.Outing.age(inning)
	g.half.endsAt = batting + mostRunsInAHalf
	if g.inningsLeft <= 0 {
		g.watchForWinningRun(g.Offense, g.Defense)
	}
	g.replan(g.Outing)
	g.rules.TakeTheMound(g.Defense)
}

// Lane is which of the replays that are played side by side the game belongs to.
func (g *Game) Lane() int { return int(g.lane) }
