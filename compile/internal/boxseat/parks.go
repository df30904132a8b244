package boxseat

import (
	"github.com/waxpack/waxpack/compile/internal/fit"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// usualHitRows is how many rows of a neutral BP column are hits, and
// usualTripleFaces its triples.
const usualHitRows, usualTripleFaces = 4, 3

func parkColumn(hitRows int8) (column bs.ParkColumn) {
	for row := range hitRows {
		column[row] = bs.ParkHit
	}
	return column
}

// neutralPark returns the card of a park that favors nobody.
func neutralPark() bs.Park {
	return bs.Park{Name: "a neutral park", Singles: parkColumn(usualHitRows), Doubles: parkColumn(usualHitRows), TripleFaces: usualTripleFaces}
}

// The factor on singles, and on doubles, that earns one more hit row. A row is
// worth less than this, but the columns have only nine.
const singlesPerRow, doublesPerRow = bb.One * 15 / 1000, bb.One * 40 / 1000

func (c *compiler) parkCard(t *schemas.ParkTarget) bs.Park {
	park := bs.Park{ID: t.ID, Name: t.Name,
		Singles:     parkColumn(rounded(usualHitRows*bb.One+(t.Singles.Value-bb.One).Over(singlesPerRow), 1, bs.ParkRows-1)),
		Doubles:     parkColumn(rounded(usualHitRows*bb.One+(t.Doubles.Value-bb.One).Over(doublesPerRow), 1, bs.ParkRows-1)),
		TripleFaces: rounded(usualTripleFaces*t.Triples.Value.Times(t.Triples.Value), 0, 10),
	}
	addPeculiarity(&park, t)
	w, climates := new(winds), fit.Climates(t)
	for i, climate := range climates {
		park.Weather = append(park.Weather, weatherSheet(climate))
		w.put(&park.Weather[i], fraction(1, len(climates)))
	}
	if !c.options.Weather {
		w = calm()
	}
	park.HomeRunLeft, park.HomeRunRight = c.parkHomers(t.HomersLeft.Value, w), c.parkHomers(t.HomersRight.Value, w)
	return park
}

// parkHomers returns the rating that, with the park's own winds, gives a
// spread of ordinary pitchers the park's factor.
func (c *compiler) parkHomers(factor bb.Fixed, w *winds) int8 {
	mean := func(rating int8, w *winds) (sum chance) {
		// An ordinary pitcher's HR rating is within this of 0.
		const ordinary = 4
		for _, byField := range c.newHomerTable(rating, w)[-bs.BestHomeRun-ordinary : -bs.BestHomeRun+ordinary+1] {
			sum += fit.Sum(byField[:])
		}
		// Scaled down, so that the product below stays in range.
		return sum >> 5
	}
	want := mean(0, calm()).times(chanceOf(factor))
	// Much lower, and the best pitchers' ratings would fall off the chart.
	const lowest, highest = -7, 15
	return nearestOrZero(lowest, highest, func(rating int8) chance { return mean(rating, w) - want })
}

// nearestOrZero returns the rating from low to high that misses by the least. Zero wins a tie.
func nearestOrZero[Miss chance | bb.Fixed](low, high int8, miss func(rating int8) Miss) int8 {
	off := func(rating int8) Miss { return fit.Abs(miss(rating)) }
	if best := fit.Cheapest(low, high, off); off(best) < off(0) {
		return best
	}
	return 0
}

// roofTemperature is what a closed roof keeps.
const roofTemperature = 72

// weatherSheet spreads a month's readings over the rolls. The red die covers
// the last four degrees, or miles an hour, at each end.
func weatherSheet(c schemas.Climate) bs.Weather {
	sheet := bs.Weather{Month: c.Month, Night: c.Night}
	// The sixths of a bell-shaped spread, in hundredths of the way to its ends.
	sixths := [6]int{-70, -32, -10, 10, 32, 70}
	reading := func(sixth, low, mean, high int) int16 {
		return int16(fit.Clamp(fit.WeatherReading(sixths[sixth], low, mean, high), 0, 130))
	}
	outdoors := fit.OutdoorRolls(c, bs.Rolls)
	direction, covered := 0, c.Directions[0]
	for roll := range bs.Rolls {
		sheet.Temperature[roll] = bs.Reading{Base: roofTemperature, Indoors: true}
		if roll < outdoors {
			sheet.Temperature[roll] = bs.Reading{Base: reading(6*roll/outdoors, c.TempLow, c.TempMean, c.TempHigh)}
		}
		if sheet.Velocity[roll].Base = reading(roll/6, 0, c.WindMean, c.WindHigh); sheet.Velocity[roll].Base < 2 {
			sheet.Velocity[roll].Lean = 1
		}
		for direction < len(c.Directions)-1 && 2*bs.Rolls*covered < (2*roll+1)*fit.Sum(c.Directions[:]) {
			direction++
			covered += c.Directions[direction]
		}
		sheet.Direction[roll] = bs.Wind(direction)
	}
	return sheet
}
