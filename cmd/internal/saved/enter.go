package saved

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/boxscore"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Results are games played at the table.
type Results struct {
	// Sheets are spreadsheets of box scores or of scores.
	Sheets []string
	// Fields are the rows of such a sheet, typed on a page.
	Fields []typed.Fields
	// Scores are such as "NYA 5, BOS 3". Each is of those clubs' next game, unless Number or Date says which.
	Scores []string
	Number int
	Date   bb.Date
}

// Change is the games that a command entered, or took back.
type Change struct {
	Games []Score `json:"games"`
	// Kept has the paths at which Undo wrote box scores.
	Kept []string `json:"-"`
	verb string
}

// Print lists the games.
func (c *Change) Print(w io.Writer) {
	fmt.Fprintf(w, "%s %s.\n", c.verb, plural.Of(len(c.Games), "game"))
	printScores(w, c.Games)
}

// Enter saves all the results or, if any is wrong, none.
func (s *Season) Enter(results Results, listener task.Listener) (*Change, error) {
	var entries []*typed.Entry
	for _, path := range results.Sheets {
		more, problems, err := typed.Read(path, s)
		if err != nil {
			return nil, err
		}
		listener.Problems(problems)
		entries = append(entries, more...)
	}
	if results.Fields != nil {
		more, problems, err := typed.ReadFields(results.Fields, s)
		if err != nil {
			return nil, err
		}
		listener.Problems(problems)
		entries = append(entries, more...)
	}
	for _, text := range results.Scores {
		e, err := typed.ParseScore(text, s)
		if err != nil {
			return nil, err
		}
		e.Number, e.Date = results.Number, results.Date
		entries = append(entries, e)
	}
	games, problems, err := s.enter(entries)
	if err == nil && len(games) > 0 {
		err = s.file.Save(games...)
	}
	if err != nil {
		return nil, err
	}
	listener.Problems(problems)
	return &Change{Games: s.scoresOf(games), verb: "Entered"}, nil
}

// enter gives each entry to the first game that it fits, and returns those games.
func (s *Season) enter(entries []*typed.Entry) (games []*store.Game, problems schemas.Problems, err error) {
	entries, problems = s.withoutRepeats(entries)
	sources := map[int]*typed.Entry{}
	report, err := s.walk(true, func(t *turn) error {
		if len(entries) == 0 {
			return errStop
		}
		// An entry with a number goes first, since any other might fit a later game too.
		at := slices.IndexFunc(entries, func(e *typed.Entry) bool { return e.Number == t.Number && fits(e, t.Game) })
		if at < 0 {
			at = slices.IndexFunc(entries, func(e *typed.Entry) bool { return fits(e, t.Game) })
		}
		if at < 0 {
			return nil
		}
		e := entries[at]
		entries = slices.Delete(entries, at, at+1)
		found := s.settle(e, t)
		if problems = append(problems, found...); found.Err() == nil {
			t.Game.Game, t.PlayedBy, sources[t.Number], games = e.Game, store.Typed, e, append(games, t.Game)
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	for _, e := range entries {
		problems = append(problems, s.explainMisfit(e))
	}
	for _, breach := range report.breaches {
		if e := sources[breach.Game]; e != nil {
			problems = append(problems, e.Problem(schemas.Warning, breach.Name+" "+breach.What, "the use report will say so"))
		}
	}
	return games, problems, problems.Err()
}

// ScheduledDates implements [typed.Season].
func (s *Season) ScheduledDates() map[int]bb.Date {
	dates := map[int]bb.Date{}
	rounds, _ := s.rounds()
	for _, r := range rounds {
		for _, g := range r.games {
			dates[g.Number] = g.Scheduled
		}
	}
	return dates
}

func fits(e *typed.Entry, g *store.Game) bool {
	first, second := e.Sides[0].Team, e.Sides[1].Team
	return (first == g.Away() && second == g.Home() || !e.AwayFirst && first == g.Home() && second == g.Away()) &&
		cmp.Or(e.Number, g.Number) == g.Number && (e.Date == 0 || e.Date == g.Scheduled || e.Date == g.Date)
}

// withoutRepeats drops the entries that the season already has, so that a sheet may be kept up and entered again.
func (s *Season) withoutRepeats(entries []*typed.Entry) (fresh []*typed.Entry, notes schemas.Problems) {
	played := s.played()
	for _, e := range entries {
		at := slices.IndexFunc(played, func(g *store.Game) bool {
			sameRuns := func(side boxscore.Side) bool { return g.Side(side.Team).Runs == side.Runs }
			return (e.Number != 0 || e.Date != 0) && fits(e, g) && sameRuns(e.Sides[0]) && sameRuns(e.Sides[1])
		})
		if at < 0 {
			fresh = append(fresh, e)
			continue
		}
		notes = append(notes, e.Problem(schemas.Note, fmt.Sprintf("game %d already has this score, and is left as it is", played[at].Number), "to change it, undo it first"))
		played = slices.Delete(played, at, at+1)
	}
	return fresh, notes
}

// settle completes an entry for its game, and holds it to that game's rules.
func (s *Season) settle(e *typed.Entry, t *turn) schemas.Problems {
	if e.Sides[0].Team != t.Away() {
		slices.Reverse(e.Sides[:])
	}
	scheduled, lineups := &t.set.Targets.Plan.Schedule[t.index], t.lineups()
	problems := e.Settle(typed.Rules{Date: lineups.Date, Innings: scheduled.Innings, HomeBatsFirst: scheduled.HomeBatsFirst,
		ExtraInningRunner: t.set.Rules.ExtraInningRunner, Arm: s.arm})
	_, pitchers, _, _ := t.set.Cards.Roster()
	for i := range e.Sides {
		side := &e.Sides[i]
		side.Starter = cmp.Or(side.Starter, lineups.Sides[i].Starter)
		for _, line := range side.Outings() {
			if !slices.Contains(pitchers, line.Player) {
				problems = append(problems, e.Problem(schemas.Error, s.name(side.Team, line.Player)+" has no pitcher's card", "name a pitcher"))
			}
		}
	}
	switch tied := problems.Err() == nil && e.Sides[0].Runs == e.Sides[1].Runs; {
	case tied && t.Round != "":
		problems = append(problems, e.Problem(schemas.Error, "a game of the postseason cannot end in a tie", "play it out"))
	case tied:
		problems = append(problems, e.Problem(schemas.Warning, "the score is tied, so the game counts for neither team", ""))
	}
	return problems
}

func (s *Season) explainMisfit(e *typed.Entry) schemas.Problem {
	if at := slices.IndexFunc(s.games, func(g *store.Game) bool { return fits(e, g) }); at >= 0 && (e.Number != 0 || e.Date != 0) {
		return e.Problem(schemas.Error, fmt.Sprintf("game %d already has a result, %s", s.games[at].Number, s.scoreOf(s.games[at])),
			fmt.Sprintf("to replace it, first run 'replay undo --number %d'", s.games[at].Number))
	}
	game := fmt.Sprintf("between %s and %s", e.Sides[0].Team, e.Sides[1].Team)
	if e.AwayFirst {
		game = fmt.Sprintf("of %s at %s", e.Sides[0].Team, e.Sides[1].Team)
	}
	if e.Number != 0 {
		game += fmt.Sprintf(" with the number %d", e.Number)
	}
	if e.Date != 0 {
		game += " on " + e.Date.String()
	}
	return e.Problem(schemas.Error, "there is no game to be played "+game, fmt.Sprintf("'replay show --games --team %s' lists that club's", e.Sides[0].Team))
}
