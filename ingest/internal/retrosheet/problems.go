package retrosheet

import (
	"fmt"

	"github.com/waxpack/waxpack/schemas"
)

// mendRecord is the fix for every damaged record.
const mendRecord = "correct the record, or get a fresh copy of the file"

// maxProblems of one severity are kept, so that a file that is wrong on every
// line costs no more memory than one that is right.
const maxProblems = 100

// place is a line of a file.
type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s, row %d", p.file, p.line) }

// problemLog collects what there is to tell the user.
type problemLog struct {
	problems schemas.Problems
	counts   map[schemas.Severity]int
	failed   bool
}

func (l *problemLog) add(severity schemas.Severity, at place, message, fix string) {
	l.addProblem(schemas.Problem{Severity: severity, File: at.file, Row: at.line, Message: message, Fix: fix})
}

func (l *problemLog) addProblem(p schemas.Problem) {
	if l.counts == nil {
		l.counts = map[schemas.Severity]int{}
	}
	l.failed = l.failed || p.Severity == schemas.Error
	// What concerns the whole season is said once, and is never dropped.
	if l.counts[p.Severity]++; l.counts[p.Severity] <= maxProblems || p.File == "" {
		l.problems = append(l.problems, p)
	} else if l.counts[p.Severity] == maxProblems+1 {
		l.problems = append(l.problems, schemas.Problem{Severity: p.Severity, Message: fmt.Sprintf("there are more than these %d; the rest are not listed", maxProblems)})
	}
}
