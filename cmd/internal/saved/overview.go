package saved

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/league"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Overview is where a season stands.
type Overview struct {
	store.Settings
	// Through is the day of the latest game. The counts are of the regular season.
	Through     bb.Date           `json:"through,omitzero"`
	GamesPlayed int               `json:"games_played"`
	GamesLeft   int               `json:"games_left"`
	Teams       []store.Team      `json:"teams"`
	Standings   []league.Standing `json:"standings"`
	Postseason  []Series          `json:"postseason"`
	// Champions has one club when the season is over, or the pennant winners in a year with no World Series.
	Champions []bb.TeamID `json:"champions"`
	// Next is each managed club's next game.
	Next []Score `json:"next"`
}

// Series is one of the postseason, so far.
type Series struct {
	Name string `json:"name"`
	// Teams starts with the higher seed.
	Teams  [2]bb.TeamID `json:"teams"`
	Wins   [2]int       `json:"wins"`
	BestOf int          `json:"best_of"`
	Winner bb.TeamID    `json:"winner,omitempty"`
	Games  []Score      `json:"games"`
}

// Overview gives the standings and the postseason.
func (s *Season) Overview() *Overview {
	o := &Overview{Settings: s.Settings, Teams: s.Teams, Standings: s.standings(), Postseason: []Series{}}
	for _, g := range s.played() {
		if o.Through = max(o.Through, g.Date); g.Round == "" {
			o.GamesPlayed++
		}
	}
	rounds, champions := s.rounds()
	o.GamesLeft, o.Champions = len(s.regular())-o.GamesPlayed, append([]bb.TeamID{}, champions...)
	for _, r := range rounds {
		for _, series := range r.series {
			o.Postseason = append(o.Postseason, Series{series.Name, series.Teams, series.wins(), len(series.games), series.winner(),
				s.scoresOf(slices.DeleteFunc(slices.Clone(series.games), unplayed))})
		}
	}
	o.Next = s.scoresOf(s.managedNext(rounds[len(rounds)-1].dueGames()))
	return o
}

func (o *Overview) team(id bb.TeamID) *store.Team {
	return &o.Teams[slices.IndexFunc(o.Teams, func(t store.Team) bool { return t.ID == id })]
}

// Print writes the standings, the postseason and the managed clubs' next games.
func (o *Overview) Print(w io.Writer) {
	about := []string{fmt.Sprintf("%s cards", o.Game), fmt.Sprintf("seed %d", o.Seed)}
	if o.Year != 0 {
		about[0] = fmt.Sprintf("%d %s", o.Year, about[0])
	}
	if len(o.Rules) > 0 {
		about = append(about, "with "+strings.Join(o.Rules, ", "))
	}
	fmt.Fprintln(w, strings.Join(about, "; "))
	if o.Through != 0 {
		fmt.Fprintf(w, "Through %s: ", o.Through)
	}
	fmt.Fprintf(w, "%s of the regular season played, %d to play\n", plural.Of(o.GamesPlayed, "game"), o.GamesLeft)
	if o.GamesPlayed > 0 {
		o.printStandings(w)
	}
	for _, series := range o.Postseason {
		fmt.Fprintf(w, "\n%s: %s\n", series.Name, series.result())
		printScores(w, series.Games)
	}
	if o.Unfinished != "" {
		fmt.Fprintf(w, "\nNo postseason: %s.\n", o.Unfinished)
	}
	for _, id := range o.Champions {
		fmt.Fprintf(w, "\nChampion: %s\n", o.team(id).Name)
	}
	if len(o.Next) > 0 {
		fmt.Fprint(w, "\nNext to manage:\n")
		printScores(w, o.Next)
	}
}

