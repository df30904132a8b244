package retrosheet

import bb "github.com/waxpack/waxpack/schemas/baseball"

// advances reads a list such as 2-H;1X3(85). What it says of a man overrules
// what the event implied.
func (p *parser) advances() bool {
	var listed [home]bool
	lowest := plate
	if p.result == stillBatting {
		lowest = first
	}
	for {
		from, ok := p.takeBase(lowest, third)
		if !ok || listed[from] || !p.advance(from) {
			return false
		}
		listed[from] = true
		if !p.take(";") && !p.take(".") {
			return true
		}
	}
}

func (p *parser) advance(from base) bool {
	m := &p.moves[from]
	if m.out = p.take("X"); !m.out && !p.take("-") {
		return false
	}
	var ok bool
	if m.to, ok = p.takeBase(first, home); !ok {
		return false
	}
	m.forced = m.forced || p.result == fieldersChoice
	return p.notes(m)
}

// notes reads the brackets after a man's move. An error cancels his out,
// unless another bracket retires him after all, as in BX3(E9)(95).
func (p *parser) notes(m *move) bool {
	retired := false
	for p.take("(") {
		switch {
		case p.take("RBI"):
			m.rbi = rbiGiven
		case p.take("NR"), p.take("NORBI"):
			m.rbi = rbiDenied
		case p.take("WP"):
			m.rbi, p.wildPitch = rbiDenied, true
		case p.take("PB"):
			m.rbi, p.passedBall = rbiDenied, true
		case p.take("UR"):
			m.unearned = true
		case p.take("TUR"):
			// Rule 9.16(i): unearned for the club, but earned for the reliever.
		case p.take("INT"):
		case p.take("TH"):
			p.takeBase(first, home)
		default:
			r, ok := p.takeRelay(bb.NoPosition)
			if !ok {
				return false
			}
			if r.muffed {
				m.onError = true
			} else {
				m.putout, retired = r.last, true
			}
		}
		// What follows a slash, such as TH for a throw, changes no count.
		if p.take("/") {
			p.takeUntil("()")
		}
		if !p.take(")") {
			return false
		}
	}
	m.out = m.out && (retired || !m.onError)
	return true
}
