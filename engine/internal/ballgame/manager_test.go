package ballgame

import (
	"math"
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestAHatDrawsByWeightAndWithoutWhatWasRemoved(t *testing.T) {
	const draws = 60_000
	dice := NewDice(1, 1)
	// The second account is overdrawn, and the last has no weight.
	h := ledger{1, -5, 2, 3, 9}.weigh([]claim{claimOn(0, 10), claimOn(1, 10), claimOn(2, 10), claimOn(3, 10), claimOn(4, 0)}, 0, make(hat, 8))
	for removed, want := range [][5]float64{{1. / 6, 0, 2. / 6, 3. / 6, 0}, {0, 0, 2. / 5, 3. / 5, 0}} {
		if removed > 0 {
			h.remove(0)
		}
		var got [5]float64
		for range draws {
			got[h.draw(&dice)] += 1. / draws
		}
		for i := range got {
			if math.Abs(got[i]-want[i]) > 4*math.Sqrt(want[i]/draws) {
				t.Errorf("with %d removed, the shares are %.3f, want %.3f", removed, got, want)
			}
		}
	}
	h.remove(3)
	if h.remove(2); h.draw(&dice) != -1 {
		t.Error("an empty hat gave an entry")
	}
}

func TestARelieverRestsAfterThreeDaysRunning(t *testing.T) {
	// The days cross the end of a byte.
	for _, c := range []struct {
		days []day
		fit  day
	}{{[]day{254}, 255}, {[]day{254, 255}, 256}, {[]day{254, 255, 256}, 258}, {[]day{253, 255, 256}, 257}, {[]day{254, 255, 256, 258}, 259}} {
		a := fresh
		for _, today := range c.days {
			a.pitchOn(today)
		}
		// A shorter rest does not replace a longer.
		if a.restUntil(c.fit - 1); a.rested(c.fit-1) || !a.rested(c.fit) {
			t.Errorf("after pitching on %v he is not first fit on %d", c.days, c.fit)
		}
	}
}

func TestLiftsFollowTheTurnsToSpare(t *testing.T) {
	const games, starts = 20_000, 10
	g, side := &Game{Dice: NewDice(1, 1)}, &Side{ledger: make(ledger, 9)}
	side.reserves = new(posting)
	// The man in each place has a quarter of a turn more to spare for each start than the one before.
	spare := func(slot int) float64 { return float64(slot-1) / 4 }
	var lifted [9][4]float64
	for range games {
		for slot := range side.accounts {
			side.accounts[slot], side.reserves.shares[slot] = account(slot), 1<<16*fine/starts
			side.ledger[slot] = turnsBeforeLift - int32(spare(slot)*starts*wholePA)
		}
		g.planLifts(side)
		for slot := range lifted {
			for i, level := range []liftLevel{earlyLift, usualLift, platoonLift, routLift} {
				lifted[slot][i] += float64(side.lifts.at(level)>>slot&1) / games
			}
		}
	}
	for slot, got := range lifted {
		for i, chance := range []float64{spare(slot)/2 - .25, spare(slot), 1.5 * spare(slot), 3 * spare(slot)} {
			if want := min(max(chance, 0), 1); math.Abs(got[i]-want) > 4*math.Sqrt(want*(1-want)/games)+1e-9 {
				t.Errorf("with %.2f turns to spare he is lifted %.3f of the time at level %d, want %.3f", spare(slot), got[i], i, want)
			}
		}
	}
}

func TestMaySignMissesNoSign(t *testing.T) {
	dice := NewDice(1, 1)
	for range 2000 {
		u := urges{dice.Roll(1 << dice.Roll(30)), dice.Roll(1 << dice.Roll(30)), dice.Roll(1 << dice.Roll(30)), dice.Roll(1 << dice.Roll(30))}
		l := Leanings{Leaning(dice.Roll(45)), Leaning(dice.Roll(45)), Leaning(dice.Roll(45))}
		signs := writePage(spot{inningsLeft: dice.Roll(6), lead: dice.Roll(11) - 5}).signs
		EachState(func(s BaseOut) {
			w := signs.exact[s]
			bunt := max(u.bunt*int(l.Bunter)*int(w.bunt), u.pitcherBunt*signScale*int(w.pitcherBunt))
			hunches := min(u.walk*int(l.Danger)*int(w.walk[1])+bunt+u.hitAndRun*int(l.Contact)*int(w.hitAndRun), 1<<32)
			g := Game{BaseOut: s, Stance: &Stance{urges: u.most(l, u.walk, true)}, scoreboard: scoreboard{book: &page{signs: signs}}}
			if hunches > 0 && !g.MaySign(g.Stance, Throw(hunches-1)) {
				t.Fatalf("%+v and %+v give a sign on hunch %d in state %d, and MaySign says no", u, l, hunches-1, s)
			}
		})
	}
}

func TestAMeanRoundsByTheHunch(t *testing.T) {
	for _, c := range []struct {
		mean  bb.Fixed
		hunch Throw
		want  int
	}{{bb.One * 9 / 4, 3<<30 - 1, 2}, {bb.One * 9 / 4, 3 << 30, 3}, {-bb.One / 4, 1<<30 - 1, -1}, {-bb.One / 4, 1 << 30, 0}, {math.MaxInt64, 0, 1_000_000}} {
		if got := meanOf(c.mean).about(c.hunch); got != c.want {
			t.Errorf("%s on a hunch of %d is %d, want %d", c.mean, c.hunch, got, c.want)
		}
	}
}
