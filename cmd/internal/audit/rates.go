package audit

import (
	"fmt"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Stat names a rate. All but AVG and SLG are per plate appearance, leaving out
// intentional walks and sacrifice bunts.
type Stat string

// The rates.
const (
	Singles    Stat = "singles"
	Doubles    Stat = "doubles"
	Triples    Stat = "triples"
	HomeRuns   Stat = "home_runs"
	Walks      Stat = "walks"
	HitBatters Stat = "hit_batters"
	Strikeouts Stat = "strikeouts"
	Hits       Stat = "hits"
	Average    Stat = "avg"
	OnBase     Stat = "on_base"
	Slugging   Stat = "slg"
)

// outcomeStats follows bb.Outcome.
var outcomeStats = []Stat{Singles, Doubles, Triples, HomeRuns, Walks, HitBatters, Strikeouts}

func (s Stat) String() string {
	if s == Average || s == Slugging {
		return strings.ToUpper(string(s))
	}
	return spaced(s)
}

// Rates leaves out what is unknown.
type Rates map[Stat]bb.Fixed

// ratesOf turns odds into rates. Flies is the share of plate appearances that are sacrifice flies.
func ratesOf(odds bb.Odds, flies bb.Fixed) Rates {
	atBats := max(bb.One-odds[bb.Walk]-odds[bb.HitByPitch]-flies, odds.Hits())
	r := Rates{Hits: odds.Hits(), OnBase: odds.OnBase(), Average: odds.Hits().Over(atBats), Slugging: odds.TotalBases().Over(atBats)}
	for o, stat := range outcomeStats {
		r[stat] = odds[o]
	}
	return r
}

func (c *Card) rates(odds bb.Odds) Rates {
	if c.Target == nil {
		return ratesOf(odds, 0)
	}
	return ratesOf(odds, c.Target.Plate.Flies)
}

func (r Rates) minus(other Rates) Rates {
	gap := Rates{}
	for stat, rate := range r {
		if less, known := other[stat]; known {
			gap[stat] = rate - less
		}
	}
	return gap
}

// runValues are the customary linear weights: runs above an average plate appearance.
var runValues = [bb.NumOutcomes]bb.Fixed{
	bb.Single: 470_000, bb.Double: 780_000, bb.Triple: 1_070_000, bb.HomeRun: 1_400_000, bb.Walk: 310_000, bb.HitByPitch: 330_000,
	bb.Strikeout: -290_000, bb.OnError: -270_000, bb.InPlayOut: -270_000,
}

// runValue is the runs that a card gains its own club in a plate appearance.
func runValue(role bb.Role, odds bb.Odds) (runs bb.Fixed) {
	for o, chance := range odds {
		runs += chance.Times(runValues[o])
	}
	if role == bb.Pitcher {
		return -runs
	}
	return runs
}

func abs(x bb.Fixed) bb.Fixed { return max(x, -x) }

// Rate prints a rate as a scorer does: .314.
func Rate(x float64) string {
	text := fmt.Sprintf("%.3f", x)
	if text == "-0.000" {
		return ".000"
	}
	if rest, small := strings.CutPrefix(text, "-0"); small {
		return "-" + rest
	}
	return strings.TrimPrefix(text, "0")
}

func rate(x bb.Fixed) string { return Rate(x.Float()) }

func signedRate(x bb.Fixed) string {
	text := rate(x)
	if x > 0 && text != ".000" {
		return "+" + text
	}
	return text
}

// slashLine is AVG, on base and SLG.
func (r Rates) slashLine() string {
	return rate(r[Average]) + "/" + rate(r[OnBase]) + "/" + rate(r[Slugging])
}
