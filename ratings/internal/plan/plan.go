// Package plan works out who plays when: the real schedule and lineups when
// the source has them, and otherwise ones built from season totals.
package plan

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/realgames"
	"github.com/waxpack/waxpack/ratings/internal/ledger"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Speed scores a player's legs, to guess his position when nothing else tells.
type Speed func(*ledger.Player) float64

// Build returns the plan, without the clubs' habits. Its clubs and rosters are
// in the ledger's order.
func Build(l *ledger.Ledger, partial bool, speed Speed) schemas.Plan {
	plan := schemas.Plan{Clubs: make([]schemas.Club, len(l.Clubs))}
	pace := reliefPace(l)
	for i, club := range l.Clubs {
		plan.Clubs[i] = schemas.Club{ID: club.ID, Name: cmp.Or(club.Name, string(club.ID)), League: club.League, Park: HomePark(club), StandIn: club.StandIn}
		for _, stint := range club.Stints {
			plan.Clubs[i].Roster = append(plan.Clubs[i].Roster, schemas.Member{ID: stint.Player.ID, PA: stint.PA, Positions: positionsOf(stint)})
		}
		assignWorkloads(club, &plan.Clubs[i], pace, l.Innings)
	}
	if plan.RealSchedule = !partial && len(l.Season.Games) > 0 && realgames.Check(l.Season) == nil; plan.RealSchedule {
		plan.Schedule = slices.Clone(l.Season.Games)
		for i, club := range l.Clubs {
			for j, stint := range club.Stints {
				plan.Clubs[i].Roster[j].First, plan.Clubs[i].Roster[j].Last = stint.First, stint.Last
			}
		}
		return plan
	}
	games := schedule(l, partial)
	splitTradedSeasons(l, &plan, games[0].Date, games[len(games)-1].Date)
	dates := make([][]entry, len(l.Clubs))
	for i := range games {
		g := &games[i]
		dates[g.away] = append(dates[g.away], entry{g, &g.AwayPitcher, &g.HomePitcher, &g.AwayLineup})
		dates[g.home] = append(dates[g.home], entry{g, &g.HomePitcher, &g.AwayPitcher, &g.HomeLineup})
	}
	throws := map[bb.PlayerID]bb.Hand{}
	for _, p := range l.Players {
		throws[p.ID] = p.Throws
	}
	for i := range plan.Clubs {
		setRotation(&plan.Clubs[i], dates[i])
	}
	for i, club := range l.Clubs {
		newDepthChart(club, &plan.Clubs[i], dates[i], throws, speed).fillLineups(l.Season.Rules.PitcherStaysAsDH)
	}
	for _, g := range games {
		plan.Schedule = append(plan.Schedule, g.Game)
	}
	return plan
}

// HomePark returns the club's park, or one named after it.
func HomePark(club *ledger.Club) bb.ParkID { return cmp.Or(club.Park, bb.ParkID(club.ID)) }

// entry is one club's part of a game that is being filled in.
type entry struct {
	*game
	pitcher, opponent *bb.PlayerID
	lineup            *bb.Lineup
}

func positionsOf(stint *ledger.Stint) (positions bb.Positions) {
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
func splitTradedSeasons(l *ledger.Ledger, plan *schemas.Plan, first, last bb.Date) {
	members := map[*ledger.Stint]*schemas.Member{}
	for i, club := range l.Clubs {
		for j, stint := range club.Stints {
			members[stint] = &plan.Clubs[i].Roster[j]
		}
	}
	size := func(s *ledger.Stint) int { return 1 + max(s.PA+s.BF, 4*s.Bat().G.Int()) }
	for _, p := range l.Players {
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
