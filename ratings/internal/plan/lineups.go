package plan

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/assign"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// startsDue is the starts that a hitter is behind his share so far. It is kept in whole
// units, so that no choice hangs on the last bit of a float.
type startsDue struct {
	*hitter
	// The rates are what each game adds.
	atRate, atDue         [places]int
	slotRate, slotDue     [9]int
	versusRate, versusDue [2]int
	played                [places]int
}

const (
	oneStart = 1 << 16
	// outOfPosition and absent outweigh any starts due, so such a man plays only if he must.
	outOfPosition, absent = 100 * oneStart, 10_000 * oneStart
)

func units(starts float64) int { return int(float64(starts*oneStart) + 0.5) }

func (d *depthChart) newStartsDue(h *hitter) *startsDue {
	a := &startsDue{hitter: h}
	var games [2]float64
	var dhGames float64
	for i, g := range d.games {
		if present(h.member, g.Date) {
			games[d.against[i]]++
			if g.dh {
				dhGames++
			}
		}
	}
	all, starts := max(games[0]+games[1], 1), total(h.at[:])
	for place, share := range h.at {
		a.atRate[place] = units(share / all)
	}
	a.atRate[places-1] = units(h.at[places-1] / max(dhGames, 1))
	left := games[bb.VsLeft] / all
	if known := total(h.versus[:]); known > 0 {
		left = h.versus[bb.VsLeft] / known
	}
	// Starts that one arm has no games for go to the other.
	versusLeft := max(min(starts*left, games[bb.VsLeft]), starts-games[bb.VsRight])
	a.versusRate = [2]int{units(versusLeft / max(games[bb.VsLeft], 1)), units((starts - versusLeft) / max(games[bb.VsRight], 1))}
	for slot, share := range h.slots {
		a.slotRate[slot] = units(share / max(total(h.slots[:]), 1))
	}
	return a
}

// fillLineups starts, in each game, the men with the most starts due.
func (d *depthChart) fillLineups(pitcherMayDH bool) {
	due := make([]*startsDue, len(d.hitters))
	for i, h := range d.hitters {
		due[i] = d.newStartsDue(h)
	}
	for i, g := range d.games {
		side, filled := d.against[i], places-1
		if g.dh {
			filled++
		}
		for _, a := range due {
			if present(a.member, g.Date) {
				a.versusDue[side] += a.versusRate[side]
				for place := range filled {
					a.atDue[place] += a.atRate[place]
				}
			}
		}
		picks := assign.Best(filled, len(due), func(place, who int) int {
			a := due[who]
			priority := a.atDue[place] + 2*a.versusDue[side] + a.versusDue[1-side]
			switch starter := a.member.ID == *g.pitcher; {
			case starter && (place < places-1 || !pitcherMayDH):
				return -10 * absent
			case !present(a.member, g.Date) || a.starts == 0:
				return priority - absent
			case a.at[place] < 0.2 && a.at[place] < 0.1*a.starts:
				// He has next to no starts here: under a fifth of one, and a tenth of his own.
				return priority - outOfPosition
			}
			return priority
		})
		var starters []*startsDue
		for place, who := range picks {
			a := due[who]
			a.atDue[place] -= oneStart
			a.versusDue[side] -= oneStart
			a.played[place]++
			starters = append(starters, a)
		}
		*g.lineup = battingOrder(starters, *g.pitcher)
	}
	for _, a := range due {
		a.listPositions()
	}
}

// battingOrder follows the slots that the season's table gives or, without
// it, puts first those who batted most often in a start.
func battingOrder(starters []*startsDue, pitcher bb.PlayerID) (lineup bb.Lineup) {
	order := make([]int, len(starters))
	for place := range order {
		order[place] = place
	}
	if slices.ContainsFunc(starters, func(a *startsDue) bool { return total(a.slots[:]) > 0 }) {
		for _, a := range starters {
			for slot, rate := range a.slotRate {
				a.slotDue[slot] += rate
			}
		}
		order = assign.Best(len(starters), len(starters), func(slot, place int) int { return starters[place].slotDue[slot] })
	} else {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(units(starters[b].perStart), units(starters[a].perStart)) })
	}
	for slot, place := range order {
		starters[place].slotDue[slot] -= oneStart
		lineup = append(lineup, bb.Spot{Player: starters[place].member.ID, Position: bb.C + bb.Position(place)})
	}
	if len(lineup) < places {
		lineup = append(lineup, bb.Spot{Player: pitcher, Position: bb.P})
	}
	return lineup
}

// listPositions gives a man with no known position those that the plan found for him.
func (a *startsDue) listPositions() {
	if len(a.member.Positions) > 0 || !a.Player.Hitter() {
		return
	}
	var positions bb.Positions
	for place := range places {
		if a.played[place] > 0 {
			positions = append(positions, bb.C+bb.Position(place))
		}
	}
	slices.SortStableFunc(positions, func(x, y bb.Position) int { return cmp.Compare(a.played[y-bb.C], a.played[x-bb.C]) })
	a.member.Positions = positions
}
