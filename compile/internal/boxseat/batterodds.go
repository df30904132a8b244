package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// batterOdds is the chance of each result of a batter's column, after fielding and
// before the pitcher's card is read. It is linear in the rows, so columns can be added and averaged.
type batterOdds struct {
	// direct is the results that skip the pitcher's card, and clutch is what SPH rows add to them.
	direct, clutch odds
	deep           [outfields]chance
	// red is the red results if they stand, and ranged after the symbol R. Their
	// deep flies are kept apart, and redTotal is all of them.
	red, ranged         odds
	redDeep, rangedDeep [outfields]chance
	redTotal            chance
	// These are by the heading to check on the pitcher's card.
	walks, starred, strikeouts [bs.Headings]chance
	// reroll is the chance that the batter rolls again.
	reroll chance
}

// dice is one way for the dice to fall, beyond the row that they pick.
type dice struct {
	red int
	// die is what is added to a suffix: the red die, or on a 0 the flip card's number.
	die int
	// card is the error check's flip card, when errors are being counted.
	card      *bs.FlipCard
	blackEven bool
}

// batterRatings is what else about the batter bears on a ball in play.
type batterRatings struct {
	bats  bb.Side
	power bs.Power
	// fast is a B/R of B or better, who can get a triple from the ballpark.
	fast bool
}

// halfRow is the result for a red die of 0 to 4 or, if high, of 5 to 9.
type halfRow struct {
	result    bs.Result
	high, sph bool
	batterRatings
}

// perHalfRow is the chance of one half-row.
const perHalfRow = certain / (2 * bs.Rolls)

// addHalfRow adds half a row, leaving errors as outs.
func (f *fieldingOdds) addHalfRow(sum *batterOdds, half halfRow, weight chance) {
	from := 0
	if half.high {
		from = 5
	}
	for red := from; red < from+5; red++ {
		if red > 0 {
			f.addRoll(sum, half, dice{red: red, die: red}, weight/5)
			continue
		}
		for die, share := range f.errorDie {
			f.addRoll(sum, half, dice{die: die}, share.times(weight/5))
		}
	}
}

func (f *fieldingOdds) addRoll(sum *batterOdds, half halfRow, at dice, weight chance) {
	r := half.result.Settle(at.red)
	switch {
	case r.Play.Red():
		sum.redTotal += weight
		f.addRed(sum, r, half.batterRatings, at, weight)
	case r.Play == bs.K && r.Checked:
		sum.strikeouts[r.Suffix-bs.FirstKHeading] += weight
	case r.Starred:
		sum.starred[r.Suffix-bs.FirstWalkHeading] += weight
	case r.Checked:
		sum.walks[r.Suffix-bs.FirstWalkHeading] += weight
	case r.Play == bs.K:
		sum.direct[bb.Strikeout] += weight
	case r.Play == bs.BB:
		sum.direct[bb.Walk] += weight
	case r.Play == bs.DFO:
		sum.deep[outfieldOf(f.Fielders.For(r, at.die))] += weight
	case r.Play == bs.RP:
		f.addRarePlay(sum, weight)
	case r.Range:
		f.addRangeOut(&sum.direct, r, half.batterRatings, at, weight)
	default:
		onError := f.errorOn(r, at).times(weight)
		sum.direct[bb.OnError] += onError
		for _, hit := range f.ScoringPositionHits {
			if half.sph && hit.Play.Red() {
				f.addHit(&sum.clutch, hit, at, weight/10)
				sum.clutch[bb.OnError] -= onError / 10
			}
		}
	}
}

// errorOn is certain if these dice give an error on the out, and otherwise 0.
func (f *fieldingOdds) errorOn(out bs.Result, at dice) chance {
	if at.card == nil || !out.Play.Out() {
		return 0
	}
	return f.errorBy(f.Fielders.For(out, at.die), out.Play, at)
}

func (f *fieldingOdds) errorBy(fielder bb.Position, play bs.Play, at dice) chance {
	if at.card == nil || play == bs.LO && !at.blackEven || f.fielders[fielder].Error >= at.card.ErrorNumber(play) {
		return 0
	}
	return certain
}

// errorOnRangePlay is errorOn for a hit that the fielder has turned into an out.
func (f *fieldingOdds) errorOnRangePlay(hit bs.Play, fielder bb.Position, at dice) chance {
	if at.card == nil || !f.RangeCharts().ErrorChecks {
		return 0
	}
	return f.errorBy(fielder, f.RangeCharts().Made(hit, fielder), at)
}

