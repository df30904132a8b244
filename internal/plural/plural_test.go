package plural

import "testing"

func TestOneIsSingular(t *testing.T) {
	for _, c := range [][2]string{
		{Of(1, "card"), "1 card"},
		{Of(21, "home run"), "21 home runs"},
		{Of(1.2, "inning"), "1 inning"},
		{Phrase(1, "wild pitches"), "1 wild pitch"},
		{Phrase(1, "chances as middle man"), "1 chance as middle man"},
		{Phrase(1, "caught stealing"), "1 caught stealing"},
		{Phrase(0, "balls in play"), "0 balls in play"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
