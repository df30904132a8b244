package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// platoonAB is the at-bats against a hand that let a utility player start or pinch-hit against it.
const platoonAB = 20

// limits is what a player has spent of his Use rating.
type limits struct {
	// calledUp is the club's games played before his first, or -1.
	calledUp int
	starts   int
	atBats   [2]int
}

// atBats reads a tally by side. Nothing is counted unless it is wanted.
func atBats(tally *ballgame.BatterTally, wanted bool) (n [2]int64) {
	for side := 0; wanted && side < len(n); side++ {
		line, _ := tally.Line(bb.Side(side).Split())
		n[side] = line.Hits() + line[ballgame.Strikeout] + line[ballgame.OnError] + line[ballgame.Out] + line[ballgame.GroundedIntoDP]
	}
	return n
}

// share scales a limit to the length of the schedule being played.
func (c *clubhouse) share(limit int16) int {
	return (int(limit)*c.scheduled + c.cards.SeasonGames/2) / c.cards.SeasonGames
}

// withinLimits applies the Use rating, and the ratings that make a pitcher eligible.
func (c *clubhouse) withinLimits(r *record, duty ballgame.Duty, against *ballgame.Player) bool {
	use := c.character(r.Player).Use
	if duty >= ballgame.ToStartPitching {
		card := c.pitchers[r.PitcherCard]
		if duty == ballgame.ToStartPitching && card.Endurance == 0 || duty == ballgame.ToRelieve && card.Relief == dy.NoRelief {
			return false
		}
		use = card.Use
	} else if duty == ballgame.ToPinchHit && r.PitcherCard >= 0 && !c.pitchers[r.PitcherCard].PinchHits {
		return false
	}
	switch {
	case use.Kind == dy.CallUp:
		return r.calledUp < 0 || r.club.played-r.calledUp < (int(use.Limit)*c.scheduled+50)/100
	case use.Kind == dy.SpotStarter && duty == ballgame.ToStartPitching:
		return r.starts < c.share(use.Limit)
	case use.Kind == dy.Utility && duty <= ballgame.ToPinchHit:
		bats, _ := c.hands(r.Player)
		_, throws := c.hands(against)
		side, _ := bb.Matchup(bats, throws)
		return use.AtBats[side] >= platoonAB && r.atBats[side] < c.share(use.AtBats[side])
	}
	return true
}
