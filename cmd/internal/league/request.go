package league

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/schemas"
)

// Request names a league's files, and its size where they do not give it.
// Each of its methods is one of the league's commands.
type Request struct {
	// Cards is the card set, Rosters the league's spreadsheet, and Output what to write.
	Cards, Rosters, Output string
	// Pool, if set, takes the place of the real clubs that the spreadsheet adds to the player pool.
	Pool []string
	// Teams is for a league with no spreadsheet yet. Games is 0 for the league rules' season.
	Teams, Games int
}

var (
	errNoRosters = errors.New("name the league's spreadsheet with --rosters")
	errNoTeams   = errors.New("give the number of teams with --teams, or the league's spreadsheet with --rosters")
)

// Check holds the rosters and contracts to the rules for a time of year.
func (r Request) Check(when Phase, listener task.Listener) (*Verdict, error) {
	l, err := r.open()
	if err != nil {
		return nil, err
	}
	verdict, err := l.Check(when, r.Games)
	if err == nil {
		l.sayNotes(listener)
	}
	return verdict, err
}

// Values writes the draft guide.
func (r Request) Values(listener task.Listener) (*Guide, error) {
	if r.Teams == 0 && r.Rosters == "" {
		return nil, errNoTeams
	}
	saver := r.saver(listener)
	if err := saver.Probe(r.Output); err != nil {
		return nil, err
	}
	l, err := r.open()
	if err != nil {
		return nil, err
	}
	defer listener.Step("Valuing cards")()
	guide, err := l.Values(r.Games)
	if err == nil {
		err = sheet.Write(saver, r.Output, "Draft guide", guide.rows())
	}
	if err != nil {
		return nil, err
	}
	l.sayNotes(listener)
	listener.Say("Wrote " + r.Output + ".")
	return guide, nil
}

// Next writes the spreadsheet of the season that Cards is for. With no Output,
// it takes the old spreadsheet's name with -next.
func (r Request) Next(changes Changes, listener task.Listener) (*Offseason, error) {
	l, err := r.open()
	if err != nil {
		return nil, err
	}
	output, saver := cmp.Or(r.Output, nextName(r.Rosters)), r.saver(listener)
	saver.Kind = "a league's rosters"
	offseason, err := l.Next(changes)
	if err == nil {
		err = sheet.Write(saver, output, "Rosters", l.rows())
	}
	if err != nil {
		return nil, err
	}
	l.sayNotes(listener)
	listener.Say("Wrote " + output + ".")
	return offseason, nil
}

func nextName(path string) string {
	extension := filepath.Ext(path)
	if strings.EqualFold(extension, ".xlsx") {
		return strings.TrimSuffix(path, extension) + "-next.xlsx"
	}
	return strings.TrimSuffix(path, extension) + "-next.csv"
}

// Schedule writes a season's games, with columns for the scores.
func (r Request) Schedule(year int, winter bool, listener task.Listener) (Alignment, []Game, error) {
	alignment := Numbered(r.Teams)
	switch {
	case year < 1000 || year > 9998:
		return nil, nil, errors.New("--year must have four digits")
	case r.Rosters != "":
		teams, aligned, err := r.align()
		if err != nil {
			return nil, nil, err
		}
		alignment = aligned
		listener.Problems(teams.Problems)
	case r.Teams == 0:
		return nil, nil, errNoTeams
	}
	schedule := Schedule
	if winter {
		schedule = WinterSchedule
	}
	games, err := schedule(alignment, year)
	if err != nil {
		return nil, nil, err
	}
	return alignment, games, writeGames(r.saver(listener), r.Output, games, transactionColumn)
}

// Order draws the turns of the next draft. Scores, if set, is last season's.
func (r Request) Order(scores string, seed uint64, listener task.Listener) (*Order, error) {
	if r.Rosters == "" {
		return nil, errNoRosters
	}
	teams, alignment, err := r.align()
	if err != nil {
		return nil, err
	}
	listener.Problems(teams.Problems)
	if scores == "" {
		listener.Say("note: every turn is drawn by lot, as in a first season; give last season's with --scores")
		return DraftOrder(teams.Teams, nil, seed), nil
	}
	season, err := readGames(scores, alignment, true)
	if err != nil {
		return nil, err
	}
	listener.Problems(season.Problems)
	if unplayed := len(season.Games) - len(season.played()); unplayed > 0 {
		listener.Say(fmt.Sprintf("note: %s has %s with no score, so the order may yet change", scores, plural.Of(unplayed, "game")))
	}
	return DraftOrder(teams.Teams, season.played(), seed), nil
}

// CheckPlay finds what would stop a replay of a schedule's file, before the work is done.
func (r Request) CheckPlay(schedule string, listener task.Listener) error {
	switch {
	case r.Rosters == "":
		return errNoRosters
	case r.Output == "":
		return nil
	}
	return r.saver(listener, schedule).Probe(r.Output)
}

