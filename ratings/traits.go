package ratings

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// homersOnRatio is the league's home-run rate with runners on over that with none.
func homersOnRatio(season *stats.Season) float64 {
	var allOn, allEmpty fraction
	for _, p := range season.Players {
		on, empty := homersByBases(p)
		allOn.plus(on.count, on.chances)
		allEmpty.plus(empty.count, empty.chances)
	}
	return share(allOn.or(0), allEmpty.or(0))
}

func homersByBases(p *stats.Player) (on, empty fraction) {
	if part, whole := p.PitchIn(bb.SplitRunnersOn), p.Pitch(); part.AB.IsKnown() && whole.AB.IsKnown() {
		return fraction{part.HR.Float(), part.AB.Float()}, fraction{whole.HR.Float() - part.HR.Float(), whole.AB.Float() - part.AB.Float()}
	}
	return on, empty
}

func (r *rater) homersOn(p *stats.Player, league float64) schemas.Measure {
	on, empty := homersByBases(p)
	if on.chances == 0 || league == 0 {
		return schemas.Measure{Value: bb.One, Estimated: true, Basis: "no such split"}
	}
	// The split is mostly luck: this many expected home runs earn half trust.
	k := r.byRegress(5, 40)
	return schemas.Measure{Value: bb.Fix(steady(on.count, on.chances*empty.or(0)*league, 1, k)),
		Basis: fmt.Sprintf("%s in %s with runners on, and otherwise %.0f in %.0f; the league's ratio is %.2f",
			plural.Of(on.count, "home run"), plural.Of(on.chances, "at-bat"), empty.count, empty.chances, league)}
}

// atBatsBySide falls back on the usual share of left-handed pitching.
func atBatsBySide(p *stats.Player) [2]int {
	all := p.Bat().AB.Int()
	left := all * 3 / 10
	if line := p.BatIn(bb.SplitVsLeft); line.AB.IsKnown() {
		left = min(line.AB.Int(), all)
	} else if line := p.BatIn(bb.SplitVsRight); line.AB.IsKnown() {
		left = max(all-line.AB.Int(), 0)
	}
	return [2]int{left, all - left}
}

// staffScores gives each player the score of the club that he played most for.
// No source says who caught which batter, so it only hints at a catcher's part.
func staffScores(targets *schemas.Targets) map[bb.PlayerID]schemas.Measure {
	strikeoutsLessWalks := map[bb.PlayerID]float64{}
	for _, t := range targets.Pitchers {
		strikeoutsLessWalks[t.ID] = (t.Plate.Neutral[bb.Strikeout] - t.Plate.Neutral[bb.Walk]).Float()
	}
	var league spread
	clubs := make([]fraction, len(targets.Plan.Clubs))
	for i, club := range targets.Plan.Clubs {
		for _, m := range club.Roster {
			faced := float64(m.PlayingTime() - m.PA)
			clubs[i].plus(float64(faced*strikeoutsLessWalks[m.ID]), faced)
		}
		league.add(clubs[i].or(0), 1)
	}
	scores, most := map[bb.PlayerID]schemas.Measure{}, map[bb.PlayerID]int{}
	for i, club := range targets.Plan.Clubs {
		score := schemas.Measure{Value: bb.Fix(league.score(clubs[i].or(0))), Estimated: true,
			Basis: fmt.Sprintf("the pitchers of %s had %.3f more strikeouts than walks per batter, and the average club's %.3f", club.ID, clubs[i].or(0), league.mean())}
		for _, m := range club.Roster {
			if m.PA >= most[m.ID] {
				scores[m.ID], most[m.ID] = score, m.PA
			}
		}
	}
	return scores
}
