package fit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/internal/fingerprint"
	"github.com/waxpack/waxpack/internal/jsondoc"
	"github.com/waxpack/waxpack/internal/rulings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// finishedCard is a card that the solver is done with.
type finishedCard struct {
	bb.Face
	// index is its place among the cards of its role.
	index, pa int
	working   *schemas.CardWorking
}

func finishedCards(set *schemas.CardSet) (cards []finishedCard) {
	for i, face := range set.Cards.Faces() {
		if face.Role == bb.Batter {
			cards = append(cards, finishedCard{face, i, set.Targets.Batters[i].Plate.PA, &set.Workings.Batters[i]})
		} else {
			i -= len(set.Targets.Batters)
			cards = append(cards, finishedCard{face, i, set.Targets.Pitchers[i].Plate.PA, &set.Workings.Pitchers[i]})
		}
	}
	return cards
}

// ApplyOverrides sets ratings on the finished cards, and then takes every card's
// fingerprint. It comes last, so that an override changes no other card.
func ApplyOverrides(set *schemas.CardSet, compiler Compiler, requests []schemas.Ruling) error {
	var problems schemas.Problems
	cards := finishedCards(set)
	report := func(request schemas.Ruling, err error) {
		if err != nil {
			problems = append(problems, schemas.Problem{Severity: schemas.Error, File: request.File, Row: request.Row, Message: err.Error()})
		}
	}
	for _, request := range requests {
		if !rulings.SetsRole(request) {
			report(request, applyOverride(compiler, cards, request))
		}
	}
	// Roles are recorded afterwards, since a game's compiler knows only its own ratings.
	roles := newRoles{}
	for _, request := range requests {
		if rulings.SetsRole(request) {
			report(request, roles.add(set, cards, request))
		}
	}
	if problems != nil {
		return problems
	}
	for i := range set.Targets.Plan.Clubs {
		roles.apply(&set.Targets.Plan.Clubs[i], set.Targets.Pitchers)
	}
	after := cards
	if len(requests) > 0 {
		after = finishedCards(set)
	}
	for i, card := range after {
		card.working.Fingerprint = fingerprint.Of(card.Face)
		if len(card.working.Overrides) > 0 {
			card.noteRefit(cards[i].Face)
		}
	}
	return nil
}

// resolve returns the card that a request is for, and the overrides that it asks for.
func resolve(cards []finishedCard, request schemas.Ruling) (finishedCard, []schemas.Override, error) {
	choices := make([]rulings.Card, len(cards))
	for i := range cards {
		choices[i] = rulings.Card{Face: &cards[i].Face, PA: cards[i].pa}
	}
	i, overrides, err := rulings.Resolve(request, choices)
	return cards[i], overrides, err
}

func applyOverride(compiler Compiler, cards []finishedCard, request schemas.Ruling) error {
	card, overrides, err := resolve(cards, request)
	if err != nil {
		return err
	}
	if err := card.override(compiler, overrides); err != nil {
		return fmt.Errorf("%s, %s: %w", card.Name, overrides[0].Rating, err)
	}
	return nil
}

func (c finishedCard) override(compiler Compiler, overrides []schemas.Override) error {
	earlier := c.working.Overrides
	for _, o := range overrides {
		if i := overrideOf(earlier, string(o.Rating), o.Where); i >= 0 {
			return fmt.Errorf("an earlier override sets it to %s; keep one", earlier[i].Value)
		}
	}
	c.working.Overrides = slices.Concat(earlier, overrides)
	err := compiler.Override(c.Role, c.index, c.working)
	if err != nil {
		c.working.Overrides = earlier
	}
	return err
}

func overrideOf(overrides []schemas.Override, rating, where string) int {
	return slices.IndexFunc(overrides, func(o schemas.Override) bool { return string(o.Rating) == rating && o.Where == where })
}

// noteRefit spells each override as the card prints it, and records the other
// ratings that the refit moved. An overridden rating's working stays, to show
// what it would have been.
func (c finishedCard) noteRefit(before bb.Face) {
	for _, rating := range c.Ratings {
		if i := overrideOf(c.working.Overrides, rating.Name, rating.Where); i >= 0 {
			c.working.Overrides[i].Value = rating.Value
			continue
		}
		for i, w := range c.working.Ratings {
			if string(w.Rating) == rating.Name && w.Where == rating.Where && !slices.Contains(before.Ratings, rating) {
				c.working.Ratings[i].Value = rating.Value
			}
		}
	}
}

// SetRating sets an override of a rating that is on the card's face. An error leaves the card as it was.
func SetRating(card interface{ Ratings() []common.Rating }, o schemas.Override) error {
	ratings := card.Ratings()
	rating := ratings[slices.IndexFunc(ratings, func(r common.Rating) bool { return r.Name == string(o.Rating) && r.Where == o.Where })]
	if err := rating.Set(o.Value); err != nil {
		return err
	}
	if faults := jsondoc.Check(card); faults != nil {
		return errors.Join(errors.New(faults[0].Message), rating.Set(rating.Value))
	}
	return nil
}

// SideOf returns the column that an override of a column's rating is for.
func SideOf(o schemas.Override) bb.Side {
	if o.Where == string(bb.SplitVsLeft) {
		return bb.VsLeft
	}
	return bb.VsRight
}

// Overridden reports whether any of the ratings is overridden on a card.
func Overridden(w *schemas.CardWorking, ratings ...schemas.RatingName) bool {
	return slices.ContainsFunc(w.Overrides, func(o schemas.Override) bool { return slices.Contains(ratings, o.Rating) })
}
