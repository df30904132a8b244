package ratings

import (
	"fmt"
	"strings"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/ratings/internal/stats"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// The weights in this file were chosen against the published measures that
// docs/reference/ratings.md names.
const (
	// rangeSteadying is the innings at which a fielder's own plays earn half trust.
	rangeSteadying = 500
	// likePosition is what an inning counts at another outfield position, or another of second, third and short.
	likePosition = 0.3
	// adjacentRange is what an inning counts in the year before or after.
	adjacentRange = 0.15
	// finishingSteadying is the starts at which a man's outs a start earn half trust.
	finishingSteadying = 20
)

// rangeWeights turn the counts from play-by-play into plays saved.
type rangeWeights struct{ plays, hits, zone float64 }

var infieldWeights, outfieldWeights = rangeWeights{0.4, 0.6, 0.5}, rangeWeights{0.55, 0.45, 1}

// rangeRecord is what a source says of a fielder's range.
type rangeRecord int

const (
	chargedHits rangeRecord = iota
	fieldingTotals
	rangeRecords
)

// rangeMix weighs the parts of a range score, each in standard deviations.
type rangeMix struct {
	plays, outfieldSpeed, finishing float64
	// positionsFade is the innings at a position by which his other positions count half.
	positionsFade float64
}

// Totals say less than play-by-play does, so they lean more on how a man was used.
var rangeMixes = [rangeRecords]rangeMix{chargedHits: {1, 0.15, 0, 1500}, fieldingTotals: {0.8, 0.25, 0.15, 3000}}

// likeness is how much a man's play at one position says of him at another.
func likeness(a, b bb.Position) float64 {
	throwsToFirst := func(p bb.Position) bool { return p >= bb.SecondBase && p <= bb.SS }
	switch {
	case a == b:
		return 1
	case a.Outfield() && b.Outfield(), throwsToFirst(a) && throwsToFirst(b):
		return likePosition
	}
	return 0
}

// hasRange is true of the infielders and outfielders.
func hasRange(position bb.Position) bool { return position >= bb.FirstBase && position != bb.DH }

// savedByPlays is the plays that a line saved beyond an average fielder's.
func savedByPlays(line *schemas.FieldingLine) (saved float64, known bool) {
	w := infieldWeights
	if line.Position.Outfield() {
		w = outfieldWeights
	}
	for _, part := range []struct {
		weight           float64
		actual, expected bb.Count
	}{{w.plays, line.RangePlays, line.ExpectedPlays}, {-w.hits, line.HitsCharged, line.ExpectedHits}, {w.zone, line.ZonePlays, line.ExpectedZonePlays}} {
		if part.actual.Plus(part.expected).IsKnown() {
			saved, known = saved+float64(part.weight*(part.actual.Float()-part.expected.Float())), true
		}
	}
	return saved, known
}

// rangeTotal is a total that hints at range, and what one counts as a play.
type rangeTotal struct {
	*fieldingStat
	weight float64
}

// rangeTotals puts the chief one first. A double play gives a middle man a putout and an assist for a ball that he did not reach.
func rangeTotals(position bb.Position) []rangeTotal {
	switch {
	case position.Outfield():
		return []rangeTotal{{putouts, 1}}
	case position == bb.FirstBase:
		return []rangeTotal{{assists, 1}, {putouts, 0.3}}
	}
	return []rangeTotal{{assists, 1}, {putouts, 0.3}, {doublePlaysTurned, -0.4}}
}

// againstClub returns a line's count, and an average fielder's with that club.
func (n *norms) againstClub(line *schemas.FieldingLine, stat *fieldingStat, club *stats.Club) (count bb.Count, expected float64) {
	count, expected = n.againstLeague(line, stat)
	return count, float64(expected * n.clubEffect(club, line.Position, stat))
}

// savedByTotals goes by the chief total alone when it has no club to allow for.
func (n *norms) savedByTotals(line *schemas.FieldingLine, club *stats.Club) (saved float64, known bool) {
	for i, total := range rangeTotals(line.Position) {
		if count, expected := n.againstClub(line, total.fieldingStat, club); count.IsKnown() && (i == 0 || known && club != nil) {
			saved, known = saved+float64(total.weight*(count.Float()-expected)), true
		}
	}
	return saved, known
}

// savedPerInning steadies the plays that he saved at a position and at those like it.
func (n *norms) savedPerInning(p *stats.Player, at bb.Position, record rangeRecord) float64 {
	var saved fraction
	add := func(line *schemas.FieldingLine, club *stats.Club, weight float64) {
		if weight *= likeness(at, line.Position); weight == 0 {
			return
		}
		plays, known := savedByPlays(line)
		if record == fieldingTotals {
			plays, known = n.savedByTotals(line, club)
		}
		if known {
			saved.plus(float64(weight*plays), float64(weight*innings(line)))
		}
	}
	for _, stint := range p.Stints {
		for _, line := range stint.Fielding {
			add(line, stint.Club, 1)
		}
	}
	for _, line := range p.Adjacent.Fielding {
		add(line, nil, adjacentRange)
	}
	return steady(saved.count, saved.chances, 0, rangeSteadying)
}

// has reports whether a line has the counts.
func (record rangeRecord) has(line *schemas.FieldingLine) bool {
	if record == chargedHits {
		_, known := savedByPlays(line)
		return known
	}
	count, _ := rangeTotals(line.Position)[0].read(line)
	return count.IsKnown()
}

func (n *norms) measureRange() {
	for _, p := range n.season.Players {
		for _, line := range p.Fielding {
			if !hasRange(line.Position) {
				continue
			}
			at := &n.fielding[line.Position]
			at.speed.add(n.speed(p), innings(line))
			at.finishing.add(finishing(line), innings(line))
			for record := range rangeRecords {
				if record.has(line) {
					at.saved[record].add(n.savedPerInning(p, line.Position, record), innings(line))
				}
			}
		}
	}
}

// fieldersRange scores an infielder or outfielder by the best record that he and the league both have.
func (n *norms) fieldersRange(p *stats.Player, line *schemas.FieldingLine) schemas.Measure {
	m, at := schemas.Measure{Estimated: true, Basis: noFieldingRecord}, &n.fielding[line.Position]
	if len(p.Fielding) == 0 {
		return m
	}
	mix := rangeMixes[fieldingTotals]
	for record := range rangeRecords {
		if record.has(line) && at.saved[record].weight > 0 {
			m, mix = n.describeRange(p, line, record), rangeMixes[record]
			m.Value = bb.Fix(mix.plays * at.saved[record].score(n.savedPerInning(p, line.Position, record)))
			break
		}
	}
	parts := []string{m.Basis}
	add := func(score float64, why string) {
		if m.Value += bb.Fix(score); score >= 0.005 || score <= -0.005 {
			parts = append(parts, fmt.Sprintf("%+.2f for %s", score, why))
		}
	}
	add(positionsTrusted(p, line.Position)*mix.positionsFade/(mix.positionsFade+innings(line)), "the other positions that he played")
	add(mix.finishing*at.finishing.score(finishing(line)), "being kept in, or taken out, late in games")
	if line.Position.Outfield() {
		add(mix.outfieldSpeed*at.speed.score(n.speed(p)), "his speed")
	}
	m.Basis = strings.Join(parts, "; ")
	return m
}

func (n *norms) describeRange(p *stats.Player, line *schemas.FieldingLine, record rangeRecord) schemas.Measure {
	time := plural.Of(innings(line), "inning")
	if record == chargedHits {
		basis := fmt.Sprintf("in %s, %s against an average %s's %s, and %s charged against %s", time,
			plural.Of(line.RangePlays.Int(), "play"), line.Position, line.ExpectedPlays, plural.Of(line.HitsCharged.Int(), "hit"), line.ExpectedHits)
		if line.ZonePlays.IsKnown() {
			basis += fmt.Sprintf("; by where the balls went, %s against %s", plural.Of(line.ZonePlays.Int(), "play"), line.ExpectedZonePlays)
		}
		return schemas.Measure{Basis: basis, Source: fromPlays}
	}
	var parts []string
	totals := rangeTotals(line.Position)
	for _, total := range totals {
		var sum fraction
		for _, stint := range p.Stints {
			if own := stint.FieldingAt(line.Position); own != nil {
				sum.add(n.againstClub(own, total.fieldingStat, stint.Club))
			}
		}
		if sum.chances > 0 {
			parts = append(parts, fmt.Sprintf("%s against %.0f", plural.Phrase(sum.count, total.what), sum.chances))
		}
	}
	var adjacent fraction
	if other := p.Adjacent.FieldingAt(line.Position); other != nil {
		adjacent.add(n.againstLeague(other, totals[0].fieldingStat))
	}
	basis := fmt.Sprintf("in %s, beside an average %s behind the same pitchers: %s", time, line.Position, strings.Join(parts, ", "))
	return schemas.Measure{Estimated: true, Basis: basis + inAdjacentYears(adjacent), Source: fromTotals}
}

// inAdjacentYears gives a count over what was expected, if anything was.
func inAdjacentYears(f fraction) string {
	if f.chances == 0 {
		return ""
	}
	return fmt.Sprintf("; %.0f against %.1f in the years on either side", f.count, f.chances)
}

// positionRuns is the usual defensive spectrum, in runs a season. A catcher or
// a designated hitter is taken to move like a first baseman.
var positionRuns = [bb.OF + 1]float64{bb.C: -12.5, bb.FirstBase: -12.5, bb.SecondBase: 2.5, bb.ThirdBase: 2.5, bb.SS: 7.5,
	bb.LF: -7.5, bb.CF: 2.5, bb.RF: -7.5, bb.DH: -12.5, bb.OF: -4}

// runsPerScore is on the high side of a standard deviation of fielding, so that his own plays soon outweigh his positions.
const runsPerScore = 12

// positionsTrusted favors a shortstop who fills in at third, and not a first baseman who does.
func positionsTrusted(p *stats.Player, at bb.Position) float64 {
	var harder fraction
	for _, record := range []*stats.Record{&p.Record, &p.Adjacent} {
		for _, other := range record.Fielding {
			if other.Position != bb.P {
				harder.plus(float64(innings(other)*(positionRuns[other.Position]-positionRuns[at])), innings(other))
			}
		}
	}
	return harder.or(0) / runsPerScore
}

// finishing is his outs in the field for each start. It is low for a man who
// gives way to a better glove, and high for the man who comes in.
func finishing(line *schemas.FieldingLine) float64 {
	// A regular's figure is about usual. Past most, a man is only a substitute.
	const usual, most = 26.3, 28
	if !line.Outs.Plus(line.GS).IsKnown() {
		return usual
	}
	return min(steady(line.Outs.Float(), line.GS.Float(), usual, finishingSteadying), most)
}
