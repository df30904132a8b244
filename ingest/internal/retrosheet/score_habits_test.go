package retrosheet

import (
	"maps"
	"slices"
	"testing"

	"github.com/waxpack/waxpack/schemas"
)

func TestManagersDecisionsAreTallied(t *testing.T) {
	s := mustRead(t, gameFiles(gameText(`info,innings,3
		play,1,0,o1,??,,S8 play,1,0,o2,??,,NP sub,orun,Run,0,1,12 play,1,0,o2,??,,K
		play,1,0,o3,??,,NP sub,osub,Sub,0,3,11 play,1,0,osub,??,,NP sub,esub,Sub,1,1,1
		play,1,0,osub,??,,K play,1,0,o4,??,,K`)))
	got := map[schemas.DecisionName][2]int{}
	for _, line := range s.Habits {
		if line.Factor == "base" {
			got[line.Decision] = [2]int{line.Made, line.Chances}
		}
	}
	want := map[schemas.DecisionName][2]int{"pinch_run": {1, 1}, "hit_for_fielder": {1, 4}, "starter_in_inning": {1, 2}, "reliever_in_inning": {0, 1},
		"same_hand": {1, 1}, "double_switch": {0, 1}, "bunt": {0, 2}}
	if !maps.Equal(got, want) {
		t.Errorf("made and chances are %v, want %v", got, want)
	}
	roles := []schemas.RoleLine{{Player: "esub", Team: "ELK", Role: "tied", Games: 1}, {Player: "orun", Team: "OWL", Role: "pinch_runner", Games: 1}, {Player: "osub", Team: "OWL", Role: "pinch_hitter", Games: 1}}
	if !slices.Equal(s.Roles, roles) {
		t.Errorf("the roles are %v, want %v", s.Roles, roles)
	}
}
