package boxseat

import "testing"

// With a wider step, a runner such as 1987's leader has no rating near his steals.
func TestEachPointOfSBFSendsAboutHalfAsManyAgain(t *testing.T) {
	sent := map[int8]int{}
	for _, card := range standardDeck() {
		for sbf := card.StealSecond; sbf <= 8; sbf++ {
			sent[sbf]++
		}
	}
	for sbf := int8(3); sbf <= 8; sbf++ {
		if step := float64(sent[sbf]) / float64(sent[sbf-1]); step < 1.3 || step > 1.65 {
			t.Errorf("an SBF of %d goes on %d cards, and one lower on %d", sbf, sent[sbf], sent[sbf-1])
		}
	}
}
