package rosters

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Fixture is a game to be played. Any starter or lineup that it lacks is chosen.
type Fixture struct {
	schemas.Game
	DH bool
}

// clubGame is one club's part in a fixture.
type clubGame struct {
	dh bool
	// expanded says that the minor leaguers are up.
	expanded          bool
	pitcher, opponent *bb.PlayerID
	lineup            *bb.Lineup
}

// roster is the men who are expected to be active.
func (g clubGame) roster(club *schemas.Club) []schemas.Member {
	return slices.DeleteFunc(slices.Clone(club.Roster), func(m schemas.Member) bool {
		return m.Reserve == schemas.Scrub || m.Reserve == schemas.Minors && !g.expanded
	})
}

func gamesOf(club bb.TeamID, fixtures []Fixture) (games []clubGame) {
	for i := range fixtures {
		switch f := &fixtures[i]; club {
		case f.Away:
			games = append(games, clubGame{f.DH, expanded(fixtures[0].Date, f.Date), &f.AwayPitcher, &f.HomePitcher, &f.AwayLineup})
		case f.Home:
			games = append(games, clubGame{f.DH, expanded(fixtures[0].Date, f.Date), &f.HomePitcher, &f.AwayPitcher, &f.HomeLineup})
		}
	}
	return games
}

// fill chooses as an owner would under use limits: the best men play, each no
// faster than his Use rating allows.
func (ps *Players) fill(clubs []schemas.Club, fixtures []Fixture) {
	for i := range clubs {
		ps.paceRotation(&clubs[i], gamesOf(clubs[i].ID, fixtures))
	}
	for i := range clubs {
		ps.paceLineups(&clubs[i], gamesOf(clubs[i].ID, fixtures))
	}
}

// overusePenalty is the cost, in runs a plate appearance, of one start beyond a
// player's pace. It is more than the gap between any two cards.
const overusePenalty = bb.One

// pace follows one man's starts through a club's games.
type pace struct {
	// allowed is his starts in a season of the real length.
	allowed bb.Fixed
	// callUp is the games for which he may stay once he has started, or nil if he is not a call-up.
	callUp *int
	// first is the game of the first of his starts.
	starts, first int
}

func (ps *Players) newPace(p *Player, role bb.Role, games int) *pace {
	own := &pace{allowed: ps.LineupStarts(p)}
	if role == bb.Pitcher {
		own.allowed = ps.PitchingStarts(p)
	}
	if percent := ps.Use(p, role).Percent; percent != nil {
		own.callUp = new(Share(games, *percent, 100))
	}
	return own
}

func (p *pace) start(game int) {
	if p.starts++; p.starts == 1 {
		p.first = game
	}
}

// startsOverPace returns the starts by which one more would put a man past his pace.
// Everyone may run up to one start ahead, or nobody could open the season.
func (ps *Players) startsOverPace(p *pace, game int) bb.Fixed {
	switch {
	case p.allowed == 0, p.callUp != nil && (*p.callUp == 0 || p.starts > 0 && game >= p.first+*p.callUp):
		return bb.Fixed(p.starts+1) * bb.One
	case p.callUp != nil:
		return 0
	}
	return max(bb.Fixed(p.starts)*bb.One-p.allowed*bb.Fixed(game+1)/bb.Fixed(ps.SeasonGames), 0)
}

func (ps *Players) paces(club *schemas.Club, role bb.Role, games int) map[bb.PlayerID]*pace {
	paces := map[bb.PlayerID]*pace{}
	for _, m := range club.Roster {
		switch {
		case ps.Set.Cards != nil:
			paces[m.ID] = ps.newPace(ps.Get(m.ID), role, games)
		// Picked teams are planned before they have cards, and each man keeps the pace of his own season.
		case role == bb.Batter:
			paces[m.ID] = &pace{allowed: (bb.Fixed(m.PA) * bb.One).Over(ps.PAPerStart())}
		case m.Pitching != nil:
			paces[m.ID] = &pace{allowed: bb.Fixed(m.Pitching.Starts) * bb.One}
		}
	}
	return paces
}

// runsSaved is the runs that a pitcher saves against each batter.
func (ps *Players) runsSaved(p *Player) bb.Fixed {
	if p.Pitcher == nil {
		return 0
	}
	return -ps.weights.Runs(p.Pitcher.Plate.Neutral)
}

func (ps *Players) battingRuns(p *Player, side bb.Side) bb.Fixed {
	if p.Batter == nil {
		return 0
	}
	// The sides carry his park and his opponents, which the neutral line takes out.
	plate := &p.Batter.Plate
	return ps.weights.Runs(plate.Side(side)) + ps.weights.Runs(plate.Neutral) - ps.weights.Runs(plate.Overall)
}

