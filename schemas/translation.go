package schemas

import (
	"fmt"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Translation says where the cards of a set came from, when they were picked
// from several seasons or moved to another era. Such cards leave the set's real
// lines on purpose, and are judged against their targets.
type Translation struct {
	// Era is a year, "neutral", or "none" for picked cards that keep their raw rates.
	Era string `json:"era"`
	// Picked says that the teams were picked, and never played each other.
	Picked bool `json:"picked,omitempty"`
	// Cards leaves out stand-ins and the generic batter.
	Cards []TranslatedCard `json:"cards"`
}

// TranslatedCard is one card's seasons, and its line before it was moved.
type TranslatedCard struct {
	ID   bb.PlayerID `json:"id"`
	Role bb.Role     `json:"role" jsonschema:"enum=batter,enum=pitcher"`
	// Player is the man's id in his source, which all his cards share.
	Player    bb.PlayerID `json:"player_id"`
	FirstYear int         `json:"first_year"`
	LastYear  int         `json:"last_year"`
	// Clubs are his real ones, the one that he played most for first.
	Clubs []bb.TeamID `json:"clubs"`
	// PA is the plate appearances of his real line, as [PlateTarget] counts them.
	PA int `json:"pa"`
	// Own is his line against average opponents in an average park of his own
	// league. League is the mean line of his peers there, and Era that of his peers now.
	Own    bb.Odds `json:"own"`
	League bb.Odds `json:"league"`
	Era    bb.Odds `json:"era"`
}

// Years is the card's year or span, such as 1962-1966. It is empty if the source has no year.
func (c *TranslatedCard) Years() string {
	if c.FirstYear == c.LastYear {
		return strings.TrimPrefix(fmt.Sprint(c.FirstYear), "0")
	}
	return fmt.Sprintf("%d-%d", c.FirstYear, c.LastYear)
}

// Conditions words the era, such as "1996 conditions". It is empty if t is nil.
func (t *Translation) Conditions() string {
	switch {
	case t == nil:
		return ""
	case t.Era == "none":
		return "their own years' conditions"
	}
	return t.Era + " conditions"
}

// Card returns a card's entry, or nil if it has none or t is nil.
func (t *Translation) Card(id bb.PlayerID, role bb.Role) *TranslatedCard {
	for i := 0; t != nil && i < len(t.Cards); i++ {
		if card := &t.Cards[i]; card.ID == id && card.Role == role {
			return card
		}
	}
	return nil
}
