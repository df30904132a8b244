package picks

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// blend makes one card of a man's seasons, each already moved to the era. Its
// rates are those of all his playing time, and its workload that of his full seasons.
func blend(years []*card) *card {
	if len(years) == 1 {
		return years[0]
	}
	busiest := slices.MaxFunc(years, func(a, b *card) int {
		return a.time(bb.Batter) + a.time(bb.Pitcher) - b.time(bb.Batter) - b.time(bb.Pitcher)
	})
	c := &card{league: busiest.league}
	for _, year := range years {
		c.seasons = append(c.seasons, year.seasons...)
	}
	batted, pitched := inRole(years, bb.Batter), inRole(years, bb.Pitcher)
	// A hitter who pitched a tenth as much as he batted is a pitcher too, as Ruth is.
	if 10*total(pitched) < total(batted) {
		pitched = nil
	}
	if len(batted) > 0 {
		c.blendBatter(batted)
	}
	if len(pitched) > 0 {
		c.blendPitcher(pitched)
	}
	return c
}

// time is his plate appearances in a role, in a full season.
func (c *card) time(role bb.Role) int {
	switch {
	case role == bb.Batter && c.batter != nil:
		return max(c.batter.Plate.PA, 1)
	case role == bb.Pitcher && c.pitcher != nil:
		return max(c.pitcher.Plate.PA, 1)
	}
	return 0
}

func inRole(years []*card, role bb.Role) (found []weighted[*card]) {
	for _, year := range years {
		if time := year.time(role); time > 0 {
			found = append(found, weighted[*card]{year, time})
		}
	}
	return found
}

// fullSeasons finds the season in the middle of his playing time, and returns
// those with two thirds as much of it and the same job. Each counts once.
func fullSeasons(years []weighted[*card], job func(*card) bool) (full []weighted[*card]) {
	sorted := slices.SortedStableFunc(slices.Values(years), func(a, b weighted[*card]) int { return a.weight - b.weight })
	middle := sorted[0]
	for i, before := 0, 0; 2*before < total(years); i++ {
		middle, before = sorted[i], before+sorted[i].weight
	}
	for _, year := range years {
		if 3*year.weight >= 2*middle.weight && job(year.item) == job(middle.item) {
			full = append(full, weighted[*card]{year.item, 1})
		}
	}
	return full
}

func (c *card) blendBatter(years []weighted[*card]) {
	full := fullSeasons(years, func(c *card) bool { return c.hits })
	target := func(c *card) schemas.BatterTarget { return *c.batter }
	t, usual := mean(years, target), mean(full, target)
	from := c.blendPerson(&t.Person, &usual.Person, bb.Batter, years, full)
	c.batter, c.hits, c.batting = &t, full[0].item.hits, blendLines(years, func(c *card) []schemas.BattingLine { return c.batting }, battingKey, from)
	c.member = mean(full, func(c *card) schemas.Member { return c.member })
	c.member.Pitching, c.member.Roles, c.member.Positions = nil, nil, nil
	t.Fielding = blendFielding(years, t.Plate.PA)
	for _, f := range t.Fielding {
		c.member.Positions = append(c.member.Positions, f.Position)
	}
}

func (c *card) blendPitcher(years []weighted[*card]) {
	full := fullSeasons(years, func(c *card) bool { return c.pitcher.Starter })
	target := func(c *card) schemas.PitcherTarget { return *c.pitcher }
	t, usual := mean(years, target), mean(full, target)
	t.Starter, t.Endurance, t.EnduranceOuts = usual.Starter, usual.Endurance, usual.EnduranceOuts
	from := c.blendPerson(&t.Person, &usual.Person, bb.Pitcher, years, full)
	c.pitcher, c.pitching = &t, blendLines(years, func(c *card) []schemas.PitchingLine { return c.pitching }, pitchingKey, from)
	c.member.Pitching = new(mean(full, func(c *card) schemas.Workload { return *cmp.Or(c.member.Pitching, new(schemas.Workload)) }))
}

