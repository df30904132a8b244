package ratings

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// skillNorms are the league's rates for the skills beyond the plate line.
type skillNorms struct {
	doublePlays                                           fraction
	grounders, homersInPlay, steals, success              fraction
	attemptsOff, successOff, wildPitches, pickoffs, balks fraction
	// bunts is by peer group.
	bunts [2]fraction
	// The gaps are in hit rate, inside a split less outside it.
	clutch, runnersOn, early, late fraction
}

// hitGap is the hit rate inside a split less that outside it.
type hitGap struct {
	// weight is the chances that the gap rests on, or 0 when the source lacks the split.
	gap, weight float64
	basis       string
}

func gapOf(part, whole *schemas.PlateCounts) hitGap {
	if !part.AB.IsKnown() || !whole.AB.IsKnown() {
		return hitGap{basis: "no such split"}
	}
	// Sacrifice flies are outs here, or every hitter would look better with a man on third.
	in := part.AB.Float() + part.SF.Float()
	out := whole.AB.Float() + whole.SF.Float() - in
	return hitGap{share(part.H.Float(), in) - share(whole.H.Float()-part.H.Float(), out), gapWeight(in, out),
		fmt.Sprintf("%s in %.0f, and otherwise %d in %.0f", plural.Of(part.H.Int(), "hit"), in, whole.H.Int()-part.H.Int(), out)}
}

func battingGap(p *stats.Player, split bb.Split) hitGap {
	return gapOf(&p.BatIn(split).PlateCounts, &p.Bat().PlateCounts)
}

func pitchingGap(p *stats.Player, split bb.Split) hitGap {
	return gapOf(&p.PitchIn(split).PlateCounts, &p.Pitch().PlateCounts)
}

func (f *fraction) addGap(g hitGap) { f.plus(float64(g.gap*g.weight), g.weight) }

func battedBalls(c *schemas.PlateCounts) float64 {
	return c.Grounders.Float() + c.Flies.Float() + c.Liners.Float() + c.Popups.Float()
}

func stealChances(p *stats.Player) float64 {
	if line := p.Pitch(); line.StealChances.IsKnown() {
		return line.StealChances.Float()
	}
	return runnersAllowed(p)
}

func runnersAllowed(p *stats.Player) float64 {
	line := p.Pitch()
	return line.H.Float() - line.HR.Float() + line.BB.Float() + line.HBP.Float()
}

func measureSkills(season *stats.Season) (n skillNorms) {
	for _, p := range season.Players {
		bat, pitch, pa := p.Bat(), p.Pitch(), float64(p.PA)
		n.doublePlays.add(bat.GIDP, float64(p.PA))
		if bat.Flies.IsKnown() {
			n.grounders.add(bat.Grounders, battedBalls(&bat.PlateCounts))
		}
		n.homersInPlay.add(bat.HR, bat.AB.Float()-bat.SO.Float())
		n.steals.add(bat.SB, pa)
		if bat.CS.IsKnown() {
			n.success.add(bat.SB, bat.SB.Float()+bat.CS.Float())
		}
		n.bunts[peersOf(p)].add(bat.SH, pa)
		n.attemptsOff.add(pitch.SB.Plus(pitch.CS), stealChances(p))
		n.successOff.add(pitch.SB, pitch.SB.Float()+pitch.CS.Float())
		n.wildPitches.add(pitch.WP, runnersAllowed(p))
		n.pickoffs.add(pitch.Pickoffs, runnersAllowed(p))
		n.balks.add(pitch.BK, runnersAllowed(p))
		n.clutch.addGap(battingGap(p, bb.SplitScoringPosition))
		n.runnersOn.addGap(pitchingGap(p, bb.SplitRunnersOn))
		n.early.addGap(pitchingGap(p, bb.SplitEarly))
		n.late.addGap(pitchingGap(p, bb.SplitLate))
	}
	return n
}

// situational steadies a gap in hit rate. Such gaps are nearly all luck: a
// replay keeps about a quarter of a regular's, and a talent set almost none.
func (r *rater) situational(league fraction, g hitGap) schemas.Measure {
	k := r.byRegress(350, 3000)
	if g.weight > 0 {
		g.basis += fmt.Sprintf("; the league's gap is %+.3f", league.or(0))
	}
	return schemas.Measure{Value: bb.Fix((g.gap - league.or(0)) * g.weight / (g.weight + k)), Estimated: g.weight == 0, Basis: g.basis}
}

// grounders falls back on home runs, since fly-ball hitters and pitchers have more.
func (r *rater) grounders(c *schemas.PlateCounts, inPlay float64) schemas.Measure {
	// k outs in play earn half trust. A point of home-run rate goes with groundersPerHomer points of grounders.
	const k, groundersPerHomer = 60, -1.5
	if n, league := battedBalls(c), r.norms.skills.grounders; n > 0 && league.chances > 0 && c.Flies.IsKnown() {
		return schemas.Measure{Value: bb.Fix(steady(c.Grounders.Float(), n, league.or(0), k) - league.or(0)),
			Basis: counted(c.Grounders, n, n*league.or(0), "grounders", "outs in play")}
	}
	league := r.norms.skills.homersInPlay.or(0)
	return schemas.Measure{Value: bb.Fix(groundersPerHomer * (steady(c.HR.Float(), max(inPlay, 0), league, 4*k) - league)), Estimated: true,
		Basis: counted(c.HR, max(inPlay, 0), max(inPlay, 0)*league, "home runs", "balls hit")}
}

// ratio returns a player's rate over the league's, steadied by some expected events.
func ratio(count bb.Count, chances float64, league fraction, events float64, what, per string) schemas.Measure {
	if !count.IsKnown() || league.count == 0 {
		return schemas.Measure{Value: bb.One, Estimated: true, Basis: "no record of " + what}
	}
	return schemas.Measure{Value: bb.Fix(steady(count.Float(), chances*league.or(0), 1, events)),
		Basis: counted(count, chances, chances*league.or(0), what, per)}
}

// counted is the basis of a measure: a count, its chances, and what the league's rate would make it.
func counted(count bb.Count, chances, expected float64, what, per string) string {
	return fmt.Sprintf("%s in %s, against %.1f at the league's rate", plural.Phrase(count.Int(), what), plural.Phrase(chances, per), expected)
}
