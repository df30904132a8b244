package picks

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// gameOuts is a club's in a game, with extra innings and without the ninths that are not played.
	gameOuts = bb.One * 2685 / 100
	// regularPA is the standard's for a full season.
	regularPA = 400
	// fliesPerOut is sacrifice flies for each out in play, as ratings estimate them.
	fliesPerOut = 14_800
)

// planSeason gives the clubs, whose rosters have full seasons' playing time, a
// schedule and lineups. It then states every target, and the league's totals, for that season.
func (l *league) planSeason(targets *schemas.Targets, rules schemas.Rules, in *era.Conditions, dh bool) {
	// The lineups are chosen as a drafted team's are, which needs the value of a run.
	targets.League, targets.Plan.Habits = in.Season.Totals((gameOuts * era.FullSeason).Round()), in.Habits
	players := era.Players(targets)
	players.Set.Rules, players.SeasonGames = rules, era.FullSeason
	fixtures, games := balancedSchedule(players, dh)
	// The second time, each man's playing time is for his real place in the order.
	for i, g := range players.SetFor(targets.Plan.Clubs, fixtures).Targets.Plan.Schedule {
		l.keepRealOrder(g.Away, g.AwayLineup)
		l.keepRealOrder(g.Home, g.HomeLineup)
		fixtures[i].Game = g
	}
	targets.Plan = players.SetFor(targets.Plan.Clubs, fixtures).Targets.Plan

	f := newField(era.Players(targets), in.Allowed)
	f.setTargets()
	outs := (gameOuts * bb.Fixed(games)).Round()
	for i := range targets.Plan.Clubs {
		club := &targets.Plan.Clubs[i]
		fitTime(club, in.Season.For(era.Offense(f.Players, *club).Line).PA(outs), in.Season.For(f.staff(*club, overall)).PA(outs))
		setHabits(club, players, in, games)
	}
	targets.League = leagueTotals(f.Players, in, outs*len(targets.Plan.Clubs))
	// Intentional walks are drawn by batters, and given by all the clubs alike.
	var walks bb.Fixed
	for _, club := range targets.Plan.Clubs {
		walks += club.IntentionalWalks.Season
	}
	for i := range targets.Plan.Clubs {
		targets.Plan.Clubs[i].IntentionalWalks.Season = walks / bb.Fixed(len(targets.Plan.Clubs))
	}
}

// keepRealOrder bats the men of a team that is one real club by their mean place in its lineups.
func (l *league) keepRealOrder(id bb.TeamID, lineup bb.Lineup) {
	if t := l.teams[slices.IndexFunc(l.teams, func(t *team) bool { return t.id() == id })]; !t.real() {
		return
	}
	place := func(spot bb.Spot) bb.Fixed {
		if spot.Position == bb.P {
			return bb.Fixed(len(lineup)) * bb.One
		}
		// One start at the bottom places a man who had none.
		sum, starts := len(lineup)-1, 1
		for slot, n := range l.cards[spot.Player].slots {
			sum, starts = sum+slot*n, starts+n
		}
		return bb.Ratio(int64(sum), int64(starts))
	}
	slices.SortStableFunc(lineup, func(a, b bb.Spot) int { return cmp.Compare(place(a), place(b)) })
}

// fitTime scales a club's playing time to its totals, since better batters come up more often and better pitchers face fewer.
func fitTime(club *schemas.Club, pa, bf int) {
	var plannedPA, plannedBF int
	for _, m := range club.Roster {
		plannedPA, plannedBF = plannedPA+m.PA, plannedBF+m.PlayingTime()-m.PA
	}
	for i := range club.Roster {
		m := &club.Roster[i]
		if m.PA = rosters.Share(m.PA, pa, plannedPA); m.Pitching != nil {
			m.Pitching.StartBF, m.Pitching.ReliefBF = rosters.Share(m.Pitching.StartBF, bf, plannedBF), rosters.Share(m.Pitching.ReliefBF, bf, plannedBF)
		}
	}
}

