package celltext

import "testing"

func TestWhole(t *testing.T) {
	for cell, want := range map[string]int{
		"10": 10, "010": 10, "+10": 10, " 10 ": 10, "10.0": 10, "10,00": 10, "1.0E+01": 10, "1,00e1": 10, "1.1E+01": 11,
		"'10": 10, `="10"`: 10, "１０": 10, "−3": -3, "0.000": 0, "1 457": 1457, "1.000E+03": 1000,
	} {
		if got, ok := Whole(cell); got != want || !ok {
			t.Errorf("%q is %d (%t), want %d", cell, got, ok, want)
		}
	}
	for _, cell := range []string{"", "ten", "10.5", "1,457", "1.000", "12,000", "0x10", "1_0", "NaN", "Inf", "1e99", "1e999", "3 4"} {
		if got, ok := Whole(cell); ok {
			t.Errorf("%q is taken for %d", cell, got)
		}
	}
}
