package hmb

import (
	"cmp"
	"context"
	"math"
	"math/bits"

	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// trialGames are the lengths of the trials. The ranges change how often a
// runner stays on first, so each trial plays those that the last one gave.
var trialGames = [...]int{2000, 4000, 9000}

const (
	// firstRound keeps these trials' dice apart from those that fit the cards.
	firstRound = 1000
	// mostReplays bounds the trials of a very short season.
	mostReplays = 100
	// rolls is the ways that the decider, black and white dice can fall.
	rolls = 2 * 36
	// safeRolls is the ways that the three dice of Runner Safe? can fall.
	safeRolls = 6 * 6 * 6
)

// byRow holds a count for each row of a chart.
type byRow [hmb.NumRunners]bb.Fixed

// seasonCounts is one season's counts, by the runner's or the bunter's row.
type seasonCounts struct{ steals, caught, sacrifices byRow }

// Add gives a set with finished cards its qualities and, if there are trials, its fitted charts.
func Add(ctx context.Context, set *schemas.CardSet, replay trials.Func) error {
	set.HistoryMaker = rate(&set.Targets)
	if replay == nil {
		return nil
	}
	charts := hmb.Standard()
	set.HistoryMaker.Fitted = &charts
	charts.HitAndRun = totalsOf(hitAndRunWays(&set.Targets.Plan), hmb.AllTotals)
	charts.CheckBunt &^= charts.HitAndRun
	real := realSeason(set)
	for round, games := range trialGames {
		trial, err := replay(ctx, set, trials.Request{Round: firstRound + round, Tactics: schemas.FittedTactics,
			Replays: min(games/len(set.Targets.Plan.Schedule)+1, mostReplays)})
		if err != nil {
			return err
		}
		f := chartFitter{&charts, &trial.Strategy, bb.Fixed(trial.Replays)}
		wanted := f.withoutGameTactics(real, trial, set.HistoryMaker.Players)
		f.attempts(&wanted)
		f.success(&wanted)
		f.bunts(&wanted.sacrifices)
	}
	return nil
}

// hitAndRunWays follows the clubs' running. No source records the call, so
// this takes the author's range to suit one steal attempt a game.
func hitAndRunWays(plan *schemas.Plan) int {
	var attempts bb.Fixed
	for _, club := range plan.Clubs {
		attempts += club.Running
	}
	const most = 12
	return min((attempts * bb.Fixed(hmb.Standard().HitAndRun.Ways()) / bb.Fixed(len(plan.Clubs))).Round(), most)
}

// realSeason shares out the league's totals as the players' own lines do.
func realSeason(set *schemas.CardSet) (s seasonCounts) {
	find, targets := set.HistoryMaker.Lookup(), &set.Targets
	var byTime byRow
	for i, pa := range playingTime(targets) {
		b := &targets.Batters[i]
		q := find(b.ID)
		s.steals[q.RunnerRow()] += b.Steals.Value * pa
		s.caught[q.RunnerRow()] += b.CaughtStealing.Value * pa
		byTime[q.BuntRow()] += pa * bb.One
	}
	for _, line := range set.Real.Batting {
		if line.Split == bb.SplitAll {
			s.sacrifices[find(line.Player).BuntRow()] += bb.Fixed(line.SH.Int()) * bb.One
		}
	}
	if targets.Partial || s.sacrifices == (byRow{}) {
		s.sacrifices = byTime
	}
	var sacrifices bb.Fixed
	for _, club := range targets.Plan.Clubs {
		sacrifices += club.Bunts.Season + club.PitcherBunts.Season
	}
	s.sacrifices.scaleTo(sacrifices)
	if !targets.Partial {
		s.steals.scaleTo(bb.Fixed(targets.League.Steals) * bb.One)
		s.caught.scaleTo(bb.Fixed(targets.League.CaughtStealing) * bb.One)
	}
	return s
}

func (r *byRow) scaleTo(total bb.Fixed) {
	ratio := total.Over(fit.Sum(r[:]))
	for i := range r {
		r[i] = r[i].Times(ratio)
	}
}

// chartFitter corrects the charts after one trial.
type chartFitter struct {
	*hmb.Charts
	seen    *trials.Strategy
	replays bb.Fixed
}

func (f chartFitter) perSeason(count int64) bb.Fixed { return bb.Fixed(count) * bb.One / f.replays }

// withoutGameTactics subtracts the steals and bunts that the game's own tactics gave in the trial.
func (f chartFitter) withoutGameTactics(s seasonCounts, trial *trials.Trial, players []schemas.PlayerQualities) seasonCounts {
	for i, p := range players {
		b := &trial.Batters[i]
		s.steals[p.RunnerRow()] -= f.perSeason(b.Steals)
		s.caught[p.RunnerRow()] -= f.perSeason(b.CaughtStealing)
		s.sacrifices[p.BuntRow()] -= f.perSeason(b.Sacrifices)
	}
	for row := range hmb.NumRunners {
		s.steals[row] += f.perSeason(f.seen.Steals[row])
		s.caught[row] += f.perSeason(f.seen.Caught[row])
		s.sacrifices[row] += f.perSeason(f.seen.Sacrifices[row])
	}
	return s
}

// leagueWeight is how much more a miss in the league's total counts than one in a row.
const leagueWeight = 4

// attempts fits a row at a time. No row is below the one before, and what one
// misses is carried on to the next, so that the league's total stays whole.
func (f chartFitter) attempts(wanted *seasonCounts) {
	var shortfall bb.Fixed
	ways := 0
	for row, spots := range f.seen.StealSpots {
		attempts := func(ways int) bb.Fixed { return f.perSeason(fit.Sum(spots[:])) * bb.Fixed(ways) / rolls }
		shortfall += wanted.steals[row] + wanted.caught[row]
		ways = fit.Cheapest(ways, hmb.AllTotals.Ways(), func(ways int) bb.Fixed { return fit.Abs(attempts(ways) - shortfall) })
		f.Attempt[row], shortfall = totalsOf(ways, hmb.AllTotals), shortfall-attempts(ways)
	}
}

// success fits Runner Safe? as a whole, trying each starting step with each even
// rise. The slow runners' few attempts are too noisy to fit their rows alone.
func (f chartFitter) success(wanted *seasonCounts) {
	// The steepest rise, from the first row to the last, is the author's five faces.
	const steepest = 5 * hmb.NumCatchers
	rate := func(steals, caught bb.Fixed) bb.Fixed { return fit.Clamp(steals.Over(steals+caught), 0, bb.One) }
	league, least := rate(fit.Sum(wanted.steals[:]), fit.Sum(wanted.caught[:])), bb.Fixed(math.MaxInt64)
	for start := range topStep + 1 {
		for rise := range steepest + 1 {
			var chart [hmb.NumRunners][hmb.NumCatchers]int
			var misses, total bb.Fixed
			for row := range chart {
				chart[row] = safeNumbers(start + rise*row/(hmb.NumRunners-1))
				var attempts, steals bb.Fixed
				for column, number := range chart[row] {
					tries := f.perSeason(f.seen.StealSpots[row][column]) * bb.Fixed(f.Attempt[row].Ways()) / rolls
					attempts, steals = attempts+tries, steals+tries*bb.Fixed(f.SafeWays(number))/safeRolls
				}
				misses += fit.Abs(steals - attempts.Times(rate(wanted.steals[row], wanted.caught[row])))
				total += steals - attempts.Times(league)
			}
			if cost := misses + leagueWeight*fit.Abs(total); cost < least {
				least, f.RunnerSafe = cost, chart
			}
		}
	}
}

// topStep is the first at which every number of a row is 6.
const topStep = 6*hmb.NumCatchers + catcherStep*(hmb.NumCatchers-1)

// catcherStep is the fifths of a face between one catcher's column and the next.
// The author's whole face would put GOLD and IRON 37 points of success apart,
// and this puts them 30. Real catchers of those grades were 28 apart in 1996.
const catcherStep = 4

// safeNumbers returns a row of Runner Safe?. Each step raises one of its numbers.
func safeNumbers(step int) (row [hmb.NumCatchers]int) {
	for column := range row {
		row[column] = fit.Clamp((step-catcherStep*(hmb.NumCatchers-1-column))/hmb.NumCatchers, 0, 6)
	}
	return row
}

// bunts tries every range for the strategy roll with every rising column of silver faces.
func (f chartFitter) bunts(wanted *byRow) {
	success := bb.Ratio(fit.Sum(f.seen.Sacrifices[:])+1, f.seen.Bunts+1)
	free, least := hmb.AllTotals&^f.HitAndRun, bb.Fixed(math.MaxInt64)
	var faces [hmb.NumRunners]int
	var try func(totals hmb.Totals, row, low int, misses, total bb.Fixed)
	try = func(totals hmb.Totals, row, low int, misses, total bb.Fixed) {
		if row == hmb.NumRunners {
			if cost := misses + leagueWeight*fit.Abs(total); cost < least {
				least, f.CheckBunt, f.Bunt = cost, totals, faces
			}
			return
		}
		perFace := f.perSeason(f.seen.BuntSpots[row]).Times(success) * bb.Fixed(totals.Ways()) / (rolls * 6)
		for faces[row] = low; faces[row] <= 6; faces[row]++ {
			miss := perFace*bb.Fixed(faces[row]) - wanted[row]
			try(totals, row+1, faces[row], misses+fit.Abs(miss), total+miss)
		}
	}
	// One way at least lets the next trial see some bunts.
	for ways := 1; ways <= free.Ways(); ways++ {
		try(totalsOf(ways, free), 0, 0, 0, 0)
	}
}

// totalsOf picks, from the free totals, a set that comes up as nearly as can be
// in so many ways. It prefers few runs of totals, and then low ones.
func totalsOf(ways int, free hmb.Totals) (best hmb.Totals) {
	miss := func(t hmb.Totals) int { return fit.Abs(t.Ways() - ways) }
	runs := func(t hmb.Totals) int { return bits.OnesCount16(uint16(t &^ (t << 1))) }
	// This steps through every subset of the free totals.
	for t := free; t > 0; t = (t - 1) & free {
		if cmp.Or(cmp.Compare(miss(t), miss(best)), cmp.Compare(runs(t), runs(best)), cmp.Compare(t, best)) < 0 {
			best = t
		}
	}
	return best
}
