package verdict

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Replays is a set and the tallies of its replays.
type Replays struct {
	Set    *schemas.CardSet
	Count  int
	tally  *replay.Tally
	stints map[bb.PlayerID][]*game.Player
}

// New indexes the tallies.
func New(set *schemas.CardSet, tally *replay.Tally, count int) *Replays {
	r := &Replays{Set: set, Count: count, tally: tally, stints: map[bb.PlayerID][]*game.Player{}}
	for _, p := range tally.League.Players {
		r.stints[p.Member.ID] = append(r.stints[p.Member.ID], p)
	}
	return r
}

// tallies adds up a player's time with a club, or with all of them if it is empty.
func (r *Replays) tallies(id bb.PlayerID, team bb.TeamID) (batting replay.BatterTally, pitching replay.PitcherTally) {
	for _, p := range r.stints[id] {
		if team == "" || p.Club.Plan.ID == team {
			batting.Add(&r.tally.Batters[p.Number])
			pitching.Add(&r.tally.Pitchers[p.Number])
		}
	}
	return batting, pitching
}

func realOf(c bb.Count) *int32 {
	if !c.IsKnown() {
		return nil
	}
	return new(int32(c.Int()))
}

func (r *Replays) mean(total int64) *float64 { return new(float64(total) / float64(r.Count)) }

func (r *Replays) key(k schemas.LineKey) schemas.RowKey {
	return schemas.RowKey{Year: int32(r.Set.Year), PlayerID: string(k.Player), Name: k.Name, Team: string(k.Team), Split: string(k.Split)}
}

// plateRow scores a simulated line as the source would have. It returns the
// plate appearances too.
func (r *Replays) plateRow(line *schemas.PlateCounts, sim scoring.Line, kept bool) (row schemas.PlateRow, pa *float64) {
	mean := r.mean
	if !kept {
		mean = func(int64) *float64 { return nil }
	}
	walks, bunts, flies := sim.Walks(), sim[scoring.SacrificeBunt], sim[scoring.SacrificeFly]
	switch r.Set.Rules.SacrificeFlies {
	case schemas.FliesInBunts:
		bunts, flies = bunts+flies, 0
	case schemas.FliesAtBats:
		flies = 0
	}
	row.RealAB, row.SimAB = realOf(line.AB), mean(sim.PA()-walks-bunts-flies-sim[scoring.HitByPitch]-sim[scoring.Interference])
	row.RealH, row.SimH = realOf(line.H), mean(sim.Hits())
	row.RealDoubles, row.SimDoubles = realOf(line.Doubles), mean(sim[scoring.Double])
	row.RealTriples, row.SimTriples = realOf(line.Triples), mean(sim[scoring.Triple])
	row.RealHR, row.SimHR = realOf(line.HR), mean(sim[scoring.HomeRun])
	row.RealBB, row.SimBB = realOf(line.BB), mean(walks)
	row.RealIBB, row.SimIBB = realOf(line.IBB), mean(sim[scoring.IntentionalWalk])
	row.RealHBP, row.SimHBP = realOf(line.HBP), mean(sim[scoring.HitByPitch])
	row.RealSO, row.SimSO = realOf(line.SO), mean(sim[scoring.Strikeout])
	row.RealSH, row.SimSH = realOf(line.SH), mean(bunts)
	row.RealSF, row.SimSF = realOf(line.SF), mean(flies)
	row.RealGIDP, row.SimGIDP = realOf(line.GIDP), mean(sim[scoring.GroundedIntoDP])
	row.RealXI, row.SimXI = realOf(line.XI), mean(sim[scoring.Interference])
	row.RealROE, row.SimROE = realOf(line.ROE), mean(sim[scoring.OnError])
	return row, mean(sim.PA())
}

