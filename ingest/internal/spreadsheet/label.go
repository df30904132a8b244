package spreadsheet

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/internal/source"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// labels are what a table is called: its title, its sheet's name, its file's
// name, its folder's and the prefix of its headers, the most particular first.
type labels []string

// longestTitle tells a title from a citation or a note.
const longestTitle = 60

// The places of the labels that may name a club.
const titleLabel, sheetLabel, fileLabel, folderLabel = 0, 1, 2, 3

func labelsOf(title, sheet, file, folder string) labels {
	if len(title) > longestTitle {
		title = ""
	}
	base := filepath.Base(file)
	return labels{title, sheet, strings.TrimSuffix(base, filepath.Ext(base)), folder}
}

var (
	wordBreaks = regexp.MustCompile(`[^\pL\pN]+`)
	camelHumps = regexp.MustCompile(`(\p{Ll})(\p{Lu})|(\pL)(\d{4})|(\d{4})(\pL)`)

	vsLeft  = regexp.MustCompile(`\b(vs?|versus|against) ?(l|lh[phb]?|left(y|ies)?)\b|\blh[phb]\b`)
	vsRight = regexp.MustCompile(`\b(vs?|versus|against) ?(r|rh[phb]?|right(y|ies)?)\b|\brh[phb]\b`)

	kindWords = map[kind]*regexp.Regexp{
		batting:  regexp.MustCompile(`\b(bat|batting|batters?|hitting|hitters?|offen[sc]e)\b`),
		pitching: regexp.MustCompile(`\b(pit|batting against)\b|pitch(ing|ers?)\b`),
		fielding: regexp.MustCompile(`\b(fielding|fielders?|defen[sc]e)\b`),
	}

	calendarDate = regexp.MustCompile(`\d{4}[-_./]\d\d?[-_./]\d\d?|\d\d?[-_./]\d\d?[-_./]\d{4}|\d\d?, \d{4}`)
	digitRuns    = regexp.MustCompile(`\d+`)
	plainWords   = regexp.MustCompile(`(?i)^(stats?|statistics|season|spring|summer|fall|standard|team|export|download|sportsref|sheet\d*|table|data|players?|roster|vs|[lr]h[phb]|\d{4})$`)
)

// words makes "Bat_vsLHP2020" into "Bat vs LHP 2020".
func words(label string) string {
	return strings.TrimSpace(wordBreaks.ReplaceAllString(camelHumps.ReplaceAllString(label, "$1$3$5 $2$4$6"), " "))
}

func (ls labels) say(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(ls, func(label string) bool { return pattern.MatchString(strings.ToLower(words(label))) })
}

// kind is that of the first label to name exactly one, or 0.
func (ls labels) kind() kind {
	for i := range ls {
		var named kind
		for k, pattern := range kindWords {
			if ls[i : i+1].say(pattern) {
				named |= k
			}
		}
		if _, single := kindNames[named]; single {
			return named
		}
	}
	return 0
}

func (ls labels) split() bb.Split {
	for i := range ls {
		switch left, right := ls[i:i+1].say(vsLeft), ls[i:i+1].say(vsRight); {
		case left && !right:
			return bb.SplitVsLeft
		case right && !left:
			return bb.SplitVsRight
		}
	}
	return bb.SplitAll
}

// splitOf reads a cell of a split column. 1, 2 and 3 are Out of the Park's codes.
func splitOf(cell string) (split bb.Split, known bool) {
	switch plainHeader(cell) {
	case "", "all", "total", "totals", "overall", "season", "regularseason", "1":
		return bb.SplitAll, true
	case "l", "vl", "left", "2":
		return bb.SplitVsLeft, true
	case "r", "vr", "right", "3":
		return bb.SplitVsRight, true
	}
	split = labels{cell}.split()
	// "vs LH Starter" counts whole games, and overlaps both sides.
	return split, split != bb.SplitAll && !strings.Contains(strings.ToLower(cell), "start") && !strings.Contains(cell, " as ")
}

// year leaves out whole dates, which tell when a file was saved.
func (ls labels) year() int {
	for _, label := range ls {
		if year := yearIn(calendarDate.ReplaceAllString(label, " "), 2100); year != 0 {
			return year
		}
	}
	return 0
}

func yearIn(text string, latest int) int {
	for _, digits := range digitRuns.FindAllString(text, -1) {
		if year, _ := strconv.Atoi(digits); len(digits) == 4 && year >= 1850 && year <= latest {
			return year
		}
	}
	return 0
}

// teams returns what is left of each label without the words for statistics.
func (ls labels) teams() labels {
	names := make(labels, len(ls))
	for i, label := range ls {
		names[i] = strings.Join(slices.DeleteFunc(strings.Fields(words(label)), func(word string) bool {
			return plainWords.MatchString(word) || labels{word}.kind() != 0
		}), " ")
	}
	return names
}

// sharedFolder returns the deepest folder that holds all the files, with its separator.
func sharedFolder(files []source.File) (shared string) {
	for i, file := range files {
		folder := filepath.Dir(file.Name) + string(filepath.Separator)
		if i == 0 {
			shared = folder
		}
		for !strings.HasPrefix(folder, shared) {
			shared, _ = filepath.Split(shared[:len(shared)-1])
		}
	}
	return shared
}
