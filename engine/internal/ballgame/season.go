package ballgame

import (
	"context"
	"slices"
)

// BeginSeason puts everyone back at opening day. Tallies keep counting.
func (l *League) BeginSeason(dice Dice) {
	l.Game.Dice = dice
	l.beginSeason(1)
}

func (l *League) beginSeason(lanes int) {
	l.Game.lane = 0
	l.Game.rules.BeginSeason()
	for _, club := range l.Clubs {
		club.beginSeason(lanes)
	}
}

// PlaySeasons plays the schedule once with each of the dice, or until ctx is
// done. The tallies are the same as if the seasons had been played one by one.
func (l *League) PlaySeasons(ctx context.Context, dice ...Dice) {
	lanes := Lanes
	if l.Game.steward != nil {
		lanes = 1
	}
	for batch := range slices.Chunk(dice, lanes) {
		l.beginSeason(len(batch))
		for i := range l.Schedule {
			if ctx.Err() != nil {
				return
			}
			l.playSideBySide(&l.Schedule[i], batch)
		}
		for _, club := range l.Clubs {
			for _, season := range club.ledgers[:len(batch)] {
				club.Tally.WinTotals[season.wins]++
			}
		}
	}
}

// Play plays one game, and leaves its score in l.Game.
func (l *League) Play(f *Fixture) { l.playSideBySide(f, []Dice{l.Game.Dice}) }

func (l *League) playSideBySide(f *Fixture, dice []Dice) {
	g, rules := l.Game, l.Game.rules
	if g.steward != nil {
		g.Dice = dice[0]
		f = g.prepare(f)
		dice[0] = g.Dice
		defer g.steward.EndGame()
	}
	g.post(f, len(dice))
	for lane := range dice {
		g.Dice, g.lane = dice[lane], uint8(lane)
		g.begin()
		rules.BeginGame()
		for g.NextHalf() {
			for !g.Over {
				g.NextBatter()
				rules.PlayBatter()
			}
		}
		g.finish()
		dice[lane] = g.Dice
	}
	g.closeDay()
}
