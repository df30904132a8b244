package league

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Replay is one season of a drafted league, played by the engine.
type Replay struct {
	Seed       uint64     `json:"seed"`
	Standings  []Standing `json:"standings"`
	Postseason []Playoff  `json:"postseason"`
	Champion   bb.TeamID  `json:"champion"`
	// Unfinished, if set, says why there is no postseason and no champion.
	Unfinished string `json:"unfinished,omitempty"`
	// Games is the regular season.
	Games []Game `json:"games"`
}

// Playoff is a best-of-seven series.
type Playoff struct {
	Name string `json:"name"`
	// Teams starts with the winner.
	Teams [2]bb.TeamID `json:"teams"`
	Wins  [2]int       `json:"wins"`
	Games []Game       `json:"games"`
}

// ReplayOptions tune Play.
type ReplayOptions struct {
	Seed uint64
	// Final has the top two of a league with one table meet for the title.
	Final bool
	// With switches on optional rules.
	With []string
	// Games is the length of each team's season, or 0 for the league rules'.
	Games int
}

type replayer struct {
	*Replay
	players *rosters.Players
	// today is the date of the last game played.
	today bb.Date
}

// Play plays a schedule and its postseason with the teams of a drafted set.
// A game that already has a score keeps it.
func Play(ctx context.Context, drafted *schemas.CardSet, a Alignment, schedule []Game, opts ReplayOptions) (*Replay, error) {
	r := replayer{Replay: &Replay{Seed: opts.Seed, Postseason: []Playoff{}}, players: rosters.Index(drafted)}
	schedule = dated(schedule, r.players.Year())
	var err error
	if r.Games, err = r.play(ctx, schedule, opts.Seed); err != nil {
		return nil, err
	}
	r.Standings, r.today = Standings(a, r.Games), schedule[len(schedule)-1].Date
	if r.Unfinished = Unfinished(a, schedule, opts.Games); r.Unfinished != "" {
		return r.Replay, nil
	}
	return r.Replay, r.postseason(ctx, opts.Final)
}

// dated returns the games in order of date. One with none is played the day after its teams' last ones.
func dated(schedule []Game, year int) []Game {
	schedule = slices.Clone(schedule)
	busy := map[bb.TeamID]bb.Date{}
	for i := range schedule {
		g := &schedule[i]
		if g.Date == 0 {
			g.Date = max(busy[g.Away], busy[g.Home], bb.DateOf(year, time.March, 31)) + 1
		}
		busy[g.Away], busy[g.Home] = g.Date, g.Date
	}
	slices.SortStableFunc(schedule, func(x, y Game) int { return int(x.Date - y.Date) })
	return schedule
}

func (r *replayer) play(ctx context.Context, schedule []Game, seed uint64) ([]Game, error) {
	var clubs []schemas.Club
	var fixtures []rosters.Fixture
	dh := map[bb.TeamID]bool{}
	for _, club := range r.players.Set.Targets.Plan.Clubs {
		if slices.ContainsFunc(schedule, func(g Game) bool { return g.Away == club.ID || g.Home == club.ID }) {
			clubs, dh[club.ID] = append(clubs, club), r.players.UsesDH(club.ID)
		}
	}
	for _, g := range schedule {
		f := r.players.Fixture(g.Away, r.players.Club(g.Home), g.Date, dh[g.Home])
		f.Night = g.Night
		fixtures = append(fixtures, f)
	}
	games := slices.Clone(schedule)
	return games, engine.Play(ctx, r.players.SetFor(clubs, fixtures), engine.PlayOptions{Seed: seed}, func(card *engine.Scorecard) error {
		g := &games[card.Number-1]
		if g.Played() {
			// It was played all the same, so that it uses its starters and its share of playing time.
			return nil
		}
		g.seed = strconv.FormatUint(seed, 10)
		g.AwayRuns, g.HomeRuns, g.Innings = bb.Known(card.Sides[0].Runs), bb.Known(card.Sides[1].Runs), bb.Count{}
		if card.Innings != r.players.Innings() {
			g.Innings = bb.Known(card.Innings)
		}
		return nil
	})
}

