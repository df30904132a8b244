package saved

import (
	"errors"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/postseason"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// setFor returns a card set whose schedule is a round's games, with their lineups.
func (s *Season) setFor(r *round) (*schemas.CardSet, error) {
	cards, err := s.Cards()
	if err != nil {
		return nil, err
	}
	if r.number == 0 && !s.Drafted {
		same := func(g *store.Game, real schemas.Game) bool { return g.Away() == real.Away && g.Home() == real.Home }
		if !slices.EqualFunc(r.games, cards.Targets.Plan.Schedule, same) {
			return nil, s.damaged(errors.New("its games are not its cards' schedule"))
		}
		return cards, nil
	}
	players := rosters.Index(cards)
	var clubs []schemas.Club
	for _, club := range cards.Targets.Plan.Clubs {
		if slices.ContainsFunc(r.games, func(g *store.Game) bool { return g.Has(club.ID) }) {
			clubs = append(clubs, club)
		}
	}
	var fixtures []rosters.Fixture
	for _, g := range r.games {
		if players.Club(g.Away()) == nil || players.Club(g.Home()) == nil {
			return nil, s.damaged(errors.New("its teams are not its cards' clubs"))
		}
		f := players.Fixture(g.Away(), players.Club(g.Home()), g.Scheduled, players.UsesDH(g.Home()))
		f.Night = g.Night
		fixtures = append(fixtures, f)
	}
	if s.Drafted {
		return withoutExtraRunner(r, players.SetFor(clubs, fixtures)), nil
	}
	return withoutExtraRunner(r, s.realPostseason(r, players, clubs, fixtures)), nil
}

// withoutExtraRunner applies Rule 7.01(b) only to the regular season.
func withoutExtraRunner(r *round, set *schemas.CardSet) *schemas.CardSet {
	set.Rules.ExtraInningRunner = set.Rules.ExtraInningRunner && r.number == 0
	return set
}

// octoberRotation is the starters that a club needs when a series has days off.
const octoberRotation = 4

// realPostseason has real clubs play their usual lineups, behind their busiest starters.
func (s *Season) realPostseason(r *round, players *rosters.Players, clubs []schemas.Club, fixtures []rosters.Fixture) *schemas.CardSet {
	managers, idle := map[bb.TeamID]*rosters.Manager{}, make([][]schemas.Member, len(clubs))
	for i := range clubs {
		clubs[i].Roster, idle[i] = s.octoberRoster(&clubs[i])
		managers[clubs[i].ID] = players.Manager(&clubs[i])
	}
	for n, g := range r.games {
		f, series := &fixtures[n], r.seriesOf(g)
		if series.Title && s.isMajor() {
			f.DH = postseason.WorldSeriesDH(s.Year, f.DH)
		}
		starter := func(team bb.TeamID) bb.PlayerID {
			rotation := managers[team].Rotation()
			return rotation[slices.Index(series.games, g)%min(len(rotation), octoberRotation)]
		}
		f.AwayPitcher, f.HomePitcher = starter(f.Away), starter(f.Home)
		f.AwayLineup = managers[f.Away].Lineup(players.Arm(f.HomePitcher), f.DH, f.AwayPitcher)
		f.HomeLineup = managers[f.Home].Lineup(players.Arm(f.AwayPitcher), f.DH, f.HomePitcher)
	}
	set := players.SetFor(clubs, fixtures)
	for i := range set.Targets.Plan.Clubs {
		club := &set.Targets.Plan.Clubs[i]
		club.Roster = append(club.Roster, idle[i]...)
	}
	return set
}

// lastMonth is the days before the season's end in which a man must have really played to be picked for the postseason.
const lastMonth = 30

// octoberRoster returns the men whom the computer may use in the postseason, and
// the idle ones, whom only a person may. Those have no playing time, and left before it began.
func (s *Season) octoberRoster(club *schemas.Club) (active, idle []schemas.Member) {
	regular := s.regular()
	end := regular[len(regular)-1].Scheduled
	for _, m := range club.Roster {
		if p := s.roster[rosterKey{club.ID, m.ID}]; p == nil || p.Last != 0 || m.Last != 0 && m.Last < end-lastMonth {
			idle = append(idle, schemas.Member{ID: m.ID, Last: m.Last})
		} else {
			active = append(active, m)
		}
	}
	if !rosters.CanTakeTheField(active) {
		return club.Roster, nil
	}
	return active, idle
}