func (o *Overview) printStandings(w io.Writer) {
	var rows [][]string
	for _, standing := range o.Standings {
		table := standing.Rows()
		for i, record := range standing.Records {
			row, t := &table[i+1], o.team(record.Team)
			if t.Name != string(t.ID) {
				(*row)[0] += " " + t.Name
			}
			if t.RealW.Plus(t.RealL).IsKnown() {
				*row = append(*row, fmt.Sprintf("%s-%s", t.RealW, t.RealL))
			}
		}
		if len(table[1]) > len(table[0]) {
			table[0] = append(table[0], "Real season")
		}
		rows = append(append(rows, nil), table...)
	}
	columns.Print(w, "lr", rows)
}

func (s Series) result() string {
	lead := 0
	if s.Wins[1] > s.Wins[0] {
		lead = 1
	}
	if s.Winner != "" {
		return fmt.Sprintf("%s over %s, %d-%d", s.Winner, s.Teams[1-lead], s.Wins[lead], s.Wins[1-lead])
	}
	return fmt.Sprintf("%s %d, %s %d, in a best of %d", s.Teams[lead], s.Wins[lead], s.Teams[1-lead], s.Wins[1-lead], s.BestOf)
}

// Score is one game in a list. Its runs are unknown until it is played.
type Score struct {
	Number   int            `json:"game_number"`
	Round    string         `json:"round,omitempty"`
	Date     bb.Date        `json:"date"`
	Away     bb.TeamID      `json:"away"`
	Home     bb.TeamID      `json:"home"`
	AwayR    bb.Count       `json:"away_r"`
	HomeR    bb.Count       `json:"home_r"`
	Innings  bb.Count       `json:"innings"`
	PlayedBy store.PlayedBy `json:"played_by,omitempty"`
	// Starters are names, the visitors' first.
	Starters [2]string `json:"starters,omitzero"`
}

func (s *Season) scoreOf(g *store.Game) Score {
	away, home := g.Score()
	return Score{g.Number, g.Round, g.Date, g.Away(), g.Home(), away, home, g.Innings, g.PlayedBy,
		[2]string{s.name(g.Away(), g.Sides[0].Starter), s.name(g.Home(), g.Sides[1].Starter)}}
}

func (s *Season) scoresOf(games []*store.Game) []Score {
	scores := []Score{}
	for _, g := range games {
		scores = append(scores, s.scoreOf(g))
	}
	return scores
}

func (s Score) String() string {
	if s.PlayedBy == "" {
		return fmt.Sprintf("%s at %s", s.Away, s.Home)
	}
	const usualInnings = 9
	text := fmt.Sprintf("%s %s at %s %s", s.Away, s.AwayR, s.Home, s.HomeR)
	if cmp.Or(s.Innings.Int(), usualInnings) != usualInnings {
		text += fmt.Sprintf(" (%s)", s.Innings)
	}
	return text
}

func printScores(w io.Writer, scores []Score) {
	var rows [][]string
	for _, s := range scores {
		row := []string{"  game " + strconv.Itoa(s.Number), s.Date.String(), s.String()}
		if s.PlayedBy != "" {
			row = append(row, s.Starters[0]+" v "+s.Starters[1], string(s.PlayedBy))
		}
		rows = append(rows, row)
	}
	columns.Print(w, "l", rows)
}

// Schedule lists games, played or not.
type Schedule struct {
	Games []Score `json:"games"`
}

// Schedule lists a club's games or, with none named, everyone's.
func (s *Season) Schedule(name string) (*Schedule, error) {
	rounds, _ := s.rounds()
	var games []*store.Game
	for _, r := range rounds {
		games = append(games, slices.DeleteFunc(slices.Clone(r.games), func(g *store.Game) bool { return !g.Played() && !r.due(g) })...)
	}
	if name != "" {
		team, err := s.FindTeam(name)
		if err != nil {
			return nil, err
		}
		games = slices.DeleteFunc(games, func(g *store.Game) bool { return !g.Has(team) })
	}
	return &Schedule{s.scoresOf(games)}, nil
}

// Print writes a line for each game.
func (s *Schedule) Print(w io.Writer) { printScores(w, s.Games) }
