package league

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/waxpack/waxpack/internal/plural"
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
	// Emergencies tell of each man whom a team with nobody else used against the rules.
	Emergencies []string `json:"emergencies,omitempty"`
}

// Playoff is a best-of-seven series.
type Playoff struct {
	Name string `json:"name"`
	// Teams starts with the winner.
	Teams [2]bb.TeamID `json:"teams"`
	Wins  [2]int       `json:"wins"`
	Games []Game       `json:"games"`
}

// ReplayOptions tune a replay.
type ReplayOptions struct {
	Seed uint64
	// Final has the top two of a league with one table meet for the title.
	Final bool
	// With switches on optional rules.
	With []string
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

// Print writes the standings, the postseason and the champion.
func (r *Replay) Print(w io.Writer) {
	fmt.Fprintf(w, "%s, seed %d\n\n", plural.Of(len(r.Games), "game"), r.Seed)
	printStandings(w, r.Standings)
	for _, series := range r.Postseason {
		fmt.Fprintf(w, "\n%s: %s over %s, %d-%d\n", series.Name, series.Teams[0], series.Teams[1], series.Wins[0], series.Wins[1])
		for _, g := range series.Games {
			fmt.Fprintf(w, "  %-6s  %s\n", g.Date.Format("Jan 2"), g)
		}
	}
	if len(r.Emergencies) > 0 {
		fmt.Fprintf(w, "\nA team with nobody else used a man against the rules %s; --json lists them.\n", plural.Of(len(r.Emergencies), "time"))
	}
	if r.Unfinished != "" {
		fmt.Fprintf(w, "\nNo postseason: %s.\n", r.Unfinished)
		return
	}
	fmt.Fprintf(w, "\nChampion: %s\n", r.Champion)
}
