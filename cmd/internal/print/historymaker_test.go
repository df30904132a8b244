package print

import (
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/cards/hmb"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestHistoryMakerQualitiesAndFittedChartsArePrinted(t *testing.T) {
	set := smallSet(t, schemas.BoxSeat)
	sheet := set.HistoryMaker
	sheet.Fitted = new(hmb.Standard())
	sheet.Fitted.Attempt[3] = 1<<4 | 1<<11
	for i := range sheet.Players {
		if sheet.Players[i].Catching = hmb.None; sheet.Players[i].ID == "AAA-b7" {
			sheet.Players[i].Catching = hmb.Gold
		}
	}
	text := textOf(t, printed(t, set, Options{Parts: []Part{Charts, Sheets}, Teams: []bb.TeamID{"AAA"}}))
	for _, want := range []string{"GOLD AAA batter 7", "semi-ACTIVE 4,11 2-3,5-10,12", "David Gambrill"} {
		if !strings.Contains(text, want) {
			t.Errorf("the PDF lacks %q", want)
		}
	}
}