// addHit adds a red result that stands, other than a deep fly.
func (f *fieldingOdds) addHit(o *odds, hit bs.Result, at dice, weight chance) {
	switch hit.Play {
	case bs.TP:
		o[bb.Triple] += weight
	case bs.HR:
		o[bb.HomeRun] += weight
	case bs.HBP:
		o[bb.HitByPitch] += weight
	default:
		line, kind := f.Hits.Line(hit, at.die), hit.Play-bs.SN
		var checked chance
		if line.OFCK > 0 {
			checked = weight * chance(7-line.OFCK) / 6
		}
		doubles := checked.times(f.stretched[kind][outfieldOf(line.Field)])
		o[bb.Single+bb.Outcome(kind)] += weight - checked
		o[bb.Single] += checked - doubles
		o[bb.Double] += doubles
	}
}

func (f *fieldingOdds) addRed(sum *batterOdds, hit bs.Result, batter batterRatings, at dice, weight chance) {
	if hit.Play == bs.DFH {
		fielder := f.Fielders.For(hit, at.die)
		sum.redDeep[outfieldOf(fielder)] += weight
		sum.rangedDeep[outfieldOf(fielder)] += weight.times(certain - f.caughtDeep[fielder])
		sum.ranged[bb.OnError] += weight.times(f.caughtDeep[fielder]).times(f.errorOnRangePlay(hit.Play, fielder, at))
		return
	}
	f.addHit(&sum.red, hit, at, weight)
	var caught, triple, onError chance
	switch hit.Play {
	case bs.TP:
		fielder := f.Fielders.For(hit, at.die)
		caught = f.caught[doublesColumn][fielder]
		onError = caught.times(f.errorOnRangePlay(hit.Play, fielder, at))
	case bs.SN, bs.DB:
		fielders := []bb.Position{f.Fielders.RangeFielder(f.Hits.Line(hit, at.die), batter.bats, batter.power)}
		if fielders[0] == bb.NoPosition {
			fielders = f.Fielders.InfieldHits[:]
		}
		for _, fielder := range fielders {
			made := f.caught[hit.Play-bs.SN][fielder] / chance(len(fielders))
			caught, onError = caught+made, onError+made.times(f.errorOnRangePlay(hit.Play, fielder, at))
			if hit.Play == bs.DB && batter.fast {
				triple += f.triple[fielder] / chance(len(fielders))
			}
		}
	}
	sum.ranged[bb.OnError] += weight.times(onError)
	sum.ranged[bb.Triple] += weight.times(triple)
	f.addHit(&sum.ranged, hit, at, weight.times(certain-caught-triple))
}

func (f *fieldingOdds) addRangeOut(o *odds, out bs.Result, batter batterRatings, at dice, weight chance) {
	fielder, column, hit := f.Fielders.For(out, at.die), singlesColumn, bb.Single
	var triple chance
	if f.RangeCharts().Missed(out.Play) == bs.DB {
		column, hit = doublesColumn, bb.Double
		if batter.fast {
			triple = f.triple[fielder]
		}
	}
	caught := f.caught[column][fielder]
	o[bb.OnError] += weight.times(caught).times(f.errorOn(out, at))
	o[bb.Triple] += weight.times(triple)
	o[hit] += weight.times(certain - caught - triple)
}

func (f *fieldingOdds) addRarePlay(sum *batterOdds, weight chance) {
	perRoll := weight * chance(f.RareFaces) / (10 * bs.Rolls)
	sum.reroll += weight
	for _, line := range f.rarePlays {
		share := perRoll * chance(line.To-line.From+1)
		switch line.Entry {
		case bs.RollAgain, bs.CaughtNapping, bs.Balk, bs.PitcherThrows, bs.CatcherThrows:
			continue
		case bs.Interference:
			sum.direct[bb.OnError] += share
		}
		sum.reroll -= share
		for i := 0; f.fielders != nil && i < len(f.Deck); i++ {
			at := dice{card: &f.Deck[i], die: int(f.Deck[i].Fielder)}
			switch line.Entry {
			case bs.BadHop:
				sum.direct[bb.OnError] += share.times(f.perCard).times(f.errorOn(bs.BadHopResult, at))
			case bs.Dribbler:
				sum.direct[bb.OnError] += share.times(f.perCard).times(f.errorBy(bb.C, bs.SG, at))
			}
		}
	}
}

// halvesOf returns the halves of a row.
func halvesOf(row bs.Row, batter batterRatings) [2]halfRow {
	return [2]halfRow{{row.Low, false, row.SPH, batter}, {row.High, true, row.SPH, batter}}
}

func batterRatingsOf(card *bs.Batter, column *bs.Column, bats bb.Side) batterRatings {
	return batterRatings{bats, column.Power, card.Running >= bs.RunsB}
}

// addRows adds whole rows. Plain outs add nothing, since errors are left as outs.
func (f *fieldingOdds) addRows(sum *batterOdds, rows []bs.Row, batter batterRatings) {
	for _, row := range rows {
		for _, half := range halvesOf(row, batter) {
			if !half.plainOut() {
				f.addHalfRow(sum, half, perHalfRow)
			}
		}
	}
}

func (h halfRow) plainOut() bool { return plainOutResult(h.result) && !h.sph }
