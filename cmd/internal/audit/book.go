// Package audit checks a card set without playing it, explains each card, and
// compares two sets. It knows no game: it reads cards by their faces and asks
// the compiler for their odds.
package audit

import (
	"slices"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/fingerprint"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Book is a set with each card beside its evidence.
type Book struct {
	set    *schemas.CardSet
	Cards  []*Card
	byKey  map[Key]*Card
	scales map[scaleKey]*schemas.Scale
	// qualities is nil for a set that has none.
	qualities func(bb.PlayerID) schemas.PlayerQualities
	peers     map[peerKey][]peer
	// regularWorth is in rising order.
	regularWorth map[bb.Role][]bb.Fixed
}

// Key picks one card. A two-way player has two.
type Key struct {
	ID   bb.PlayerID
	Role bb.Role
}

// Card is one printed card and all that the set knows about it.
type Card struct {
	bb.Face
	Teams []bb.TeamID
	// Target is nil for a card that was added by hand.
	Target *schemas.Person
	// Regular says that he played enough for the accuracy standard to judge him.
	Regular bool
	// Edited says that the card no longer reads as it was compiled.
	Edited bool
	// Odds are those that the compiler recorded, against the opponents of its
	// trial replays. An edited card's are worked out afresh from the schedule.
	Odds schemas.CardOdds

	working   *schemas.CardWorking
	scheduled bb.Odds
	lines     []RealLine
}

// Open takes a set that has passed its Check.
func Open(set *schemas.CardSet) (*Book, error) {
	odds, err := compile.LeagueOdds(set)
	if err != nil {
		return nil, err
	}
	b := &Book{set: set, byKey: map[Key]*Card{}}
	if set.HistoryMaker != nil {
		b.qualities = set.HistoryMaker.Lookup()
	}
	teams := names.Teams(&set.Targets.Plan)
	for i, face := range set.Cards.Faces() {
		card := &Card{Face: face, Teams: teams[face.ID], Edited: true, Odds: odds[i], scheduled: odds[i].Overall, working: &schemas.CardWorking{}}
		b.Cards, b.byKey[card.Key()] = append(b.Cards, card), card
	}
	for i := range set.Targets.Batters {
		b.addTarget(bb.Batter, &set.Targets.Batters[i].Person)
	}
	for i := range set.Targets.Pitchers {
		b.addTarget(bb.Pitcher, &set.Targets.Pitchers[i].Person)
	}
	b.addWorkings(bb.Batter, set.Workings.Batters)
	b.addWorkings(bb.Pitcher, set.Workings.Pitchers)
	b.addRealLines()
	b.indexRatings()
	b.rankRegulars()
	return b, nil
}

func (b *Book) addTarget(role bb.Role, target *schemas.Person) {
	if card := b.byKey[Key{target.ID, role}]; card != nil {
		card.Target = target
		card.Regular = card.isPlayer() && target.Plate.PA >= b.set.Targets.League.RegularPA
	}
}

func (b *Book) addWorkings(role bb.Role, workings []schemas.CardWorking) {
	for i, w := range workings {
		card := b.byKey[Key{w.ID, role}]
		if card == nil {
			continue
		}
		card.working, card.Edited = &workings[i], w.Fingerprint != fingerprint.Of(card.Face)
		if !card.Edited {
			card.Odds.Overall, card.Odds.VsLeft, card.Odds.VsRight = w.Overall, w.VsLeft, w.VsRight
		}
	}
}

// Card returns a card, or nil.
func (b *Book) Card(key Key) *Card { return b.byKey[key] }

// Key returns the card's key.
func (c *Card) Key() Key { return Key{c.ID, c.Role} }

// PA is his real plate appearances, intentional walks and bunts aside.
func (c *Card) PA() int {
	if c.Target == nil {
		return 0
	}
	return c.Target.Plate.PA
}

// isPlayer is false of the cards that stand for nobody in particular.
func (c *Card) isPlayer() bool {
	return c.Target != nil && !c.Target.StandIn && c.ID != schemas.GenericBatter
}

// Of returns a player's cards, the busier first.
func (b *Book) Of(id bb.PlayerID) []*Card {
	cards := slices.DeleteFunc([]*Card{b.byKey[Key{id, bb.Batter}], b.byKey[Key{id, bb.Pitcher}]}, func(c *Card) bool { return c == nil })
	slices.SortStableFunc(cards, func(a, b *Card) int { return b.PA() - a.PA() })
	return cards
}
