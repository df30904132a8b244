package names

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Unicode does not take these letters apart into a base and an accent.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe")

// Fold returns text in lower case, without accents or punctuation and with
// single spaces between its words.
func Fold(text string) string {
	const lastLatinAccent = 0x36f // Later marks, such as kana's, tell letters apart.
	var plain strings.Builder
	for _, c := range norm.NFKD.String(text) {
		switch {
		case unicode.IsMark(c) && c <= lastLatinAccent, strings.ContainsRune(".'’", c):
		case unicode.In(c, unicode.Letter, unicode.Digit, unicode.Mark):
			plain.WriteRune(unicode.ToLower(c))
		default:
			plain.WriteByte(' ')
		}
	}
	return norm.NFC.String(plainLetters.Replace(strings.Join(strings.Fields(plain.String()), " ")))
}

var suffixes = []string{"jr", "sr", "ii", "iii", "iv"}

// isSuffix tells Jr. from the initials J.R.
func isSuffix(word string) bool {
	return slices.Contains(suffixes, strings.ToLower(strings.TrimSuffix(word, ".")))
}

func withoutSuffix(words []string) []string {
	if last := len(words) - 1; last > 0 && slices.Contains(suffixes, words[last]) {
		return words[:last]
	}
	return words
}

// Key is the same for the ways in which sources spell one name: it lacks the
// accents, the spacing, a Jr. and a middle initial.
func Key(name string) string {
	words := withoutSuffix(strings.Fields(Fold(name)))
	if len(words) == 3 && len(words[0]) > 1 && len(words[1]) == 1 && strings.Contains(name, ".") {
		words = slices.Delete(words, 1, 2)
	}
	return strings.Join(words, "")
}

// FirstNameFirst turns "Ruth, Babe" around. A Jr. goes last, wherever it stood.
func FirstNameFirst(name string) string {
	parts := strings.Split(name, ",")
	if len(parts) == 1 || len(parts) == 2 && isSuffix(strings.TrimSpace(parts[1])) {
		return name
	}
	given, suffix := strings.Fields(strings.Join(parts[1:], " ")), ""
	if i := slices.IndexFunc(given, isSuffix); i >= 0 {
		suffix = given[i]
		given = slices.Delete(given, i, i+1)
	}
	return strings.Join(strings.Fields(strings.Join(given, " ")+" "+parts[0]+" "+suffix), " ")
}

func wordsOf(query string) []string { return strings.Fields(Fold(FirstNameFirst(query))) }

// suggestions is the most near misses that are offered.
const suggestions = 5

// Suggest returns the choices that are the fewest typing errors away from
// the query, or none if all are far. It suits teams, parks and headers.
func Suggest[Name ~string](query string, choices []Name) []Name {
	found := nearest(Fold(query), choices, func(i int) []string { return []string{Fold(string(choices[i]))} })
	return found[:min(len(found), suggestions)]
}

// nearest allows one typing error, and another for every five letters.
func nearest[Choice any](query string, choices []Choice, spellings func(i int) []string) (found []Choice) {
	asked := []rune(query)
	if len(asked) == 0 {
		return nil
	}
	best := 1 + len(asked)/5
	for i, choice := range choices {
		fewest := best + 1
		for _, spelling := range spellings(i) {
			if letters := []rune(spelling); max(len(letters)-len(asked), len(asked)-len(letters)) <= best {
				fewest = min(fewest, editDistance(asked, letters))
			}
		}
		if fewest < best {
			best, found = fewest, nil
		}
		if fewest == best {
			found = append(found, choice)
		}
	}
	return found
}

// editDistance counts the letters added, dropped, changed or swapped between a and b.
func editDistance(a, b []rune) int {
	before, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, above, row = above, row, before
		row[0] = i + 1
		for j := range b {
			changed := above[j]
			if a[i] != b[j] {
				changed++
			}
			row[j+1] = min(changed, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
