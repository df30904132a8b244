package ratings

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// addTraits fills in the measures that only some games rate.
func (r *rater) addTraits(targets *schemas.Targets) {
	players, participation := map[bb.PlayerID]*stats.Player{}, participationOf(&targets.Plan)
	var homersOn, homersEmpty fraction
	for _, p := range r.season.Players {
		players[p.ID] = p
		on, empty := homersByBases(p)
		homersOn.count, homersOn.chances = homersOn.count+on.count, homersOn.chances+on.chances
		homersEmpty.count, homersEmpty.chances = homersEmpty.count+empty.count, homersEmpty.chances+empty.chances
	}
	staffs := staffScores(targets)
	for i := range targets.Batters {
		t := &targets.Batters[i]
		t.Traits = participation.traits(t.ID, t.Plate.PA, r.regular)
		if p := players[t.ID]; p != nil {
			t.Traits.AtBats, t.Traits.Staff = atBatsBySide(p), staffs[t.ID]
		}
	}
	skills := &r.norms.skills
	for i := range targets.Pitchers {
		t := &targets.Pitchers[i]
		p := players[t.ID]
		line, runners, fieldingStat := p.Pitch(), runnersAllowed(p), &schemas.FieldingLine{Position: bb.P}
		for _, f := range p.Fielding {
			if f.Position == bb.P {
				fieldingStat = f
			}
		}
		t.Traits = participation.traits(t.ID, t.Plate.PA, r.regular)
		t.Traits.AtBats, t.Traits.Range = atBatsBySide(p), r.norms.fielding[bb.P].score(fieldingStat, &playsMade, &assists)
		t.Traits.Pickoffs = ratio(line.Pickoffs, runners, skills.pickoffs, 2, "pickoffs", "runners")
		t.Traits.Balks = ratio(line.BK, runners, skills.balks, 1.5, "balks", "runners")
		t.Traits.HomersOn = r.homersOn(p, share(homersOn.or(0), homersEmpty.or(0)))
	}
}

func homersByBases(p *stats.Player) (on, empty fraction) {
	if part, whole := pitchingSplit(p, bb.SplitRunnersOn); part != nil && part.AB.IsKnown() && whole.AB.IsKnown() {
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
	k := 5.0
	if r.regress == schemas.RegressTalent {
		k = 40
	}
	return schemas.Measure{Value: bb.Fix(steady(on.count, on.chances*empty.or(0)*league, 1, k)),
		Basis: fmt.Sprintf("%s in %s with runners on, and otherwise %.0f in %.0f", plural.Of(on.count, "home run"), plural.Of(on.chances, "at-bat"), empty.count, empty.chances)}
}

// atBatsBySide falls back on the usual share of left-handed pitching.
func atBatsBySide(p *stats.Player) [2]int {
	all := p.Bat().AB.Int()
	left := all * 3 / 10
	if line := p.Batting[bb.SplitVsLeft]; line != nil && line.AB.IsKnown() {
		left = min(line.AB.Int(), all)
	} else if line := p.Batting[bb.SplitVsRight]; line != nil && line.AB.IsKnown() {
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
			clubs[i].count, clubs[i].chances = clubs[i].count+float64(faced*strikeoutsLessWalks[m.ID]), clubs[i].chances+faced
		}
		league.add(clubs[i].or(0), 1)
	}
	scores, most := map[bb.PlayerID]schemas.Measure{}, map[bb.PlayerID]int{}
	for i, club := range targets.Plan.Clubs {
		score := schemas.Measure{Value: bb.Fix(league.score(clubs[i].or(0))), Estimated: true,
			Basis: fmt.Sprintf("the pitchers of %s had %.3f more strikeouts than walks per batter", club.ID, clubs[i].or(0))}
		for _, m := range club.Roster {
			if m.PA >= most[m.ID] {
				scores[m.ID], most[m.ID] = score, m.PA
			}
		}
	}
	return scores
}
