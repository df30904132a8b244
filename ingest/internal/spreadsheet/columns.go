package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

// The steps in this file decide what one row cannot show, by looking down a column.

// dropUnlabelledTotal removes a first or last row that is the sum of the rest,
// as one that bears the club's name is.
func (s *scan) dropUnlabelledTotal() {
	const fewestRows = 5
	if len(s.records) < fewestRows || s.kind&plate == 0 {
		return
	}
	size, hits := 0, 0
	for _, r := range s.records {
		size, hits = size+r.size(), hits+r.counts["h"]
	}
	for _, i := range []int{len(s.records) - 1, 0} {
		if r := s.records[i]; !r.total && size > 0 && 2*r.size() == size && 2*r.counts["h"] == hits {
			s.skip(r.row, r.name+", the sum of the others")
			s.records, s.hasTotals = slices.Delete(s.records, i, i+1), true
			return
		}
	}
}

func isHeading(row grid.Row) bool { return row.Cell(0) != "" && len(row.Filled()) == 1 }

// rosterSections are headings that divide one club.
var rosterSections = regexp.MustCompile(`(?i)^(starters|starting.*|regulars|bench|reserves|relievers|bullpen|regular season|catchers|(in|out)field(ers)?|.*qualifie.*)$`)

// hasTeamHeadings is true of a table with no team column whose rows are divided,
// from the very first, by headings.
func (s *scan) hasTeamHeadings() bool {
	headings := 0
	for i, row := range s.rows[:len(s.rows)-1] {
		if isHeading(row) && !isHeading(s.rows[i+1]) {
			headings++
		}
	}
	first := s.rows[0].Cell(0)
	found := !s.has("team") && headings > 1 && isHeading(s.rows[0]) && !rosterSections.MatchString(first) && !s.isOtherGames(first) && labels{first}.kind() == 0
	if found {
		s.report(schemas.Note, s.rows[0].Number, "", fmt.Sprintf("rows with only a name, such as %q, were taken to head a team", first), "")
	}
	return found
}

// dropGrandSlams drops a GS that follows HR and never exceeds it, as on
// high-school sheets.
func (s *scan) dropGrandSlams() {
	if s.kind != batting || !s.has("hr") || s.columns["gs"] != s.columns["hr"]+1 ||
		slices.ContainsFunc(s.records, func(r *record) bool { return r.counts["gs"] > r.counts["hr"] }) {
		return
	}
	for _, r := range s.records {
		delete(r.counts, "gs")
	}
	s.report(schemas.Note, 0, "gs", "taken to be grand slams, and not used", "")
}

// fillTeamsDown reads a column that names each club only beside its first player.
func (s *scan) fillTeamsDown() {
	named := map[string]bool{}
	for _, r := range s.records {
		// A dash is a free agent.
		if r.total || r.team != "" && named[r.team] || r.team == "" && s.cellOf(r, "team") != "" {
			return
		}
		named[r.team] = true
	}
	if len(s.records) == 0 || s.records[0].team == "" || 2*(len(named)-1) > len(s.records) || !named[""] {
		return
	}
	for i, r := range s.records[1:] {
		r.team = cmp.Or(r.team, s.records[i].team)
	}
	s.report(schemas.Note, 0, "team", "an empty cell was taken to repeat the team above it", "")
}

// readMarks takes an unmarked name to be right-handed only where others are
// marked. Outside Baseball-Reference, which numbers its rows under Rk, a rare
// or very common star is a footnote.
func (s *scan) readMarks() {
	const fewest, most = 0.1, 0.7
	marked := 0.0
	for _, r := range s.records {
		if r.mark == "*" || r.mark == "#" {
			marked++
		}
	}
	share := marked / float64(max(len(s.records), 1))
	if marked == 0 || s.kind&plate == 0 || !slices.Contains(s.keys, "rk") && (share < fewest || share > most) {
		return
	}
	for _, r := range s.records {
		*s.ownHand(r) = cmp.Or(*s.ownHand(r), markedHands[r.mark])
	}
	s.report(schemas.Note, 0, "", "hands were read from the names: * is left, # is both and no mark is right", "")
}

// unlikelyCount is the expected count at which a zero stops being believable:
// it happens by chance less than once in a thousand times.
const unlikelyCount = 7

