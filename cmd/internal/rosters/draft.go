package rosters

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// ReadSet reads a card set. If a roster sheet is named, its teams replace the real clubs, as in [Load].
func ReadSet(cards, rosters string, listener task.Listener) (*schemas.CardSet, error) {
	set, err := schemas.ReadCardSet(cards)
	if err != nil || rosters == "" {
		return set, err
	}
	set, problems, err := Load(set, rosters)
	if err == nil {
		listener.Problems(problems)
	}
	return set, err
}

// Load returns a set whose clubs are the teams of a roster sheet, and notes
// and warnings for the user. Each member has the playing time of his whole real
// season, and the schedule shows each team's usual lineups. If the sheet has
// one team, the set also has a stand-in to play it. The given set is not changed.
func Load(set *schemas.CardSet, path string) (*schemas.CardSet, schemas.Problems, error) {
	s, err := Read(path)
	if err != nil {
		return nil, nil, err
	}
	drafted, err := Index(set).Draft(s)
	return drafted, s.Problems, err
}

// Match finds each entry's card, and returns why for those that have none.
func (ps *Players) Match(s *Sheet) map[*Entry]error {
	index, missing := names.OfTargets(&ps.Set.Targets), map[*Entry]error{}
	for _, t := range s.Teams {
		for _, e := range t.Entries {
			var err error
			if e.Player, err = ps.lookUp(index, e); err != nil {
				missing[e] = err
			}
		}
	}
	return missing
}

// ErrNoCard is wrapped by the error for a player who is not in the set.
var ErrNoCard = errors.New("has no card in this set")

func (ps *Players) lookUp(index *names.Index, e *Entry) (*Player, error) {
	found, err := index.Exact(e.Name)
	if surname, given, surnameFirst := strings.Cut(e.Name, ","); err != nil && surnameFirst {
		found, err = index.Exact(given + " " + surname)
	}
	if e.ID != "" {
		p := ps.Get(e.ID)
		switch {
		case p == nil && err == nil:
			return nil, fmt.Errorf("%s (%s) %w; if he is %s, correct or clear his player_id", e.Name, e.ID, ErrNoCard, found)
		case p == nil:
			return nil, fmt.Errorf("%s (%s) %w", e.Name, e.ID, ErrNoCard)
		case err == nil && found.ID != e.ID:
			return nil, fmt.Errorf("%s is the id of %s, and not of %s; correct or clear his player_id", e.ID, p.Name, found)
		}
		return p, nil
	}
	if none, ok := errors.AsType[*names.NoMatch](err); ok {
		if len(none.Suggestions) > 0 {
			return nil, fmt.Errorf("%s %w; did you mean %s?", e.Name, ErrNoCard, none.Suggestions[0])
		}
		return nil, fmt.Errorf("%s %w", e.Name, ErrNoCard)
	}
	if err != nil {
		return nil, err
	}
	return ps.Get(found.ID), nil
}

// Franchises returns the real club that each team stands for: the one in its
// franchise column, or the one whose name it bears. Any other team has none.
func (ps *Players) Franchises(s *Sheet) map[*Team]*schemas.Club {
	franchises := map[*Team]*schemas.Club{}
	for _, t := range s.Teams {
		club, err := ps.FindClub(cmp.Or(t.Franchise.Text, string(t.Name)))
		if err == nil {
			franchises[t] = club
		} else if t.Franchise.Text != "" {
			s.Fail(t.Franchise.Row, FranchiseColumn, err.Error(), "")
		}
	}
	return franchises
}

// dhByLeague is the league rules' custom, for a team that names one of the two major leagues.
var dhByLeague = map[string]bool{"a": true, "al": true, "american": true, "n": false, "nl": false, "national": false}

// Draft is Load for a sheet that has been read. It adds to the sheet's problems.
func (ps *Players) Draft(s *Sheet) (*schemas.CardSet, error) {
	missing, franchises, owners := ps.Match(s), ps.Franchises(s), map[*Player]*Entry{}
	var clubs []schemas.Club
	var noFranchise []string
	neutral, dh := ps.neutralClub(), map[bb.TeamID]bool{}
	for _, t := range s.Teams {
		if franchises[t] == nil {
			noFranchise = append(noFranchise, string(t.Name))
		}
		club := *cmp.Or(franchises[t], neutral)
		var named bool
		if dh[t.Name], named = dhByLeague[strings.TrimSuffix(names.Fold(t.League.Text), " league")]; !named {
			dh[t.Name] = ps.UsesDH(club.ID)
		}
		club.ID, club.Name, club.League, club.StandIn, club.Roster = t.Name, string(t.Name), bb.LeagueID(t.League.Text), false, nil
		for _, e := range t.Entries {
			switch first := owners[e.Player]; {
			case !e.Contract.Held() || e.Absent:
			case missing[e] != nil:
				s.Fail(e.Row, PlayerColumn, missing[e].Error(), "")
			case first != nil:
				s.Fail(e.Row, PlayerColumn, fmt.Sprintf("%s is also on row %d", e.Player.Name, first.Row.Number), "keep one row for each player")
			default:
				member := e.Player.Member
				if e.Contract == Minor {
					member.Reserve = schemas.Minors
				}
				owners[e.Player], club.Roster = e, append(club.Roster, member)
			}
		}
		ps.pickActive(club.Roster)
		nameCloser(club.Roster)
		clubs = append(clubs, club)
	}
	if err := s.Problems.Err(); err != nil {
		return nil, err
	}
	for i, t := range s.Teams {
		ps.checkDepth(s, t, &clubs[i])
	}
	if err := s.Problems.Err(); err != nil {
		return nil, err
	}
	if noFranchise != nil {
		s.Problems = append(s.Problems, schemas.Problem{Severity: schemas.Note, File: s.File,
			Message: fmt.Sprintf("with no franchise, %s will use the park and rules of %s, the most neutral", strings.Join(noFranchise, ", "), neutral.Name),
			Fix:     "to choose, name a real club in a franchise column"})
	}
	if len(clubs) == 1 {
		opponent := *neutral
		opponent.ID, opponent.StandIn = clubs[0].ID+"'s opponent", true
		clubs, dh[opponent.ID] = append(clubs, opponent), dh[clubs[0].ID]
	}
	fixtures := ps.roundRobin(clubs, dh)
	ps.fill(clubs, fixtures)
	return ps.withPlan(clubs, fixtures), nil
}

