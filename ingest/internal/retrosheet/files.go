package retrosheet

import (
	"bytes"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/waxpack/waxpack/internal/source"
)

// fileKind is a file's part in a season.
type fileKind uint8

const (
	otherFile fileKind = iota
	eventFile
	// deducedFile holds games pieced together from newspapers and box scores.
	deducedFile
	// postseasonFile also holds All-Star games.
	postseasonFile
	boxScoreFile
	rosterFile
	teamFile
	parkFile
	fileKinds
)

var (
	fileNames = [fileKinds]*regexp.Regexp{
		eventFile:      regexp.MustCompile(`\.EV[ANFR]$`),
		deducedFile:    regexp.MustCompile(`\.ED[ANFR]$`),
		postseasonFile: regexp.MustCompile(`\.EVE$`),
		boxScoreFile:   regexp.MustCompile(`\.EB[ANFRE]$`),
		rosterFile:     regexp.MustCompile(`\.ROS$`),
		teamFile:       regexp.MustCompile(`^TEAM\d{4}(\.TXT)?$`),
		parkFile:       regexp.MustCompile(`^(BALLPARKS\.CSV|PARKCODE\.TXT)$`),
	}
	firstEventRecord = regexp.MustCompile(`^(\x{FEFF})?\s*id,[A-Z0-9]{3}\d{9}\s`)
	yearInName       = regexp.MustCompile(`(\d{4})(\.\w+)?$`)
)

func baseName(f source.File) string {
	return strings.ToUpper(path.Base(strings.ReplaceAll(f.Name, `\`, "/")))
}

func kindOf(f source.File) fileKind {
	name := baseName(f)
	for kind, pattern := range fileNames {
		if pattern != nil && pattern.MatchString(name) {
			return fileKind(kind)
		}
	}
	if firstEventRecord.Match(f.Data) {
		return eventFile
	}
	return otherFile
}

// decode returns a file's text. Retrosheet writes ASCII, but an editor may
// have added a byte-order mark or an accent.
func decode(f source.File) string {
	data := bytes.TrimPrefix(f.Data, []byte("\uFEFF"))
	if utf8.Valid(data) {
		return string(data)
	}
	// Both decoders replace what they cannot read instead of failing.
	data, _, _ = transform.Bytes(unicode.BOMOverride(charmap.Windows1252.NewDecoder()), data)
	return string(data)
}
