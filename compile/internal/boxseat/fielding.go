package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// defense is the chance of each rating at each position: one team on the
// field, or a mean of many.
type defense struct {
	ranges [bb.RF + 1][bs.WorstRange + 1]chance
	arms   [outfields][4]chance
}

func (d *defense) put(position bb.Position, f bs.Fielding, weight chance) {
	d.ranges[position][f.Range] += weight
	if position.Outfield() {
		d.arms[outfieldOf(position)][f.Arm-bs.A] += weight
	}
}

func (d *defense) add(other *defense, weight chance) {
	for position := range d.ranges {
		addWeighted(d.ranges[position][:], other.ranges[position][:], weight)
	}
	for field := range d.arms {
		addWeighted(d.arms[field][:], other.arms[field][:], weight)
	}
}

// The columns of a ballpark card.
const singlesColumn, doublesColumn = 0, 1

// parkOdds is a ballpark card's BP columns, or a mean of many.
type parkOdds struct {
	out [2][bs.ParkRows]chance
	// triple is the chance that row -4 of the doubles column gives one.
	triple chance
}

func (p *parkOdds) put(park *bs.Park, weight chance) {
	for column, cells := range [2]*bs.ParkColumn{&park.Singles, &park.Doubles} {
		for row, cell := range cells {
			if cell == bs.ParkOut {
				p.out[column][row] += weight
			}
		}
	}
	if park.Doubles[0] != bs.ParkOut {
		p.triple += weight * chance(park.TripleFaces) / 10
	}
}

// fieldingOdds is what a defense and a park do to balls in play.
type fieldingOdds struct {
	*charts
	// caught is the chance that a range check is made, by column and position.
	caught             [2][bb.RF + 1]chance
	caughtDeep, triple [bb.RF + 1]chance
	// stretched is the chance that an OF CK on a single, or a double, leaves a double.
	stretched [2][outfields]chance
	// fielders gives the error ratings. It is nil when fitting, which counts errors as outs.
	fielders *[bb.RF + 1]bs.Fielding
}

func (c *charts) newFieldingOdds(d *defense, p *parkOdds) *fieldingOdds {
	f := &fieldingOdds{charts: c}
	for position := bb.P; position <= bb.RF; position++ {
		for rating, share := range d.ranges[position] {
			f.caughtDeep[position] += share.times(c.madeDeep[rating])
			f.triple[position] += share.times(c.parkRow[rating][0]).times(p.triple)
			for column := range f.caught {
				f.caught[column][position] += share.times(c.made[rating] + weightedSum(c.parkRow[rating][:], p.out[column][:]))
			}
		}
	}
	for hit := range f.stretched {
		for field := range outfields {
			f.stretched[hit][field] = weightedSum(d.ranges[bb.LF+bb.Position(field)][:], c.stretchedByRange[hit][:]) +
				weightedSum(d.arms[field][:], c.stretchedByArm[hit][:])
		}
	}
	return f
}

// homerRatings is the number of values on a pitcher's home-run scale.
const homerRatings = bs.WorstHomeRun - bs.BestHomeRun + 1

// homerTable is the chance that a deep fly leaves a park, by the pitcher's rating and the field.
type homerTable [homerRatings][outfields]chance

// strongestWind is the most that wind adds to a deep fly.
const strongestWind = 5

// winds is the chance of each wind effect, from -5 to 5, by field.
type winds [outfields][2*strongestWind + 1]chance

func calm() *winds {
	w := new(winds)
	for field := range w {
		w[field][strongestWind] = certain
	}
	return w
}

func (w *winds) put(sheet *bs.Weather, weight chance) {
	var outdoors int
	for _, reading := range sheet.Temperature {
		if !reading.Indoors {
			outdoors++
		}
	}
	open := weight * chance(outdoors) / bs.Rolls
	for field := range w {
		w[field][strongestWind] += weight - open
		for _, direction := range sheet.Direction.Lines() {
			for _, velocity := range sheet.Velocity.Lines() {
				share := open * chance(direction.To-direction.From+1) * chance(velocity.To-velocity.From+1) / (bs.Rolls * bs.Rolls * 10)
				for red := range 10 {
					w[field][strongestWind+direction.Entry.Effect(bb.LF+bb.Position(field), velocity.Entry.Adjust(red))] += share
				}
			}
		}
	}
}

func (c *charts) newHomerTable(parkRating int8, w *winds) *homerTable {
	table := new(homerTable)
	for rating := range table {
		for wind := range w[0] {
			homer := c.homerChance(rating + bs.BestHomeRun + int(parkRating) + wind - strongestWind)
			for field := range outfields {
				table[rating][field] += homer.times(w[field][wind])
			}
		}
	}
	return table
}
