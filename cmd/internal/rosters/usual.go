package rosters

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/internal/assign"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Usual is how a club most often took the field.
type Usual struct {
	// DH says that its home games have a designated hitter.
	DH bool
	// Lineups is by the arm of the other club's starter. Without a designated
	// hitter, the spot at P has no player.
	Lineups [2]bb.Lineup
	// Rotation has the busiest starter first.
	Rotation []bb.PlayerID
	// Bullpen is the others who relieved, by role.
	Bullpen []Reliever
}

// Reliever is a pitcher outside the rotation, and his games in his main role.
type Reliever struct {
	ID    bb.PlayerID
	Role  habits.Role
	Games int
}

// Usual reads a club's habits from the set's schedule.
func (ps *Players) Usual(club *schemas.Club) Usual {
	u, mgr := Usual{DH: ps.UsesDH(club.ID)}, ps.Manager(club)
	for _, side := range bb.Sides {
		u.Lineups[side] = mgr.Lineup(side, u.DH, "")
	}
	u.Rotation = mgr.Rotation()
	u.Bullpen = ps.bullpen(club, u.Rotation)
	return u
}

// startCounts is a player's starts, by the opposing arm.
type startCounts struct {
	*Player
	at      [2][bb.DH + 1]int
	slots   [2][9]int
	starts  [2]int
	pitched int
	onStaff bool
	// bat is the hundredths of a run that he gave the club over a bench player, were all his chances against one arm.
	bat [2]int64
}

// Manager chooses as a club's own did, from what the set's schedule shows.
type Manager struct {
	players []*startCounts
	games   int
	// pitcherMayDH lets the starter bat for himself and stay when he is relieved.
	pitcherMayDH bool
	usesDH       bool
}

// Manager studies the games of the players now on a club's roster.
func (ps *Players) Manager(club *schemas.Club) *Manager {
	mgr, byID := &Manager{pitcherMayDH: ps.Set.Rules.PitcherStaysAsDH, usesDH: ps.UsesDH(club.ID)}, map[bb.PlayerID]*startCounts{}
	for _, m := range club.Roster {
		byID[m.ID] = &startCounts{Player: ps.Get(m.ID), onStaff: m.Pitching != nil, bat: ps.batValue(m)}
		mgr.players = append(mgr.players, byID[m.ID])
	}
	count := func(pitcher, opponent bb.PlayerID, lineup bb.Lineup) {
		mgr.games++
		if r := byID[pitcher]; r != nil {
			r.pitched++
		}
		side := ps.Arm(opponent)
		for slot, spot := range lineup {
			if r := byID[spot.Player]; r != nil && spot.Position != bb.P {
				r.at[side][spot.Position]++
				r.slots[side][slot]++
				r.starts[side]++
			}
		}
	}
	for _, g := range ps.Set.Targets.Plan.Schedule {
		switch club.ID {
		case g.Away:
			count(g.AwayPitcher, g.HomePitcher, g.AwayLineup)
		case g.Home:
			count(g.HomePitcher, g.AwayPitcher, g.HomeLineup)
		}
	}
	return mgr
}

// benchRuns is how far a bench player's plate appearance is under the average: the usual 20 runs in 600.
const benchRuns = bb.One / 30

func (ps *Players) batValue(m schemas.Member) (value [2]int64) {
	if batter := ps.Get(m.ID).Batter; batter != nil {
		for _, side := range bb.Sides {
			value[side] = int64(((ps.weights.Runs(batter.Plate.Side(side)) + benchRuns) * bb.Fixed(100*m.PA)).Round())
		}
	}
	return value
}

// These outweigh any other score for a place in the lineup, each more than the last.
const (
	madeUp        = 1 << 32
	outOfPosition = 1 << 36
	notAHitter    = 1 << 40
	onTheMound    = 1 << 44
)

// misfitPenalty is what it costs to put a man at a position.
func misfitPenalty(p *Player, position bb.Position, starter bb.PlayerID, pitcherMayDH bool) int64 {
	switch {
	case p.ID == starter && (position != bb.DH || !pitcherMayDH):
		return onTheMound
	case !p.Hits():
		return notAHitter
	case !p.Plays(position):
		return outOfPosition
	}
	return 0
}

