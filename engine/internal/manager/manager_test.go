package manager

import (
	"math"
	"testing"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestADrawIsByWeightAmongThoseAllowed(t *testing.T) {
	const draws = 60_000
	m := &Manager{Dice: game.NewDice(1, 1), usage: usage{played: 3, players: make([]playerUsage, 5)}}
	var men []*playerPlan
	for place := range m.players {
		men = append(men, &playerPlan{Player: &game.Player{Place: place}, lastGame: 9})
	}
	// The last has yet to join the club.
	men[4].firstGame = 4
	weigh := func(p *playerPlan, _ *playerUsage, _ int) int { return []int{1, 0, 2, 3, 9}[p.Place] }
	for barred, want := range [][5]float64{{0, 0, 2. / 5, 3. / 5, 0}, {1. / 6, 0, 2. / 6, 3. / 6, 0}} {
		var got [5]float64
		for range draws {
			got[m.weightedDraw(men, weigh, func(p *playerPlan) bool { return p.Place != barred }).Place] += 1. / draws
		}
		for i := range got {
			if math.Abs(got[i]-want[i]) > 4*math.Sqrt(want[i]/draws) {
				t.Errorf("without man %d, the shares are %.3f, want %.3f", barred, got, want)
			}
		}
	}
	if p := m.weightedDraw(men, weigh, func(*playerPlan) bool { return false }); p != nil {
		t.Errorf("man %d was drawn, and nobody is allowed", p.Place)
	}
}

func TestARelieverRests(t *testing.T) {
	for _, c := range []struct {
		days    []bb.Date
		batters int
		rested  bb.Date
	}{{[]bb.Date{10}, 4, 11}, {[]bb.Date{10, 11}, 4, 12}, {[]bb.Date{10, 11, 12}, 4, 14}, {[]bb.Date{9, 11, 12}, 4, 13}, {[]bb.Date{10, 11, 12, 14}, 4, 15}, {[]bb.Date{10}, 12, 12}} {
		var r rest
		for _, today := range c.days {
			r.pitched(today, &scoring.Outing{BF: c.batters})
		}
		if r.rested(c.rested-1) || !r.rested(c.rested) {
			t.Errorf("after %d batters on each of %d he is first rested on %d, want %d", c.batters, c.days, r.restedOn, c.rested)
		}
	}
}
