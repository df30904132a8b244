package replay

import (
	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Tally adds up games from their events.
type Tally struct {
	League *League
	// Batters and Pitchers are by a player's Number, and Clubs by a club's.
	Batters  []BatterTally
	Pitchers []PitcherTally
	Clubs    []ClubTally
	// Samples are of the first replays, in order, if the Job asked for them.
	Samples []Sample

	strategy trials.Strategy
	// trial is nil unless the compiler asked for the games.
	trial *trialTally
}

// NewTally returns an empty one.
func (l *League) NewTally() *Tally {
	return &Tally{League: l, Batters: make([]BatterTally, len(l.Players)), Pitchers: make([]PitcherTally, len(l.Players)), Clubs: make([]ClubTally, len(l.Clubs))}
}

// BatterTally adds up a batter's games.
type BatterTally struct {
	Games, Starts, Runs, RBI, Steals, CaughtStealing int64
	// plate is for his starts and then for games off the bench.
	plate [2]plateCounts
}

// PitcherTally adds up a pitcher's games.
type PitcherTally struct {
	Games, Starts, CompleteGames, Outs, ReliefOuts, Runs, EarnedRuns int64
	Wins, Losses, Saves, WildPitches, Balks, Steals, CaughtStealing  int64
	plate                                                            [bb.NumStages]plateCounts
}

// ClubTally adds up a club's games.
type ClubTally struct {
	Games, Wins, Runs, RunsAllowed, DoublePlays, PitcherBunts int64
	// Errors is by position, from pitcher to right field.
	Errors [9]int64
	// WinTotals has the wins of each finished season, in no order.
	WinTotals []int
}

// plateCounts counts results by the opponent's hand and the bases, so that one count keeps every split.
type plateCounts [2][bb.NumBaseSituations][scoring.NumResults]uint32

func (t *Tally) addPlay(p *game.Play, g *game.Game) {
	batter, pitcher := &t.Batters[p.Batter().Number], &t.Pitchers[p.Pitcher.Number]
	if p.Result != scoring.NoResult {
		bases, role := p.Bases.Situation(), g.Sides[p.Situation().Batting()].RoleOf(p.Batter())
		batter.plate[role-game.Starter][p.BatterColumn][bases][p.Result]++
		pitcher.plate[p.Stage][p.PitcherColumn][bases][p.Result]++
	}
	if p.Runs > 0 {
		batter.RBI += int64(p.RBI)
		for from, advance := range p.Advances {
			if advance.Scored() {
				t.Batters[p.Runners[from].Number].Runs++
			}
		}
	}
	if p.Result == scoring.NoResult || p.Call != game.Swing {
		t.addRunning(p, pitcher)
	}
	if p.Error != bb.NoPosition {
		t.Clubs[p.Pitcher.Club.Number].Errors[p.Error-bb.P]++
	}
	if t.trial != nil {
		t.addToTrial(p, g)
	}
}

func (t *Tally) addRunning(p *game.Play, pitcher *PitcherTally) {
	switch p.Pitch {
	case scoring.WildPitch:
		pitcher.WildPitches++
	case scoring.Balk:
		pitcher.Balks++
	}
	for from, advance := range p.Advances {
		switch advance.Cause {
		case scoring.StolenBase:
			t.Batters[p.Runners[from].Number].Steals++
			pitcher.Steals++
		case scoring.CaughtStealing:
			t.Batters[p.Runners[from].Number].CaughtStealing++
			pitcher.CaughtStealing++
		}
	}
}

func (t *Tally) addGame(g *game.Game) {
	for i := range g.Sides {
		side, team, allowed := &g.Sides[i], &g.Book.Teams[i], g.Sides[1-i].Runs
		for _, p := range side.Played {
			batter := &t.Batters[p.Number]
			if batter.Games++; side.RoleOf(p) == game.Starter {
				batter.Starts++
			}
		}
		for n, p := range side.Pitchers {
			t.Pitchers[p.Number].addOuting(&team.Outings[n])
		}
		if len(side.Pitchers) == 1 {
			t.Pitchers[side.Pitcher.Number].CompleteGames++
		}
		club := &t.Clubs[side.Club.Number]
		if club.Games++; side.Runs > allowed {
			club.Wins++
		}
		club.Runs += int64(side.Runs)
		club.RunsAllowed += int64(allowed)
		club.DoublePlays += int64(team.DoublePlays)
	}
}

func (t *PitcherTally) addOuting(o *scoring.Outing) {
	t.Games++
	t.Outs += int64(o.Outs)
	t.Runs += int64(o.Runs)
	t.EarnedRuns += int64(o.EarnedRuns)
	if o.Starter {
		t.Starts++
	} else {
		t.ReliefOuts += int64(o.Outs)
	}
	switch o.Decision {
	case scoring.Win:
		t.Wins++
	case scoring.Loss:
		t.Losses++
	case scoring.Save:
		t.Saves++
	}
}
