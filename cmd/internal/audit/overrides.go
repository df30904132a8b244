package audit

import (
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
)

// Matched is a file of overrides set against one season's players.
type Matched struct {
	Rulings   []schemas.Ruling
	Unmatched []schemas.UnmatchedOverride
	// Problems has a warning for each that is unmatched, and an error for each
	// that fits several players.
	Problems schemas.Problems
}

// Match turns the names in rulings into ids.
func Match(rulings []schemas.Ruling, targets *schemas.Targets) (m Matched) {
	if len(rulings) == 0 {
		return m
	}
	index := names.OfTargets(targets)
	for _, ruling := range rulings {
		player, err := index.Exact(string(ruling.Player))
		if err == nil {
			ruling.Player = player.ID
			m.Rulings = append(m.Rulings, ruling)
			continue
		}
		problem := schemas.Problem{Severity: schemas.Error, File: ruling.File, Row: ruling.Row, Column: "player", Message: err.Error()}
		if _, nobody := errors.AsType[*names.NoMatch](err); nobody {
			problem.Severity, problem.Message = schemas.Warning, "the override is left out, because "+problem.Message
			m.Unmatched = append(m.Unmatched, schemas.UnmatchedOverride{Player: string(ruling.Player), Override: ruling.Override})
		}
		m.Problems = append(m.Problems, problem)
	}
	return m
}

func (ix *Index) unmatched() (findings []Finding) {
	for _, o := range ix.set.Workings.Unmatched {
		findings = append(findings, Finding{Severity: schemas.Warning, Code: UnmatchedOverride,
			Message: fmt.Sprintf("no player matches %q, so his %s was not set to %s", o.Player, ratingLabel(string(o.Rating), o.Where), o.Value)})
	}
	return findings
}
