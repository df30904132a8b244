package retrosheet

import (
	"cmp"
	"math"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// battedBall is all that range is judged by. Balls that are alike share one ballKind.
type battedBall struct {
	situation
	// result is fieldedOut, single, or double for any longer hit.
	result     result
	trajectory trajectory
	fielder    bb.Position
	location   string
}

// situation is what decides where the fielders stand.
type situation struct {
	bats          hand
	runnerOnFirst bool
}

// ballKind is the season's balls that are alike.
type ballKind struct {
	battedBall
	count float64
	// credit is for one of them. It is known only when the season is over.
	credit rangeCredit
}

// alignment is seven fielders, and the balls hit while they stood together in one game.
type alignment struct {
	visit
	fielders [bb.RF + 1]*fieldTally
	balls    []*ballKind
}

// battedBalls keeps a season's fair balls, in the order of its games, until the league's rates are known.
type battedBalls struct {
	kinds      []*ballKind
	kindOf     map[battedBall]*ballKind
	alignments []*alignment
}

// noteBattedBall takes a fair ball in play. It leaves out bunts, and the
// errors and fielder's choices that retired nobody, since the cards rate errors apart.
func (g *game) noteBattedBall(p *play) {
	if p.bunt || p.result == safeOnError || p.fielded() && p.outs() == 0 {
		return
	}
	d, season := g.defense(), &g.totals.battedBalls
	bats, _ := matchup(cmp.Or(g.pa.bats, g.pa.batter.Bats), cmp.Or(g.pa.throws, d.pitcher().Throws))
	ball := battedBall{situation{bats, g.occupied(first)}, min(p.result, double), p.trajectory, p.fielder, p.location}
	if p.fielded() {
		ball.result = fieldedOut
	}
	kind := season.kindOf[ball]
	if kind == nil {
		kind = &ballKind{battedBall: ball}
		season.kindOf[ball], season.kinds = kind, append(season.kinds, kind)
	}
	kind.count++

	var fielders [bb.RF + 1]*fieldTally
	for position := bb.FirstBase; position <= bb.RF; position++ {
		fielders[position] = d.at(position)
	}
	if d.alignment == nil || d.alignment.fielders != fielders {
		d.alignment = &alignment{visit: visit{g.park, d.id}, fielders: fielders}
		season.alignments = append(season.alignments, d.alignment)
	}
	d.alignment.balls = append(d.alignment.balls, kind)
}

// The counts that measure range. schemas.FieldingLine defines them.
const (
	rangePlays = iota
	hitsCharged
	zonePlays
	rangeCounts
)

// outcome is a count, and what an average fielder's would have been.
type outcome struct{ actual, expected float64 }

func (o outcome) rounded() (actual, expected bb.Count) {
	return bb.Known(int(math.Round(o.actual))), bb.Known(int(math.Round(o.expected)))
}

// rangeCredit has each count for each position.
type rangeCredit [bb.RF + 1][rangeCounts]outcome

func (c *rangeCredit) add(other *rangeCredit) {
	for position := bb.FirstBase; position <= bb.RF; position++ {
		for i, o := range &other[position] {
			c[position][i].actual += o.actual
			c[position][i].expected += o.expected
		}
	}
}

// settle gives every fielder his counts, and reports whether they include zonePlays.
func (season *battedBalls) settle() (zoned bool) {
	creditFielders(season.kinds)
	zoned = creditZones(season.kinds)

	var visits []visit
	byVisit := map[visit]*rangeCredit{}
	for _, a := range season.alignments {
		if byVisit[a.visit] == nil {
			visits = append(visits, a.visit)
		}
		entry(byVisit, a.visit).add(a.credit())
	}
	parks := parkEffects(visits, byVisit)
	for _, a := range season.alignments {
		credit, park := a.credit(), parks[a.park]
		for position := bb.FirstBase; position <= bb.RF; position++ {
			for i, o := range &credit[position] {
				total := &a.fielders[position].rangeCounts[i]
				total.actual += o.actual
				total.expected += float64(o.expected * park.factor(position, i))
			}
		}
	}
	return zoned
}

func (a *alignment) credit() *rangeCredit {
	var sum rangeCredit
	for _, ball := range a.balls {
		sum.add(&ball.credit)
	}
	return &sum
}

// A park or a club earns half trust at this many expected plays or hits. Outfields
// differ more than infields. Both were chosen against published fielding measures.
const infieldSteadying, outfieldSteadying = 300, 100

// factor is a count over its expectation, steadied toward 1. It is 1 for a nil credit.
func (c *rangeCredit) factor(position bb.Position, i int) float64 {
	if c == nil {
		return 1
	}
	k := float64(infieldSteadying)
	if position.Outfield() {
		k = outfieldSteadying
	}
	return (c[position][i].actual + k) / (c[position][i].expected + k)
}

// parkEffects tells each park from the club that fields half of the time in it,
// by working out the clubs given the parks and the parks given the clubs, in turn.
func parkEffects(visits []visit, byVisit map[visit]*rangeCredit) (parks map[bb.ParkID]*rangeCredit) {
	const turns = 3
	for range turns {
		clubs := map[bb.TeamID]*rangeCredit{}
		for _, v := range visits {
			entry(clubs, v.team).add(byVisit[v].given(parks[v.park]))
		}
		parks = map[bb.ParkID]*rangeCredit{}
		for _, v := range visits {
			entry(parks, v.park).add(byVisit[v].given(clubs[v.team]))
		}
	}
	return parks
}

// given returns the credit with its expectations moved by another's factors.
func (c rangeCredit) given(other *rangeCredit) *rangeCredit {
	for position := bb.FirstBase; position <= bb.RF; position++ {
		for i := range rangeCounts {
			c[position][i].expected = float64(c[position][i].expected * other.factor(position, i))
		}
	}
	return &c
}
