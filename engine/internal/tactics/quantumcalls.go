package tactics

import (
	"github.com/waxpack/waxpack/internal/cards/quantum"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A joker names no fielder, so its error goes to the likeliest one.
const buntFielder, hitAndRunFielder = bb.P, bb.SS

// bunt draws a card for each pitch. At two strikes, or after a balk, the
// batter goes back to his own card.
func (q *quantumSheet) bunt() {
	kind := "Sacrifice"
	if q.Bases == 0 {
		kind = "Bunt single"
	} else if q.Bases.Has(third) {
		kind = "Squeeze"
	}
	for balls, strikes := 0, 0; strikes < 2; {
		card := q.draw(q.Batter)
		result := quantum.Bunt(card, q.Bases != 0)
		if q.Tracing {
			q.Tracef("%s: %s: %s", kind, card, result)
		}
		switch {
		case result == quantum.Strike || result == quantum.Foul:
			strikes++
		case result == quantum.Ball && balls < 3:
			balls++
		case result == quantum.Balk:
			q.AdvanceOn(scoring.Balk)
			q.Resume()
			return
		default:
			q.endBunt(card, result)
			return
		}
	}
}

func (q *quantumSheet) endBunt(card quantum.Card, result quantum.Result) {
	q.indicated = true
	q.Describe(scoring.Bunt, bb.NoPosition)
	switch result {
	case quantum.Ball:
		q.AwardFirst(scoring.Walk)
	case quantum.HitByPitch:
		q.AwardFirst(scoring.HitByPitch)
	case quantum.BuntSingle:
		q.BatterSafe(scoring.Single, first, 1)
	case quantum.OneBaseError:
		q.Describe(scoring.Bunt, buntFielder)
		q.ReachOnError(buntFielder, 1)
	case quantum.FieldersChoice:
		q.fieldersChoice(quantum.Choice(card))
	case quantum.PopOut:
		q.Describe(scoring.PoppedBunt, bb.NoPosition)
		q.BatterOut(scoring.Out, 0)
	case quantum.OutAtFirst:
		if q.Bases == 0 {
			q.BatterOut(scoring.Out, 0)
		} else {
			q.BatterOut(scoring.SacrificeBunt, 1)
		}
	}
}

// hitAndRun takes the place of the batter's card. After a play that moves only
// the runners, he goes back to it.
func (q *quantumSheet) hitAndRun() {
	for {
		indicator, card := q.drawIndicator(), q.draw(q.Batter)
		result := quantum.HitAndRun(indicator, card)
		if q.Tracing {
			q.Tracef("Hit and run: %s: %s", card, result)
		}
		switch result {
		case quantum.Foul:
			q.holder[indicator], q.holder[card] = nil, nil
			continue
		case quantum.PickedOff:
			q.Game.PickOff(first)
		case quantum.WildPitch:
			q.AdvanceOn(scoring.WildPitch)
		case quantum.PassedBall:
			q.AdvanceOn(scoring.PassedBall)
		default:
			q.endHitAndRun(card, result)
			return
		}
		q.Resume()
		return
	}
}

func (q *quantumSheet) endHitAndRun(card quantum.Card, result quantum.Result) {
	switch result {
	case quantum.HomeRun:
		q.HitHomeRun()
	case quantum.Triple:
		q.BatterSafe(scoring.Triple, third, 3)
	case quantum.Double:
		q.BatterSafe(scoring.Double, second, 3)
	case quantum.LongSingle:
		q.Describe(scoring.NoBall, card.Fielder())
		q.BatterSafe(scoring.Single, first, 3)
	case quantum.Single:
		q.Describe(scoring.NoBall, card.Fielder())
		q.BatterSafe(scoring.Single, first, 2)
	case quantum.FlyOut:
		q.Describe(scoring.Fly, bb.NoPosition)
		q.BatterOut(scoring.Out, 0)
	case quantum.OutAtFirst:
		q.Describe(scoring.Grounder, bb.NoPosition)
		q.BatterOut(scoring.Out, 1)
	case quantum.FieldersChoice:
		q.Describe(scoring.Grounder, card.Fielder())
		q.fieldersChoice(quantum.LeadOut)
	case quantum.OneBaseError:
		q.ReachOnError(hitAndRunFielder, 1)
	case quantum.TwoBaseError:
		q.ReachOnError(hitAndRunFielder, 2)
	}
}
