package ballgame

// turn is a batter's place among a Game's stances: by his side, the pitcher's hand and his slot in the order.
type turn uint8

const perHand, perSide turn = 16, 64

func (t turn) slot() uint8 { return uint8(t % perHand) }

// after gives the next turn, without a branch to mispredict.
var after = func() (next [256]turn) {
	for t := range next {
		next[t] = turn(t + 1 - 9*Count(turn(t).slot() == 8))
	}
	return next
}()

// NextBatter lets both managers make their changes, and brings up one batter for PlayBatters.
func (g *Game) NextBatter() {
	if g.up = after[g.up]; g.mayChange() {
		g.considerChanges()
	}
	g.Face(g.Up())
	g.watch = 0
}

func (g *Game) mayChange() bool {
	return g.Outing.BF() > g.Outing.hook || g.pinchSpots&(1<<(g.up&63)) != 0
}

func (g *Game) considerChanges() {
	if g.Outing.BF() > g.Outing.hook {
		g.considerRelief()
	}
	if g.up.slot() == g.Offense.pitcherSlot {
		g.considerBattingForPitcher()
	} else if g.liftsStarter() {
		g.pinchHitForFielder()
	}
}

// Up returns the stance of the batter who is up.
func (g *Game) Up() *Stance { return g.stances[g.up] }

// OnDeck returns that of the man after him.
func (g *Game) OnDeck() *Stance { return g.stances[after[g.up]] }

// AtBat is the Number of the side that is batting.
func (g *Game) AtBat() int { return int(g.up/perSide) & 1 }

// Face starts a batter's turn. Only a routine play can do without it.
func (g *Game) Face(stance *Stance) {
	// A literal with the state in it would be built on the stack and copied, which stalls.
	g.play = play{}
	g.play.from, g.on[Plate], g.Stance = g.BaseOut, g.asRunner(stance), stance
}

func (g *Game) asRunner(batter *Stance) runner { return batter.legs + g.Outing.charge + runner(g.up) }

// StepUp moves down the order and returns the next stance, or nil if the
// half-inning is over or a manager wants a word first.
func (g *Game) StepUp() *Stance {
	next := after[g.up]
	if g.Over() || g.Outing.BF() >= g.watch || g.pinchSpots&(1<<(next&63)) != 0 {
		return nil
	}
	g.up = next
	return g.stances[next]
}

// StopAt makes StepUp stop once the pitcher has faced so many.
func (g *Game) StopAt(batters int) { g.watch = min(g.watch, batters) }

// PitcherBats reports whether the batter is his club's pitcher.
func (g *Game) PitcherBats() bool {
	side := g.Offense
	return g.up.slot() == side.pitcherSlot && !side.needsPitcher && !side.Club.twoWay
}

// LeadsOff reports whether the batter is the first of the half-inning.
func (g *Game) LeadsOff() bool { return g.Defense.faced() == g.half.began }

// everyHand turns a bit for each place in the order into one for each of a side's turns.
func everyHand(slots uint16) uint64 { return uint64(slots) * (1 | 1<<perHand | 1<<(2*perHand)) }
