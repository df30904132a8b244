package boxseat

import (
	"cmp"
	"fmt"

	"github.com/waxpack/waxpack/engine/internal/game"
	bs "github.com/waxpack/waxpack/internal/cards/boxseat"
	"github.com/waxpack/waxpack/internal/scoring"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// swing rolls on the batter's card. It returns true if he must roll again.
func (t *table) swing() (again bool) {
	t.roll, t.red = t.rollAll("Batter's card")
	row := &t.column.Rows[t.roll]
	result := row.Read(t.red).Settle(t.red)
	if t.Tracing {
		t.TraceCard(bb.Batter, int(t.roll), "row %s: %s, read as %s", t.roll, *row, result)
	}
	switch {
	case result.Play.Red():
		t.hitCheck(result)
	case result.Checked:
		t.play(t.pitcherCheck(result))
	case result.Play == bs.RP:
		return t.rarePlay()
	case result.Range:
		t.rangeCheckOnOut(result)
	case row.SPH && t.Bases.ScoringPosition():
		t.play(t.scoringPositionHit(result))
	default:
		t.play(result)
	}
	return false
}

// blocks is one of the three tables of a pitcher's card.
type blocks struct {
	name         string
	firstHeading int8
	// firstRow is where it starts on the card's face.
	firstRow int
}

var (
	hitBlocks       = blocks{"HIT", bs.FirstHitHeading, 0}
	walkBlocks      = blocks{"BB", bs.FirstWalkHeading, bs.Headings}
	strikeoutBlocks = blocks{"K", bs.FirstKHeading, 2 * bs.Headings}
)

// pitcherCheck takes a K or BB with a heading to the pitcher's card.
func (t *table) pitcherCheck(result bs.Result) bs.Result {
	var block bs.Result
	if result.Play == bs.K {
		block = t.read(&strikeoutBlocks, t.against.Strikeouts[:], result.Suffix)
	} else {
		block = t.unlessTired(t.read(&walkBlocks, t.against.Walks[:], result.Suffix))
	}
	switch {
	case block.Play == bs.NoPlay:
		return result
	case result.Starred:
		return bs.Result{Play: bs.K}
	}
	return block
}

// read returns a cell of the pitcher's card for the base situation.
func (t *table) read(table *blocks, cells []bs.Block, heading int8) bs.Result {
	row := int(heading - table.firstHeading)
	cell := &cells[row]
	if t.Tracing {
		t.TraceCard(bb.Pitcher, table.firstRow+row, "%s %d: %s", table.name, heading, cmp.Or(cell.String(), "blank, so the batter's result stands"))
	}
	return cell.Read(t.Bases != 0)
}

func (t *table) scoringPositionHit(out bs.Result) bs.Result {
	if hit := t.kit.ScoringPositionHits[t.rollRed("Scoring-position hit chart")]; hit.Play.Red() {
		return hit
	}
	return out
}

// play carries out a final result.
func (t *table) play(result bs.Result) {
	switch result.Play {
	case bs.K:
		t.strikeout()
	case bs.BB:
		t.AwardFirst(scoring.Walk)
	case bs.HBP:
		t.AwardFirst(scoring.HitByPitch)
	case bs.HR:
		t.Describe(scoring.NoBall, t.Locate(true, bb.NoPosition))
		t.HitHomeRun()
	case bs.SN, bs.DB:
		t.hitsChart(result.Play, t.kit.Hits.Line(result, t.fielderDie()))
	case bs.TP:
		t.triple(t.fielderOf(result))
	case bs.DFH, bs.DFO:
		if field := t.fielderOf(result); !t.leavesThePark(field) {
			t.out(bs.DFO, field)
		}
	default:
		t.out(result.Play, t.fielderOf(result))
	}
}

// fielderDie returns the number to add to a suffix. A red die of 0 calls for
// an error check, whose flip card gives the number instead.
func (t *table) fielderDie() int {
	if t.red != 0 {
		return t.red
	}
	if t.errorCard == nil {
		t.errorCard = t.flip("Error check")
	}
	return int(t.errorCard.Fielder)
}

func (t *table) fielderOf(result bs.Result) bb.Position {
	die := t.fielderDie()
	fielder := t.kit.Fielders.For(result, die)
	if t.Tracing {
		t.traceFielder(result, die, fielder)
	}
	return fielder
}

func (t *table) traceFielder(result bs.Result, die int, fielder bb.Position) {
	reading, column := game.Readingf("Fielder chart: %s with %d goes to %s", result, die, fielder), result.Play.String()
	switch {
	case result.Suffix > bs.LastSuffix:
		t.Trace(reading)
		return
	case result.Play == bs.FP || result.Play == bs.DFH || result.Play == bs.DFO:
		column += fmt.Sprint(result.Suffix)
	}
	t.TraceLine(game.Line("Fielder chart", int(result.Suffix)+die, column), "%s", reading)
}
