package dynasty

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/jsondoc"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestStandardKitIsLegal(t *testing.T) {
	if faults := jsondoc.Check(new(StandardKit())); faults != nil {
		t.Fatal(faults)
	}
}

func TestKitReadsBack(t *testing.T) {
	data, err := jsondoc.Encode(new(StandardKit()))
	if err != nil {
		t.Fatal(err)
	}
	var kit Kit
	if faults := jsondoc.Decode(data, &kit); faults != nil || !reflect.DeepEqual(kit, StandardKit()) {
		t.Errorf("the kit changed on the way through its file: %v", faults)
	}
}

func TestBadKitsAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Kit){
		"cannot lead to another chart": func(k *Kit) { k.Foul[0][0].Play = FoulCheck },
		"umpire: the rolls":            func(k *Kit) { k.Umpire = k.Umpire[1:] },
		"all or none":                  func(k *Kit) { k.Bizarre[0].Else = Result{} },
		"not among the balls":          func(k *Kit) { k.Range.HitAndRun[5].Kind = "rocket" },
		"from P to SS for a grounder":  func(k *Kit) { k.Errors.Positions[0].Fielder = bb.CF },
		"each umpire":                  func(k *Kit) { k.Crews[0][0] = NoGrade },
	} {
		kit := StandardKit()
		spoil(&kit)
		if faults := fmt.Sprint(jsondoc.Check(&kit)); !strings.Contains(faults, want) {
			t.Errorf("got %s, want %q", faults, want)
		}
	}
	for _, text := range []string{"", "0-98 5", "0-100 5", "0-50 5; 50-99 5", "0-99 far", "1-99 5", "5"} {
		if err := new(Chart[Amount]).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("the chart %q was accepted", text)
		}
	}
}

// The rulebook's examples reveal these cells.
func TestKitKeepsTheRulebooksCells(t *testing.T) {
	k := StandardKit()
	ball := k.Range.Outfield[StanceOf(bb.VsRight, Spray)][47]
	if ball.String() != "shot into the gap cf" || k.Range.For(ball).Rolls(Grass, BPlus) <= 59 {
		t.Errorf("a right-spray 47 is %s, and a B+ must catch it on 59", ball)
	}
	to, feet := k.DeepDrive.Location[StanceOf(bb.VsRight, Pull)][20], k.DeepDrive.Distance[A.Index()][68]
	if weather := k.WeatherFeet(Conditions{Degrees: 60}, Wind{BlowingOut, 1}, to); to != LeftField || feet != 395 || weather != 10 {
		t.Errorf("the drive goes %d%+d feet to %s, want 395+10 to lf", feet, weather, to)
	}
}
