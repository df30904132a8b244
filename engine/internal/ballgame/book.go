package ballgame

import "cmp"

// The manager's book says what each inning, score and base-out state calls for.
// Its rules are the functions below, written out once into pages.

// spot is all that the book asks about.
type spot struct {
	inningsLeft, lead, outs int
	bases                   Bases
}

// usual is the weight of an ordinary spot for a play.
const usual = 8

// close is within a run from the seventh inning on.
func (s spot) close() bool { return s.inningsLeft <= 2 && s.lead >= -1 && s.lead <= 1 }

func (s spot) forWalk(pitcherOnDeck bool) (weight uint8) {
	if !s.bases.ScoringPosition() || s.bases.Has(First) || s.lead < -1 && s.inningsLeft < 4 {
		return 0
	}
	if weight = usual; s.outs == 0 {
		weight /= 8
	}
	if s.outs == 2 && pitcherOnDeck {
		weight *= 4
	}
	if s.close() {
		weight *= 4
	}
	return weight
}

func (s spot) allowsBunt() bool { return s.outs < 2 && s.bases != 0 && !s.bases.Has(Third) }

func (s spot) forBunt() uint8 {
	switch {
	case !s.allowsBunt() || s.lead < -2:
		return 0
	case s.outs == 1:
		return usual / 8
	case s.close():
		return usual * 3
	}
	return usual
}

func (s spot) forHitAndRun() uint8 {
	if s.bases == OnFirst && s.outs < 2 && s.lead >= -1 && s.lead <= 3 {
		return usual
	}
	return 0
}

// infieldIn is for a run on third that the defense cannot afford.
func (s spot) infieldIn() bool {
	return s.bases.Has(Third) && s.outs < 2 && s.inningsLeft <= 3 && s.lead >= -1 && s.lead <= 2 && (s.outs == 0 || !s.bases.Has(First))
}

const (
	// lopsided is the lead at which a manager rests his regulars.
	lopsided = 5
	// earliestLift is the most innings left when he bats for one.
	earliestLift = 4
)

func (s spot) forLift() liftLevel {
	switch {
	case s.inningsLeft > 2:
		return earlyLift
	case s.lead >= lopsided || s.lead <= -lopsided:
		return routLift
	case s.lead <= 0:
		return platoonLift
	}
	return usualLift
}

// signWeights are a spot's. A walk's is by whether the pitcher is on deck.
type signWeights struct {
	walk                         [2]uint8
	bunt, pitcherBunt, hitAndRun uint8
}

// signTable is by base-out state.
type signTable struct {
	most  [NumStates]signs
	exact [NumStates]signWeights
}

// page is the book for one inning and score.
type page struct {
	signs             *signTable
	infieldIn         States
	close, oneRunDown bool
	lift              liftLevel
	// lifting has a bit for each place in the order, once it is late enough for a lift.
	lifting uint16
	// This makes it half a cache line.
	_ [8]byte
}

// No rule tells apart more innings left, or a wider lead, than these.
const lastPages, widestLead = earliestLift + 1, lopsided

const pagesInARow = 16

var book = func() (pages [8 * pagesInARow]page) {
	// Most pages can share a table, and then it stays in the processor's cache.
	tables := map[signTable]*signTable{}
	for left := range lastPages + 1 {
		for i := range 2*widestLead + 1 {
			p := writePage(spot{inningsLeft: left, lead: i - widestLead})
			p.signs = cmp.Or(tables[*p.signs], p.signs)
			pages[left*pagesInARow+i], tables[*p.signs] = p, p.signs
		}
	}
	return pages
}()

func writePage(s spot) page {
	p := page{signs: new(signTable), close: s.close(), oneRunDown: s.inningsLeft <= 1 && s.lead == -1,
		lift: s.forLift(), lifting: (1<<9 - 1) * uint16(Count(s.inningsLeft <= earliestLift))}
	EachState(func(state BaseOut) {
		s.bases, s.outs = state.Bases(), state.Outs()
		weights := signWeights{[2]uint8{s.forWalk(false), s.forWalk(true)}, s.forBunt(), uint8(Count(s.allowsBunt())), s.forHitAndRun()}
		p.signs.exact[state], p.signs.most[state] = weights, weights.most()
		p.infieldIn |= States(Count(s.infieldIn())) << state
	})
	return p
}

// pagesAt and leadsAt find a page without the branches that clamping would take.
// They are by the low byte of the innings left and of the lead.
var pagesAt, leadsAt = func() (innings, leads [256]uint8) {
	for i := range innings {
		n := int(int8(i))
		innings[i], leads[i] = uint8(min(max(n, 0), lastPages)*pagesInARow), uint8(min(max(n, -widestLead), widestLead)+widestLead)
	}
	return innings, leads
}()

func pageFor(inningsLeft, lead int) *page {
	if lead != int(int8(lead)) {
		lead = lead>>63 ^ widestLead
	}
	return &book[(pagesAt[uint8(inningsLeft)]+leadsAt[uint8(lead)])%uint8(len(book))]
}
