package picks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// league is the teams that are being put together.
type league struct {
	era Era
	// to is the conditions that cards are moved to, or nil.
	to    *era.Conditions
	teams []*team
	// pool is the players who have no team yet.
	pool  *team
	cards map[bb.PlayerID]*card
	// standIns counts the batters and the pitchers who have been made up.
	standIns map[string]int
}

// team is one picked team.
type team struct {
	name string
	// roster has each man's playing time in a full season.
	roster []schemas.Member
	// taken has the ids that its men would have if no other team had them.
	taken map[bb.PlayerID]bool
	park  schemas.ParkTarget
	// clubs has the record of each real club that it took whole.
	clubs []schemas.Team
	// joined says that a man was picked for it singly.
	joined bool
	// standIn marks the opponent of a team that was picked alone.
	standIn bool
}

func newLeague(in Era) *league {
	l := &league{era: in, pool: newTeam("Pool"), cards: map[bb.PlayerID]*card{}, standIns: map[string]int{}}
	if in.Conditions != nil {
		// Picked pitchers are all stated against position players, whether or not the era had a designated hitter.
		l.to = new(*in.Conditions)
		l.to.Allowed = l.to.Hitters
	}
	return l
}

func newTeam(name string) *team {
	even := schemas.Measure{Value: bb.One, Estimated: true, Basis: "no club was picked for this team"}
	return &team{name: name, taken: map[bb.PlayerID]bool{}, park: schemas.ParkTarget{ID: "(neutral)", Name: "Neutral park",
		HomersLeft: even, HomersRight: even, Singles: even, Doubles: even, Triples: even, Strikeouts: even}}
}

// real reports whether the team is one club, and nobody else.
func (t *team) real() bool { return len(t.clubs) == 1 && !t.joined }

func (t *team) id() bb.TeamID { return bb.TeamID(t.name) }

// team finds or adds one. Names that differ only in case or accents are the same.
func (l *league) team(name string) *team {
	if name == "" {
		return l.pool
	}
	same := func(t *team) bool {
		return t.name == name || names.Fold(name) != "" && names.Fold(t.name) == names.Fold(name)
	}
	if i := slices.IndexFunc(l.teams, same); i >= 0 {
		return l.teams[i]
	}
	l.teams = append(l.teams, newTeam(name))
	return l.teams[len(l.teams)-1]
}

// addClub gives a team a club's players and, if it is the team's first, its park.
func (l *league) addClub(name string, s *season, club *schemas.Club) {
	t := l.team(name)
	if t.clubs == nil {
		t.park = s.park(club)
	}
	var record schemas.Team
	if i := slices.IndexFunc(s.real.Teams, func(real schemas.Team) bool { return real.ID == club.ID }); i >= 0 {
		record = s.real.Teams[i]
	}
	t.clubs = append(t.clubs, record)
	for _, member := range club.Roster {
		if s.players.Get(member.ID).StandIn {
			continue
		}
		c, id := s.card(member, l.to), bb.PlayerID(fmt.Sprintf("%s-%d", member.ID, s.Year))
		// A man who was traded between two picked clubs has one card, as he does in his own season's set.
		if first := l.cards[id]; first != nil && !t.taken[id] && first.clubPicks != nil && !slices.Contains(first.clubPicks, club) && first.seasons[0] == s {
			c.member.ID, first.clubPicks = id, append(first.clubPicks, club)
			t.roster, t.taken[id] = append(t.roster, c.member), true
			continue
		}
		c.clubPicks = []*schemas.Club{club}
		l.addPlayer(name, id, c)
	}
}

// addPlayer reports whether the team was without him. If another team has him, this one gets a card of its own.
func (l *league) addPlayer(name string, id bb.PlayerID, c *card) bool {
	t := l.team(name)
	if t.taken[id] {
		return false
	}
	t.taken[id], t.joined = true, t.joined || c.clubPicks == nil
	for copies, plain := 2, id; l.cards[id] != nil; copies++ {
		id = bb.PlayerID(fmt.Sprintf("%s-%d", plain, copies))
	}
	c.assign(id, t.id())
	l.cards[id], t.roster = c, append(t.roster, c.member)
	return true
}