// postseason has each league's division winners meet, and then the leagues' winners.
func (r *replayer) postseason(ctx context.Context, final bool) error {
	var leagues []string
	winners := map[string][]Record{}
	for _, s := range r.Standings {
		if winners[s.League] == nil {
			leagues = append(leagues, s.League)
		}
		winners[s.League] = append(winners[s.League], s.Records[0])
	}
	if only := r.Standings[0]; final && len(r.Standings) == 1 && len(only.Records) > 1 {
		winners[only.League] = append(winners[only.League], only.Records[1])
	}
	var pennants []Record
	lastDay := r.today
	for _, league := range leagues {
		name := league + " playoff"
		if len(leagues) == 1 {
			name = "Final"
		}
		winner, ended, err := r.knockOut(ctx, name, winners[league], r.today)
		if err != nil {
			return err
		}
		pennants, lastDay = append(pennants, winner), max(lastDay, ended)
	}
	champion, _, err := r.knockOut(ctx, "World Series", pennants, lastDay)
	r.Champion = champion.Team
	return err
}

// knockOut plays series until one team is left. Of more than two, the worst records meet first.
func (r *replayer) knockOut(ctx context.Context, name string, field []Record, after bb.Date) (Record, bb.Date, error) {
	rank(field, r.Games)
	for ; len(field) > 1; field = field[:len(field)-1] {
		better, worse := &field[len(field)-2], field[len(field)-1]
		series, err := r.bestOfSeven(ctx, name, better.Team, worse.Team, after)
		if err != nil {
			return Record{}, 0, err
		}
		if r.Postseason, after = append(r.Postseason, series), series.Games[len(series.Games)-1].Date; series.Teams[0] == worse.Team {
			*better = worse
		}
	}
	return field[0], after, nil
}

// bestOfSeven is played 2-3-2, with a day off before it and at each change of park.
// Playing time is planned for all seven games, as the rules ask.
func (r *replayer) bestOfSeven(ctx context.Context, name string, better, worse bb.TeamID, after bb.Date) (Playoff, error) {
	const needed = 4
	var schedule []Game
	for i, day := range []bb.Date{2, 3, 5, 6, 7, 9, 10} {
		g := Game{Date: after + day, Away: worse, Home: better, Night: true}
		if i >= 2 && i < 5 {
			g.Away, g.Home = better, worse
		}
		schedule = append(schedule, g)
	}
	// Each series gets dice that no nearby seed has.
	games, err := r.play(ctx, schedule, r.Seed+uint64(1+len(r.Postseason))<<40)
	if err != nil {
		return Playoff{}, err
	}
	var record Record
	played := 0
	for played < len(games) && max(record.Wins, record.Losses) < needed {
		played++
		record = recordOf(better, games[:played], allOpponents)
	}
	if record.Losses > record.Wins {
		return Playoff{name, [2]bb.TeamID{worse, better}, [2]int{record.Losses, record.Wins}, games[:played]}, nil
	}
	return Playoff{name, [2]bb.TeamID{better, worse}, [2]int{record.Wins, record.Losses}, games[:played]}, nil
}

// Print writes the standings, the postseason and the champion.
func (r *Replay) Print(w io.Writer) {
	fmt.Fprintf(w, "%s, seed %d\n\n", plural.Of(len(r.Games), "game"), r.Seed)
	printStandings(w, r.Standings)
	for _, series := range r.Postseason {
		fmt.Fprintf(w, "\n%s: %s over %s, %d-%d\n", series.Name, series.Teams[0], series.Teams[1], series.Wins[0], series.Wins[1])
		for _, g := range series.Games {
			fmt.Fprintf(w, "  %-6s  %s\n", formatDate(g.Date, "Jan 2"), g)
		}
	}
	if r.Unfinished != "" {
		fmt.Fprintf(w, "\nNo postseason: %s.\n", r.Unfinished)
		return
	}
	fmt.Fprintf(w, "\nChampion: %s\n", r.Champion)
}
