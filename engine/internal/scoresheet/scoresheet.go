// Package scoresheet writes down one game from its events: the play-by-play in
// words, the line score, the box score and the rows of replay_plays.
package scoresheet

import "github.com/waxpack/waxpack/engine/internal/game"

// Sheet is one game so far. Sides start with the club that bats first.
type Sheet struct {
	Entries []Entry
	Sides   [2]Side

	score [2]int
	// steps and remarks wait for the entry that they lead to.
	steps   []game.Step
	remarks []string
}

// Entry is one line of the play-by-play. It has a Play, a Substitution or a Removal.
type Entry struct {
	Play         *game.Play
	Substitution *game.Substitution
	Removal      *game.Removal
	game.Situation
	// Score is after it.
	Score [2]int
	// Pitcher is the man on the mound after it.
	Pitcher *game.Player
	// FieldedBy and ErrorBy are the men at the play's Fielder and Error.
	FieldedBy, ErrorBy *game.Player
	Text               string
	// Steps are the rolls, cards and chart lines that led to it.
	Steps []game.Step
}

// New starts the sheet of a game with these lineups.
func New(f *game.Fixture) *Sheet {
	s := new(Sheet)
	for i := range s.Sides {
		s.Sides[i].begin(&f.Lineups[i])
	}
	return s
}

// Add writes down what one call to Apply returned. It keeps copies.
func (s *Sheet) Add(events []game.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case game.Step:
			s.steps = append(s.steps, e)
		case *game.Remark:
			s.remarks = append(s.remarks, string(*e))
		case *game.Play:
			offense := e.Situation().Batting()
			s.score[offense] += int(e.Runs)
			s.Sides[offense].addBatting(e)
			defense := &s.Sides[1-offense]
			defense.addFielding(e)
			entry := Entry{Play: new(*e), Situation: e.Situation(), FieldedBy: defense.fielder(e.Fielder), ErrorBy: defense.fielder(e.Error)}
			entry.Text = tellPlay(e, entry.ErrorBy, s.remarks)
			s.enter(entry)
		case *game.Substitution:
			s.Sides[e.Side].substitute(e)
			s.enter(Entry{Substitution: new(*e), Situation: e.Situation, Text: tellSubstitution(e)})
		case *game.Removal:
			s.enter(Entry{Removal: new(*e), Situation: e.Situation, Text: tellRemoval(e)})
		}
	}
}

// Waiting returns the steps of a play that has not ended.
func (s *Sheet) Waiting() []game.Step { return s.steps }

func (s *Sheet) enter(e Entry) {
	e.Score, e.Pitcher, e.Steps = s.score, s.Sides[1-e.Batting()].pitching().Player, s.steps
	s.Entries, s.steps, s.remarks = append(s.Entries, e), nil, nil
}
