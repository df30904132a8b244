package ballgame

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// event is a remark, or one move of a runner or the batter.
type event struct {
	remark   string
	erred    *Player
	runner   *Player
	from, to Base
	out      bool
}

// These remarks come just before the move that they explain.
const stolenBase, caughtStealing, pickoff = "stolen base", "caught stealing", "pickoff"

// story puts one play into words. It has no batter on a runners' play.
type story struct {
	events []event
	batter *Player
	result Result
}

var verbs = [NumResults]string{
	"singles", "doubles", "triples", "homers", "walks", "is hit by the pitch", "strikes out", "is safe", "is out",
	"flies", "grounds", "is awarded first on interference", "bunts", "is walked intentionally",
}

func (a story) tell(phrase string) string {
	var clauses []string
	if a.batter != nil {
		clauses = append(clauses, a.batter.Name+" "+a.headline(phrase))
	}
	cause := ""
	for i, e := range a.events {
		switch {
		case e.remark == stolenBase || e.remark == caughtStealing || e.remark == pickoff:
			cause = e.remark
		case e.runner == nil:
			clauses = append(clauses, e.remark)
		default:
			if text := a.movement(i, cause); text != "" {
				clauses = append(clauses, e.runner.Name+" "+text)
			}
			cause = ""
		}
	}
	return sentence(strings.Join(slices.DeleteFunc(clauses, func(c string) bool { return c == "" }), "; "))
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

func (a story) outs() (batter bool, runners int) {
	for _, e := range a.events {
		if e.out && e.from == Plate {
			batter = true
		} else if e.out {
			runners++
		}
	}
	return batter, runners
}

func (a story) headline(phrase string) string {
	text := cmp.Or(phrase, verbs[a.result])
	batterOut, runnersOut := a.outs()
	switch {
	case a.result == SacrificeFly:
		return text + " for a sacrifice fly"
	case a.result == SacrificeBunt:
		return text + " for a sacrifice"
	case a.result == GroundedIntoDP:
		return text + " for a double play"
	case a.result == OnError && phrase != "":
		return strings.Replace(text, "fouls out", "pops up", 1) + " and is safe"
	case a.result != Out:
		return text
	case !batterOut && phrase == "":
		return "reaches on a fielder's choice"
	case !batterOut:
		return text + " for a fielder's choice"
	case runnersOut > 0:
		return text + " for a " + [...]string{"double", "triple"}[min(runnersOut, 2)-1] + " play"
	case strings.Contains(text, " out") || strings.HasPrefix(text, "pops up"):
		return text
	}
	if verb, place, found := strings.Cut(text, " to "); found && !strings.Contains(verb, " ") && verb != "bunts" {
		return verb + " out to " + place
	}
	return text + " and is out"
}

// movement tells of one move, unless the headline or a later move makes it plain.
func (a story) movement(i int, cause string) string {
	e := a.events[i]
	switch {
	case cause == stolenBase:
		return "steals " + e.to.String()
	case cause == caughtStealing:
		return "is caught stealing " + (e.from + 1).String()
	case cause == pickoff:
		return "is picked off " + e.from.String()
	case e.out:
		return a.putout(e)
	case e.from == Plate && (a.result != OnError || e.to == First):
		return ""
	case e.to == Home:
		return "scores"
	}
	for _, later := range a.events[i+1:] {
		if later.runner == nil {
			break
		}
		if later.runner == e.runner && !later.out {
			return ""
		}
	}
	return "to " + e.to.String()
}

func (a story) putout(e event) string {
	batterOut, _ := a.outs()
	switch {
	case e.from == Plate && a.result <= Triple:
		return "is thrown out trying to stretch it"
	case e.from == Plate:
		return ""
	case a.batter != nil && (a.result == GroundedIntoDP || a.result == Out && !batterOut):
		return "is out at " + (e.from + 1).String()
	}
	return "is thrown out from " + e.from.String()
}
