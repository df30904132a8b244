package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// plainHeader drops case, spacing, sort arrows and punctuation, but keeps the
// signs that make K%, OPS+ or ERA- a different statistic.
func plainHeader(header string) string {
	key := strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune("%/+#", c) {
			return unicode.ToLower(c)
		}
		return -1
	}, norm.NFKC.String(header))
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(header, " ▲▼↑↓")); key != "" && strings.ContainsRune("-−–", last) {
		return key + "-"
	}
	return key
}

var (
	// pathBreak matches what joins the parts of stat.hits, b_hr or "Batting: H".
	pathBreak = regexp.MustCompile(`[._:/>|, -]+`)
	// wordEnd matches within statHits, but not within wSB or xBA.
	wordEnd = regexp.MustCompile(`(\p{Ll}{3})(\p{Lu})`)
	// explained matches "Hits (H)".
	explained = regexp.MustCompile(`^(.+)\((.+)\)$`)
)

// headerKeys returns a row's headers as the alias table spells them, and the
// prefix that was taken off each.
func (h sheetHints) headerKeys(headers []string) (keys, prefixes []string) {
	keys, prefixes = make([]string, len(headers)), make([]string, len(headers))
	rests, counts := make([]string, len(headers)), map[string][]field{}
	for i, header := range headers {
		if keys[i] = plainHeader(header); h.read(keys[i]) == nil {
			prefixes[i], rests[i] = h.cutPrefix(header)
		}
		if prefixes[i] == "" && rests[i] != "" {
			keys[i] = rests[i]
		}
		if f := h.fieldOf(rests[i], keys[i]); forms[f] == countForm || f == "ip" {
			counts[prefixes[i]] = append(counts[prefixes[i]], f)
		}
	}
	// The columns that say who the player is share a path with his figures.
	// pandas writes Unnamed: 0_level_0 for an empty cell above a header.
	path, shared := []string{"player", "person", "people", "unnamed", "level"}, sharedPrefixes(counts)
	for _, prefix := range shared {
		path = append(path, strings.Fields(prefix)...)
	}
	for i, prefix := range prefixes {
		onPath := !slices.ContainsFunc(strings.Fields(prefix), func(word string) bool { return !slices.Contains(path, word) && !looksNumeric(word) })
		if slices.Contains(shared, prefix) || prefix != "" && onPath && forms[h.fieldOf(rests[i])] == textForm {
			keys[i] = rests[i]
		}
		if !slices.Contains(shared, prefix) {
			prefixes[i] = ""
		}
	}
	return keys, prefixes
}

// prefixWords spells out Baseball Savant's prefixes.
var prefixWords = map[string]string{"b": "batting", "p": "pitching"}

// cutPrefix finds the longest known header at the end of an unknown one. It
// also sees through "Hits (H)" and the Name_x that pandas makes in a merge.
func (h sheetHints) cutPrefix(header string) (prefix, key string) {
	if parts := explained.FindStringSubmatch(header); parts != nil {
		if key = plainHeader(parts[2]); h.fieldOf(key) != "" && h.fieldOf(key) == h.fieldOf(plainHeader(parts[1])) {
			return "", key
		}
	}
	if name, merged := strings.CutSuffix(header, "_x"); merged {
		if f := h.fieldOf(plainHeader(name)); f != "" && forms[f] == textForm {
			return "", plainHeader(name)
		}
	}
	const deepest = 12
	header = wordEnd.ReplaceAllString(header, "$1 $2")
	for _, cut := range pathBreak.FindAllStringIndex(header, deepest) {
		if key = plainHeader(header[cut[1]:]); h.read(key) != nil {
			prefix = strings.ToLower(words(header[:cut[0]]))
			if word, short := prefixWords[prefix]; short {
				prefix = word
			}
			return prefix, key
		}
	}
	return "", ""
}

// sharedPrefixes returns those that stand before several counts and can be
// ignored. Opp H beside H, or Home AB beside Away AB, is another statistic;
// Pitching H beside H or Batting H is the same one in another table.
func sharedPrefixes(counts map[string][]field) (shared []string) {
	const mostPrefixes = 100 // Bounds the comparison of each with every other.
	for prefix, fields := range counts {
		if prefix == "" || len(fields) < 2 || len(counts) > mostPrefixes {
			continue
		}
		own, clashes := labels{prefix}.kind(), false
		for other, others := range counts {
			rival := other != prefix && (other == "" || len(others) > 1) && (own == 0 || own == labels{other}.kind())
			clashes = clashes || rival && slices.ContainsFunc(fields, func(f field) bool { return slices.Contains(others, f) })
		}
		if !clashes {
			shared = append(shared, prefix)
		}
	}
	return shared
}

// restoreSigns tells apart the headers that lost a sign when they were saved.
// R writes BB% as BB. and ERA- as ERA., but people write Avg. too.
func (b *block) restoreSigns() {
	keys := slices.Clone(b.keys)
	for column, key := range keys {
		if _, mapped := b.hints.columns[key]; mapped || b.hints.read(key) == nil {
			continue
		}
		header := b.header.Cells[column]
		lostSign, isCount := strings.TrimRight(header, "._") != header, forms[b.hints.fieldOf(key)] == countForm
		switch {
		case isCount && b.most(column, func(cell string) bool { return strings.HasSuffix(cell, "%") || lostSign && isFraction(cell) }):
			b.keys[column] += "%"
		case lostSign && (slices.Contains(keys[:column], key) || slices.Contains(b.header.Cells, strings.TrimRight(header, "._"))):
			b.keys[column] += "."
		}
	}
}

// most reports whether a test holds for over half of a column's cells, apart
// from blanks and zeros.
func (b *block) most(column int, holds func(cell string) bool) bool {
	margin := 0
	for _, row := range b.rows {
		if cell := row.Cell(column); strings.Trim(cell, "0.,-–— ") == "" || isUnknown(cell) {
			continue
		} else if holds(cell) {
			margin++
		} else {
			margin--
		}
	}
	return margin > 0
}

// eventHeaders are those of Statcast, MLB's API, TrackMan and Chadwick's
// cwevent for a pitch or a play.
var eventHeaders = strings.Fields(`pitchtype taggedpitchtype pitchnumber pitchno pitchcall releasespeed relspeed startspeed platex
	atbatnumber atbatindex paofinning outswhenup outsct inning innct halfinning inningtopbot balls strikes
	event events eventtype eventcd eventtx playresult result description des`)

// listsEvents is true of the header of a table with a row for each pitch or play.
func (h sheetHints) listsEvents(headers []string) bool {
	found := 0
	for _, header := range headers {
		key := plainHeader(header[strings.LastIndex(header, ".")+1:])
		if f := h.fieldOf(key); f == "h" || f == "era" {
			return false
		}
		if slices.Contains(eventHeaders, key) {
			found++
		}
	}
	return found >= 3
}
