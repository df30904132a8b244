package league

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// rate is the runs above average that a card gains, or saves, in a plate appearance.
type rate struct {
	// plate comes from its odds, and the rest from its ratings. A pitcher's fielding is his hold on runners.
	plate, running, fielding bb.Fixed
	// time is the plate appearances, or batters faced, that he is allowed in a season of the real length.
	time int
}

func (r *rate) total() bb.Fixed { return r.plate + r.running + r.fielding }

// rates has the cards of those whose job it was to hit, or to pitch. Of any other it has only the plate.
type rates map[rosters.Card]*rate

// runValues values each card as it now reads.
func runValues(ps *rosters.Players) (rates, error) {
	all, err := compile.LeagueOdds(withBalancedSchedule(ps))
	if err != nil {
		return nil, err
	}
	ratings, values := newRatingRuns(ps, compile.Skills(ps.Set)), rates{}
	for _, card := range all {
		p := ps.Get(card.ID)
		if p == nil {
			continue
		}
		r := &rate{plate: ratings.weights.Runs(card.Overall)}
		switch {
		case card.Role == bb.Pitcher:
			// His odds have his real fielders behind him, and he leaves them.
			if r.plate = -r.plate - ratings.rangeBehind(p); p.Pitches() {
				r.fielding, r.time = ratings.holding(p), ratings.battersAllowed(p)
			}
		case p.Hits():
			r.running, r.fielding = ratings.running(p, card.Overall), ratings.fielding(p)
			r.time = ps.LineupStarts(p).Times(ps.PAPerStart()).Round()
		}
		values[rosters.Card{ID: card.ID, Role: card.Role}] = r
	}
	// The odds count errors as outs and leave out the managers' plays, so the
	// average card is found among the cards themselves.
	for _, role := range []bb.Role{bb.Batter, bb.Pitcher} {
		var plate, running, fielding mean
		for card, r := range values {
			if time := realTime(ps.Get(card.ID), role); card.Role == role {
				plate.add(r.plate, time)
				running.add(r.running, time)
				fielding.add(r.fielding, time)
			}
		}
		for card, r := range values {
			if card.Role == role {
				r.plate, r.running, r.fielding = r.plate-plate.value(), r.running-running.value(), r.fielding-fielding.value()
			}
		}
	}
	return values, nil
}

// mean is a weighted one.
type mean struct{ sum, weight bb.Fixed }

func (m *mean) add(x bb.Fixed, weight int) {
	m.sum, m.weight = m.sum+x*bb.Fixed(weight), m.weight+bb.Fixed(weight)
}

func (m mean) value() bb.Fixed { return m.sum / max(m.weight, 1) }

// realTime is a player's real plate appearances on one side, if that was his job.
func realTime(p *rosters.Player, role bb.Role) int {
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
