package era

import bb "github.com/waxpack/waxpack/schemas/baseball"

// Mean is a weighted mean of lines. The zero value has none.
type Mean struct {
	sum    bb.Odds
	weight int64
}

// Add counts a line for so many plate appearances.
func (m *Mean) Add(line bb.Odds, pa int) {
	for o, rate := range line {
		m.sum[o] += rate * bb.Fixed(pa)
	}
	m.weight += int64(pa)
}

// Line returns the mean.
func (m *Mean) Line() (line bb.Odds) {
	for o, sum := range m.sum {
		line[o] = per(sum, m.weight)
	}
	return WithOuts(line)
}

// WithOuts makes a line's outs in play the rest, scaling the others down if they leave too few.
func WithOuts(line bb.Odds) bb.Odds {
	// No card can do without outs. This is the bound that ratings keep.
	const most = bb.One * 99 / 100
	var sum bb.Fixed
	for _, rate := range line[:bb.InPlayOut] {
		sum += rate
	}
	line[bb.InPlayOut] = bb.One
	for o := range bb.InPlayOut {
		line[o] = line[o] * most / max(sum, most)
		line[bb.InPlayOut] -= line[o]
	}
	return line
}

// oddsOf turns a rate into odds, and rateOf turns them back.
func oddsOf(rate bb.Fixed) bb.Fixed {
	// A rate of 1, such as a man's complete games, would have no odds.
	const most = bb.One * 98 / 100
	return min(rate, most).Over(bb.One - min(rate, most))
}

func rateOf(odds bb.Fixed) bb.Fixed { return odds.Over(bb.One + odds) }

// byOddsRatio moves a rate so that its odds keep their ratio to the league's.
func byOddsRatio(rate, from, to bb.Fixed) bb.Fixed {
	if from == to || from == 0 {
		return rate
	}
	return rateOf(oddsOf(rate) * oddsOf(to) / oddsOf(from))
}

// tiny is the league's odds under which a ratio to them says little. In 1927 Ruth homered
// at ten times the league's odds, which would be 150 in a season of 1996. With
// this he hits fewer than 80, and a man ten times as good at anything common would still be nearly so.
const tiny = bb.One * 4 / 100

// steadied is byOddsRatio, except that in a move to a league where an event is
// more common, the same odds are first added to the man's and to both leagues'.
// They are large only where his league's are tiny. An average man stays average.
func steadied(rate, from, to bb.Fixed) bb.Fixed {
	if to <= from {
		return byOddsRatio(rate, from, to)
	}
	added := tiny * tiny / max(oddsOf(from), 1)
	return rateOf((oddsOf(rate)+added)*(oddsOf(to)+added)/(oddsOf(from)+added) - added)
}

// moveLine moves each outcome, and then shares out the hits afresh. A slugger
// who goes where home runs are rare keeps his hits and his share of long ones,
// as doubles and triples. Otherwise Bonds would hit .244 in 1908.
func moveLine(line, from, to bb.Odds) bb.Odds {
	if from == to {
		return line
	}
	longShare := func(o bb.Odds) bb.Fixed { return bb.One - o[bb.Single].Over(o.Hits()) }
	hits := byOddsRatio(line.Hits(), from.Hits(), to.Hits())
	long := hits.Times(byOddsRatio(longShare(line), longShare(from), longShare(to)))
	for o := range bb.InPlayOut {
		line[o] = steadied(line[o], from[o], to[o])
	}
	// Home runs may leave too little of either, so each keeps at least half of its own move.
	inPark := line[bb.Double] + line[bb.Triple]
	shared := max(long-line[bb.HomeRun], inPark/2)
	line[bb.Double], line[bb.Triple] = scale(line[bb.Double], inPark, shared), scale(line[bb.Triple], inPark, shared)
	line[bb.Single] = max(hits-line[bb.HomeRun]-line[bb.Double]-line[bb.Triple], line[bb.Single]/2)
	return WithOuts(line)
}

// Against returns the line that one side should have against an opponent, in a league that both are measured by.
func Against(line, opponent, league bb.Odds) bb.Odds {
	for o := range bb.InPlayOut {
		line[o] = byOddsRatio(line[o], league[o], opponent[o])
	}
	return WithOuts(line)
}

// Scale multiplies each of a line's rates by its ratio in two others.
func Scale(line, from, to bb.Odds) bb.Odds {
	for o := range bb.InPlayOut {
		line[o] = scale(line[o], from[o], to[o])
	}
	return WithOuts(line)
}

// scale multiplies x by to/from, and leaves it alone if from is 0.
func scale[N int | bb.Fixed](x N, from, to bb.Fixed) N {
	if from == 0 {
		return x
	}
	return N((bb.Fixed(x)*to + from/2) / from)
}
