package play

import (
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/schemas"
)

// Files names the card sets of a matchup.
type Files struct {
	// HomeCards is a second set, for a home team of another season. Rosters is a
	// spreadsheet of teams drafted from Cards. Each may be empty.
	Cards, HomeCards, Rosters string
	// With switches on optional rules.
	With []string
}

// Open is [New] for sides whose sets are in files.
func Open(files Files, away, home Request, c Conditions, listener task.Listener) (*Matchup, error) {
	set, err := rosters.ReadSet(files.Cards, files.Rosters, listener)
	if err == nil {
		err = set.SwitchOn(files.With)
	}
	away.Set, home.Set = set, set
	if err == nil && files.HomeCards != "" {
		home.Set, err = schemas.ReadCardSet(files.HomeCards)
	}
	if err != nil {
		return nil, err
	}
	m, err := New(away, home, c)
	if err != nil {
		return nil, err
	}
	for _, note := range m.Notes {
		listener.Say("note: " + note)
	}
	m.Progress = listener.Progress
	return m, nil
}
