// Package plan works out who plays when: the real schedule and lineups when
// the source has them, and otherwise ones built from season totals.
package plan

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/realgames"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Speed scores a player's running, to guess his position when nothing else tells.
type Speed func(*stats.Player) float64

// Build returns the plan, without the clubs' habits. Its clubs and rosters are
// in the season's order.
func Build(season *stats.Season, partial bool, speed Speed) schemas.Plan {
	plan := schemas.Plan{Clubs: make([]schemas.Club, len(season.Clubs))}
	usualOutings := measureOutings(season)
	for i, club := range season.Clubs {
		plan.Clubs[i] = schemas.Club{ID: club.ID, Name: cmp.Or(club.Name, string(club.ID)), League: club.League, Park: HomePark(club), StandIn: club.StandIn}
		for _, stint := range club.Stints {
			plan.Clubs[i].Roster = append(plan.Clubs[i].Roster, schemas.Member{ID: stint.Player.ID, PA: stint.PA, Positions: positionsOf(stint)})
		}
		assignWorkloads(club, &plan.Clubs[i], usualOutings, season.Innings)
	}
	if plan.RealSchedule = !partial && len(season.Source.Games) > 0 && realgames.Check(season.Source) == nil; plan.RealSchedule {
		plan.Schedule = slices.Clone(season.Source.Games)
		for i, club := range season.Clubs {
			for j, stint := range club.Stints {
				plan.Clubs[i].Roster[j].First, plan.Clubs[i].Roster[j].Last = stint.First, stint.Last
			}
		}
		return plan
	}
	games := schedule(season, partial)
	splitTradedSeasons(season, &plan, games[0].Date, games[len(games)-1].Date)
	dates := make([][]clubGame, len(season.Clubs))
	for i := range games {
		g := &games[i]
		dates[g.away] = append(dates[g.away], clubGame{g, &g.AwayPitcher, &g.HomePitcher, &g.AwayLineup})
		dates[g.home] = append(dates[g.home], clubGame{g, &g.HomePitcher, &g.AwayPitcher, &g.HomeLineup})
	}
	throws := map[bb.PlayerID]bb.Hand{}
	for _, p := range season.Players {
		throws[p.ID] = p.Throws
	}
	for i := range plan.Clubs {
		setRotation(&plan.Clubs[i], dates[i])
	}
	for i, club := range season.Clubs {
		newDepthChart(club, &plan.Clubs[i], dates[i], throws, speed).fillLineups(season.Source.Rules.PitcherStaysAsDH)
	}
	for _, g := range games {
		plan.Schedule = append(plan.Schedule, g.Game)
	}
	return plan
}

// HomePark returns the club's park, or one named after it.
func HomePark(club *stats.Club) bb.ParkID { return cmp.Or(club.Park, bb.ParkID(club.ID)) }

// clubGame is one club's part of a game that is being filled in.
type clubGame struct {
	*game
	pitcher, opponent *bb.PlayerID
	lineup            *bb.Lineup
}

func positionsOf(stint *stats.Stint) (positions bb.Positions) {
	lines := slices.Clone(stint.Player.Fielding)
	slices.SortStableFunc(lines, func(a, b *schemas.FieldingLine) int { return cmp.Compare(TimeAt(b), TimeAt(a)) })
	for _, line := range lines {
		positions = append(positions, line.Position)
	}
	if len(positions) == 0 {
		positions = slices.Clone(stint.Player.Positions)
	}
	if positions = slices.DeleteFunc(positions, func(p bb.Position) bool { return p <= bb.P }); len(positions) == 0 {
		return nil
	}
	return positions
}

// TimeAt returns a fielding line's outs, estimated from games if need be.
func TimeAt(line *schemas.FieldingLine) int {
	// A start lasts about 26 outs, and an appearance off the bench about 7.
	switch {
	case line.Outs.Int() > 0:
		return line.Outs.Int()
	case line.GS.IsKnown():
		return 26*line.GS.Int() + 7*max(line.G.Int()-line.GS.Int(), 0)
	}
	return 24 * line.G.Int()
}

// splitTradedSeasons gives each of a traded player's clubs a part of the
// calendar, by his games there, so that he is never in two places.
func splitTradedSeasons(season *stats.Season, plan *schemas.Plan, first, last bb.Date) {
	members := map[*stats.Stint]*schemas.Member{}
	for i, club := range season.Clubs {
		for j, stint := range club.Stints {
			members[stint] = &plan.Clubs[i].Roster[j]
		}
	}
	size := func(s *stats.Stint) int { return 1 + max(s.PA+s.BF, 4*s.Bat().G.Int()) }
	for _, p := range season.Players {
		if len(p.Stints) < 2 || p.StandIn {
			continue
		}
		total, before, days := 0, 0, int(last-first)+1
		for _, s := range p.Stints {
			total += size(s)
		}
		for _, s := range p.Stints {
			m := members[s]
			m.First = first + bb.Date(days*before/total)
			before += size(s)
			m.Last = max(first+bb.Date(days*before/total)-1, m.First)
		}
	}
}

func present(m *schemas.Member, date bb.Date) bool {
	return m.Last == 0 || m.First <= date && date <= m.Last
}
