package spreadsheet

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/internal/sharedtest"
)

var update = flag.Bool("update", false, "rewrite docs/reference/headers.md")

func TestManualListsEveryHeader(t *testing.T) {
	var page strings.Builder
	for i, m := range meanings {
		if i == 0 || m.field != meanings[i-1].field {
			fmt.Fprintf(&page, "\n- `%s`:", m.field)
		} else {
			page.WriteString(";")
		}
		page.WriteString(" " + m.headers)
		if m.kinds == fieldKinds[m.field] {
			continue
		}
		var only []string
		for k := batting; k <= standings; k <<= 1 {
			if m.kinds&k != 0 {
				only = append(only, k.String())
			}
		}
		fmt.Fprintf(&page, " (%s)", strings.Join(only, ", "))
	}
	sharedtest.Reference(t, "headers.md", page.String()+"\n", *update)
}
