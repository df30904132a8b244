package boxseat

import (
	"strconv"

	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// baseHit is a single or a double, with what the runners need to know of it.
type baseHit struct {
	line *bs.HitLine
	// outfieldCard is that of an OF CK on the fielder's range, if there was one.
	outfieldCard *bs.FlipCard
	// black is the die for the runners' codes.
	black int
	play  bs.Play
	// fielder is the man in that field, or an infielder on an infield hit.
	field, fielder bb.Position
	bobbled        bool
}

// hitsChart plays a line of the singles or doubles chart.
func (t *table) hitsChart(hit bs.Play, line *bs.HitLine) {
	if t.Tracing {
		t.traceHit(hit, line)
	}
	if t.GuardLines && hit == bs.DB && line.Type == bs.DownTheLine && t.rollRed("Guarding the lines") >= 5 {
		t.Overrule(bb.Double)
		t.Describe(scoring.HardGrounder, cornerOf(line.Field))
		t.grounder(&t.kit.Outs.Hard, cornerOf(line.Field))
		return
	}
	black := t.rollBlack("Base advance")
	if line.OFCK > 0 && black >= int(line.OFCK) {
		t.outfieldCheck(hit, line.Field)
		return
	}
	t.runOutHit(baseHit{play: hit, line: line, field: line.Field, black: black})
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
	if t.Tracing {
		t.Tracef("OF CK %s against the %s's range %d and arm %s", check, field, fielder.Range, fielder.Arm)
	}
	outcome := bs.ReachesSecond
	if check == bs.ArmCheck {
		outcome, card = arms[fielder.Arm-bs.A][t.rollRed("OF CK arm")], nil
	} else if check.Made(fielder.Range) {
		outcome = bs.HoldsAtFirst
	}
	if outcome == bs.OutAtSecond {
		t.outStretching(field)
		return
	}
	if hit = bs.SN; outcome == bs.ReachesSecond {
		hit = bs.DB
	}
	t.runOutHit(baseHit{play: hit, line: t.rangeLine(hit), field: field, black: t.rollBlack("Base advance"), outfieldCard: card})
}

// outStretching is a single whose throw to second lets everyone else take two bases.
func (t *table) outStretching(field bb.Position) {
	if !t.sheetPlaysHit(bs.SN) {
		t.Describe(scoring.NoBall, field)
		t.AdvanceRunners(2)
		t.ThrowOut(plate, second)
		t.End(scoring.Single)
	}
}

// sheetPlaysHit offers a sheet of tactics a single or a double.
func (t *table) sheetPlaysHit(hit bs.Play) bool {
	if hit == bs.SN {
		return t.SheetPlays(game.SingleHit)
	}
	return t.SheetPlays(game.OtherSafe)
}

var hitBalls = [...]scoring.Ball{bs.ThroughInfield: scoring.Grounder, bs.InfieldHit: scoring.InfieldHit, bs.Bloop: scoring.Bloop,
	bs.HardSingle: scoring.Liner, bs.DownTheLine: scoring.DownTheLine, bs.OffTheWall: scoring.OffTheWall}

// runOutHit moves everyone on a single or a double.
func (t *table) runOutHit(hit baseHit) {
	if t.sheetPlaysHit(hit.play) {
		return
	}
	if hit.fielder = hit.field; hit.line.Type == bs.InfieldHit {
		hit.fielder = t.kit.Fielders.InfieldHits[t.rollRed("Infield hit")]
	}
	t.Describe(hitBalls[hit.line.Type], hit.fielder)
	hit.bobbled = t.errorCard != nil && t.misplays(hit.fielder, t.errorCard.HIT)
	if t.hit = hit; hit.play == bs.DB {
		t.advanceOnDouble()
	} else {
		t.advanceOnSingle()
	}
}

// endHit puts the batter on once the runners have stopped. An error moves them all again.
func (t *table) endHit(attempt) {
	bases := basesOf(t.hit.play)
	t.Move(plate, bases)
	if t.hit.bobbled && !t.Over {
		t.bobble(t.hit.fielder)
	}
	t.End(scoring.HitOf(bases))
}

func basesOf(hit bs.Play) scoring.Base {
	if hit == bs.DB {
		return 2
	}
	return 1
}

func (t *table) triple(field bb.Position) {
	t.SheetPlays(game.OtherSafe)
	t.Describe(scoring.NoBall, field)
	t.AdvanceRunners(3)
	t.Move(plate, third)
	if t.errorCard != nil && t.misplays(field, t.errorCard.HIT) {
		t.Error(field)
		t.AdvanceRunners(1)
	}
	t.End(scoring.Triple)
}

// peculiarHit plays a starred cell of the ballpark card.
func (t *table) peculiarHit(hit bs.Play, field bb.Position) {
	if t.sheetPlaysHit(hit) {
		return
	}
	bases := basesOf(hit)
	t.Describe(scoring.NoBall, field)
	t.Remark(&t.park.Peculiarity.Description)
	t.BatterSafe(scoring.HitOf(bases), bases, max(bases, scoring.Base(t.park.Peculiarity.Bases)))
}

func (t *table) traceHit(hit bs.Play, line *bs.HitLine) {
	place, lines := game.Line("Singles", "Range", ""), t.kit.Hits.Singles[:]
	if hit == bs.DB {
		place.Chart, lines = "Doubles", t.kit.Hits.Doubles[:]
	}
	for i := range lines {
		if line == &lines[i] {
			place.Row = strconv.Itoa(i + 1)
		}
	}
	t.TraceLine(place, "%s chart, line for %s (%s): from first %s, from second %s", hit, line.Field, line.Type, line.FromFirst, line.FromSecond)
}
