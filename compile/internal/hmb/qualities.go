// Package hmb gives every player his History Maker qualities, and fits the
// charts' ranges to the season. It reads only the targets, so it suits any game.
package hmb

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The cut-offs put the average player among those with no quality. Each step of
// running is about twice the last, and only pitchers hit like a full SAD SACK.
var (
	running = fit.Scale[hmb.Running]{Role: bb.Batter, Rating: "HMB running", Formula: "steal attempts for each time on first, over the league's",
		Values: new(hmb.Runners())[:], Cutoffs: []int{200, 500, 1200, 2100, 3400}}
	catching = fit.Scale[hmb.Catching]{Role: bb.Batter, Rating: "HMB catching", Formula: "his throwing, in standard deviations from the average catcher's",
		Values: []hmb.Catching{hmb.Iron, hmb.SemiIron, hmb.None, hmb.SemiGold, hmb.Gold}, Cutoffs: []int{-1100, -400, 400, 1100}}
	batting = fit.Scale[hmb.Batting]{Role: bb.Batter, Rating: "HMB batting", Formula: "times on base plus total bases for each plate appearance, over the league's",
		Values: []hmb.Batting{hmb.SadSack, hmb.SemiSadSack, hmb.None}, Cutoffs: []int{620, 750}}
)

func onFirst(o bb.Odds) bb.Fixed { return o[bb.Single] + o[bb.Walk] + o[bb.HitByPitch] }

func production(o bb.Odds) bb.Fixed { return o.OnBase() + o.TotalBases() }

// playingTime is each card's plate appearances in a replay. Unlike the real
// ones, they take in the stand-ins who complete a season that is not a whole league.
func playingTime(targets *schemas.Targets) []bb.Fixed {
	cards, pa := map[bb.PlayerID]int{}, make([]bb.Fixed, len(targets.Batters))
	for i := range targets.Batters {
		cards[targets.Batters[i].ID] = i
	}
	for _, club := range targets.Plan.Clubs {
		for _, member := range club.Roster {
			card, own := cards[member.ID]
			if !own {
				card = cards[schemas.GenericBatter]
			}
			pa[card] += bb.Fixed(member.PA)
		}
	}
	return pa
}

// rate returns the qualities of every batter's card, in the order of the targets.
func rate(targets *schemas.Targets) *schemas.HistoryMaker {
	sheet := &schemas.HistoryMaker{Scales: [...]schemas.Scale{running.Describe(), catching.Describe(), batting.Describe()}}
	var attempts, timesOnFirst bb.Fixed
	for i, pa := range playingTime(targets) {
		b := &targets.Batters[i]
		attempts, timesOnFirst = attempts+pa*(b.Steals.Value+b.CaughtStealing.Value), timesOnFirst+pa*onFirst(b.Plate.Overall)
	}
	league, usual := &targets.League, attempts.Over(timesOnFirst)
	for i := range targets.Batters {
		b := &targets.Batters[i]
		p := schemas.PlayerQualities{ID: b.ID, Qualities: hmb.Qualities{Catching: hmb.None},
			RunningScore: (b.Steals.Value + b.CaughtStealing.Value).Over(onFirst(b.Plate.Overall)).Over(usual),
			BattingScore: production(b.Plate.Overall).Over(production(league.Average))}
		p.Running, p.Batting = running.Rate(schemas.Measure{Value: p.RunningScore}, "", nil), batting.Rate(schemas.Measure{Value: p.BattingScore}, "", nil)
		for _, at := range b.Fielding {
			if at.Position == bb.C {
				p.Catching, p.CatchingScore = catching.Rate(at.Arm, "", nil), new(at.Arm.Value)
			}
		}
		sheet.Players = append(sheet.Players, p)
	}
	return sheet
}
