package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/game"
	"github.com/waxpack/waxpack/engine/internal/replay"
	"github.com/waxpack/waxpack/engine/internal/scoresheet"
	"github.com/waxpack/waxpack/internal/scoring"
	"github.com/waxpack/waxpack/schemas"
)

// PlayOptions tune [Play]. The scores do not depend on Box and Dice.
type PlayOptions struct {
	// Games is how many to play from the top of the schedule, which starts
	// again if it runs out. It defaults to the whole schedule.
	Games int
	// Replays is how many times to play them. It defaults to 1.
	Replays int
	Seed    uint64
	Tactics schemas.Tactics
	// Box asks for the play-by-play, line score and box score, and Dice also
	// for every roll, card and chart line.
	Box, Dice bool
}

// Play plays a set's games one after another, and hands each to use.
func Play(ctx context.Context, set *schemas.CardSet, opts PlayOptions, use func(*Scorecard) error) error {
	if opts.Games < 0 || opts.Replays < 0 {
		return errors.New("the numbers of games and replays cannot be negative")
	}
	if err := cmp.Or(checkSet(set), opts.Tactics.CheckFor(set)); err != nil {
		return err
	}
	league, g := newLeague(set, opts.Tactics), &game.Game{Tracing: opts.Dice}
	tally, games := league.NewTally(), len(league.Schedule)
	for n := 1; n <= max(opts.Replays, 1); n++ {
		var season *replay.Season
		dice := game.NewDice(opts.Seed, n)
		for i := range cmp.Or(opts.Games, games) {
			if i%games == 0 {
				// A schedule that starts again has new dice.
				season, dice = league.NewSeason(dice, tally), dice.Branch(games)
			}
			sheet, err := playGame(season, g, i%games, opts.Box || opts.Dice)
			if err != nil {
				return err
			}
			card := newScorecard(g, sheet)
			card.Replay, card.Number, card.Date = n, i+1, league.Schedule[i%games].Date
			if err := cmp.Or(ctx.Err(), use(card)); err != nil {
				return err
			}
		}
	}
	return nil
}

// playGame returns a scoresheet only if one is wanted.
func playGame(season *replay.Season, g *game.Game, number int, wanted bool) (*scoresheet.Sheet, error) {
	managers := season.Begin(g, number)
	if !wanted {
		return nil, season.PlayOut(g, managers, nil)
	}
	sheet := scoresheet.New(&g.Fixture)
	return sheet, season.PlayOut(g, managers, sheet.Add)
}

func newScorecard(g *game.Game, sheet *scoresheet.Sheet) *Scorecard {
	card := &Scorecard{Innings: g.Inning}
	for i, team := range g.Book.Teams {
		card.Sides[i] = Side{Team: g.Sides[i].Club.Plan.ID, Runs: team.Runs, Hits: team.Hits, Errors: team.Errors, LeftOn: team.LeftOn}
		if sheet != nil {
			card.Sides[i].addBox(&sheet.Sides[i], team.Outings)
		}
	}
	for i := 0; sheet != nil && i < len(sheet.Entries); i++ {
		e := &sheet.Entries[i]
		call := Call{Inning: e.Inning, Bottom: e.Bottom, Outs: e.Outs, Score: e.Score, Change: e.Substitution != nil, Text: e.Text}
		if e.Play != nil {
			call.Outs, _ = e.Play.After()
		}
		for _, step := range e.Steps {
			call.Steps = append(call.Steps, step.String())
		}
		card.Plays = append(card.Plays, call)
	}
	return card
}

func (s *Side) addBox(box *scoresheet.Side, outings []scoring.Outing) {
	s.Line = box.Line
	for _, fielder := range box.ErrorsBy {
		s.ErrorsBy = append(s.ErrorsBy, fielder.Name)
	}
	for _, b := range box.Batters {
		n := &b.Results
		s.Batting = append(s.Batting, BatterBox{
			ID: b.Member.ID, Name: b.Name, Slot: int(b.Slot) + 1, Positions: b.Jobs, Substitute: b.Substitute,
			AB: int(n.AtBats()), R: b.Runs, H: int(n.Hits()), RBI: b.RBI, BB: int(n.Walks()), SO: int(n[scoring.Strikeout]),
			Doubles: int(n[scoring.Double]), Triples: int(n[scoring.Triple]), HR: int(n[scoring.HomeRun]), HBP: int(n[scoring.HitByPitch]),
			SH: int(n[scoring.SacrificeBunt]), SF: int(n[scoring.SacrificeFly]), GIDP: int(n[scoring.GroundedIntoDP]), XI: int(n[scoring.Interference]),
			SB: b.Steals, CS: b.CaughtStealing,
		})
	}
	slices.SortStableFunc(s.Batting, func(a, b BatterBox) int { return a.Slot - b.Slot })
	for i, p := range box.Pitchers {
		n, o := &p.Results, outings[i]
		s.Pitching = append(s.Pitching, PitcherBox{
			ID: p.Member.ID, Name: p.Name, Decision: o.Decision.String(), Outs: o.Outs, BF: o.BF, R: o.Runs, ER: o.EarnedRuns,
			H: int(n.Hits()), BB: int(n.Walks()), SO: int(n[scoring.Strikeout]), HR: int(n[scoring.HomeRun]), WP: p.WildPitches, BK: p.Balks,
		})
	}
}
