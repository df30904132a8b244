package celltext

import "testing"

var (
	changed = []string{"=1+1", "+1", "-2", "@SUM(A1)", "\t=1", " Ruth", "'=1+1", "007", "1E5", "3-4", "1.50", "123456789012", "MAR01", "8-May", "True"}
	safe    = []string{"", "'", "Babe Ruth", "O'Neill", "'Tis Herself", "7027", "0", "BOS07", "2B", "mayw101", "May", "유영찬", "2024.csv, row 3"}
)

func TestGuard(t *testing.T) {
	for _, text := range changed {
		if got := Guard(text); got != "'"+text {
			t.Errorf("Guard(%q) = %q", text, got)
		}
	}
	for _, text := range safe {
		if Guard(text) != text || Unguard(text) != text {
			t.Errorf("%q is guarded as %q and unguarded as %q", text, Guard(text), Unguard(text))
		}
	}
}

func FuzzRoundTrip(f *testing.F) {
	for _, text := range append(changed, safe...) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got := Unguard(Guard(text)); got != text {
			t.Errorf("%q came back as %q", text, got)
		}
	})
}
