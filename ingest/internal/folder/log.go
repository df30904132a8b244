package folder

import "github.com/waxpack/waxpack/schemas"

// maxProblems are kept for one file, so that one which is wrong on every row
// costs no more memory than one that is right.
const maxProblems = 50

// fileLog adds one file's problems to those of the folder.
type fileLog struct {
	file             string
	problems         *schemas.Problems
	errors, warnings int
}

func logFor(file string, problems *schemas.Problems) *fileLog {
	return &fileLog{file: file, problems: problems}
}

func (l *fileLog) fail(row int, column, message, fix string) {
	if l.errors++; l.errors <= maxProblems {
		l.add(schemas.Error, row, column, message, fix)
	}
}

func (l *fileLog) warn(row int, column, message, fix string) {
	if l.warnings++; l.warnings <= maxProblems {
		l.add(schemas.Warning, row, column, message, fix)
	}
}

func (l *fileLog) add(severity schemas.Severity, row int, column, message, fix string) {
	*l.problems = append(*l.problems, schemas.Problem{Severity: severity, File: l.file, Row: row, Column: column, Message: message, Fix: fix})
}
