// Package fingerprint tells whether a card still reads as it was compiled.
package fingerprint

import (
	"fmt"
	"hash/crc32"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Of sums up a card's ratings and rows, and not its name. It notices an honest
// edit and is no proof against forgery. Sets save it, so it must never change.
func Of(face bb.Face) string {
	var text []byte
	add := func(parts ...string) {
		for _, part := range parts {
			text = append(append(text, part...), 0)
		}
	}
	for _, rating := range face.Ratings {
		add(rating.Name, rating.Where, rating.Value)
	}
	for _, column := range face.Columns {
		for _, row := range column {
			add(row.Table, row.Roll, row.Result)
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text))
}
