package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

const (
	// runWeight is how many batters of his leash each run costs a starter.
	runWeight = 2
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
)

func (g *Game) startPitcher(side *Side) {
	p := side.Pitcher
	work := p.Member.Pitching
	g.arm(p).restedOn = g.Fixture.Date + restAfterStart
	// No two starts are planned quite alike.
	leash := g.About(work.Leash) + g.Roll(5) - 2
	side.Outings = side.Outings[:0]
	o := side.newOuting(p, leash)
	o.Starter, o.finish, o.reviewFrom = true, g.About(work.Finish), g.Fixture.Innings-1
	g.plan(o)
}

// plan follows a change in his runs, or a late inning. A starter who may not
// finish is watched all through the last one.
func (g *Game) plan(o *Outing) {
	hook := o.leash - o.runsLoad()
	if g.inningsLeft <= 0 && o.Starter {
		hook = 0
	}
	if g.goingTheDistance(o, g.Inning) {
		hook = mostBatters - 1
	}
	o.hook, o.leaveAt = hook, hook-halfAnInning
}

// goingTheDistance reports whether a starter is doing well enough to be left
// in to finish. Only a workhorse goes on into extra innings.
func (g *Game) goingTheDistance(o *Outing, inning int) bool {
	return o.Runs <= o.finish && o.Starter && o.BF < mostBatters && inning <= g.Fixture.Innings+max(o.finish-2, 0)
}

// runsLoad is the batters of his leash that his runs have cost him.
func (o *Outing) runsLoad() int {
	if o.Starter {
		return runWeight * o.Runs
	}
	return o.Runs / 2
}

func (g *Game) doneBeforeInning(side *Side, o *Outing, inning, allowance int) bool {
	// A visitor who trails may be starting his last inning an inning early.
	last := g.Fixture.Innings - side.top*Count(side.Runs < g.Sides[1].Runs)
	return (o.BF+o.runsLoad()+halfAnInning+allowance >= o.leash || inning >= last && o.Starter) && !g.goingTheDistance(o, inning)
}

// liftsPitcher decides whether to bat for the pitcher.
func (g *Game) liftsPitcher(side *Side) bool {
	o := side.outing
	if o.BF == 0 || side.Club.twoWay {
		return false
	}
	over := int(g.clubLedger(side.Club).pitcherPA - side.reserves.pitcherPace)
	allowance := (pinchHitAllowance + min(over, pinchHitAllowance)) * Count(over >= 0)
	lastChance := g.inningsLeft <= 0 && g.lead < 0 && over >= 0
	return lastChance || g.doneBeforeInning(side, o, g.Inning+1-side.top, allowance)
}

// considerRelief is called in mid-inning, once the pitcher is past his hook.
func (g *Game) considerRelief() {
	if o := g.Outing; o.BF > 0 && (g.Bases != 0 || g.play.runs > 0) {
		g.relieve()
	}
}

func (g *Game) anyReliever(side *Side) bool {
	for _, r := range side.Club.bullpen {
		if !g.inGame(r.Player) && !r.mopUp && !g.barred(r.Player, ToRelieve) {
			return true
		}
	}
	return false
}

func (g *Game) relieve() {
	side := g.Defense
	p := g.pickReliever(side, -g.lead)
	if p == nil || len(side.Outings) == mostOutings {
		// With nobody left he pitches on, and takes back his place in the order.
		if side.needsPitcher {
			side.seat(side.pitcherSlot, side.Pitcher)
			side.needsPitcher = false
		}
		return
	}
	if g.Log != nil {
		g.Log.change(g, p.Name+" relieves "+side.Pitcher.Name)
	}
	g.substituted()
	leaving := g.arm(side.Pitcher)
	leaving.restedOn = max(leaving.restedOn, g.Fixture.Date+restAfterLongRelief*bb.Date(Count(g.Outing.BF >= longRelief)))
	g.enter(p)
	g.arm(p).pitchOn(g.Fixture.Date)
	side.putOnMound(p)
	side.Pitcher, side.Fielders[bb.P], side.needsPitcher = p, p, false

	// The club's real number of relief games sets how long each one lasts.
	club := side.Club
	ahead := bb.Fixed(Count(g.clubLedger(club).reliefGames >= side.reserves.reliefPace))
	length := p.reliefLength + ahead*(p.reliefLength+bb.One)
	g.clubLedger(club).reliefGames++
	o := side.newOuting(p, max(g.About(length), 1))
	o.lead, o.runners = -g.lead, g.Bases.Runners()
	o.stage, o.reviewFrom = bb.InRelief, g.Fixture.Innings+1
	g.plan(o)
	g.Outing, g.Pitcher = o, p
	g.rules.TakeTheMound()
}

// pitchOn ends a reliever's day, and gives him one off after three in a row.
func (a *arm) pitchOn(date bb.Date) {
	a.daysRunning *= uint8(Count(uint8(date)-a.pitchedOn <= 1))
	a.pitchedOn, a.restedOn = uint8(date), max(a.restedOn, date+1)
	if a.daysRunning++; a.daysRunning >= 3 {
		a.restedOn, a.daysRunning = date+2, 0
	}
}
