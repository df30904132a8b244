package audit

import (
	"cmp"

	"github.com/waxpack/waxpack/internal/names"
	"github.com/waxpack/waxpack/schemas"
)

// ExplainPlayer explains each card of the player with a name or id, in the set at path.
func ExplainPlayer(path, name string) (cards []Explanation, err error) {
	set, err := schemas.ReadCardSet(path)
	if err != nil {
		return nil, err
	}
	player, err := names.OfSet(set).Find(name)
	if err != nil {
		return nil, err
	}
	index, err := Open(set)
	if err != nil {
		return nil, err
	}
	for _, card := range index.Of(player.ID) {
		cards = append(cards, index.Explain(card))
	}
	return cards, nil
}

// FindMatchup is [NewMatchup] for two names or ids, in the set at path.
func FindMatchup(path, player, against string, situation Situation) (*Matchup, error) {
	set, err := schemas.ReadCardSet(path)
	if err != nil {
		return nil, err
	}
	index := names.OfSet(set)
	first, errFirst := index.Find(player)
	second, errSecond := index.Find(against)
	if err := cmp.Or(errFirst, errSecond); err != nil {
		return nil, err
	}
	return NewMatchup(set, first, second, situation)
}
