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

// Game is the state of one game. A game's Rules embed it.
type Game struct {
	Dice
	Outs  int
	Bases Bases
	// Faced counts the batters who have finished in this half-inning.
	Faced int
	// Over says that the half-inning has ended, by three outs or the winning run.
	Over bool
	// lane is the replay, of those side by side, that the game belongs to.
	lane uint8
	// reviewing says that every play needs the scorer's review.
	reviewing bool
	// recorded says that the game has a log or is part of a trial.
	recorded bool
	// pinchSpots has a bit for each place in the order where the manager may want a pinch hitter.
	pinchSpots uint32
	// on is by base. The places past third take what moves off an empty base.
	on   [8]runner
	play play
	// Stance is the batter's, and Outing the pitcher's.
	*Stance
	Outing           *Outing
	Pitcher          *Player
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

	Fixture *Fixture
	// Sides starts with the club that bats first.
	Sides          [2]Side
	posted         [2]posting
	season         schemas.Rules
	daring         bb.Fixed
	advancingFlies bool
	// day tells this fixture, and number this game, from all the others that the League has played.
	day, number int64
	half        halfInning
	hat         hat
	// winner and loser are the pitchers of record.
	winner, loser *Outing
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
	g.Bases, g.half.stranded, g.recorded = 0, 0, g.Log != nil || g.trial != nil
	g.number++
	if g.Log != nil {
		g.Log.begin()
	}
	for i := range g.Sides {
		side := &g.Sides[i]
		if side.anyGloves {
			side.gloves = [9]*Player{}
		}
		side.lineup = g.posted[i].lineup
		g.startPitcher(side)
		g.planLifts(side)
	}
	if g.Tactics != nil {
		g.Tactics.BeginGame()
	}
}

// Bottom reports whether the club that bats last is up.
func (g *Game) Bottom() bool { return g.Offense == &g.Sides[1] }

// Fielder returns the man at a position.
func (g *Game) Fielder(position bb.Position) *Player { return g.Defense.Fielders[position] }

// Stage says how far into his work the pitcher is.
func (g *Game) Stage() bb.Stage { return g.Outing.stage }

// SkipTo jumps to an inning and a score, to set up a play. The pitcher stays in.
func (g *Game) SkipTo(inning, outs, batting, fielding int) {
	g.Inning, g.Outs, g.Offense.Runs, g.Defense.Runs = inning, outs, batting, fielding
	g.inningsLeft, g.lead = g.Fixture.Innings-inning, batting-fielding
	g.book = pageFor(g.inningsLeft, g.lead)
	if !g.Outing.Starter {
		g.Outing.stage = bb.InRelief
	}
	g.Outing.age(inning)
	g.plan(g.Outing)
	g.rules.TakeTheMound()
}

// Lane is which of the replays that are played side by side the game belongs to.
func (g *Game) Lane() int { return int(g.lane % Lanes) }
