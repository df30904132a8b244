package saved

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	"github.com/waxpack/waxpack/cmd/internal/saved/typed"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/cmd/internal/task"
)

// UndoOptions choose what to take back. Without either, it is the game that was saved last.
type UndoOptions struct {
	// Day takes every game of the latest day that has one.
	Day    bool
	Number int
}

// Undo takes back results. A typed box score is first written beside the season, to be corrected and entered again.
func (s *Season) Undo(opts UndoOptions, listener task.Listener) (*Change, error) {
	games, err := s.toUndo(opts)
	if err == nil {
		err = cmp.Or(s.checkNoneFollows(games), s.file.ReadLines(games, ""))
	}
	if err != nil {
		return nil, err
	}
	change := &Change{Games: s.scoresOf(games), verb: "Took back"}
	for _, g := range games {
		if g.PlayedBy == store.Sim || !g.HasLines() {
			continue
		}
		path := fmt.Sprintf("%s-game-%d.csv", strings.TrimSuffix(s.file.Path, filepath.Ext(s.file.Path)), g.Number)
		if err := sheet.Write(task.Saver(listener, s.file.Path), path, "", typed.BoxRows([]typed.Form{{Number: g.Number, Game: &g.Game}})); err != nil {
			return nil, err
		}
		change.Kept = append(change.Kept, path)
		listener.Say(fmt.Sprintf("note: the box score of game %d is kept as %s", g.Number, path))
	}
	if err := s.file.Clear(games...); err != nil {
		return nil, err
	}
	s.games, err = s.file.Games()
	return change, err
}

func (s *Season) toUndo(opts UndoOptions) ([]*store.Game, error) {
	played := slices.DeleteFunc(s.played(), func(g *store.Game) bool { return g.PlayedBy == store.Real })
	if len(played) == 0 {
		return nil, errors.New("no game has been played, so there is nothing to undo")
	}
	switch {
	case opts.Day:
		day := slices.MaxFunc(played, func(a, b *store.Game) int { return int(a.Date - b.Date) }).Date
		return slices.DeleteFunc(played, func(g *store.Game) bool { return g.Date != day }), nil
	case opts.Number == 0:
		// Of games that were saved together, the latest goes first.
		slices.Reverse(played)
		return []*store.Game{slices.MaxFunc(played, func(a, b *store.Game) int { return a.Revision - b.Revision })}, nil
	}
	at := slices.IndexFunc(played, func(g *store.Game) bool { return g.Number == opts.Number })
	if at < 0 {
		return nil, fmt.Errorf("game %d has not been played in this season; 'replay show --games' lists those that have", opts.Number)
	}
	if last := played[len(played)-1]; last.Round != "" && last != played[at] {
		return nil, fmt.Errorf("the postseason may follow from game %d; first undo the games after it", opts.Number)
	}
	return played[at : at+1], nil
}
