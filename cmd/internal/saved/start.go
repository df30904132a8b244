package saved

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/saved/postseason"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Request says what season to start. Only Cards and Output are needed.
type Request struct {
	// Rosters is a spreadsheet of drafted teams, and Schedule one of their games.
	Cards, Rosters, Schedule, Output string
	// With switches optional rules on, and Without those that drafted teams start with.
	With, Without []string
	Tactics       schemas.Tactics
	Seed          uint64
	// Manage names the clubs whose games wait for a person.
	Manage []string
	// From is the first day to play. The games before it keep their real scores.
	From bb.Date
	// Final has the top two of a single league meet for the title.
	Final bool
	// Games is the length of a drafted team's season, or 0 for the league rules'.
	Games int
}

// Start writes a new season.
func Start(r Request, listener task.Listener) (*Overview, error) {
	saver := task.Saver(listener, task.CardsFile(r.Cards), r.Rosters, r.Schedule)
	switch {
	case r.Rosters == "" && r.Schedule != "":
		return nil, errors.New("--schedule is for drafted teams; name their spreadsheet with --rosters")
	case r.Games < 0:
		return nil, errors.New("--games must be 1 or more")
	case r.Rosters != "" && r.From != 0:
		return nil, errors.New("--from takes real clubs' standings; drafted teams keep the scores typed in their --schedule")
	}
	if err := saver.Probe(r.Output); err != nil {
		return nil, err
	}
	defer listener.Step("Starting the season")()
	set, err := schemas.ReadCardSet(r.Cards)
	if err != nil {
		return nil, err
	}
	setup, err := r.setup(set, listener)
	if err != nil {
		return nil, err
	}
	var games []*store.Game
	var scores []*typed.Entry
	if setup.Drafted {
		var drafted *league.Drafted
		if drafted, err = (league.Request{Rosters: r.Rosters, Games: r.Games}).Draft(set, r.Schedule, listener); err != nil {
			return nil, err
		}
		set = drafted.Set
		games, scores = draftedGames(drafted, &setup)
	} else {
		setup.Teams = realTeams(set)
		if games, err = realGames(set, r.From); err != nil {
			return nil, err
		}
	}
	s := unsaved(setup, set, games)
	for _, name := range r.Manage {
		team, err := s.FindTeam(name)
		if err != nil {
			return nil, fmt.Errorf("--manage: %w", err)
		}
		s.team(team).Managed = true
	}
	// This also proves that the engine takes the season.
	if _, _, err := s.enter(scores); err != nil {
		return nil, err
	}
	return s.Overview(), store.Create(saver, r.Output, s.Setup, set, s.games)
}

// unsaved returns a season that has no file.
func unsaved(setup store.Setup, set *schemas.CardSet, games []*store.Game) *Season {
	setup.Players = playersOf(set, games)
	return newSeason(setup, games, func() (*schemas.CardSet, error) { return set, nil })
}

func (r Request) setup(set *schemas.CardSet, listener task.Listener) (setup store.Setup, err error) {
	setup.Settings = store.Settings{Year: set.Year, Game: set.Game, Tactics: cmp.Or(r.Tactics, schemas.NativeTactics), Seed: r.Seed,
		Drafted: r.Rosters != "", Final: r.Final, Credits: strings.Join(set.Credits, " ")}
	if setup.Rules, err = r.switchOn(set, listener); err != nil {
		return setup, err
	}
	return setup, setup.Tactics.CheckFor(set)
}

// leagueRules are those that drafted teams start with.
var leagueRules = []string{restRule, limitsRule, injuriesRule}

// Rules returns those that a season of a game can be started with: the ones
// that drafted teams start with, and the others.
func Rules(game schemas.GameName) (usual, others []string) {
	_, offered := game.OptionalRules()
	for _, rule := range leagueRules {
		if rule != injuriesRule || slices.Contains(offered, rule) {
			usual = append(usual, rule)
		}
	}
	return usual, slices.DeleteFunc(slices.Clone(offered), func(rule string) bool { return slices.Contains(usual, rule) })
}

