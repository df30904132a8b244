package saved

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/boxscore"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// FormOptions choose the games of a sheet to be filled in.
type FormOptions struct {
	// Team defaults to the managed clubs or, with none, to all.
	Team string
	// Number is the first game, and defaults to the next.
	Number, Games int
	// ScoresOnly asks for a row for each game, and not for each player.
	ScoresOnly bool
}

// These keep a sheet within the rows that can be read.
const mostBoxScores, mostScores = 40, 4000

// Blank is games that are ready to be filled in, with the lineups that the computer would send out.
type Blank struct {
	Games []Score
	Forms []typed.Form
	// Title and Rows are their sheet's.
	Title string
	Rows  [][]string
}

// WriteForm writes a sheet for Enter.
func (s *Season) WriteForm(path string, opts FormOptions, listener task.Listener) (*Change, error) {
	blank, err := s.Blank(opts)
	if err != nil {
		return nil, err
	}
	return &Change{Games: blank.Games, verb: "Wrote " + path + " for"}, sheet.Write(task.Saver(listener, s.file.Path), path, blank.Title, blank.Rows)
}

// Blank returns what WriteForm would write.
func (s *Season) Blank(opts FormOptions) (*Blank, error) {
	most := mostBoxScores
	if opts.ScoresOnly {
		most = mostScores
	}
	if opts.Games < 1 || opts.Games > most {
		return nil, fmt.Errorf("--games must be from 1 to %d", most)
	}
	teams, err := s.teamsMeant(opts.Team)
	if err != nil {
		return nil, err
	}
	var forms []typed.Form
	var games []Score
	postseason := !slices.ContainsFunc(s.regular(), unplayed)
	_, err = s.walk(postseason, func(t *turn) error {
		wanted := slices.ContainsFunc(teams, t.Has)
		if opts.Number != 0 && len(forms) == 0 {
			wanted = t.Number == opts.Number
		}
		lineups := t.lineups()
		if wanted {
			forms, games = append(forms, s.form(t, *lineups)), append(games, s.scoreOf(t.Game))
		}
		// Until the games are read again below, it counts as played, so that its starters rest before the later ones.
		if t.Round == "" {
			t.PlayedBy, t.Sides[0].Starter, t.Sides[1].Starter = store.Typed, lineups.Sides[0].Starter, lineups.Sides[1].Starter
		}
		if len(forms) >= opts.Games {
			return errStop
		}
		return nil
	})
	if err == nil {
		s.games, err = s.file.Games()
	}
	switch {
	case err != nil:
		return nil, err
	case forms == nil && opts.Number != 0:
		return nil, fmt.Errorf("game %d is not waiting to be played; 'replay show --games' lists those that are", opts.Number)
	case forms == nil:
		return nil, errors.New("there is no game left to write a sheet for")
	case opts.ScoresOnly:
		return &Blank{games, forms, "Scores", typed.ScoreRows(forms)}, nil
	}
	return &Blank{games, forms, "Box scores", typed.BoxRows(forms)}, nil
}

// teamsMeant returns the club that is named or, with none, the managed ones or else all.
func (s *Season) teamsMeant(name string) ([]bb.TeamID, error) {
	if name != "" {
		team, err := s.FindTeam(name)
		return []bb.TeamID{team}, err
	}
	var all, managed []bb.TeamID
	for _, t := range s.Teams {
		if all = append(all, t.ID); t.Managed {
			managed = append(managed, t.ID)
		}
	}
	if managed == nil {
		return all, nil
	}
	return managed, nil
}

// form lists a game's starters, and then whoever is with each club that day and may come in.
func (s *Season) form(t *turn, lineups boxscore.Game) typed.Form {
	game := &store.Game{Game: lineups}
	for _, club := range t.set.Targets.Plan.Clubs {
		if !t.Has(club.ID) {
			continue
		}
		side := game.Side(club.ID)
		for _, lines := range [][]boxscore.Line{side.Batting, side.Pitching} {
			for i := range lines {
				lines[i].Counts = boxscore.Counts{}
			}
		}
		for _, m := range club.Roster {
			today := t.available(club.ID, m.ID)
			if today.Out || t.Scheduled < m.First || m.Last != 0 && t.Scheduled > m.Last {
				continue
			}
			p, is := s.roster[rosterKey{club.ID, m.ID}], func(l boxscore.Line) bool { return l.Player == m.ID }
			if p.Hits && !slices.ContainsFunc(side.Batting, is) {
				side.Batting = append(side.Batting, boxscore.Line{Player: p.ID, Name: p.Name})
			}
			if p.Pitches && !today.Resting && !slices.ContainsFunc(side.Pitching, is) {
				side.Pitching = append(side.Pitching, boxscore.Line{Player: p.ID, Name: p.Name})
			}
		}
	}
	return typed.Form{Number: t.Number, Game: &game.Game}
}
