package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/internal/published"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

type scaleKey struct {
	role   bb.Role
	rating string
}

type rangeKey struct {
	scaleKey
	where string
}

// scoreRange is the scores of the cards that were given one value of a rating.
type scoreRange struct {
	value     string
	low, high bb.Fixed
}

func (ix *Index) indexRatings() {
	ix.scales, ix.ranges = map[scaleKey]*schemas.Scale{}, map[rangeKey][]scoreRange{}
	for i, scale := range ix.set.Workings.Scales {
		ix.scales[scaleKey{scale.Role, string(scale.Rating)}] = &ix.set.Workings.Scales[i]
	}
	for _, c := range ix.Cards {
		for _, w := range c.working.Ratings {
			key := rangeKey{scaleKey{c.Role, string(w.Rating)}, w.Where}
			ranges := ix.ranges[key]
			if i := slices.IndexFunc(ranges, func(p scoreRange) bool { return p.value == w.Value }); i >= 0 {
				ranges[i].low, ranges[i].high = min(ranges[i].low, w.Score), max(ranges[i].high, w.Score)
			} else {
				ix.ranges[key] = append(ranges, scoreRange{w.Value, w.Score, w.Score})
			}
		}
	}
}

func (c *Card) ratingWorking(rating, where string) *schemas.RatingWorking {
	for i, w := range c.working.Ratings {
		if string(w.Rating) == rating && w.Where == where {
			return &c.working.Ratings[i]
		}
	}
	return nil
}

// Band is the scores that give one value of a rating. A nil end is open.
type Band struct {
	Value string    `json:"value"`
	From  *bb.Fixed `json:"from"`
	To    *bb.Fixed `json:"to"`
}

// Rating explains one printed rating. One that comes straight from the season,
// such as a hand, has no score.
type Rating struct {
	Name  string `json:"rating"`
	Where string `json:"where,omitempty"`
	Value string `json:"value"`
	// Compiled is what the compiler gave, where the card now says otherwise.
	Compiled  *string   `json:"compiled,omitempty"`
	Inputs    string    `json:"inputs,omitempty"`
	Estimated bool      `json:"estimated,omitempty"`
	Formula   string    `json:"formula,omitempty"`
	Score     *bb.Fixed `json:"score,omitempty"`
	// Source names the record that led the score, where several could have.
	Source string `json:"source,omitempty"`
	// Adjustment is the season's figure in the formula, if it has one.
	Adjustment *schemas.Adjustment `json:"adjustment,omitempty"`
	Rank       *Rank               `json:"rank,omitempty"`
	// Cutoffs are the score's band and those on either side. A rating without
	// fixed ones may have Observed: the scores of this set's cards at neighbouring values.
	Cutoffs  []Band            `json:"cutoffs,omitempty"`
	Observed []Band            `json:"observed,omitempty"`
	Override *schemas.Override `json:"override,omitempty"`

	// earned is the value that the cut-offs or the solver give.
	earned string
}

func (ix *Index) explainRating(c *Card, printed bb.FaceRating) Rating {
	r := Rating{Name: printed.Name, Where: printed.Where, Value: printed.Value, earned: printed.Value}
	if i := slices.IndexFunc(c.working.Overrides, func(o schemas.Override) bool { return string(o.Rating) == r.Name && o.Where == r.Where }); i >= 0 {
		r.Override = &c.working.Overrides[i]
	}
	w, key := c.ratingWorking(r.Name, r.Where), scaleKey{c.Role, r.Name}
	if w == nil {
		return r
	}
	r.Inputs, r.Estimated, r.Score, r.earned = w.Basis, w.Estimated, &w.Score, w.Value
	if w.Value != r.Value {
		r.Compiled = &w.Value
	}
	scale := cmp.Or(ix.scales[key], &schemas.Scale{})
	r.Source, r.Adjustment, r.Rank = w.Source, ix.adjustmentIn(scale, r.Where), ix.rankOf(c, w)
	if r.Formula = published.Formula(w.Source, scale.Formula); len(scale.Cutoffs) == 0 || len(scale.Values) != len(scale.Cutoffs)+1 {
		r.Observed = observed(ix.ranges[rangeKey{key, r.Where}], w.Value)
		return r
	}
	r.place(scale)
	return r
}

