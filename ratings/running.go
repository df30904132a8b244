package ratings

import (
	"cmp"
	"math"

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

func (s *spread) score(value float64) float64 {
	mean := share(s.sum, s.weight)
	variance := share(s.squares, s.weight) - float64(mean*mean)
	if variance < 1e-12 {
		return 0
	}
	return min(max((value-mean)/math.Sqrt(variance), -4), 4)
}

// speedNorms describe the league's base running.
type speedNorms struct {
	attempts, triples, advances fraction
	// indicators has the spread of each indicator of speed, and all that of their weighted sum.
	indicators [3]spread
	all        spread
}

func timesOnFirst(line *schemas.BattingLine) float64 {
	return line.H.Float() - line.Doubles.Float() - line.Triples.Float() - line.HR.Float() + line.BB.Float() + line.HBP.Float()
}

// speedIndicators returns how often he steals, turns a double into a triple and
// takes an extra base, steadied by 15, 25 and 30 chances.
// The root keeps one great base stealer from making the rest look alike.
func (n *speedNorms) speedIndicators(p *stats.Player) [3]float64 {
	line, running := p.Bat(), cmp.Or(p.Running, &schemas.RunningLine{})
	return [3]float64{
		math.Sqrt(steady(line.SB.Float(), max(timesOnFirst(line), 0), n.attempts.or(0), 15)),
		steady(line.Triples.Float(), line.Doubles.Float()+line.Triples.Float(), n.triples.or(0), 25),
		steady(running.Advances.Float()-running.ThrownOut.Float(), running.AdvanceChances.Float(), n.advances.or(0), 30),
	}
}

func (n *speedNorms) combined(p *stats.Player) (sum float64) {
	// Extra bases taken measure base running directly, so they count the most.
	weights := [3]float64{1, 0.5, 1.5}
	for i, sign := range n.speedIndicators(p) {
		sum += float64(weights[i] * n.indicators[i].score(sign))
	}
	return sum
}

func measureSpeed(season *stats.Season) (n speedNorms) {
	for _, p := range season.Players {
		line := p.Bat()
		n.attempts.add(line.SB, timesOnFirst(line))
		n.triples.add(line.Triples, line.Doubles.Float()+line.Triples.Float())
		if r := p.Running; r != nil && r.Advances.IsKnown() {
			n.advances.add(bb.Known(r.Advances.Int()-r.ThrownOut.Int()), r.AdvanceChances.Float())
		}
	}
	for _, p := range season.Players {
		for i, sign := range n.speedIndicators(p) {
			n.indicators[i].add(sign, float64(p.PA))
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
	line := p.Bat()
	m := schemas.Measure{Value: bb.Fix(r.norms.speed(p)), Estimated: p.Running == nil || !p.Running.AdvanceChances.IsKnown()}
	m.Basis = plural.Of(line.SB.Int(), "steal") + ", " + plural.Of(line.Triples.Int(), "triple") + ", " + plural.Of(line.Doubles.Int(), "double")
	if !m.Estimated {
		m.Basis += ", " + plural.Of(p.Running.Advances.Int(), "extra base") + " in " + plural.Of(p.Running.AdvanceChances.Int(), "chance")
	}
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
	basis := plural.Of(line.SB.Int(), "steal") + " in " + plural.Of(p.PA, "plate appearance")
	if line.CS.IsKnown() {
		own := r.trust(pa, k, p.PA) * r.trust(line.SB.Float()+line.CS.Float()+1, successK, p.PA)
		failures += float64(own * (min(share(line.CS.Float(), pa), most) - failures))
		basis += ", caught " + plural.Of(line.CS.Int(), "time")
	}
	return schemas.Measure{Value: bb.Fix(rate), Estimated: !line.SB.IsKnown(), Basis: basis},
		schemas.Measure{Value: bb.Fix(failures), Estimated: !line.CS.IsKnown(), Basis: basis}
}
