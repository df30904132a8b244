package grid

import (
	"testing"
	"unicode/utf8"

	"github.com/waxpack/waxpack/internal/source"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"a,b,c\n1,\"2\",3\r\n", "sep=;\na;b;c\n", "\"a,b,c\"\n\"1,2,3\"\n", "\xff\xfea\x00,\x00b\x00", "Jos\xe9,1,2", "\xb0\xa1\xb3\xaa,1",
		"<table><tr><td rowspan=2 colspan=2>a<td>b<tr><td>c</table>", "PK\x03\x04",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		sheets, _, _ := Read(source.File{Name: "input", Data: data}, "")
		for _, sheet := range sheets {
			for _, row := range sheet.Rows {
				if len(row.Filled()) == 0 || row.Number < 1 {
					t.Errorf("row %d is %q", row.Number, row.Cells)
				}
				for _, cell := range row.Cells {
					if !utf8.ValidString(cell) {
						t.Errorf("%q is not UTF-8", cell)
					}
				}
			}
		}
	})
}
