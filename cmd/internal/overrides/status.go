package overrides

import (
	"slices"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/schemas"
)

// Status says how an override stands between the file and the cards.
type Status string

// A refit puts a Waiting override on its card, and takes a TakenBack one off.
const (
	Applied   Status = "on the card"
	Waiting   Status = "waiting"
	TakenBack Status = "taken back"
)

// Change is an override of one rating.
type Change struct {
	Card *audit.Card
	schemas.Override
	Status Status
}

// Changes lists the file's overrides, and then those that only the cards still have.
func (l *List) Changes() (changes []Change) {
	for _, e := range l.entries {
		for _, o := range e.Overrides {
			change := Change{e.Card, o, Waiting}
			if slices.ContainsFunc(e.Card.Overrides(), func(on schemas.Override) bool {
				return sameRating(on, o) && plainValue(on.Value) == plainValue(o.Value) && on.Reason == o.Reason
			}) {
				change.Status = Applied
			}
			changes = append(changes, change)
		}
	}
	for _, card := range l.index.Cards {
		for _, o := range card.Overrides() {
			if !slices.ContainsFunc(changes, func(c Change) bool { return c.Card == card && sameRating(c.Override, o) }) {
				changes = append(changes, Change{card, o, TakenBack})
			}
		}
	}
	return changes
}

// plainValue drops what a card may spell otherwise than a person does.
func plainValue(value string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(value, " ", "")), "+")
}

// Problems lists the rows that fit no player or no rating.
func (l *List) Problems() (problems schemas.Problems) {
	for _, e := range l.entries {
		problems = append(problems, e.Problems...)
	}
	return problems
}
