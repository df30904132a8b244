package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/waxpack/waxpack/engine/internal/ballgame"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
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
	if err := cmp.Or(set.Check().Err(), opts.Tactics.CheckFor(set)); err != nil {
		return err
	}
	league := newLeague(set, opts.Tactics)
	for replay := 1; replay <= max(opts.Replays, 1); replay++ {
		league.Game.Dice = ballgame.NewDice(opts.Seed, replay)
		for n := range cmp.Or(opts.Games, len(league.Schedule)) {
			i := n % len(league.Schedule)
			if i == 0 {
				league.BeginSeason(league.Game.Dice)
			}
			card := playGame(league, &league.Schedule[i], opts)
			card.Replay, card.Number, card.Date = replay, n+1, league.Schedule[i].Date
			if err := cmp.Or(ctx.Err(), use(card)); err != nil {
				return err
			}
		}
	}
	return nil
}

func playGame(league *ballgame.League, f *ballgame.Fixture, opts PlayOptions) *Scorecard {
	g, before := league.Game, map[*ballgame.Player]totals{}
	if opts.Box || opts.Dice {
		g.Log = &ballgame.Log{Dice: opts.Dice}
		for _, p := range slices.Concat(f.Cards[0].Club.Players, f.Cards[1].Club.Players) {
			before[p] = totalsOf(p)
		}
	}
	league.Play(f)
	card := &Scorecard{Innings: g.Inning}
	for i := range card.Sides {
		side := &g.Sides[i]
		card.Sides[i] = Side{Team: side.Club.Plan.ID, Runs: side.Runs, Hits: side.Hits, Errors: side.Errors, LeftOn: side.LeftOn}
		if g.Log != nil {
			card.Sides[i].Batting, card.Sides[i].Pitching = battingBox(g.Log.Lineups[i], before), pitchingBox(side.Outings, before)
		}
	}
	if g.Log != nil {
		for i := range g.Log.Entries {
			card.add(&g.Log.Entries[i])
		}
	}
	return card
}

func (c *Scorecard) add(e *ballgame.Entry) {
	batting := 0
	if e.Bottom {
		batting = 1
	}
	offense := &c.Sides[batting]
	if len(offense.Line) < e.Inning {
		offense.Line = append(offense.Line, 0)
	}
	runs := e.Score[batting]
	for _, earlier := range offense.Line[:e.Inning-1] {
		runs -= earlier
	}
	offense.Line[e.Inning-1] = runs
	for _, fielder := range e.Errors {
		c.Sides[1-batting].ErrorsBy = append(c.Sides[1-batting].ErrorsBy, fielder.Name)
	}
	c.Plays = append(c.Plays, Call{Inning: e.Inning, Bottom: e.Bottom, Outs: e.OutsAfter, Score: e.Score, Change: e.Change, Text: e.Text, Steps: e.Steps})
}

// totals is a player's tallies so far. A game's line is their growth.
type totals struct {
	batting, pitching                 ballgame.Line
	runs, rbi, steals, caughtStealing int64
	wildPitches, balks                int64
}

func totalsOf(p *ballgame.Player) totals {
	t := totals{runs: p.Batting.Runs, rbi: p.Batting.RBI, steals: p.Batting.Steals, caughtStealing: p.Batting.CaughtStealing}
	t.batting, _ = p.Batting.Line(bb.SplitAll)
	if p.Pitching != nil {
		t.pitching, _ = p.Pitching.Line(bb.SplitAll)
		t.wildPitches, t.balks = p.Pitching.WildPitches, p.Pitching.Balks
	}
	return t
}

func growth(was, is ballgame.Line) func(...ballgame.Result) int {
	return func(results ...ballgame.Result) (n int) {
		for _, r := range results {
			n += int(is[r] - was[r])
		}
		return n
	}
}

var (
	hitResults  = []ballgame.Result{ballgame.Single, ballgame.Double, ballgame.Triple, ballgame.HomeRun}
	walkResults = []ballgame.Result{ballgame.Walk, ballgame.IntentionalWalk}
)

func battingBox(lineup []ballgame.Appearance, before map[*ballgame.Player]totals) (box []BatterBox) {
	for _, a := range lineup {
		was, is := before[a.Player], totalsOf(a.Player)
		count := growth(was.batting, is.batting)
		box = append(box, BatterBox{
			ID: a.Player.Member.ID, Name: a.Player.Name, Slot: a.Slot + 1, Positions: a.Jobs, Substitute: a.Substitute,
			AB: count(hitResults...) + count(ballgame.Strikeout, ballgame.OnError, ballgame.Out, ballgame.GroundedIntoDP),
			R:  int(is.runs - was.runs), H: count(hitResults...), RBI: int(is.rbi - was.rbi), BB: count(walkResults...), SO: count(ballgame.Strikeout),
			Doubles: count(ballgame.Double), Triples: count(ballgame.Triple), HR: count(ballgame.HomeRun), HBP: count(ballgame.HitByPitch),
			SH: count(ballgame.SacrificeBunt), SF: count(ballgame.SacrificeFly), GIDP: count(ballgame.GroundedIntoDP), XI: count(ballgame.Interference),
			SB: int(is.steals - was.steals), CS: int(is.caughtStealing - was.caughtStealing),
		})
	}
	slices.SortStableFunc(box, func(a, b BatterBox) int { return a.Slot - b.Slot })
	return box
}

func pitchingBox(outings []ballgame.Outing, before map[*ballgame.Player]totals) (box []PitcherBox) {
	for _, o := range outings {
		was, is := before[o.Pitcher], totalsOf(o.Pitcher)
		count := growth(was.pitching, is.pitching)
		box = append(box, PitcherBox{
			ID: o.Pitcher.Member.ID, Name: o.Pitcher.Name, Decision: o.Decision.String(), Outs: o.Outs(), BF: o.BF(), R: o.Runs, ER: o.EarnedRuns,
			H: count(hitResults...), BB: count(walkResults...), SO: count(ballgame.Strikeout), HR: count(ballgame.HomeRun),
			WP: int(is.wildPitches - was.wildPitches), BK: int(is.balks - was.balks),
		})
	}
	return box
}
