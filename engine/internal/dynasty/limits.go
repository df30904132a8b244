package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
)

// platoonAB is the at-bats against a hand that let a utility player start or pinch-hit against it.
const platoonAB = 20

// limits is what a player has spent of his Use rating.
type limits struct {
	// calledUp says that he has played, and calledUpAfter how many games the club had played by then.
	calledUp      bool
	calledUpAfter int
	starts        int
	atBats        [2]int
}

func (l *limits) add(today *playerToday, played int) {
	if !l.calledUp {
		l.calledUp, l.calledUpAfter = true, played
	}
	for side, n := range today.atBats {
		l.atBats[side] += n
	}
}

// share scales a limit to the length of the schedule being played.
func (s *cardSet) share(limit int16) int {
	return (int(limit)*s.scheduled + s.cards.SeasonGames/2) / s.cards.SeasonGames
}

// withinLimits applies the Use rating, and the ratings that make a pitcher eligible.
func (t *table) withinLimits(p *game.Player, duty game.Duty, against *game.Player) bool {
	r, use := t.recordOf(p), t.character(p).Use
	if duty >= game.ToStartPitching {
		card := t.pitchers[p.PitcherCard].Pitcher
		if duty == game.ToStartPitching && card.Endurance == 0 || duty != game.ToStartPitching && card.Relief == dy.NoRelief {
			return false
		}
		use = card.Use
	} else if duty == game.ToPinchHit && p.PitcherCard != game.NoCard && !t.pitchers[p.PitcherCard].PinchHits {
		return false
	}
	switch {
	case use.Kind == dy.CallUp:
		return !r.calledUp || t.clubs[p.Club.Number].played-r.calledUpAfter < (int(use.Limit)*t.scheduled+50)/100
	case use.Kind == dy.SpotStarter && duty == game.ToStartPitching:
		return r.starts < t.share(use.Limit)
	case use.Kind == dy.Utility && duty <= game.ToPinchHit:
		side, _ := p.Against(against)
		return use.AtBats[side] >= platoonAB && r.atBats[side] < t.share(use.AtBats[side])
	}
	return true
}
