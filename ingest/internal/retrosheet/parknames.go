package retrosheet

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"

	"github.com/gocarina/gocsv"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// parkNaming is one of the names that a park has had. Its id is the one in the
// play-by-play; see Notice.
type parkNaming struct {
	Park bb.ParkID `csv:"park"`
	// Renamed is the first season of this name, or 0 for the park's first name.
	Renamed int    `csv:"renamed"`
	Name    string `csv:"name"`
}

// Each park's names are in order of date.
//
//go:embed parknames.csv
var parkNamesCSV string

var parkNamings = sync.OnceValue(func() (namings []parkNaming) {
	if err := gocsv.UnmarshalString(parkNamesCSV, &namings); err != nil {
		panic(err)
	}
	return namings
})

// parkName returns what a park was called in a year, or "" if that is unknown.
// A list of parks has the last word, unless it only gives the name of another
// year, as Retrosheet's does, or numbers it, as in "Yankee Stadium I".
func (d directory) parkName(id bb.ParkID, year int) string {
	listed, then := d.parks[id], ""
	unnumbered, _, _ := strings.Cut(listed, ";")
	unnumbered = strings.TrimRight(unnumbered, " IV")
	for _, naming := range parkNamings() {
		if naming.Park != id {
			continue
		}
		if naming.Renamed <= year {
			then = naming.Name
		}
		if strings.EqualFold(naming.Name, unnumbered) {
			listed = ""
		}
	}
	return cmp.Or(listed, then, d.parks[id])
}
