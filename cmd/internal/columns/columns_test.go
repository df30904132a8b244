package columns

import (
	"strings"
	"testing"
)

func TestWideNamesLineUp(t *testing.T) {
	var got strings.Builder
	Print(&got, "lr", [][]string{{"Name", "HR", "SB"}, {"王貞治", "55", "6"}, {"Pen\u0303a", "7", "12"}})
	if want := "Name    HR  SB\n王貞治  55   6\nPen\u0303a     7  12\n"; got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}
