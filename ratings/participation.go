package ratings

import (
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// participation is when each player was with a club and in its lineup.
type participation struct {
	real    bool
	season  int
	players map[bb.PlayerID]*gameCounts
}

// gameCounts counts in his clubs' games.
type gameCounts struct {
	schemas.Traits
	present, started int
	// inShortGaps is the games between starts that came close together, and lost those in long gaps.
	inShortGaps, inLongGaps int
}

const (
	// longAbsence is the games without a start that suggest an injury. A fifth starter can wait nearly as long.
	longAbsence = 14
	// usualAbsences is assumed of a man who started too seldom to tell.
	usualAbsences = 0.1
)

func participationOf(plan *schemas.Plan) participation {
	a := participation{real: plan.RealSchedule, season: plan.MostGames(), players: map[bb.PlayerID]*gameCounts{}}
	games := map[bb.TeamID][]*schemas.Game{}
	for i := range plan.Schedule {
		g := &plan.Schedule[i]
		games[g.Away], games[g.Home] = append(games[g.Away], g), append(games[g.Home], g)
	}
	for _, club := range plan.Clubs {
		for _, m := range club.Roster {
			if a.players[m.ID] == nil {
				a.players[m.ID] = &gameCounts{}
			}
			r := a.players[m.ID]
			if w := m.Pitching; w != nil {
				r.Starts, r.ReliefGames, r.ReliefBF = r.Starts+w.Starts, r.ReliefGames+w.ReliefGames, r.ReliefBF+w.ReliefBF
			}
			for _, g := range games[club.ID] {
				if g.Date >= m.First && (m.Last == 0 || g.Date <= m.Last) {
					r.present++
				}
			}
		}
		played, lastStart := 0, map[bb.PlayerID]int{}
		for _, g := range games[club.ID] {
			lineup, pitcher := g.AwayLineup, g.AwayPitcher
			if g.Home == club.ID {
				lineup, pitcher = g.HomeLineup, g.HomePitcher
			}
			played++
			a.players[pitcher].start(played, lastStart, pitcher)
			for _, spot := range lineup {
				a.players[spot.Player].start(played, lastStart, spot.Player)
			}
		}
	}
	return a
}

func (r *gameCounts) start(game int, lastStart map[bb.PlayerID]int, id bb.PlayerID) {
	last := lastStart[id]
	if r == nil || last == game {
		return
	}
	if lastStart[id], r.started = game, r.started+1; last > 0 && game-last > longAbsence {
		r.inLongGaps += game - last - 1
	} else if last > 0 {
		r.inShortGaps += game - last
	}
}

func (a participation) traits(id bb.PlayerID, playingTime, regular int) schemas.Traits {
	r := a.players[id]
	if r == nil {
		r = &gameCounts{present: a.season}
	}
	t := r.Traits
	t.Presence = min(bb.Ratio(int64(r.present), int64(a.season)), bb.One)
	// A steady job is a start in every other game, or in every seventh for a pitcher.
	startsRegularly := 2*r.started >= r.inShortGaps || 7*r.Starts >= r.inShortGaps
	switch {
	case a.real && startsRegularly && 8*r.started >= a.season:
		t.Absences = schemas.Measure{Value: bb.Ratio(int64(r.inLongGaps), int64(a.season)), Basis: plural.Of(r.inLongGaps, "game") + " missed in long gaps between " + plural.Of(r.started, "start")}
	case 2*playingTime >= 3*regular:
		t.Absences = schemas.Measure{Estimated: true, Basis: "a full season's playing time"}
	default:
		t.Absences = schemas.Measure{Value: bb.Fix(usualAbsences), Estimated: true, Basis: "no record of regular starts"}
	}
	return t
}
