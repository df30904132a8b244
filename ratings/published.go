package ratings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/internal/published"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const (
	// fullSeasonInnings is a regular's time, which the usual spreads of totals are for.
	fullSeasonInnings = 1200
	// publishedSteadying is the innings at which a total's rate earns half
	// trust. It keeps a substitute's one rounded run from making him a star.
	publishedSteadying = 400
	// leastPublishedInnings is ten games. A total from fewer is mostly rounding.
	leastPublishedInnings = 90
	// A table gives its own mean and spread at a position when it has this many
	// men there and this share of the time. A list of leaders would not do.
	leastPublishedMen, leastPublishedShare = 15, 0.5
	// publishersAgreement is the correlation of Outs Above Average with Defensive Runs Saved in 2022.
	publishersAgreement = 0.63
	// outsPerPA gives the time in the field of a man who has no fielding record.
	outsPerPA = 6
)

// skillAt is a rating that published figures can lead. Running has no position.
type skillAt struct {
	skill    published.Skill
	position bb.Position
}

// ownScore is a player's score in a skill, and the published figures that bear on it.
type ownScore struct {
	*schemas.Measure
	// time is his outs at the position, or for running his plate appearances.
	time    float64
	figures []figure
}

// figure is a published line that is ready to compare.
type figure struct {
	schemas.PublishedLine
	*published.Statistic
	// innings are those that a total covers.
	innings float64
}

// level is a speed as it stands, or a total steadied and brought to a full season.
func (f figure) level() float64 {
	if !f.IsTotal() {
		return f.Value
	}
	return f.Value * (fullSeasonInnings + publishedSteadying) / (f.innings + publishedSteadying)
}

// leadWithPublished replaces our scores wherever the season has a published
// figure. Both are in standard deviations at the position, so a player whom the
// tables leave out keeps his own on the same scale.
func leadWithPublished(targets *schemas.Targets, lines []schemas.PublishedLine) {
	if len(lines) == 0 {
		return
	}
	byPlayer := map[bb.PlayerID][]schemas.PublishedLine{}
	for _, line := range lines {
		byPlayer[line.Player] = append(byPlayer[line.Player], line)
	}
	scores := map[skillAt][]ownScore{}
	add := func(id bb.PlayerID, at skillAt, m *schemas.Measure, time float64, fielding []schemas.FieldingTarget) {
		scores[at] = append(scores[at], ownScore{m, time, figuresFor(byPlayer[id], at, fielding)})
	}
	for i := range targets.Batters {
		t := &targets.Batters[i]
		add(t.ID, skillAt{skill: published.Running}, &t.Running, float64(t.Plate.PA), nil)
		timed := slices.Clone(t.Fielding)
		if len(timed) > 0 && timed[0].Outs == 0 {
			timed[0].Outs = outsPerPA * t.Plate.PA
		}
		for j := range t.Fielding {
			f := &t.Fielding[j]
			for skill, m := range map[published.Skill]*schemas.Measure{published.Range: &f.Range, published.Arm: &f.Arm, published.Pivot: &f.Pivot, published.Blocking: &f.Blocking} {
				add(t.ID, skillAt{skill, f.Position}, m, float64(timed[j].Outs), timed)
			}
		}
	}
	for i := range targets.Pitchers {
		t := &targets.Pitchers[i]
		outs := (bb.One - t.Plate.Overall.OnBase()).Times(bb.Fixed(t.Plate.PA) * bb.One).Round()
		add(t.ID, skillAt{published.Range, bb.P}, &t.Traits.Range, float64(outs), []schemas.FieldingTarget{{Position: bb.P, Outs: outs}})
	}
	for _, peers := range scores {
		leadPeers(peers)
	}
}

// figuresFor picks those of a player's lines that bear on one of his ratings.
func figuresFor(lines []schemas.PublishedLine, at skillAt, fielding []schemas.FieldingTarget) (figures []figure) {
	for _, line := range lines {
		s := published.Named(line.Statistic)
		if s == nil || s.Skill != at.skill || !s.Rates(at.position) {
			continue
		}
		covers := func(position bb.Position) bool {
			return line.Position == bb.NoPosition || published.Covers(line.Position, position)
		}
		var covered, here, most int
		for _, f := range fielding {
			if covers(f.Position) {
				covered, most = covered+f.Outs, max(most, f.Outs)
			}
			if f.Position == at.position {
				here = f.Outs
			}
		}
		innings := float64(cmp.Or(line.Outs.Int(), covered)) / 3
		// A total over several positions counts at his main one, and at any where he spent a third of the time.
		if covers(at.position) && (!s.IsTotal() || innings >= leastPublishedInnings && (here == most || 3*here >= covered)) {
			figures = append(figures, figure{line, s, innings})
		}
	}
	return figures
}

// publishedNorm is the mean and the spread of a statistic at a position.
type publishedNorm struct{ mean, spread float64 }

func measureNorm(s *published.Statistic, peers []ownScore) publishedNorm {
	var listed spread
	men, time := 0, 0.0
	for _, own := range peers {
		time += own.time
		if i := slices.IndexFunc(own.figures, func(f figure) bool { return f.Statistic == s }); i >= 0 {
			listed.add(own.figures[i].level(), own.time)
			men++
		}
	}
	if men < leastPublishedMen || listed.weight < leastPublishedShare*time || listed.deviation() == 0 {
		return publishedNorm{s.Mean, s.Spread}
	}
	return publishedNorm{listed.mean(), math.Copysign(listed.deviation(), s.Spread)}
}

// leadPeers scores the men who share a skill and a position. Where several tables have a man, each counts alike.
func leadPeers(peers []ownScore) {
	byStatistic := map[*published.Statistic]publishedNorm{}
	for _, own := range peers {
		var sum float64
		var bases, sources []string
		for _, f := range own.figures {
			norm, measured := byStatistic[f.Statistic]
			if !measured {
				norm = measureNorm(f.Statistic, peers)
				byStatistic[f.Statistic] = norm
			}
			sum += (f.level() - norm.mean) / norm.spread
			if bases = append(bases, f.basis(norm)); !slices.Contains(sources, f.Source) {
				sources = append(sources, f.Source)
			}
		}
		if n := float64(len(own.figures)); n > 0 {
			// This brings the sum of related scores back to a spread of one.
			score := sum / math.Sqrt(n+float64(n*(n-1)*publishersAgreement))
			*own.Measure = schemas.Measure{Value: bb.Fix(min(max(score, -mostScore), mostScore)), Basis: strings.Join(bases, "; "), Source: published.Source(sources)}
		}
	}
}

func (f figure) basis(norm publishedNorm) string {
	if !f.IsTotal() {
		return fmt.Sprintf("%.4g %s, and the league's %.3g", f.Value, f.Unit, norm.mean)
	}
	usual := norm.mean * (f.innings + publishedSteadying) / (fullSeasonInnings + publishedSteadying)
	return fmt.Sprintf("%+.3g %s in %s, and the league's %+.1f in as many", f.Value, f.Unit, plural.Of(f.innings, "inning"), usual)
}
