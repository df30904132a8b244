package folder

import (
	"testing"

	"github.com/waxpack/waxpack/ingest/internal/retrosheet"
	"github.com/waxpack/waxpack/schemas"
)

func TestOnlyRetrosheetsIDsBecomeRetroIDs(t *testing.T) {
	s := &schemas.Season{SeasonInfo: schemas.SeasonInfo{Credits: []string{retrosheet.Notice}}, Players: []schemas.Player{{ID: "ott-m101"}, {ID: "walt-quimby"}}}
	if addRetroIDs(s); s.Players[0].RetroID != "ott-m101" || s.Players[1].RetroID != "" {
		t.Errorf("got %+v", s.Players)
	}
}
