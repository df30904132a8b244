package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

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

// penMan is a reliever who is with the club today, with his claims spread
// over the games that he has left, in 256ths.
type penMan struct {
	*reliever
	arms   *[Lanes]arm
	claims [4]int32
}

func (p *posting) listPen(club *Club, day int64) {
	p.pen = p.pen[:0]
	for _, mopUp := range [2]bool{false, true} {
		p.pitchers = len(p.pen)
		for i := range club.bullpen {
			r := &club.bullpen[i]
			if left := r.gamesLeft(club.played); r.mopUp == mopUp && left > 0 && (r.startedOn != day || club.twoWay) {
				perGame := func(spot int) int32 { return int32(uint32(r.claims[spot]) << 8 / uint32(left)) }
				p.pen = append(p.pen, penMan{r, r.arms, [4]int32{perGame(0), perGame(1), perGame(2)}})
			}
		}
	}
	if club.twoWay {
		p.pitchers = len(p.pen)
	}
}

// pickReliever draws by the outings that each man has left for each game,
// leaning toward the closer with a save at stake and away from him otherwise.
func (g *Game) pickReliever(side *Side, lead int) *Player {
	pen, spot := side.reserves.pen, 0
	if g.inningsLeft <= 1 {
		spot = (1 + max(g.inningsLeft, 0)) * Count(uint(lead-1) < 3)
	}
	if lead > -rout {
		pen = pen[:side.reserves.pitchers]
	}
	hat := g.hat[:len(pen)]
	weighPen(hat, pen, spot, g.lane, g.Fixture.Date)
	if pick := hat.draw(&g.Dice); pick >= 0 && g.mayRelieve(side, pen[pick].Player) {
		return pen[pick].Player
	}
	// The draw is made again, among those who are allowed and with the spent and the tired.
	pick := hat.fill(func(i int) int {
		r, arm := &pen[i], &pen[i].arms[g.lane%Lanes]
		return Count(g.mayRelieve(side, r.Player)) * (1 + Count(arm.restedOn <= g.Fixture.Date)*(int(r.spent)+int(arm.reliefLeft)*int(r.claims[spot])>>8))
	}).draw(&g.Dice)
	if pick >= 0 {
		return pen[pick].Player
	}
	return g.callUpReliever(side, lead)
}

// weighPen is apart so that its loop keeps everything in registers.
//
//go:noinline
func weighPen(hat hat, pen []penMan, spot int, lane uint8, today bb.Date) {
	total := 0
	spot, lane, hat = spot&3, lane%Lanes, hat[:len(pen)]
	for i := range pen {
		arm := &pen[i].arms[lane]
		total += int(arm.reliefLeft&^int32((today-arm.restedOn)>>31)) * int(pen[i].claims[spot])
		hat[i] = total
	}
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
