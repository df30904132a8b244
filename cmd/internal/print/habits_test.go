package print

import (
	"slices"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestRolesAndHabitsArePrintedForEachGamesDice(t *testing.T) {
	for game, want := range map[schemas.GameName][]string{
		schemas.BoxSeat: {"9th on, for a save 11–53 AAA pitcher 9 (30) · 54–66 AAA pitcher 10 (10)", " 0 366 ", "+10 466"},
		schemas.Dynasty: {"9th on, for a save 00–74 AAA pitcher 9 (30) · 75–99 AAA pitcher 10 (10)", " 0 499 ", "+10 666"},
	} {
		set := smallSet(t, game)
		roster := set.Targets.Plan.Clubs[0].Roster
		for i, m := range roster {
			games := habits.RoleGames{habits.Closing: map[bb.PlayerID]int{"AAA-p9": 30, "AAA-p10": 10}[m.ID], habits.Long: 1}
			roster[i].Roles = games.Named()
		}
		ace := roster[slices.IndexFunc(roster, func(m schemas.Member) bool { return m.ID == "AAA-p1" })].Pitching
		ace.Leash, ace.Finish = 29*bb.One, 12*bb.One
		text := func() string {
			return strings.ReplaceAll(textOf(t, printed(t, set, Options{Parts: []Part{Charts, Sheets}, Teams: []bb.TeamID{"AAA"}})), "\u00a0", " ")
		}
		wantText(t, text(), append(want, "AAA pitcher 1 29 −12", "Starter before inning", "Intentional walk")...)

		set.Targets.Plan.Habits = nil
		old := text()
		if wantText(t, old, "Name Limit Finish", "AAA pitcher 1 29 12", "Reliever in inning"); strings.Contains(old, "Starter before inning") {
			t.Errorf("a set of format 1 prints a chart that it does not play by")
		}
	}
}
