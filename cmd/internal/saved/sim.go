package saved

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/plural"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// SimOptions say how far to play.
type SimOptions struct {
	// Through is the last day to play, or 0 for no such limit.
	Through bb.Date
	// Before, if set, is the number of a game to stop at.
	Before int
	// Postseason goes on past the regular season, and PlayManaged past a managed club's games.
	Postseason, PlayManaged bool
}

// Sitting is what one call to Sim did.
type Sitting struct {
	Played int `json:"played"`
	// Waiting are the managed clubs' games that it stopped at.
	Waiting []Score `json:"waiting"`
	// InProgress is the number of one of them that a person has begun, or 0.
	InProgress  int      `json:"in_progress,omitempty"`
	Emergencies []Breach `json:"emergencies"`
	*Overview
}

// Sim plays on with computer managers, and saves each game as it ends. At a
// managed club's game, or one that a person has begun, it plays out the day for the other clubs, and stops.
func (s *Season) Sim(ctx context.Context, opts SimOptions, listener task.Listener) (*Sitting, error) {
	if first := s.games[0].Scheduled; opts.Through != 0 && opts.Through < first {
		return nil, fmt.Errorf("--through %s is before the season, which opens on %s", opts.Through, first)
	}
	begun, err := s.begun()
	if err != nil {
		return nil, err
	}
	defer listener.Step("Playing")()
	var waiting []*store.Game
	played, last := map[int]bool{}, opts.Through
	report, err := s.walk(opts.Postseason, func(t *turn) error {
		blocked := slices.ContainsFunc(waiting, func(g *store.Game) bool { return g.Has(t.Away()) || g.Has(t.Home()) })
		switch {
		case last != 0 && t.Scheduled > last, opts.Before != 0 && t.Number >= opts.Before:
			return errStop
		case blocked || s.isManaged(t.Game) && !opts.PlayManaged || slices.Contains(begun, t.Number):
			waiting, last = append(waiting, t.Game), t.Scheduled
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		}
		box, err := t.engine.Play(t.index, t.available)
		if err != nil {
			return err
		}
		t.Game.Game, t.PlayedBy, played[t.Number] = *box, store.Sim, true
		listener.Progress(t.index, len(t.set.Targets.Plan.Schedule))
		if s.file == nil {
			return nil
		}
		return s.file.Save(t.Game)
	})
	if err != nil {
		return nil, err
	}
	emergencies := slices.DeleteFunc(append([]Breach{}, report.breaches...), func(b Breach) bool { return !played[b.Game] })
	sitting := &Sitting{Played: len(played), Waiting: s.scoresOf(waiting), Emergencies: emergencies, Overview: s.Overview()}
	if at := slices.IndexFunc(waiting, func(g *store.Game) bool { return slices.Contains(begun, g.Number) }); at >= 0 {
		sitting.InProgress = waiting[at].Number
	}
	return sitting, nil
}

// Print writes what was played, and where the season now stands.
func (s *Sitting) Print(w io.Writer) {
	fmt.Fprintf(w, "Played %s.\n", plural.Of(s.Played, "game"))
	if len(s.Emergencies) > 0 {
		fmt.Fprintf(w, "A club with nobody else used a man against the rules %s; 'replay show --status' lists them.\n", plural.Of(len(s.Emergencies), "time"))
	}
	fmt.Fprintln(w)
	switch s.Overview.Print(w); {
	case s.InProgress != 0:
		fmt.Fprintf(w, "\nStopped at game %d, which is half played. Finish it in 'waxpack serve'.\n", s.InProgress)
	case len(s.Waiting) > 0:
		fmt.Fprintf(w, "\nStopped at game %d, which waits for its manager. Give its result to 'replay enter', or add --play-managed.\n", s.Waiting[0].Number)
	}
}
