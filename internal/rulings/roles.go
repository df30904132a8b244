package rulings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// RoleRating overrides how a man is used, and nothing on his card.
const RoleRating schemas.RatingName = "Role"

// roleSynonyms is keyed by loose spelling.
var roleSynonyms = map[string]habits.Role{
	"closer": habits.Closing, "setupman": habits.SetUp, "middlerelief": habits.Middle, "longrelief": habits.Long, "longman": habits.Long,
	"ph": habits.PinchHitter, "pr": habits.PinchRunner, "defence": habits.Defense, "defensivesubstitute": habits.Defense, "defensivereplacement": habits.Defense,
}

// SetsRole reports whether a ruling is for RoleRating.
func SetsRole(ruling schemas.Ruling) bool {
	return looseSpelling(string(ruling.Rating)) == looseSpelling(string(RoleRating))
}

// ParseRole reads the value of such a ruling.
func ParseRole(value string) (habits.Role, error) {
	if role, ok := roleSynonyms[looseSpelling(value)]; ok {
		return role, nil
	}
	var choices []string
	for role := range habits.Roles {
		if choices = append(choices, role.String()); looseSpelling(role.String()) == looseSpelling(value) {
			return role, nil
		}
	}
	return 0, fmt.Errorf("%q is not a role; choose from: %s", value, strings.Join(choices, ", "))
}

// CardFor says which of a man's cards records a role.
func CardFor(role habits.Role) bb.Role {
	if role >= habits.PinchHitter {
		return bb.Batter
	}
	return bb.Pitcher
}

func resolveRole(ruling schemas.Ruling, cards []Card) (int, []schemas.Override, error) {
	role, err := ParseRole(ruling.Value)
	if err != nil {
		return 0, nil, err
	}
	kind := CardFor(role)
	i := slices.IndexFunc(cards, func(c Card) bool { return c.ID == ruling.Player && c.Role == kind })
	if i < 0 || cmp.Or(ruling.Role, kind) != kind {
		return 0, nil, fmt.Errorf("%s is a role for a %s's card; check the player and his role", role, kind)
	}
	return i, []schemas.Override{{Rating: RoleRating, Value: role.String(), Reason: ruling.Reason}}, nil
}
