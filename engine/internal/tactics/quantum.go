package tactics

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/cards/quantum"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// quantumTable plays Quantum Baseball's optional plays. The sheet says how a
// play turns out and not when to call it, so the host's manager calls those
// that he knows.
type quantumTable struct {
	*ballgame.Game
	deck
	players teamSheets
	// waiting is a runner on waitingOn who will steal after the event indicator.
	waiting   *ballgame.Player
	waitingOn ballgame.Base
	// indicated says that this batter's ball in play needs no event indicator.
	indicated bool
}

// The chances, in a spot for each, of the plays that no host's manager calls.
// No source records the calls; these keep each as rare as it is at the park.
const (
	buntSingleChance = bb.One / 100
	squeezeChance    = bb.One / 20
	stealHomeChance  = bb.One / 100
	// cornersChance is the hit and run with men on first and third.
	cornersChance = bb.One / 50
	// waitChance is the share of called steals of second and third that wait for the event indicator.
	waitChance = bb.One / 4
)

func (q *quantumTable) BeginGame() {
	q.deck = deck{}
	q.shuffle("for the game")
}

// Substituted gathers the outs and the runs, and leaves the runners their records.
func (q *quantumTable) Substituted() {
	q.discard(nil)
	q.shuffle("for the new player")
}

// The sheet has no pickoff chart and no chart of hit locations.
func (q *quantumTable) PickOff(ballgame.Base) bool { return false }
func (q *quantumTable) Locate(bool) bb.Position    { return bb.NoPosition }

func (q *quantumTable) active(p *ballgame.Player) bool {
	running := q.players.of(p).Running
	return running == hmb.Active || running == hmb.DoubleActive
}

func (q *quantumTable) Call(host ballgame.Host) (done bool) {
	q.discard(nil)
	q.waiting, q.indicated = nil, false
	if q.Bases() == 0 {
		return q.active(q.Batter) && q.Chance(buntSingleChance) && q.bunt("Bunt single")
	}
	batter := q.Leanings()
	onThird := q.Bases().Has(third)
	switch sign := q.Sign(q.Throw()); {
	case sign == ballgame.WalkSign:
		q.drawFour(q.Batter, "Intentional walk")
		q.WalkOnPurpose()
		return true
	case sign == ballgame.BuntSign:
		return q.bunt("Sacrifice")
	case onThird && q.Outs() == 1 && (q.PitcherBats() || q.Close() && batter.Bunter >= ballgame.Ordinary) && q.Chance(squeezeChance):
		return q.bunt("Squeeze")
	case sign == ballgame.HitAndRunSign, q.Bases() == ballgame.OnFirst|ballgame.OnThird && q.Outs() < 2 && batter.Contact >= ballgame.Ordinary && q.Chance(cornersChance):
		return q.hitAndRun()
	case onThird && q.Outs() == 2 && q.active(q.Runner(third)) && q.Chance(stealHomeChance):
		q.steal(third, false)
		return !q.Resume()
	}
	host.ConsiderSteal()
	return q.Over()
}

func (q *quantumTable) Steal(from ballgame.Base) bool {
	if from == third || !q.Chance(waitChance) {
		q.steal(from, false)
		return true
	}
	if q.waiting, q.waitingOn = q.Runner(from), from; q.Tracing() {
		q.Tracef("%s will steal after the event indicator", q.waiting.Name)
	}
	return true
}

// steal draws the runner's four cards. One who is covered by a hit is safe whatever they are.
func (q *quantumTable) steal(from ballgame.Base, covered bool) {
	why := [...]string{first: "Steal of second", second: "Steal of third", third: "Steal of home"}[from]
	if quantum.Steals(int(from+1), q.drawFour(q.Runner(from), why)) || covered {
		q.Game.Steal(from)
	} else {
		q.CatchStealing(from)
	}
}

func (q *quantumTable) drawIndicator() quantum.Card {
	card := q.draw(q.Batter)
	if q.indicated = true; q.Tracing() {
		q.Tracef("Event indicator: %s", card)
	}
	return card
}

// InPlay draws the event indicator, plays any steal that waited for it, and
// moves the runners on a single, a fly out or a ground out.
func (q *quantumTable) InPlay(ball ballgame.Ball) bool {
	if q.indicated {
		return false
	}
	q.drawIndicator()
	if from := q.waitingOn; q.waiting != nil && q.Bases().Has(from) && q.Runner(from) == q.waiting && !q.Bases().Has(from+1) {
		if q.steal(from, ball <= ballgame.SafeBall); !q.Resume() {
			// The third out came before the batter's, so he leads off the next inning.
			q.Describe("", bb.NoPosition)
			return true
		}
	}
	var card quantum.Card
	var found bool
	switch {
	case ball == ballgame.SingleBall:
		if card, found = q.drawUntil(quantum.Card.IsSingle, "a single"); found {
			q.single(card)
		}
	case ball == ballgame.GroundBall:
		if card, found = q.drawUntil(quantum.Card.IsGrounder, "a ground out"); found {
			q.grounder(card)
		}
	// The sheet does not say whether a runner scores on a fly, so the host does.
	case ball == ballgame.FlyBall && (!q.Bases().Has(third) || q.Outs() == 2):
		if card, found = q.drawUntil(quantum.Card.IsFly, "a fly out"); found {
			q.fly(card)
		}
	}
	return found
}

func (q *quantumTable) single(card quantum.Card) {
	q.Describe("singles to", card.Fielder())
	if q.Bases().Has(third) {
		q.Move(third, home)
	}
	if q.Bases().Has(second) && quantum.Advance(card) == quantum.ScoresFromSecond {
		q.Move(second, home)
	}
	q.batterTakes(first, 1, ballgame.Single)
}

// batterTakes moves the runners up and puts the batter on a base.
func (q *quantumTable) batterTakes(base, runners ballgame.Base, result ballgame.Result) {
	q.AdvanceRunners(runners)
	q.Move(plate, base)
	q.End(result)
}

func (q *quantumTable) fly(card quantum.Card) {
	q.Describe("flies to", card.Fielder())
	q.Retire(plate)
	if q.Bases().Has(second) && quantum.Advance(card) == quantum.ToThird {
		q.Move(second, third)
	}
	q.EndFly()
}

func (q *quantumTable) grounder(card quantum.Card) {
	q.Describe("grounds to", card.Fielder())
	if card.Red() && q.Bases() != 0 {
		q.fieldersChoice(quantum.Choice(card))
		return
	}
	lead := q.Bases().Lead()
	holds := quantum.Advance(card) == quantum.LeadHolds && !q.Bases().Forced(lead)
	q.Retire(plate)
	for base := lead; base > plate; base-- {
		if q.Bases().Has(base) && !q.Bases().Has(base+1) && !(holds && base == lead) {
			q.Move(base, base+1)
		}
	}
	q.End(ballgame.Out)
}

func (q *quantumTable) fieldersChoice(choice quantum.Result) {
	out := q.Bases().Lead()
	if others := q.Bases() &^ out.Bit(); choice == quantum.SecondLeadOut && others != 0 {
		out = others.Lead()
	}
	q.ForceOut(out)
	q.batterTakes(first, 1, ballgame.Out)
}
