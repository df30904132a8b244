package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Odds are linear in each card, so all of a player's opponents reduce to one
// weighted mean card for each side.

// environment is the league's parks and defenses as the cards now stand.
type environment struct {
	*charts
	parks []bs.Park
	// homers is by park and the side that the batter hits from.
	homers   [][2]*homerTable
	defenses []defense
	// byDefense and byPark are empty between uses.
	byDefense, byPark fit.Sparse
}

func newEnvironment(c *charts, cards *bs.Cards, plan *schemas.Plan) *environment {
	v := &environment{charts: c, parks: cards.Parks, defenses: make([]defense, len(plan.Clubs))}
	type sheetUse struct {
		month int
		night bool
	}
	batters, clubs := map[bb.PlayerID]*bs.Batter{}, map[bb.TeamID]int{}
	for i := range cards.Batters {
		batters[cards.Batters[i].ID] = &cards.Batters[i]
	}
	for i, club := range plan.Clubs {
		clubs[club.ID] = i
	}
	uses, hosted, games := map[bb.ParkID]map[sheetUse]int{}, map[bb.ParkID]int{}, make([]int, len(plan.Clubs))
	for _, g := range plan.Schedule {
		if uses[g.Park] == nil {
			uses[g.Park] = map[sheetUse]int{}
		}
		uses[g.Park][sheetUse{int(g.Date.Month()), g.Night}]++
		hosted[g.Park]++
		games[clubs[g.Away]]++
		games[clubs[g.Home]]++
	}
	field := func(club int, lineup bb.Lineup) {
		share := fraction(1, games[club])
		v.defenses[club].put(bb.P, bs.Fielding{Range: bs.PitcherRange}, share)
		for _, spot := range lineup {
			card := batters[spot.Player]
			if card == nil {
				card = &cards.GenericBatter
			}
			if spot.Position != bb.P && spot.Position != bb.DH {
				v.defenses[club].put(spot.Position, card.At(spot.Position), share)
			}
		}
	}
	for _, g := range plan.Schedule {
		field(clubs[g.Away], g.AwayLineup)
		field(clubs[g.Home], g.HomeLineup)
	}
	for i := range cards.Parks {
		park, w := &cards.Parks[i], calm()
		if c.options.Weather && hosted[park.ID] > 0 {
			w = winds{}
			for use, n := range uses[park.ID] {
				w.put(park.WeatherFor(use.month, use.night), fraction(n, hosted[park.ID]))
			}
		}
		v.homers = append(v.homers, [2]*homerTable{c.newHomerTable(park.HomeRunLeft, &w), c.newHomerTable(park.HomeRunRight, &w)})
	}
	return v
}

// sortMeetings groups a trial's meetings by card and column. A side with none
// borrows the league's, thinned, so that every column has someone to be fitted to.
func sortMeetings(meetings []trials.Meeting, cards int, role bb.Role) (byCard [][2]fit.Met, league [2]fit.Met) {
	thinning := 23
	if len(meetings) < 100*thinning {
		thinning = 1
	}
	for i := 0; i < len(meetings); i += thinning {
		league[fit.ColumnOf(&meetings[i], role).Side].Add(meetings[i])
	}
	for side := range league {
		if league[side].Total == 0 {
			league[side] = league[1-side]
		}
	}
	return fit.ByColumn(meetings, cards, role), league
}

// fewMeetings is the least that tells more than the league's mean.
const fewMeetings = 30

// meanFielding also shows each park and its share to visit.
func (v *environment) meanFielding(m *fit.Met, visit func(park int, share chance)) *fieldingOdds {
	for _, meeting := range m.Meetings {
		v.byDefense.Add(int(meeting.Defense), int64(meeting.Count))
		v.byPark.Add(int(meeting.Park), int64(meeting.Count))
	}
	var d defense
	var g parkOdds
	for club, n := range v.byDefense.Drain() {
		d.add(&v.defenses[club], fraction(n, m.Total))
	}
	for park, n := range v.byPark.Drain() {
		g.put(&v.parks[park], fraction(n, m.Total))
		visit(park, fraction(n, m.Total))
	}
	return v.newFieldingOdds(&d, &g)
}

