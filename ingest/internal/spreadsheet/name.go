package spreadsheet

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/waxpack/waxpack/internal/names"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

var (
	// remark matches what sites add after a name: an honour, a roster move, a class.
	remark = regexp.MustCompile(`(?i) ?\((hof|\d+-man|\d+-day [id]l|dfa|fr|so|jr|sr|minors)\)$| (?-i:HOF)$`)
	jersey = regexp.MustCompile(`^#\d+ `)
	// escapes matches letters as Python and R print them: \xc3\xa9, \u00e9, \303\251, <U+00E9>.
	escapes = regexp.MustCompile(`(\\+(x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|[23][0-7]{2}|['"])|<U\+[[:xdigit:]]{4}>)+`)
	// htmlTag matches the links and styling around a name. Anything else is the user's text.
	htmlTag = regexp.MustCompile(`(?i)</?(a|b|i|em|strong|span|font)(\s[^>]*)?>`)
	// summary matches the names of rows that are not players.
	summary = regexp.MustCompile(`(?i)^(.*\btotals?\b.*|(league|lg|team|mlb) ?(avg|average)\b.*|averages?|avg|sum|team|opponents?|rank in .*|glossary|합계|合計|計)[:.]?$`)
	// severalClubs matches what stands for a team in a traded player's total.
	severalClubs = regexp.MustCompile(`(?i)^(tot|totals?|\d+ ?(tms?|teams)|- - -|---|multiple|multi|multiple teams|several|various)$`)
)

// splitName takes apart a cell such as `Ozzie Albies#\albieoz01`.
func splitName(cell string) (name, mark, id string) {
	name, id, _ = strings.Cut(plainText(cell), `\`)
	name = remark.ReplaceAllString(jersey.ReplaceAllString(strings.TrimSpace(name), ""), "")
	bare := strings.Trim(name, "*#+ ")
	if mark = strings.Replace(name, bare, "", 1); strings.HasSuffix(bare, "?") {
		bare, mark = strings.TrimRight(bare, "? "), "?"
	}
	// A leading + is Japan's switch hitter, and a trailing one the Hall of Fame.
	if strings.HasPrefix(name, "+") {
		mark = "#"
	}
	return norm.NFC.String(names.FirstNameFirst(bare)), strings.Trim(mark, "+ "), strings.TrimSpace(id)
}

// plainText removes the markup that some sites leave in their exports.
func plainText(cell string) string {
	if cell = repairUTF8(unescape(cell)); strings.ContainsAny(cell, "<;") {
		return strings.Join(strings.Fields(html.UnescapeString(htmlTag.ReplaceAllString(cell, ""))), " ")
	}
	return cell
}

// unescape gives back the letters that a program wrote as codes.
func unescape(cell string) string {
	if !strings.ContainsAny(cell, `\<`) {
		return cell
	}
	asGo := strings.NewReplacer(`\\`, `\`, "<U+", `\u`, ">", "")
	return escapes.ReplaceAllStringFunc(cell, func(codes string) string {
		text, err := strconv.Unquote(`"` + strings.ReplaceAll(asGo.Replace(codes), `\'`, "'") + `"`)
		if err != nil {
			return codes
		}
		if !utf8.ValidString(text) {
			text, _ = charmap.Windows1252.NewDecoder().String(text)
		}
		return strings.ReplaceAll(text, "\u00a0", " ")
	})
}

// repairUTF8 undoes the reading of UTF-8 as Windows-1252, which makes Acuña
// into AcuÃ±a. Sound names never turn into valid UTF-8 this way.
func repairUTF8(text string) string {
	if !strings.ContainsAny(text, "ÃÂÄÅâ") {
		return text
	}
	if raw, err := charmap.Windows1252.NewEncoder().String(text); err == nil && utf8.ValidString(raw) {
		return raw
	}
	return text
}

// slug is a name without its case, accents or punctuation: jose-ramirez.
func slug(name string) string { return strings.ReplaceAll(names.Fold(name), " ", "-") }

// matchKey also ignores spacing, so that War Hogs are the Warhogs.
func matchKey(name string) string { return strings.ReplaceAll(slug(name), "-", "") }

func handOf(cell string) bb.Hand {
	switch strings.ToLower(cell) {
	case "l", "left", "lh", "lhp", "lhb", "lefty", "左", "좌":
		return bb.Left
	case "r", "right", "rh", "rhp", "rhb", "righty", "右", "우":
		return bb.Right
	case "b", "s", "both", "switch", "sw", "両", "양":
		return bb.Both
	}
	return bb.UnknownHand
}

// markedHands is Baseball-Reference's code.
var markedHands = map[string]bb.Hand{"": bb.Right, "*": bb.Left, "#": bb.Both}
