package retrosheet

import (
	"regexp"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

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
		if ok && listed[from] {
			p.oddity = "moves one man twice, and the last move is counted"
		}
		if !ok || !p.advance(from) {
			return false
		}
		listed[from] = true
		if !p.take(";") && !p.take(".") || p.rest == "" {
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
		switch word := p.word(); word {
		case "RBI":
			m.rbi = rbiGiven
		case "NR", "NORBI":
			m.rbi = rbiDenied
		case "WP":
			m.rbi, p.wildPitch = rbiDenied, true
		case "PB":
			m.rbi, p.passedBall = rbiDenied, true
		case "UR":
			m.unearned = true
		case "TUR":
			m.teamUnearned = true
		case "TH", "THH", "INT", "BINT", "OBS", "AP":
			// These change no count.
		case "":
			if r, ok := p.takeRelay(bb.NoPosition); r.muffed && !ok {
				return false
			} else if r.muffed {
				m.onError = true
			} else if ok {
				m.putout, retired = r.last, true
			}
		default:
			p.oddity = "is counted without its unknown note " + quote(word)
		}
		// What follows, such as the H of (74H) or the /TH of a throw, changes no
		// count unless it hides an error. A bracket may open inside another.
		if rest := p.takeUntil("()"); p.rest == "" || fieldersError.MatchString(rest) {
			return false
		}
		for p.take(")") {
		}
	}
	m.out = m.out && (retired || !m.onError)
	return true
}

var fieldersError = regexp.MustCompile(`E\d`)

// word takes the letters that start a note, unless they start its fielders.
func (p *parser) word() string {
	end := 0
	for end < len(p.rest) && p.rest[end] >= 'A' && p.rest[end] <= 'Z' {
		end++
	}
	word := p.rest[:end]
	if strings.Trim(word, "EU") == "" {
		return ""
	}
	p.rest = p.rest[end:]
	return word
}
