package boxseat

import (
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// swing is what a batter's column sends to the pitcher, once the fielders have
// had their say. It is linear in the rows, so columns can be added and averaged.
type swing struct {
	// settled needs nothing from the pitcher, and clutch is what SPH rows add to it.
	settled, clutch odds
	deep            [fields]chance
	// red is the red results if they stand, and ranged after the symbol R. Their
	// deep flies are kept apart, and redMass is all of them.
	red, ranged         odds
	redDeep, rangedDeep [fields]chance
	redMass             chance
	// These wait on the pitcher's headings.
	walks, starred, strikeouts [bs.Headings]chance
	// again is the chance that the batter rolls again.
	again chance
}

// face is one way for the dice to fall, beyond the row that they pick.
type face struct {
	red int
	// die is what is added to a suffix: the red die, or on a 0 the flip card's number.
	die int
	// card is the error check's flip card, when errors are being counted.
	card      *bs.FlipCard
	blackEven bool
}

// stance is what else about the batter bears on a ball in play.
type stance struct {
	bats  bb.Side
	power bs.Power
	// fast is a B/R of B or better, who can get a triple from the ballpark.
	fast bool
}

// piece is half a row.
type piece struct {
	result    bs.Result
	high, sph bool
	stance
}

// addPiece adds half a row, leaving errors as outs.
func (f *field) addPiece(s *swing, p piece, weight chance) {
	from := 0
	if p.high {
		from = 5
	}
	for red := from; red < from+5; red++ {
		if red > 0 {
			f.addFace(s, p, face{red: red, die: red}, weight/5)
			continue
		}
		for die, share := range f.errorDie {
			f.addFace(s, p, face{die: die}, share.times(weight/5))
		}
	}
}

func (f *field) addFace(s *swing, p piece, at face, weight chance) {
	r := p.result.Settle(at.red)
	switch {
	case r.Play.Red():
		s.redMass += weight
		f.addRed(s, r, p.stance, at, weight)
	case r.Play == bs.K && r.Checked:
		s.strikeouts[r.Suffix-bs.FirstKHeading] += weight
	case r.Starred:
		s.starred[r.Suffix-bs.FirstWalkHeading] += weight
	case r.Checked:
		s.walks[r.Suffix-bs.FirstWalkHeading] += weight
	case r.Play == bs.K:
		s.settled[bb.Strikeout] += weight
	case r.Play == bs.BB:
		s.settled[bb.Walk] += weight
	case r.Play == bs.DFO:
		s.deep[fieldOf(f.Fielders.For(r, at.die))] += weight
	case r.Play == bs.RP:
		f.addRarePlay(s, weight)
	case r.Range:
		f.addRangeOut(&s.settled, r, p.stance, at, weight)
	default:
		muffed := f.muffed(r, at).times(weight)
		s.settled[bb.OnError] += muffed
		for _, hit := range f.ScoringPositionHits {
			if p.sph && hit.Play.Red() {
				f.addHit(&s.clutch, hit, at, weight/10)
				s.clutch[bb.OnError] -= muffed / 10
			}
		}
	}
}

// muffed is certain if this face's error check fails on the out, and otherwise 0.
func (f *field) muffed(out bs.Result, at face) chance {
	if at.card == nil || !out.Play.Out() {
		return 0
	}
	return f.muffedBy(f.Fielders.For(out, at.die), out.Play, at)
}

func (f *field) muffedBy(fielder bb.Position, play bs.Play, at face) chance {
	if at.card == nil || play == bs.LO && !at.blackEven || f.errors[fielder] >= at.card.ErrorNumber(play) {
		return 0
	}
	return certain
}

// addHit adds a red result that stands, other than a deep fly.
func (f *field) addHit(o *odds, hit bs.Result, at face, weight chance) {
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
		doubles := checked.times(f.stretched[kind][fieldOf(line.Field)])
		o[bb.Single+bb.Outcome(kind)] += weight - checked
		o[bb.Single] += checked - doubles
		o[bb.Double] += doubles
	}
}

func (f *field) addRed(s *swing, hit bs.Result, batter stance, at face, weight chance) {
	if hit.Play == bs.DFH {
		fielder := f.Fielders.For(hit, at.die)
		s.redDeep[fieldOf(fielder)] += weight
		s.rangedDeep[fieldOf(fielder)] += weight.times(certain - f.caughtDeep[fielder])
		return
	}
	f.addHit(&s.red, hit, at, weight)
	var caught, triple chance
	switch hit.Play {
	case bs.TP:
		caught = f.caught[doublesColumn][f.Fielders.For(hit, at.die)]
	case bs.SN, bs.DB:
		fielders := []bb.Position{f.Fielders.RangeFielder(f.Hits.Line(hit, at.die), batter.bats, batter.power)}
		if fielders[0] == bb.NoPosition {
			fielders = f.Fielders.InfieldHits[:]
		}
		for _, fielder := range fielders {
			caught += f.caught[hit.Play-bs.SN][fielder] / chance(len(fielders))
			if hit.Play == bs.DB && batter.fast {
				triple += f.triple[fielder] / chance(len(fielders))
			}
		}
	}
	s.ranged[bb.Triple] += weight.times(triple)
	f.addHit(&s.ranged, hit, at, weight.times(certain-caught-triple))
}

func (f *field) addRangeOut(o *odds, out bs.Result, batter stance, at face, weight chance) {
	fielder, column, hit := f.Fielders.For(out, at.die), singlesColumn, bb.Single
	var triple chance
	if out.Play == bs.LF {
		if column, hit = doublesColumn, bb.Double; batter.fast {
			triple = f.triple[fielder]
		}
	}
	caught := f.caught[column][fielder]
	o[bb.OnError] += weight.times(caught).times(f.muffed(out, at))
	o[bb.Triple] += weight.times(triple)
	o[hit] += weight.times(certain - caught - triple)
}

func (f *field) addRarePlay(s *swing, weight chance) {
	perRoll := weight * chance(f.RareFaces) / (10 * bs.Rolls)
	s.again += weight
	for _, line := range f.rarePlays {
		share := perRoll * chance(line.To-line.From+1)
		switch line.Entry {
		case bs.RollAgain, bs.CaughtNapping, bs.Balk:
			continue
		case bs.Interference:
			s.settled[bb.OnError] += share
		}
		s.again -= share
		for i := 0; f.errors != nil && i < len(f.Deck); i++ {
			at := face{card: &f.Deck[i], die: int(f.Deck[i].Fielder)}
			switch line.Entry {
			case bs.BadHop:
				s.settled[bb.OnError] += share.times(f.perCard).times(f.muffed(bs.BadHopResult, at))
			case bs.Dribbler:
				s.settled[bb.OnError] += share.times(f.perCard).times(f.muffedBy(bb.C, bs.SG, at))
			}
		}
	}
}

// piecesOf returns the halves of a row.
func piecesOf(row bs.Row, batter stance) [2]piece {
	return [2]piece{{row.Low, false, row.SPH, batter}, {row.High, true, row.SPH, batter}}
}

func stanceOf(card *bs.Batter, column *bs.Column, bats bb.Side) stance {
	return stance{bats, column.Power, card.Running >= bs.RunsB}
}
