package league

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/columns"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Report is the commissioner's monthly report.
type Report struct {
	Title string `json:"title"`
	// Date is that of the latest game, and Unplayed counts those still to come.
	Date         bb.Date    `json:"date,omitzero"`
	Unplayed     int        `json:"unplayed"`
	Standings    []Standing `json:"standings"`
	Transactions []string   `json:"transactions,omitempty"`
	Scores       []Game     `json:"scores"`
	// Breaches tell of each use of a player against the rules. Only a saved season knows of them.
	Breaches []string `json:"breaches,omitempty"`
}

// Report sums up the games that have scores.
func (s *Season) Report(title string) (*Report, error) {
	if !s.Has(awayRunsColumn) || !s.Has(homeRunsColumn) {
		s.Fail(sheet.Row{}, "", "it has no columns for the scores", fmt.Sprintf("head them %s and %s", awayRunsColumn, homeRunsColumn))
		return nil, s.Problems.Err()
	}
	r := NewReport(title, s.Alignment, s.Games)
	r.Transactions = s.Transactions
	return r, nil
}

// NewReport sums up those of a schedule's games that have scores.
func NewReport(title string, a Alignment, games []Game) *Report {
	played := (&Season{Games: games}).played()
	r := &Report{Title: title, Unplayed: len(games) - len(played), Standings: Standings(a, played), Scores: played}
	if len(played) > 0 {
		r.Date = played[len(played)-1].Date
	}
	return r
}

// Write saves the report and the forms in dir.
func (r *Report) Write(saver safefile.Saver, dir string, forms []Form, listener task.Listener) error {
	out, err := saver.NewBatch(dir)
	if err != nil {
		return err
	}
	defer out.Discard()
	files := map[string]func(io.Writer){"report.txt": r.Print}
	for _, form := range forms {
		files[form.File] = form.Print
	}
	for name, print := range files {
		w, err := out.Create(name)
		if err != nil {
			return err
		}
		// Commit reports any error in writing.
		print(w)
	}
	if err := safefile.Commit(out); err != nil {
		return err
	}
	listener.Say(fmt.Sprintf("Wrote report.txt and %d teams' forms in %s.", len(forms), dir))
	return nil
}

// PrintStandings writes the top of the report.
func (r *Report) PrintStandings(w io.Writer) {
	fmt.Fprintln(w, r.Title)
	if r.Date != 0 {
		fmt.Fprintf(w, "Through %s: ", r.Date.Format("January 2, 2006"))
	}
	fmt.Fprintf(w, "%s played, %d to play\n\n", plural.Of(len(r.Scores), "game"), r.Unplayed)
	printStandings(w, r.Standings)
}

// Print writes the standings, the transactions and the scores by date.
func (r *Report) Print(w io.Writer) {
	r.PrintStandings(w)
	fmt.Fprint(w, "\nTRANSACTIONS\n\n")
	if len(r.Transactions) == 0 {
		fmt.Fprintln(w, "None")
	}
	for _, text := range r.Transactions {
		fmt.Fprintln(w, text)
	}
	if len(r.Breaches) > 0 {
		fmt.Fprintf(w, "\nUSED AGAINST THE RULES\n\n%s\n", strings.Join(r.Breaches, "\n"))
	}
	fmt.Fprint(w, "\nSCORES\n\n")
	var rows [][]string
	for i, g := range r.Scores {
		date := ""
		if g.Date != 0 && (i == 0 || g.Date != r.Scores[i-1].Date) {
			date = g.Date.Format("January 2")
		}
		rows = append(rows, []string{date, g.String()})
	}
	columns.Print(w, "l", rows)
}

// Form is one team's injury and use report. It is blank but for what a saved season fills in.
type Form struct {
	// File is a name that is safe on any system, and that no other form has.
	File     string
	Limits   []Limit
	Injuries []Injury
	Notes    []string
	team     bb.TeamID
	games    int
}

// Injury is a line of a form. Game counts from the team's first.
type Injury struct {
	Player         string
	Game, GamesOut int
}

// NewForm returns the form of the team with a number, for a season of so many games.
func NewForm(number int, team bb.TeamID, games int) Form {
	const longestName = 40
	name := []rune(strings.ReplaceAll(names.Fold(string(team)), " ", "-"))
	file := strings.TrimSuffix(fmt.Sprintf("injury-use-%d-%s", number, string(name[:min(len(name), longestName)])), "-") + ".txt"
	return Form{File: file, team: team, games: games}
}

