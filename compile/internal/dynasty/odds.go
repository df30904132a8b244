package dynasty

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// perRoll is the chance of one roll of the three dice.
const perRoll = bb.One / (2 * dy.CardRolls)

// reroll is the place, after the outcomes, of the chance that the batter rolls again.
const reroll = int(bb.NumOutcomes)

// odds is the chance of each outcome of one roll, and of rolling again.
type odds [reroll + 1]bb.Fixed

func addWeighted(sums, chances []bb.Fixed, weight bb.Fixed) {
	for i, chance := range chances {
		sums[i] += chance.Times(weight)
	}
}

func (o *odds) add(other *odds, weight bb.Fixed) { addWeighted(o[:], other[:], weight) }

// put adds a result that needs no chart.
func (o *odds) put(r dy.Result, chance bb.Fixed) { o[slotOf(r.Play)] += chance }

// final returns the odds of the plate appearance, however many rolls it takes.
func (o *odds) final() (final bb.Odds) {
	noReroll := fit.Sum(o[:reroll])
	for i := range final {
		final[i] = o[i].Over(noReroll)
	}
	return final
}

// charts counts the plays that go to one.
const charts = int(dy.Plays - dy.ErrorCheck)

// lineOdds is how often a card's lines give each outcome, another roll, and each chart.
type lineOdds [reroll + 1 + charts]bb.Fixed

func slotOf(p dy.Play) int {
	switch {
	case p.Chart():
		return reroll + 1 + int(p-dy.ErrorCheck)
	case p.Final():
		return int(p.Outcome())
	}
	return reroll
}

func (t *lineOdds) add(other *lineOdds, weight bb.Fixed) { addWeighted(t[:], other[:], weight) }

func lineOddsOf(rows []dy.Row, key dy.Key) (t lineOdds) {
	for i := range rows {
		result, _ := rows[i].Read(key)
		t[slotOf(result.Play)] += perRoll * bb.Fixed(rows[i].Width())
	}
	return t
}

// chartResults is what each chart gives, for a park, a defense and two players, or a mean of many.
type chartResults [charts]odds

func (s *chartResults) add(other *chartResults, weight bb.Fixed) {
	for i := range s {
		s[i].add(&other[i], weight)
	}
}

func (s *chartResults) of(p dy.Play) *odds { return &s[p-dy.ErrorCheck] }

// resolve plays out the charts that the lines go to.
func (s *chartResults) resolve(t *lineOdds) odds {
	o := odds(t[:reroll+1])
	for i, often := range t[reroll+1:] {
		if often != 0 {
			o.add(&s[i], often)
		}
	}
	return o
}

// keyShare is how often one set of situations is in force.
type keyShare struct {
	key   dy.Key
	share bb.Fixed
}

// situationMix is the situations in which a card is read.
type situationMix []keyShare

// usualSpots is in ten-thousandths, from replays of modern seasons.
var usualSpots = [dy.Spots]int64{
	0: 2800, dy.Tight: 260, dy.FirstUp: 2230, dy.FirstUp | dy.Tight: 190, dy.MenOn: 2650, dy.MenOn | dy.Tight: 1500,
	dy.PitcherTired: 90, dy.PitcherTired | dy.FirstUp: 50, dy.PitcherTired | dy.MenOn: 150, dy.PitcherTired | dy.MenOn | dy.Tight: 80,
}

// situationsFor crosses the spots that a card is read in with its own situation ratings and its opponents'.
func situationsFor(spots *[dy.Spots]int64, own dy.Key, others situationMix) (m situationMix) {
	if fit.Sum(spots[:]) == 0 {
		spots = &usualSpots
	}
	all := fit.Sum(spots[:])
	for spot, n := range spots {
		for _, other := range others {
			m.put(dy.Spot(spot).Key(own|other.key), bb.Ratio(n, all).Times(other.share))
		}
	}
	return m
}

func (m *situationMix) put(key dy.Key, share bb.Fixed) {
	if i := slices.IndexFunc(*m, func(k keyShare) bool { return k.key == key }); i >= 0 {
		(*m)[i].share += share
	} else if share > 0 {
		*m = append(*m, keyShare{key, share})
	}
}

// read returns what a row gives for each of its rolls, as parts of one.
func (m situationMix) read(row *dy.Row) (t lineOdds) {
	normal := slotOf(row.Result.Play)
	t[normal] = bb.One
	if *row == (dy.Row{From: row.From, To: row.To, Result: row.Result}) {
		return t
	}
	for _, k := range m {
		result, _ := row.Read(k.key)
		t[normal] -= k.share
		t[slotOf(result.Play)] += k.share
	}
	return t
}
