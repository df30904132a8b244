package ratings

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// spread turns values into scores: standard deviations from the mean.
type spread struct{ weight, sum, squares float64 }

func (s *spread) add(value, weight float64) {
	s.weight, s.sum, s.squares = s.weight+weight, s.sum+float64(weight*value), s.squares+float64(weight*value*value)
}

func (s *spread) mean() float64 { return share(s.sum, s.weight) }

// deviation is 0 when the values are alike but for rounding.
func (s *spread) deviation() float64 {
	variance := share(s.squares, s.weight) - float64(s.mean()*s.mean())
	if variance < 1e-12 {
		return 0
	}
	return math.Sqrt(variance)
}

// mostScore bounds a score, above and below.
const mostScore = 4

func (s *spread) score(value float64) float64 {
	deviation := s.deviation()
	if deviation == 0 {
		return 0
	}
	return min(max((value-s.mean())/deviation, -mostScore), mostScore)
}

// The signs of a man's speed.
const (
	stealSign = iota
	tripleSign
	advanceSign
	runSign
	positionSign
	speedSigns
)

// speedSign is one of them. A man's own rate earns half trust at k chances.
type speedSign struct {
	weight, k float64
	what, per string
}

// Extra bases taken measure base running directly, so they count the most. Runs
// and positions stand in for them, with weights checked against 2022's sprint speeds.
var signs = [speedSigns]speedSign{
	stealSign:    {1, 15, "steals", "times on first"},
	tripleSign:   {0.5, 25, "triples", "hits for two or three bases"},
	advanceSign:  {1.5, 30, "extra bases net of outs", "chances"},
	runSign:      {0.6, 60, "runs", "times on base, home runs aside"},
	positionSign: {weight: 0.6, k: 100},
}

// positionSpeed is roughly how fast the men at each position are, from -1 to 1.
var positionSpeed = [bb.OF + 1]float64{bb.C: -1, bb.FirstBase: -0.7, bb.SecondBase: 0.4, bb.ThirdBase: -0.1, bb.SS: 0.6,
	bb.LF: 0.2, bb.CF: 1, bb.RF: 0.2, bb.DH: -0.7, bb.OF: 0.45}

// adjacentSpeed is what a chance counts in the year before or after.
const adjacentSpeed = 0.3

// speedNorms describe the league's base running.
type speedNorms struct {
	rates [speedSigns]fraction
	// spreads has the spread of each sign, and all that of their weighted sum.
	spreads [speedSigns]spread
	all     spread
}

// speedCounts returns each sign's count and chances in a record.
func speedCounts(record *stats.Record, running *schemas.RunningLine) (counts [speedSigns]fraction) {
	line := record.Bat()
	onBase := line.H.Float() - line.HR.Float() + line.BB.Float() + line.HBP.Float()
	counts[stealSign].add(line.SB, max(onBase-line.Doubles.Float()-line.Triples.Float(), 0))
	counts[tripleSign].add(line.Triples, line.Doubles.Float()+line.Triples.Float())
	if running != nil && running.Advances.IsKnown() {
		counts[advanceSign].plus(running.Advances.Float()-running.ThrownOut.Float(), running.AdvanceChances.Float())
		return counts
	}
	if line.R.IsKnown() {
		counts[runSign].plus(line.R.Float()-line.HR.Float(), onBase)
	}
	for _, f := range record.Fielding {
		if f.Position != bb.P {
			counts[positionSign].plus(float64(innings(f)*positionSpeed[f.Position]), innings(f))
		}
	}
	return counts
}

// steadied returns his rate for each sign.
func (n *speedNorms) steadied(p *stats.Player) (rates [speedSigns]float64) {
	own, adjacent := speedCounts(&p.Record, p.Running), speedCounts(&p.Adjacent, nil)
	for i, f := range own {
		f.plus(float64(adjacentSpeed*adjacent[i].count), float64(adjacentSpeed*adjacent[i].chances))
		rates[i] = steady(f.count, f.chances, n.rates[i].or(0), signs[i].k)
	}
	// The root keeps one great base stealer from making the rest look alike.
	rates[stealSign] = math.Sqrt(rates[stealSign])
	return rates
}

func (n *speedNorms) combined(p *stats.Player) (sum float64) {
	for i, rate := range n.steadied(p) {
		sum += float64(signs[i].weight * n.spreads[i].score(rate))
	}
	return sum
}

