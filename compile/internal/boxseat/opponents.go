package boxseat

import (
	"slices"

	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/trials"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Odds are linear in each card, so all of a player's opponents reduce to one
// weighted mean card for each side.

// meanOpponents returns those of each of a role's cards. A side with few meetings gets the league's.
func meanOpponents[Mean any](meetings fit.Meetings, cards int, role bb.Role, mean func(fit.Meetings, bb.Side) *Mean) [][2]*Mean {
	// One meeting in every so many is enough for the league's mean, unless there are few.
	every := 23
	if len(meetings) < 100*every {
		every = 1
	}
	var sample [2]fit.Meetings
	for i := 0; i < len(meetings); i += every {
		side := fit.ColumnOf(meetings[i], role).Side
		sample[side] = append(sample[side], meetings[i])
	}
	var league [2]*Mean
	for _, side := range bb.Sides {
		if len(sample[side]) == 0 {
			sample[side] = sample[1-side]
		}
		league[side] = mean(sample[side], side)
	}
	opponents := slices.Repeat([][2]*Mean{league}, cards)
	for card, own := range meetings.ByColumn(cards, role) {
		for _, side := range bb.Sides {
			if own[side].Total() >= fit.FewMeetings {
				opponents[card][side] = mean(own[side], side)
			}
		}
	}
	return opponents
}

// meanPitcher is the mean pitcher, fresh, and the fielding behind him.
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
		tire(m.pitcher[on].hits[:], fails)
		tire(m.pitcher[on].walks[:], fails)
		for symbol, stands := range deep[on] {
			deep[on][symbol] = fails + stands.times(certain-fails)
		}
	}
	return &m
}

// pitcherColumn is a column's HR rating, and its tables with the bases empty and with runners on.
type pitcherColumn struct {
	homeRun int8
	tables  [2]pitcherOdds
}

// setPitchersMet gives each batter his mean opponents, as the pitchers' cards now stand.
func (l *league) setPitchersMet(e *environment, meetings fit.Meetings) {
	columns, fielding := make([][2]pitcherColumn, len(l.pitchers)), l.averageFielding()
	for i := range l.pitchers {
		card, when := l.pitchers[i].card, stagesOf(&l.pitchers[i].goal.Exposure)
		for _, side := range bb.Sides {
			column := card.Column(side)
			columns[i][side] = pitcherColumn{column.HomeRun,
				[2]pitcherOdds{fielding.readPitcher(card, column, false, &when, dice{}), fielding.readPitcher(card, column, true, &when, dice{})}}
		}
	}
	mean := func(meetings fit.Meetings, _ bb.Side) *meanPitcher { return e.averagePitchers(meetings, columns) }
	for i, against := range meanOpponents(meetings, len(l.batters), bb.Batter, mean) {
		l.batters[i].against = against
	}
}

// averagePitchers adds up by count and divides at the end, which loses nothing to rounding.
func (e *environment) averagePitchers(meetings fit.Meetings, columns [][2]pitcherColumn) *meanPitcher {
	p := new(meanPitcher)
	p.fielding, _ = e.meanFielding(meetings)
	var deepTotal chance
	for _, m := range meetings {
		n, his := chance(m.Count), &columns[m.Pitcher][m.PitcherColumn]
		homer := &e.homers[m.Park][m.PitcherColumn][his.homeRun-bs.BestHomeRun]
		fit.AddTimes(p.homer[:], homer[:], n)
		// Deep flies count by how often they leave the park in center, cut to ten bits to keep the sums in range.
		deep := n * (homer[outfieldOf(bb.CF)] >> (chanceBits - 10))
		deepTotal += deep
		for on := range his.tables {
			from, to := &his.tables[on], &p.pitcher[on]
			for i := range from.hits {
				to.hits[i].stands += n * from.hits[i].stands
				to.hits[i].strikeout += n * from.hits[i].strikeout
				p.deepStands[on][i] += deep * from.hits[i].stands
			}
			for i := range bs.Headings {
				to.walks[i].stands += n * from.walks[i].stands
				to.walks[i].strikeout += n * from.walks[i].strikeout
				to.strikeouts[i].stands += n * (from.strikeouts[i].stands + from.strikeouts[i].strikeout)
			}
		}
	}
	total := chance(max(meetings.Total(), 1))
	fit.Divide(p.homer[:], total)
	for on := range p.pitcher {
		for _, blocks := range [][]block{p.pitcher[on].hits[:], p.pitcher[on].walks[:], p.pitcher[on].strikeouts[:]} {
			for i, sum := range blocks {
				blocks[i] = block{stands: sum.stands / total, strikeout: sum.strikeout / total}
			}
		}
		fit.Divide(p.deepStands[on][:], max(deepTotal, 1))
	}
	return p
}

