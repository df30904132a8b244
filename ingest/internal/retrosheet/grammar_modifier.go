package retrosheet

import (
	"slices"
	"strings"

	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// modifier reads one modifier: a code, then perhaps a place on the field or
// the fielders of a relay, then perhaps + or - for how hard the ball was hit.
func (p *parser) modifier() {
	text := p.takeUntil("/.")
	code := text
	if end := strings.IndexAny(text, "0123456789+-("); end >= 0 {
		code = text[:end]
	}
	if !p.applyModifier(code, text[len(code):]) {
		p.oddity = "is counted without its unknown modifier " + quote(text)
	}
}

// locatingCodes are those whose digits say where the ball was hit.
var locatingCodes = []string{"", "G", "F", "L", "P"}

func (p *parser) applyModifier(code, detail string) (known bool) {
	switch code {
	case "G":
		p.trajectory = grounder
	case "F", "FDP", "FTP":
		p.trajectory = fly
	case "L", "LDP", "LTP":
		p.trajectory = liner
	case "P", "PDP", "IF":
		p.trajectory = popup
	case "GDP", "GTP":
		p.trajectory, p.groundedIntoDP = grounder, true
	case "B", "BF", "BFDP":
		p.bunt = true
	case "BG":
		p.trajectory, p.bunt = grounder, true
	case "BGDP":
		p.trajectory, p.bunt, p.groundedIntoDP = grounder, true, true
	case "BL", "BLDP":
		p.trajectory, p.bunt = liner, true
	case "BP", "BPDP":
		p.trajectory, p.bunt = popup, true
	case "SH", "SAC":
		p.sacrificeHit = true
	case "SF":
		p.sacrificeFly = true
	case "FL":
		p.foul = true
	case "NDP":
		p.noDP = true
	case "FO":
		if p.trajectory == unknownTrajectory {
			p.trajectory = grounder
		}
	case "E":
		if len(detail) != 1 || detail[0] < '1' || detail[0] > '9' {
			return false
		}
		p.errors[bb.Position(detail[0]-'0')]++
	case "", "AP", "BINT", "BOOT", "BR", "C", "COUB", "COUF", "COUR", "DP", "FINT", "INT", "IPHR",
		"MREV", "OBS", "PASS", "R", "REV", "RINT", "TH", "THH", "TP", "U", "UINT", "UREV":
		// These tell the story and change no count.
	default:
		return false
	}
	if detail != "" && detail[0] >= '1' && detail[0] <= '9' && slices.Contains(locatingCodes, code) {
		p.location = detail
	}
	// A place on the field that ends in F, as in P5F, is foul ground.
	if p.result == fieldedOut && strings.HasSuffix(strings.TrimRight(detail, "+-"), "F") {
		p.foul = true
	}
	return true
}