// lineShare is the part of a man's real counts that makes one full season.
type lineShare struct {
	part, whole int
	source      string
}

// blendPerson gives the mean of all his years the playing time of his usual one, and records where it came from.
func (c *card) blendPerson(p, usual *schemas.Person, role bb.Role, years, full []weighted[*card]) lineShare {
	p.Plate.PA, p.Identity.Age = usual.Plate.PA, bb.Count{}
	p.Traits.AtBats, p.Traits.Starts, p.Traits.ReliefGames, p.Traits.ReliefBF = usual.Traits.AtBats, usual.Traits.Starts, usual.Traits.ReliefGames, usual.Traits.ReliefBF
	origin := func(c *card) schemas.TranslatedCard {
		return c.from[slices.IndexFunc(c.from, func(from schemas.TranslatedCard) bool { return from.Role == role })]
	}
	from, byClub, whole := mean(years, origin), map[bb.TeamID]int{}, 0
	from.FirstYear, from.LastYear, from.PA, from.Clubs = c.seasons[0].Year, c.seasons[len(c.seasons)-1].Year, mean(full, origin).PA, nil
	for _, year := range years {
		own := origin(year.item)
		for _, club := range own.Clubs {
			if !slices.Contains(from.Clubs, club) {
				from.Clubs = append(from.Clubs, club)
			}
		}
		byClub[own.Clubs[0]], whole = byClub[own.Clubs[0]]+year.weight, whole+own.PA
	}
	slices.SortStableFunc(from.Clubs, func(a, b bb.TeamID) int { return byClub[b] - byClub[a] })
	c.from = append(c.from, from)
	return lineShare{from.PA, whole, fmt.Sprintf("%d seasons from %d to %d, as one full season", len(years), from.FirstYear, from.LastYear)}
}

// blendLines keeps the splits that every year has.
func blendLines[Line counts.Line](years []weighted[*card], of func(*card) []Line, key func(*Line) *schemas.LineKey, share lineShare) []Line {
	var lines []Line
	recorded := 0
	for _, year := range years {
		lines, recorded = append(lines, of(year.item)...), recorded+min(len(of(year.item)), 1)
	}
	lines = bySplit(lines, key, recorded)
	for i := range lines {
		var derived []string
		for name, count := range counts.All(&lines[i]) {
			if count.IsKnown() {
				*count, derived = bb.Known(rosters.Share(count.Int(), share.part, share.whole)), append(derived, name)
			}
		}
		reflect.ValueOf(&lines[i]).Elem().FieldByName("Origin").Set(reflect.ValueOf(schemas.Origin{Source: share.source, Derived: strings.Join(derived, " ")}))
	}
	return lines
}

// blendFielding weighs each position's seasons by his time there. The playing time is that of his card.
func blendFielding(years []weighted[*card], playingTime int) (fielding []schemas.FieldingTarget) {
	var byPosition [bb.OF + 1][]weighted[schemas.FieldingTarget]
	all := 0
	for _, year := range years {
		for _, f := range year.item.batter.Fielding {
			byPosition[f.Position], all = append(byPosition[f.Position], weighted[schemas.FieldingTarget]{f, f.Outs + 1}), all+f.Outs+1
		}
	}
	// A few innings in twenty years do not make it his position.
	const leastShare = 50
	for _, seasons := range byPosition {
		if outs := total(seasons); outs > 0 && leastShare*outs >= all {
			f := mean(seasons, func(f schemas.FieldingTarget) schemas.FieldingTarget { return f })
			f.Outs = rosters.Share(outs, playingTime, total(years))
			fielding = append(fielding, f)
		}
	}
	slices.SortStableFunc(fielding, func(a, b schemas.FieldingTarget) int { return b.Outs - a.Outs })
	return fielding
}
