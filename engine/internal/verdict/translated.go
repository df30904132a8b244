package verdict

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// neverPlayed is why a set of picked or translated cards skips the checks against real games.
const neverPlayed = "picked or translated cards play a season that never happened"

// plannedTime returns a man's real playing time or, in a set whose season is not
// the real one, the plan's, and then holds the replays to that.
func (j *judge) plannedTime(id bb.PlayerID, rates *[stats]pair, real both, planned func(*schemas.Member) int) both {
	if j.Set.Translation == nil {
		return real
	}
	time := both{sim: real.sim, known: true}
	for _, p := range j.stints[id] {
		time.real += float64(planned(p.Member))
	}
	rates[playingTime].sim = time.sim / max(time.real, 1)
	return time
}

func plannedPA(m *schemas.Member) int { return m.PA }
func plannedBF(m *schemas.Member) int { return m.PlayingTime() - m.PA }

// targetTotals returns, by the names of the league's lines, the totals that the targets and the plan call for.
func (j *judge) targetTotals() map[string]both {
	targets, totals := &j.Set.Targets, map[string]both{}
	league, batters := &targets.League, map[bb.PlayerID]*schemas.BatterTarget{}
	for i := range targets.Batters {
		batters[targets.Batters[i].ID] = &targets.Batters[i]
	}
	add := func(name string, want float64, sim int64) {
		totals[name] = both{totals[name].real + want, totals[name].sim + float64(sim)/float64(j.Count), true}
	}
	for _, p := range j.tally.League.Players {
		j.addPlayerTotals(p, cmp.Or(batters[p.Member.ID], batters[schemas.GenericBatter]), add)
	}
	for _, club := range j.tally.League.Clubs {
		tally := &j.tally.Clubs[club.Number]
		add(runsLine, 0, tally.Runs)
		add(buntsLine, (club.Plan.Bunts.Season + club.Plan.PitcherBunts.Season).Float(), 0)
		add(intentionalWalksLine, club.Plan.IntentionalWalks.Season.Float(), 0)
		for _, errors := range tally.Errors {
			add(errorsLine, 0, errors)
		}
	}
	for _, errors := range league.Errors {
		add(errorsLine, float64(errors), 0)
	}
	for name, want := range map[string]int{runsLine: league.Runs, stealsLine: league.Steals, caughtLine: league.CaughtStealing,
		doublePlaysLine: league.DoublePlays, fliesLine: league.SacrificeFlies, wildPitchesLine: league.WildPitches} {
		add(name, float64(want), 0)
	}
	if league.Runs == 0 {
		delete(totals, runsLine)
	}
	return totals
}

func (j *judge) addPlayerTotals(p *game.Player, target *schemas.BatterTarget, add func(name string, want float64, sim int64)) {
	batting, pitching := &j.tally.Batters[p.Number], &j.tally.Pitchers[p.Number]
	line, _ := batting.Line(bb.SplitAll)
	chances := float64(line.PA()-line[scoring.IntentionalWalk]-line[scoring.SacrificeBunt]) / float64(j.Count)
	want := target.Plate.Overall
	add(hitsLine, chances*want.Hits().Float(), line.Hits())
	add(doublesLine, chances*want[bb.Double].Float(), line[scoring.Double])
	add(triplesLine, chances*want[bb.Triple].Float(), line[scoring.Triple])
	add(homeRunsLine, chances*want[bb.HomeRun].Float(), line[scoring.HomeRun])
	add(walksLine, chances*want[bb.Walk].Float(), line[scoring.Walk])
	add(strikeoutsLine, chances*want[bb.Strikeout].Float(), line[scoring.Strikeout])
	add(hitBattersLine, chances*want[bb.HitByPitch].Float(), line[scoring.HitByPitch])
	add(stealsLine, 0, batting.Steals)
	add(caughtLine, 0, batting.CaughtStealing)
	add(fliesLine, 0, line[scoring.SacrificeFly])
	add(buntsLine, 0, line[scoring.SacrificeBunt])
	add(intentionalWalksLine, 0, line[scoring.IntentionalWalk])
	add(wildPitchesLine, 0, pitching.WildPitches)
	if clubs := j.Set.Targets.League.DoublePlayClubs; clubs == nil || slices.Contains(clubs, p.Club.Plan.ID) {
		add(doublePlaysLine, 0, line[scoring.GroundedIntoDP])
	}
	if work := p.Member.Pitching; work != nil {
		add(completeGamesLine, work.CompleteGames.Float(), pitching.CompleteGames)
	}
}
