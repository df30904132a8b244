package retrosheet

import (
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// event reads the part of a play before its modifiers. Where one code begins
// another (WP and W, SB and S), the longer is tried first.
func (p *parser) event() bool {
	if p.atRunnerEvent() {
		return p.runnerEvents()
	}
	switch {
	case p.take("K"):
		return p.strikeout() && p.addedEvents()
	case p.take("W"):
		p.batterReaches(walk, first)
		return p.addedEvents()
	case p.take("IW"), p.take("I"):
		p.batterReaches(intentionalWalk, first)
		return p.addedEvents()
	case p.take("HP"):
		p.batterReaches(hitByPitch, first)
	case p.take("C"):
		p.batterReaches(interference, first)
	case p.take("S"):
		p.battedBall(single, first)
	case p.take("DGR"), p.take("D"):
		p.battedBall(double, second)
	case p.take("T"):
		p.battedBall(triple, third)
	case p.take("HR"), p.take("H"):
		p.battedBall(homeRun, home)
	case p.take("FC"):
		p.battedBall(fieldersChoice, first)
	case p.take("FL"):
		p.foul = true
		return p.misplay()
	default:
		return p.fieldedBall()
	}
	return true
}

func (p *parser) batterReaches(r result, to base) {
	p.result = r
	p.moves[plate] = move{to: to}
}

// battedBall reads the fielders of a ball on which they get no credit.
func (p *parser) battedBall(r result, to base) {
	p.batterReaches(r, to)
	var more bool
	for p.fielder, more = p.takeFielder(); more; {
		_, more = p.takeFielder()
	}
}

func (p *parser) atRelay() bool {
	return p.rest != "" && strings.IndexByte("123456789E", p.rest[0]) >= 0
}

func (p *parser) strikeout() bool {
	p.result = strikeout
	p.moves[plate] = move{to: first, out: true, putout: bb.C}
	if !p.atRelay() {
		return true
	}
	r, ok := p.takeRelay(bb.NoPosition)
	p.moves[plate] = move{to: first, out: !r.muffed, putout: r.last}
	return ok
}

// fieldedBall reads outs and errors, such as 8, 64(1)3, 8(B)84(2) and 5E3.
// A relay retires the man named after it, or else the batter.
func (p *parser) fieldedBall() bool {
	p.batterReaches(fieldedOut, first)
	holder := bb.NoPosition
	for n := 0; n == 0 || p.atRelay(); n++ {
		r, ok := p.takeRelay(holder)
		if !ok {
			return false
		}
		if n == 0 {
			p.fielder, p.thrown = r.first, r.thrown
		}
		holder = r.last
		from := plate
		if p.take("(") {
			if from, ok = p.takeBase(plate, third); !ok || !p.take(")") {
				return false
			}
		}
		if p.moves[from].out {
			return false
		}
		if n == 0 && r.muffed {
			p.result = safeOnError
		}
		p.thrown = p.thrown || n == 0 && from != plate
		p.moves[from] = move{to: from + 1, out: !r.muffed, putout: r.last, forced: !p.moves[plate].out}
		if r.muffed {
			break
		}
	}
	return true
}

// misplay reads an error that retires and advances nobody by itself.
func (p *parser) misplay() bool {
	r, ok := p.takeRelay(bb.NoPosition)
	return ok && r.muffed
}

var runnerEventCodes = [...]string{"SB", "CS", "PO", "WP", "PB", "BK", "DI", "OA", "OBA"}

func (p *parser) atRunnerEvent() bool {
	for _, code := range runnerEventCodes {
		if strings.HasPrefix(p.rest, code) {
			return true
		}
	}
	return false
}

// addedEvents reads what else happened on a strikeout or a walk.
func (p *parser) addedEvents() bool { return !p.take("+") || p.runnerEvents() }

func (p *parser) runnerEvents() bool {
	for p.runnerEvent() {
		if !p.take(";") && !p.take("+") {
			return true
		}
	}
	return false
}

func (p *parser) runnerEvent() bool {
	switch {
	case p.take("SB"), p.take("POSB"):
		to, ok := p.takeBase(second, home)
		p.moves[to-1] = move{to: to, stole: true}
		return ok && p.notes(&p.moves[to-1])
	case p.take("CS"):
		to, ok := p.takeBase(second, home)
		return ok && p.throwAtRunner(to-1, move{to: to, caughtStealing: true})
	case p.take("POCS"):
		to, ok := p.takeBase(second, home)
		return ok && p.throwAtRunner(to-1, move{to: to, caughtStealing: true, pickedOff: true})
	case p.take("PO"):
		at, ok := p.takeBase(first, third)
		return ok && p.throwAtRunner(at, move{to: at, pickedOff: true})
	case p.take("WP"):
		p.wildPitch = true
	case p.take("PB"):
		p.passedBall = true
	case p.take("BK"):
		p.balk = true
	case p.take("DI"), p.take("OA"), p.take("OBA"):
	default:
		return p.misplay()
	}
	return true
}

// throwAtRunner retires a runner, unless the notes that follow show an error.
func (p *parser) throwAtRunner(from base, m move) bool {
	m.out = true
	m.pickedOffBy = bb.P
	if strings.HasPrefix(p.rest, "(2") {
		m.pickedOffBy = bb.C
	}
	p.moves[from] = m
	return p.notes(&p.moves[from])
}
