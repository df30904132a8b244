package testset

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// SmallGames is the length of [SmallSeason].
const SmallGames = 100

// SmallSeason makes up a league of four clubs, AAA to DDD, each with thirteen
// batters (AAA-b1 and so on) and ten pitchers (AAA-p1). AAA and BBB use a
// designated hitter. The same seed gives the same league.
func SmallSeason(seed uint64) *schemas.Season {
	m := maker{Rand: rand.New(rand.NewPCG(seed, 0)), Season: &schemas.Season{SeasonInfo: schemas.SeasonInfo{
		SchemaVersion: schemas.SeasonVersion, Year: 2001, Rules: schemas.Rules{Innings: 9, SacrificeFlies: schemas.FliesSeparate}}}}
	for i, team := range []bb.TeamID{"AAA", "BBB", "CCC", "DDD"} {
		m.Teams = append(m.Teams, schemas.Team{ID: team, League: "XL", Name: "Club " + string(team), G: bb.Known(SmallGames)})
		m.batters(team, i < 2)
		m.pitchers(team, i < 2)
	}
	return m.Season
}

type maker struct {
	*rand.Rand
	*schemas.Season
}

// about draws a count near rate times n.
func (m *maker) about(rate float64, n int, spread float64) bb.Count {
	return bb.Known(int(math.Round(float64(rate*float64(n)) * (1 + float64(spread*(float64(2*m.Float64())-1))))))
}

func (m *maker) plate(pa int, hitting, spread float64) (c schemas.PlateCounts) {
	c.Doubles, c.Triples, c.HR = m.about(0.045*hitting, pa, spread), m.about(0.005*hitting, pa, 2*spread), m.about(0.025*hitting*hitting, pa, 2*spread)
	c.H = m.about(0.16*hitting, pa, spread/2).Plus(c.Doubles).Plus(c.Triples).Plus(c.HR)
	c.IBB, c.HBP, c.SO = m.about(0.005*hitting, pa, 0), m.about(0.008, pa, 2*spread), m.about(0.16/hitting, pa, spread)
	c.BB, c.SH, c.SF = m.about(0.08*hitting, pa, spread).Plus(c.IBB), m.about(0.007/hitting/hitting/hitting, pa, spread), m.about(0.008*hitting, pa, 0)
	c.GIDP, c.AB = m.about(0.02, pa, spread), bb.Known(pa-c.BB.Int()-c.HBP.Int()-c.SH.Int()-c.SF.Int())
	return c
}

func (m *maker) person(team bb.TeamID, kind string, n int, positions bb.Positions) schemas.LineKey {
	id := bb.PlayerID(fmt.Sprintf("%s-%s%d", team, kind[:1], n))
	p := schemas.Player{ID: id, Name: fmt.Sprintf("%s %s %d", team, kind, n), Positions: positions,
		Bats: [...]bb.Hand{bb.Right, bb.Left, bb.Right, bb.Both, bb.Right, bb.Left}[n%6], Throws: [...]bb.Hand{bb.Right, bb.Right, bb.Left}[n%3]}
	m.Players = append(m.Players, p)
	return schemas.LineKey{Player: id, Name: p.Name, Team: team, Split: bb.SplitAll}
}

func (m *maker) batters(team bb.TeamID, dh bool) {
	jobs := []bb.Positions{{bb.CF}, {bb.SecondBase}, {bb.RF}, {bb.FirstBase}, {bb.LF}, {bb.ThirdBase}, {bb.C}, {bb.SS},
		{bb.DH, bb.FirstBase}, {bb.C}, {bb.SS, bb.SecondBase}, {bb.CF, bb.LF, bb.RF}, {bb.ThirdBase, bb.FirstBase}}
	for i, pa := range []int{430, 420, 410, 400, 380, 370, 320, 330, 330, 100, 130, 130, 90} {
		games := min(pa/4+6, SmallGames)
		if i == 8 && !dh {
			pa, games = 130, 55
		}
		m.Batting = append(m.Batting, schemas.BattingLine{LineKey: m.person(team, "batter", i+1, jobs[i]), G: bb.Known(games), PA: bb.Known(pa),
			PlateCounts: m.plate(pa, 1, 0.3), R: m.about(0.12, pa, 0.1), SB: m.about(0.05/float64(i+1), pa, 0.5), CS: m.about(0.02/float64(i+1), pa, 0.5)})
	}
}

func (m *maker) pitchers(team bb.TeamID, dh bool) {
	for i, bf := range []int{600, 570, 540, 510, 480, 260, 250, 230, 210, 190} {
		key := m.person(team, "pitcher", i+1, nil)
		line := schemas.PitchingLine{LineKey: key, BF: bb.Known(bf), PlateCounts: m.plate(bf, 0.99, 0.2), WP: m.about(0.008, bf, 0.6),
			G: bb.Known(bf / 5), GS: bb.Known(0), CG: bb.Known(0), SV: bb.Known(0)}
		line.Outs = bb.Known((bf - line.H.Int() - line.BB.Int() - line.HBP.Int()) * 103 / 100)
		switch {
		case i < 5:
			line.G, line.GS, line.CG = bb.Known(SmallGames/5), bb.Known(SmallGames/5), bb.Known(4-i)
		case i == 6:
			line.SV = bb.Known(25)
		}
		m.Pitching = append(m.Pitching, line)
		if pa := 40; i < 5 && !dh {
			m.Batting = append(m.Batting, schemas.BattingLine{LineKey: key, G: line.G, PA: bb.Known(pa), PlateCounts: m.plate(pa, 0.5, 0.3),
				R: bb.Known(2), SB: bb.Known(0), CS: bb.Known(0)})
		}
	}
}
