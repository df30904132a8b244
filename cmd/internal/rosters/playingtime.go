package rosters

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// SetFor returns a set whose season is the fixtures. The engine's manager steers
// each man toward his playing time, so that is refitted to these games.
func (ps *Players) SetFor(clubs []schemas.Club, fixtures []Fixture) *schemas.CardSet {
	clubs, fixtures = slices.Clone(clubs), slices.Clone(fixtures)
	ps.fill(clubs, fixtures)
	for i := range clubs {
		games := gamesOf(clubs[i].ID, fixtures)
		real, roles := clubs[i].Roster, habits.ClubRoles(&clubs[i], ps.Set.Targets.Pitchers)
		clubs[i].Roster = make([]schemas.Member, len(real))
		for j, m := range real {
			clubs[i].Roster[j] = schemas.Member{ID: m.ID, Positions: ps.Get(m.ID).Positions, Bunts: m.Bunts, IntentionalWalks: m.IntentionalWalks, Reserve: m.Reserve}
		}
		ps.shareInnings(real, clubs[i].Roster, roles, games)
		ps.sharePlateAppearances(real, clubs[i].Roster, games)
	}
	return ps.withPlan(clubs, fixtures)
}

// scaled returns a real season's count for a season of these games.
func (ps *Players) scaled(count, games int) int {
	return Share(count, games, ps.SeasonGames)
}

// longOutingBF is the length of a starter's outing in relief.
const longOutingBF = 8

func (ps *Players) shareInnings(real, planned []schemas.Member, roles []habits.RoleGames, games []clubGame) {
	starts := map[bb.PlayerID]int{}
	for _, t := range games {
		starts[*t.pitcher]++
	}
	need := (ps.battersPerGame() * bb.Fixed(len(games))).Round()
	var pen []int
	spare := make([]int, len(real))
	for i, m := range real {
		if m.Pitching == nil || starts[m.ID] == 0 && !ps.Get(m.ID).Pitches() {
			continue
		}
		work := &schemas.Workload{Starts: starts[m.ID], StartBF: habits.EmergencyStart * starts[m.ID], Leash: m.Pitching.Leash, Finish: m.Pitching.Finish}
		if m.Pitching.Starts > 0 {
			work.StartBF = m.Pitching.StartBF * work.Starts / m.Pitching.Starts
		}
		planned[i].Pitching, need = work, need-work.StartBF
		// A member of the rotation is kept for it, unless he really relieved too.
		spare[i] = max(ps.scaled(battersFaced(m.Pitching), len(games))-work.StartBF, 0)
		if inRotation := 8*work.Starts > len(games); inRotation {
			spare[i] = min(spare[i], ps.scaled(m.Pitching.ReliefBF, len(games))/2)
		} else if m.Pitching.StartBF > m.Pitching.ReliefBF {
			spare[i] /= 2
		}
		if m.Reserve != "" {
			spare[i] = 0
		}
		if spare[i] > 0 || work.Starts == 0 {
			pen = append(pen, i)
		}
	}
	// Real relievers come before spare starters, and the better before the worse.
	rank := func(i int) bb.Fixed {
		work := real[i].Pitching
		return ps.runsSaved(ps.Get(real[i].ID)) + min(bb.Ratio(int64(10*work.ReliefGames), int64(ps.SeasonGames)), bb.One)
	}
	slices.SortStableFunc(pen, func(a, b int) int { return cmp.Compare(rank(b), rank(a)) })
	for i, bf := range shareOut(max(need, 0), pen, spare) {
		work, was := planned[pen[i]].Pitching, real[pen[i]].Pitching
		work.ReliefBF, work.ReliefGames = bf, bf/longOutingBF
		if was.ReliefGames > 0 && was.ReliefBF > 0 {
			work.ReliefGames = bf * was.ReliefGames / was.ReliefBF
		}
		// The manager calls only on those with at least one relief game.
		work.ReliefGames, work.ReliefBF = max(work.ReliefGames, 1), max(bf, 1)
		share := func(count int) int { return (count*work.ReliefGames + was.ReliefGames/2) / max(was.ReliefGames, 1) }
		// The bench's roles follow from these games' lineups.
		relief := roles[pen[i]].WithRelief(work.ReliefGames)
		clear(relief[habits.PinchHitter:])
		work.Saves, work.Finishes, planned[pen[i]].Roles = share(was.Saves), share(was.Finishes), relief.Named()
	}
}

