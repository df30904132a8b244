package verdict

import (
	"fmt"
	"math"

	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// luckLimit is the most that players' lines may miss by, as a multiple of luck.
	luckLimit = 1.25
	// The lines are judged for players with this much playing time.
	leastPA, leastBF = 300, 200
	// fewestPlayers keeps one man's luck from deciding a check.
	fewestPlayers = 10
)

// countLine is a count that is judged against luck. Row is a batter's or a pitcher's.
type countLine[Row any] struct {
	name  string
	basis schemas.CheckBasis
	// leastLuck is for counts that barely vary from replay to replay.
	leastLuck float64
	sampled   replay.Count
	count     func(*Row) both
}

var batterCounts = []countLine[schemas.BattingRow]{
	{"games", schemas.Fitted, 2.5, replay.Games, func(r *schemas.BattingRow) both { return of(r.RealG, r.SimG) }},
	{"runs", schemas.Predicted, 0.5, replay.Runs, func(r *schemas.BattingRow) both { return of(r.RealR, r.SimR) }},
	{"RBI", schemas.Predicted, 0.5, replay.RBI, func(r *schemas.BattingRow) both { return of(r.RealRBI, r.SimRBI) }},
	{"intentional walks", schemas.Fitted, 0.5, replay.IntentionalWalks, func(r *schemas.BattingRow) both { return of(r.RealIBB, r.SimIBB) }},
	{"grounded into double plays", schemas.Fitted, 0.5, replay.DoublePlays, func(r *schemas.BattingRow) both { return of(r.RealGIDP, r.SimGIDP) }},
	{"caught stealing", schemas.Fitted, 0.5, replay.CaughtStealing, func(r *schemas.BattingRow) both { return of(r.RealCS, r.SimCS) }},
	{"sacrifice bunts", schemas.Fitted, 0.5, replay.Sacrifices, func(r *schemas.BattingRow) both { return of(r.RealSH, r.SimSH) }},
}

var pitcherCounts = []countLine[schemas.PitchingRow]{
	{"games", schemas.Fitted, 2.5, replay.GamesPitched, func(r *schemas.PitchingRow) both { return of(r.RealG, r.SimG) }},
	{"outs", schemas.Fitted, 12, replay.Outs, func(r *schemas.PitchingRow) both { return of(r.RealOuts, r.SimOuts) }},
	{"saves", schemas.Fitted, 0.5, replay.Saves, func(r *schemas.PitchingRow) both { return of(r.RealSV, r.SimSV) }},
	{"games won", schemas.Predicted, 0.5, replay.Wins, func(r *schemas.PitchingRow) both { return of(r.RealW, r.SimW) }},
	{"earned runs", schemas.Predicted, 0.5, replay.EarnedRuns, func(r *schemas.PitchingRow) both { return of(r.RealER, r.SimER) }},
	{"wild pitches", schemas.Fitted, 0.5, replay.WildPitches, func(r *schemas.PitchingRow) both { return of(r.RealWP, r.SimWP) }},
	{"hit batters", schemas.Fitted, 0.5, replay.HitBatters, func(r *schemas.PitchingRow) both { return of(r.RealHBP, r.SimHBP) }},
}

// season is a player's line over all his clubs.
type season[Row any] struct {
	*schemas.Person
	working *schemas.CardWorking
	row     Row
	// pa is his real plate appearances, or batters faced.
	pa float64
}

// againstLuck asks whether players' real counts are as near the mean replay as a single replay is.
func againstLuck[Row any](j *judge, group schemas.CheckGroup, players []season[Row], least float64, lines []countLine[Row]) {
	for _, line := range lines {
		var misses []miss
		for i := range players {
			p := &players[i]
			if count := line.count(&p.row); count.known && p.pa >= least && !overridden(p.working) {
				misses = append(misses, missBy(p.Person, count.real, count.sim))
			}
		}
		row := schemas.CheckRow{Group: group, Check: line.name, Basis: line.basis, Note: fmt.Sprintf("%d players", len(misses))}
		switch {
		case j.whyNoRealism() != "":
			j.skip(row, j.whyNoRealism())
		case j.Set.Targets.Regress == schemas.RegressTalent:
			j.skip(row, "talent cards leave the real lines on purpose")
		case line.sampled == replay.HitBatters && !j.allowance.PitchersHitBatters:
			j.skip(row, "a pitcher's card has no such result")
		case len(misses) < fewestPlayers:
			j.skip(row, fmt.Sprintf("the source has it for fewer than %d players with %.0f plate appearances", fewestPlayers, least))
		default:
			j.recordLuck(row, misses, line.sampled, line.leastLuck)
		}
	}
}

func (j *judge) recordLuck(row schemas.CheckRow, misses []miss, count replay.Count, leastLuck float64) {
	// Each replay's own miss is what the real season's is drawn beside.
	n, variance, ownMisses := float64(len(misses)), 0.0, make([]float64, len(j.tally.Samples))
	for _, m := range misses {
		seasons := j.sampledCounts(m.player.ID, count)
		variance += varianceOf(seasons) / n
		for i, x := range seasons {
			ownMisses[i] += (x - m.sim) * (x - m.sim) / n
		}
	}
	luck := max(math.Sqrt(variance), leastLuck)
	for i, meanSquare := range ownMisses {
		ownMisses[i] = *tidy(math.Sqrt(meanSquare) / luck)
	}
	j.Samples = append(j.Samples, schemas.CheckSamples{Group: row.Group, Check: row.Check, Figures: ownMisses})
	off, limit := math.Sqrt(meanError(misses))/luck, luckLimit*math.Sqrt(1+j.extraNoise(variance)/(luck*luck))
	row.Spread = tidy(luck)
	j.record(row, off, limit, off <= limit, misses...)
}

// sampledCounts returns a player's count, over all his clubs, in each sampled replay.
func (r *Replays) sampledCounts(id bb.PlayerID, count replay.Count) []float64 {
	seasons := make([]float64, len(r.tally.Samples))
	for _, p := range r.stints[id] {
		for i := range seasons {
			seasons[i] += float64(r.tally.Samples[i].Players[p.Number][count])
		}
	}
	return seasons
}
