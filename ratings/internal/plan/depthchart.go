package plan

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// places is the nine positions in a lineup, from catcher to designated hitter.
const places = int(bb.DH-bb.C) + 1

// depthChart is how a club shares out its starts.
type depthChart struct {
	hitters []*hitter
	games   []clubGame
	// against is the arm of each game's opposing starter.
	against []bb.Side
	// twoWay says that the club's pitchers are its everyday players.
	twoWay bool
}

type hitter struct {
	*stats.Stint
	member *schemas.Member
	starts float64
	// at, slots and versus share out his starts by place, by batting slot and
	// by the opposing arm. The last two are empty when the source does not say.
	at     [places]float64
	slots  [9]float64
	versus [2]float64
	// perStart is his plate appearances in a start, which tells where he batted.
	perStart float64
}

func newDepthChart(club *stats.Club, plan *schemas.Club, games []clubGame, throws map[bb.PlayerID]bb.Hand, speed Speed) *depthChart {
	d := &depthChart{games: games}
	var need [places]float64
	for _, g := range games {
		side, _ := bb.Matchup(bb.Right, throws[*g.opponent])
		d.against = append(d.against, side)
		for place := range need {
			if g.dh || bb.C+bb.Position(place) != bb.DH {
				need[place]++
			}
		}
	}
	// A pitcher is on the chart only in case nobody else can take the field.
	for i, s := range club.Stints {
		d.hitters = append(d.hitters, &hitter{Stint: s, member: &plan.Roster[i]})
	}
	d.twoWay = twoWay(club)
	d.countStarts(need)
	d.guessPositions(need, speed)
	d.balance(need)
	return d
}

// benchPA is the usual plate appearances in a game off the bench.
const benchPA = 1.0

// startPA is a starter's share of his slot's plate appearances, since some are taken out.
const startPA = 0.97

func (d *depthChart) countStarts(need [places]float64) {
	var pa, spots, known, guessed float64
	for _, h := range d.hitters {
		pa += float64(h.PA)
	}
	for _, n := range need {
		spots += n
	}
	usual := max(pa/9/float64(max(len(d.games), 1)), 2)
	var unknown []*hitter
	for _, h := range d.hitters {
		line, pitched := h.Bat(), 0.0
		if h.member.Pitching != nil {
			pitched = float64(h.member.Pitching.Starts)
		}
		switch {
		case h.readStarts():
		case !h.Player.Hitter():
			h.starts = h.fieldingStarts()
		case line.GS.IsKnown():
			h.starts = min(max(line.GS.Float()-pitched, h.fieldingStarts()), float64(h.PA))
		default:
			h.starts = float64(h.PA) / usual * startPA
			if games := line.G.Float(); games > 0 {
				h.starts = min(max((float64(h.PA)-float64(benchPA*games))/(float64(usual*startPA)-benchPA), 0), games)
			}
			if d.twoWay {
				h.starts = max(h.starts-pitched, 0)
			}
			guessed, unknown = guessed+h.starts, append(unknown, h)
			continue
		}
		known += h.starts
	}
	for _, h := range unknown {
		h.starts *= min(max(spots-known, 0)/max(guessed, 1), 2)
	}
	for _, h := range d.hitters {
		offBench := max(h.Bat().G.Float()-h.starts, 0)
		// Ten starts low in the order are added, to steady a part-timer's figure.
		const steady = 10
		h.perStart = (float64(h.PA) - float64(benchPA*offBench) + float64(steady*0.93*usual)) / (h.starts + steady)
	}
}

func (h *hitter) fieldingStarts() (starts float64) {
	for _, f := range h.Fielding {
		if f.Position != bb.P {
			starts += f.GS.Float()
		}
	}
	return starts
}

