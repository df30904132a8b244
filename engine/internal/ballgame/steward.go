package ballgame

import (
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Duty is a job that the manager may want a player for.
type Duty uint8

// The duties.
const (
	ToStart Duty = iota
	ToPinchHit
	ToField
	ToStartPitching
	ToRelieve
)

// Steward enforces a game's rules on who may play and when: injuries, rest,
// limits and postponements. The manager chooses among those whom it allows.
type Steward interface {
	// Prepare may change the day's copy of the fixture, before lineups are checked.
	Prepare(f *Fixture)
	// Allows reports whether he may do the job against the other club's pitcher.
	Allows(p *Player, duty Duty, against *Player) bool
	EndGame()
}

// Appoint puts the games from now on under a steward.
func (g *Game) Appoint(s Steward) { g.steward = s }

func (g *Game) barred(p *Player, duty Duty) bool {
	return g.steward != nil && !g.steward.Allows(p, duty, g.Pitcher())
}

func benchDuty(position bb.Position) Duty {
	if position == bb.DH {
		return ToPinchHit
	}
	return ToField
}

// prepare returns the fixture as the steward lets it be played. A man whom
// nobody can replace plays anyway.
func (g *Game) prepare(scheduled *Fixture) *Fixture {
	f := new(*scheduled)
	g.steward.Prepare(f)
	for i := range f.Cards {
		card := &f.Cards[i]
		if g.steward.Allows(card.Pitcher, ToStartPitching, nil) {
			continue
		}
		if p := g.understudy(card, bb.P, nil); p != nil {
			if slot := slices.Index(card.Positions[:], bb.P); slot >= 0 {
				card.Order[slot] = p
			}
			card.Pitcher = p
		}
	}
	for i := range f.Cards {
		card, against := &f.Cards[i], f.Cards[1-i].Pitcher
		for slot, p := range card.Order {
			if p == card.Pitcher || g.steward.Allows(p, ToStart, against) {
				continue
			}
			if other := g.understudy(card, card.Positions[slot], against); other != nil {
				card.Order[slot] = other
			}
		}
	}
	return f
}

// understudy returns the busiest man who may start at a position. One who is
// with the club today goes before one who is not, and one who plays there before both.
func (g *Game) understudy(card *Card, position bb.Position, against *Player) (best *Player) {
	const present, suited = 1 << 20, 1 << 21
	most := -1
	for _, p := range card.Club.Players {
		duty, claim, work := ToStart, p.Member.PA, p.Member.Pitching
		switch {
		case p == card.Pitcher || slices.Contains(card.Order[:], p):
			continue
		case position == bb.P && work != nil:
			duty, claim = ToStartPitching, work.StartBF
		case position == bb.P || !slices.Contains(card.Club.bench, p):
			continue
		case p.plays(position):
			claim += suited
		}
		if p.gamesLeft(card.Club.played) > 0 {
			claim += present
		}
		if claim > most && g.steward.Allows(p, duty, against) {
			best, most = p, claim
		}
	}
	return best
}

// ReplaceBatter takes the batter out of the game, if the bench has anyone
// left. With nobody for his position, the new man plays out of his own.
func (g *Game) ReplaceBatter() {
	side, slot := g.Offense, g.up.slot()
	position, pitches := side.Positions[slot], slot == side.pitcherSlot
	if pitches && !g.anyReliever(side) || !pitches && g.Batter == side.Pitcher {
		return
	}
	p := g.pickFromBench(position, true)
	if p == nil {
		if p = g.pickFromBench(bb.DH, true); p == nil {
			return
		}
	}
	g.substitute(side, slot, p, "bats for")
	if pitches {
		side.needsPitcher, side.outing.reviewFrom = true, now
	} else {
		side.station(position, p)
	}
	g.faceAgain()
}

// ReplacePitcher takes the pitcher out of the game, if the bullpen has anyone left.
func (g *Game) ReplacePitcher() {
	g.relieve()
	g.faceAgain()
}

// NextReliever returns the man whom a club's manager would get ready now, or
// nil while he expects to stay with his pitcher.
func (g *Game) NextReliever(side *Side) *Player {
	// notice is the batters ahead that he looks.
	const notice = 2
	inning := g.Inning
	if side == &g.Sides[1] && (g.Bottom() || g.Over()) || g.Bottom() && g.Over() {
		inning++
	}
	if !g.doneBeforeInning(side, side.outing, inning, notice) {
		return nil
	}
	if side == g.Offense {
		return g.pickReliever(side, g.lead)
	}
	return g.pickReliever(side, -g.lead)
}

// faceAgain goes on with a turn in which one of the two men has changed.
func (g *Game) faceAgain() {
	notes := g.play
	g.Face(g.Up())
	g.play = notes
}
