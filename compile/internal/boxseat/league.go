package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// LeagueOdds returns every card's odds, as it now reads, against the opponents on its schedule.
func (Game) LeagueOdds(set *schemas.CardSet) (all []schemas.CardOdds) {
	cards, plan := set.Cards.(*bs.Cards), &set.Targets.Plan
	c := &compiler{charts: newCharts(&cards.Kit, cards.Options), cards: cards}
	c.addStates()
	hitters, throwers, parks := map[bb.PlayerID]fit.Hitter{}, map[bb.PlayerID]fit.Thrower{}, map[bb.ParkID]int{}
	for i, b := range cards.Batters {
		hitters[b.ID] = fit.Hitter{Card: int32(i), Bats: b.Bats}
	}
	for i, p := range cards.Pitchers {
		if throwers[p.ID] = (fit.Thrower{Card: int32(i), Throws: p.Throws}); p.Hit == bs.GenericCard {
			hitters[p.ID] = fit.Hitter{Card: int32(len(cards.Batters)), Bats: p.Bats}
		}
	}
	for i, park := range cards.Parks {
		parks[park.ID] = i
	}
	startBF, reliefBF := map[bb.PlayerID]int{}, map[bb.PlayerID]int{}
	for _, club := range plan.Clubs {
		for _, m := range club.Roster {
			if m.Pitching != nil {
				startBF[m.ID] += m.Pitching.StartBF
				reliefBF[m.ID] += m.Pitching.ReliefBF
			}
		}
	}
	for i := range c.pitchers {
		state := &c.pitchers[i]
		state.seen = fit.PlannedExposure(startBF[state.card.ID], reliefBF[state.card.ID])
	}
	meetings, v := fit.PlannedMeetings(plan, hitters, throwers, parks), newEnvironment(c.charts, cards, plan)

	byCard, league := sortMeetings(meetings, len(c.batters), bb.Batter)
	pitchers := c.pitchersMet(v, league)
	for i := range c.batters {
		state := &c.batters[i]
		state.seen, state.against = fit.UsualExposure, pitchers(&byCard[i])
		c.measureBatter(state.card, state)
		all = append(all, fit.CardOdds(state.card.ID, bb.Batter, state.odds, [2]int64{byCard[i][0].Total, byCard[i][1].Total}))
	}
	byCard, league = sortMeetings(meetings, len(c.pitchers), bb.Pitcher)
	batters := c.battersMet(v, league)
	for i := range c.pitchers {
		state := &c.pitchers[i]
		state.against = batters(&byCard[i])
		c.pitcherSearch.begin(state).measure()
		all = append(all, fit.CardOdds(state.card.ID, bb.Pitcher, state.odds, [2]int64{byCard[i][0].Total, byCard[i][1].Total}))
	}
	return all
}
