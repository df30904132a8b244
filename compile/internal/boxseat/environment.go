package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// environment is the league's parks and defenses as the cards now stand.
type environment struct {
	*charts
	parks []bs.Park
	// homers is by park and the side that the batter hits from.
	homers [][2]*homerTable
	// defenses is the mean of each club's starting lineups.
	defenses []defense
}

func (l *league) newEnvironment(plan *schemas.Plan) *environment {
	e := &environment{charts: l.charts, parks: l.cards.Parks, defenses: make([]defense, len(plan.Clubs))}
	who, lineups, hosted := newDirectory(l.cards), fit.LineupsByClub(plan), fit.GamesByPark(plan)
	for i, club := range plan.Clubs {
		share := fraction(1, len(lineups[club.ID]))
		for _, lineup := range lineups[club.ID] {
			e.defenses[i].put(bb.P, bs.Fielding{Range: bs.PitcherRange}, share)
			for _, spot := range lineup {
				if spot.Position != bb.P && spot.Position != bb.DH {
					e.defenses[i].put(spot.Position, l.cards.Hitter(who.Batters[spot.Player].Index).At(spot.Position), share)
				}
			}
		}
	}
	for i := range e.parks {
		park := &e.parks[i]
		w := l.windsIn(park, hosted[park.ID])
		e.homers = append(e.homers, [2]*homerTable{l.newHomerTable(park.HomeRunLeft, w), l.newHomerTable(park.HomeRunRight, w)})
	}
	return e
}

// windsIn weighs a park's weather sheets by the games that it hosts under each.
func (c *charts) windsIn(park *bs.Park, hosted []*schemas.Game) *winds {
	if !c.options.Weather || len(hosted) == 0 {
		return calm()
	}
	type when struct {
		month int
		night bool
	}
	games, w := map[when]int{}, new(winds)
	for _, g := range hosted {
		games[when{int(g.Date.Month()), g.Night}]++
	}
	for at, n := range games {
		w.put(park.WeatherFor(at.month, at.night), fraction(n, len(hosted)))
	}
	return w
}

// meanFielding returns the mean defense and park of some meetings, and each park's share of them.
func (e *environment) meanFielding(meetings fit.Meetings) (*fieldingOdds, map[int]chance) {
	clubs, parks, total := map[int]int64{}, map[int]int64{}, meetings.Total()
	for _, m := range meetings {
		clubs[int(m.Defense)] += int64(m.Count)
		parks[int(m.Park)] += int64(m.Count)
	}
	var d defense
	var p parkOdds
	for club, n := range clubs {
		d.add(&e.defenses[club], fraction(n, total))
	}
	shares := map[int]chance{}
	for park, n := range parks {
		shares[park] = fraction(n, total)
		p.put(&e.parks[park], shares[park])
	}
	return e.newFieldingOdds(&d, &p), shares
}
