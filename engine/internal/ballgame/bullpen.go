package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

const (
	// Two runs cost a starter and a reliever so many batters of his leash.
	startersRunWeight, relieversRunWeight = 4, 1
	// halfAnInning is about half the batters in an inning. A pitcher who has
	// fewer left does not start another.
	halfAnInning = 2
	// pinchHitAllowance is how much sooner a pitcher leaves when his turn to bat
	// comes and his club's pitchers have been batting too often. It doubles
	// as they get further ahead.
	pinchHitAllowance = 7
	// mostBatters ends even the longest complete game.
	mostBatters = 55
	// The days that a pitcher sits after a start and after a long relief outing.
	restAfterStart, restAfterLongRelief = 2, 2
	longRelief                          = 12
	// rout is the deficit at which a position player may pitch.
	rout = 7
	// mayNotFinish is a finish that no pitcher meets.
	mayNotFinish = -1
)

func (g *Game) startPitcher(side *Side) {
	p := side.Pitcher
	side.arm(p).restUntil(g.today + restAfterStart)
	side.Outings = side.Outings[:0]
	o, throw := side.newOuting(p), g.Throw()
	// No two starts are planned quite alike.
	whim, _ := throw.Die(5)
	o.leash, o.finish = int32(p.leash.about(throw)+whim-2), int32(p.finish.about(g.Throw()))
	o.Starter, o.runWeight, o.reviewFrom = true, startersRunWeight, g.Fixture.Innings-1
	o.plan()
}

// replan follows the manager's look at a pitcher who stays in. A starter who may
// not finish is watched all through the last inning.
func (g *Game) replan(o *Outing) {
	o.reviewFrom = g.Fixture.Innings + 1 - 2*Count(o.Starter)
	if g.inningsLeft <= 0 && o.Starter {
		if o.latest = 0; g.goingTheDistance(o, g.Inning) == 0 {
			o.finish = mayNotFinish
		}
	}
	o.plan()
}

// goingTheDistance is 1 if a starter is doing well enough to be left in to
// finish. Only a workhorse goes on into extra innings.
func (g *Game) goingTheDistance(o *Outing, inning int) int {
	finish := int(o.finish)
	return Count(o.Runs <= finish) & Count(o.BF() < mostBatters) & Count(inning <= g.Fixture.Innings+max(finish-2, 0))
}

func (g *Game) doneBeforeInning(side *Side, o *Outing, inning, allowance int) bool {
	// A visitor who trails may be starting his last inning an inning early.
	last := g.Fixture.Innings - side.top&Count(side.Runs < g.Sides[1].Runs)
	return (Count(o.BF()+halfAnInning+allowance >= o.slack())|Count(inning >= last)&Count(o.Starter))&^g.goingTheDistance(o, inning) != 0
}

// liftsPitcher decides whether to bat for the pitcher.
func (g *Game) liftsPitcher(side *Side) bool {
	o := side.outing
	over := int(g.record(side.Club).pitcherPA - side.reserves.pitcherPace)
	allowance := (pinchHitAllowance + min(over, pinchHitAllowance)) * Count(over >= 0)
	lastChance := Count(g.inningsLeft <= 0) & Count(g.lead < 0) & Count(over >= 0)
	return (lastChance|Count(g.doneBeforeInning(side, o, g.Inning+1-side.top, allowance)))&Count(o.BF() > 0)&^Count(side.Club.twoWay) != 0
}

// considerRelief is called in mid-inning, once the pitcher is past his hook.
func (g *Game) considerRelief() {
	if g.Outing.BF() > 0 && int(g.Bases())|int(g.play.runs) != 0 {
		g.relieve()
	}
}

func (g *Game) anyReliever(side *Side) bool {
	for i := range side.Club.bullpen {
		if r := &side.Club.bullpen[i]; !g.inGame(r.Player) && !r.mopUp && !g.barred(r.Player, ToRelieve) {
			return true
		}
	}
	return false
}

// relieve reports whether there was anyone to bring in.
func (g *Game) relieve() bool {
	side := g.Defense
	p := g.pickReliever(side, -g.lead)
	if p == nil || len(side.Outings) == mostOutings {
		// With nobody left he pitches on, and takes back his place in the order.
		if side.needsPitcher {
			g.replace(side, side.pitcherSlot, side.Pitcher)
			side.needsPitcher = false
		}
		return false
	}
	if g.Log != nil {
		g.Log.change(g, p.Name+" relieves "+side.Pitcher.Name)
	}
	g.substituted()
	side.arm(side.Pitcher).restUntil(g.today + restAfterLongRelief*day(Count(g.Outing.BF() >= longRelief)))
	g.enter(p)
	side.arm(p).pitchOn(g.today)
	g.putOnMound(side, p)

	// The club's real number of relief games sets how long each one lasts.
	side.facedBefore += g.Outing.BF()
	record, o := g.record(side.Club), side.newOuting(p)
	ahead := mean(Count(record.reliefGames >= side.reserves.reliefPace))
	record.reliefGames++
	leash := max((p.reliefLength + ahead*(p.reliefLength+wholeMean)).about(g.Throw()), 1)
	o.leash, o.hook, o.runWeight, o.finish = int32(leash), leash, relieversRunWeight, mayNotFinish
	o.lead, o.runners = int16(-g.lead), int16(g.Bases().Runners())
	o.stageCells, o.reviewFrom = cellsOf(bb.InRelief), g.Fixture.Innings+1
	left := &side.ledger[p.battersLeft]
	o.reliefLeft, *left = *left, 0
	g.concerns |= forceOut.when(o.runners > 0)
	g.Outing, g.up = o, o.turns+turn(g.up.slot())
	g.rules.TakeTheMound(side)
	return true
}
