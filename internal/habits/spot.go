package habits

import (
	"math/bits"

	"github.com/waxpack/waxpack/internal/scoring"
)

// Spot is what a real manager had to weigh before a batter. The pitcher is his own,
// or the one whom his batter faces when the decision is about a batter.
type Spot struct {
	// InningsLeft is 0 in the last scheduled inning, and Lead is the deciding club's.
	InningsLeft, Lead, Outs int16
	// Faced and Runs are the pitcher's today, and Usual is his batters in such an outing.
	Faced, Runs, Usual int16
	// PitcherDue is how many men bat before the pitcher, or NeverDue.
	PitcherDue int16
	Bases      scoring.Bases
	Closer     Closer
	// Reached says that the last batter did, and Scored that a run came in on the last play.
	Reached, Scored      bool
	LeftHander, SameHand bool
	// SwitchHitter and PinchHitter describe the batter.
	SwitchHitter, PinchHitter bool
	// NewPitcher says that he has just come in, during the inning.
	NewPitcher bool
	// Record is the batter's intentional walks, or his sacrifices, in 1,000 plate appearances.
	Record int16
}

// Role returns that of a reliever who comes in here.
func (s *Spot) Role() Role { return ReliefRole(int(s.InningsLeft), int(s.Lead), int(s.Outs), s.Bases) }

// levels is by factor.
func (s *Spot) levels() [factorIDs]Level {
	outs, faced, usual, due := int(s.Outs), int(s.Faced), int(s.Usual), int(s.PitcherDue)
	return [...]Level{
		inningAndScore: InningAndScore(int(s.InningsLeft), int(s.Lead)),
		startersWork:   StartersWork(faced, usual),
		relieversWork:  RelieversWork(faced, usual),
		startLength:    StartLength(usual),
		reliefLength:   ReliefLength(usual),
		runsAllowed:    RunsAllowed(int(s.Runs)),
		runnersAndOuts: RunnersAndOuts(s.Bases, outs),
		basesAndOuts:   BasesAndOuts(s.Bases, outs),
		lastBatter:     LastBatter(s.Reached, s.Scored),
		hands:          Hands(s.LeftHander, s.SameHand, s.SwitchHitter),
		pinchHitterUp:  PinchHitterUp(s.PinchHitter),
		newPitcher:     NewPitcher(s.NewPitcher),
		saves:          Saves(s.Closer, s.Role()),
		pitcherDue:     PitcherDue(due),
		onDeck:         OnDeck(due, outs),
		battersRecord:  {battersRecord, bits.Len(uint(clamp(int(s.Record), 0, 32)))},
	}
}
