package season

import (
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/saved/store"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestTiedClubsOfOneColourAreToldApart(t *testing.T) {
	opening := bb.DateOf(1996, 4, 1)
	race := saved.Race{Days: []bb.Date{opening - 1, opening}, Margins: map[bb.TeamID][]int{}}
	var clubs []club
	// All but Boston wear navy.
	for _, id := range []bb.TeamID{"BOS", "DET", "MIN", "NYA", "CAL"} {
		clubs, race.Margins[id] = append(clubs, newClub(store.Team{ID: id}, 1996)), []int{0, -1}
	}
	c, seen := newChart(clubs, race), map[string]bool{}
	for i, l := range c.Lines {
		if seen[l.Colour+l.Stripe] || l.Colour == "#ffffff" || l.Club.ID == "BOS" && l.Colour != l.Club.Main() {
			t.Errorf("%s is drawn in %s %s", l.Label, l.Colour, l.Stripe)
		}
		seen[l.Colour+l.Stripe] = true
		if l.Points != "0.0,95 100.0,190" || l.LabelY > c.Height || i > 0 && l.LabelY-c.Lines[i-1].LabelY < labelHeight {
			t.Errorf("%s runs through %s, with its label at %d", l.Label, l.Points, l.LabelY)
		}
	}
}