// shareOut gives each member in turn all that he has to spare, until the need is
// met. If that is not enough, they share the rest in proportion.
func shareOut(need int, members, spare []int) []int {
	total, shares := 0, make([]int, len(members))
	for _, who := range members {
		total += spare[who]
	}
	left := need
	for i, who := range members {
		if shares[i] = min(spare[who], left); total < need {
			shares[i] = need * (spare[who] + 1) / (total + len(members))
		}
		left = max(left-shares[i], 0)
	}
	return shares
}

func (ps *Players) sharePlateAppearances(real, planned []schemas.Member, games []clubGame) {
	// A pitcher bats once for each twelve men that he faces in a start, and seldom in relief.
	const startBFPerPA, reliefBFPerPA = 12, 40
	// A weak hitter yields one plate appearance in twenty to the bench, and a good one none.
	const weakKeeps, goodKeeps = bb.One * 95 / 100, bb.One * 102 / 100
	perStart, earned, pitcherBats := ps.PAPerStart(), map[bb.PlayerID]bb.Fixed{}, 0
	for _, t := range games {
		for slot, spot := range *t.lineup {
			if spot.Position == bb.P {
				pitcherBats++
				continue
			}
			kept := weakKeeps
			if ps.battingRuns(ps.Get(spot.Player), ps.Arm(*t.opponent)) > 0 {
				kept = goodKeeps
			}
			// Each place in the order comes up a ninth of a time less than the one before.
			earned[spot.Player] += (perStart + bb.Fixed(4-slot)*bb.One/9).Times(kept)
		}
	}
	need := (perStart * 9 * bb.Fixed(len(games))).Round()
	var bench []int
	spare := make([]int, len(real))
	for i := range planned {
		m := &planned[i]
		m.PA = earned[m.ID].Round()
		if ps.Get(m.ID).Hits() && m.Reserve == "" {
			bench, spare[i] = append(bench, i), max(ps.scaled(real[i].PA, len(games))-m.PA, 0)
		}
		if work := m.Pitching; work != nil {
			m.PA += (work.StartBF/startBFPerPA + work.ReliefBF/reliefBFPerPA) * pitcherBats / max(len(games), 1)
		}
		need -= m.PA
	}
	// Nobody comes off the bench more than about once in two games.
	for _, i := range bench {
		spare[i] = min(spare[i], len(games)/2)
	}
	slices.SortStableFunc(bench, func(a, b int) int { return spare[b] - spare[a] })
	for i, pa := range shareOut(max(need, 0), bench, spare) {
		m := &planned[bench[i]]
		m.PA, m.Roles = m.PA+pa, ps.withBench(m, &real[bench[i]], pa, len(games))
	}
}

// withBench adds to a man's roles the games that bring so many plate appearances, or
// his real rate of them if that is more, shared out as his real ones were.
func (ps *Players) withBench(planned, real *schemas.Member, pa, games int) []schemas.RoleCount {
	roles, was := habits.GamesOf(planned), habits.GamesOf(real)
	if was.Bench() > 0 {
		was = was.WithBench(max(habits.BenchGames(pa), ps.scaled(was.Bench(), games)))
		copy(roles[habits.PinchHitter:], was[habits.PinchHitter:])
	} else if batter := ps.Get(planned.ID).Batter; batter != nil {
		habits.EstimateBench(&roles, habits.BenchGames(pa), pa, batter.Running.Value, len(planned.Positions) > 0)
	}
	return roles.Named()
}
