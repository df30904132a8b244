package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Outing is one pitcher's work in one game.
type Outing struct {
	Pitcher *Player
	// Card is the pitcher's.
	Card    int32
	Starter bool
	// throws is where the stances against his hand start, and charge marks a runner as his.
	throws uint8
	stage  bb.Stage
	charge runner
	// against is his tally, and walkUrge his club's.
	against                         *[bb.NumStages]bySide
	walkUrge                        int
	BF, IBB, Outs, Runs, EarnedRuns int
	// Decision is known once the game is over.
	Decision Decision
	// missed counts the outs lost to errors in inning missedIn.
	missed, missedIn int
	// lead and runners are what he found when he came in.
	lead, runners int
	// leash and finish are the manager's plan for him today.
	leash, finish int
	// These follow from the plan. After hook batters he is watched in mid-inning,
	// and after leaveAt he starts no new one. From inning reviewFrom, each is a new decision.
	hook, leaveAt, reviewFrom int
}

func (s *Side) newOuting(p *Player, leash int) *Outing {
	n := len(s.Outings)
	s.Outings = s.Outings[:n+1]
	o := &s.Outings[n]
	*o = Outing{}
	o.Pitcher, o.Card, o.throws, o.charge = p, p.PitcherCard, p.throws*perHand, runner(n)*perOuting
	o.against = &p.Pitching.plate
	o.leash, o.walkUrge, s.outing = leash, s.Club.urges.walk, o
	return o
}

// age moves a starter on to his stage for an inning.
func (o *Outing) age(inning int) {
	o.stage = max(o.stage, bb.FirstInning+bb.Stage(Count(inning > 1)+Count(inning >= 7)))
}
