package folder

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"

	"github.com/waxpack/waxpack/ingest/internal/retrosheet"
	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/schemas"
)

// listedIDs has the ids of the players, teams and parks that have been read,
// each under its own spelling and under its [table.Code].
type listedIDs map[reflect.Type]map[string]string

func idsOf(s *schemas.Season) listedIDs {
	ids := listedIDs{}
	for _, p := range s.Players {
		list(ids, p.ID)
	}
	for _, t := range s.Teams {
		list(ids, t.ID)
	}
	for _, p := range s.Parks {
		list(ids, p.ID)
	}
	return ids
}

func list[ID ~string](ids listedIDs, id ID) {
	typ, text := reflect.TypeFor[ID](), string(id)
	if ids[typ] == nil {
		ids[typ] = map[string]string{}
	}
	ids[typ][text] = text
	if code := table.Code(text); ids[typ][code] == "" {
		ids[typ][code] = text
	}
}

var retroID = regexp.MustCompile(`^[a-z][a-z-]{3}[a-z]\d{3}$`)

// addRetroIDs completes a folder that was made from Retrosheet's files before
// players.csv had a retro_id column. The notice alone does not show that, since
// any league that is measured against a built-in season has it too.
func addRetroIDs(s *schemas.Season) {
	if !slices.Contains(s.Credits, retrosheet.Notice) || slices.ContainsFunc(s.Players, func(p schemas.Player) bool { return p.RetroID != "" }) {
		return
	}
	for i, p := range s.Players {
		if retroID.MatchString(string(p.ID)) {
			s.Players[i].RetroID = p.ID
		}
	}
}

// spelling returns the listed id that differs from text only in letter case or a full stop, or else text.
func (ids listedIDs) spelling(typ reflect.Type, text string) string {
	listed := ids[typ]
	if id, found := listed[text]; found {
		return id
	}
	return cmp.Or(listed[table.Code(text)], text)
}
