// Package audit checks a card set without playing it, explains each card, and
// compares two sets. It knows no game: it reads cards by their faces and asks
// the compiler for their odds.
package audit

import (
	"slices"
	"sync"

	"github.com/waxpack/waxpack/compile"
	"github.com/waxpack/waxpack/internal/fingerprint"
	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/internal/skills"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Index holds a set's cards, each with its target, workings and real lines.
type Index struct {
	set    *schemas.CardSet
	Cards  []*Card
	byKey  map[Key]*Card
	scales map[scaleKey]*schemas.Scale
	// qualities is nil for a set that has none.
	qualities func(bb.PlayerID) schemas.PlayerQualities
	ranges    map[rangeKey][]scoreRange
	// scores and regularValues are in rising order.
	scores        map[rankKey][]bb.Fixed
	regularValues map[bb.Role][]bb.Fixed
	skills        func() *skills.Set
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
	fielding  []schemas.FieldingTarget
	// from is nil unless the card was picked or translated.
	from *schemas.TranslatedCard
}

// Open takes a set that has passed its Check.
func Open(set *schemas.CardSet) (*Index, error) {
	odds, err := compile.LeagueOdds(set)
	if err != nil {
		return nil, err
	}
	ix := &Index{set: set, byKey: map[Key]*Card{}, skills: sync.OnceValue(func() *skills.Set { return compile.Skills(set) })}
	if set.HistoryMaker != nil {
		ix.qualities = set.HistoryMaker.Lookup()
	}
	teams := names.Teams(&set.Targets.Plan)
	for i, face := range set.Cards.Faces() {
		card := &Card{Face: face, Teams: teams[face.ID], Edited: true, Odds: odds[i], scheduled: odds[i].Overall, working: &schemas.CardWorking{}}
		ix.Cards, ix.byKey[card.Key()] = append(ix.Cards, card), card
	}
	for i := range set.Targets.Batters {
		ix.addTarget(bb.Batter, &set.Targets.Batters[i].Person, set.Targets.Batters[i].Fielding)
	}
	for i := range set.Targets.Pitchers {
		ix.addTarget(bb.Pitcher, &set.Targets.Pitchers[i].Person, nil)
	}
	ix.addWorkings(bb.Batter, set.Workings.Batters)
	ix.addWorkings(bb.Pitcher, set.Workings.Pitchers)
	ix.addRealLines()
	ix.indexRatings()
	ix.indexScores()
	ix.rankRegulars()
	return ix, nil
}

func (ix *Index) addTarget(role bb.Role, target *schemas.Person, fielding []schemas.FieldingTarget) {
	if card := ix.byKey[Key{target.ID, role}]; card != nil {
		card.Target, card.fielding, card.from = target, fielding, ix.set.Translation.Card(target.ID, role)
		card.Regular = card.isPlayer() && target.Plate.PA >= ix.set.Targets.League.RegularPA
	}
}

func (ix *Index) addWorkings(role bb.Role, workings []schemas.CardWorking) {
	for i, w := range workings {
		card := ix.byKey[Key{w.ID, role}]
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
func (ix *Index) Card(key Key) *Card { return ix.byKey[key] }

// Key returns the card's key.
func (c *Card) Key() Key { return Key{c.ID, c.Role} }

// PA is his real plate appearances, intentional walks and bunts aside.
func (c *Card) PA() int {
	if c.Target == nil {
		return 0
	}
	return c.Target.Plate.PA
}

// isPlayer is false for stand-ins and the generic batter.
func (c *Card) isPlayer() bool {
	return c.Target != nil && !c.Target.StandIn && c.ID != schemas.GenericBatter
}

// Of returns a player's cards, the busier first.
func (ix *Index) Of(id bb.PlayerID) []*Card {
	cards := slices.DeleteFunc([]*Card{ix.byKey[Key{id, bb.Batter}], ix.byKey[Key{id, bb.Pitcher}]}, func(c *Card) bool { return c == nil })
	slices.SortStableFunc(cards, func(a, b *Card) int { return b.PA() - a.PA() })
	return cards
}
