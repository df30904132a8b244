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
	// watched says that every play needs the scorer's review.
	watched bool
	// followed says that the game has a log or is part of a trial.
	followed bool
	// watch has a bit for each place in the order where the manager may want a pinch hitter.
	watch uint32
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
	// ofRecord's second entry has the pitchers of record.
	ofRecord [2]pitchersOfRecord
	// Strategy adds up what the History Maker charts have done.
	Strategy trials.Strategy
}

// State lets a League find the Game inside its Rules.
func (g *Game) State() *Game { return g }

// Side is one club's part in a game.
type Side struct {
	lineup
	// Outings lists the pitchers used.
	Outings []Outing
	// outing is the last of them.
	outing *Outing
	lifts  lifts
	// gloves wait to take the field for pinch hitters who cannot.
	gloves [9]*Player
}

// lineup is the part of a Side that starts the same in every replay of a fixture.
type lineup struct {
	// up is the batter's place in the order, and pitcherSlot the pitcher's, or noSlot.
	up, pitcherSlot uint8
	// needsPitcher says that the pitcher has left for a pinch hitter.
	needsPitcher, anyGloves bool
	// top is 1 for the club that bats first.
	top int
	// watch has a bit for the pitcher's place in the order.
	watch                      uint32
	Runs, Hits, Errors, LeftOn int
	// stances is by the pitcher's hand, and then by place in the order.
	stances [32]*Stance
	Card
	// Fielders is by position.
	Fielders [bb.DH + 1]*Player
	reserves *posting
}

const noSlot = 15

// after gives the next place in the order, without a branch to mispredict.
var after = [16]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

type halfInning struct {
	// runLimit is the score at which it is stopped.
	runLimit int
	// flawed says that there has been an error, a passed ball or a placed runner, so a run may be unearned.
	flawed bool
	// stranded counts a batter whose turn ended as the half-inning did.
	stranded int
	// doubtful lists runs that scored on a misplay, until a hit earns them.
	doubtful []*Outing
}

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
	g.Bases, g.half.stranded, g.followed = 0, 0, g.Log != nil || g.trial != nil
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

// NextHalf changes sides. It returns false when the game is over.
func (g *Game) NextHalf() bool {
	offense, defense := g.Defense, g.Offense
	defense.LeftOn += g.Bases.Runners() + g.half.stranded
	if g.inningsLeft <= 0 && g.decided() {
		return false
	}
	top, o := offense.top, defense.outing
	g.Inning, g.inningsLeft, g.lead = g.Inning+top, g.inningsLeft-top, offense.Runs-defense.Runs
	g.Offense, g.Defense, g.Outing, g.Pitcher, g.book = offense, defense, o, o.Pitcher, pageFor(g.inningsLeft, g.lead)
	g.Outs, g.Faced, g.Bases, g.Over, g.watched = 0, 0, 0, false, g.followed
	g.half.runLimit, g.half.stranded, g.half.flawed, g.play.runs = offense.Runs+mostRunsInAHalf, 0, false, 0
	g.watch = offense.watch | uint32(offense.lifts[g.book.lift%liftLevels]&g.book.lifting)
	o.age(g.Inning)
	g.rules.TakeTheMound()
	// Either difference will do, and one branch is cheaper than two.
	if (o.BF-o.leaveAt)&(g.Inning-o.reviewFrom) >= 0 {
		g.takeTheField()
	}
	return true
}

func (g *Game) decided() bool {
	first, last := g.Sides[0].Runs, g.Sides[1].Runs
	return last > first || g.Bottom() && (last < first || g.Inning >= mostInnings)
}

// takeTheField makes whatever changes the start of a half-inning calls for.
func (g *Game) takeTheField() {
	side := g.Defense
	if side.anyGloves {
		g.sendOutGloves(side)
	}
	o := g.Outing
	if side.needsPitcher || g.doneBeforeInning(side, o, g.Inning, 0) && o.BF > 0 {
		g.relieve()
	}
	g.plan(g.Outing)
	if g.inningsLeft < 0 && g.season.ExtraInningRunner {
		// Rule 7.01(b): the man before the batter, as if safe on an error.
		g.Place(Second, int(g.Offense.up))
		g.on[Second] |= unearned
		g.flaw()
		g.Offense.Club.Tally.PlacedRunners++
		if g.Log != nil {
			g.Log.change(g, g.Runner(Second).Name+" starts the inning on second")
		}
	}
}

// NextBatter lets both managers make their changes and brings up the batter.
func (g *Game) NextBatter() {
	if g.nextUp() {
		g.considerChanges()
	}
	g.faceOff()
	g.newPlay()
}

// nextUp moves down the order, and reports whether a manager may want a change.
func (g *Game) nextUp() bool {
	up := after[g.Offense.up&15]
	g.Offense.up = up
	return g.watch&(1<<(up&31)) != 0 || g.Outing.BF > g.Outing.hook
}

func (g *Game) considerChanges() {
	if g.Outing.BF > g.Outing.hook {
		g.considerRelief()
	}
	if side := g.Offense; side.up == side.pitcherSlot {
		g.considerBattingForPitcher()
	} else if g.liftsStarter() {
		g.pinchHitForFielder()
	}
}

func (g *Game) faceOff() {
	up := g.Offense.up
	stance := g.Offense.stances[(g.Outing.throws+up)&31]
	g.Stance, g.on[Plate] = stance, g.Outing.charge|stance.legs|runner(up)
}

func (g *Game) newPlay() {
	g.play = play{}
	g.play.situation, g.play.eventful = situationCells[g.Bases&15], g.watched
}

// PitcherBats reports whether the batter is his club's pitcher.
func (g *Game) PitcherBats() bool {
	return g.Offense.up == g.Offense.pitcherSlot && !g.Offense.needsPitcher && !g.Offense.Club.twoWay
}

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