// WriteScores saves a replay's regular season, if there is an Output.
func (r Request) WriteScores(replay *Replay, schedule string, listener task.Listener) error {
	if r.Output == "" {
		return nil
	}
	return writeGames(r.saver(listener, schedule), r.Output, replay.Games, seedColumn)
}

// Drafted is a league that is ready to play.
type Drafted struct {
	// Set has the spreadsheet's teams, each with its minor leaguers and the pool's scrubs.
	Set       *schemas.CardSet
	Alignment Alignment
	// Games each have a date.
	Games []Game
	// Unfinished, if set, says why the games are short of a season.
	Unfinished string
}

// Draft takes the games of a schedule's file or, with none, of the league rules.
func (r Request) Draft(set *schemas.CardSet, schedule string, listener task.Listener) (*Drafted, error) {
	teams, alignment, err := r.align()
	if err != nil {
		return nil, err
	}
	l, d := Planned(set, len(teams.Teams)), &Drafted{Alignment: alignment}
	if d.Set, err = l.players.Draft(teams); err != nil {
		return nil, err
	}
	l.players.AddScrubs(d.Set, l.undrafted(teams))
	listener.Problems(teams.Problems)
	games, err := gamesToPlay(schedule, alignment, l.players.Year(), listener)
	if err != nil {
		return nil, err
	}
	d.Games, d.Unfinished = dated(games, l.players.Year()), unfinished(alignment, games, r.Games)
	return d, nil
}

func gamesToPlay(path string, alignment Alignment, year int, listener task.Listener) ([]Game, error) {
	if path == "" {
		games, err := Schedule(alignment, year)
		if err != nil {
			return nil, fmt.Errorf("%w; or give your own with --schedule", err)
		}
		return games, nil
	}
	season, err := ReadSeason(path, alignment)
	if err != nil {
		return nil, err
	}
	listener.Problems(season.Problems)
	if kept := len(season.played()); kept > 0 {
		listener.Say(fmt.Sprintf("note: %s: keeping the scores of %s, and playing the other %d; clear a score to have that game played",
			path, plural.Of(kept, "game"), len(season.Games)-kept))
	}
	return season.Games, nil
}

// Report writes the commissioner's report on a file of scores, and each team's
// form, in the folder Output. Cards and Rosters fill in the forms' use limits.
func (r Request) Report(scores, title string, listener task.Listener) (report *Report, err error) {
	var set *schemas.CardSet
	var teams *rosters.Sheet
	var alignment Alignment
	switch {
	case scores == "":
		return nil, errors.New("name the spreadsheet of scores with --scores")
	case r.Cards != "" && r.Rosters == "":
		return nil, errNoRosters
	case r.Cards != "":
		set, err = schemas.ReadCardSet(r.Cards)
	}
	if err == nil && r.Rosters != "" {
		teams, alignment, err = r.align()
	}
	if err != nil {
		return nil, err
	}
	season, err := ReadSeason(scores, alignment)
	if err == nil {
		report, err = season.Report(title)
	}
	if err != nil {
		return nil, err
	}
	forms := season.Forms(set, teams, r.Games)
	listener.Problems(season.Problems)
	if teams != nil {
		listener.Problems(teams.Problems)
	}
	return report, report.Write(r.saver(listener, scores), r.Output, forms, listener)
}

func (r Request) saver(listener task.Listener, otherInputs ...string) safefile.Saver {
	return task.Saver(listener, append(otherInputs, task.CardsFile(r.Cards), r.Rosters)...)
}

func (r Request) open() (*League, error) {
	if r.Rosters == "" && r.Teams == 0 {
		return nil, errNoRosters
	}
	set, err := schemas.ReadCardSet(r.Cards)
	if err != nil {
		return nil, err
	}
	l := Planned(set, r.Teams)
	if r.Rosters != "" {
		if l, err = Open(set, r.Rosters); err != nil {
			return nil, err
		}
		if err := r.checkTeams(l.Sheet); err != nil {
			return nil, err
		}
	}
	if r.Pool != nil {
		if err := l.SetPool(r.Pool); err != nil {
			return nil, fmt.Errorf("--pool: %w", err)
		}
	}
	return l, nil
}

// align reads the spreadsheet for its teams alone.
func (r Request) align() (*rosters.Sheet, Alignment, error) {
	s, err := rosters.Read(r.Rosters)
	if err != nil {
		return nil, nil, err
	}
	a, err := Align(s)
	return s, a, errors.Join(err, r.checkTeams(s))
}

// checkTeams refuses a number of teams that the spreadsheet contradicts.
func (r Request) checkTeams(s *rosters.Sheet) error {
	if r.Teams != 0 && r.Teams != len(s.Teams) {
		return fmt.Errorf("--teams is %d, but %s has %d; give every team a row, or leave out one flag", r.Teams, s.File, len(s.Teams))
	}
	return nil
}

func (l *League) sayNotes(listener task.Listener) {
	for _, note := range l.Notes {
		listener.Say("note: " + note)
	}
	if l.Sheet != nil {
		listener.Problems(l.Sheet.Problems)
	}
}