// assignPositions gives each position from catcher on to one of the people. The pitcher bats if he must.
func assignPositions(people int, dh bool, score func(position bb.Position, who int) int64) []int {
	jobs := int(bb.RF - bb.P)
	if dh && people > jobs+1 {
		jobs++
	}
	return assign.Best(jobs, people, func(job, who int) int { return int(score(bb.C+bb.Position(job), who)) })
}

// Lineup returns the usual nine against an arm, behind a starter.
func (mgr *Manager) Lineup(side bb.Side, dh bool, starter bb.PlayerID) (lineup bb.Lineup) {
	// Starts against the other arm only settle what those against this one leave open.
	const ownSide, ownPosition = 20, 3
	// One start outweighs any bat.
	const oneStart = 1 << 16
	picks := assignPositions(len(mgr.players), dh, func(position bb.Position, who int) int64 {
		r := mgr.players[who]
		score := oneStart * int64(ownSide*(ownPosition*r.at[side][position]+r.starts[side])+ownPosition*r.at[1-side][position]+r.starts[1-side])
		if position == bb.DH && !mgr.usesDH {
			// A club with no usual one takes the best hitter left.
			score = r.bat[side]
		}
		if r.StandIn {
			// He may fill most of a short season's schedule, but the club's own men come first.
			score -= madeUp
		}
		return score - misfitPenalty(r.Player, position, starter, mgr.pitcherMayDH)
	})
	order := assign.Best(len(picks), len(picks), func(slot, job int) (score int) {
		// Each start in another slot counts against this one, the more the further away.
		r := mgr.players[picks[job]]
		for other := range r.slots[side] {
			score -= (ownSide*r.slots[side][other] + r.slots[1-side][other]) * slotDistance[max(slot-other, other-slot)]
		}
		return score
	})
	for _, job := range order {
		lineup = append(lineup, bb.Spot{Player: mgr.players[picks[job]].ID, Position: bb.C + bb.Position(job)})
	}
	return withPitcher(lineup, starter)
}

var slotDistance = [9]int{0, 3, 4, 5, 6, 7, 8, 9, 10}

func withPitcher(lineup bb.Lineup, starter bb.PlayerID) bb.Lineup {
	if len(lineup) < 9 {
		return append(lineup, bb.Spot{Player: starter, Position: bb.P})
	}
	return lineup
}

// Rotation takes up to five starters, and fewer if they made nearly all the starts.
func (mgr *Manager) Rotation() (rotation []bb.PlayerID) {
	const most, enoughPercent = 5, 88
	staff := slices.DeleteFunc(slices.Clone(mgr.players), func(r *startCounts) bool { return !r.onStaff })
	ownStarts := func(r *startCounts) int {
		if r.StandIn {
			return 0
		}
		return r.pitched
	}
	slices.SortStableFunc(staff, func(a, b *startCounts) int {
		return cmp.Or(ownStarts(b)-ownStarts(a), b.pitched-a.pitched, b.BF()-a.BF())
	})
	covered := 0
	for i, r := range staff {
		if i == most || i > 0 && (r.pitched == 0 || 100*covered >= enoughPercent*mgr.games) {
			break
		}
		rotation, covered = append(rotation, r.ID), covered+r.pitched
	}
	return rotation
}

func (ps *Players) bullpen(club *schemas.Club, rotation []bb.PlayerID) (pen []Reliever) {
	for i, games := range habits.ClubRoles(club, ps.Set.Targets.Pitchers) {
		m, relief := club.Roster[i], games[:habits.PinchHitter]
		if games.Relief() == 0 || !ps.Get(m.ID).Pitches() || slices.Contains(rotation, m.ID) {
			continue
		}
		role := habits.Role(slices.Index(relief, slices.Max(relief)))
		if games[habits.Closing] > 0 && habits.CloserOf(m.Pitching.Saves, m.Pitching.ReliefGames) == habits.OftenSaves {
			role = habits.Closing
		}
		pen = append(pen, Reliever{m.ID, role, games[role]})
	}
	slices.SortStableFunc(pen, func(a, b Reliever) int { return cmp.Or(cmp.Compare(a.Role, b.Role), b.Games-a.Games) })
	return pen
}
