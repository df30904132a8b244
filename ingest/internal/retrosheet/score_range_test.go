package retrosheet

import (
	"fmt"
	"strings"
	"testing"
)

// elksField has the Elks field each ball ten times with the bases empty, so that shares come out in tenths.
func elksField(balls ...string) (records string) {
	inning := 0
	for range 10 {
		for _, ball := range balls {
			inning++
			top, bottom := fmt.Sprintf("play,%d,0,o1,??,,", inning), fmt.Sprintf("play,%d,1,e1,??,,K ", inning)
			strikeouts := 2
			if strings.ContainsAny(ball[:1], "SDE") {
				strikeouts = 3
			}
			records += top + ball + " " + strings.Repeat(top+"K ", strikeouts) + strings.Repeat(bottom, 3)
		}
	}
	return records
}

func TestHitsAreChargedToFielders(t *testing.T) {
	for _, c := range []struct {
		balls []string
		want  map[string]string
	}{
		{[]string{"S7/G", "63/G"}, map[string]string{"e5 3B HitsCharged": "6", "e6 SS HitsCharged": "4", "e7 LF HitsCharged": "0", "e6 SS RangePlays": "10", "e6 SS ZonePlays": ""}},
		{[]string{"D9/G"}, map[string]string{"e3 1B HitsCharged": "10", "e4 2B HitsCharged": "0"}},
		{[]string{"S7/F", "8/F"}, map[string]string{"e7 LF HitsCharged": "9", "e8 CF HitsCharged": "1", "e8 CF RangePlays": "10"}},
		// A hit that names no fielder is shared as those that do.
		{[]string{"S5/G", "S/G"}, map[string]string{"e5 3B HitsCharged": "20"}},
		{[]string{"E6/G", "S5/BG", "5/P5F"}, map[string]string{"e6 SS HitsCharged": "0", "e6 SS RangePlays": "0", "e5 3B HitsCharged": "0", "e5 3B RangePlays": "0"}},
		// The only shortstop is the average one.
		{[]string{"S7/G56", "63/G56"}, map[string]string{"e6 SS ZonePlays": "10", "e6 SS ExpectedZonePlays": "10", "e6 SS ExpectedPlays": "10", "e6 SS ExpectedHits": "4"}},
	} {
		s := mustRead(t, gameFiles(gameText(elksField(c.balls...))))
		for path, want := range c.want {
			if got := lookUp(s, "Fielding "+path); got != want {
				t.Errorf("%v: %s is %q, want %q", c.balls, path, got, want)
			}
		}
	}
}
