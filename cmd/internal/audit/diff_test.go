package audit_test

import (
	"slices"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/testset"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestDiff(t *testing.T) {
	before, after := testset.Small(t, schemas.BoxSeat), testset.Small(t, schemas.BoxSeat)
	after.Real.Batting[0].Source, after.Credits = "moved.csv, row 2", []string{"thanks"}
	if d := must(audit.Diff(before, after)); !d.Same {
		t.Errorf("where a set came from is no difference: %+v", d)
	}

	cards := after.Cards.(*boxseat.Cards)
	cards.StealAdjustment++
	if d := must(audit.Diff(before, after)); d.Same || len(d.Cards) != 0 || len(d.Other) != 1 {
		t.Errorf("want one difference besides the cards: %+v", d)
	}

	newcomer := cards.Batters[1]
	newcomer.ID = "newcomer"
	cards.Batters = append(cards.Batters, newcomer)
	cards.Batters[0].Name = "Renamed"
	cards.Pitchers[0].VsRight.HomeRun = boxseat.WorstHomeRun
	var got []bb.PlayerID
	d := must(audit.Diff(before, after))
	for _, c := range d.Cards {
		got = append(got, c.Player)
	}
	if want := []bb.PlayerID{cards.Pitchers[0].ID, cards.Batters[0].ID, "newcomer"}; !slices.Equal(got, want) || d.Cards[0].Runs >= 0 || d.Cards[2].Status != audit.Added {
		t.Fatalf("got %+v, want %v", d.Cards, want)
	}
	if d.Cards[1].Runs != 0 {
		t.Errorf("a new name is worth %v runs", d.Cards[1].Runs)
	}
	if back := must(audit.Diff(after, before)); back.Cards[2].Status != audit.Removed {
		t.Errorf("%+v", back.Cards[2])
	}
}
