package cards

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/cmd/internal/cardview"
	"github.com/waxpack/waxpack/internal/celltext"
	"github.com/waxpack/waxpack/internal/habits"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/rulings"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

func labelOf(o schemas.Override) string { return audit.RatingLabel(string(o.Rating), o.Where) }

func (x *indexed) scale(role bb.Role, rating schemas.RatingName) *schemas.Scale {
	scales := x.set.Workings.Scales
	if i := slices.IndexFunc(scales, func(s schemas.Scale) bool { return s.Role == role && s.Rating == rating }); i >= 0 {
		return &scales[i]
	}
	return nil
}

// settable gives a card's ratings with their present values, less those such as a hand that come straight from the season.
func (x *indexed) settable(card *audit.Card) (ratings []schemas.Override) {
	role := schemas.Override{Rating: rulings.RoleRating}
	for _, r := range card.Ratings {
		o := schemas.Override{Rating: schemas.RatingName(r.Name), Where: r.Where, Value: r.Value}
		if x.scale(card.Role, o.Rating) != nil {
			ratings = append(ratings, o)
		}
	}
	if i := slices.IndexFunc(card.Overrides(), func(o schemas.Override) bool { return o.Rating == role.Rating }); i >= 0 {
		role.Value = card.Overrides()[i].Value
	}
	return append(ratings, role)
}

// valuesOf lists those of a rating's scale and of the set's cards, numbers in their order.
func (x *indexed) valuesOf(c proposal) (values []string) {
	if c.Rating == rulings.RoleRating {
		for role := range habits.Roles {
			if rulings.CardFor(role) == c.card.Role {
				values = append(values, role.String())
			}
		}
		return values
	}
	if scale := x.scale(c.card.Role, c.Rating); scale != nil {
		values = slices.Clone(scale.Values)
	}
	for _, card := range x.index.Cards {
		for _, r := range card.Ratings {
			if card.Role == c.card.Role && r.Name == string(c.Rating) {
				values = append(values, r.Value)
			}
		}
	}
	slices.SortFunc(values, func(a, b string) int {
		x, _ := strconv.Atoi(a)
		y, _ := strconv.Atoi(b)
		return cmp.Or(cmp.Compare(x, y), strings.Compare(a, b))
	})
	return slices.DeleteFunc(slices.Compact(values), func(value string) bool { return value == "" })
}

// proposal is an override that a form asks for. Its value is empty until one is typed.
type proposal struct {
	card   *audit.Card
	player cardview.Player
	schemas.Override
	// now is the value on the card.
	now string
}

func (s namedSet) proposal(r *http.Request) (c proposal, err error) {
	if c.card, c.player, err = s.card(r); err != nil {
		return c, err
	}
	// A file may override a rating that no page offers, and that can be taken back too.
	offered := s.settable(c.card)
	all := slices.Clone(offered)
	for _, printed := range c.card.Ratings {
		all = append(all, schemas.Override{Rating: schemas.RatingName(printed.Name), Where: printed.Where, Value: printed.Value})
	}
	i := slices.IndexFunc(all, func(o schemas.Override) bool { return labelOf(o) == r.FormValue("rating") })
	if i < 0 {
		return c, fmt.Errorf("%s has no rating %q; choose from: %s", c.card.Name, r.FormValue("rating"), lists.JoinFunc(offered, ", ", labelOf))
	}
	c.Override, c.now = all[i], all[i].Value
	c.Value, c.Reason = celltext.Bare(oneLine(r.FormValue("value"))), oneLine(r.FormValue("reason"))
	return c, nil
}

// oneLine spaces text as reading it back from a spreadsheet will.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (c proposal) query() url.Values {
	return url.Values{"rating": {labelOf(c.Override)}, "value": {c.Value}, "reason": {c.Reason}}
}
