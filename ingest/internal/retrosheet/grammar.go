package retrosheet

import (
	"fmt"
	"strings"
	"unicode"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// parser reads the last field of a play record:
//
//	event { "/" modifier } [ "." advance { ";" advance } ]
type parser struct {
	play
	rest string
}

// parsePlay reads a play such as "S8/L.2-H;1X3(85)".
func parsePlay(text string) (play, error) {
	p := parser{rest: withoutRemarks(text)}
	if strings.Contains(p.rest, ",") {
		p.rest, p.oddity = strings.ReplaceAll(p.rest, ",", "."), "has a comma, which is read as a dot"
	}
	ok := p.event()
	for ok && p.rest != "" {
		if p.take("/") {
			p.modifier()
		} else if p.take(".") {
			ok = p.advances()
		} else {
			// A plus or minus says how hard the ball was hit.
			_, ok = p.takeOneOf("+-")
		}
	}
	switch {
	case ok && p.rest == "":
		p.inferTrajectory()
		return p.play, nil
	case p.rest == "":
		return play{}, fmt.Errorf("the play %s is not complete", quote(text))
	}
	return play{}, fmt.Errorf("the play %s cannot be read at %s", quote(text), quote(p.rest))
}

// withoutRemarks drops the marks for a fine or a doubtful play, which may
// stand anywhere and change no count. It also puts the play in capitals.
func withoutRemarks(text string) string {
	plain := true
	for i := range len(text) {
		plain = plain && text[i] > '#' && text[i] <= 'Z' && text[i] != '?'
	}
	if plain {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r == '#' || r == '!' || r == '?' || r == ' ' {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
}

func (p *parser) take(prefix string) bool {
	rest, found := strings.CutPrefix(p.rest, prefix)
	p.rest = rest
	return found
}

// takeOneOf takes one of the given characters and returns its index.
func (p *parser) takeOneOf(chars string) (int, bool) {
	if p.rest == "" {
		return 0, false
	}
	i := strings.IndexByte(chars, p.rest[0])
	if i < 0 {
		return 0, false
	}
	p.rest = p.rest[1:]
	return i, true
}

// takeUntil takes everything before the first of the given characters.
func (p *parser) takeUntil(chars string) string {
	end := strings.IndexAny(p.rest, chars)
	if end < 0 {
		end = len(p.rest)
	}
	taken := p.rest[:end]
	p.rest = p.rest[end:]
	return taken
}

// takeBase takes the name of a base from lowest to highest.
func (p *parser) takeBase(lowest, highest base) (base, bool) {
	i, ok := p.takeOneOf("B123H"[lowest : highest+1])
	return lowest + base(i), ok
}

// takeFielder takes a position's number. 99, 0 and U stand for unknown fielders.
func (p *parser) takeFielder() (bb.Position, bool) {
	if p.take("99") {
		for p.take("9") {
		}
		return bb.NoPosition, true
	}
	if p.take("0") {
		return bb.NoPosition, true
	}
	i, ok := p.takeOneOf("U123456789")
	return bb.Position(i), ok
}

// relay is the ball's way among the fielders in one try at an out.
type relay struct {
	first, last bb.Position
	thrown      bool
	// muffed says that the last fielder made an error instead of the putout.
	muffed bool
}

// takeRelay reads fielders such as 643 or 6E3, and credits the assists and
// the error. holder has the ball from an earlier out on the same play.
func (p *parser) takeRelay(holder bb.Position) (relay, bool) {
	r := relay{last: holder}
	// Rule 9.10(a)(1): one assist each, however long the rundown.
	var assisted [len(p.assists)]bool
	touches := 0
	for !r.muffed {
		r.muffed = p.take("E")
		fielder, ok := p.takeFielder()
		if !ok {
			return r, touches > 0 && !r.muffed
		}
		if touches++; touches == 1 {
			r.first = fielder
		}
		if r.last != bb.NoPosition && r.last != fielder {
			r.thrown = true
			if !assisted[r.last] {
				assisted[r.last] = true
				p.assists[r.last]++
			}
		}
		r.last = fielder
	}
	p.errors[r.last]++
	return r, true
}
