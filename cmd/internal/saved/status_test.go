package saved

import "testing"

func TestALimitOfNoneIsPutInWords(t *testing.T) {
	for want, spent := range map[string]Spent{
		"1 of 2 starts":                 {Of: "starts", Used: 1, Limit: 2},
		"no AB vs LH allowed":           {Of: "AB vs LH"},
		"1 AB vs LH, with none allowed": {Of: "AB vs LH", Used: 1},
	} {
		if got := spent.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
