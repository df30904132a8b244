package ratings

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// setHabits gives each club and batter their real counts. How readily its manager must call
// each play to reach them depends on the game, and is left to the compiler.
func (r *rater) setHabits(p *schemas.Plan) {
	skills := &r.norms.skills
	success := r.norms.successRate()
	for i, club := range r.season.Clubs {
		var bunts [2]float64
		var walks, steals float64
		for j, s := range club.Stints {
			bat, pitch, peers, member := s.Bat(), s.Pitch(), peersOf(s.Player), &p.Clubs[i].Roster[j]
			own := bat.SH.Float()
			if s.Player.StandIn {
				own += float64(float64(s.PA) * skills.bunts[peers].or(0))
			}
			if r.norms.flyRule == schemas.FliesInBunts {
				own -= float64(r.norms.flies * float64(s.PA))
			}
			if bunts[peers] += own; peers == primary && bat.SH.IsKnown() && s.PA > 0 {
				member.Bunts = &schemas.Habit{Season: bb.Fix(max(own, 0))}
			}
			if bat.IBB.IsKnown() && s.PA > 0 {
				member.IntentionalWalks = &schemas.Habit{Season: bb.Fix(bat.IBB.Float())}
			}
			switch {
			case pitch.IBB.IsKnown():
				walks += pitch.IBB.Float()
			case s.Player.StandIn:
				walks += float64(r.norms.intentional * r.norms.average[bb.Walk] * float64(s.BF))
			default:
				walks += float64(r.norms.intentional * pitch.BB.Float())
			}
			steals += bat.SB.Float()
		}
		// Walks that the batters' lines do not set apart are already on their cards.
		if r.norms.intentional == 0 {
			walks = 0
		}
		c := &p.Clubs[i]
		c.Bunts.Season, c.PitcherBunts.Season = bb.Fix(max(bunts[primary], 0)), bb.Fix(max(bunts[secondary], 0))
		c.IntentionalWalks.Season, c.Running = bb.Fix(walks), bb.Fix(steals/success/float64(club.Games))
	}
}

// setRoles gives each man his real games in each role. A source without them
// still tells how often he came off the bench.
func (r *rater) setRoles(p *schemas.Plan) error {
	type stint struct {
		player bb.PlayerID
		team   bb.TeamID
	}
	roles, starts := map[stint]habits.RoleGames{}, map[stint]int{}
	for _, line := range r.season.Source.Roles {
		role, err := habits.RoleNamed(line.Role)
		if err != nil {
			return fmt.Errorf("roles, %s: %w", line.Player, err)
		}
		games := roles[stint{line.Player, line.Team}]
		games[role] += line.Games
		roles[stint{line.Player, line.Team}] = games
	}
	for _, g := range p.Schedule {
		for _, spot := range g.AwayLineup {
			starts[stint{spot.Player, g.Away}]++
		}
		for _, spot := range g.HomeLineup {
			starts[stint{spot.Player, g.Home}]++
		}
	}
	for i, club := range r.season.Clubs {
		for j, s := range club.Stints {
			key, member := stint{s.Player.ID, club.ID}, &p.Clubs[i].Roster[j]
			games := roles[key]
			if len(roles) == 0 && peersOf(s.Player) == primary {
				// A start brings about four plate appearances.
				habits.EstimateBench(&games, s.Bat().G.Int()-starts[key]-s.Pitch().G.Int(), s.PA-4*starts[key], bb.Fix(r.norms.speed(s.Player)), len(member.Positions) > 0)
			}
			member.Roles = games.Named()
		}
	}
	return nil
}
