package ballgame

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

// page is the book for one inning and score.
type page struct {
	// These are by base-out state. A walk's weight is also by whether the pitcher
	// is on deck, and mayBunt is at least 1 wherever a pitcher would.
	walk                     [2][NumStates]uint8
	bunt, mayBunt, hitAndRun [NumStates]uint8
	infieldIn                States
	close                    bool
	// lifting has a bit for each place in the order, once it is late enough for a lift.
	lifting uint16
	lift    liftLevel
}

// No rule tells apart more innings left, or a wider lead, than these.
const lastPages, widestLead = earliestLift + 1, lopsided

var book = func() (pages [lastPages + 1][2*widestLead + 1]page) {
	for left := range pages {
		for i := range pages[left] {
			pages[left][i] = writePage(spot{inningsLeft: left, lead: i - widestLead})
		}
	}
	return pages
}()

func writePage(s spot) (p page) {
	p.close, p.lift, p.lifting = s.close(), s.forLift(), (1<<9-1)*uint16(Count(s.inningsLeft <= earliestLift))
	EachState(func(state uint, bases Bases, outs int) {
		s.bases, s.outs = bases, outs
		p.infieldIn |= States(Count(s.infieldIn())) << state
		p.walk[0][state], p.walk[1][state], p.hitAndRun[state] = s.forWalk(false), s.forWalk(true), s.forHitAndRun()
		p.bunt[state], p.mayBunt[state] = s.forBunt(), max(s.forBunt(), uint8(Count(s.allowsBunt())))
	})
	return p
}

func pageFor(inningsLeft, lead int) *page {
	return &book[min(max(inningsLeft, 0), lastPages)][min(max(lead, -widestLead), widestLead)+widestLead]
}
