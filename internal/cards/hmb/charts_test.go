package hmb

import "testing"

func TestTotalsReadBack(t *testing.T) {
	for totals := Totals(0); totals <= AllTotals; totals += 4 {
		var read Totals
		if err := read.UnmarshalText([]byte(totals.String())); err != nil || read != totals {
			t.Fatalf("%s reads back as %s, %v", totals, read, err)
		}
	}
	for _, text := range []string{"", "1", "13", "7-4", "2-", "2,,3", "seven"} {
		if new(Totals).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestEveryRollHasOneReading(t *testing.T) {
	if err := new(Standard()).Check(); err != nil {
		t.Error(err)
	}
	for name, spoil := range map[string]func(*Charts){
		"no starter":      func(c *Charts) { c.Starters[4] = 0 },
		"two starters":    func(c *Charts) { c.Starters[4] |= 1 << 7 },
		"two calls":       func(c *Charts) { c.HitAndRun |= 1 << 7 },
		"safe and caught": func(c *Charts) { c.Caught |= 1 << 7 },
	} {
		charts := Standard()
		if spoil(&charts); charts.Check() == nil {
			t.Errorf("charts with %s passed", name)
		}
	}
}

func TestABatterWithTwoQualitiesTakesTheHigherBuntRange(t *testing.T) {
	for q, want := range map[Qualities]int{
		{Stoic, None, SadSack}: 6, {Stoic, None, SemiSadSack}: 5, {DoubleActive, None, SemiSadSack}: 6, {Stoic, None, None}: 0, {None, None, None}: 2,
	} {
		if got := Standard().Bunt[q.BuntRow()]; got != want {
			t.Errorf("%v bunts up to %d, want %d", q, got, want)
		}
	}
}