// meanBatter is the mean batter, with the fielding and parks of the pitcher who faces him.
type meanBatter struct {
	fielding  *fieldingOdds
	odds      batterOdds
	hitChecks [2]hitCheck
	homers    homerTable
}

// battingColumns is many batters' columns. They share a few hundred different
// half-rows, so a mean of them works out the fielding of each only once.
type battingColumns struct {
	halfRows []halfRow
	// columns is by card and side.
	columns [][2]battingColumn
}

type battingColumn struct {
	// halfRows indexes the list above, leaving out plain outs.
	halfRows  []int
	hitChecks [2]*hitCheck
	redTotal  chance
}

func (c *charts) readBatters(batters []batterFit) *battingColumns {
	all, indexes := &battingColumns{columns: make([][2]battingColumn, len(batters))}, map[halfRow]int{}
	for i := range batters {
		for _, side := range bb.Sides {
			column, read := batters[i].card.Column(side), &all.columns[i][side]
			read.hitChecks = c.hitChecksFor(hitRatingOf(column))
			for _, row := range column.Rows {
				// The side of the plate is filled in later, from the pitcher's column.
				for _, half := range halvesOf(row, batterRatingsOf(batters[i].card, column, 0)) {
					switch {
					case half.plainOut():
						continue
					case half.result.Play.Red():
						read.redTotal += perHalfRow
					case !half.result.Range:
						half.batterRatings = batterRatings{}
					}
					if _, known := indexes[half]; !known {
						indexes[half], all.halfRows = len(all.halfRows), append(all.halfRows, half)
					}
					read.halfRows = append(read.halfRows, indexes[half])
				}
			}
		}
	}
	return all
}

// setBattersMet gives each pitcher his mean opponents, as the batters' cards now stand.
func (l *league) setBattersMet(e *environment, meetings fit.Meetings) {
	batters := l.readBatters(l.batters)
	mean := func(meetings fit.Meetings, side bb.Side) *meanBatter {
		fielding, parks := e.meanFielding(meetings)
		b := batters.average(meetings, side, fielding)
		for park, share := range parks {
			for rating, byField := range e.homers[park][side] {
				addWeighted(b.homers[rating][:], byField[:], share)
			}
		}
		return b
	}
	for i, against := range meanOpponents(meetings, len(l.pitchers), bb.Pitcher, mean) {
		l.pitchers[i].against = against
	}
}

// average returns the mean of the batters in some meetings, but for his homers.
func (all *battingColumns) average(meetings fit.Meetings, bats bb.Side, fielding *fieldingOdds) *meanBatter {
	b, counts := &meanBatter{fielding: fielding}, make([]chance, len(all.halfRows))
	var redTotal chance
	for _, m := range meetings {
		redTotal += chance(m.Count) * all.columns[m.Batter][m.BatterColumn].redTotal
	}
	for _, m := range meetings {
		column, n := &all.columns[m.Batter][m.BatterColumn], chance(m.Count)
		for _, i := range column.halfRows {
			counts[i] += n
		}
		share := fraction(n*column.redTotal, redTotal)
		b.hitChecks[0].add(column.hitChecks[0], share)
		b.hitChecks[1].add(column.hitChecks[1], share)
	}
	total := chance(meetings.Total())
	for i, half := range all.halfRows {
		if counts[i] > 0 {
			half.bats = bats
			fielding.addHalfRow(&b.odds, half, counts[i]*perHalfRow/total)
		}
	}
	return b
}
