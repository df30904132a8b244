package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/schemas/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// baseHit plays a line of the singles or doubles chart.
func (t *table) baseHit(hit bs.Play, line *bs.HitLine) {
	if t.Tracing() {
		t.Tracef("%s chart, line for %s (%s): from first %s, from second %s", hit, line.Field, line.Type, line.FromFirst, line.FromSecond)
	}
	if hit == bs.DB && line.Type == bs.DownTheLine && t.guardsLines() && t.rollRed("Guarding the lines") >= 5 {
		t.Overrule(bb.Double)
		t.errorCard = nil
		t.grounder(&t.kit.Outs.Hard, cornerOf(line.Field))
		return
	}
	black := t.rollBlack("Base advance")
	if line.OFCK > 0 && black >= int(line.OFCK) {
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
		t.Retire(ballgame.Plate)
		t.End(ballgame.Single)
		return
	}
	if check == bs.ArmCheck {
		card = nil
	}
	t.runOutHit(hit, &line, t.rollBlack("Base advance"), card)
}

// runOutHit moves everyone on a single or a double. The card is that of an OF
// CK on the fielder's range, if there was one.
func (t *table) runOutHit(hit bs.Play, line *bs.HitLine, black int, outfieldCard *bs.FlipCard) {
	if t.sheetPlaysHit(hit) {
		return
	}
	result, bases := ballgame.Single, ballgame.Base(1)
	if hit == bs.DB {
		result, bases = t.HitValue(ballgame.Double), 2
	}
	fielder := line.Field
	if line.Type == bs.InfieldHit {
		fielder = t.kit.Fielders.InfieldHits[t.rollRed("Infield hit")]
	}
	t.Describe(hitVerbs[result], fielder)
	// The manual has no coach's decision on a hit with an error.
	bobbled := t.errorCard != nil && t.misplays(fielder, t.errorCard.HIT)
	if t.Bases != 0 {
		run := runDown{line: line, black: black, coach: !bobbled, card: outfieldCard}
		if hit == bs.DB {
			t.advanceOnDouble(run)
		} else {
			t.advanceOnSingle(run)
		}
	}
	t.Move(ballgame.Plate, bases)
	if bobbled {
		t.Error(fielder)
		t.AdvanceRunners(errorBases(t.errorCard))
	}
	t.End(result)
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
	t.Move(ballgame.Plate, bases)
	t.End(result)
}
