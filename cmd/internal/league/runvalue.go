package league

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// runValues returns the runs above average that each card gains, or saves, in
// a plate appearance. They come from its exact odds as it now reads.
func runValues(ps *rosters.Players) (map[cardKey]bb.Fixed, error) {
	all, err := compile.LeagueOdds(withBalancedSchedule(ps))
	if err != nil {
		return nil, err
	}
	weights, values := rosters.WeightsOf(&ps.Set.Targets.League), map[cardKey]bb.Fixed{}
	for _, card := range all {
		runs := weights.Runs(card.Overall)
		if card.Role == bb.Pitcher {
			runs = -runs
		}
		values[cardKey{card.ID, card.Role}] = runs
	}
	// The odds count errors as outs and leave out the managers' plays, so the
	// average card is found among the cards themselves.
	for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
		var sum, time bb.Fixed
		for _, p := range ps.All {
			sum, time = sum+values[cardKey{p.ID, role}]*bb.Fixed(timeAs(p, role)), time+bb.Fixed(timeAs(p, role))
		}
		for key := range values {
			if key.role == role {
				values[key] -= sum / max(time, 1)
			}
		}
	}
	return values, nil
}

// timeAs is a player's real plate appearances on one side, if that was his job.
func timeAs(p *rosters.Player, role bb.Role) int {
	switch {
	case role == bb.Batter && p.Hits():
		return p.PA
	case role == bb.Pitcher && p.Pitches():
		return p.BF()
	}
	return 0
}

// withBalancedSchedule returns the set with a schedule in which every club meets every
// other, in all the parks alike. A drafted card leaves its own park and league behind.
func withBalancedSchedule(ps *rosters.Players) *schemas.CardSet {
	type starters struct {
		pitcher bb.PlayerID
		lineup  bb.Lineup
	}
	set := *ps.Set
	plan, startersOf := &set.Targets.Plan, map[bb.TeamID][]starters{}
	for _, g := range plan.Schedule {
		startersOf[g.Away], startersOf[g.Home] = append(startersOf[g.Away], starters{g.AwayPitcher, g.AwayLineup}), append(startersOf[g.Home], starters{g.HomePitcher, g.HomeLineup})
	}
	var clubs []bb.TeamID
	var parks []bb.ParkID
	for _, club := range plan.Clubs {
		if at := slices.IndexFunc(plan.Schedule, func(g schemas.Game) bool { return g.Home == club.ID }); at >= 0 {
			clubs, parks = append(clubs, club.ID), append(parks, club.Park)
		}
	}
	if len(clubs) < 2 {
		return ps.Set
	}
	used := map[bb.TeamID]int{}
	next := func(club bb.TeamID) starters {
		used[club]++
		return startersOf[club][used[club]%len(startersOf[club])]
	}
	real := plan.Schedule
	plan.Schedule, plan.CalledGames = nil, 0
	for a, away := range clubs {
		for h, home := range clubs {
			for n := 0; a != h && 2*n*(len(clubs)-1) < ps.SeasonGames; n++ {
				// The real dates keep the season's weather.
				g, visitors, hosts := real[len(plan.Schedule)%len(real)], next(away), next(home)
				g.Away, g.AwayPitcher, g.AwayLineup = away, visitors.pitcher, visitors.lineup
				g.Home, g.HomePitcher, g.HomeLineup = home, hosts.pitcher, hosts.lineup
				// The return visit is in the next park, so that no club misses one.
				if g.Park = parks[(a+h)%len(parks)]; a > h {
					g.Park = parks[(a+h+1)%len(parks)]
				}
				plan.Schedule = append(plan.Schedule, g)
			}
		}
	}
	return &set
}
