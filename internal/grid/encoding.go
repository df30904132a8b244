package grid

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/waxpack/waxpack/schemas"
)

const nameTheEncoding = "save it as UTF-8, or name its encoding with --encoding, such as windows-1252, cp949, shift-jis, gbk or big5"

// commonNames are what people call encodings that the standards name otherwise.
var commonNames = map[string]string{
	"cp949": "euc-kr", "uhc": "euc-kr", "cp932": "shift_jis", "cp936": "gbk", "cp950": "big5",
	"ansi": "windows-1252", "latin-1": "windows-1252", "macroman": "macintosh", "mac-roman": "macintosh",
	"utf-8-sig": "utf-8", "utf16": "utf-16",
}

// CheckEncoding returns an error unless the name is empty or an encoding's.
func CheckEncoding(name string) error {
	if name != "" && lookUp(name) == nil {
		return fmt.Errorf("--encoding %q is not known; try utf-8, utf-16, windows-1252, cp949, shift-jis, gbk or big5", name)
	}
	return nil
}

func lookUp(name string) encoding.Encoding {
	name = cmp.Or(commonNames[strings.ToLower(name)], name)
	if found, err := htmlindex.Get(name); err == nil {
		return found
	}
	found, _ := ianaindex.IANA.Encoding(name)
	return found
}

// decode lets a file that is plainly Unicode overrule the named encoding, so
// that one --encoding serves a folder of mixed files.
func (r *reader) decode(data []byte, name string) (string, error) {
	if wide := findUnicode(data); wide != nil {
		return r.decodeAs(data, wide, "UTF-16")
	}
	if bytes.IndexByte(bytes.TrimRight(data, "\x00"), 0) >= 0 && !strings.Contains(name, "16") {
		return "", r.refuse(0, "it is not text or a workbook: it holds NUL characters", "give a CSV or .xlsx file")
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if utf8.Valid(data) && !strings.Contains(name, "16") {
		return string(data), nil
	}
	if name != "" {
		if err := CheckEncoding(name); err != nil {
			return "", err
		}
		return r.decodeAs(data, lookUp(name), name)
	}
	if name = guessEncoding(data); name == "" {
		return "", r.refuse(firstBadLine(string(data)), "its encoding cannot be told", nameTheEncoding)
	}
	text, err := r.decodeAs(data, lookUp(name), name)
	r.problems = append(r.problems, schemas.Problem{
		Severity: schemas.Note, File: r.file,
		Message: fmt.Sprintf("read as %s, which gives %q", name, sampleWord(text)), Fix: "if that is wrong, use --encoding",
	})
	return text, err
}

func (r *reader) decodeAs(data []byte, from encoding.Encoding, name string) (string, error) {
	decoded, err := from.NewDecoder().Bytes(data)
	text := strings.TrimPrefix(string(decoded), "\ufeff")
	if err != nil || strings.ContainsRune(text, utf8.RuneError) {
		return "", r.refuse(firstBadLine(text), "it is not valid "+name, nameTheEncoding)
	}
	return text, nil
}

func firstBadLine(text string) int {
	return 1 + strings.Count(text[:max(0, strings.IndexRune(text, utf8.RuneError))], "\n")
}

// sampleWord returns the first word that shows whether an encoding is right.
func sampleWord(text string) string {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c <= unicode.MaxASCII && !unicode.IsLetter(c) }) {
		if letters := []rune(word); len(letters) < len(word) {
			return string(letters[:min(len(letters), 20)])
		}
	}
	return ""
}

// findUnicode recognises UTF-16 and UTF-32 by a mark, or UTF-16 by the zero
// byte in each digit and separator.
func findUnicode(data []byte) encoding.Encoding {
	var zeros [2]int
	sample := data[:min(len(data), 1024)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(sample)/5 && zeros[0] <= zeros[1]/10:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(sample)/5 && zeros[1] <= zeros[0]/10:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	return nil
}

// guessEncoding names the encoding in which the bytes spell likely words, or
// returns nothing. Most bytes are valid in most encodings, so validity alone
// would garble names.
func guessEncoding(data []byte) string {
	switch {
	case isDamagedUTF8(data):
		return ""
	case spellsPairs(data, func(lead, trail byte) bool { return lead >= 0xb0 && lead <= 0xc8 && trail >= 0xa1 }):
		return "cp949" // The 2,350 everyday syllables.
	case spellsPairs(data, func(lead, trail byte) bool { return lead >= 0x81 && lead <= 0x98 && trail >= 0x40 }):
		return "shift-jis" // Kana and the everyday kanji.
	case spellsLatin(data, charmap.Windows1252):
		return "windows-1252"
	case spellsLatin(data, charmap.Macintosh):
		return "macintosh"
	}
	return ""
}

// likelyShare of a text's unusual characters must fit an encoding. Chinese
// read as Korean reaches about 0.65.
const likelyShare = 0.85

// isDamagedUTF8 is true when most of the characters beyond ASCII are sound
// UTF-8, which no other encoding gives by chance.
func isDamagedUTF8(data []byte) bool {
	sound, broken := 0, 0
	for _, c := range string(data) {
		if c == utf8.RuneError {
			broken++
		} else if c > unicode.MaxASCII {
			sound++
		}
	}
	return sound > 2*broken
}

// spellsPairs is true when the high bytes form everyday two-byte characters
// that stand next to each other, as an accent among Latin letters does not.
func spellsPairs(data []byte, everyday func(lead, trail byte) bool) bool {
	pairs, common, joined := 0, 0, 0
	for i := 0; i+1 < len(data); i++ {
		if data[i] <= unicode.MaxASCII {
			continue
		}
		pairs++
		if everyday(data[i], data[i+1]) {
			common++
		}
		if i++; i+1 < len(data) && data[i+1] > unicode.MaxASCII {
			joined++
		}
	}
	return pairs > 1 && float64(common) >= likelyShare*float64(pairs) && 3*joined >= pairs
}

// spellsLatin is true when the high bytes are accented letters in the right
// case among plain ones, or punctuation outside words.
func spellsLatin(data []byte, from *charmap.Charmap) bool {
	at := func(i int) rune {
		if i < 0 || i >= len(data) {
			return ' '
		}
		return from.DecodeByte(data[i])
	}
	high, likely := 0, 0
	for i, b := range data {
		if b <= unicode.MaxASCII {
			continue
		}
		high++
		before, c, after := at(i-1), at(i), at(i+1)
		switch {
		case unicode.IsLetter(c) && min(before, after) > unicode.MaxASCII:
		case unicode.IsUpper(c) && unicode.IsLower(before):
		case unicode.IsLetter(c), c == '\u00a0', !unicode.IsLower(after) && (!unicode.IsLower(before) || strings.ContainsRune("’”…†®™", c)):
			likely++
		case strings.ContainsRune("’‘“´", c) && !unicode.IsLower(before):
			likely++
		}
	}
	return float64(likely) >= likelyShare*float64(high)
}
