package odds

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/quantum"
)

// tally counts the ways to each result.
type tally map[quantum.Result]int

// chart lists the results, the likeliest first.
func (t tally) chart(title, note string) Chart {
	chart, all := Chart{Title: title, Note: note}, 0
	for _, ways := range t {
		all += ways
	}
	for _, result := range slices.SortedFunc(maps.Keys(t), func(a, b quantum.Result) int { return cmp.Or(t[b]-t[a], cmp.Compare(a, b)) }) {
		chart.add(string(result), cell("chance", "", t[result], all))
	}
	return chart
}

func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// Quantum returns the odds of the optional plays, each from a full deck.
func Quantum() []Chart {
	steals := Chart{Title: "Steal", Note: "Four cards: three or more of a colour for second, two of each for third, all alike for home."}
	late := Chart{Title: "Steal after the event indicator", Note: "A runner who fails is still safe if the batter is."}
	hands := choose(quantum.DeckSize, quantum.StealCards)
	for i, base := range []string{"second", "third", "home"} {
		safe := 0
		for reds := range quantum.StealCards + 1 {
			if quantum.Steals(i+2, reds) {
				safe += choose(quantum.DeckSize/2, reds) * choose(quantum.DeckSize/2, quantum.StealCards-reds)
			}
		}
		steals.add(base, cell("safe", "", safe, hands), cell("out", "", hands-safe, hands))
		// An indicator of unknown colour leaves the next four cards' odds as they were.
		if base != "home" {
			late.add(base, cell("safe", "", safe, hands), cell("out if the batter is", "", hands-safe, hands))
		}
	}

	empty, runnersOn, singles, flies, grounders, hitAndRun := tally{}, tally{}, tally{}, tally{}, tally{}, tally{}
	for c := range quantum.Card(quantum.DeckSize) {
		empty[quantum.Bunt(c, false)]++
		runnersOn[quantum.Bunt(c, true)]++
		switch line := quantum.Result(fmt.Sprintf("to %s: %s", c.Fielder(), quantum.Advance(c))); {
		case c.IsSingle():
			singles[line]++
		case c.IsFly():
			flies[line]++
		case c.IsGrounder():
			grounders[line]++
		}
		for indicator := range quantum.Card(quantum.DeckSize) {
			if indicator != c {
				hitAndRun[quantum.HitAndRun(indicator, c)]++
			}
		}
	}
	return []Chart{steals, late,
		empty.chart("Bunt, bases empty", "Each card."), wholeBunt(empty).chart("Whole bunt, bases empty", "Cards are drawn until one of these."),
		runnersOn.chart("Sacrifice or squeeze", "Each card."), wholeBunt(runnersOn).chart("Whole sacrifice or squeeze", "Cards are drawn until one of these."),
		tally{walk: 1}.chart("Intentional walk", "Four cards, whatever they are."),
		singles.chart("Single", "The first black odd card."), flies.chart("Fly out", "The first red odd card."),
		grounders.chart("Ground out", "The first even card. With the bases empty the batter is out on any."),
		hitAndRun.chart("Hit and run", "The event indicator and the next card. After a foul, draw both again."),
	}
}

// The ways that a count ends a bunt.
const (
	walk       quantum.Result = "walk"
	twoStrikes quantum.Result = "two strikes, back to the batter's card"
)

// wholeBunt follows every order of the cards to the end of the bunt.
func wholeBunt(left tally) tally {
	// Three balls and a strike can come before the card that ends it.
	const longest = 5
	ends := tally{}
	var draw func(balls, strikes, orders int)
	draw = func(balls, strikes, orders int) {
		drawn := balls + strikes
		end := func(result quantum.Result, orders int) {
			for n := drawn + 1; n < longest; n++ {
				orders *= quantum.DeckSize - n
			}
			ends[result] += orders
		}
		for result, cards := range left {
			strike := result == quantum.Strike || result == quantum.Foul
			left[result]--
			switch {
			case strike && strikes == 1:
				end(twoStrikes, orders*cards)
			case strike:
				draw(balls, strikes+1, orders*cards)
			case result != quantum.Ball:
				end(result, orders*cards)
			case balls == 3:
				end(walk, orders*cards)
			default:
				draw(balls+1, strikes, orders*cards)
			}
			left[result]++
		}
	}
	draw(0, 0, 1)
	return ends
}
