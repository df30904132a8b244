package boxseat

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// nobody is printed where no runner or no roll succeeds.
const nobody = "--"

// Advance is a base-advance code, such as "B4,A2(C4,B2)". Each entry is a B/R
// rating and the least die that he needs. Faster runners who are not listed
// always advance, and slower ones never do. The part in parentheses is for two
// outs. "cd" after it gives the rest a coach's decision, and "*" before it
// makes an aggressive team's runner try anyway.
type Advance struct {
	text string
	// need is the least die by rating, with under two outs and then with two.
	need           [2][RunningGrades]int8
	coach, starred bool
}

// never is more than any die shows.
const never = 99

// Takes reports whether the runner advances without a throw.
func (a *Advance) Takes(runner Running, twoOuts bool, die int) bool {
	if twoOuts {
		return die >= int(a.need[1][runner])
	}
	return die >= int(a.need[0][runner])
}

// Coach reports whether a runner who does not qualify gets a coach's decision.
func (a *Advance) Coach() bool { return a.coach }

// Starred reports whether an aggressive team's runner must try.
func (a *Advance) Starred() bool { return a.starred }

func (a Advance) String() string { return a.text }

// MarshalText prints the code.
func (a Advance) MarshalText() ([]byte, error) { return []byte(a.text), nil }

var (
	advancePattern = regexp.MustCompile(`^(\*)?([^()]+?)(?:\(([^()]+)\))?(CD)?$`)
	needPattern    = regexp.MustCompile(`^(A\+|A|B|C-|C)(\d)?$`)
)

// UnmarshalText reads a code.
func (a *Advance) UnmarshalText(text []byte) error {
	bad := fmt.Errorf("%q is not a base advance; write ratings from slow to fast with the die each needs, as in B4,A2(C4,B2) cd, or -- for none", text)
	parts := advancePattern.FindStringSubmatch(tidy(text))
	if parts == nil {
		return bad
	}
	got := Advance{text: strings.TrimSpace(string(text)), starred: parts[1] != "", coach: parts[4] != ""}
	if parts[3] == "" {
		parts[3] = parts[2]
	}
	for i, list := range parts[2:4] {
		var ok bool
		if got.need[i], ok = parseNeeds(list); !ok {
			return bad
		}
	}
	*a = got
	return nil
}

func parseNeeds(list string) (need [RunningGrades]int8, ok bool) {
	var listed [RunningGrades]bool
	for entry := range strings.SplitSeq(list, ",") {
		if list == nobody {
			break
		}
		parts := needPattern.FindStringSubmatch(entry)
		var runner Running
		if parts == nil || runner.UnmarshalText([]byte(parts[1])) != nil || listed[runner] {
			return need, false
		}
		die, _ := strconv.Atoi(parts[2])
		need[runner], listed[runner] = int8(die), true
	}
	for runner := 0; runner < len(need) && !listed[runner]; runner++ {
		need[runner] = never
	}
	return need, true
}