// switchOn sets the cards' optional rules, and returns all that are on.
func (r Request) switchOn(set *schemas.CardSet, listener task.Listener) ([]string, error) {
	_, offered := set.Game.OptionalRules()
	usual := slices.Clone(leagueRules)
	for _, rule := range r.Without {
		if r.Rosters == "" || !slices.Contains(usual, rule) {
			return nil, fmt.Errorf("--without: %q is not on; drafted teams start with %s", rule, strings.Join(usual, ", "))
		}
	}
	rules := slices.Clone(r.With)
	if r.Rosters != "" {
		rules = append(rules, slices.DeleteFunc(usual, func(rule string) bool { return slices.Contains(r.Without, rule) })...)
		if slices.Contains(rules, injuriesRule) && !slices.Contains(offered, injuriesRule) {
			rules = slices.DeleteFunc(rules, func(rule string) bool { return rule == injuriesRule })
			listener.Say("note: this game has no injury chart, so the only injuries are those typed in a box score")
		}
	}
	rules = slices.Compact(slices.Sorted(slices.Values(rules)))
	// The season itself keeps rest and limits for a game that has no such rules.
	return rules, set.SwitchOn(slices.DeleteFunc(slices.Clone(rules), func(rule string) bool {
		return (rule == restRule || rule == limitsRule) && !slices.Contains(offered, rule)
	}))
}

func realTeams(set *schemas.CardSet) (teams []store.Team) {
	for _, club := range set.Targets.Plan.Clubs {
		team := store.Team{ID: club.ID, Name: cmp.Or(club.Name, string(club.ID)), League: string(club.League)}
		if at := slices.IndexFunc(set.Real.Teams, func(t schemas.Team) bool { return t.ID == club.ID }); at >= 0 {
			team.RealW, team.RealL = set.Real.Teams[at].W, set.Real.Teams[at].L
		}
		teams = append(teams, team)
	}
	if areMajor(teams, set.Year) {
		for i := range teams {
			if isMajor(teams[i].League) {
				teams[i].Division, _ = postseason.Division(teams[i].ID, set.Year)
			}
		}
	}
	slices.SortStableFunc(teams, func(a, b store.Team) int {
		return cmp.Or(cmp.Compare(a.League, b.League), slices.Index(postseason.Divisions, a.Division)-slices.Index(postseason.Divisions, b.Division))
	})
	return teams
}

// realGames gives those before a day their real scores.
func realGames(set *schemas.CardSet, from bb.Date) (games []*store.Game, err error) {
	schedule := set.Targets.Plan.Schedule
	if first, last := schedule[0].Date, schedule[len(schedule)-1].Date; from != 0 && set.Targets.Plan.RealSchedule && (from < first || from > last+1) {
		return nil, fmt.Errorf("--from %s is outside the season, which runs from %s to %s", from, first, last)
	}
	for i, real := range schedule {
		g := store.Fixture(i+1, real.Date, real.Away, real.Home, real.Night)
		if from != 0 && !real.AwayR.Plus(real.HomeR).IsKnown() {
			return nil, errors.New("--from needs the real scores, which this set lacks; build it again from a built-in season or from play-by-play")
		}
		if away, home := &g.Sides[boxscore.Away], &g.Sides[boxscore.Home]; real.Date < from {
			g.PlayedBy, away.Runs, home.Runs, away.Starter, home.Starter = store.Real, real.AwayR.Int(), real.HomeR.Int(), real.AwayPitcher, real.HomePitcher
		}
		games = append(games, g)
	}
	return games, nil
}

// draftedGames sets up a league's teams. It returns their games, and the scores that their schedule already has.
func draftedGames(drafted *league.Drafted, setup *store.Setup) (games []*store.Game, scores []*typed.Entry) {
	setup.Unfinished = drafted.Unfinished
	for _, place := range drafted.Alignment {
		setup.Teams = append(setup.Teams, store.Team{ID: place.Team, Name: string(place.Team), League: place.League, Division: place.Division})
	}
	for i, g := range drafted.Games {
		if games = append(games, store.Fixture(i+1, g.Date, g.Away, g.Home, g.Night)); g.Played() {
			scores = append(scores, &typed.Entry{Number: i + 1, Game: boxscore.Game{Innings: g.Innings,
				Sides: [2]boxscore.Side{{Team: g.Away, Runs: g.AwayRuns.Int()}, {Team: g.Home, Runs: g.HomeRuns.Int()}}}})
		}
	}
	return games, scores
}