// setHabits gives each man, for the time that he now has, his own rate of
// bunts, intentional walks and complete games, or else the era's.
func setHabits(club *schemas.Club, full *rosters.Players, in *era.Conditions, games int) {
	var attempts bb.Fixed
	for i := range club.Roster {
		m, was := &club.Roster[i], full.Club(club.ID).Roster[i]
		p, pa := full.Get(m.ID), bb.Fixed(m.PA)
		habit := func(own *schemas.Habit, usual bb.Fixed) *schemas.Habit {
			// So many plate appearances at the era's rate keep a few from saying too much.
			const steadying = 50
			if own == nil {
				return &schemas.Habit{Season: usual * pa}
			}
			return &schemas.Habit{Season: (own.Season + steadying*usual) * pa / bb.Fixed(was.PA+steadying)}
		}
		if m.Bunts, m.IntentionalWalks = nil, nil; p.Hits() {
			m.Bunts, m.IntentionalWalks = habit(was.Bunts, in.Bunts), habit(was.IntentionalWalks, in.IntentionalWalks)
			club.Bunts.Season, club.IntentionalWalks.Season = club.Bunts.Season+m.Bunts.Season, club.IntentionalWalks.Season+m.IntentionalWalks.Season
			attempts += (p.Batter.Steals.Value + p.Batter.CaughtStealing.Value) * pa
		} else {
			club.PitcherBunts.Season += in.PitcherBunts * pa
		}
		if m.Pitching != nil {
			m.Pitching.CompleteGames = withStarts(*m.Pitching, was.Pitching).CompleteGames
		}
	}
	club.Running = attempts / bb.Fixed(games)
}

func leagueTotals(players *rosters.Players, in *era.Conditions, outs int) schemas.LeagueTarget {
	targets := &players.Set.Targets
	batting := era.Offense(players, targets.Plan.Clubs...)
	t := in.Season.For(batting.Line).Totals(outs)
	total := func(rate bb.Fixed) int { return (rate * bb.Fixed(t.PA)).Round() }
	t.Steals, t.CaughtStealing, t.SacrificeFlies = total(batting.Steals), total(batting.Caught), total(batting.Line[bb.InPlayOut].Times(fliesPerOut))
	t.RegularPA, t.HomeWins = regularPA, common.UsualHomeWins

	// The era's errors and wild pitches are for average men, and these may be surer.
	var errors [9][]weighted[bb.Fixed]
	var wildPitches []weighted[bb.Fixed]
	for _, club := range targets.Plan.Clubs {
		for _, m := range club.Roster {
			if p := players.Get(m.ID).Pitcher; m.Pitching != nil {
				faced := m.PlayingTime() - m.PA + 1
				errors[0], wildPitches = append(errors[0], weighted[bb.Fixed]{p.Errors.Value, faced}), append(wildPitches, weighted[bb.Fixed]{p.WildPitches.Value, faced})
			}
		}
	}
	for _, g := range targets.Plan.Schedule {
		for _, spot := range g.HomeLineup {
			if spot.Position > bb.P && spot.Position < bb.DH {
				errors[spot.Position-bb.P] = append(errors[spot.Position-bb.P], weighted[bb.Fixed]{errorsAt(players.Get(spot.Player), spot.Position), 1})
			}
		}
	}
	times := func(count int, ratios []weighted[bb.Fixed]) int {
		return (mean(ratios, func(ratio bb.Fixed) bb.Fixed { return ratio }) * bb.Fixed(count)).Round()
	}
	var usual, surer int
	for i, count := range t.Errors {
		t.Errors[i] = times(count, errors[i])
		usual, surer = usual+count, surer+t.Errors[i]
	}
	t.SafeOnError, t.WildPitches = rosters.Share(t.SafeOnError, surer, usual), times(t.WildPitches, wildPitches)
	return t
}

// errorsAt is a man's error rate over the position's.
func errorsAt(p *rosters.Player, position bb.Position) bb.Fixed {
	for _, f := range cmp.Or(p.Batter, new(schemas.BatterTarget)).Fielding {
		if f.Position == position || f.Position.Outfield() && position.Outfield() {
			return f.Errors.Value
		}
	}
	return bb.One
}