// Forms returns each team's form. Without cards and rosters, its limits are
// left for the owner to fill in. Games may be 0, for the rulebook's season.
func (s *Season) Forms(set *schemas.CardSet, teams *rosters.Sheet, games int) (forms []Form) {
	if games == 0 {
		for _, placement := range s.Alignment {
			games = max(games, s.GamesOf(placement.Team))
		}
		// A sheet that lists only the games played so far is shorter than the season.
		if f, err := FormatOf(len(s.Alignment)); err == nil && len(s.played()) == len(s.Games) {
			games = max(games, f.Games())
		}
	}
	var all []Limit
	if set != nil {
		ps := rosters.Index(set)
		noCard := ps.Match(teams)
		for _, t := range teams.Teams {
			for _, e := range t.Entries {
				if noCard[e] != nil && e.Contract.Held() && !e.Absent {
					teams.Warn(e.Row, rosters.PlayerColumn, noCard[e].Error(), "")
				}
			}
		}
		all = limits(ps, teams.Teams, games)
	}
	for i, placement := range s.Alignment {
		form := NewForm(i+1, placement.Team, games)
		form.Limits = slices.DeleteFunc(slices.Clone(all), func(u Limit) bool { return u.Team != placement.Team })
		forms = append(forms, form)
	}
	return forms
}

// Print writes the form, to be filled in with a pencil.
func (f Form) Print(w io.Writer) {
	blank := func(width int) string { return strings.Repeat("_", width) }
	section := func(title string, header []string, spare int, filled [][]string, widths ...int) {
		rows := append([][]string{header}, filled...)
		rows = append(rows, make([][]string, spare)...)
		for i := range rows[1:] {
			for len(rows[i+1]) < len(widths) {
				rows[i+1] = append(rows[i+1], blank(widths[len(rows[i+1])]))
			}
		}
		fmt.Fprintf(w, "\n%s\n", title)
		columns.Print(w, "l", rows)
	}
	var injuries, callUps, utility, spot [][]string
	for _, hurt := range f.Injuries {
		injuries = append(injuries, columns.Numbers(hurt.Player, hurt.Game, hurt.GamesOut, hurt.Game+hurt.GamesOut+1))
	}
	for _, u := range f.Limits {
		switch {
		case u.Games != nil && u.Used != nil && u.Used.CalledUpFor > 0:
			callUps = append(callUps, columns.Numbers(u.Player, *u.Games, u.Used.CalledUpFor, min(u.Used.CalledUpFor+*u.Games-1, f.games)))
		case u.Games != nil:
			callUps = append(callUps, columns.Numbers(u.Player, *u.Games))
		case u.Starts != nil && u.Used != nil:
			spot = append(spot, append(columns.Numbers(u.Player, *u.Starts), cmp.Or(lists.Join(u.Used.StartedIn, ", "), "none")))
		case u.Starts != nil:
			spot = append(spot, columns.Numbers(u.Player, *u.Starts))
		default:
			row := []string{u.Player}
			for side, atBats := range u.AtBats {
				used := blank(16)
				if u.Used != nil {
					used = fmt.Sprint(u.Used.AtBats[side])
				}
				row = append(row, fmt.Sprint(atBats)+map[bool]string{true: "*"}[u.Barred[side]], used)
			}
			utility = append(utility, row)
		}
	}
	fmt.Fprintf(w, "INJURY AND USE REPORT: %s, %s\n", f.team, plural.Of(f.games, "game"))
	section("INJURIES", []string{"Player", "Hurt in game", "Games out", "Back for game"}, 8, injuries, 22, 12, 9, 13)
	section("CALL-UPS", []string{"Player", "Games", "From game", "To game"}, 3, callUps, 22, 5, 9, 7)
	section("UTILITY AT-BATS", []string{"Player", "vs LH", "Used", "vs RH", "Used"}, 3, utility, 22, 5, 16, 5, 16)
	fmt.Fprintln(w, "* He may not start or pinch-hit against that arm.")
	section("SPOT STARTS", []string{"Pitcher", "Starts", "Made in games"}, 3, spot, 22, 6, 30)
	if len(f.Notes) > 0 {
		fmt.Fprintf(w, "\nNOTES\n%s\n", strings.Join(f.Notes, "\n"))
	}
}
