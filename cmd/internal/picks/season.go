package picks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// season is what picking needs of a season that has been rated.
type season struct {
	schemas.SeasonInfo
	real    schemas.RealLines
	people  []schemas.Player
	players *rosters.Players
	// whole is the conditions of all its leagues together.
	whole   *era.Conditions
	leagues map[bb.LeagueID]*era.Conditions
	// games is each club's.
	games map[bb.TeamID]int
	// slots has each man's starts at each place in the batting order.
	slots map[bb.PlayerID][9]int
}

func rateSeason(listed ingest.Listing, regress schemas.Regress) (*season, error) {
	read, err := listed.Read()
	if err != nil {
		return nil, err
	}
	targets, err := ratings.Rate(read, ratings.Options{Regress: regress})
	if errors.Is(err, ratings.ErrNeedsContext) {
		// The Negro Leagues' standings count many games that have no box score. The lines alone make a shorter, whole season.
		shorter := *read
		shorter.Teams = slices.Clone(read.Teams)
		for i := range shorter.Teams {
			shorter.Teams[i].G = bb.Count{}
		}
		targets, err = ratings.Rate(&shorter, ratings.Options{Regress: regress})
	}
	if err != nil {
		return nil, fmt.Errorf("the season of %d cannot be measured: %w", listed.Year, err)
	}
	s := newSeason(read.SeasonInfo, schemas.RealLines{Teams: read.Teams, Batting: read.Batting, Pitching: read.Pitching}, targets)
	s.people, s.Warnings = read.Players, slices.Clone(read.Warnings)
	for i, warning := range s.Warnings {
		s.Warnings[i].Message, s.Warnings[i].FromTables = fmt.Sprintf("in %d, %s", s.Year, warning.Message), false
	}
	return s, nil
}

func newSeason(info schemas.SeasonInfo, real schemas.RealLines, targets *schemas.Targets) *season {
	s := &season{SeasonInfo: info, real: real, players: era.Players(targets), leagues: map[bb.LeagueID]*era.Conditions{},
		games: map[bb.TeamID]int{}, slots: map[bb.PlayerID][9]int{}}
	for _, club := range s.clubs() {
		if s.leagues[club.League] == nil {
			s.leagues[club.League] = era.Of(s.players, club.League)
		}
	}
	for _, g := range targets.Plan.Schedule {
		s.games[g.Away]++
		s.games[g.Home]++
		for _, lineup := range []bb.Lineup{g.AwayLineup, g.HomeLineup} {
			for slot, spot := range lineup {
				starts := s.slots[spot.Player]
				starts[slot]++
				s.slots[spot.Player] = starts
			}
		}
	}
	for _, club := range s.clubs() {
		// A club whose opponents are not all in the source played more games than a schedule can give it.
		const mostGamePA = 42
		pa := 0
		for _, m := range club.Roster {
			pa += m.PA
		}
		s.games[club.ID] = max(s.games[club.ID], pa/mostGamePA)
	}
	// The lineups have told all that they can, and a career keeps twenty seasons in memory.
	plan := &s.players.Set.Targets.Plan
	s.whole, plan.Schedule = era.Of(s.players, ""), nil
	return s
}

func (s *season) clubs() []schemas.Club { return s.players.Set.Targets.Plan.Clubs }

// clubsOf lists a man's clubs, the one that he played most for first.
func (s *season) clubsOf(id bb.PlayerID) []bb.TeamID {
	time := func(club bb.TeamID) int {
		roster := s.players.Club(club).Roster
		return rosters.Time(roster[slices.IndexFunc(roster, func(m schemas.Member) bool { return m.ID == id })])
	}
	return slices.SortedStableFunc(slices.Values(s.players.Get(id).Clubs), func(a, b bb.TeamID) int { return time(b) - time(a) })
}

// card returns a man's season in the era's conditions, or in its own if they
// are nil. The member is his playing time, with one club or with all.
func (s *season) card(member schemas.Member, to *era.Conditions) *card {
	p, clubs := s.players.Get(member.ID), s.clubsOf(member.ID)
	own := s.leagues[s.players.Club(clubs[0]).League]
	move, games := era.Move{From: own, To: cmp.Or(to, own)}, s.games[clubs[0]]
	c := &card{member: move.Member(member), hits: p.Hits(), slots: s.slots[member.ID], league: own, seasons: []*season{s}}
	c.member = toGames(c.member, games, era.FullSeason)
	adopt := func(person *schemas.Person, from schemas.TranslatedCard) {
		from.FirstYear, from.LastYear, from.Clubs = s.Year, s.Year, clubs
		c.from = append(c.from, from)
		// His old opponents and parks are taken out of his sides.
		plate := &person.Plate
		plate.VsLeft, plate.VsRight = era.Scale(plate.VsLeft, plate.Overall, plate.Neutral), era.Scale(plate.VsRight, plate.Overall, plate.Neutral)
		plate.Overall, plate.PA = plate.Neutral, rosters.Share(plate.PA, era.FullSeason, games)
		if person.Traits == (schemas.Traits{}) {
			person.Traits = averageTraits(c.member)
			return
		}
		for side, atBats := range person.Traits.AtBats {
			person.Traits.AtBats[side] = rosters.Share(atBats, era.FullSeason, games)
		}
	}
	if p.Batter != nil {
		target, from := move.Batter(*p.Batter, c.hits)
		c.batter = &target
		adopt(&target.Person, from)
	}
	if p.Pitcher != nil {
		target, from := move.Pitcher(*p.Pitcher)
		c.pitcher = &target
		adopt(&target.Person, from)
	}
	c.batting = linesOf(s.real.Batting, member.ID, battingKey)
	c.pitching = linesOf(s.real.Pitching, member.ID, pitchingKey)
	return c
}

// park returns a club's, under an id that no other year's has.
func (s *season) park(club *schemas.Club) schemas.ParkTarget {
	parks := s.players.Set.Targets.Parks
	park := parks[slices.IndexFunc(parks, func(p schemas.ParkTarget) bool { return p.ID == club.Park })]
	park.ID, park.Name = bb.ParkID(fmt.Sprintf("%s-%d", park.ID, s.Year)), fmt.Sprintf("%s, %d", park.Name, s.Year)
	return park
}
