package retrosheet

import (
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Retrosheet numbers these two roles after the DH.
const (
	pinchHitter = 11
	pinchRunner = 12
)

const (
	lineupSlots = 9
	// maxPlayers bounds a club's players in one game, at twice any real roster.
	maxPlayers = 80
)

// appearance is one player's part in one game.
type appearance struct {
	*stint
	started bool
	// pitched says that he was on the mound for a play, not only announced.
	pitched bool
	played  [bb.DH + 1]bool
	// pa and faced count his plate appearances as batter and as pitcher.
	pa, faced                   int
	runsCharged, markedUnearned int
	// earnedRuns is from his data record.
	earnedRuns bb.Count
}

// spot is a place in the batting order.
type spot struct {
	*appearance
	position bb.Position
}

// team is one club in one game.
type team struct {
	id      bb.TeamID
	club    *club
	players []*appearance
	// order has at index 0 a pitcher who does not bat.
	order    [lineupSlots + 1]spot
	fielders [bb.RF + 1]*appearance
	// starter is the man announced, until someone has pitched.
	starter *appearance
	runs    int
	// batted totals its batting from each side of the plate.
	batted parkTally
	// lastUp is the place in the order of the last man to finish batting.
	lastUp int
	moves  moves
	// alignment is its fielders as they stood for the last fair ball.
	alignment *alignment
}

func (t *team) pitcher() *appearance { return t.fielders[bb.P] }

func (t *team) find(id bb.PlayerID) *appearance {
	for _, a := range t.players {
		if a.ID == id {
			return a
		}
	}
	return nil
}

// lineupRecord reads a start or a sub record.
func (g *game) lineupRecord(f fields) error {
	s, sideOK := number(f[3], int(visitors), int(hosts))
	slot, slotOK := number(f[4], 0, lineupSlots)
	role, roleOK := number(f[5], int(bb.P), pinchRunner)
	starts := f[0] == "start"
	if f[1] == "" || !sideOK || !slotOK || !roleOK {
		return fmt.Errorf("a %s record has the player's id, his name, 0 or 1 for the club, his place in the order from 0 to 9, and his position from 1 to 12", f[0])
	}
	t := &g.sides[s]
	switch {
	case starts && (g.inning > 0 || role > int(bb.DH)):
		return errors.New("a start record comes before the first play, and has a position from 1 to 10")
	case starts && t.order[slot].appearance != nil:
		return fmt.Errorf("%s has two starters in place %d of the order", t.id, slot)
	case len(t.players) == maxPlayers:
		return fmt.Errorf("%s has used %d players in one game", t.id, maxPlayers)
	}
	man := t.find(playerID(f[1]))
	fresh := man == nil
	if fresh {
		man = &appearance{stint: g.totals.stintOf(playerID(f[1]), f[2], t.id, g.date), started: starts}
		man.games++
		man.starts += count(starts)
		t.players = append(t.players, man)
	}
	if !starts {
		g.noteSubstitute(side(s), t.order[slot], man, role, fresh)
		g.substitute(side(s), t.order[slot].appearance, man, role)
	}
	t.assign(man, slot, role, starts)
	return nil
}

// substitute notes who is charged with the count so far, and replaces a runner.
func (g *game) substitute(s side, leaving, entering *appearance, role int) {
	pa := &g.pa
	if s != g.batting {
		behind := pa.balls == 3 || pa.balls == 2 && pa.strikes < 2
		if role == int(bb.P) && behind && pa.walkPitcher == nil {
			pa.walkPitcher = g.defense().pitcher()
		}
		return
	}
	if role == pinchHitter && pa.strikes == 2 && pa.strikeoutBatter == nil {
		pa.strikeoutBatter, pa.strikeoutBats = pa.batter, pa.bats
	}
	if role == pinchHitter {
		pa.bats = bb.UnknownHand
	}
	for b := first; b <= third; b++ {
		if leaving != nil && g.bases[b].appearance == leaving {
			g.bases[b].appearance = entering
		}
	}
}

// assign gives a man his place in the order and in the field.
func (t *team) assign(man *appearance, slot, role int, starts bool) {
	position := bb.Position(role)
	if role >= pinchHitter {
		// Rule 5.11(a)(4) and (6): who bats or runs for the DH becomes the DH.
		if position = bb.NoPosition; t.order[slot].position == bb.DH {
			position = bb.DH
		}
	}
	t.order[slot] = spot{man, position}
	if position == bb.NoPosition {
		return
	}
	if position != bb.DH {
		t.fielders[position] = man
	}
	if !man.played[position] {
		man.played[position] = true
		man.fielding[position].games++
		man.fielding[position].starts += count(starts)
	}
}

// start checks the starting lineups and enters the game in the schedule.
// The first play shows who bats first, with or without an htbf record.
func (g *game) start(batsFirst side) error {
	g.inning, g.batting, g.batsFirst = 1, batsFirst, batsFirst
	g.shape.Begin(&g.offense().club.shape, &g.defense().club.shape)
	for s := range g.sides {
		t := &g.sides[s]
		for n := 1; n <= lineupSlots; n++ {
			if t.order[n].appearance == nil {
				return fmt.Errorf("%s starts with nobody in place %d of the order", t.id, n)
			}
			if t.fielders[n] == nil {
				return fmt.Errorf("%s starts with nobody at %s", t.id, bb.Position(n))
			}
		}
		t.starter = t.pitcher()
	}
	away, host := &g.sides[visitors], &g.sides[hosts]
	g.totals.games = append(g.totals.games, schemas.Game{
		Date: g.date, Away: away.id, Home: host.id, Park: g.park, Night: g.night,
		Innings: g.innings, HomeBatsFirst: batsFirst == hosts,
		AwayPitcher: away.starter.ID, HomePitcher: host.starter.ID,
		AwayLineup: g.noteStarters(away, host), HomeLineup: g.noteStarters(host, away),
	})
	g.totals.series[schemas.Series{
		Away: g.offense().id, Home: g.defense().id, Park: g.park, Innings: g.innings,
		DH: away.order[0].appearance != nil || host.order[0].appearance != nil,
	}]++
	return nil
}

func (g *game) noteStarters(t, opponent *team) bb.Lineup {
	lineup := make(bb.Lineup, 0, lineupSlots)
	for slot, s := range t.order {
		if s.appearance == nil {
			continue
		}
		g.totals.starts[schemas.StartsLine{Player: s.ID, Team: t.id, Position: s.position, Slot: slot, Against: opponent.starter.Throws}]++
		if slot > 0 {
			lineup = append(lineup, bb.Spot{Player: s.ID, Position: s.position})
		}
		if s.position == bb.DH && s.appearance == t.starter {
			g.totals.conventions.pitcherAsDH = true
		}
	}
	return lineup
}
