package verdict

import (
	"fmt"
	"math"

	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// wins compares the replays' standings with the best that players' totals can
// do, since those hold none of a team's luck.
func (j *judge) wins() {
	row := schemas.CheckRow{Group: schemas.TeamChecks, Check: "wins", Basis: schemas.Predicted}
	yardstick, ok := Yardstick(&j.Set.Real)
	switch {
	case j.Set.Targets.Partial:
		j.skip(row, "this is not a whole league")
		return
	case j.Set.Translation != nil:
		j.skip(row, neverPlayed)
		return
	case j.Set.Targets.Regress == schemas.RegressTalent:
		j.skip(row, "talent cards leave the real standings on purpose")
		return
	case !ok:
		j.skip(row, "the source lacks the teams' records, or some players' teams")
		return
	}
	var misses []miss
	var variance float64
	for _, team := range j.Teams {
		if wins := of(team.RealW, team.SimW); wins.known {
			m := missBy(nil, wins.real, wins.sim)
			m.club = bb.TeamID(team.Team)
			misses, variance = append(misses, m), variance+*team.SimG/4
		}
	}
	n := float64(len(misses))
	// Without splits, parks and lineups the standard allows a second win.
	margin := 2.0
	for _, line := range j.Set.Real.Batting {
		if line.Split == bb.SplitScoringPosition {
			margin = 1
		}
	}
	rmse, limit := math.Sqrt(meanError(misses)), yardstick+margin
	noise := j.extraNoise(variance / n)
	limit = math.Sqrt(limit*limit + noise + 3*math.Sqrt((2*noise*noise+4*noise*limit*limit)/n))
	row.Real, row.Note = tidy(yardstick), fmt.Sprintf("%.0f teams, against a yardstick of %.1f", n, yardstick)
	j.record(row, rmse, limit, rmse <= limit, misses...)
}

// baseRuns is David Smyth's estimator.
func baseRuns(hits, walks, homers, bases, netSteals, outs float64) float64 {
	a, b := hits+walks-homers, 1.4*bases-0.6*hits-3*homers+0.1*walks+0.9*netSteals
	return a*b/max(b+outs, 1) + homers
}

// Yardstick is the root-mean-square error, in wins, of BaseRuns and the
// Pythagorean formula on the teams' real totals.
func Yardstick(real *schemas.RealLines) (rmse float64, ok bool) {
	batting, pitching := map[bb.TeamID]*schemas.BattingLine{}, map[bb.TeamID]*schemas.PitchingLine{}
	var hits, extraBases float64
	for _, line := range real.Batting {
		if line.Split == bb.SplitAll {
			// These three may be missing for a man or a league without spoiling the total.
			line.HBP, line.SB, line.CS = bb.Known(line.HBP.Int()), bb.Known(line.SB.Int()), bb.Known(line.CS.Int())
			batting[line.Team] = counts.Add(batting[line.Team], &line)
			hits, extraBases = hits+line.H.Float(), extraBases+line.Doubles.Float()+2*line.Triples.Float()
		}
	}
	for i, line := range real.Pitching {
		if line.Split == bb.SplitAll {
			pitching[line.Team] = counts.Add(pitching[line.Team], &real.Pitching[i])
		}
	}
	if batting[""] != nil || pitching[""] != nil || hits == 0 {
		return 0, false
	}
	type record struct{ wins, decisions, scored, allowed float64 }
	var records []record
	var scored, allowed float64
	for _, team := range real.Teams {
		b, p := batting[team.ID], pitching[team.ID]
		if b == nil && p == nil {
			continue
		}
		if b == nil || p == nil || !team.W.Plus(team.L).Plus(b.AB).Plus(b.H).Plus(b.HR).Plus(b.BB).Plus(p.Outs).Plus(p.H).Plus(p.HR).Plus(p.BB).IsKnown() {
			return 0, false
		}
		r := record{wins: team.W.Float(), decisions: team.W.Float() + team.L.Float()}
		r.scored = baseRuns(b.H.Float(), b.BB.Float()+b.HBP.Float(), b.HR.Float(),
			b.H.Float()+b.Doubles.Float()+2*b.Triples.Float()+3*b.HR.Float(), b.SB.Float()-b.CS.Float(), b.AB.Float()-b.H.Float())
		r.allowed = baseRuns(p.H.Float(), p.BB.Float(), p.HR.Float(), p.H.Float()*(1+extraBases/hits)+3*p.HR.Float(), 0, 0.95*p.Outs.Float())
		records, scored, allowed = append(records, r), scored+r.scored, allowed+r.allowed
	}
	if len(records) < 2 || scored <= 0 || allowed <= 0 {
		return 0, false
	}
	const exponent = 1.83
	for _, r := range records {
		expected := r.decisions / (1 + math.Pow(max(r.allowed, 1)*scored/allowed/max(r.scored, 1), exponent))
		rmse += (expected - r.wins) * (expected - r.wins) / float64(len(records))
	}
	return math.Sqrt(rmse), true
}
