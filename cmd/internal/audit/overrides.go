package audit

import (
	"errors"
	"fmt"

	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/rulings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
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
func Match(written []schemas.Ruling, targets *schemas.Targets) Matched {
	if len(written) == 0 {
		return Matched{}
	}
	return match(written, names.OfTargets(targets))
}

func match(written []schemas.Ruling, index *names.Index) (m Matched) {
	for _, ruling := range written {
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

// Resolved is the card that a ruling is for and the ratings that it sets, or else why it has none.
type Resolved struct {
	Card      *Card
	Overrides []schemas.Override
	Problems  schemas.Problems
}

// Resolve reads each ruling as the compiler would, short of checking its value.
func (ix *Index) Resolve(written []schemas.Ruling) []Resolved {
	cards, players := make([]rulings.Card, len(ix.Cards)), names.OfTargets(&ix.set.Targets)
	for i, c := range ix.Cards {
		cards[i] = rulings.Card{Face: &c.Face, PA: c.PA()}
	}
	all := make([]Resolved, len(written))
	for n, ruling := range written {
		if matched := match(written[n:n+1], players); matched.Rulings == nil {
			all[n].Problems = matched.Problems
		} else if i, overrides, err := rulings.Resolve(matched.Rulings[0], cards); err != nil {
			all[n].Problems = schemas.Problems{{Severity: schemas.Error, File: ruling.File, Row: ruling.Row, Message: err.Error()}}
		} else {
			all[n] = Resolved{Card: ix.Cards[i], Overrides: overrides}
		}
	}
	return all
}

// Overrides lists those that the card was compiled with.
func (c *Card) Overrides() []schemas.Override { return c.working.Overrides }

// Rulings asks again for the overrides that the set was compiled with.
func (ix *Index) Rulings() (all []schemas.Ruling) {
	for _, c := range ix.Cards {
		for _, o := range c.Overrides() {
			all = append(all, schemas.Ruling{Player: c.ID, Role: c.Role, Override: o})
		}
	}
	for _, o := range ix.set.Workings.Unmatched {
		all = append(all, schemas.Ruling{Player: bb.PlayerID(o.Player), Override: o.Override})
	}
	return all
}

func (ix *Index) unmatched() (findings []Finding) {
	for _, o := range ix.set.Workings.Unmatched {
		findings = append(findings, Finding{Severity: schemas.Warning, Code: UnmatchedOverride,
			Message: fmt.Sprintf("no player matches %q, so his %s was not set to %s", o.Player, RatingLabel(string(o.Rating), o.Where), o.Value)})
	}
	return findings
}
