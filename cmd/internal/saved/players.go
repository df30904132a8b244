package saved

import (
	"maps"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// playersOf lists each scheduled club's men, with what the use report needs to know of their cards.
func playersOf(set *schemas.CardSet, games []*store.Game) (all []store.Player) {
	players, scheduled := rosters.Index(set), gamesByClub(games)
	most := slices.Max(slices.Collect(maps.Values(scheduled)))
	stints, short := map[bb.PlayerID][]schemas.Member{}, shortRelievers(players)
	for _, club := range set.Targets.Plan.Clubs {
		for _, m := range club.Roster {
			stints[m.ID] = append(stints[m.ID], m)
		}
	}
	for _, club := range set.Targets.Plan.Clubs {
		if scheduled[club.ID] == 0 {
			continue
		}
		for _, m := range club.Roster {
			p := players.Get(m.ID)
			row := store.Player{Team: club.ID, ID: p.ID, Name: p.Name, Reserve: m.Reserve, Throws: p.Throws, Hits: p.Hits(), Pitches: p.Pitches(), ShortRelief: short[p.ID],
				Limit: limitOf(league.LimitsOf(players, p, most))}
			// Only a trade bounds his time. Before his first game and after his last he can still be called on.
			if slices.ContainsFunc(stints[m.ID], func(other schemas.Member) bool { return other.First < m.First }) {
				row.First = m.First
			}
			if slices.ContainsFunc(stints[m.ID], func(other schemas.Member) bool { return other.Last > m.Last }) {
				row.Last = m.Last
			}
			all = append(all, row)
		}
	}
	return all
}

// limitOf joins those of a man's cards.
func limitOf(limits []league.Limit) (joined store.Limit) {
	for _, l := range limits {
		switch {
		case l.AtBats != nil:
			joined.AtBats, joined.Barred = [2]bb.Count{bb.Known(l.AtBats[0]), bb.Known(l.AtBats[1])}, l.Barred
		case l.Starts != nil:
			joined.Starts = bb.Known(*l.Starts)
		case l.Games != nil:
			joined.Games = bb.Known(*l.Games)
		}
	}
	return joined
}

// shortOuting is the batters under which DYNASTY rates a man's average outing in relief Short.
const shortOuting = 7

// shortRelievers goes by a card's Relief rating or, with none, by the man's real outings.
func shortRelievers(players *rosters.Players) map[bb.PlayerID]bool {
	short := map[bb.PlayerID]bool{}
	for _, p := range players.All {
		short[p.ID] = p.Pitching != nil && p.Pitching.ReliefBF < shortOuting*p.Pitching.ReliefGames
	}
	for _, face := range players.Set.Cards.Faces() {
		for _, rating := range face.Ratings {
			if rating.Name == "Relief" && (rating.Value == "Short" || rating.Value == "Long") {
				short[face.ID] = rating.Value == "Short"
			}
		}
	}
	return short
}
