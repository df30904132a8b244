package spreadsheet

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/internal/grid"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/schemas"
)

// Hint is what the user says about the file or sheet named Table, or about all
// of them when that is empty. A later hint overrules an earlier one.
type Hint struct {
	Table, Kind, Split, Team string
	// Columns maps headers to meanings.
	Columns map[string]string
}

// sheetHints are the hints that apply to one sheet.
type sheetHints struct {
	kind, split, team string
	columns           map[string]field
	// folder is the path to the file from the folder that all the files share.
	folder string
}

func (r *reader) hintsFor(sheet *grid.Sheet) sheetHints {
	h := sheetHints{columns: map[string]field{}, folder: strings.TrimPrefix(filepath.Dir(sheet.File)+string(filepath.Separator), r.root)}
	names := []string{sheet.Name, filepath.Base(sheet.File), hintName(sheet)}
	for _, hint := range r.Hints {
		if hint.Table != "" && !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(hint.Table, name) }) {
			continue
		}
		r.used["table "+hint.Table] = true
		h.kind, h.split, h.team = cmp.Or(hint.Kind, h.kind), cmp.Or(hint.Split, h.split), cmp.Or(hint.Team, h.team)
		for _, header := range slices.Sorted(maps.Keys(hint.Columns)) {
			h.columns[plainHeader(header)] = fieldNamed(hint.Columns[header])
		}
	}
	return h
}

// read returns the ways to understand a header. What the user says comes first.
func (h sheetHints) read(header string) []reading {
	if f, mapped := h.columns[header]; mapped {
		if f == "pa" {
			return []reading{{"pa", batting, 0}, {"bf", pitching, 0}}
		}
		return []reading{{f, fieldKinds[f], 0}}
	}
	return readings[header]
}

// fieldOf returns the usual meaning of the first header that has one.
func (h sheetHints) fieldOf(headers ...string) field {
	for _, header := range headers {
		if found := h.read(header); found != nil {
			return found[0].field
		}
	}
	return ""
}

// fieldNamed accepts a field's name or a usual header, such as 2B.
func fieldNamed(name string) field {
	f := field(strings.ToLower(name))
	if _, known := forms[f]; known || f == ignored {
		return f
	}
	return sheetHints{}.fieldOf(plainHeader(name))
}

func (r *reader) checkHints() {
	for _, hint := range r.Hints {
		if !slices.Contains([]string{"", "batting", "pitching", "fielding", "ignore"}, hint.Kind) {
			r.report(schemas.Error, fmt.Sprintf("--map: %q is not a kind of table", hint.Kind), "write batting, pitching, fielding or ignore")
		}
		if _, known := splitOf(hint.Split); !known {
			r.report(schemas.Error, fmt.Sprintf("--map: %q is not a split", hint.Split), "write all, vs_left or vs_right")
		}
		for _, header := range slices.Sorted(maps.Keys(hint.Columns)) {
			if fieldNamed(hint.Columns[header]) == "" {
				r.report(schemas.Error, fmt.Sprintf("--map: %s cannot mean %q", header, hint.Columns[header]), "write ignore or one of: "+lists.Join(slices.Sorted(maps.Keys(forms)), " "))
			}
		}
	}
}

// checkOptionsUsed catches a mistyped name, which would otherwise do nothing.
func (r *reader) checkOptionsUsed() {
	for _, name := range r.Sheets {
		if !r.used["sheet "+strings.ToLower(name)] {
			fix := "leave out --sheet, since no file is a workbook"
			if len(r.sheetNames) > 0 {
				fix = "choose from: " + strings.Join(r.sheetNames, ", ")
			}
			r.report(schemas.Error, fmt.Sprintf("there is no sheet named %q", name), fix)
		}
	}
	for _, hint := range r.Hints {
		if !r.used["table "+hint.Table] {
			r.report(schemas.Warning, fmt.Sprintf("--map names %q, which is not a file or sheet that was read", hint.Table), "check its spelling")
			continue
		}
		for _, header := range slices.Sorted(maps.Keys(hint.Columns)) {
			if !r.used["header "+plainHeader(header)] {
				r.report(schemas.Warning, fmt.Sprintf("--map names the header %q, which no table has", header), "check its spelling")
			}
		}
	}
}