// nameCloser leaves a team with one closer, the man with the most saves, so that any other is free to set up.
func nameCloser(roster []schemas.Member) {
	closer := new(schemas.Workload)
	for _, m := range roster {
		if m.Pitching != nil && m.Reserve == "" && m.Pitching.Saves > closer.Saves {
			closer = m.Pitching
		}
	}
	if habits.CloserOf(closer.Saves, closer.ReliefGames) != habits.OftenSaves {
		return
	}
	for i, m := range roster {
		if m.Pitching != nil && m.Pitching != closer {
			roster[i].Pitching = withoutSaves(m.Pitching)
		}
	}
}

func withoutSaves(real *schemas.Workload) *schemas.Workload {
	work := *real
	work.Saves, work.Finishes = 0, max(work.Finishes-work.Saves, 0)
	return &work
}

// CanTakeTheField reports whether a roster has a pitcher and eight others.
func CanTakeTheField(roster []schemas.Member) bool {
	return len(roster) >= 9 && slices.ContainsFunc(roster, func(m schemas.Member) bool { return m.Pitching != nil })
}

func (ps *Players) checkDepth(s *Sheet, t *Team, club *schemas.Club) {
	if !CanTakeTheField(club.Roster) {
		s.Fail(t.Row, TeamColumn, fmt.Sprintf("%s, with %d on its roster, cannot take the field", t.Name, len(club.Roster)), "give it a pitcher and at least eight others")
		return
	}
	ps.WarnOfGaps(s, t, club.Roster)
}

// WarnOfGaps adds a warning to the sheet if a team cannot cover every position.
func (ps *Players) WarnOfGaps(s *Sheet, t *Team, roster []schemas.Member) {
	if gaps := ps.gaps(roster); len(gaps) > 0 {
		text, _ := gaps.MarshalText()
		s.Warn(t.Row, TeamColumn, fmt.Sprintf("%s has nobody for %s", t.Name, text), "someone will play out of position, with the worst ratings")
	}
}

// gaps lists the positions that are left over when a roster takes the field as well as it can.
func (ps *Players) gaps(roster []schemas.Member) (gaps bb.Positions) {
	fits := func(position bb.Position, who int) bool {
		return who < len(roster) && ps.Get(roster[who].ID).Plays(position)
	}
	picks := assignPositions(max(len(roster), 9), false, func(position bb.Position, who int) int64 {
		if fits(position, who) {
			return 1
		}
		return 0
	})
	for job, who := range picks {
		if position := bb.C + bb.Position(job); !fits(position, who) {
			gaps = append(gaps, position)
		}
	}
	return gaps
}

// neutralClub returns the club whose park is nearest to average.
func (ps *Players) neutralClub() *schemas.Club {
	offNeutral := map[bb.ParkID]bb.Fixed{}
	for _, park := range ps.Set.Targets.Parks {
		for _, factor := range []schemas.Measure{park.HomersLeft, park.HomersRight, park.Singles, park.Doubles} {
			offNeutral[park.ID] += max(factor.Value-bb.One, bb.One-factor.Value)
		}
	}
	club := slices.MinFunc(ps.Set.Targets.Plan.Clubs, func(a, b schemas.Club) int { return cmp.Compare(offNeutral[a.Park], offNeutral[b.Park]) })
	return &club
}

// Year is the year to date games in.
func (ps *Players) Year() int {
	const unknownYear = 2000
	return cmp.Or(ps.Set.Year, unknownYear)
}

// roundRobin gives every club a season of the real length, half of it at home.
func (ps *Players) roundRobin(clubs []schemas.Club, dh map[bb.TeamID]bool) (fixtures []Fixture) {
	for round := range (ps.SeasonGames + 1) / 2 {
		for i := range clubs {
			away := &clubs[(i+1+round%(len(clubs)-1))%len(clubs)]
			fixtures = append(fixtures, ps.Fixture(away.ID, &clubs[i], bb.DateOf(ps.Year(), time.April, 1+2*round), dh[clubs[i].ID]))
		}
	}
	return fixtures
}

// Fixture returns a day game in the home club's park.
func (ps *Players) Fixture(away bb.TeamID, home *schemas.Club, date bb.Date, dh bool) Fixture {
	return Fixture{schemas.Game{Date: date, Away: away, Home: home.ID, Park: home.Park, Innings: ps.Innings()}, dh}
}

func (ps *Players) withPlan(clubs []schemas.Club, fixtures []Fixture) *schemas.CardSet {
	set := *ps.Set
	plan := &set.Targets.Plan
	plan.RealSchedule, plan.CalledGames, plan.Clubs, plan.Schedule = false, 0, clubs, nil
	for _, f := range fixtures {
		plan.Schedule = append(plan.Schedule, f.Game)
	}
	return &set
}
