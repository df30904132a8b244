package ratings

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// usualHittingCardAB is the default of Options.HittingCardAB.
const usualHittingCardAB = 10

// A player's own rate earns half trust at this many expected events, or for stealSteadying attempts.
const (
	buntSteadying, balkSteadying         = 1.5, 1.5
	wildPitchSteadying, pickoffSteadying = 2, 2
	attemptSteadying, stealSteadying     = 6, 25
)

func (r *rater) person(s *playerSample, plate schemas.PlateTarget, line *schemas.PlateCounts, inPlay float64) schemas.Person {
	p := schemas.Person{ID: s.player.ID, Name: s.player.Name, StandIn: s.player.StandIn, Identity: s.player.Identity, Plate: plate,
		Estimated: unknowns(line, s), Grounders: r.grounders(line, inPlay), Traits: r.played.traits(s.player.ID, plate.PA, r.regular)}
	p.Traits.AtBats = atBatsBySide(s.player)
	return p
}

func (r *rater) batterTargets(staffs map[bb.PlayerID]schemas.Measure) (targets []schemas.BatterTarget) {
	// The pitchers with no batting card of their own are rated as one man.
	generic := playerSample{peers: secondary, player: &stats.Player{Player: schemas.Player{ID: schemas.GenericBatter, Name: "Generic pitcher", Bats: bb.Right, Positions: bb.Positions{bb.P}}}}
	var pooled pool
	players := slices.DeleteFunc(r.norms.batterSamples(r.season), func(s playerSample) bool {
		own := !s.player.Pitches() || s.player.Hitter() || s.player.Bat().AB.Int() >= r.hittingCardAB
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
		t := schemas.BatterTarget{Bats: player.Bats, Running: r.running(player), Fielding: r.fielding(player, r.played.of(player.ID).positions)}
		t.Person = r.person(&players[i], plate, &line.PlateCounts, line.AB.Float()-line.SO.Float())
		t.Traits.Staff = staffs[player.ID]
		if player.GuessedBats {
			t.Estimated = append(t.Estimated, "batting hand")
		}
		if len(player.Fielding)+len(player.Positions) == 0 && len(t.Fielding) > 0 {
			t.Estimated = append(t.Estimated, "positions")
		}
		t.Clutch = r.situational(r.norms.skills.clutch, battingGap(player, bb.SplitScoringPosition))
		t.Steals, t.CaughtStealing = r.stealing(player)
		t.DoublePlays = r.doublePlays(player)
		t.Bunting = ratio(line.SH, float64(player.PA), r.norms.skills.bunts[peersOf(player)], buntSteadying, "sacrifices", "plate appearances")
		targets = append(targets, t)
	}
	targets[len(targets)-1].Estimated = nil
	return targets
}

// doublePlays has no value without a record, so that his speed and his grounders decide.
func (r *rater) doublePlays(p *stats.Player) schemas.Measure {
	// His own rate earns half trust at so many plate appearances.
	const forReplay, forTalent = 100, 400
	line, pa := p.Bat(), float64(p.PA)
	if !line.GIDP.IsKnown() {
		return schemas.Measure{Estimated: true}
	}
	return schemas.Measure{Value: bb.Fix(steady(line.GIDP.Float(), pa, r.norms.skills.doublePlays.or(0), r.byRegress(forReplay, forTalent)))}
}

func (r *rater) pitcherTargets() (targets []schemas.PitcherTarget) {
	players, skills, homersOn := r.norms.pitcherSamples(r.season), &r.norms.skills, homersOnRatio(r.season)
	for i, plate := range r.plateTargets(players, bb.Pitcher) {
		player := players[i].player
		line, runners := player.Pitch(), runnersAllowed(player)
		t := schemas.PitcherTarget{Throws: player.Throws, Bats: player.Bats}
		t.Person = r.person(&players[i], plate, &line.PlateCounts, float64(player.BF)-line.SO.Float()-line.BB.Float())
		if player.GuessedThrows {
			t.Estimated = append(t.Estimated, "throwing arm")
		}
		if !line.BF.IsKnown() {
			t.Estimated = append(t.Estimated, "batters faced")
		}
		t.RunnersOn = r.situational(skills.runnersOn, pitchingGap(player, bb.SplitRunnersOn))
		t.Early = r.situational(skills.early, pitchingGap(player, bb.SplitEarly))
		t.Late = r.situational(skills.late, pitchingGap(player, bb.SplitLate))
		t.StealAttempts = ratio(line.SB.Plus(line.CS), stealChances(player), skills.attemptsOff, attemptSteadying, "steal attempts", "chances")
		t.StealSuccess = r.stealSuccess(line)
		t.WildPitches = ratio(line.WP, runners, skills.wildPitches, wildPitchSteadying, "wild pitches", "runners")
		pickoffs := ratio(line.Pickoffs, runners, skills.pickoffs, pickoffSteadying, "pickoffs", "runners")
		balks := ratio(line.BK, runners, skills.balks, balkSteadying, "balks", "runners")
		t.Move = schemas.Measure{Value: pickoffs.Value - balks.Value, Estimated: pickoffs.Estimated, Basis: pickoffs.Basis + "; " + balks.Basis}
		t.Traits.Pickoffs, t.Traits.Balks, t.Traits.HomersOn = pickoffs, balks, r.homersOn(player, homersOn)
		fielding := cmp.Or(player.FieldingAt(bb.P), &schemas.FieldingLine{Position: bb.P})
		t.Errors, t.Traits.Range = r.errors(fielding), r.norms.score(fielding, playsMade, assists)
		setEndurance(&t, r.played.of(player.ID).work, !line.GS.IsKnown())
		targets = append(targets, t)
	}
	return targets
}

func (r *rater) stealSuccess(line *schemas.PitchingLine) schemas.Measure {
	attempts, league := line.SB.Plus(line.CS), r.norms.skills.successOff.or(0)
	if !attempts.IsKnown() {
		return schemas.Measure{Estimated: true, Basis: "no record of steals against him"}
	}
	return schemas.Measure{Value: bb.Fix(steady(line.SB.Float(), attempts.Float(), league, stealSteadying) - league),
		Basis: counted(line.SB, attempts.Float(), attempts.Float()*league, "steals", "attempts")}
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