// adjustmentIn finds the season's adjustment in a scale's formula. One that differs by position is named for it.
func (ix *Index) adjustmentIn(scale *schemas.Scale, where string) *schemas.Adjustment {
	all, atPosition := ix.set.Workings.Adjustments, RatingLabel(scale.Adjustment, cmp.Or(where, bb.P.String()))
	if i := slices.IndexFunc(all, func(a schemas.Adjustment) bool { return a.Name == scale.Adjustment || a.Name == atPosition }); i >= 0 {
		return &all[i]
	}
	return nil
}

// place finds the score among a scale's cut-offs.
func (r *Rating) place(scale *schemas.Scale) {
	step := 0
	for step < len(scale.Cutoffs) && *r.Score >= scale.Cutoffs[step] {
		step++
	}
	r.earned = scale.Values[step]
	for i := max(step-1, 0); i <= min(step+1, len(scale.Cutoffs)); i++ {
		band := Band{Value: scale.Values[i]}
		if i > 0 {
			band.From = &scale.Cutoffs[i-1]
		}
		if i < len(scale.Cutoffs) {
			band.To = &scale.Cutoffs[i]
		}
		r.Cutoffs = append(r.Cutoffs, band)
	}
}

// observed returns the bands of a number and its neighbours. It returns none
// when they mostly overlap, for then the score alone does not decide the rating.
func observed(ranges []scoreRange, value string) (bands []Band) {
	own, err := strconv.Atoi(value)
	for n := own - 1; err == nil && n <= own+1; n++ {
		if i := slices.IndexFunc(ranges, func(p scoreRange) bool { return p.value == strconv.Itoa(n) }); i >= 0 {
			bands = append(bands, Band{ranges[i].value, &ranges[i].low, &ranges[i].high})
		}
	}
	for i := 1; i < len(bands); i++ {
		a, b := bands[i-1], bands[i]
		if overlap := min(*a.To, *b.To) - max(*a.From, *b.From); 2*overlap > max(*a.To, *b.To)-min(*a.From, *b.From) {
			return nil
		}
	}
	return bands
}

// outOfOrder finds ratings that the statistics behind them do not earn.
func (ix *Index) outOfOrder(c *Card) (findings []Finding) {
	for _, printed := range c.Ratings {
		r := ix.explainRating(c, printed)
		name := RatingLabel(r.Name, r.Where)
		switch {
		case r.Override != nil && r.Override.Value != r.Value:
			findings = append(findings, c.finding(schemas.Warning, OutOfOrder, whole(c.PA()), "%s is %s, but an override sets it to %s", name, shown(r.Value), r.Override.Value))
		// A refit around an override may move another rating off its cut-offs.
		case r.Override == nil && r.earned != r.Value && (r.Compiled != nil || len(c.working.Overrides) == 0):
			findings = append(findings, c.finding(schemas.Warning, OutOfOrder, whole(c.PA()), "%s is %s, but his score of %s earns %s%s",
				name, shown(r.Value), score(*r.Score), shown(r.earned), reasonSuffix(r.Inputs)))
		}
	}
	return append(findings, ix.qualitiesOutOfOrder(c)...)
}

// RatingLabel is "Range at SS" or "Power vs left".
func RatingLabel(rating, where string) string {
	switch {
	case where == "":
		return rating
	case where == string(bb.SplitVsLeft), where == string(bb.SplitVsRight):
		return rating + " " + spaced(where)
	}
	return rating + " at " + where
}

// shown keeps a rating that is printed as a blank from vanishing.
func shown(value string) string { return cmp.Or(value, "(blank)") }

// score keeps three decimals, or two from 10 up, and no trailing zeros.
func score(x bb.Fixed) string {
	scale := 1000.0
	if abs(x) >= 10*bb.One {
		scale = 100
	}
	// Adding zero turns a negative zero into a plain one.
	return strconv.FormatFloat(math.Round(x.Float()*scale)/scale+0, 'f', -1, 64)
}

func (b Band) String() string {
	switch {
	case b.From == nil:
		return fmt.Sprintf("%s under %s", shown(b.Value), score(*b.To))
	case b.To == nil:
		return fmt.Sprintf("%s from %s up", shown(b.Value), score(*b.From))
	case *b.From == *b.To:
		return fmt.Sprintf("%s at %s", shown(b.Value), score(*b.From))
	}
	return fmt.Sprintf("%s from %s to %s", shown(b.Value), score(*b.From), score(*b.To))
}

// Compiled returns the value that the compiler gave the rating that an override is for. It is empty for a role.
func (c *Card) Compiled(o schemas.Override) string {
	if w := c.ratingWorking(string(o.Rating), o.Where); w != nil {
		return shown(w.Value)
	}
	return ""
}
