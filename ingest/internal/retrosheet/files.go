package retrosheet

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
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
	battingFile
	pitchingFile
	fieldingFile
	playersFile
	rosterFile
	teamFile
	parkFile
	fileKinds
)

var (
	fileNames = [fileKinds]*regexp.Regexp{
		eventFile:      regexp.MustCompile(`\.EV[ANFR]$`),
		deducedFile:    regexp.MustCompile(`\.ED[ANFR]$`),
		postseasonFile: regexp.MustCompile(`\.E[VDB]E$`),
		boxScoreFile:   regexp.MustCompile(`\.EB[ANFR]$`),
		rosterFile:     regexp.MustCompile(`\.ROS$`),
		teamFile:       regexp.MustCompile(`^TEAM\d{4}(\.TXT|\.CSV)?$`),
		parkFile:       regexp.MustCompile(`^(BALLPARKS\.CSV|PARKCODE\.TXT)$`),
	}
	// tableKinds knows the CSV tables by their columns. The download's
	// teamstats.csv has the same counts but no id.
	tableKinds = [fileKinds]table.Kind{
		battingFile:  "gid id team b_ab b_h",
		pitchingFile: "gid id team p_ipouts",
		fieldingFile: "gid id team d_pos",
		playersFile:  "id last first bat throw team g_p",
	}
	firstEventRecord = regexp.MustCompile(`(?i)(^|[\r\n])[ "]*id"?[,;\t|][ "]*[A-Z0-9]{3}\d{9}\b`)
	// yearInName finds the year of 1996BOS.EVA, 1996.EDA, BOS1996.ROS and TEAM1996.
	yearInName = regexp.MustCompile(`^(\d{4})\w{0,4}\.E[VDB]\w$|(\d{4})\.ROS$|^TEAM(\d{4})\b`)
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
	for kind, columns := range tableKinds {
		if columns != "" && columns.Holds(f) {
			return fileKind(kind)
		}
	}
	if firstEventRecord.MatchString(table.Start(f)) {
		return eventFile
	}
	return otherFile
}

// yearOf returns the year that a file is named for, or 0.
func yearOf(f source.File) (year int) {
	if match := yearInName.FindStringSubmatch(baseName(f)); match != nil {
		year, _ = strconv.Atoi(strings.Join(match[1:], ""))
	}
	return year
}

// ofYear leaves out the files that are named for another year.
func ofYear(files []source.File, year int) []source.File {
	return slices.DeleteFunc(slices.Clone(files), func(f source.File) bool { return yearOf(f) != 0 && yearOf(f) != year })
}
