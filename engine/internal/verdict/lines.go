package verdict

import (
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Lines returns the season of everyone who appeared in a single replay, scored
// as the verification tables are.
func (r *Replays) Lines(key schemas.ReplayKey) (batting []schemas.ReplayBatting, pitching []schemas.ReplayPitching) {
	for _, p := range r.tally.League.Players {
		line := func(games, starts, runs int64, results scoring.Line) schemas.ReplayLine {
			s, _ := r.plateRow(&schemas.PlateCounts{}, results, true)
			return schemas.ReplayLine{ReplayKey: key, PlayerID: string(p.Member.ID), Name: p.Name, Team: string(p.Club.Plan.ID),
				G: int32(games), GS: int32(starts), R: int32(runs), AB: int32(*s.SimAB), H: int32(*s.SimH), Doubles: int32(*s.SimDoubles),
				Triples: int32(*s.SimTriples), HR: int32(*s.SimHR), BB: int32(*s.SimBB), IBB: int32(*s.SimIBB), HBP: int32(*s.SimHBP), SO: int32(*s.SimSO),
				SH: int32(*s.SimSH), SF: int32(*s.SimSF), GIDP: int32(*s.SimGIDP), XI: int32(*s.SimXI), ROE: int32(*s.SimROE)}
		}
		b, t := &r.tally.Batters[p.Number], &r.tally.Pitchers[p.Number]
		if results, _ := b.Line(bb.SplitAll); b.Games > 0 {
			batting = append(batting, schemas.ReplayBatting{ReplayLine: line(b.Games, b.Starts, b.Runs, results),
				PA: int32(results.PA()), RBI: int32(b.RBI), SB: int32(b.Steals), CS: int32(b.CaughtStealing)})
		}
		if results, _ := t.Line(bb.SplitAll); t.Games > 0 {
			pitching = append(pitching, schemas.ReplayPitching{ReplayLine: line(t.Games, t.Starts, t.Runs, results),
				CG: int32(t.CompleteGames), BF: int32(results.PA()), Outs: int32(t.Outs), ER: int32(t.EarnedRuns), W: int32(t.Wins), L: int32(t.Losses),
				SV: int32(t.Saves), WP: int32(t.WildPitches), BK: int32(t.Balks), SB: int32(t.Steals), CS: int32(t.CaughtStealing)})
		}
	}
	return batting, pitching
}
