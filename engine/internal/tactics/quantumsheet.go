package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/cards/quantum"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// quantumSheet settles plays with a deck of playing cards.
type quantumSheet struct {
	*game.Game
	deck
	// batter is the one that the rest is for.
	batter *game.Player
	// waiting is a runner on waitingOn who will steal after the event indicator.
	waiting   *game.Player
	waitingOn scoring.Base
	// indicated says that this ball in play needs no event indicator.
	indicated bool
}

// waitChance is the share of steals of second and third that wait for the event indicator.
const waitChance = bb.One / 4

func (quantumTactics) NewSheet() game.Sheet { return new(quantumSheet) }

func (q *quantumSheet) BeginGame(g *game.Game) {
	*q = quantumSheet{Game: g}
	q.shuffle("for the game")
}

func (q *quantumSheet) Clone(g *game.Game) game.Sheet {
	c := *q
	c.Game = g
	return &c
}

// Substituted gathers the outs and the runs, and leaves the runners their records.
func (q *quantumSheet) Substituted() {
	q.discard(nil)
	q.shuffle("for the new player")
}

// The sheet has no pickoff chart and no chart of hit locations.

func (q *quantumSheet) PickOff(scoring.Base) bool { return false }
func (q *quantumSheet) Locate(bool) bb.Position   { return bb.NoPosition }

func (q *quantumSheet) Offers(c game.Choice) bool { return c.Call == game.Bunt || c.Call == game.Steal }

func (q *quantumSheet) Play(c game.Choice) bool {
	if q.indicated = false; q.batter != q.Batter {
		q.discard(nil)
		q.batter, q.waiting = q.Batter, nil
	}
	switch {
	case c.Call == game.IntentionalWalk:
		q.drawFour(q.Batter, "Intentional walk")
		return false
	case c.Call == game.Bunt:
		q.bunt()
	case c.Call == game.HitAndRun:
		q.hitAndRun()
	case c.Call == game.Steal && c.Base == third:
		q.steal(third, false)
	default:
		return false
	}
	return true
}

func (q *quantumSheet) Steal(from scoring.Base) bool {
	if !q.Dice.Chance(waitChance) {
		q.steal(from, false)
	} else if q.waiting, q.waitingOn = q.Runners[from], from; q.Tracing {
		q.Tracef("%s will steal after the event indicator", q.waiting.Name)
	}
	return true
}

// steal draws the runner's four cards. One who is covered by a hit is safe whatever they are.
func (q *quantumSheet) steal(from scoring.Base, covered bool) {
	why := [...]string{first: "Steal of second", second: "Steal of third", third: "Steal of home"}[from]
	if quantum.Steals(int(from+1), q.drawFour(q.Runners[from], why)) || covered {
		q.Game.Steal(from)
	} else {
		q.CatchStealing(from)
	}
	q.Resume()
}

func (q *quantumSheet) drawIndicator() quantum.Card {
	card := q.draw(q.Batter)
	if q.indicated = true; q.Tracing {
		q.Tracef("Event indicator: %s", card)
	}
	return card
}

// InPlay draws the event indicator, plays any steal that waited for it, and
// moves the runners on a single, a fly out or a ground out.
func (q *quantumSheet) InPlay(contact game.Contact) bool {
	if q.indicated {
		return false
	}
	q.drawIndicator()
	if from := q.waitingOn; q.Bases.Has(from) && q.Runners[from] == q.waiting && !q.Bases.Has(from+1) {
		if q.steal(from, contact == game.SingleHit || contact == game.OtherSafe); q.Over {
			// The third out came before the batter's, so he leads off the next inning.
			return true
		}
	}
	var card quantum.Card
	var found bool
	switch {
	case contact == game.SingleHit:
		if card, found = q.drawUntil(quantum.Card.IsSingle, "a single"); found {
			q.single(card)
		}
	case contact == game.GroundOut:
		if card, found = q.drawUntil(quantum.Card.IsGrounder, "a ground out"); found {
			q.grounder(card)
		}
	// The sheet does not say whether a runner scores on a fly, so the game does.
	case contact == game.FlyOut && (!q.Bases.Has(third) || q.Outs == 2):
		if card, found = q.drawUntil(quantum.Card.IsFly, "a fly out"); found {
			q.fly(card)
		}
	}
	return found
}

func (q *quantumSheet) single(card quantum.Card) {
	q.Describe(scoring.NoBall, card.Fielder())
	if q.Bases.Has(third) {
		q.Move(third, home)
	}
	if q.Bases.Has(second) && quantum.Advance(card) == quantum.ScoresFromSecond {
		q.Move(second, home)
	}
	q.BatterSafe(scoring.Single, first, 1)
}

func (q *quantumSheet) fly(card quantum.Card) {
	q.Describe(scoring.Fly, card.Fielder())
	q.Retire(plate)
	if q.Bases.Has(second) && quantum.Advance(card) == quantum.ToThird {
		q.Move(second, third)
	}
	q.End(scoring.Out)
}

func (q *quantumSheet) grounder(card quantum.Card) {
	q.Describe(scoring.Grounder, card.Fielder())
	if card.Red() && q.Bases != 0 {
		q.fieldersChoice(quantum.Choice(card))
		return
	}
	lead := q.Bases.Lead()
	holds := quantum.Advance(card) == quantum.LeadHolds && !q.Bases.Forced(lead)
	q.Retire(plate)
	for base := lead; base > plate; base-- {
		if q.Bases.Has(base) && !q.Bases.Has(base+1) && !(holds && base == lead) {
			q.Move(base, base+1)
		}
	}
	q.End(scoring.Out)
}

func (q *quantumSheet) fieldersChoice(choice quantum.Result) {
	out := q.Bases.Lead()
	if others := q.Bases.Without(out); choice == quantum.SecondLeadOut && others != 0 {
		out = others.Lead()
	}
	q.FieldersChoice(out, false)
}