func measureSpeed(season *stats.Season) (n speedNorms) {
	for _, p := range season.Players {
		for i, f := range speedCounts(&p.Record, p.Running) {
			n.rates[i].plus(f.count, f.chances)
		}
	}
	// Where the league has extra bases, the few men without them must not set a scale of their own.
	if n.rates[advanceSign].chances > 0 {
		n.rates[runSign], n.rates[positionSign] = fraction{}, fraction{}
	}
	for _, p := range season.Players {
		for i, rate := range n.steadied(p) {
			if n.rates[i].chances > 0 {
				n.spreads[i].add(rate, float64(p.PA))
			}
		}
	}
	for _, p := range season.Players {
		n.all.add(n.combined(p), float64(p.PA))
	}
	return n
}

// pitchersSpeed is the score of a pitcher on the bases, whose few chances would
// otherwise leave him average.
const pitchersSpeed = -1

func (n *norms) speed(p *stats.Player) float64 {
	score := n.running.all.score(n.running.combined(p))
	if !p.Hitter() {
		score = float64(score/2) + pitchersSpeed
	}
	return bb.Fix(score).Float()
}

func (r *rater) running(p *stats.Player) schemas.Measure {
	counts, league := speedCounts(&p.Record, p.Running), &r.norms.running.rates
	m := schemas.Measure{Value: bb.Fix(r.norms.speed(p)), Estimated: p.Running == nil || !p.Running.AdvanceChances.IsKnown(), Source: fromPlays}
	if m.Estimated {
		m.Source = fromTotals
	}
	var parts []string
	for i, f := range counts {
		switch {
		case f.chances == 0 || league[i].chances == 0:
		case i == positionSign:
			parts = append(parts, fmt.Sprintf("positions worth %+.2f, against the league's %+.2f", f.or(0), league[i].or(0)))
		default:
			parts = append(parts, counted(bb.Known(int(f.count)), f.chances, f.chances*league[i].or(0), signs[i].what, signs[i].per))
		}
	}
	if other := p.Adjacent.Bat(); other.SB.IsKnown() {
		parts = append(parts, plural.Of(other.SB.Int(), "steal")+" and "+plural.Of(other.Triples.Int(), "triple")+" in the years on either side")
	}
	m.Basis = cmp.Or(strings.Join(parts, "; "), "no record on the bases")
	return m
}

// usualSuccess is the steal success rate for a league that kept no caught
// stealing: that of the leagues that did, before and after the rate took off in the 1960s.
func usualSuccess(year int) float64 {
	if year > 0 && year < 1960 {
		return 0.57
	}
	return 0.7
}

// successRate is the share of the league's steals that worked. The floor keeps
// the attempts that are worked out from it within reason.
func (n *norms) successRate() float64 {
	return max(n.skills.success.or(usualSuccess(n.season.Source.Year)), 0.3)
}

// usualSteals is per plate appearance, for a league that recorded none.
const usualSteals = 0.015

func (r *rater) stealing(p *stats.Player) (steals, caught schemas.Measure) {
	// His own steal rate earns half trust at k plate appearances, and his success at
	// successK tries. No rate per plate appearance goes above most.
	const k, successK, most = 60, 20, 0.3
	line, pa, skills := p.Bat(), float64(p.PA), &r.norms.skills
	prior := skills.steals.or(usualSteals)
	if !p.Hitter() {
		prior /= 10
	}
	trust := r.trust(pa, k, p.PA)
	if !line.SB.IsKnown() {
		trust = 0
	}
	success := r.norms.successRate()
	rate := min(float64(trust*share(line.SB.Float(), pa))+float64((1-trust)*prior), most)
	failures := rate * (1 - success) / success
	basis := counted(line.SB, pa, pa*skills.steals.or(usualSteals), "steals", "plate appearances")
	if line.CS.IsKnown() {
		own := r.trust(pa, k, p.PA) * r.trust(line.SB.Float()+line.CS.Float()+1, successK, p.PA)
		failures += float64(own * (min(share(line.CS.Float(), pa), most) - failures))
		basis += fmt.Sprintf("; caught %s, and the league was safe on %.0f%% of its tries", plural.Of(line.CS.Int(), "time"), 100*success)
	}
	return schemas.Measure{Value: bb.Fix(rate), Estimated: !line.SB.IsKnown(), Basis: basis},
		schemas.Measure{Value: bb.Fix(failures), Estimated: !line.CS.IsKnown(), Basis: basis}
}
