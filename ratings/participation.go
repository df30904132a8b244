package ratings

import (
	"cmp"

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

// gameCounts adds up one player's time with all his clubs.
type gameCounts struct {
	work      schemas.Workload
	positions bb.Positions
	// present is his clubs' games while he was with them.
	present, started int
	// These are the games between his starts: in gaps up to longAbsence, and in longer ones.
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
				r.work.Starts, r.work.StartBF = r.work.Starts+w.Starts, r.work.StartBF+w.StartBF
				r.work.ReliefGames, r.work.ReliefBF = r.work.ReliefGames+w.ReliefGames, r.work.ReliefBF+w.ReliefBF
			}
			r.positions = append(r.positions, m.Positions...)
			for _, g := range games[club.ID] {
				if g.Date >= m.First && (m.Last == 0 || g.Date <= m.Last) {
					r.present++
				}
			}
		}
		lastStart := map[bb.PlayerID]int{}
		for i, g := range games[club.ID] {
			lineup, pitcher := g.AwayLineup, g.AwayPitcher
			if g.Home == club.ID {
				lineup, pitcher = g.HomeLineup, g.HomePitcher
			}
			a.players[pitcher].start(i+1, lastStart, pitcher)
			for _, spot := range lineup {
				a.players[spot.Player].start(i+1, lastStart, spot.Player)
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
	lastStart[id] = game
	r.started++
	if last > 0 && game-last > longAbsence {
		r.inLongGaps += game - last - 1
	} else if last > 0 {
		r.inShortGaps += game - last
	}
}

// of takes a player on no roster, such as the generic pitcher, to be there all season.
func (a participation) of(id bb.PlayerID) *gameCounts {
	return cmp.Or(a.players[id], &gameCounts{present: a.season})
}

func (a participation) traits(id bb.PlayerID, playingTime, regular int) schemas.Traits {
	r := a.of(id)
	t := schemas.Traits{Starts: r.work.Starts, ReliefGames: r.work.ReliefGames, ReliefBF: r.work.ReliefBF}
	t.Presence = min(bb.Ratio(int64(r.present), int64(a.season)), bb.One)
	// A regular starts every other game, or every seventh if he is a pitcher.
	startsRegularly := 2*r.started >= r.inShortGaps || 7*t.Starts >= r.inShortGaps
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
