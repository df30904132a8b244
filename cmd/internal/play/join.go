package play

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// visiting marks the ids of the away set's players and clubs, which the home set may share.
const visiting = " (visiting)"

// join adds one set's cards, players and clubs to another's. The kit, the
// parks and the rules stay those of the home set.
func join(away, home *schemas.CardSet) (*schemas.CardSet, error) {
	if err := sameGame(away, home); err != nil {
		return nil, err
	}
	joined := *home
	joined.Cards = joinCards(away.Cards, home.Cards)
	to, from := &joined.Targets, &away.Targets
	// The visitors go first, since the generic batter must stay last.
	batters := slices.DeleteFunc(slices.Clone(from.Batters), func(b schemas.BatterTarget) bool { return b.ID == schemas.GenericBatter })
	to.Batters = append(each(batters, func(b *schemas.BatterTarget) { b.ID += visiting }), to.Batters...)
	to.Pitchers = append(each(from.Pitchers, func(p *schemas.PitcherTarget) { p.ID += visiting }), to.Pitchers...)
	to.Plan.Clubs = append(each(from.Plan.Clubs, func(c *schemas.Club) {
		c.ID += visiting
		c.Roster = each(c.Roster, func(m *schemas.Member) { m.ID += visiting })
	}), to.Plan.Clubs...)
	visit := func(s *bb.Spot) { s.Player += visiting }
	to.Plan.Schedule = slices.Concat(to.Plan.Schedule, each(from.Plan.Schedule, func(g *schemas.Game) {
		g.Away, g.AwayPitcher, g.AwayLineup = g.Away+visiting, g.AwayPitcher+visiting, each(g.AwayLineup, visit)
		g.Home, g.HomePitcher, g.HomeLineup = g.Home+visiting, g.HomePitcher+visiting, each(g.HomeLineup, visit)
	}))
	joined.HistoryMaker = joinQualities(away.HistoryMaker, home.HistoryMaker)
	return &joined, nil
}

func sameGame(away, home *schemas.CardSet) error {
	if away.Game != home.Game {
		return fmt.Errorf("%s cards cannot play %s cards; compile both seasons with the same --game", away.Game, home.Game)
	}
	return nil
}

// each returns a copy of the items, each of them changed.
func each[S ~[]T, T any](items S, change func(*T)) S {
	items = slices.Clone(items)
	for i := range items {
		change(&items[i])
	}
	return items
}

// joinCards relies on what the file format promises of every game: lists of
// batters and pitchers, each card with an id.
func joinCards(away, home schemas.Cards) schemas.Cards {
	joined := reflect.New(reflect.TypeOf(home).Elem())
	joined.Elem().Set(reflect.ValueOf(home).Elem())
	for _, name := range []string{"Batters", "Pitchers"} {
		visitors, list := reflect.ValueOf(away).Elem().FieldByName(name), joined.Elem().FieldByName(name)
		list.Set(reflect.AppendSlice(reflect.AppendSlice(reflect.Zero(list.Type()), visitors), list))
		for i := range visitors.Len() {
			id := list.Index(i).FieldByName("ID")
			id.SetString(id.String() + visiting)
		}
	}
	return joined.Interface().(schemas.Cards)
}
