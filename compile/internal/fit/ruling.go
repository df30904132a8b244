package fit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// applyRulings fixes ratings on the finished cards. It comes last, so that no
// other card can feel it.
func applyRulings(set *schemas.CardSet, compiler Compiler, rulings []schemas.Ruling) error {
	var problems schemas.Problems
	faces := set.Cards.Faces()
	for _, ruling := range rulings {
		if err := applyRuling(set, compiler, faces, ruling); err != nil {
			problems = append(problems, schemas.Problem{Severity: schemas.Error, File: ruling.File, Row: ruling.Row, Message: err.Error()})
		}
	}
	return problems.Err()
}

func applyRuling(set *schemas.CardSet, compiler Compiler, faces []bb.Face, ruling schemas.Ruling) error {
	var choices []string
	for _, face := range faces {
		if face.ID != ruling.Player || ruling.Role != "" && ruling.Role != face.Role {
			continue
		}
		var overrides []schemas.Override
		for _, rating := range face.Ratings {
			choices = append(choices, strings.TrimSpace(rating.Name+" "+rating.Where))
			if !strings.EqualFold(rating.Name, string(ruling.Rating)) || ruling.Where != "" && !strings.EqualFold(rating.Where, ruling.Where) {
				continue
			}
			// With no place named, it is both sides, or his first position.
			if overrides == nil || rating.Where == string(bb.SplitVsRight) {
				overrides = append(overrides, schemas.Override{Rating: schemas.RatingName(rating.Name), Where: rating.Where, Value: ruling.Value, Reason: ruling.Reason})
			}
		}
		if overrides == nil {
			continue
		}
		workings := set.Workings.Batters
		if face.Role == bb.Pitcher {
			workings = set.Workings.Pitchers
		}
		card := slices.IndexFunc(workings, func(w schemas.CardWorking) bool { return w.ID == face.ID })
		workings[card].Overrides = append(workings[card].Overrides, overrides...)
		if err := compiler.Overrule(face.Role, card, &workings[card]); err != nil {
			workings[card].Overrides = workings[card].Overrides[:len(workings[card].Overrides)-len(overrides)]
			return fmt.Errorf("%s, %s: %w", face.Name, ruling.Rating, err)
		}
		return nil
	}
	if choices == nil {
		return fmt.Errorf("%s has no such card; check the player", ruling.Player)
	}
	return fmt.Errorf("%s has no rating %q; choose from: %s", ruling.Player, strings.TrimSpace(string(ruling.Rating)+" "+ruling.Where), strings.Join(choices, ", "))
}
