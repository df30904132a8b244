package dynasty

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	dy "github.com/waxpack/waxpack/internal/cards/dynasty"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

const held, safe = ballgame.Held, ballgame.Safe

// throw is what a runner's try leaves for the men behind him.
type throw uint8

const (
	// noThrow holds them: he was not sent, or the cut-off play conceded his base.
	noThrow throw = iota
	threwThrough
	// drewThrow lets them all move up.
	drewThrow
)

// Each try's start, and the base that it is for.
var (
	starts = [8]ballgame.Base{dy.FirstToThird: first, dy.SecondToHome: second, dy.FirstToHome: first, dy.TagToThird: second, dy.TagToHome: third}
	goals  = [8]ballgame.Base{dy.FirstToThird: third, dy.SecondToHome: home, dy.FirstToHome: home, dy.TagToThird: third, dy.TagToHome: home}
)

// hopelessThrow is the safe rolls at which the defense would rather hold the other runners.
const hopelessThrow = 96

func tenths(rolls int) int { return int(uint8(rolls+5) / 10) }

// advancement is the chart, laid out.
type advancement struct {
	// adjustments is by try and fielder. An infielder reads as in left.
	adjustments [8][16]int8
	// safe is by the total's low byte, and trails by roll.
	safe                             [256]uint8
	trails                           [128]bool
	twoOuts, hitAndRun, blockedPlate int
}

func (a *advancement) layOut(chart *dy.AdvancementChart) {
	for try := range dy.Tries {
		for fielder := range bb.RF + 1 {
			a.adjustments[try][fielder] = chart.Adjustments[try][max(fielder, bb.LF)-bb.LF]
		}
	}
	for total := range a.safe {
		a.safe[total] = uint8(chart.SafeFor(int(int8(total))))
	}
	for roll := range a.trails {
		a.trails[roll] = roll%10 < int(chart.TrailFaces)
	}
	a.twoOuts, a.hitAndRun, a.blockedPlate = int(chart.TwoOuts), int(chart.HitAndRun), int(chart.BlockedPlate)
}

// safeRolls reads the chart.
func (t *table) safeRolls(try dy.Try, field bb.Position) int {
	a := &t.advancement
	total := int(legs(t.Legs(starts[try&7])).running()+t.fielder(field).throwing()+a.adjustments[try&7][field&15]) +
		count(try < dy.TagToThird)*(t.Outs()>>1*a.twoOuts+count(t.called.Has(dy.HitAndRun))*a.hitAndRun) +
		int(goals[try&7]/home)*int(t.fielder(bb.C).blocksPlate())*a.blockedPlate
	return int(a.safe[uint8(total)])
}

// try gives a runner the option of an extra base. It moves nobody.
func (t *table) try(try dy.Try, field bb.Position) (ballgame.Attempt, throw) {
	extra, onFly, need, dice := goals[try&7], count(try >= dy.TagToThird), t.safeRolls(try, field), t.Throw()
	roll, _ := dice.Die(dy.ChartRolls)
	sent := count(t.Sends(extra, t.Outs()+onFly, tenths(need), dice))
	conceded := count(need >= hopelessThrow) &^ onFly &^ (int(extra/home) & count(t.Close()))
	if t.Log != nil {
		t.traceTry(try, need, roll, sent != 0, conceded != 0)
	}
	thrown := sent &^ conceded
	return ballgame.Attempt(sent + thrown&count(roll >= need)), throw(thrown + thrown&count(t.advancement.trails[roll&127]))
}

func (t *table) traceTry(try dy.Try, need, roll int, sent, conceded bool) {
	if !t.Tracing() || t.Moot(starts[try]) {
		return
	}
	t.Tracef("Advancement, %s: %s is safe on a roll under %d, and is %s", try, t.Runner(starts[try]).Name, need, map[bool]string{true: "sent", false: "held"}[sent])
	if sent && conceded {
		t.Tracef("The throw is cut off")
	} else if sent {
		t.traceRoll("Advancement chart", roll)
	}
}