// finish completes the teams, and plans their season. It returns notes on what it added.
func (l *league) finish() (*Set, schemas.Problems) {
	conditions := cmp.Or(l.to, l.ownConditions())
	dh := conditions.DH == bb.One || conditions.DH > 0 && l.ownConditions().DH > bb.One/2
	if len(l.teams) == 1 {
		l.team(l.teams[0].name + "'s opponent").standIn = true
	}
	var notes schemas.Problems
	for _, t := range l.teams {
		if lacks := l.complete(t, conditions, dh); lacks != nil && !t.standIn {
			notes = append(notes, schemas.Problem{Severity: schemas.Note, Message: fmt.Sprintf("%s has average stand-ins for what it lacks: %s", t.name, strings.Join(lacks, ", "))})
		}
	}
	set := &Set{Season: &schemas.Season{SeasonInfo: schemas.SeasonInfo{SchemaVersion: schemas.SeasonVersion, Credits: slices.Clone(l.era.Credits),
		Rules: schemas.Rules{Innings: innings, SacrificeFlies: schemas.FliesSeparate, PitcherStaysAsDH: dh}}},
		Targets: &schemas.Targets{}, Translation: &schemas.Translation{Era: string(l.era.Name), Picked: true}}
	for _, c := range l.inOrder() {
		set.add(c)
	}
	set.Targets.Batters = append(set.Targets.Batters, genericBatter(conditions))
	for _, t := range l.teams {
		set.addTeam(t)
	}
	l.planSeason(set.Targets, set.Season.Rules, conditions, dh)
	return set, notes
}

// inOrder lists each card once, team by team.
func (l *league) inOrder() (cards []*card) {
	seen := map[bb.PlayerID]bool{}
	for _, t := range l.teams {
		for _, m := range t.roster {
			if !seen[m.ID] {
				seen[m.ID], cards = true, append(cards, l.cards[m.ID])
			}
		}
	}
	return cards
}

// ownConditions is the mean of the leagues that the players came from.
func (l *league) ownConditions() *era.Conditions {
	var leagues []weighted[*era.Conditions]
	for _, c := range l.inOrder() {
		if c.league != nil {
			leagues = append(leagues, weighted[*era.Conditions]{c.league, 1 + c.member.PlayingTime()})
		}
	}
	return new(mean(leagues, func(c *era.Conditions) era.Conditions { return *c }))
}

func (s *Set) add(c *card) {
	person := c.persons()[0]
	player := schemas.Player{ID: person.ID, Name: person.Name, Positions: c.member.Positions, Identity: person.Identity}
	if c.batter != nil {
		s.Targets.Batters, player.Bats = append(s.Targets.Batters, *c.batter), c.batter.Bats
	}
	if c.pitcher != nil {
		s.Targets.Pitchers, player.Bats, player.Throws = append(s.Targets.Pitchers, *c.pitcher), c.pitcher.Bats, c.pitcher.Throws
	}
	if person.StandIn {
		return
	}
	real := s.Season
	real.Players, real.Batting, real.Pitching = append(real.Players, player), append(real.Batting, c.batting...), append(real.Pitching, c.pitching...)
	s.Translation.Cards = append(s.Translation.Cards, c.from...)
	for _, from := range c.seasons {
		real.Sources, real.Credits, real.Warnings = union(real.Sources, from.Sources), union(real.Credits, from.Credits), union(real.Warnings, from.Warnings)
		s.Targets.Regress = from.players.Set.Targets.Regress
	}
}

func union[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func (s *Set) addTeam(t *team) {
	s.Targets.Plan.Clubs = append(s.Targets.Plan.Clubs, schemas.Club{ID: t.id(), Name: t.name, Park: t.park.ID, StandIn: t.standIn, Roster: t.roster})
	if !slices.ContainsFunc(s.Targets.Parks, func(p schemas.ParkTarget) bool { return p.ID == t.park.ID }) {
		s.Targets.Parks, s.Season.Parks = append(s.Targets.Parks, t.park), append(s.Season.Parks, schemas.Park{ID: t.park.ID, Name: t.park.Name})
	}
	var record schemas.Team
	if t.real() {
		record = t.clubs[0]
	}
	if record.ID, record.Name, record.League, record.Park = t.id(), t.name, "", t.park.ID; !t.standIn {
		s.Season.Teams = append(s.Season.Teams, record)
	}
}
