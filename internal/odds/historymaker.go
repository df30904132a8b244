package odds

import (
	"fmt"
	"strconv"

	"github.com/waxpack/waxpack/internal/cards/hmb"
)

// The decider die shows its bullet half of the time.
const die, twoDice, decider = 6, 36, 2

func faces(result string, from, to int) Cell {
	on := fmt.Sprintf("%d-%d", from, to)
	if from == to {
		on = strconv.Itoa(from)
	} else if from > to {
		on = hmb.None
	}
	return cell(result, on, max(to-from+1, 0), die)
}

func totals(result string, t hmb.Totals) Cell { return cell(result, t.String(), t.Ways(), twoDice) }

// HistoryMaker returns the odds of the auto-strategy charts.
func HistoryMaker(c *hmb.Charts) []Chart {
	starters := Chart{Title: "Starting pitcher", Note: "Add two dice."}
	for i, place := range [...]string{"1st", "2nd", "3rd", "4th", "5th"} {
		starters.add(place+" in the rotation", totals("starts", c.Starters[i]))
	}

	locations := Chart{Title: "Hit location", Note: "One die, when the game names no fielder."}
	for _, batter := range []string{"left", "right"} {
		left := batter == "left"
		for _, part := range []struct {
			name  string
			faces int
		}{{"infield", c.Infield}, {"outfield", c.Outfield}} {
			outfield := part.name == "outfield"
			locations.add(fmt.Sprintf("bats %s, %s: %s or %s", batter, part.name, c.Location(left, outfield, 0), c.Location(left, outfield, die+1)),
				faces("middle", 1, part.faces), faces("corner", part.faces+1, die))
		}
	}

	strategy := Chart{Title: "Strategy roll", Note: "Runner on first, under two outs. Roll the decider and add black and white."}
	bullet := func(label string, t hmb.Totals) {
		strategy.add("bullet: "+label, cell("chance", t.String(), t.Ways(), twoDice*decider))
	}
	bullet("hit and run", c.HitAndRun)
	bullet("bunt chart", c.CheckBunt)
	bullet("swing away", hmb.AllTotals&^(c.HitAndRun|c.CheckBunt))
	strategy.add("blank: steal attempt chart", cell("chance", hmb.AllTotals.String(), 1, decider))

	bunt := Chart{Title: "Bunt", Note: "The silver die, by the batter's quality. With two qualities, take the one further down."}
	attempt := Chart{Title: "Steal attempt", Note: "Black and white, by the quality of the runner on first."}
	closePlay := Chart{Title: "Runner Safe?", Note: "The silver die is safe on these faces, by runner and catcher."}
	safe := Chart{Title: "Safe, of all attempts", Note: "Steal resolution and Runner Safe? together."}
	pickoff := Chart{Title: "2-6-6 pickoff", Note: "One die, when a runner is picked off first. On 6*, a blank decider is caught stealing."}
	for row, quality := range hmb.Runners() {
		runner := string(quality)
		batter := runner + map[hmb.Running]string{hmb.Active: " or " + string(hmb.SemiSadSack), hmb.DoubleActive: " or " + string(hmb.SadSack)}[quality]
		bunt.add(batter, faces("bunts", 1, c.Bunt[row]), faces("swings away", c.Bunt[row]+1, die),
			cell("bunts per roll", "", c.CheckBunt.Ways()*c.Bunt[row], decider*twoDice*die))
		attempt.add(runner, totals("goes", c.Attempt[row]), totals("holds", hmb.AllTotals&^c.Attempt[row]),
			cell("goes per roll", "", c.Attempt[row].Ways(), decider*twoDice))
		var onSilver, overall []Cell
		for column, catcher := range hmb.Catchers() {
			number := c.RunnerSafe[row][column]
			onSilver, overall = append(onSilver, faces(string(catcher), 1, number)), append(overall, cell(string(catcher), "", c.SafeWays(number), twoDice*die))
		}
		closePlay.add(runner, onSilver...)
		safe.add(runner, overall...)
		if n := c.Pickoff[row]; n < die {
			pickoff.add(runner, faces("picked off", 1, n), faces("caught stealing", n+1, die))
		} else {
			pickoff.add(runner, cell("picked off", "1-6*", die*decider-1, die*decider), cell("caught stealing", "6*", 1, die*decider))
		}
	}

	resolution := Chart{Title: "Steal resolution", Note: "Roll again: add black and white, and keep the silver die."}
	resolution.add("stolen base", totals("chance", c.Stolen))
	resolution.add("caught stealing", totals("chance", c.Caught))
	resolution.add("Runner Safe?", totals("chance", c.ClosePlay()))
	return []Chart{starters, locations, strategy, bunt, attempt, resolution, closePlay, safe, pickoff}
}
