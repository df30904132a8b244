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
	if p.startedIn != g.number {
		g.enter(p)
		p.startedIn = g.number
		p.Batting.Starts++
	}
	g.ledger(p).restedOn = g.Fixture.Date + restAfterStart
	side.Fielders[bb.P] = p
	// No two starts are planned quite alike.
	leash := g.About(work.Leash) + g.Roll(5) - 2
	side.Outings = append(side.Outings, Outing{Pitcher: p, Starter: true, leash: leash, finish: g.About(work.Finish)})
}

// goingTheDistance reports whether a starter is doing well enough to be left
// in to finish. Only a workhorse goes on into extra innings.
func (g *Game) goingTheDistance(o *Outing, inning int) bool {
	return o.Starter && o.Runs <= o.finish && o.BF < mostBatters && inning <= g.Fixture.Innings+max(o.finish-2, 0)
}

func (o *Outing) load() int {
	if o.Starter {
		return o.BF + runWeight*o.Runs
	}
	return o.BF + o.Runs/2
}

func (g *Game) doneBeforeInning(side *Side, inning, allowance int) bool {
	o := &side.Outings[len(side.Outings)-1]
	if g.goingTheDistance(o, inning) {
		return false
	}
	// A visitor who trails may be starting his last inning an inning early.
	last := g.Fixture.Innings
	if side == &g.Sides[0] && side.Runs < g.Sides[1].Runs {
		last--
	}
	return o.Starter && inning >= last || o.load()+halfAnInning+allowance >= o.leash
}

// liftsPitcher decides whether to bat for the pitcher.
func (g *Game) liftsPitcher(side *Side) bool {
	o := &side.Outings[len(side.Outings)-1]
	if o.BF == 0 || side.Club.twoWay {
		return false
	}
	next, allowance := g.Inning, 0
	if g.Bottom() {
		next++
	}
	if club := side.Club; !g.behind(club, g.clubLedger(club).pitcherPA, club.realPitcherPA) {
		over := g.clubLedger(club).pitcherPA - club.realPitcherPA*(g.clubLedger(club).played+1)/club.games
		allowance = pinchHitAllowance + int(min(over, pinchHitAllowance))
	}
	lastChance := g.InningsLeft() <= 0 && g.Lead() < 0
	return lastChance && allowance > 0 || g.doneBeforeInning(side, next, allowance)
}

// considerRelief is called in mid-inning, when the pitcher is in trouble.
func (g *Game) considerRelief() {
	o := g.Outing
	if o.BF == 0 || g.goingTheDistance(o, g.Inning) {
		return
	}
	if o.load() > o.leash || o.Starter && g.InningsLeft() <= 0 {
		g.relieve()
	}
}

func (g *Game) anyReliever(side *Side) bool {
	for _, r := range side.Club.bullpen {
		if r.playedIn != g.number && !r.mopUp && !g.barred(r.Player, ToRelieve) {
			return true
		}
	}
	return false
}

func (g *Game) relieve() {
	side := g.Defense
	p := g.pickReliever()
	if p == nil {
		// With nobody left he pitches on, and takes back his place in the order.
		if side.needsPitcher {
			side.Order[side.pitcherSlot], side.needsPitcher = side.Pitcher, false
		}
		return
	}
	if g.Log != nil {
		g.Log.change(g, p.Name+" relieves "+side.Pitcher.Name)
	}
	g.substituted()
	if g.Outing.BF >= longRelief {
		g.ledger(side.Pitcher).restedOn = g.Fixture.Date + restAfterLongRelief
	}
	g.enter(p)
	g.ledger(p).pitchOn(g.Fixture.Date)
	side.putOnMound(p)
	side.Pitcher, side.Fielders[bb.P], side.needsPitcher = p, p, false

	// The club's real number of relief games sets how long each one lasts.
	club, work := side.Club, p.Member.Pitching
	length := bb.Ratio(int64(work.ReliefBF), int64(max(work.ReliefGames, 1)))
	if !g.behind(club, g.clubLedger(club).reliefGames, club.realReliefGames) {
		length = 2*length + bb.One
	}
	g.clubLedger(club).reliefGames++
	side.Outings = append(side.Outings, Outing{Pitcher: p, leash: max(g.About(length), 1), lead: -g.Lead(), runners: g.Bases.Runners()})
	g.Pitcher, g.Outing = p, &side.Outings[len(side.Outings)-1]
}

// pitchOn gives a reliever a day off after three in a row.
func (l *ledger) pitchOn(date bb.Date) {
	if uint8(date)-l.pitchedOn > 1 {
		l.daysRunning = 0
	}
	l.pitchedOn = uint8(date)
	if l.daysRunning++; l.daysRunning >= 3 {
		l.restedOn, l.daysRunning = date+2, 0
	}
}

// reliever is a member of the bullpen and his claim on each kind of spot.
type reliever struct {
	*Player
	// claims is outings for each batter that he has left to face: in an ordinary
	// spot, and with a save at stake in the last inning and in the one before.
	claims [3]int32
	// spent is his weight once he has nothing left, which still puts him before
	// a man who is tired or away.
	spent int32
	// mopUp marks a position player, who pitches only in a rout.
	mopUp bool
}

func newReliever(p *Player) reliever {
	const unit, closerPull = 1 << 14, 40
	work := p.Member.Pitching
	r := reliever{Player: p, spent: int32(1 + work.ReliefGames/2), mopUp: work.Starts == 0 && p.Member.PA > work.ReliefBF && len(p.Member.Positions) > 0}
	saves := min(work.Saves, work.ReliefGames)
	for i, games := range [3]int{work.ReliefGames - saves*4/5, work.ReliefGames + saves*closerPull, work.ReliefGames + saves*closerPull/8} {
		r.claims[i] = int32(unit * max(games, 1) / max(work.ReliefBF, work.ReliefGames, 1))
	}
	return r
}

// pickReliever draws by the outings that each man has left for each game,
// leaning toward the closer with a save at stake and away from him otherwise.
func (g *Game) pickReliever() *Player {
	club, lead, spot := g.Defense.Club, -g.Lead(), 0
	if g.InningsLeft() <= 1 && lead > 0 && lead <= 3 {
		spot = 1 + max(g.InningsLeft(), 0)
	}
	played, hat, total := g.clubLedger(club).played, g.hat[:0], 0
	for i := range club.bullpen {
		r := &club.bullpen[i]
		if r.playedIn == g.number && !g.Defense.canMoveToMound(r.Player) || r.mopUp && lead > -rout && !club.twoWay || g.barred(r.Player, ToRelieve) {
			continue
		}
		total++
		if ledger, left := g.ledger(r.Player), r.gamesLeft(played); left > 0 && ledger.restedOn <= g.Fixture.Date {
			total += int(r.spent) + int(max(ledger.reliefLeft, 0))*int(r.claims[spot])/int(left)
		}
		hat = append(hat, ticket{r.Player, total})
	}
	return g.drawFrom(hat)
}
