package replay

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/shape"
	"github.com/waxpack/waxpack/schemas"
)

// Sample is what is kept of a single replay, to show how much one season differs from the next.
type Sample struct {
	Shape shape.Counts
	// Players is by a player's Number.
	Players []PlayerCounts

	game shape.Game
}

// PlayerCounts is one player's season.
type PlayerCounts [NumCounts]int32

// Count indexes PlayerCounts.
type Count uint8

// A batter's counts, and then a pitcher's.
const (
	Games Count = iota
	Runs
	RBI
	IntentionalWalks
	DoublePlays
	CaughtStealing
	Sacrifices

	GamesPitched
	Outs
	Saves
	Wins
	EarnedRuns
	WildPitches
	HitBatters
	NumCounts
)

func (s *Sample) beginGame() { s.game.Begin(&s.Shape, &s.Shape) }

// addPlay counts a sacrifice fly with the bunts if the source does.
func (s *Sample) addPlay(p *game.Play, flies schemas.SacrificeFlyRule) {
	s.addToShape(p)
	batter, pitcher := &s.Players[p.Batter().Number], &s.Players[p.Pitcher.Number]
	batter[RBI] += int32(p.RBI)
	switch {
	case p.Result == scoring.IntentionalWalk:
		batter[IntentionalWalks]++
	case p.Result == scoring.GroundedIntoDP:
		batter[DoublePlays]++
	case p.Result == scoring.SacrificeBunt, p.Result == scoring.SacrificeFly && flies == schemas.FliesInBunts:
		batter[Sacrifices]++
	case p.Result == scoring.HitByPitch:
		pitcher[HitBatters]++
	}
	if p.Pitch == scoring.WildPitch {
		pitcher[WildPitches]++
	}
	for from, advance := range p.Advances {
		if advance.Scored() {
			s.Players[p.Runners[from].Number][Runs]++
		}
		if advance.Cause == scoring.CaughtStealing {
			s.Players[p.Runners[from].Number][CaughtStealing]++
		}
	}
}

func (s *Sample) addToShape(p *game.Play) {
	play := shape.Play{Inning: int(p.Inning), Bottom: p.Bottom, Outs: int(p.Outs), Bases: p.Bases, Runs: int(p.Runs)}
	if p.Result != scoring.NoResult {
		play.Batter, play.Bats, play.Pitcher, play.Throws = &p.Batter().Member.ID, p.Batter().Bats, &p.Pitcher.Member.ID, p.Pitcher.Throws
		play.OnError, play.IntentionalWalk = p.Result == scoring.OnError, p.Result == scoring.IntentionalWalk
	}
	s.game.Add(&play)
}

func (s *Sample) endGame(g *game.Game) {
	s.game.End()
	for i := range g.Sides {
		for _, p := range g.Sides[i].Played {
			s.Players[p.Number][Games]++
		}
		for n, p := range g.Sides[i].Pitchers {
			pitcher, outing := &s.Players[p.Number], &g.Book.Teams[i].Outings[n]
			pitcher[GamesPitched]++
			pitcher[Outs] += int32(outing.Outs)
			pitcher[EarnedRuns] += int32(outing.EarnedRuns)
			switch outing.Decision {
			case scoring.Win:
				pitcher[Wins]++
			case scoring.Save:
				pitcher[Saves]++
			}
		}
	}
}
