package play

import (
	"context"
	"errors"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/picks"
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
	// Era, unless it is empty, puts the two clubs in the same conditions.
	// FindEra measures them, if they are not those of either set.
	Era     era.Name
	FindEra func() (picks.Era, error)
}

// Open is [New] for sides whose sets are in files.
func Open(ctx context.Context, files Files, away, home Request, c Conditions, listener task.Listener) (*Matchup, error) {
	set, err := rosters.ReadSet(files.Cards, files.Rosters, listener)
	away.Set, home.Set = set, set
	if err == nil && files.HomeCards != "" {
		home.Set, err = schemas.ReadCardSet(files.HomeCards)
	}
	if err == nil && files.Era != "" && files.Era != era.None {
		if files.Rosters != "" {
			return nil, errors.New("--era is for real clubs; for drafted teams, compile their cards with --era")
		}
		err = inEra(ctx, [2]*Request{&away, &home}, files, &c, listener)
	}
	if err == nil {
		err = home.Set.SwitchOn(files.With)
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
