package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// baseHit plays a line of the singles or doubles chart.
func (t *table) baseHit(r result) {
	hit, line := r.play(), t.hitLine(r)
	if t.Log != nil {
		t.traceHitLine(hit, line)
	}
	if t.guardsLines() && hit == bs.DB && line.Type == bs.DownTheLine && t.rollRed("Guarding the lines") >= 5 {
		t.Overrule(bb.Double)
		t.errorCard = nil
		t.grounder(bs.HG, cornerOf(line.Field))
		return
	}
	black := t.rollAdvance()
	// An OFCK of 0, for never, wraps round to more than any die.
	if uint8(black) > uint8(line.OFCK-1) {
		t.outfieldCheck(hit, line.Field)
		return
	}
	t.runOutHit(hit, line, black, nil)
}

func cornerOf(field bb.Position) bb.Position {
	if field == bb.RF {
		return bb.FirstBase
	}
	return bb.ThirdBase
}

// outfieldCheck is OF CK: the outfielder's range or arm settles whether the
// hit is a single or a double.
func (t *table) outfieldCheck(hit bs.Play, field bb.Position) {
	card, fielder := t.flip("OF CK"), t.fielder(field)
	check, arms := card.Single, &t.kit.Hits.SingleArms
	if hit == bs.DB {
		check, arms = card.Double, &t.kit.Hits.DoubleArms
	}
	if t.Tracing() {
		t.Tracef("OF CK %s against the %s's range %d and arm %s", check, field, fielder.Range, fielder.Arm)
	}
	outcome := bs.ReachesSecond
	if check == bs.ArmCheck {
		outcome = arms[fielder.Arm-bs.A][t.rollRed("OF CK arm")]
	} else if check.Made(fielder.Range) {
		outcome = bs.HoldsAtFirst
	}
	line, hit := t.kit.Hits.RangeSingle, bs.SN
	if outcome == bs.ReachesSecond {
		line, hit = t.kit.Hits.RangeDouble, bs.DB
	}
	line.Field = field
	if outcome == bs.OutAtSecond {
		if t.sheetPlaysHit(bs.SN) {
			return
		}
		// The throw to second lets everyone else take two bases.
		t.Describe(hitVerbs[ballgame.Single], field)
		t.AdvanceRunners(2)
		t.Finish(ballgame.Single, plate)
		return
	}
	if check == bs.ArmCheck {
		card = nil
	}
	black := t.Roll(6) + 1
	t.traceDie("black", black, "Base advance")
	t.runOutHit(hit, &line, black, card)
}

// runOutHit moves everyone on a single or a double. The card is that of an OF
// CK on the fielder's range, if there was one.
func (t *table) runOutHit(hit bs.Play, line *bs.HitLine, black int, outfieldCard *bs.FlipCard) {
	if t.Tactics != nil && t.sheetPlaysHit(hit) {
		return
	}
	bases := ballgame.Base(hit-bs.SN) + 1
	result := t.HitValue(ballgame.Result(bases - 1))
	// The manual has no coach's decision on a hit with an error.
	fielder, bobbled := line.Field, false
	if t.errorCard != nil || t.Log != nil {
		fielder, bobbled = t.fieldsHit(result, line)
	}
	if t.Bases != 0 {
		run := runDown{line: line, black: black, coach: !bobbled, card: outfieldCard}
		if hit == bs.DB {
			t.advanceOnDouble(run)
		} else {
			t.advanceOnSingle(run)
		}
	}
	if !bobbled {
		t.Finish(result, bases)
		return
	}
	t.Move(plate, bases)
	t.Error(fielder)
	t.AdvanceRunners(errorBases(t.errorCard))
	t.End(result)
}

// fieldsHit finds who fields a hit, for the play-by-play or an error check.
func (t *table) fieldsHit(result ballgame.Result, line *bs.HitLine) (fielder bb.Position, bobbled bool) {
	if fielder = line.Field; line.Type == bs.InfieldHit {
		_, red := t.spareDice()
		t.traceDie("red", red, "Infield hit")
		fielder = t.kit.Fielders.InfieldHits[red]
	}
	t.Describe(hitVerbs[result], fielder)
	return fielder, t.errorCard != nil && t.misplays(fielder, t.errorCard.HIT)
}

var hitVerbs = [...]string{"singles to", "doubles to", "triples to"}

func (t *table) triple(field bb.Position) {
	t.SheetPlays(ballgame.SafeBall)
	result := t.HitValue(ballgame.Triple)
	t.Describe(hitVerbs[result], field)
	t.AdvanceRunners(3)
	t.Move(ballgame.Plate, ballgame.Third)
	if t.errorCard != nil && t.misplays(field, t.errorCard.HIT) {
		t.Error(field)
		t.AdvanceRunners(1)
	}
	t.End(result)
}

// peculiarHit plays a starred cell of the ballpark card.
func (t *table) peculiarHit(hit bs.Play, field bb.Position) {
	if t.sheetPlaysHit(hit) {
		return
	}
	result, bases := ballgame.Single, ballgame.Base(1)
	if hit == bs.DB {
		result, bases = t.HitValue(ballgame.Double), 2
	}
	t.Describe(hitVerbs[result], field)
	t.Remark(t.park.Peculiarity.Description)
	t.AdvanceRunners(max(bases, ballgame.Base(t.park.Peculiarity.Bases)))
	t.Finish(result, bases)
}
