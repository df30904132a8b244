package ballgame

// after gives the next place in the order, without a branch to mispredict.
var after = [16]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

// NextBatter lets both managers make their changes and brings up the batter.
func (g *Game) NextBatter() {
	side := g.Offense
	side.up = after[side.up&15]
	if g.Outing.BF > g.Outing.hook || g.pinchSpots&(1<<(side.up&31)) != 0 {
		g.considerChanges()
	}
	g.faceOff()
	g.play = play{}
	g.play.situation, g.play.eventful = situationCells[g.Bases&15], g.reviewing
}

func (g *Game) considerChanges() {
	if g.Outing.BF > g.Outing.hook {
		g.considerRelief()
	}
	if side := g.Offense; side.up == side.pitcherSlot {
		g.considerBattingForPitcher()
	} else if g.liftsStarter() {
		g.pinchHitForFielder()
	}
}

func (g *Game) faceOff() {
	up := g.Offense.up
	stance := g.Offense.stances[(g.Outing.throws+up)&31]
	g.Stance, g.on[Plate] = stance, g.Outing.charge|stance.legs|runner(up)
}

// PitcherBats reports whether the batter is his club's pitcher.
func (g *Game) PitcherBats() bool {
	return g.Offense.up == g.Offense.pitcherSlot && !g.Offense.needsPitcher && !g.Offense.Club.twoWay
}
