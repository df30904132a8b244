package picks

import (
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// card is a man's season, or the mean of several, against average opponents in an average park.
type card struct {
	// batter and pitcher are nil if he has no such target. from has an entry for each that he has.
	batter  *schemas.BatterTarget
	pitcher *schemas.PitcherTarget
	from    []schemas.TranslatedCard
	// member is his playing time in a full season.
	member schemas.Member
	// hits says that he bats as more than a pitcher.
	hits bool
	// slots is his real starts at each place in the batting order. A span has none.
	slots [9]int
	// batting and pitching are his real lines, one for each split.
	batting  []schemas.BattingLine
	pitching []schemas.PitchingLine
	// league is the one that he played most in. A stand-in has none, and no seasons.
	league  *era.Conditions
	seasons []*season
	// clubPicks are the whole clubs that he came with.
	clubPicks []*schemas.Club
}

// persons returns the parts that his two targets have in common.
func (c *card) persons() (persons []*schemas.Person) {
	if c.batter != nil {
		persons = append(persons, &c.batter.Person)
	}
	if c.pitcher != nil {
		persons = append(persons, &c.pitcher.Person)
	}
	return persons
}

// assign gives him his id in the set, and his team.
func (c *card) assign(id bb.PlayerID, team bb.TeamID) {
	c.member.ID = id
	for i, person := range c.persons() {
		person.ID, c.from[i].ID = id, id
	}
	for i := range c.batting {
		c.batting[i].Player, c.batting[i].Team = id, team
	}
	for i := range c.pitching {
		c.pitching[i].Player, c.pitching[i].Team = id, team
	}
}

func battingKey(l *schemas.BattingLine) *schemas.LineKey   { return &l.LineKey }
func pitchingKey(l *schemas.PitchingLine) *schemas.LineKey { return &l.LineKey }

// linesOf adds up one man's lines with all his clubs.
func linesOf[Line counts.Line](lines []Line, id bb.PlayerID, key func(*Line) *schemas.LineKey) (own []Line) {
	for i := range lines {
		if key(&lines[i]).Player == id {
			own = append(own, lines[i])
		}
	}
	return bySplit(own, key, 1)
}

// bySplit adds up the lines of each split, and keeps the splits that have at least so many.
func bySplit[Line counts.Line](lines []Line, key func(*Line) *schemas.LineKey, least int) (sums []Line) {
	added := map[bb.Split]int{}
	for i := range lines {
		split := key(&lines[i]).Split
		if added[split]++; added[split] == 1 {
			sums = append(sums, lines[i])
		} else {
			counts.Add(&sums[slices.IndexFunc(sums, func(sum Line) bool { return key(&sum).Split == split })], &lines[i])
		}
	}
	return slices.DeleteFunc(sums, func(sum Line) bool { return added[key(&sum).Split] < least })
}

// toGames returns his playing time in a season of another length. He is there for all of it.
func toGames(m schemas.Member, games, to int) schemas.Member {
	scale := func(counts ...*int) {
		for _, count := range counts {
			*count = max(rosters.Share(*count, to, games), min(*count, 1))
		}
	}
	roles := habits.GamesOf(&m)
	scale(&m.PA)
	m.Bunts, m.IntentionalWalks = era.ScaleHabit(m.Bunts, bb.Fixed(games), bb.Fixed(to)), era.ScaleHabit(m.IntentionalWalks, bb.Fixed(games), bb.Fixed(to))
	if m.Pitching != nil {
		work := *m.Pitching
		scale(&work.Starts, &work.ReliefGames, &work.ReliefBF, &work.Saves, &work.Finishes)
		m.Pitching, roles = withStarts(work, m.Pitching), roles.WithRelief(work.ReliefGames)
	}
	m.First, m.Last, m.Roles = 0, 0, roles.Named()
	return m
}

// withStarts gives a workload, whose number of starts is new, the length and the complete games of the old ones.
func withStarts(work schemas.Workload, old *schemas.Workload) *schemas.Workload {
	work.StartBF = rosters.Share(old.StartBF, work.Starts, old.Starts)
	work.CompleteGames = old.CompleteGames * bb.Fixed(work.Starts) / bb.Fixed(max(old.Starts, 1))
	return &work
}
