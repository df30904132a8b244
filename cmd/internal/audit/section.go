package audit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Layout says how a section's rows are set out.
type Layout string

// The layouts.
const (
	// Pairs are a label and a value, run together in lines.
	Pairs Layout = "pairs"
	// Columns is a table of text, and Figures one whose numbers align right.
	Columns Layout = "columns"
	Figures Layout = "figures"
	// Prose is a table of figures whose labels are long enough to wrap.
	Prose Layout = "prose"
	// Entries have a heading in the first cell, and the rest labelled by Head.
	Entries Layout = "entries"
)

// Section is a part of an explanation in words, for a terminal or a page.
type Section struct {
	Title  string     `json:"title,omitempty"`
	Layout Layout     `json:"layout,omitempty"`
	Head   []string   `json:"head,omitempty"`
	Rows   [][]string `json:"rows,omitempty"`
	Notes  []string   `json:"notes,omitempty"`
}

// Heading says whose card it is.
func (e *Explanation) Heading() string {
	return strings.TrimSuffix(fmt.Sprintf("%s (%s), %s, %s", e.Name, e.Player, e.Role, lists.Join(e.Teams, ", ")), ", ")
}

// longResult is the most letters with which two columns fit side by side.
const longResult = 30

// Face returns the sections that show the card as it is printed.
func (e *Explanation) Face() []Section {
	ratings := Section{Layout: Pairs}
	for _, r := range e.Ratings {
		ratings.Rows = append(ratings.Rows, []string{RatingLabel(r.Name, r.Where), shown(r.Value)})
	}
	if slices.ContainsFunc(slices.Concat(e.VsLeft, e.VsRight), func(r Row) bool { return len(r.Result) > longResult }) {
		return []Section{ratings, rowSection([]string{"Roll", "vs left"}, e.VsLeft), rowSection([]string{"Roll", "vs right"}, e.VsRight)}
	}
	return []Section{ratings, rowSection([]string{"Roll", "vs left", "Roll", "vs right"}, e.VsLeft, e.VsRight)}
}

func rowSection(head []string, columns ...[]Row) Section {
	s := Section{Layout: Columns, Head: head}
	for n, column := range columns {
		for i, row := range column {
			if i == len(s.Rows) {
				s.Rows = append(s.Rows, make([]string, len(head)))
			}
			s.Rows[i][2*n], s.Rows[i][2*n+1] = strings.TrimSpace(row.Table+" "+row.Roll), row.Result
		}
	}
	return s
}

// Reasons returns the sections that say why the card reads as it does.
func (e *Explanation) Reasons() (sections []Section) {
	if len(e.Findings) > 0 {
		s := Section{Title: "Findings"}
		for _, f := range e.Findings {
			s.Notes = append(s.Notes, fmt.Sprintf("%s, %s: %s", f.Severity, f.Code, f.Message))
		}
		sections = append(sections, s)
	}
	return append(sections, e.realSection(), e.stepSection(), e.ratingSection())
}

func (e *Explanation) realSection() Section {
	s := Section{Title: "Real counts", Layout: Figures}
	if len(e.Real) == 0 {
		s.Notes = []string{"The season has no line for this card."}
		return s
	}
	s.Head = []string{"", "PA", "AB", "H", "2B", "3B", "HR", "BB", "IBB", "HBP", "SO", "SH", "SF", "SB", "CS"}
	if e.Role == bb.Pitcher {
		s.Head[1] = "BF"
	}
	for _, l := range e.Real {
		row := []string{l.label()}
		for _, count := range []bb.Count{l.PA, l.AB, l.H, l.Doubles, l.Triples, l.HR, l.BB, l.IBB, l.HBP, l.SO, l.SH, l.SF, l.SB, l.CS} {
			row = append(row, count.String())
		}
		s.Rows = append(s.Rows, row)
	}
	for _, lines := range lists.GroupBy(e.Real, func(l RealLine) string { return l.Source }) {
		origin := lines[0].Source
		if origin == "" {
			continue
		}
		if len(lines) < len(e.Real) {
			origin += " (" + lists.JoinFunc(lines, ", ", RealLine.label) + ")"
		}
		s.Notes = append(s.Notes, "Source: "+origin+e.filesBehind(origin))
	}
	if len(e.Estimates) > 0 {
		s.Notes = append(s.Notes, "Estimates: "+strings.Join(e.Estimates, "; "))
	}
	return s
}

