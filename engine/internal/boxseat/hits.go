package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// plainSingle plays a line of the singles chart, with no error check.
func (t *table) plainSingle(b *ball) {
	line, black := t.hitLine(b, t.dice.red()), t.dice.black()
	if line.callsOFCK(black) {
		t.outfieldCheck(bs.SN, line.field)
		return
	}
	lead, trailing := t.attemptsOnSingle(line, runDown{field: line.field, die: black, outs: t.Outs(), coach: true})
	t.Play(ballgame.Singles[lead&3][trailing&3])
}

// baseHit plays a line of the singles or doubles chart.
func (t *table) baseHit(b *ball) {
	hit, line := b.play, t.hitLine(b, t.fielderDie())
	if t.Log != nil {
		t.traceHitLine(hit, line)
	}
	if t.guardsLines() && hit == bs.DB && line.kind == bs.DownTheLine && t.rollRed("Guarding the lines") >= 5 {
		t.Overrule(bb.Double)
		t.checked = false
		t.groundOut(t.grounderChart(bs.HG), cornerOf(line.field))
		return
	}
	black := t.rollAdvance()
	if line.callsOFCK(black) {
		t.outfieldCheck(hit, line.field)
		return
	}
	t.runOutHit(hit, line, line.field, black)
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
	double := count(hit == bs.DB) & 1
	check := [2]bs.RangeCheck{card.Single, card.Double}[double]
	if t.Tracing() {
		t.Tracef("OF CK %s against the %s's range %d and arm %s", check, field, fielder.reach(), fielder.arm())
	}
	outcome := bs.ReachesSecond - bs.ArmResult(count(check.Made(fielder.reach())))
	if check == bs.ArmCheck {
		arms := [2]*[4][10]bs.ArmResult{&t.kit.Hits.SingleArms, &t.kit.Hits.DoubleArms}[double]
		if outcome = arms[fielder.arm()-bs.A][t.rollRed("OF CK arm")]; outcome == bs.OutAtSecond {
			t.outStretching(field)
			return
		}
	}
	hit = bs.SN + bs.Play(outcome)
	black := t.Roll(6) + 1
	if t.Log != nil {
		t.traceDie("black", black, "Base advance")
	}
	t.zCode = check != bs.ArmCheck && t.readsZ(hit, card)
	t.runOutHit(hit, t.rangeLine(hit), field, black)
}

// readsZ reports whether the Z of an OF CK on the fielder's range moves anyone.
// On a single it scores a fast man from first. Every such double carries it,
// and a slow man on second misreads the ball.
func (t *table) readsZ(hit bs.Play, card *bs.FlipCard) bool {
	onFirst := count(t.Bases().Has(first))
	scores := count(card.Z) & onFirst & count(t.running(first) >= bs.RunsA)
	misreads := count(t.Outs() < 2) & count(t.Bases().Has(second)) &^ onFirst & count(t.running(second) <= bs.RunsC)
	return [2]int{scores, misreads}[(hit-bs.SN)&1] != 0
}

// outStretching is a single whose throw to second lets everyone else take two bases.
func (t *table) outStretching(field bb.Position) {
	if !t.sheetPlaysHit(bs.SN) {
		t.Describe(hitVerbs[ballgame.Single], field)
		t.AdvanceRunners(2)
		t.Finish(ballgame.Single, plate)
	}
}

// runOutHit moves everyone on a single or a double.
func (t *table) runOutHit(hit bs.Play, line *hitLine, field bb.Position, black int) {
	if t.Tactics != nil && t.sheetPlaysHit(hit) {
		return
	}
	fielder, bobbled := field, false
	if t.checked || t.Log != nil {
		fielder, bobbled = t.fieldsHit(hit, line, field)
	}
	var lead, trailing ballgame.Attempt
	// The manual has no coach's decision on a hit with an error.
	switch run := (runDown{field: field, die: black, outs: t.Outs(), coach: !bobbled}); {
	case t.Bases() == 0:
	case hit == bs.SN:
		lead, trailing = t.attemptsOnSingle(line, run)
	default:
		trailing = t.attemptOnDouble(line, run)
	}
	if bobbled || t.zCode {
		t.runOutOddHit(hit, lead, trailing, fielder, bobbled)
		return
	}
	t.Play([2]*ballgame.Play{ballgame.Singles[lead&3][trailing&3], ballgame.Doubles[trailing&3]}[(hit-bs.SN)&1])
}

// runOutOddHit is for a Z code, or an error after the runners have moved.
func (t *table) runOutOddHit(hit bs.Play, lead, trailing ballgame.Attempt, fielder bb.Position, bobbled bool) {
	bases := ballgame.Base(hit-bs.SN) + 1
	result := t.HitValue(ballgame.Result(bases - 1))
	switch {
	case hit == bs.DB && t.zCode:
		t.Run(first, third, home)
	case hit == bs.DB:
		t.RunOnDouble(trailing)
	case t.zCode && (lead != held || !t.Bases().Has(second)):
		t.Try(third, home, safe)
		t.Try(second, home, lead)
		t.Try(first, home, safe)
	default:
		t.RunOnSingle(lead, trailing)
	}
	if t.Move(plate, bases); bobbled {
		t.Error(fielder)
		t.AdvanceRunners(errorBases(&t.faces[t.errorCard]))
	}
	t.End(result)
}

// fieldsHit finds who fields a hit, for the play-by-play or an error check.
func (t *table) fieldsHit(hit bs.Play, line *hitLine, field bb.Position) (fielder bb.Position, bobbled bool) {
	if fielder = field; line.kind == bs.InfieldHit {
		red := t.spareRed()
		t.traceDie("red", red, "Infield hit")
		fielder = t.kit.Fielders.InfieldHits[red]
	}
	if t.Log != nil {
		t.Describe(hitVerbs[t.HitValue(ballgame.Result(hit-bs.SN))], fielder)
	}
	return fielder, t.checked && t.misplays(fielder, t.faces[t.errorCard].HIT)
}

var hitVerbs = [...]string{"singles to", "doubles to", "triples to"}

func (t *table) triple(field bb.Position) {
	t.SheetPlays(ballgame.SafeBall)
	result := t.HitValue(ballgame.Triple)
	t.Describe(hitVerbs[result], field)
	if !t.checked || !t.misplays(field, t.faces[t.errorCard].HIT) {
		t.Play(ballgame.Tripled)
		return
	}
	t.AdvanceRunners(3)
	t.Move(plate, third)
	t.Error(field)
	t.AdvanceRunners(1)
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

// rollAdvance reads the black die for a hit's base advance.
func (t *table) rollAdvance() int {
	if t.Log != nil {
		t.traceDie("black", t.dice.black(), "Base advance")
	}
	return t.dice.black()
}
