package retrosheet

import (
	"testing"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func TestAParkHasItsNameOfTheYear(t *testing.T) {
	for _, c := range []struct {
		park         bb.ParkID
		year         int
		listed, want string
	}{
		{"NYC16", 1927, "", "Yankee Stadium"},
		{"NYC16", 1927, "Yankee Stadium I", "Yankee Stadium"},
		{"CLE08", 1996, "Progressive Field", "Jacobs Field"},
		{"CLE08", 2008, "", "Progressive Field"},
		{"CHI12", 1996, "Guaranteed Rate Field;U.S. Cellular Field", "Comiskey Park"},
		{"CLE08", 1996, "The Jake", "The Jake"},
		{"ELK01", 1996, "Elk Field II", "Elk Field II"},
		{"ELK01", 1996, "", ""},
	} {
		d := directory{parks: map[bb.ParkID]string{c.park: c.listed}}
		if got := d.parkName(c.park, c.year); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
