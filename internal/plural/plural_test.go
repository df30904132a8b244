package plural

import "testing"

func TestOneIsSingular(t *testing.T) {
	got := Sprintf("%d wild pitches in %d plate appearances, %d home runs in %d outs in play, %d hits in %d, and otherwise %.1f innings", 1, 1, 21, 1, 1, 1, 0.1)
	if want := "1 wild pitch in 1 plate appearance, 21 home runs in 1 out in play, 1 hit in 1, and otherwise 0.1 innings"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
