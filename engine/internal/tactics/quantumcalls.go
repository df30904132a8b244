package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/internal/cards/quantum"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// A joker names no fielder, so its error goes to the likeliest one.
const buntFielder, hitAndRunFielder = bb.P, bb.SS

// bunt draws a card for each pitch. At two strikes, or after a balk, the
// batter goes back to his own card.
func (q *quantumTable) bunt(kind string) (done bool) {
	for balls, strikes := 0, 0; strikes < 2; {
		card := q.draw(q.Batter)
		result := quantum.Bunt(card, q.Bases() != 0)
		if q.Tracing() {
			q.Tracef("%s: %s: %s", kind, card, result)
		}
		switch {
		case result == quantum.Strike || result == quantum.Foul:
			strikes++
		case result == quantum.Ball && balls < 3:
			balls++
		case result == quantum.Balk:
			q.Balk()
			return !q.Resume()
		default:
			q.endBunt(card, result)
			return true
		}
	}
	return false
}

func (q *quantumTable) endBunt(card quantum.Card, result quantum.Result) {
	q.indicated = true
	switch result {
	case quantum.Ball:
		q.batterTakes(first, 0, ballgame.Walk)
	case quantum.HitByPitch:
		q.batterTakes(first, 0, ballgame.HitByPitch)
	case quantum.BuntSingle:
		q.Describe("beats out a bunt", bb.NoPosition)
		q.batterTakes(first, 1, ballgame.Single)
	case quantum.OneBaseError:
		q.Describe("bunts to", buntFielder)
		q.Muff(buntFielder)
		q.batterTakes(first, 1, ballgame.OnError)
	case quantum.FieldersChoice:
		q.Describe("bunts", bb.NoPosition)
		q.fieldersChoice(quantum.Choice(card))
	case quantum.PopOut:
		q.Describe("pops up a bunt", bb.NoPosition)
		q.batterIsOut(0, ballgame.Out)
	case quantum.OutAtFirst:
		if q.Describe("bunts", bb.NoPosition); q.Bases() == 0 {
			q.batterIsOut(0, ballgame.Out)
		} else {
			q.Retire(plate)
			q.AdvanceRunners(1)
			q.EndSacrifice()
		}
	}
}

func (q *quantumTable) batterIsOut(runners ballgame.Base, result ballgame.Result) {
	if q.Retire(plate); runners > 0 {
		q.AdvanceRunners(runners)
	}
	q.End(result)
}

// hitAndRun takes the place of the batter's card. After a play that moves only
// the runners, he goes back to it.
func (q *quantumTable) hitAndRun() (done bool) {
	for {
		indicator, card := q.drawIndicator(), q.draw(q.Batter)
		result := quantum.HitAndRun(indicator, card)
		if q.Tracing() {
			q.Tracef("Hit and run: %s: %s", card, result)
		}
		switch result {
		case quantum.Foul:
			q.holder[indicator], q.holder[card] = nil, nil
			continue
		case quantum.PickedOff:
			q.Game.PickOff(first)
		case quantum.WildPitch:
			q.WildPitch()
		case quantum.PassedBall:
			q.PassedBall()
		default:
			q.endHitAndRun(card, result)
			return true
		}
		q.indicated = false
		return !q.Resume()
	}
}

func (q *quantumTable) endHitAndRun(card quantum.Card, result quantum.Result) {
	switch result {
	case quantum.HomeRun:
		q.HitHomeRun()
	case quantum.Triple:
		q.batterTakes(third, 3, q.HitValue(ballgame.Triple))
	case quantum.Double:
		q.batterTakes(second, 3, q.HitValue(ballgame.Double))
	case quantum.LongSingle:
		q.Describe("singles to", card.Fielder())
		q.batterTakes(first, 3, ballgame.Single)
	case quantum.Single:
		if field := card.Fielder(); field != bb.NoPosition {
			q.Describe("singles to", field)
		}
		q.batterTakes(first, 2, ballgame.Single)
	case quantum.FlyOut:
		q.Describe("flies out", bb.NoPosition)
		q.batterIsOut(0, ballgame.Out)
	case quantum.OutAtFirst:
		q.Describe("grounds out", bb.NoPosition)
		q.batterIsOut(1, ballgame.Out)
	case quantum.FieldersChoice:
		q.Describe("grounds to", card.Fielder())
		q.fieldersChoice(quantum.LeadOut)
	case quantum.OneBaseError:
		q.Muff(hitAndRunFielder)
		q.batterTakes(first, 1, ballgame.OnError)
	case quantum.TwoBaseError:
		q.Muff(hitAndRunFielder)
		q.batterTakes(second, 2, ballgame.OnError)
	}
}
