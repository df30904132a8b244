package boxseat

import (
	"context"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// compiler holds the cards between rounds.
type compiler struct {
	*charts
	targets     *schemas.Targets
	flyRule     schemas.SacrificeFlyRule
	adjustments *fit.Adjustments
	cards       *bs.Cards
	// batters ends with the generic card. It and pitchers follow the targets.
	batters  []batterFit
	pitchers []pitcherFit
	// averagePitcher and averageBatter are the opponents of the first draft.
	averagePitcher *meanPitcher
	averageBatter  [2]*meanBatter
	// opponentsKnown says that the opponents are known, and worth a longer search.
	opponentsKnown bool
	steals         fit.StealFitter
	// These are kept for their storage.
	columnSearches [2]columnSearch
	redMisses      [2][hitSteps][firstBlue]miss
	moves          moveList
	pitcherSearch  pitcherSearch
}

// batterFit is what a batter's card was last fitted to, and how it came out.
type batterFit struct {
	card    *bs.Batter
	goal    fit.Goal
	seen    trials.Exposure
	against [2]*meanPitcher
	odds    [2]bb.Odds
	edges   []schemas.Edge
	steals  stealFit
	// draft is where the last search ended. The next starts there, so that the
	// pitchers who were fitted to this card find it changed as little as can be.
	draft [2]*columnCounts
	// fixedHitRating and grounders are set by overrides.
	fixedHitRating [2]*hitRating
	grounders      *bb.Fixed
}

// pitcherFit is what a pitcher's card was last fitted to, and how it came out.
type pitcherFit struct {
	card    *bs.Pitcher
	goal    fit.Goal
	seen    trials.Exposure
	against [2]*meanBatter
	odds    [2]bb.Odds
	edges   []schemas.Edge
	// fixedHomers and grounders are set by overrides.
	fixedHomers [2]bool
	grounders   *bb.Fixed
}

// New returns a compiler for a set whose targets are in place.
func New(set *schemas.CardSet, season *fit.Adjustments, kit bs.Kit, options bs.Options) fit.Compiler {
	targets := &set.Targets
	cards := &bs.Cards{Options: options, Kit: kit}
	cards.Batters, cards.Pitchers = make([]bs.Batter, len(targets.Batters)-1), make([]bs.Pitcher, len(targets.Pitchers))
	c := &compiler{charts: newCharts(&cards.Kit, options), targets: targets, flyRule: set.Rules.SacrificeFlies, adjustments: season, cards: cards}
	season.MostErrors = mostErrorFactor
	c.addStates()
	for i := range targets.Parks {
		cards.Parks = append(cards.Parks, c.parkCard(&targets.Parks[i]))
	}
	cards.StealAdjustment = c.stealAdjustment()
	c.averagePitcher = newAveragePitcher(c.charts, targets)
	c.averageBatter = c.newAverageBatter()
	return c
}

func (c *compiler) addStates() {
	for i := range c.cards.Batters {
		c.batters = append(c.batters, batterFit{card: &c.cards.Batters[i]})
	}
	c.batters = append(c.batters, batterFit{card: &c.cards.GenericBatter})
	for i := range c.cards.Pitchers {
		c.pitchers = append(c.pitchers, pitcherFit{card: &c.cards.Pitchers[i]})
	}
}

// Cards returns the cards as they now stand, with their outs filled in.
func (c *compiler) Cards() schemas.Cards {
	c.assignOuts()
	return c.cards
}

// Solve fits the pitchers to the batters and then the batters to the pitchers.
// Batters go last because their 72 half-rows can absorb what pitchers cannot.
func (c *compiler) Solve(ctx context.Context, trial *trials.Trial) {
	c.opponentsKnown = trial != nil
	var meetings []trials.Meeting
	if trial != nil {
		meetings = trial.Meetings
	}
	batterMet, battersLeague := sortMeetings(meetings, len(c.batters), bb.Batter)
	pitcherMet, pitchersLeague := sortMeetings(meetings, len(c.pitchers), bb.Pitcher)
	batterAims, pitcherAims := fit.AimsFor(c.targets, trial, c.flyRule)
	batterGoals, pitcherGoals := batterAims.Goals, pitcherAims.Goals
	for i := range c.batters {
		c.batters[i].seen = batterAims.Seen[i]
	}
	for i := range c.pitchers {
		c.pitchers[i].seen = pitcherAims.Seen[i]
	}
	pitchersFor := func(*[2]fit.Met) [2]*meanPitcher { return [2]*meanPitcher{c.averagePitcher, c.averagePitcher} }
	battersFor := func(*[2]fit.Met) [2]*meanBatter { return c.averageBatter }
	// A stand-in is average against average players, whoever he really meets.
	standIn := func(p *schemas.Person) bool { return p.StandIn && c.targets.Partial }
	var v *environment
	if len(meetings) > 0 {
		v = newEnvironment(c.charts, c.cards, &c.targets.Plan)
		battersFor = c.battersMet(v, pitchersLeague)
	}

	carry := fit.Surplus{HitsTogether: true}
	for _, i := range fit.BusiestFirst(len(pitcherGoals), func(i int) int64 { return pitcherGoals[i].Weight }) {
		if ctx.Err() != nil {
			return
		}
		state, target := &c.pitchers[i], &c.targets.Pitchers[i]
		if state.goal, state.against = pitcherGoals[i], c.averageBatter; standIn(&target.Person) {
			c.solvePitcher(target, state, state.goal)
			continue
		}
		state.against = battersFor(&pitcherMet[i])
		c.solvePitcher(target, state, carry.Offset(state.goal, target.Plate.PA >= c.targets.League.RegularPA))
		carry.Add(&state.goal, state.odds)
	}

	if carry = (fit.Surplus{}); v != nil {
		pitchersFor = c.pitchersMet(v, battersLeague)
	}
	for _, i := range fit.BusiestFirst(len(batterGoals), func(i int) int64 { return batterGoals[i].Weight }) {
		if ctx.Err() != nil {
			return
		}
		state, target := &c.batters[i], &c.targets.Batters[i]
		if state.goal, state.against = batterGoals[i], [2]*meanPitcher{c.averagePitcher, c.averagePitcher}; standIn(&target.Person) {
			c.solveBatter(state.card, target, state, state.goal)
			continue
		}
		state.against = pitchersFor(&batterMet[i])
		c.solveBatter(state.card, target, state, carry.Offset(state.goal, target.Plate.PA >= c.targets.League.RegularPA))
		carry.Add(&state.goal, state.odds)
	}
}

// meanOf returns a function that gives a card's mean opponents, or the league's
// on a side with few meetings.
func meanOf[Opponent any](league [2]fit.Met, mean func(*fit.Met, bb.Side) *Opponent) func(*[2]fit.Met) [2]*Opponent {
	usual := [2]*Opponent{mean(&league[bb.VsLeft], bb.VsLeft), mean(&league[bb.VsRight], bb.VsRight)}
	return func(own *[2]fit.Met) [2]*Opponent {
		opponents := usual
		for _, side := range bb.Sides {
			if own[side].Total >= fewMeetings {
				opponents[side] = mean(&own[side], side)
			}
		}
		return opponents
	}
}

// battersMet reads the batters' cards as they now stand.
func (c *compiler) battersMet(v *environment, league [2]fit.Met) func(*[2]fit.Met) [2]*meanBatter {
	table := &halfRowIndex{numbers: map[halfRow]int32{}}
	columns := make([][2]weightedColumn, len(c.batters))
	for i, b := range c.batters {
		columns[i] = [2]weightedColumn{table.list(c.charts, b.card, &b.card.VsLeft), table.list(c.charts, b.card, &b.card.VsRight)}
	}
	return meanOf(league, func(m *fit.Met, side bb.Side) *meanBatter { return v.averageBatters(m, side, table, columns) })
}

// pitchersMet reads the pitchers' cards as they now stand.
func (c *compiler) pitchersMet(v *environment, league [2]fit.Met) func(*[2]fit.Met) [2]*meanPitcher {
	columns, anywhere := make([][2]packedColumn, len(c.pitchers)), c.averageFielding()
	for i, p := range c.pitchers {
		when := stagesOf(&p.seen)
		for _, side := range bb.Sides {
			column := &columns[i][side]
			column.homeRun = p.card.Column(side).HomeRun
			for on := range column.pitcher {
				column.pitcher[on] = anywhere.readPitcher(p.card, p.card.Column(side), on == 1, &when, dice{}).packed()
			}
		}
	}
	return meanOf(league, func(m *fit.Met, _ bb.Side) *meanPitcher { return v.averagePitchers(m, columns) })
}