// readStarts takes his starts from the season's table, if it has him.
func (h *hitter) readStarts() bool {
	for _, line := range h.Starts {
		if line.Position < bb.C || line.Position > bb.DH || line.Slot < 1 || line.Slot > 9 {
			continue
		}
		games := float64(line.Games)
		side, _ := bb.Matchup(bb.Right, line.Against)
		h.starts += games
		h.at[line.Position-bb.C] += games
		h.slots[line.Slot-1] += games
		h.versus[side] += games
	}
	return len(h.Starts) > 0
}

func (h *hitter) addTime(position bb.Position, time float64) {
	switch {
	case position == bb.OF:
		for field := bb.LF; field <= bb.RF; field++ {
			h.at[field-bb.C] += time / 3
		}
	case position > bb.P:
		h.at[position-bb.C] += time
	}
}

func total(shares []float64) (sum float64) {
	for _, share := range shares {
		sum += share
	}
	return sum
}

// bySpeed lists the places from the slowest player's to the fastest's.
var bySpeed = [places]bb.Position{bb.DH, bb.C, bb.FirstBase, bb.ThirdBase, bb.RF, bb.LF, bb.SecondBase, bb.SS, bb.CF}

// guessPositions shares out each man's starts by his fielding lines or his
// listed positions. Those with neither fill what is left, in order of speed.
func (d *depthChart) guessPositions(need [places]float64, speed Speed) {
	var unplaced []*hitter
	for _, h := range d.hitters {
		if total(h.at[:]) == 0 {
			for _, f := range h.Fielding {
				h.addTime(f.Position, float64(TimeAt(f)))
			}
		}
		if total(h.at[:]) == 0 {
			for i, position := range h.member.Positions {
				h.addTime(position, 1/float64((1+i)*(1+i)))
			}
		}
		sum := total(h.at[:])
		if sum == 0 && h.Player.Hitter() {
			unplaced = append(unplaced, h)
		}
		for place := range h.at {
			if sum > 0 {
				h.at[place] = float64(h.at[place] * (h.starts / sum))
				need[place] -= h.at[place]
			}
		}
	}
	slices.SortStableFunc(unplaced, func(a, b *hitter) int { return cmp.Compare(speed(a.Player), speed(b.Player)) })
	next := 0
	for _, h := range unplaced {
		for left := max(h.starts, 1e-3); left > 0; {
			place := bySpeed[next] - bb.C
			if need[place] < 1 && next < places-1 {
				next++
				continue
			}
			take := left
			if next < places-1 {
				take = min(left, need[place])
			}
			h.at[place] += take
			need[place], left = need[place]-take, left-take
		}
	}
}

// balance scales the chart until every place is filled and every man has his
// starts. A trace of time everywhere lets it cover a place that the source leaves empty.
func (d *depthChart) balance(need [places]float64) {
	const rounds, trace = 200, 1e-4
	for _, h := range d.hitters {
		outfield := total(h.at[bb.LF-bb.C : bb.DH-bb.C])
		for place := range h.at {
			switch position := bb.C + bb.Position(place); {
			case position == bb.DH:
				h.at[place] += float64(100 * trace * h.starts)
			case position.Outfield():
				h.at[place] += float64(trace*h.starts) + float64(100*trace*outfield)
			default:
				h.at[place] += float64(trace * h.starts)
			}
		}
	}
	scale := total(need[:])
	if starts := d.sum(func(h *hitter) float64 { return h.starts }); starts > 0 {
		scale /= starts
	}
	for range rounds {
		for place := range need {
			if filled := d.sum(func(h *hitter) float64 { return h.at[place] }); filled > 0 {
				for _, h := range d.hitters {
					h.at[place] *= need[place] / filled
				}
			}
		}
		for _, h := range d.hitters {
			if sum := total(h.at[:]); sum > 0 {
				for place := range h.at {
					h.at[place] *= min(h.starts*scale, float64(len(d.games))) / sum
				}
			}
		}
	}
}

func (d *depthChart) sum(of func(*hitter) float64) (sum float64) {
	for _, h := range d.hitters {
		sum += of(h)
	}
	return sum
}
