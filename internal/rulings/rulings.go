// Package rulings reads an override as a person wrote it: which card it is
// for, and which of that card's ratings.
package rulings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Card is a card that a ruling may be for, and its plate appearances.
type Card struct {
	*bb.Face
	PA int
}

// Resolve returns the place among cards of the one that a ruling is for, and
// the overrides that it asks for, named as the card names its ratings. The
// ruling's Player is an id. It does not check a rating's value.
func Resolve(ruling schemas.Ruling, cards []Card) (int, []schemas.Override, error) {
	if SetsRole(ruling) {
		return resolveRole(ruling, cards)
	}
	var his []int
	for i, card := range cards {
		if card.ID == ruling.Player && (ruling.Role == "" || ruling.Role == card.Role) {
			his = append(his, i)
		}
	}
	if his == nil {
		return 0, nil, fmt.Errorf("%s has no %s; check the player and his role", ruling.Player, strings.TrimSpace(string(ruling.Role)+" card"))
	}
	slices.SortStableFunc(his, func(a, b int) int { return cmp.Compare(cards[b].PA, cards[a].PA) })
	// A card's own spelling goes first, since H/R and HR are different ratings.
	for _, spell := range []func(string) string{strings.ToLower, looseSpelling} {
		for _, i := range his {
			if overrides := cards[i].overridesFor(ruling, spell); overrides != nil {
				return i, overrides, nil
			}
		}
	}
	var choices []string
	for _, i := range his {
		for _, rating := range cards[i].Ratings {
			if choice := ratingAt(rating.Name, rating.Where); !slices.Contains(choices, choice) {
				choices = append(choices, choice)
			}
		}
	}
	return 0, nil, fmt.Errorf("%s has no rating %q; choose from: %s", cards[his[0]].Name, ratingAt(string(ruling.Rating), ruling.Where), strings.Join(append(choices, string(RoleRating)), ", "))
}

func ratingAt(rating, where string) string { return strings.TrimSpace(rating + " " + where) }

func looseSpelling(text string) string { return strings.ReplaceAll(names.Fold(text), " ", "") }

func (c Card) overridesFor(ruling schemas.Ruling, spell func(string) string) (overrides []schemas.Override) {
	asked := spell(ratingAt(string(ruling.Rating), ruling.Where))
	for _, rating := range c.Ratings {
		// With no side or position named, it is both sides, or his first position.
		byDefault := overrides == nil || rating.Where == string(bb.SplitVsRight)
		named := asked == spell(ratingAt(rating.Name, rating.Where)) || asked == spell(rating.Name+" at "+rating.Where)
		if named || asked == spell(rating.Name) && byDefault {
			overrides = append(overrides, schemas.Override{Rating: schemas.RatingName(rating.Name), Where: rating.Where, Value: ruling.Value, Reason: ruling.Reason})
		}
	}
	return overrides
}
