package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
	bs "github.com/waxpack/waxpack/schemas/boxseat"
)

// compiler holds the cards between rounds.
type compiler struct {
	*charts
	targets *schemas.Targets
	flyRule schemas.SacrificeFlyRule
	season  *fit.Season
	cards   *bs.Cards
	// batters ends with the generic card. It and pitchers follow the targets.
	batters  []batterView
	pitchers []pitcherView
	// reference and averageBatter are the opponents of the first draft.
	reference     *pitching
	averageBatter [2]*batting
}

// batterView is what a batter's card was last fitted to, and how it came out.
type batterView struct {
	card    *bs.Batter
	goal    fit.Goal
	seen    schemas.Exposure
	against [2]*pitching
	odds    [2]bb.Odds
	edges   []schemas.Edge
	steals  stealFit
}

// pitcherView is what a pitcher's card was last fitted to, and how it came out.
type pitcherView struct {
	card    *bs.Pitcher
	goal    fit.Goal
	seen    schemas.Exposure
	against [2]*batting
	odds    [2]bb.Odds
	edges   []schemas.Edge
}

// New returns a compiler for a set whose targets are in place.
func New(set *schemas.CardSet, season *fit.Season, kit bs.Kit, options bs.Options) fit.Compiler {
	targets := &set.Targets
	cards := &bs.Cards{Options: options, Kit: kit, Batters: make([]bs.Batter, len(targets.Batters)-1), Pitchers: make([]bs.Pitcher, len(targets.Pitchers))}
	c := &compiler{charts: newCharts(&cards.Kit, options), targets: targets, flyRule: set.Rules.SacrificeFlies, season: season, cards: cards}
	season.MostErrors = mostErrorFactor
	for i := range cards.Batters {
		c.batters = append(c.batters, batterView{card: &cards.Batters[i]})
	}
	c.batters = append(c.batters, batterView{card: &cards.GenericBatter})
	for i := range cards.Pitchers {
		c.pitchers = append(c.pitchers, pitcherView{card: &cards.Pitchers[i]})
	}
	for i := range targets.Parks {
		cards.Parks = append(cards.Parks, c.parkCard(&targets.Parks[i]))
	}
	cards.StealAdjustment = c.stealAdjustment()
	c.reference = referencePitcher(c.charts, targets)
	c.averageBatter = c.referenceBatter()
	return c
}

// Cards returns the cards as they now stand, with their outs filled in.
func (c *compiler) Cards() schemas.Cards {
	c.dressOuts()
	return c.cards
}

// Solve fits the pitchers to the batters and then the batters to the pitchers.
// Batters go last because their 72 half-rows can absorb what pitchers cannot.
func (c *compiler) Solve(trial *schemas.Trial) {
	league := fit.LeagueExposure(trial)
	var meetings []schemas.Meeting
	replays := 1
	if trial != nil {
		meetings, replays = trial.Meetings, trial.Replays
	}
	batterMet, battersLeague := sortMeetings(meetings, len(c.batters), bb.Batter)
	pitcherMet, pitchersLeague := sortMeetings(meetings, len(c.pitchers), bb.Pitcher)
	batterGoals, pitcherGoals := make([]fit.Goal, len(c.batters)), make([]fit.Goal, len(c.pitchers))
	for i := range c.batters {
		view, own := &c.batters[i], &schemas.Exposure{}
		if trial != nil {
			own = &trial.Batters[i].Exposure
		}
		view.seen = fit.Steadied(own, &league)
		batterGoals[i] = fit.NewGoal(&c.targets.Batters[i].Plate, bb.Batter, &view.seen, [2]int64{batterMet[i][0].total, batterMet[i][1].total}, replays, c.flyRule)
	}
	for i := range c.pitchers {
		view, own := &c.pitchers[i], &schemas.Exposure{}
		if trial != nil {
			own = &trial.Pitchers[i]
		}
		view.seen = fit.Steadied(own, &league)
		pitcherGoals[i] = fit.NewGoal(&c.targets.Pitchers[i].Plate, bb.Pitcher, &view.seen, [2]int64{pitcherMet[i][0].total, pitcherMet[i][1].total}, replays, c.flyRule)
	}
	if !c.targets.Partial {
		fit.Balance(batterGoals, pitcherGoals)
	}
	var v *venue
	if len(meetings) > 0 {
		v = newVenue(c.charts, c.cards, &c.targets.Plan)
	}
	// A stand-in is average against average players, whoever he really meets.
	if c.targets.Partial {
		c.solveBatters(batterGoals, nil, batterMet, battersLeague, true)
	}
	c.solvePitchers(pitcherGoals, v, pitcherMet, pitchersLeague)
	c.solveBatters(batterGoals, v, batterMet, battersLeague, false)
}

func (c *compiler) solvePitchers(goals []fit.Goal, v *venue, byCard [][2]met, league [2]met) {
	table, usual := &pieceTable{numbers: map[piece]int32{}}, c.averageBatter
	var columns [][2]lineupCard
	if v != nil {
		for _, b := range c.batters {
			columns = append(columns, [2]lineupCard{table.list(c.charts, b.card, &b.card.VsLeft), table.list(c.charts, b.card, &b.card.VsRight)})
		}
		for _, side := range bb.Sides {
			usual[side] = v.meanBatter(&league[side], side, table, columns)
		}
	}
	var carry fit.Carry
	for _, i := range fit.BusiestFirst(len(goals), func(i int) int64 { return goals[i].Weight }) {
		view, target := &c.pitchers[i], &c.targets.Pitchers[i]
		view.goal, view.against = goals[i], usual
		for _, side := range bb.Sides {
			if m := &byCard[i][side]; target.StandIn {
				view.against[side] = c.averageBatter[side]
			} else if m.total >= fewMeetings {
				view.against[side] = v.meanBatter(m, side, table, columns)
			}
		}
		c.solvePitcher(target, view, carry.Shift(view.goal, target.Plate.PA >= c.targets.League.RegularPA))
		if !target.StandIn {
			carry.Add(&view.goal, view.odds)
		}
	}
}

// solveBatters fits the stand-ins, or everyone who is not one in a partial league.
func (c *compiler) solveBatters(goals []fit.Goal, v *venue, byCard [][2]met, league [2]met, standIns bool) {
	usual := [2]*pitching{c.reference, c.reference}
	var mounds [][2][2]mound
	if v != nil {
		mounds = make([][2][2]mound, len(c.pitchers))
		for i, p := range c.pitchers {
			when := stagesOf(&p.seen)
			for _, side := range bb.Sides {
				for on := range mounds[i][side] {
					mounds[i][side][on] = c.reference.field.newMound(p.card, p.card.Column(side), on == 1, &when, face{})
				}
			}
		}
		for _, side := range bb.Sides {
			usual[side] = v.meanPitcher(&league[side], c.cards.Pitchers, mounds)
		}
	}
	var carry fit.Carry
	for _, i := range fit.BusiestFirst(len(goals), func(i int) int64 { return goals[i].Weight }) {
		view, target := &c.batters[i], &c.targets.Batters[i]
		if standIns != (target.StandIn && c.targets.Partial) {
			continue
		}
		view.goal, view.against = goals[i], usual
		for _, side := range bb.Sides {
			if m := &byCard[i][side]; v != nil && m.total >= fewMeetings {
				view.against[side] = v.meanPitcher(m, c.cards.Pitchers, mounds)
			}
		}
		c.solveBatter(view.card, target, view, carry.Shift(view.goal, target.Plate.PA >= c.targets.League.RegularPA))
		carry.Add(&view.goal, view.odds)
	}
}
