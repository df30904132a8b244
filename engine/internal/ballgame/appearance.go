package ballgame

import (
	"slices"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Appearance is one man's place in a box score.
type Appearance struct {
	Player *Player
	Slot   int
	// Jobs are his positions in turn, after "PH" or "PR" if he came in so.
	Jobs       []string
	Substitute bool
}

// noteLineups sees every state of the batting orders, since an entry closes before each change.
func (l *Log) noteLineups(g *Game, entry *Entry) {
	for i := range g.Sides {
		side, card := &g.Sides[i], &g.Fixture.Cards[i]
		if l.Lineups[i] == nil {
			for slot, p := range card.Order {
				l.Lineups[i] = append(l.Lineups[i], Appearance{Player: p, Slot: slot, Jobs: []string{card.Positions[slot].String()}})
			}
		}
		for slot, p := range side.Order {
			at := slices.IndexFunc(l.Lineups[i], func(a Appearance) bool { return a.Player == p })
			if at < 0 {
				at, l.Lineups[i] = len(l.Lineups[i]), append(l.Lineups[i], Appearance{Player: p, Slot: slot, Substitute: true})
			}
			a := &l.Lineups[i][at]
			if job := g.job(side, slot, a, entry); job != "" && !slices.Contains(a.Jobs, job) {
				a.Jobs = append(a.Jobs, job)
			}
		}
	}
}

// job is what the man in a slot is doing now, if that is worth noting.
func (g *Game) job(side *Side, slot int, a *Appearance, entry *Entry) string {
	position := side.Positions[slot]
	switch {
	case a.Player == side.Pitcher:
		return bb.P.String()
	case side == g.Offense && a.Jobs == nil && slot == int(g.up.slot()):
		return "PH"
	case side == g.Offense && a.Jobs == nil:
		return "PR"
	case side == g.Defense && (a.Jobs == nil || !entry.Change && position != bb.P):
		return position.String()
	}
	return ""
}
