package ballgame

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/trials"
)

// meetings counts who faced whom. A fixture's are kept in a small table, which
// all its replays share, and then added to a list. A nil one counts nothing.
type meetings struct {
	// today is by side at bat, and by the batter's and the pitcher's places on their rosters.
	today []int32
	width int
	// met lists the cells of today that are in use, up to pairs.
	met   []int32
	pairs int
	// days has a list for each fixture, so that none is copied to make room.
	days [][]trials.Meeting
}

func (m *meetings) post(f *Fixture) {
	if m == nil {
		return
	}
	m.width = max(len(f.Cards[0].Club.Players), len(f.Cards[1].Club.Players))
	if cells := 2 * m.width * m.width; len(m.today) < cells {
		m.today, m.met = make([]int32, cells), make([]int32, cells+1)
	}
}

func (m *meetings) record(g *Game) {
	cell := (Count(g.Bottom())*m.width+int(g.Batter.place))*m.width + int(g.Pitcher().place)
	m.met[m.pairs] = int32(cell)
	m.pairs += Count(m.today[cell] == 0)
	m.today[cell]++
}

func (m *meetings) closeDay(f *Fixture) {
	if m == nil {
		return
	}
	width, list := uint32(m.width), make([]trials.Meeting, 0, m.pairs)
	for _, cell := range m.met[:m.pairs] {
		row := uint32(cell) / width
		side := Count(row >= width)
		defense := f.Cards[1-side].Club
		batter, pitcher := f.Cards[side].Club.Players[int(row)-side*m.width], defense.Players[uint32(cell)%width]
		stance := &batter.stances[starting][pitcher.throws/perHand]
		list = append(list, trials.Meeting{Batter: batter.BatterCard, Pitcher: pitcher.PitcherCard, Defense: int16(defense.Index), Park: int16(f.Park),
			BatterColumn: stance.BatterColumn, PitcherColumn: stance.PitcherColumn, Count: m.today[cell]})
		m.today[cell] = 0
	}
	m.days, m.pairs = append(m.days, list), 0
}

// merged returns the list in order, with each meeting once.
func (m *meetings) merged(batters, pitchers int) []trials.Meeting {
	if m == nil {
		return nil
	}
	// Two stable counting passes leave only each pair's few parks to compare.
	total := 0
	for _, day := range m.days {
		total += len(day)
	}
	byPitcher, byBoth := make([]trials.Meeting, total), make([]trials.Meeting, total)
	deal(byPitcher, m.days, pitchers, func(m *trials.Meeting) int32 { return m.Pitcher })
	m.days = nil
	deal(byBoth, [][]trials.Meeting{byPitcher}, batters, func(m *trials.Meeting) int32 { return m.Batter })
	merged := byPitcher[:0]
	pair := 0
	for _, next := range byBoth {
		if pair < len(merged) && (merged[pair].Batter != next.Batter || merged[pair].Pitcher != next.Pitcher) {
			pair = len(merged)
		}
		at := pair
		for at < len(merged) && compareMeetings(&merged[at], &next) < 0 {
			at++
		}
		if at < len(merged) && compareMeetings(&merged[at], &next) == 0 {
			merged[at].Count += next.Count
		} else {
			merged = slices.Insert(merged, at, next)
		}
	}
	return merged
}

func compareMeetings(a, b *trials.Meeting) int {
	rest := func(m *trials.Meeting) int {
		return int(m.Defense)<<18 | int(m.Park)<<2 | int(m.BatterColumn<<1|m.PitcherColumn)
	}
	return cmp.Compare(rest(a), rest(b))
}

func deal(into []trials.Meeting, lists [][]trials.Meeting, piles int, pile func(*trials.Meeting) int32) {
	next := make([]int, piles+1)
	for _, list := range lists {
		for i := range list {
			next[pile(&list[i])+1]++
		}
	}
	for i := range piles {
		next[i+1] += next[i]
	}
	for _, list := range lists {
		for i := range list {
			at := &next[pile(&list[i])]
			into[*at] = list[i]
			*at++
		}
	}
}
