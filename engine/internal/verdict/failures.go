package verdict

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// miss is one player's or one club's part in a check's error.
type miss struct {
	// player is nil for a club's.
	player    *schemas.Person
	club      bb.TeamID
	real, sim float64
	// error is the amount that he adds.
	error float64
}

// missBy returns a player's part in a root-mean-square error.
func missBy(player *schemas.Person, real, sim float64) miss {
	return miss{player: player, real: real, sim: sim, error: (sim - real) * (sim - real)}
}

func totalError(misses []miss) (total float64) {
	for _, m := range misses {
		total += m.error
	}
	return total
}

// meanError is the mean square of misses from missBy.
func meanError(misses []miss) float64 { return totalError(misses) / float64(len(misses)) }

// largestNamed is how many players, and how many clubs, a failure names.
const largestNamed = 3

// failure finds who accounts for the most of a failed check's error.
func (j *judge) failure(row schemas.CheckRow, misses []miss) schemas.Failure {
	f, total := schemas.Failure{Group: row.Group, Check: row.Check}, totalError(misses)
	if total == 0 {
		return f
	}
	byClub := map[bb.TeamID][]miss{}
	for _, m := range misses {
		if m.player != nil {
			f.Players = append(f.Players, schemas.Miss{ID: string(m.player.ID), Name: m.player.Name, Real: tidy(m.real), Sim: tidy(m.sim), Share: *tidy(m.error / total)})
			m.club = j.mainClub(m.player.ID)
		}
		byClub[m.club] = append(byClub[m.club], m)
	}
	for _, club := range j.Set.Targets.Plan.Clubs {
		whole := schemas.Miss{ID: string(club.ID), Name: cmp.Or(club.Name, string(club.ID)), Share: *tidy(totalError(byClub[club.ID]) / total)}
		if f.Players == nil {
			var real, sim float64
			for _, m := range byClub[club.ID] {
				real, sim = real+m.real, sim+m.sim
			}
			whole.Real, whole.Sim = tidy(real), tidy(sim)
		}
		f.Clubs = append(f.Clubs, whole)
	}
	f.Players, f.Clubs = largest(f.Players), largest(f.Clubs)
	return f
}

func largest(misses []schemas.Miss) []schemas.Miss {
	misses = slices.DeleteFunc(misses, func(m schemas.Miss) bool { return m.Share <= 0 })
	slices.SortStableFunc(misses, func(a, b schemas.Miss) int { return cmp.Compare(b.Share, a.Share) })
	return misses[:min(len(misses), largestNamed)]
}

// mainClub is the one for which he played the most, or none if he is on no roster.
func (r *Replays) mainClub(id bb.PlayerID) bb.TeamID {
	if r.stints[id] == nil {
		return ""
	}
	games := func(p *game.Player) int64 { return r.tally.Batters[p.Number].Games }
	return slices.MaxFunc(r.stints[id], func(a, b *game.Player) int { return cmp.Compare(games(a), games(b)) }).Club.Plan.ID
}
