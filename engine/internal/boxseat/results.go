package boxseat

import (
	"github.com/waxpack/waxpack/engine/internal/ballgame"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// result numbers those that the set's cards and charts hold. The notation allows fewer than 200.
type result uint8

// These stand on a pitcher's card, for what is not printed there.
const (
	blank result = iota
	// unread calls for the cards to be read one step at a time.
	unread
	// rangeOnHit is the symbol R, and outByForm an A or a B that his form makes an out.
	rangeOnHit
	outByForm
	firstPrinted
)

// or returns the other result if this one is blank.
func (r result) or(other result) result { return r | other&result((int(r)-1)>>8) }

// ball is a result's letters, and the way to play it.
type ball struct {
	ballgame.Routine
	// dice has a bit for each roll of the chartDice that brings no error check and
	// no OF CK. It is by whether the lines may be guarded.
	dice [2]uint64
	// steps is by whether there is more to it than the charts: an error check, a log or a sheet of tactics.
	steps  [2]step
	play   bs.Play
	suffix int8
	number result
	// fielders is by die.
	fielders [10]bb.Position
}

// routine reports whether it needs no chart.
func (b *ball) routine(state ballgame.BaseOut, dice chartDice, guarding int) bool {
	return state.In(b.States) && b.dice[guarding&1]&(1<<(dice&63)) != 0
}

type results struct {
	balls [256]ball
	// numbers is by play, suffix and mark.
	numbers       [bs.RP + 1][bs.OuterOutfield + 1][3]result
	printed       []bs.Result
	fielderCharts *bs.FielderCharts
	hitCharts     *charts
}

func (rs *results) layOut(kit *bs.Kit, c *charts) {
	rs.fielderCharts, rs.hitCharts, rs.printed = &kit.Fielders, c, make([]bs.Result, firstPrinted)
	rs.balls[unread].steps, rs.balls[rangeOnHit].steps, rs.balls[outByForm].steps = always((*table).readAgain), always((*table).rangeCheckOnHit), always((*table).outByForm)
}

// number returns a result's, and enters it if it is new.
func (rs *results) number(r bs.Result, sph bool) result {
	if r.Play == bs.NoPlay {
		return blank
	}
	n := &rs.numbers[r.Play][r.Suffix][count(r.Range)+2*count(sph)]
	if *n == blank {
		*n, rs.printed = result(len(rs.printed)), append(rs.printed, r)
		rs.enter(*n, r, sph)
	}
	return *n
}

var (
	caught, onTheGround, inTheAir = ballgame.Caught, ballgame.OnTheGround, ballgame.InTheAir

	// routines is by play.
	routines = [plays]ballgame.Routine{
		bs.K: ballgame.NewRoutine(ballgame.StruckOut), bs.BB: ballgame.NewRoutine(ballgame.Walked), bs.HBP: ballgame.NewRoutine(ballgame.HitBatter),
		bs.SN: ballgame.CleanSingle, bs.DB: ballgame.CleanDouble,
		bs.FP: caught, bs.PU: caught, bs.SF: inTheAir, bs.NF: inTheAir, bs.LF: inTheAir, bs.DFO: inTheAir,
		bs.HG: onTheGround, bs.RG: onTheGround, bs.SG: onTheGround, bs.LO: onTheGround,
	}
)

// plays is the power of two past the last bs.Play, so that an index needs no check.
const plays = 32

func (rs *results) enter(n result, r bs.Result, sph bool) {
	b, hit := &rs.balls[n], r.Play == bs.SN || r.Play == bs.DB
	b.play, b.suffix, b.number, b.steps = r.Play, r.Suffix, n, stepsFor(r, sph)
	located := r.Suffix > 0
	for die := 0; die < 10 && located && !hit; die++ {
		b.fielders[die] = rs.fielderCharts.For(r, die)
	}
	if r.Range || sph || r.Play == bs.DFO {
		return
	}
	b.Routine = routines[r.Play]
	for dice := range chartDice(chartRolls) {
		checked := located && (dice.red() == 0 || hit && rs.hitCharts.hitLine(b, dice.red()).callsOFCK(dice.black()))
		b.dice[0] |= uint64(count(!checked)) << dice
	}
	if r.Play != bs.HG && r.Play != bs.DB {
		b.dice[1] = b.dice[0]
	}
}