func (ps *Players) paceRotation(club *schemas.Club, games []clubGame) {
	// A starter sits out three games, and one game less is worse than overuse.
	const rest, shortRestPenalty = 3, 3 * overusePenalty
	paces, restedOn := ps.paces(club, bb.Pitcher, len(games)), map[bb.PlayerID]int{}
	for game, t := range games {
		if *t.pitcher == "" {
			var best bb.Fixed
			for _, m := range t.roster(club) {
				if m.Pitching == nil {
					continue
				}
				p := ps.Get(m.ID)
				score := ps.runsSaved(p) - overusePenalty.Times(ps.startsOverPace(paces[m.ID], game)) - shortRestPenalty*bb.Fixed(max(restedOn[m.ID]-game, 0))
				if m.Pitching.Starts == 0 {
					// A reliever starts only when the rotation is far past its limits.
					score -= 10 * overusePenalty
				}
				if *t.pitcher == "" || score > best {
					*t.pitcher, best = m.ID, score
				}
			}
		}
		paces[*t.pitcher].start(game)
		restedOn[*t.pitcher] = game + 1 + rest
	}
}

// PAPerStart is the plate appearances of one place in the order in one game.
func (ps *Players) PAPerStart() bb.Fixed {
	return max(ps.battersPerGame()/9, bb.One)
}

func (ps *Players) battersPerGame() bb.Fixed {
	const usual = 38 * bb.One
	league := &ps.Set.Targets.League
	return cmp.Or(bb.Ratio(int64(league.PA*3*ps.Innings()), int64(league.Outs)), usual)
}

// Innings is the usual length of a game.
func (ps *Players) Innings() int {
	if ps.Set.Rules.Innings > 0 {
		return ps.Set.Rules.Innings
	}
	return ps.Set.Targets.Plan.Schedule[0].Innings
}

// fieldingRuns is what a man's fielding at a position is worth, in runs a plate appearance.
func fieldingRuns(p *Player, position bb.Position) bb.Fixed {
	// A standard deviation of range is about five runs in a season of 650 plate
	// appearances, and a position that he seldom played costs about twice that.
	const perDeviation, unfamiliar = bb.One * 5 / 650, bb.One * 10 / 650
	if position == bb.DH || p.Batter == nil {
		return 0
	}
	outs := 0
	for _, f := range p.Batter.Fielding {
		outs += f.Outs
	}
	for _, f := range p.Batter.Fielding {
		if (f.Position == position || f.Position == bb.OF && position.Outfield()) && 10*f.Outs >= outs {
			return f.Range.Value.Times(perDeviation)
		}
	}
	return -unfamiliar
}

func (ps *Players) paceLineups(club *schemas.Club, games []clubGame) {
	paces := ps.paces(club, bb.Batter, len(games))
	for game, t := range games {
		if *t.lineup == nil {
			side, roster := ps.Arm(*t.opponent), t.roster(club)
			players, worth := make([]*Player, len(roster)), make([]bb.Fixed, len(roster))
			for i, m := range roster {
				players[i] = ps.Get(m.ID)
				worth[i] = ps.battingRuns(players[i], side) - overusePenalty.Times(ps.startsOverPace(paces[m.ID], game))
				if ps.Use(players[i], bb.Batter).Barred(side) {
					worth[i] -= overusePenalty
				}
			}
			picks := assignPositions(len(players), t.dh, func(position bb.Position, who int) int64 {
				return int64(worth[who]+fieldingRuns(players[who], position)) - misfitPenalty(players[who], position, *t.pitcher, ps.Set.Rules.PitcherStaysAsDH)
			})
			var nine bb.Lineup
			for job, who := range picks {
				nine = append(nine, bb.Spot{Player: players[who].ID, Position: bb.C + bb.Position(job)})
			}
			*t.lineup = withPitcher(ps.battingOrder(nine, side), *t.pitcher)
		}
		for _, spot := range *t.lineup {
			paces[spot.Player].start(game)
		}
	}
}

// battingOrder puts the five best hitters first: the two with the most power
// bat fourth and third, the next fifth, and the other two first and second.
func (ps *Players) battingOrder(spots bb.Lineup, side bb.Side) bb.Lineup {
	slices.SortStableFunc(spots, func(a, b bb.Spot) int {
		return cmp.Compare(ps.battingRuns(ps.Get(b.Player), side), ps.battingRuns(ps.Get(a.Player), side))
	})
	power := func(s bb.Spot) bb.Fixed {
		if b := ps.Get(s.Player).Batter; b != nil {
			return b.Plate.Neutral.TotalBases() - b.Plate.Neutral.OnBase() - b.Steals.Value
		}
		return 0
	}
	slices.SortStableFunc(spots[:5], func(a, b bb.Spot) int { return cmp.Compare(power(a), power(b)) })
	spots[2], spots[3], spots[4] = spots[3], spots[4], spots[2]
	return spots
}
