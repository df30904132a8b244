package ratings

import (
	"slices"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// personalCardAB is the at-bats that earn a pitcher his own hitting card.
const personalCardAB = 10

func (r *rater) batterTargets(p *schemas.Plan) (targets []schemas.BatterTarget) {
	planned := map[bb.PlayerID]bb.Positions{}
	for _, club := range p.Clubs {
		for _, member := range club.Roster {
			planned[member.ID] = append(planned[member.ID], member.Positions...)
		}
	}
	// The rest of the pitchers are rated as one man.
	generic := playerSample{peers: 1, player: &stats.Player{Player: schemas.Player{ID: schemas.GenericBatter, Name: "Generic pitcher", Bats: bb.Right, Positions: bb.Positions{bb.P}}}}
	var pooled pool
	players := slices.DeleteFunc(r.norms.batterSamples(r.season), func(s playerSample) bool {
		own := !s.player.Pitches() || s.player.Hitter() || s.player.Bat().AB.Int() >= personalCardAB
		if !own {
			pooled.add(s.all, 1)
			generic.all.n += s.all.n
		}
		return !own
	})
	for o := range rated {
		generic.all.count[o], generic.all.known[o] = generic.all.n*share(pooled.count[o], pooled.n[o]), pooled.n[o] > 0
	}
	generic.time = min(int(generic.all.n), r.regular/2)
	players = append(players, generic)

	for i, plate := range r.plateTargets(players, bb.Batter) {
		player := players[i].player
		line := player.Bat()
		t := schemas.BatterTarget{Bats: player.Bats, Running: r.running(player), Fielding: r.fielding(player, planned[player.ID])}
		t.Person = schemas.Person{ID: player.ID, Name: player.Name, StandIn: player.StandIn, Plate: plate,
			Estimated: unknowns(&line.PlateCounts, &players[i]), Grounders: r.grounders(&line.PlateCounts, line.AB.Float()-line.SO.Float())}
		if player.GuessedBats {
			t.Estimated = append(t.Estimated, "batting hand")
		}
		if len(player.Fielding)+len(player.Positions) == 0 && len(t.Fielding) > 0 {
			t.Estimated = append(t.Estimated, "positions")
		}
		part, whole := battingSplit(player, bb.SplitScoringPosition)
		t.Clutch = r.situational(r.norms.skills.clutch, part, whole)
		t.Steals, t.CaughtStealing = r.stealing(player)
		t.Bunting = ratio(line.SH, float64(player.PA), r.norms.skills.bunts[peersOf(player)], 1.5, "sacrifices", "plate appearances")
		targets = append(targets, t)
	}
	targets[len(targets)-1].Estimated = nil
	return targets
}

func (r *rater) pitcherTargets(p *schemas.Plan) (targets []schemas.PitcherTarget) {
	workloads := map[bb.PlayerID]schemas.Workload{}
	for _, club := range p.Clubs {
		for _, member := range club.Roster {
			if w, sum := member.Pitching, workloads[member.ID]; w != nil {
				workloads[member.ID] = schemas.Workload{Starts: sum.Starts + w.Starts, StartBF: sum.StartBF + w.StartBF,
					ReliefGames: sum.ReliefGames + w.ReliefGames, ReliefBF: sum.ReliefBF + w.ReliefBF}
			}
		}
	}
	players, skills := r.norms.pitcherSamples(r.season), &r.norms.skills
	for i, plate := range r.plateTargets(players, bb.Pitcher) {
		player := players[i].player
		line, runners := player.Pitch(), runnersAllowed(player)
		t := schemas.PitcherTarget{Throws: player.Throws, Bats: player.Bats}
		t.Person = schemas.Person{ID: player.ID, Name: player.Name, StandIn: player.StandIn, Plate: plate, Estimated: unknowns(&line.PlateCounts, &players[i]),
			Grounders: r.grounders(&line.PlateCounts, float64(player.BF)-line.SO.Float()-line.BB.Float())}
		if player.GuessedThrows {
			t.Estimated = append(t.Estimated, "throwing arm")
		}
		if !line.BF.IsKnown() {
			t.Estimated = append(t.Estimated, "batters faced")
		}
		situation := func(league fraction, split bb.Split) schemas.Measure {
			part, whole := pitchingSplit(player, split)
			return r.situational(league, part, whole)
		}
		t.RunnersOn, t.Early, t.Late = situation(skills.runnersOn, bb.SplitRunnersOn), situation(skills.early, bb.SplitEarly), situation(skills.late, bb.SplitLate)
		t.StealAttempts = ratio(line.SB.Plus(line.CS), stealChances(player), skills.attemptsOff, 6, "steal attempts", "chances")
		t.StealSuccess = r.stealSuccess(line)
		t.WildPitches = ratio(line.WP, runners, skills.wildPitches, 2, "wild pitches", "runners")
		pickoffs, balks := ratio(line.Pickoffs, runners, skills.pickoffs, 2, "pickoffs", "runners"), ratio(line.BK, runners, skills.balks, 1.5, "balks", "runners")
		t.Move = schemas.Measure{Value: pickoffs.Value - balks.Value, Estimated: pickoffs.Estimated, Basis: pickoffs.Basis + ", " + balks.Basis}
		t.Errors = r.errors(&schemas.FieldingLine{Position: bb.P})
		for _, f := range player.Fielding {
			if f.Position == bb.P {
				t.Errors = r.errors(f)
			}
		}
		setEndurance(&t, workloads[player.ID], !line.GS.IsKnown())
		targets = append(targets, t)
	}
	return targets
}

func (r *rater) stealSuccess(line *schemas.PitchingLine) schemas.Measure {
	const k = 25
	attempts, league := line.SB.Plus(line.CS), r.norms.skills.successOff.or(0)
	if !attempts.IsKnown() {
		return schemas.Measure{Estimated: true, Basis: "no record of steals against him"}
	}
	return schemas.Measure{Value: bb.Fix(steady(line.SB.Float(), attempts.Float(), league, k) - league),
		Basis: plural.Of(line.SB.Int(), "steal") + " in " + plural.Of(attempts.Int(), "attempt")}
}

// setEndurance rates him as a starter if he "started on any type of
// frequency", which we take as a fifth of his games.
func setEndurance(t *schemas.PitcherTarget, w schemas.Workload, guessed bool) {
	faced, games, kind := w.ReliefBF, w.ReliefGames, "relief games"
	if t.Starter = w.Starts > 0 && 4*w.Starts >= w.ReliefGames; t.Starter {
		faced, games, kind = w.StartBF, w.Starts, "starts"
	}
	t.Endurance = schemas.Measure{Value: bb.Ratio(int64(faced), int64(games)), Estimated: guessed, Basis: plural.Of(faced, "batter") + " in " + plural.Phrase(games, kind)}
	t.EnduranceOuts = t.Endurance.Value.Times(bb.One - t.Plate.Overall.OnBase()).Over(bb.Fix(stats.UsualBattersPerOut))
}