// averageFielding has even shares of the middle ratings and a neutral park.
func (c *charts) averageFielding() *fieldingOdds {
	var d defense
	var g parkOdds
	for position := bb.P; position <= bb.RF; position++ {
		d.put(position, bs.Fielding{Range: 2, Arm: bs.B}, certain/2)
		d.put(position, bs.Fielding{Range: 3, Arm: bs.C}, certain/2)
	}
	park := NeutralPark()
	g.put(&park, certain)
	return c.newFieldingOdds(&d, &g)
}

func situationsOf(e *trials.Exposure) (s situations) {
	for i, n := range e.Bases {
		s[i] = fraction(n, fit.Sum(e.Bases[:]))
	}
	return s
}

func stagesOf(e *trials.Exposure) (s stages) {
	for i, n := range e.Stages {
		s[i] = fraction(n, fit.Sum(e.Stages[:]))
	}
	return s
}

func fatigueOf(e *trials.Exposure) chance { return fraction(e.Fatigue, 10*fit.Sum(e.Bases[:])) }

// averagePitchers is the mean pitcher, fresh, and the field behind him.
type meanPitcher struct {
	fielding *fieldingOdds
	matchup
	deepStands [2][bs.SymbolR]chance
}

// facing returns the matchup for a batter with this exposure.
func (p *meanPitcher) facing(e *trials.Exposure) *matchup {
	m, deep, fails := p.matchup, p.deepStands, fatigueOf(e)
	m.bases, m.deepStands = situationsOf(e), &deep
	for on := range m.pitcher {
		m.pitcher[on].tire(fails)
		for symbol, stands := range deep[on] {
			deep[on][symbol] = fails + stands.times(certain-fails)
		}
	}
	return &m
}

// packedMound is the part of a mound that a mean of pitchers needs. Every
// batter reads hundreds, and a large league's stay in the cache only if they are small.
type packedMound struct {
	hits       [bs.SymbolR]packedCell
	walks      [bs.Headings]packedCell
	strikeouts [bs.Headings]int32
}

type packedCell struct{ stands, strikeout int32 }

func (m pitcherOdds) packed() (p packedMound) {
	for i, c := range m.hits {
		p.hits[i] = packedCell{int32(c.stands), int32(c.strikeout)}
	}
	for i := range bs.Headings {
		p.walks[i] = packedCell{int32(m.walks[i].stands), int32(m.walks[i].strikeout)}
		p.strikeouts[i] = int32(m.strikeouts[i].stands + m.strikeouts[i].strikeout)
	}
	return p
}

// packedColumn is a pitcher's column, with the bases empty and with runners on.
type packedColumn struct {
	homeRun int8
	pitcher [2]packedMound
}

// averagePitchers takes each pitcher's columns.
func (v *environment) averagePitchers(m *fit.Met, columns [][2]packedColumn) *meanPitcher {
	p := new(meanPitcher)
	p.fielding = v.meanFielding(m, func(int, chance) {})
	var sums [2]pitcherOdds
	var deepWeight chance
	// Counts are summed before dividing, which is both exact and quick.
	for column, run := range m.Runs(bb.Pitcher) {
		his := &columns[column.Card][column.Side]
		var deep chance
		for _, meeting := range run.Meetings {
			homer := &v.homers[meeting.Park][column.Side][his.homeRun-bs.BestHomeRun]
			for field := range homer {
				p.homer[field] += chance(meeting.Count) * homer[field]
			}
			const coarse = 20
			deep += chance(meeting.Count) * (homer[1] >> coarse)
		}
		deepWeight += deep
		for on := range sums {
			n, from, to := chance(run.Total), &his.pitcher[on], &sums[on]
			for i := range from.hits {
				to.hits[i].stands += n * chance(from.hits[i].stands)
				to.hits[i].strikeout += n * chance(from.hits[i].strikeout)
				p.deepStands[on][i] += deep * chance(from.hits[i].stands)
			}
			for i := range bs.Headings {
				to.walks[i].stands += n * chance(from.walks[i].stands)
				to.walks[i].strikeout += n * chance(from.walks[i].strikeout)
				to.strikeouts[i].stands += n * chance(from.strikeouts[i])
			}
		}
	}
	total := chance(max(m.Total, 1))
	for field := range p.homer {
		p.homer[field] /= total
	}
	for on := range sums {
		for _, cells := range [][]block{sums[on].hits[:], sums[on].walks[:], sums[on].strikeouts[:]} {
			for i := range cells {
				cells[i] = block{stands: cells[i].stands / total, strikeout: cells[i].strikeout / total}
			}
		}
		for i := range p.deepStands[on] {
			p.deepStands[on][i] /= max(deepWeight, 1)
		}
	}
	p.pitcher = sums
	return p
}

