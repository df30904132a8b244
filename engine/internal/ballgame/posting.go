package ballgame

import bb "github.com/waxpack/waxpack/schemas/baseball"

// posting is one club's lineup and reserves for a fixture. It is drawn up once
// for all the replays that play the fixture side by side.
type posting struct {
	lineup  lineup
	stances batting
	bench   bench
	pen     pen
	// These are by place in the order: what today should bring the starter's account,
	// 2^16 fine parts over his starts from today on, and a glove who waits to take the field.
	starts [9]int32
	shares [9]int64
	gloves [9]*Player
	// These are the pitchers' turns at bat and the relief games that are due by tonight.
	pitcherPace, reliefPace int32
}

func (g *Game) post(f *Fixture, replays int) {
	g.Fixture = f
	g.day++
	g.today = dayOf(f.Date, g.opening)
	for i := range g.posted {
		p, card := &g.posted[i], &f.Cards[i]
		p.lineup = lineup{Card: *card, top: 1 - i, lastUp: lastSlot, pitcherSlot: noSlot, reserves: p}
		for slot, man := range card.Order {
			position := card.Positions[slot]
			p.lineup.station(position, man)
			if man == card.Pitcher && (position == bb.P || !g.season.PitcherStaysAsDH) {
				p.lineup.pitcherSlot, p.lineup.pinchSpots = uint8(slot), 1<<slot
			}
			g.start(man, replays)
			p.lineup.seat(&p.stances, uint8(slot), man)
			man.startsLeft = max(man.startsLeft-1, 0)
			p.starts[slot], p.shares[slot] = card.Club.startPA(man, slot, position), 1<<16*fine/int64(man.startsLeft+1)
		}
		p.lineup.station(bb.P, card.Pitcher)
		g.start(card.Pitcher, replays)
		p.pitcherPace, p.reliefPace = card.Club.pace(card.Club.realPitcherPA), card.Club.pace(card.Club.realReliefGames)
		p.bench.list(card.Club, g.day)
		p.pen.list(card.Club, g.day)
		// The game points at outings, so the list must never have to grow.
		if room := len(card.Club.Players); cap(g.Sides[i].Outings) < room {
			g.Sides[i].Outings = make([]Outing, 0, room)
		}
		if room := len(card.Club.Players); len(g.hat) < room {
			g.hat, g.suited = make(hat, room), make([]claim, room)
		}
	}
	if g.trial != nil {
		g.trial.meetings.post(f)
	}
}

func (g *Game) start(p *Player, replays int) {
	if p.startedOn != g.day {
		p.startedOn, p.role = g.day, starting
		p.Batting.Games += int64(replays)
		p.Batting.Starts += int64(replays)
	}
}

// closeDay follows the last replay of a fixture.
func (g *Game) closeDay() {
	for i := range g.Sides {
		g.Sides[i].Club.played++
	}
	if g.trial != nil {
		g.trial.meetings.closeDay(g.Fixture)
	}
}

func (g *Game) inGame(p *Player) bool { return p.startedOn == g.day || p.enteredIn == g.number }

func (g *Game) enter(p *Player) {
	if !g.inGame(p) {
		p.enteredIn, p.role = g.number, offTheBench
		p.Batting.Games++
	}
}
