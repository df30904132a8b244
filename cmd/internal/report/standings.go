package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// league is one table of the standings. All share one scale of wins.
type league struct {
	Name  bb.LeagueID
	Clubs []standing
}

// standing is a club's wins, and their places on the scale.
type standing struct {
	ID                           bb.TeamID
	Name, Real, Sim              string
	Low, High                    int32
	RealAt, SimAt, LowAt, HighAt int
}

func standingsOf(set *schemas.CardSet, v *schemas.Verification) (leagues []league) {
	if len(v.Teams) == 0 {
		return nil
	}
	clubs := map[string]schemas.Club{}
	for _, club := range set.Targets.Plan.Clubs {
		clubs[string(club.ID)] = club
	}
	low, high := math.Inf(1), math.Inf(-1)
	for _, t := range v.Teams {
		low, high = min(low, float64(t.SimWLow)), max(high, float64(t.SimWHigh))
		if t.RealW != nil {
			low, high = min(low, float64(*t.RealW)), max(high, float64(*t.RealW))
		}
	}
	scale := newAxis(low, high, 0)
	for _, t := range slices.SortedStableFunc(slices.Values(v.Teams), func(a, b schemas.TeamRow) int {
		return cmp.Or(cmp.Compare(clubs[a.Team].League, clubs[b.Team].League), cmp.Compare(orUnknown(b.SimW), orUnknown(a.SimW)))
	}) {
		club, wins := clubs[t.Team], orUnknown(t.SimW)
		s := standing{ID: club.ID, Name: cmp.Or(club.Name, t.Team), Sim: fmt.Sprintf("%.1f", wins), Low: t.SimWLow, High: t.SimWHigh,
			SimAt: scale.place(wins), LowAt: scale.place(float64(t.SimWLow)), HighAt: scale.place(float64(t.SimWHigh))}
		if t.RealW != nil {
			s.Real, s.RealAt = fmt.Sprint(*t.RealW), scale.place(float64(*t.RealW))
		}
		if len(leagues) == 0 || leagues[len(leagues)-1].Name != club.League {
			leagues = append(leagues, league{Name: club.League})
		}
		last := &leagues[len(leagues)-1]
		last.Clubs = append(last.Clubs, s)
	}
	return leagues
}
