package play

import (
	"context"
	"math"

	"github.com/waxpack/waxpack/engine"
)

// Series is the games that were asked for. Its pairs start with the visitors.
type Series struct {
	Teams [2]string `json:"teams"`
	Seed  uint64    `json:"seed"`
	Wins  [2]int    `json:"wins"`
	Runs  [2]int    `json:"runs"`
	// Games is left empty in a series too long to list.
	Games []*engine.Scorecard `json:"games,omitempty"`
	// Chances is nil for a single game.
	Chances *Chances `json:"chances,omitempty"`
	length  int
}

// Chances come from playing a series again and again.
type Chances struct {
	Game Chance `json:"game"`
	// Series is the chance of winning more than half of the games. It is nil if
	// the series is too long to be played often enough.
	Series *Chance `json:"series,omitempty"`
}

// Chance is each side's share of some trials.
type Chance struct {
	Shares [2]float64 `json:"shares"`
	// Margin is half the width of a 95% interval.
	Margin float64 `json:"margin"`
	Trials int     `json:"trials"`
}

func chanceOf(wins [2]int, trials int) Chance {
	const z95, places = 1.96, 1e6
	round := func(x float64) float64 { return math.Round(x*places) / places }
	n := float64(trials)
	// Two imaginary wins and losses keep a sweep from claiming certainty.
	p := (float64(wins[0]) + 2) / (n + 4)
	return Chance{[2]float64{round(float64(wins[0]) / n), round(float64(wins[1]) / n)}, round(z95 * math.Sqrt(p*(1-p)/n)), trials}
}

const (
	// MostGames takes a few seconds, and MostListed is a season's worth.
	MostGames, MostListed = 1_000_000, 162
	// enoughGames puts a game's chance within half a point.
	enoughGames    = 50_000
	gamesPerUpdate = 1000
)

func replaysFor(games int) int { return (enoughGames + games - 1) / games }

func addWin(wins *[2]int, away, home int) {
	if away > home {
		wins[0]++
	} else if home > away {
		wins[1]++
	}
}

// Play plays a series of games, with the dice shown if asked.
func (m *Matchup) Play(ctx context.Context, games int, seed uint64, dice bool) (*Series, error) {
	s, listed := &Series{Teams: m.Names, Seed: seed, length: games}, games <= MostListed
	played, all := 0, games
	if games > 1 {
		all += games * replaysFor(games)
	}
	count := func() {
		if played++; played%gamesPerUpdate == 0 && m.Progress != nil {
			m.Progress(played, all)
		}
	}
	err := engine.Play(ctx, m.set, engine.PlayOptions{Games: games, Seed: seed, Tactics: m.tactics, Box: listed, Dice: listed && dice}, func(card *engine.Scorecard) error {
		count()
		addWin(&s.Wins, card.Sides[0].Runs, card.Sides[1].Runs)
		for i := range card.Sides {
			side := &card.Sides[i]
			s.Runs[i] += side.Runs
			side.Team = plain(side.Team)
			side.Batting = each(side.Batting, func(b *engine.BatterBox) { b.ID = plain(b.ID) })
			side.Pitching = each(side.Pitching, func(p *engine.PitcherBox) { p.ID = plain(p.ID) })
		}
		if listed {
			s.Games = append(s.Games, card)
		}
		return nil
	})
	if err == nil && games > 1 {
		s.Chances, err = m.chances(ctx, games, seed, count)
	}
	return s, err
}

func (m *Matchup) chances(ctx context.Context, games int, seed uint64, count func()) (*Chances, error) {
	replays := replaysFor(games)
	var gameWins, seriesWins, standing [2]int
	err := engine.Play(ctx, m.set, engine.PlayOptions{Games: games, Replays: replays, Seed: seed, Tactics: m.tactics}, func(card *engine.Scorecard) error {
		count()
		addWin(&gameWins, card.Sides[0].Runs, card.Sides[1].Runs)
		addWin(&standing, card.Sides[0].Runs, card.Sides[1].Runs)
		if card.Number == games {
			addWin(&seriesWins, standing[0], standing[1])
			standing = [2]int{}
		}
		return nil
	})
	chances := &Chances{Game: chanceOf(gameWins, games*replays)}
	if games <= MostListed {
		chances.Series = new(chanceOf(seriesWins, replays))
	}
	return chances, err
}
