package ballgame

import (
	"context"
	"slices"
)

// BeginSeason puts everyone back at opening day. Tallies keep counting.
func (l *League) BeginSeason(dice Dice) {
	l.dice, l.Game.Dice = dice, dice
	l.beginSeason(1)
}

func (l *League) beginSeason(lanes int) {
	l.Game.lane = 0
	l.Game.rules.BeginSeason(lanes)
	for _, club := range l.Clubs {
		club.beginSeason(lanes)
	}
}

// PlaySeasons plays the schedule once with each of the dice, or until ctx is
// done. The tallies are the same as if the seasons had been played one by one,
// and day by day. Progress, if set, is told of each fixture's games.
func (l *League) PlaySeasons(ctx context.Context, progress func(games int), dice ...Dice) {
	lanes, order := Lanes, l.seriesBySeries()
	if l.Game.steward != nil {
		lanes = 1
	}
	for batch := range slices.Chunk(dice, lanes) {
		l.beginSeason(len(batch))
		for _, f := range order {
			if ctx.Err() != nil {
				return
			}
			if l.playSideBySide(f, batch); progress != nil {
				progress(len(batch))
			}
		}
		for _, club := range l.Clubs {
			for _, season := range club.records[:len(batch)] {
				club.Tally.WinTotals[season.wins]++
			}
		}
	}
}

// seriesBySeries orders the schedule so that each club's games keep their own
// order, and a game follows another of the same clubs wherever it can. Their
// cards are then still in the processor's cache.
func (l *League) seriesBySeries() []*Fixture {
	// toPlay lists each club's remaining games.
	toPlay := make([][]*Fixture, len(l.Clubs))
	for i := range l.Schedule {
		for _, card := range &l.Schedule[i].Cards {
			toPlay[card.Club.Index] = append(toPlay[card.Club.Index], &l.Schedule[i])
		}
	}
	order, waiting := make([]*Fixture, 0, len(l.Schedule)), slices.Clone(l.Clubs)
	for len(waiting) > 0 {
		games := toPlay[waiting[len(waiting)-1].Index]
		if waiting = waiting[:len(waiting)-1]; len(games) == 0 {
			continue
		}
		f := games[0]
		if first, last := f.Cards[0].Club, f.Cards[1].Club; toPlay[first.Index][0] == f && toPlay[last.Index][0] == f {
			toPlay[first.Index], toPlay[last.Index] = toPlay[first.Index][1:], toPlay[last.Index][1:]
			order, waiting = append(order, f), append(waiting, first, last)
		}
	}
	return order
}

// Play plays one game, and leaves its score in l.Game.
func (l *League) Play(f *Fixture) { l.playSideBySide(f, []Dice{l.dice}) }

func (l *League) playSideBySide(f *Fixture, replays []Dice) {
	g, host := l.Game, f.Cards[1].Club
	// A game's dice do not depend on what other clubs have played.
	game := uint64(host.Index)<<32 | uint64(host.played)
	if g.steward != nil {
		g.Dice = replays[0].branch(^game)
		f = g.prepare(f)
		defer g.steward.EndGame()
	}
	g.post(f, len(replays))
	for lane, dice := range replays {
		g.Dice, g.lane = dice.branch(game), uint8(lane)
		g.begin()
		g.playOut()
		g.finish()
	}
	g.closeDay()
}

// playOut lets the rules play as many batters at a stretch as they can.
func (g *Game) playOut() {
	for g.NextHalf() {
		for !g.Over() {
			if g.up = after[g.up]; g.mayChange() {
				g.considerChanges()
			}
			if g.watch = g.Outing.hook + 1; g.trial == nil {
				g.rules.PlayBatters()
			} else {
				g.trial.watch(g)
			}
		}
	}
}
