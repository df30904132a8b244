package fit

import (
	"reflect"
	"strings"
	"testing"

	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func legalBatter() *dy.Batter {
	card := &dy.Batter{Player: dy.Player{Bats: bb.Right, Intangibles: dy.C, Durability: dy.C}, Bunting: dy.C, Running: 5,
		Lead: [3]int8{1, 1, 1}, Steal: [3]int8{1, 1, 1}, Fielding: []dy.Fielding{{Position: bb.SS, Range: dy.C, Error: 50}}}
	card.VsLeft = dy.Column{Power: dy.C, Rows: []dy.Row{{To: dy.CardRolls - 1, Result: dy.Result{Play: dy.Walk}}}}
	card.VsRight = card.VsLeft
	return card
}

// Otherwise one bad override would be blamed on the player's later ones too.
func TestARefusedOverrideLeavesTheCardAsItWas(t *testing.T) {
	card := legalBatter()
	for want, o := range map[string]schemas.Override{
		"the most is 10":  {Rating: "Baserunning", Value: "11"},
		"steps of 5":      {Rating: "Error", Where: "SS", Value: "52"},
		"write yes or no": {Rating: "Clutch", Value: "maybe"},
		"from the season": {Rating: "Bats", Value: "L"},
	} {
		if err := SetRating(card, o); err == nil || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(card, legalBatter()) {
			t.Errorf("%s %s gave %v, want %q, and left %+v", o.Rating, o.Value, err, want, card)
		}
	}
	if err := SetRating(card, schemas.Override{Rating: "Error", Where: "SS", Value: "55"}); err != nil || card.Fielding[0].Error != 55 {
		t.Errorf("a legal override gave %v and %+v", err, card.Fielding)
	}
}
