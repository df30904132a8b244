package manager

import (
	"cmp"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// League is what every manager in a set shares.
type League struct {
	set    *schemas.CardSet
	charts *habits.Charts
	// sameHand weighs a reliever who throws with the batter's hand.
	sameHand bb.Fixed
	// format1 marks a set that has no charts of its own.
	format1 bool
}

// NewLeague is for a set whose habits are known to open.
func NewLeague(set *schemas.CardSet) League {
	plan := &set.Targets.Plan
	charts, _ := habits.Open(plan.Habits, set.Year)
	return League{set, charts, cmp.Or(plan.SameHand, habits.UsualSameHand), plan.Habits == nil}
}

// Plan is what a club's manager knows before the season. All its replays share it.
type Plan struct {
	club   *game.Club
	daring bb.Fixed
	games  int
	League
	// players follows the roster.
	players        []playerPlan
	bench, bullpen []*playerPlan
	// slotPA is what a start in each place in the order should bring.
	slotPA [9]bb.Fixed
	// These are the real season's.
	pitcherPA, reliefGames int
	roles                  habits.RoleGames
	// starters follows the club's games.
	starters []*game.Player
}

type playerPlan struct {
	*game.Player
	// firstGame and lastGame bound his time with the club, in its own games.
	firstGame, lastGame int
	plays               [bb.OF + 1]bool
	// cornersOnly marks a man who never played center field.
	cornersOnly bool
	onBench     bool
	starts      int
	// benchPA is his real plate appearances, less those that his starts will bring.
	benchPA bb.Fixed
	// pitchingPA is what a start as pitcher should bring.
	pitchingPA bb.Fixed
	// roles adds up to reliefGames and benchGames.
	roles                   habits.RoleGames
	reliefGames, benchGames int
	// reliefLength is the batters in his average outing.
	reliefLength bb.Fixed
	closer       habits.Closer
	// closes marks a man who often saves, or who leads his club in saves.
	closes bool
	// A positionPlayer pitches only in a rout, and a star leaves only a game that is decided.
	positionPlayer, star bool
}

// starHitting is how far a star's card is above the league's, as a multiple.
const starHitting = bb.One * 108 / 100

// NewPlan reads a club's sheet against its games.
func (l League) NewPlan(club *game.Club, games []*game.Fixture, daring bb.Fixed) *Plan {
	p := &Plan{League: l, club: club, daring: daring, games: len(games), players: make([]playerPlan, len(club.Players))}
	dates, pa := make([]bb.Date, len(games)), 0
	for i, f := range games {
		dates[i] = f.Date
	}
	slices.Sort(dates)
	roles, star := habits.ClubRoles(club.Plan, l.set.Targets.Pitchers), habits.Worth(l.set.Targets.League.Average).Times(starHitting)
	for i, player := range club.Players {
		p.players[i] = newPlayerPlan(player, dates)
		// Most of a man's turns come against right-handers.
		p.players[i].roles, p.players[i].star = roles[i], player.Hitting[bb.VsLeft]+2*player.Hitting[bb.VsRight] >= 3*star
		pa += player.Member.PA
	}
	// Each place in the order comes up a ninth of a time less than the one before.
	for slot := range p.slotPA {
		p.slotPA[slot] = (bb.Ratio(int64(pa), int64(len(games))) + bb.Fixed(4-slot)*bb.One) / 9
	}
	for _, f := range games {
		for _, lineup := range &f.Lineups {
			if lineup.Club != club {
				continue
			}
			p.starters = append(p.starters, lineup.Pitcher)
			for slot, starter := range &lineup.Order {
				player := &p.players[starter.Place]
				player.starts++
				player.benchPA -= p.startPA(&lineup, slot)
			}
		}
	}
	p.listReserves()
	return p
}

func newPlayerPlan(player *game.Player, dates []bb.Date) playerPlan {
	member := player.Member
	p := playerPlan{Player: player, lastGame: len(dates) - 1, benchPA: bb.Fixed(member.PA) * bb.One}
	if p.firstGame, _ = slices.BinarySearch(dates, member.First); member.Last != 0 {
		after, _ := slices.BinarySearch(dates, member.Last+1)
		p.lastGame = after - 1
	}
	p.plays[bb.DH], p.cornersOnly = true, !slices.Contains(member.Positions, bb.CF) && !slices.Contains(member.Positions, bb.OF)
	for _, position := range member.Positions {
		if p.plays[position] = true; position.Outfield() {
			p.plays[bb.LF], p.plays[bb.CF], p.plays[bb.RF] = true, true, true
		}
	}
	if work := member.Pitching; work != nil {
		p.pitchingPA = bb.Ratio(int64(work.StartBF), int64(game.BattersPerPA*max(work.Starts, 1)))
		p.reliefLength, p.closer = bb.Ratio(int64(work.ReliefBF), int64(max(work.ReliefGames, 1))), habits.CloserOf(work.Saves, work.ReliefGames)
		p.positionPlayer = habits.PositionPlayer(member)
	}
	return p
}

// startPA is what the start in a place should bring its man.
func (p *Plan) startPA(lineup *game.Lineup, slot int) bb.Fixed {
	if lineup.Positions[slot] == bb.P && !p.club.TwoWay {
		return p.players[lineup.Order[slot].Place].pitchingPA
	}
	return p.slotPA[slot]
}

// pinchHittingPA is the spare plate appearances that mark a pitcher who also pinch-hit.
const pinchHittingPA = 20 * bb.One

func (p *Plan) listReserves() {
	recorded := slices.ContainsFunc(p.players, func(player playerPlan) bool { return player.roles.Bench() > 0 })
	for i := range p.players {
		player := &p.players[i]
		if player.onBench = player.Everyday(); !player.onBench {
			player.benchPA -= bb.Ratio(int64(player.Member.Pitching.ReliefBF), game.BattersPerPA)
			p.pitcherPA += player.Member.PA
			if player.onBench = player.benchPA > pinchHittingPA; player.onBench {
				p.pitcherPA -= player.benchPA.Round()
			}
		}
		if player.onBench && !recorded {
			habits.EstimateBench(&player.roles, habits.BenchGames(player.benchPA.Round()), player.benchPA.Round(), player.Speed, len(player.Member.Positions) > 0)
		}
		player.reliefGames, player.benchGames = player.roles.Relief(), player.roles.Bench()
		if player.reliefGames > 0 {
			p.bullpen, p.reliefGames = append(p.bullpen, player), p.reliefGames+player.reliefGames
		}
		if player.onBench || player.benchGames > 0 {
			p.bench = append(p.bench, player)
		}
		for role, games := range player.roles {
			p.roles[role] += games
		}
	}
	p.nameClosers()
}

func (p *Plan) nameClosers() {
	most := 0
	for _, player := range p.bullpen {
		most = max(most, player.Member.Pitching.Saves)
	}
	for _, player := range p.bullpen {
		player.closes = player.closer == habits.OftenSaves || player.closer == habits.SometimesSaves && player.Member.Pitching.Saves == most
	}
}

// startsNext reports whether a man is to start the club's next game, and so stays out of this one.
func (p *Plan) startsNext(player *playerPlan, played int) bool {
	return played+1 < len(p.starters) && p.starters[played+1] == player.Player && !p.club.TwoWay
}

// span counts his games with the club.
func (p *playerPlan) span() int { return max(p.lastGame-p.firstGame+1, 1) }

// gamesLeft counts today's and later games with his club, or 0 when he is away.
func (p *playerPlan) gamesLeft(played int) int {
	if played < p.firstGame {
		return 0
	}
	return max(p.lastGame-played+1, 0)
}
