package ingest

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/realgames"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

func tableWarning(message, fix string) schemas.Problem {
	return schemas.Problem{Severity: schemas.Warning, Message: message, Fix: fix, FromTables: true}
}

// checkTables makes the checks that apply to a season from any source.
func checkTables(s *schemas.Season) schemas.Problems {
	problems := checkCoverage(s)
	if err := realgames.Check(s); err != nil {
		problems = append(problems, tableWarning(err.Error()+"; a replay will use a built schedule and lineups instead of the real ones",
			"make games.csv agree with the other tables of the season folder"))
	}
	return problems
}

// warningsToSave returns each warning once, with its files named without their
// folders, so that outputs do not depend on where the input lay.
func warningsToSave(problems schemas.Problems, paths []string, files []source.File) (saved schemas.Problems) {
	folders := folderPattern(paths, files)
	seen := map[schemas.Problem]bool{}
	for _, p := range problems {
		if p.Severity != schemas.Warning {
			continue
		}
		if p.File != "" {
			p.File = filepath.Base(p.File)
		}
		p.Message, p.Fix = folders.ReplaceAllString(p.Message, "$1"), folders.ReplaceAllString(p.Fix, "$1")
		if !seen[p] {
			seen[p], saved = true, append(saved, p)
		}
	}
	return saved
}

// folderPattern matches any of the input's folders at the start of a word.
func folderPattern(paths []string, files []source.File) *regexp.Regexp {
	var folders []string
	add := func(name string) {
		folder, _ := filepath.Split(name)
		folders = append(folders, regexp.QuoteMeta(strings.ToValidUTF8(folder, "\uFFFD")))
	}
	for _, path := range paths {
		add(path)
		add(filepath.Join(path, "*"))
	}
	for _, file := range files {
		add(file.Name)
	}
	slices.Sort(folders)
	pattern := regexp.MustCompile(`(^|[\s("])(?:` + strings.Join(slices.Compact(folders), "|") + `)`)
	pattern.Longest()
	return pattern
}
