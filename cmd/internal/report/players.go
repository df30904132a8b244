package report

import (
	"math"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/audit"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// line is a player's season over all his clubs. An unknown count is NaN, which
// makes every figure that needs it unknown too.
type line struct{ pa, ab, h, doubles, triples, hr, bb, hbp, so, sf, sb, outs, er float64 }

// player is a card, with its real line and the replays' mean.
type player struct {
	*audit.Card
	real, sim line
}

func playersOf(index *audit.Index, v *schemas.Verification) (players []*player) {
	byKey := map[audit.Key]*player{}
	for _, card := range index.Cards {
		p := &player{Card: card}
		players, byKey[card.Key()] = append(players, p), p
	}
	find := func(key schemas.RowKey, role bb.Role) *player {
		if key.Split != string(bb.SplitAll) {
			return nil
		}
		return byKey[audit.Key{ID: bb.PlayerID(key.PlayerID), Role: role}]
	}
	for _, row := range v.Batting {
		if p := find(row.RowKey, bb.Batter); p != nil {
			p.addPlate(&row.PlateRow)
			add(&p.real.pa, &p.sim.pa, row.RealPA, row.SimPA)
			add(&p.real.sb, &p.sim.sb, row.RealSB, row.SimSB)
		}
	}
	for _, row := range v.Pitching {
		if p := find(row.RowKey, bb.Pitcher); p != nil {
			p.addPlate(&row.PlateRow)
			add(&p.real.pa, &p.sim.pa, row.RealBF, row.SimBF)
			add(&p.real.outs, &p.sim.outs, row.RealOuts, row.SimOuts)
			add(&p.real.er, &p.sim.er, row.RealER, row.SimER)
		}
	}
	return players
}

func (p *player) addPlate(row *schemas.PlateRow) {
	add(&p.real.ab, &p.sim.ab, row.RealAB, row.SimAB)
	add(&p.real.h, &p.sim.h, row.RealH, row.SimH)
	add(&p.real.doubles, &p.sim.doubles, row.RealDoubles, row.SimDoubles)
	add(&p.real.triples, &p.sim.triples, row.RealTriples, row.SimTriples)
	add(&p.real.hr, &p.sim.hr, row.RealHR, row.SimHR)
	add(&p.real.bb, &p.sim.bb, row.RealBB, row.SimBB)
	add(&p.real.so, &p.sim.so, row.RealSO, row.SimSO)
	// On-base percentage can do without these, so long as both sides do.
	if row.RealHBP != nil {
		add(&p.real.hbp, &p.sim.hbp, row.RealHBP, row.SimHBP)
	}
	if row.RealSF != nil {
		add(&p.real.sf, &p.sim.sf, row.RealSF, row.SimSF)
	}
}

func add(real, sim *float64, count *int32, mean *float64) {
	*real, *sim = *real+orUnknown(count), *sim+orUnknown(mean)
}

func orUnknown[N int32 | float64](n *N) float64 {
	if n == nil {
		return math.NaN()
	}
	return float64(*n)
}

func known(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// stat is a figure that the page shows for both lines.
type stat struct {
	label    string
	decimals int
	of       func(line) float64
}

// format drops the zero before a rate, and is empty for an unknown figure.
func (s stat) format(x float64) string {
	switch {
	case !known(x):
		return ""
	case s.decimals == 3:
		return audit.Rate(x)
	}
	return strconv.FormatFloat(x, 'f', s.decimals, 64)
}

var (
	average    = stat{"AVG", 3, func(l line) float64 { return l.h / l.ab }}
	onBase     = stat{"OBP", 3, func(l line) float64 { return (l.h + l.bb + l.hbp) / (l.ab + l.bb + l.hbp + l.sf) }}
	slugging   = stat{"SLG", 3, func(l line) float64 { return (l.h + l.doubles + 2*l.triples + 3*l.hr) / l.ab }}
	homers     = stat{"HR", 0, func(l line) float64 { return l.hr }}
	steals     = stat{"SB", 0, func(l line) float64 { return l.sb }}
	earnedRuns = stat{"ERA", 2, func(l line) float64 { return 27 * l.er / l.outs }}
	hits       = stat{"H", 0, func(l line) float64 { return l.h }}
	walks      = stat{"BB", 0, func(l line) float64 { return l.bb }}
	strikeouts = stat{"SO", 0, func(l line) float64 { return l.so }}
)

func playingTime(label string) stat { return stat{label, 0, func(l line) float64 { return l.pa }} }

// perNine is a pitcher's count for each nine innings.
func perNine(count stat) stat {
	return stat{count.label + "/9", 1, func(l line) float64 { return 27 * count.of(l) / l.outs }}
}

// tableStats are the player table's columns. The first is playing time.
var tableStats = map[bb.Role][]stat{
	bb.Batter:  {playingTime("PA"), average, onBase, slugging, homers, walks, strikeouts, steals},
	bb.Pitcher: {playingTime("BF"), earnedRuns, hits, homers, walks, strikeouts},
}
