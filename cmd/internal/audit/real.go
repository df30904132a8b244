package audit

import (
	"github.com/waxpack/waxpack/internal/counts"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// RealLine is one row of the season, batting or pitching.
type RealLine struct {
	Team  bb.TeamID `json:"team"`
	Split bb.Split  `json:"split"`
	// PA is batters faced for a pitcher.
	PA bb.Count `json:"pa,omitzero"`
	schemas.PlateCounts
	SB bb.Count `json:"sb,omitzero"`
	CS bb.Count `json:"cs,omitzero"`
	schemas.Origin
}

func (ix *Index) addRealLines() {
	add := func(role bb.Role, key schemas.LineKey, line RealLine) {
		if card := ix.byKey[Key{key.Player, role}]; card != nil {
			line.Team, line.Split = key.Team, key.Split
			card.lines = append(card.lines, line)
		}
	}
	for _, l := range ix.set.Real.Batting {
		add(bb.Batter, l.LineKey, RealLine{PA: l.PA, PlateCounts: l.PlateCounts, SB: l.SB, CS: l.CS, Origin: l.Origin})
	}
	for _, l := range ix.set.Real.Pitching {
		add(bb.Pitcher, l.LineKey, RealLine{PA: l.BF, PlateCounts: l.PlateCounts, SB: l.SB, CS: l.CS, Origin: l.Origin})
	}
}

// realRates adds up his clubs. It is nil when he has no line in the split.
func (c *Card) realRates(split bb.Split) Rates {
	var sum *RealLine
	for i := range c.lines {
		if c.lines[i].Split == split {
			sum = counts.Add(sum, &c.lines[i])
		}
	}
	if sum == nil {
		return nil
	}
	// The target's count allows for what the source lacks.
	chances := sum.PA.Int() - sum.IBB.Int() - sum.SH.Int()
	if split == bb.SplitAll && c.from != nil {
		chances = c.from.PA
	} else if split == bb.SplitAll {
		chances = c.PA()
	}
	if chances <= 0 {
		return nil
	}
	r := Rates{}
	set := func(stat Stat, count, per int, needs ...bb.Count) {
		for _, need := range needs {
			if !need.IsKnown() {
				return
			}
		}
		if per > 0 {
			r[stat] = bb.Ratio(int64(count), int64(per))
		}
	}
	for stat, count := range map[Stat]bb.Count{Hits: sum.H, Doubles: sum.Doubles, Triples: sum.Triples, HomeRuns: sum.HR, HitBatters: sum.HBP, Strikeouts: sum.SO} {
		set(stat, count.Int(), chances, count)
	}
	hits, walks := sum.H.Int(), sum.BB.Int()-sum.IBB.Int()
	set(Singles, hits-sum.Doubles.Int()-sum.Triples.Int()-sum.HR.Int(), chances, sum.H, sum.Doubles, sum.Triples, sum.HR)
	set(Walks, walks, chances, sum.BB)
	set(OnBase, hits+walks+sum.HBP.Int(), chances, sum.H, sum.BB, sum.HBP)
	// A pitcher's target does not tell sacrifice flies from at-bats.
	atBats := sum.AB.Int()
	if c.Role == bb.Pitcher {
		atBats = chances - walks - sum.HBP.Int()
	}
	set(Average, hits, atBats, sum.H)
	set(Slugging, hits+sum.Doubles.Int()+2*sum.Triples.Int()+3*sum.HR.Int(), atBats, sum.H, sum.Doubles, sum.Triples, sum.HR)
	return r
}
