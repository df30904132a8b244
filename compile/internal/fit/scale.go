package fit

import (
	"fmt"

	"github.com/waxpack/waxpack/internal/cards/common"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Scale turns a score into a rating.
type Scale[T any] struct {
	Role    bb.Role
	Rating  schemas.RatingName
	Formula string
	// Values are in order of rising score, and Cutoffs, in thousandths, lie between them.
	Values  []T
	Cutoffs []int
	// Adjustment names the season adjustment in the formula, if it has one.
	Adjustment string
}

const thousandth = bb.One / 1000

// The formulas of the scores that every game takes from the ratings.
const (
	RangeFormula = "plays saved an inning, steadied, in standard deviations at the position, plus the allowances among the inputs; " +
		"a catcher has a quarter of his scores for plays and for passed balls"
	ArmFormula   = "runners held and assists, in standard deviations at the position; from totals, steadied assists over the league's, less 1, over 0.27, and 0.75 of that if under 0"
	SpeedFormula = "speed score from extra bases taken (from totals, runs and positions), steals and triples"
)

// Notes collects how a card's ratings were reached. Nil keeps nothing.
type Notes *[]schemas.RatingWorking

// Rate returns the rating for a measure, and notes how it was reached.
func (s *Scale[T]) Rate(m schemas.Measure, where string, notes Notes) T {
	step := 0
	for step < len(s.Cutoffs) && m.Value >= bb.Fixed(s.Cutoffs[step])*thousandth {
		step++
	}
	return s.Note(s.Values[step], m, where, notes)
}

// Note records and returns a rating that was not read off the cut-offs.
func (s *Scale[T]) Note(value T, m schemas.Measure, where string, notes Notes) T {
	if notes != nil {
		*notes = append(*notes, schemas.RatingWorking{Rating: s.Rating, Where: where, Value: common.Text(value), Score: m.Value, Basis: m.Basis, Estimated: m.Estimated, Source: m.Source})
	}
	return value
}

// Describe returns the scale as a set saves it.
func (s *Scale[T]) Describe() schemas.Scale {
	scale := schemas.Scale{Role: s.Role, Rating: s.Rating, Formula: s.Formula, Adjustment: s.Adjustment}
	for _, value := range s.Values {
		scale.Values = append(scale.Values, common.Text(value))
	}
	for _, cutoff := range s.Cutoffs {
		scale.Cutoffs = append(scale.Cutoffs, bb.Fixed(cutoff)*thousandth)
	}
	return scale
}

// RateAll has a game rate every card, busiest first, so that bench players make
// up for the regulars' rounding. Given workings, it collects the notes in them.
func RateAll(targets *schemas.Targets, w *schemas.Workings, batter func(card int, why Notes), pitcher func(card int, ownBattingCard bool, why Notes)) {
	var why Notes
	batted := map[bb.PlayerID]bool{}
	for _, i := range BusiestFirst(len(targets.Batters), func(i int) int64 { return int64(targets.Batters[i].Plate.PA) }) {
		if w != nil {
			w.Batters[i].ID, why = targets.Batters[i].ID, &w.Batters[i].Ratings
		}
		batter(i, why)
		batted[targets.Batters[i].ID] = true
	}
	for _, i := range BusiestFirst(len(targets.Pitchers), func(i int) int64 { return int64(targets.Pitchers[i].Plate.PA) }) {
		if w != nil {
			w.Pitchers[i].ID, why = targets.Pitchers[i].ID, &w.Pitchers[i].Ratings
		}
		pitcher(i, batted[targets.Pitchers[i].ID], why)
	}
}

// OverLeague measures a player's rate of something against the league's.
func OverLeague(own, league bb.Fixed, what string) schemas.Measure {
	return schemas.Measure{Value: own.Over(league), Basis: fmt.Sprintf("a target of %.3f %s, and the league's %.3f", own.Float(), what, league.Float())}
}

// PitcherBunting scales a pitcher's bunting score, which is measured against other pitchers', to the hitters' scale.
const PitcherBunting = bb.One * 6 / 10
