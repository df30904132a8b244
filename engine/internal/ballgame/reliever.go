package ballgame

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

// pen lists the relievers who are with the club today. Those past pitchers are position players.
type pen struct {
	men      []*reliever
	pitchers int
	// claims is by kind of spot. Each man's are spread over the games that he has left, in 256ths.
	claims [3][]claim
}

func (p *pen) list(club *Club, day int64) {
	p.men, p.claims = p.men[:0], [...][]claim{p.claims[0][:0], p.claims[1][:0], p.claims[2][:0]}
	for _, mopUp := range [2]bool{false, true} {
		p.pitchers = len(p.men)
		for i := range club.bullpen {
			r := &club.bullpen[i]
			if left := r.gamesLeft(club.played); r.mopUp == mopUp && left > 0 && (r.startedOn != day || club.twoWay) {
				p.men = append(p.men, r)
				for spot := range p.claims {
					p.claims[spot] = append(p.claims[spot], claimOn(r.battersLeft, int32(uint32(r.claims[spot])<<8/uint32(left))))
				}
			}
		}
	}
	if club.twoWay {
		p.pitchers = len(p.men)
	}
}

// pickReliever draws by the outings that each man has left for each game,
// leaning toward the closer with a save at stake and away from him otherwise.
func (g *Game) pickReliever(side *Side, lead int) *Player {
	pen := &side.reserves.pen
	spot := (1 + max(g.inningsLeft, 0)) * (Count(g.inningsLeft <= 1) & Count(uint(lead-1) < 3))
	men := pen.men[:pen.pitchers+(len(pen.men)-pen.pitchers)*Count(lead <= -rout)]
	for hat := side.ledger.weigh(pen.claims[spot][:len(men)], 0, g.hat); ; {
		pick := hat.draw(&g.Dice)
		if pick < 0 {
			return g.pickSpentReliever(side, men, lead)
		}
		if p := men[pick].Player; side.arm(p).rested(g.today) && g.mayRelieve(side, p) {
			return p
		}
		hat.remove(pick)
	}
}

// pickSpentReliever draws when everyone who is rested has had all his real work.
func (g *Game) pickSpentReliever(side *Side, men []*reliever, lead int) *Player {
	weight := func(i int) int {
		return Count(g.mayRelieve(side, men[i].Player)) * (1 + Count(side.arm(men[i].Player).rested(g.today))*int(men[i].spent))
	}
	if pick := g.hat[:len(men)].fill(weight).draw(&g.Dice); pick >= 0 {
		return men[pick].Player
	}
	return g.callUpReliever(side, lead)
}

// callUpReliever draws from the whole roster, when nobody with the club today can pitch.
func (g *Game) callUpReliever(side *Side, lead int) *Player {
	bullpen := side.Club.bullpen
	may := func(i int) int {
		return Count((!bullpen[i].mopUp || lead <= -rout || side.Club.twoWay) && g.mayRelieve(side, bullpen[i].Player))
	}
	if pick := g.hat[:len(bullpen)].fill(may).draw(&g.Dice); pick >= 0 {
		return bullpen[pick].Player
	}
	return nil
}

func (g *Game) mayRelieve(side *Side, p *Player) bool {
	return (!g.inGame(p) || side.canMoveToMound(p)) && !g.barred(p, ToRelieve)
}
