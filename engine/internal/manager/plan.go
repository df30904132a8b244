package manager

import (
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Plan is what a club's manager knows before the season. All its replays share it.
type Plan struct {
	club   *game.Club
	daring bb.Fixed
	games  int
	// players follows the roster.
	players        []playerPlan
	bench, bullpen []*playerPlan
	// slotPA is what a start in each place in the order should bring.
	slotPA [9]bb.Fixed
	// These are the real season's.
	pitcherPA, reliefGames int
}

type playerPlan struct {
	*game.Player
	// firstGame and lastGame bound his time with the club, in its own games.
	firstGame, lastGame int
	plays               [bb.OF + 1]bool
	onBench             bool
	starts              int
	// benchPA is his real plate appearances, less those that his starts will bring.
	benchPA bb.Fixed
	// pitchingPA is what a start as pitcher should bring.
	pitchingPA bb.Fixed
	relieverPlan
}

// NewPlan reads a club's sheet against its games.
func NewPlan(club *game.Club, games []*game.Fixture, daring bb.Fixed) *Plan {
	p := &Plan{club: club, daring: daring, games: len(games), players: make([]playerPlan, len(club.Players))}
	dates, pa := make([]bb.Date, len(games)), 0
	for i, f := range games {
		dates[i] = f.Date
	}
	slices.Sort(dates)
	for i, player := range club.Players {
		p.players[i] = newPlayerPlan(player, dates)
		pa += player.Member.PA
	}
	// Each place in the order comes up a ninth of a time less than the one before.
	for slot := range p.slotPA {
		p.slotPA[slot] = (bb.Ratio(int64(pa), int64(len(games))) + bb.Fixed(4-slot)*bb.One) / 9
	}
	for _, f := range games {
		for _, lineup := range &f.Lineups {
			for slot := 0; lineup.Club == club && slot < len(lineup.Order); slot++ {
				player := &p.players[lineup.Order[slot].Place]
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
	p.plays[bb.DH] = true
	for _, position := range member.Positions {
		if p.plays[position] = true; position.Outfield() {
			p.plays[bb.LF], p.plays[bb.CF], p.plays[bb.RF] = true, true, true
		}
	}
	if work := member.Pitching; work != nil {
		p.pitchingPA = bb.Ratio(int64(work.StartBF), int64(game.BattersPerPA*max(work.Starts, 1)))
		p.relieverPlan = newRelieverPlan(member)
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
	for i := range p.players {
		player := &p.players[i]
		work := player.Member.Pitching
		if work != nil && work.ReliefGames > 0 {
			p.bullpen = append(p.bullpen, player)
			p.reliefGames += work.ReliefGames
		}
		if player.onBench = player.Everyday(); !player.onBench {
			player.benchPA -= bb.Ratio(int64(work.ReliefBF), game.BattersPerPA)
			p.pitcherPA += player.Member.PA
			if player.onBench = player.benchPA > pinchHittingPA; player.onBench {
				p.pitcherPA -= player.benchPA.Round()
			}
		}
		if player.onBench {
			p.bench = append(p.bench, player)
		}
	}
}

// gamesLeft counts today's and later games with his club, or 0 when he is away.
func (p *playerPlan) gamesLeft(played int) int {
	if played < p.firstGame {
		return 0
	}
	return max(p.lastGame-played+1, 0)
}
