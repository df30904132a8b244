package saved

import (
	"context"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// PlayLeague plays a drafted league to its end, as a season that is never saved.
// Only the optional rules that are named are on. It writes the scores if there is an Output.
func PlayLeague(ctx context.Context, files league.Request, schedule string, opts league.ReplayOptions, listener task.Listener) (*league.Replay, error) {
	if err := files.CheckPlay(schedule, listener); err != nil {
		return nil, err
	}
	set, err := schemas.ReadCardSet(files.Cards)
	if err != nil {
		return nil, err
	}
	unnamed := slices.DeleteFunc(slices.Clone(leagueRules), func(rule string) bool { return slices.Contains(opts.With, rule) })
	setup, err := Request{Rosters: files.Rosters, With: opts.With, Without: unnamed, Seed: opts.Seed, Final: opts.Final}.setup(set, listener)
	if err != nil {
		return nil, err
	}
	drafted, err := files.Draft(set, schedule, listener)
	if err != nil {
		return nil, err
	}
	games, scores := draftedGames(drafted, &setup)
	s := unsaved(setup, drafted.Set, games)
	if _, _, err := s.enter(scores); err != nil {
		return nil, err
	}
	sitting, err := s.Sim(ctx, SimOptions{Postseason: true}, listener)
	if err != nil {
		return nil, err
	}
	replay := s.leagueReplay(drafted)
	for _, breach := range sitting.Emergencies {
		replay.Emergencies = append(replay.Emergencies, breach.String())
	}
	return replay, files.WriteScores(replay, schedule, listener)
}

func (s *Season) leagueReplay(drafted *league.Drafted) *league.Replay {
	innings := rosters.Index(drafted.Set).Innings()
	scored := func(g league.Game, played *store.Game) league.Game {
		if played.PlayedBy != store.Sim {
			return g
		}
		g.Date, g.Innings, g.Seed = played.Date, played.Innings, strconv.FormatUint(s.Seed, 10)
		if g.AwayRuns, g.HomeRuns = played.Score(); g.Innings.Int() == innings {
			g.Innings = bb.Count{}
		}
		return g
	}
	r := &league.Replay{Seed: s.Seed, Standings: s.standings(), Postseason: []league.Playoff{}, Unfinished: s.Unfinished}
	for i, g := range s.regular() {
		r.Games = append(r.Games, scored(drafted.Games[i], g))
	}
	rounds, champions := s.rounds()
	for _, round := range rounds {
		for _, series := range round.series {
			playoff := league.Playoff{Name: s.playoffName(series), Teams: series.Teams, Wins: series.wins()}
			if series.winner() != series.Teams[0] {
				slices.Reverse(playoff.Teams[:])
				slices.Reverse(playoff.Wins[:])
			}
			for _, g := range slices.DeleteFunc(slices.Clone(series.games), unplayed) {
				playoff.Games = append(playoff.Games, scored(league.Game{Away: g.Away(), Home: g.Home(), Night: g.Night}, g))
			}
			r.Postseason = append(r.Postseason, playoff)
		}
	}
	if len(champions) > 0 {
		r.Champion = champions[0]
	}
	return r
}

// playoffName is a series' name in a league's replay.
func (s *Season) playoffName(series *series) string {
	switch {
	case series.Title:
		return "World Series"
	case s.Teams[0].League == s.Teams[len(s.Teams)-1].League:
		return "Final"
	}
	return s.team(series.Teams[0]).League + " playoff"
}