// lowRates are per plate appearance, and low for any level of play. They are
// for the statistics that scorers leave out.
var lowRates = map[field]float64{
	"hbp": 0.004, "sf": 0.004, "sh": 0.002, "ibb": 0.002, "gidp": 0.008, "cs": 0.003, "sb": 0.005,
	"so": 0.05, "bb": 0.04, "roe": 0.005, "wp": 0.004, "bk": 0.0005, "rbi": 0.05, "r": 0.05, "er": 0.05,
	"pa": 1, "bf": 1, "g": 0.1, "gs": 0.005,
}

// readBlanks decides what empty cells and columns of zeros mean.
func (s *scan) readBlanks() {
	var unrecorded []field
	for _, f := range s.figures {
		if forms[f] != countForm {
			continue
		}
		var total, pa, zeros, known int
		var blank []*record
		for _, r := range s.records {
			if n, found := r.counts[f]; found {
				total, pa, known = total+n, pa+r.roughPA(), known+1
				zeros += 1 - min(n, 1)
			} else if slices.Contains(r.blanks, f) {
				blank = append(blank, r)
			}
		}
		switch {
		case known == 0 && len(blank) > 0:
			unrecorded = append(unrecorded, f)
		case total == 0 && s.kind&plate != 0 && lowRates[f]*float64(pa) >= unlikelyCount:
			unrecorded = append(unrecorded, f)
			for _, r := range s.records {
				delete(r.counts, f)
			}
		case zeros == 0 || s.kind&plate != 0 && slices.Contains(alwaysKept, f):
			s.zeroBlanks(f, blank, float64(total)/float64(max(pa, 1)))
		}
	}
	if unrecorded != nil {
		s.report(schemas.Note, 0, "", "blank or 0 for everyone, and so unknown: "+lists.Join(unrecorded, " "), "")
	}
}

// alwaysKept are in every box score, so that a blank among them is a zero even
// when other zeros are written out.
var alwaysKept = []field{"h", "singles", "doubles", "triples", "hr", "r", "rbi", "bb", "sb"}

// zeroBlanks reads blanks as zeros, except where a man played too much to have none.
func (s *scan) zeroBlanks(f field, blank []*record, rate float64) {
	// Players differ so much in these that a regular may well have none.
	uneven := !slices.Contains([]field{"pa", "bf", "ab", "outs", "g", "h", "singles", "r", "bb", "so"}, f)
	for _, r := range blank {
		if expected := rate * float64(r.roughPA()); uneven || expected < unlikelyCount && (rate < 0.8 || expected == 0) {
			r.counts[f] = 0
		} else {
			s.report(schemas.Warning, r.row, f, "the cell is empty and 0 is not likely, so it is unknown", "fill it in")
		}
	}
}

// reportLevels warns of a table that mixes the majors and the minors.
func (s *scan) reportLevels() {
	var levels []string
	levelOf := func(r *record) string { return strings.ToUpper(s.cellOf(r, "level")) }
	for _, rows := range lists.GroupBy(s.records, levelOf) {
		if level := levelOf(rows[0]); !isBlank(level) {
			levels = append(levels, level)
		}
	}
	if len(levels) > 1 {
		s.report(schemas.Warning, 0, "level", "several levels of play were read as one league: "+some(levels, namesShown), "keep only the rows of one")
	}
}

func (s *scan) reportDoubts() {
	if s.skipped != nil {
		const skippedShown = 10
		s.report(schemas.Note, 0, "", "skipped "+some(s.skipped, skippedShown), "")
	}
	for _, f := range s.fields() {
		if rows := s.missing[f]; rows != nil {
			s.report(schemas.Warning, rows[0].row, f, fmt.Sprintf("%s has no figure here, so it is unknown (%d such in all)", rows[0].label(), len(rows)), "fill it in")
		}
		if rows := s.madeDates[f]; rows != nil {
			outcome := "are unknown"
			if f == "position" {
				outcome = "were read back as month/day"
			}
			s.report(schemas.Warning, rows[0], f, fmt.Sprintf("Excel turned %d of this column's cells into dates, and they %s", len(rows), outcome), "export the file again and do not save it from Excel")
		}
	}
	garbled := slices.DeleteFunc(slices.Clone(s.records), func(r *record) bool {
		return !strings.ContainsAny(r.name, "?"+string(utf8.RuneError))
	})
	if len(garbled) > 0 {
		s.report(schemas.Warning, garbled[0].row, "name", fmt.Sprintf("names such as %q lost letters when the file was saved (%d in all)", garbled[0].name, len(garbled)), "export it again as UTF-8")
	}
}
