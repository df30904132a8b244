package verdict

import (
	"math"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type (
	battingCount  func(*schemas.BattingRow) both
	pitchingCount func(*schemas.PitchingRow) both
)

// leagueLine is one league total. It is taken from batting if any batter has it.
type leagueLine struct {
	name     string
	limit    float64
	batting  battingCount
	pitching pitchingCount
}

func plateLine(name string, limit float64, count func(*schemas.PlateRow) both) leagueLine {
	return leagueLine{name, limit, func(r *schemas.BattingRow) both { return count(&r.PlateRow) }, func(r *schemas.PitchingRow) both { return count(&r.PlateRow) }}
}

// The names of the league's lines.
const (
	runsLine, hitsLine, doublesLine, triplesLine            = "runs", "hits", "doubles", "triples"
	homeRunsLine, walksLine, strikeoutsLine, hitBattersLine = "home runs", "walks", "strikeouts", "hit batters"
	stealsLine, caughtLine, doublePlaysLine                 = "steals", "caught stealing", "grounded into double plays"
	fliesLine, buntsLine, intentionalWalksLine              = "sacrifice flies", "sacrifice bunts", "intentional walks"
	wildPitchesLine, errorsLine, completeGamesLine          = "wild pitches", "errors", "complete games"
)

const (
	// completeGamesSlack is the games by which that total may miss, however few there were.
	completeGamesSlack = 20
	// runsVariance is a season's variance over its mean; runs come in bunches.
	runsVariance = 2.3
)

var leagueLines = []leagueLine{
	{runsLine, 0.015, func(r *schemas.BattingRow) both { return of(r.RealR, r.SimR) }, func(r *schemas.PitchingRow) both { return of(r.RealR, r.SimR) }},
	plateLine(hitsLine, 0.01, func(r *schemas.PlateRow) both { return of(r.RealH, r.SimH) }),
	plateLine(doublesLine, 0.02, func(r *schemas.PlateRow) both { return of(r.RealDoubles, r.SimDoubles) }),
	plateLine(triplesLine, 0.05, func(r *schemas.PlateRow) both { return of(r.RealTriples, r.SimTriples) }),
	plateLine(homeRunsLine, 0.01, func(r *schemas.PlateRow) both { return of(r.RealHR, r.SimHR) }),
	plateLine(walksLine, 0.01, func(r *schemas.PlateRow) both { return of(r.RealBB, r.SimBB) }),
	plateLine(strikeoutsLine, 0.01, func(r *schemas.PlateRow) both { return of(r.RealSO, r.SimSO) }),
	plateLine(hitBattersLine, 0.05, func(r *schemas.PlateRow) both { return of(r.RealHBP, r.SimHBP) }),
	{stealsLine, 0.05, func(r *schemas.BattingRow) both { return of(r.RealSB, r.SimSB) }, nil},
	{caughtLine, 0.05, func(r *schemas.BattingRow) both { return of(r.RealCS, r.SimCS) }, nil},
	plateLine(doublePlaysLine, 0.05, func(r *schemas.PlateRow) both { return of(r.RealGIDP, r.SimGIDP) }),
	plateLine(fliesLine, 0.05, func(r *schemas.PlateRow) both { return of(r.RealSF, r.SimSF) }),
	plateLine(buntsLine, 0.10, func(r *schemas.PlateRow) both { return of(r.RealSH, r.SimSH) }),
	plateLine(intentionalWalksLine, 0.10, func(r *schemas.PlateRow) both { return of(r.RealIBB, r.SimIBB) }),
	{wildPitchesLine, 0.05, nil, func(r *schemas.PitchingRow) both { return of(r.RealWP, r.SimWP) }},
	{errorsLine, 0.05, nil, nil},
	{completeGamesLine, 0.15, nil, func(r *schemas.PitchingRow) both { return of(r.RealCG, r.SimCG) }},
}

// total is a league total and its parts.
type total struct {
	both
	parts []miss
}

func (t *total) add(team string, part both) {
	if part.known {
		t.both = both{t.real + part.real, t.sim + part.sim, true}
		t.parts = append(t.parts, miss{club: bb.TeamID(team), real: part.real, sim: part.sim, error: part.sim - part.real})
	}
}

func (j *judge) total(line leagueLine) (sum total) {
	for i := 0; line.batting != nil && i < len(j.Batting); i++ {
		if row := &j.Batting[i]; row.Split == string(bb.SplitAll) {
			sum.add(row.Team, line.batting(row))
		}
	}
	for i, needed := 0, !sum.known; needed && line.pitching != nil && i < len(j.Pitching); i++ {
		if row := &j.Pitching[i]; row.Split == string(bb.SplitAll) {
			sum.add(row.Team, line.pitching(row))
		}
	}
	if line.name == errorsLine {
		return j.errors()
	}
	return sum
}

// errors falls back on the fielding lines, which the targets add up.
func (j *judge) errors() (sum total) {
	var all total
	for _, team := range j.Teams {
		sum.add(team.Team, of(team.RealE, team.SimE))
		all.sim += *team.SimE
	}
	if league := j.Set.Targets.League; !sum.known && !j.Set.Targets.Partial && !slices.Contains(league.Estimated, errorsLine) {
		for _, n := range league.Errors {
			all.real, all.known = all.real+float64(n), true
		}
		return all
	}
	return sum
}

func (j *judge) leagueTotals() {
	totalOf := j.total
	if j.Set.Translation != nil {
		targets := j.targetTotals()
		totalOf = func(line leagueLine) total { return total{both: targets[line.name]} }
	}
	for _, line := range leagueLines {
		sum, row := totalOf(line), schemas.CheckRow{Group: schemas.LeagueChecks, Check: line.name}
		if sum.known {
			row.Real, row.Sim = tidy(sum.real), tidy(sum.sim)
		}
		switch {
		case !sum.known:
			j.skip(row, "the source does not have it")
		case j.Set.Targets.Partial:
			j.skip(row, "this is not a whole league")
		case sum.real == 0 && sum.sim == 0:
			j.skip(row, "there were none")
		default:
			variance, slack := sum.sim, line.limit*sum.real
			if line.name == runsLine {
				variance *= runsVariance
			} else if line.name == completeGamesLine {
				slack = max(slack, completeGamesSlack)
			}
			off, limit := math.Abs(sum.sim-sum.real)/max(sum.real, 1), (slack+3*math.Sqrt(j.extraNoise(variance)))/max(sum.real, 1)
			j.record(row, off, limit, off <= limit, sum.parts...)
		}
	}
}
