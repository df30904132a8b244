package audit

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Code is a kind of finding. Scripts rely on these names.
type Code string

// The codes.
const (
	IllegalCard       Code = "illegal-card"
	NoLineup          Code = "no-lineup"
	InvalidSet        Code = "invalid-set"
	Input             Code = "input"
	OffTarget         Code = "off-target"
	LeagueDrift       Code = "league-drift"
	OutOfOrder        Code = "out-of-order"
	Edited            Code = "edited"
	UnmatchedOverride Code = "unmatched-override"
	ShortHanded       Code = "short-handed"
	ThinSample        Code = "thin-sample"
	Overridden        Code = "override"
	AtEdge            Code = "at-edge"
	Estimated         Code = "estimated"
)

// codes and severities are in order of rank.
var (
	codes      = []Code{IllegalCard, NoLineup, InvalidSet, Input, OffTarget, LeagueDrift, OutOfOrder, Edited, UnmatchedOverride, ShortHanded, ThinSample, Overridden, AtEdge, Estimated}
	severities = []schemas.Severity{schemas.Error, schemas.Warning, schemas.Note}
)

// Finding is one thing that an audit has to say.
type Finding struct {
	Severity schemas.Severity `json:"severity"`
	Code     Code             `json:"code"`
	Player   bb.PlayerID      `json:"player_id,omitempty"`
	Name     string           `json:"name,omitempty"`
	Role     bb.Role          `json:"role,omitempty"`
	Team     bb.TeamID        `json:"team,omitempty"`
	Message  string           `json:"message"`
	// Players lists those whom a finding about many cards covers.
	Players []bb.PlayerID `json:"players,omitempty"`
	// size ranks findings of one code.
	size bb.Fixed
}

func (c *Card) finding(severity schemas.Severity, code Code, size bb.Fixed, format string, args ...any) Finding {
	return Finding{Severity: severity, Code: code, Player: c.ID, Name: c.Name, Role: c.Role, Message: fmt.Sprintf(format, args...), size: size}
}

func whole(n int) bb.Fixed { return bb.Fixed(n) * bb.One }

func rank(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(
			slices.Index(severities, a.Severity)-slices.Index(severities, b.Severity),
			slices.Index(codes, a.Code)-slices.Index(codes, b.Code),
			cmp.Compare(b.size, a.size))
	})
	return append([]Finding{}, findings...)
}

// Result is a whole set's audit.
type Result struct {
	Title string `json:"title"`
	// Complete is false when the set is illegal, so that the other checks were not run.
	Complete bool      `json:"complete"`
	Passed   bool      `json:"passed"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Notes    int       `json:"notes"`
	Findings []Finding `json:"findings"`
}

func newResult(title string, complete bool, findings []Finding) *Result {
	tally := map[schemas.Severity]int{}
	for _, f := range findings {
		tally[f.Severity]++
	}
	return &Result{title, complete, tally[schemas.Error] == 0, tally[schemas.Error], tally[schemas.Warning], tally[schemas.Note], rank(findings)}
}

// findingsShown keeps one kind of warning or note from hiding the others.
const findingsShown = 8

// Print writes every error and override and, unless all is set, only the
// first few findings of each other kind.
func (r *Result) Print(w io.Writer, all bool) {
	fmt.Fprintf(w, "%s\n\n", plain(r.Title))
	shown := 0
	for i, f := range r.Findings {
		shown++
		capped := !all && f.Severity != schemas.Error && f.Code != Overridden && shown > findingsShown
		if !capped {
			fmt.Fprintf(w, "%-7s  %s  %s\n", f.Severity, f.Code, plain(f.Subject()+f.Message))
		}
		if next := i + 1; next == len(r.Findings) || r.Findings[next].Code != f.Code || r.Findings[next].Severity != f.Severity {
			if capped {
				fmt.Fprintf(w, "%-7s  %s  and %d more, which --all lists\n", f.Severity, f.Code, shown-findingsShown)
			}
			shown = 0
			fmt.Fprintln(w)
		}
	}
	if !r.Complete {
		fmt.Fprintln(w, "The other checks need a legal set. Fix these and audit it again.")
	}
	verdict := "FAIL"
	if r.Passed {
		verdict = "PASS"
	}
	fmt.Fprintf(w, "%s: %s, %s, %s\n", verdict, plural.Of(r.Errors, "error"), plural.Of(r.Warnings, "warning"), plural.Of(r.Notes, "note"))
}

// Subject says whom the message is about, as the start of a line.
func (f Finding) Subject() string {
	switch {
	case f.Player != "":
		return fmt.Sprintf("%s (%s), %s: ", f.Name, f.Player, f.Role)
	case f.Team != "":
		return string(f.Team) + ": "
	}
	return ""
}