func (l RealLine) label() string { return strings.TrimSpace(string(l.Team) + " " + spaced(l.Split)) }

// filesBehind names the set's files, for a source such as play-by-play that names none.
func (e *Explanation) filesBehind(origin string) string {
	const most = 3
	if len(e.Sources) == 0 || slices.ContainsFunc(e.Sources, func(s schemas.Source) bool { return strings.Contains(origin, s.Name) }) {
		return ""
	}
	if len(e.Sources) > most {
		return fmt.Sprintf(", from %s and %d more files", e.Sources[0].Name, len(e.Sources)-1)
	}
	return ", from " + lists.JoinFunc(e.Sources, ", ", func(s schemas.Source) string { return s.Name })
}

func spaced[Name ~string](name Name) string { return strings.ReplaceAll(string(name), "_", " ") }

var (
	stepStats = slices.Concat(outcomeStats, []Stat{Average, OnBase, Slugging})
	stepHead  = []string{"", "1B", "2B", "3B", "HR", "BB", "HBP", "SO", "AVG", "OBP", "SLG"}
)

func (r Rates) cells(label string, format func(bb.Fixed) string) []string {
	cells := []string{label}
	for _, stat := range stepStats {
		if x, known := r[stat]; known {
			cells = append(cells, format(x))
		} else {
			cells = append(cells, "")
		}
	}
	return cells
}

var splitTitles = map[bb.Split]string{bb.SplitAll: "Overall", bb.SplitVsLeft: "Against left-handers", bb.SplitVsRight: "Against right-handers"}

func (e *Explanation) stepSection() Section {
	s := Section{Title: "From the counts to the odds", Layout: Figures, Head: stepHead}
	for i, step := range e.Steps {
		if i == 0 || step.Split != e.Steps[i-1].Split {
			s.Rows = append(s.Rows, []string{splitTitles[step.Split]})
		}
		format := rate
		if step.Name == Steadying || step.Name == Setting || step.Name == Miss {
			format = signedRate
		}
		s.Rows = append(s.Rows, step.Rates.cells("  "+spaced(step.Name), format))
	}
	s.Notes = []string{
		fmt.Sprintf("His own line makes up %d%% of his overall target. Steadying fills the rest from similar players.", (100 * e.Trust).Round()),
		"The target includes the opponents and parks that he met, and neutral is the target without them.",
		"Rates leave out intentional walks and sacrifice bunts, and count errors as outs.",
	}
	if e.From != nil {
		s.Notes[1] = e.From.note()
	}
	if e.Edited {
		s.Notes = append(s.Notes, "The card has been edited, so its odds are against opponents estimated from the schedule.")
	}
	return s
}

func (e *Explanation) ratingSection() Section {
	s := Section{Title: "Ratings", Layout: Entries, Head: []string{"", "source", "inputs", "formula", "season", "score", "rank", "cut-offs", "changed"}}
	for _, r := range slices.Concat(e.Ratings, e.Qualities) {
		if r.Score == nil && r.Override == nil {
			continue
		}
		var adjusted, scored, bands, changed string
		if a := r.Adjustment; a != nil {
			adjusted = fmt.Sprintf("the adjustment for %s is %s", a.Name, score(a.Value))
		}
		if r.Score != nil {
			scored = score(*r.Score)
		}
		if r.Estimated {
			scored += " (estimated)"
		}
		if bands = lists.Join(r.Cutoffs, "; "); r.Observed != nil {
			bands = "none fixed; this set has " + lists.Join(r.Observed, "; ")
		} else if bands == "" && r.Score != nil {
			bands = "none fixed"
		}
		if r.Override != nil {
			changed = "an override sets it to " + r.Override.Value + reasonSuffix(r.Override.Reason)
		}
		if r.Compiled != nil {
			changed = strings.TrimSuffix("the formula gave "+shown(*r.Compiled)+"; "+changed, "; ")
		}
		s.Rows = append(s.Rows, []string{RatingLabel(r.Name, r.Where) + ": " + shown(r.Value), r.Source, r.Inputs, r.Formula, adjusted, scored, r.Rank.text(r.Where), bands, changed})
	}
	return s
}

// AdjustmentSection lists the figures that were derived for the whole season.
func AdjustmentSection(adjustments []schemas.Adjustment) Section {
	s := Section{Title: "Season adjustments", Layout: Columns}
	for _, a := range adjustments {
		s.Rows = append(s.Rows, []string{a.Name, score(a.Value), a.Meaning})
	}
	return s
}