// BattingRow sets a real line beside its replays.
func (r *Replays) BattingRow(line *schemas.BattingLine) schemas.BattingRow {
	row := schemas.BattingRow{RowKey: r.key(line.LineKey), RealG: realOf(line.G), RealGS: realOf(line.GS), RealPA: realOf(line.PA),
		RealR: realOf(line.R), RealRBI: realOf(line.RBI), RealSB: realOf(line.SB), RealCS: realOf(line.CS)}
	t, _ := r.tallies(line.Player, line.Team)
	sim, kept := t.Line(line.Split)
	row.PlateRow, row.SimPA = r.plateRow(&line.PlateCounts, sim, kept)
	if line.Split == bb.SplitAll {
		row.SimG, row.SimGS, row.SimR = r.mean(t.Games), r.mean(t.Starts), r.mean(t.Runs)
		row.SimRBI, row.SimSB, row.SimCS = r.mean(t.RBI), r.mean(t.Steals), r.mean(t.CaughtStealing)
	}
	return row
}

// PitchingRow sets a real line beside its replays.
func (r *Replays) PitchingRow(line *schemas.PitchingLine) schemas.PitchingRow {
	row := schemas.PitchingRow{RowKey: r.key(line.LineKey), RealG: realOf(line.G), RealGS: realOf(line.GS), RealCG: realOf(line.CG),
		RealBF: realOf(line.BF), RealOuts: realOf(line.Outs), RealR: realOf(line.R), RealER: realOf(line.ER),
		RealW: realOf(line.W), RealL: realOf(line.L), RealSV: realOf(line.SV), RealWP: realOf(line.WP),
		RealBK: realOf(line.BK), RealSB: realOf(line.SB), RealCS: realOf(line.CS)}
	_, t := r.tallies(line.Player, line.Team)
	sim, kept := t.Line(line.Split)
	row.PlateRow, row.SimBF = r.plateRow(&line.PlateCounts, sim, kept)
	switch line.Split {
	case bb.SplitRelief:
		row.SimG, row.SimOuts = r.mean(t.Games-t.Starts), r.mean(t.ReliefOuts)
	case bb.SplitAll:
		row.SimG, row.SimGS, row.SimCG, row.SimOuts = r.mean(t.Games), r.mean(t.Starts), r.mean(t.CompleteGames), r.mean(t.Outs)
		row.SimR, row.SimER, row.SimW, row.SimL, row.SimSV = r.mean(t.Runs), r.mean(t.EarnedRuns), r.mean(t.Wins), r.mean(t.Losses), r.mean(t.Saves)
		row.SimWP, row.SimBK, row.SimSB, row.SimCS = r.mean(t.WildPitches), r.mean(t.Balks), r.mean(t.Steals), r.mean(t.CaughtStealing)
	}
	return row
}

// TeamRows has a row for each club but the stand-ins'.
func (r *Replays) TeamRows() (rows []schemas.TeamRow) {
	real := map[bb.TeamID]schemas.Team{}
	for _, team := range r.Set.Real.Teams {
		real[team.ID] = team
	}
	for _, club := range r.tally.League.Clubs {
		if club.Plan.StandIn {
			continue
		}
		team, t := real[club.Plan.ID], &r.tally.Clubs[club.Number]
		var errors int64
		for _, n := range t.Errors {
			errors += n
		}
		row := schemas.TeamRow{Year: int32(r.Set.Year), Team: string(club.Plan.ID),
			RealG: realOf(team.G), RealW: realOf(team.W), RealR: realOf(team.R), RealRA: realOf(team.RA), RealE: realOf(team.E), RealDP: realOf(team.DP),
			SimG: r.mean(t.Games), SimW: r.mean(t.Wins), SimR: r.mean(t.Runs), SimRA: r.mean(t.RunsAllowed), SimE: r.mean(errors), SimDP: r.mean(t.DoublePlays)}
		// Nine seasons in ten lie between these.
		wins := slices.Sorted(slices.Values(t.WinTotals))
		row.SimWLow, row.SimWHigh = int32(wins[len(wins)/20]), int32(wins[len(wins)-1-len(wins)/20])
		rows = append(rows, row)
	}
	return rows
}
