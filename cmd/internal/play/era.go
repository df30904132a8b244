package play

import (
	"context"
	"fmt"
	"reflect"

	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/rosters"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/engine"
	"github.com/waxpack/waxpack/schemas"
)

// inEra fits new cards for the two clubs in an era's conditions, on the home
// set's charts, and points both requests at them. Sets that are already in it stay as they are.
func inEra(ctx context.Context, sides [2]*Request, files Files, c *Conditions, listener task.Listener) error {
	away, home := sides[0].Set, sides[1].Set
	if away.Translation != nil && home.Translation != nil && away.Translation.Era == string(files.Era) && home.Translation.Era == string(files.Era) {
		return nil
	}
	var clubs []picks.SavedClub
	for i, r := range sides {
		if r.Set.Translation != nil {
			return fmt.Errorf("--era: the %s cards were made for %s; compile them again with --era %s, and the other side's too", labels[i], r.Set.Translation.Conditions(), files.Era)
		} else if r.Set.Targets.Partial {
			return fmt.Errorf("--era: the %s cards are not a whole league's; compile both sets with --era %s", labels[i], files.Era)
		}
		players := rosters.Index(r.Set)
		club, err := players.FindClub(r.Team)
		if err != nil {
			return fmt.Errorf("--%s: %w", labels[i], err)
		}
		clubs = append(clubs, picks.SavedClub{Set: r.Set, Club: club.ID, Name: dated(r.Set, club)})
		if i == 1 && c.DH == nil {
			c.DH = new(players.UsesDH(club.ID))
		}
	}
	if err := sameGame(away, home); err != nil {
		return err
	}
	if clubs[0].Name == clubs[1].Name {
		if away == home {
			return errPlaysItself
		}
		clubs[0].Name += visiting
	}
	in, err := files.findEra(away, home)
	if err != nil {
		return err
	}
	defer listener.Step("Fitting cards")()
	picked := picks.FromSets(clubs, in)
	kit := reflect.ValueOf(home.Cards).Elem().FieldByName("Kit").Addr().Interface().(schemas.Kit)
	set, err := compile.Set(ctx, picked.Season, picked.Targets, compile.Options{Game: home.Game, Kit: kit, Trial: engine.Trial(0), Progress: listener.Progress})
	if err != nil {
		return err
	}
	set.Translation = picked.Translation
	for i, r := range sides {
		r.Set, r.Team = set, clubs[i].Name
	}
	listener.Say(fmt.Sprintf("note: both clubs have new cards for %s, without any edits or overrides of the old ones", set.Translation.Conditions()))
	return nil
}

func (files Files) findEra(sets ...*schemas.CardSet) (picks.Era, error) {
	for _, set := range sets {
		if set.Year != 0 && set.Year == files.Era.Year() {
			return picks.EraOf(set), nil
		}
	}
	return files.FindEra()
}