// averageBatters is the mean batter, in the field and parks of the pitcher who faces him.
type meanBatter struct {
	fielding   *fieldingOdds
	batterOdds batterOdds
	hitChecks  [2]hitCheck
	homers     homerTable
}

// weightedColumn lists a batter's column as weights on numbered pieces.
type weightedColumn struct {
	halfRows  []int32
	weights   []chance
	hitChecks [2]*hitCheck
	redTotal  chance
}

// halfRowIndex numbers the pieces in use. Their side of the plate is left to the pitcher's column.
type halfRowIndex struct {
	halfRows []halfRow
	numbers  map[halfRow]int32
}

func (t *halfRowIndex) list(c *charts, card *bs.Batter, column *bs.Column) (l weightedColumn) {
	l.hitChecks = c.hitChecksFor(hitRatingOf(column))
	const half = certain / (2 * bs.Rolls)
	places := map[int32]int{}
	for _, row := range column.Rows {
		for _, p := range halvesOf(row, batterRatingsOf(card, column, 0)) {
			if play := p.result.Play; play.Red() {
				l.redTotal += half
			} else if play.Out() && !p.result.Range && !p.sph {
				continue
			} else if !p.result.Range {
				p.batterRatings = batterRatings{}
			}
			number, known := t.numbers[p]
			if !known {
				number, t.halfRows = int32(len(t.halfRows)), append(t.halfRows, p)
				t.numbers[p] = number
			}
			if _, listed := places[number]; !listed {
				places[number], l.halfRows, l.weights = len(l.halfRows), append(l.halfRows, number), append(l.weights, 0)
			}
			l.weights[places[number]] += half
		}
	}
	return l
}

func (v *environment) averageBatters(m *fit.Met, side bb.Side, table *halfRowIndex, columns [][2]weightedColumn) *meanBatter {
	b := new(meanBatter)
	b.fielding = v.meanFielding(m, func(park int, share chance) {
		for rating, byField := range v.homers[park][side] {
			for field, homer := range byField {
				b.homers[rating][field] += homer.times(share)
			}
		}
	})
	b.fill(m, side, table, columns)
	return b
}

func (b *meanBatter) fill(m *fit.Met, side bb.Side, table *halfRowIndex, columns [][2]weightedColumn) {
	weights := make([]chance, len(table.halfRows))
	var redTotal chance
	for _, meeting := range m.Meetings {
		redTotal += chance(meeting.Count) * columns[meeting.Batter][meeting.BatterColumn].redTotal
	}
	for _, meeting := range m.Meetings {
		column, n := &columns[meeting.Batter][meeting.BatterColumn], chance(meeting.Count)
		for i, number := range column.halfRows {
			weights[number] += n * column.weights[i]
		}
		share := fraction(n*column.redTotal, redTotal)
		b.hitChecks[0].add(column.hitChecks[0], share)
		b.hitChecks[1].add(column.hitChecks[1], share)
	}
	for number, weight := range weights {
		if p := table.halfRows[number]; weight > 0 {
			p.bats = side
			b.fielding.addHalfRow(&b.batterOdds, p, weight/chance(m.Total))
		}
	}
}
