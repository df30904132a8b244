package ballgame

import (
	"math"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Outing is one pitcher's work in one game.
type Outing struct {
	Work
	// After hook batters he is watched in mid-inning. From inning reviewFrom, each is a new decision.
	hook, reviewFrom int
	// charge, with a batter's turn, makes a runner who is his.
	charge runner
	// stageCells is where his tally for this stage of the game starts.
	stageCells uint16
	// turns is where the stances against him start.
	turns   turn
	Starter bool
	// Decision is known once the game is over.
	Decision Decision
	Pitcher  *Player
	// against is his tally.
	against               *byStage
	Runs, EarnedRuns, IBB int
	// EarnedLate is those of his earned runs that scored after the seventh inning.
	EarnedLate int32
	// leash is the batters that the manager plans for him, and each two runs cost runWeight of them.
	leash, runWeight int32
	// With finish runs or fewer he is left in to finish. Otherwise his hook is no later than latest.
	finish, latest int32
	// missed counts the outs lost to errors in inning missedIn.
	missed, missedIn int16
	// lead and runners are what he found when he came in.
	lead, runners int16
	// reliefLeft was in his account, which stands empty while he is in the game.
	reliefLeft int32
}

// now is a reviewFrom that makes the manager look over his defense when it next takes the field.
const now = 0

func (s *Side) newOuting(p *Player) *Outing {
	n := len(s.Outings)
	s.Outings = s.Outings[:n+1]
	o := &s.Outings[n]
	*o = Outing{}
	o.turns = turn(s.top)*perSide + p.throws
	o.charge, o.latest = runner(n)*perOuting-runner(o.turns), math.MaxInt32
	o.Pitcher, o.against, s.outing = p, &p.Pitching.plate, o
	return o
}

// startersStages is by inning.
var startersStages = func() (table [64]uint16) {
	for inning := range table {
		table[inning] = cellsOf(bb.FirstInning + bb.Stage(Count(inning > 1)+Count(inning >= 7)))
	}
	return table
}()

// age moves a starter on to his stage for an inning.
func (o *Outing) age(inning int) { o.stageCells = max(o.stageCells, startersStages[inning&63]) }

// slack is the batters of his leash that his runs have left him.
func (o *Outing) slack() int { return int(o.leash) - o.Runs*int(o.runWeight)>>1 }

// plan follows a change in his runs, or a late inning.
func (o *Outing) plan() {
	hook := min(o.slack(), int(o.latest))
	if o.Runs <= int(o.finish) {
		hook = mostBatters - 1
	}
	o.hook = hook
}

// Outing returns the work of the club's pitcher.
func (s *Side) Outing() *Outing { return s.outing }

// Pitcher returns the man on the mound.
func (g *Game) Pitcher() *Player { return g.Outing.Pitcher }
