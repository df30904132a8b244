package folder

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/table"
	"github.com/waxpack/waxpack/schemas"
)

const infoFile = "season.json"

// Bounds on what season.json may say. Both allow 0, for unknown.
const (
	lastYear    = 9999
	longestGame = 20
)

var flyRules = []schemas.SacrificeFlyRule{"", schemas.FliesSeparate, schemas.FliesInBunts, schemas.FliesAtBats}

func encodeInfo(info schemas.SeasonInfo) ([]byte, error) {
	info.SchemaVersion = schemas.SeasonVersion
	// Scripts expect an empty list, not null.
	info.Sources = append([]schemas.Source{}, info.Sources...)
	info.Credits = append([]string{}, info.Credits...)
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(info)
	return text.Bytes(), err
}

// versionOf reads the version alone, since a newer format may change the rest.
func versionOf(data []byte) (int, error) {
	var head struct {
		Version int `json:"schema_version"`
	}
	text, _ := table.Decode(data)
	err := json.Unmarshal(text, &head)
	return head.Version, err
}

func readInfo(data []byte, log *fileLog) (info schemas.SeasonInfo) {
	text, _ := table.Decode(data)
	version, err := versionOf(text)
	if err == nil && version > schemas.SeasonVersion {
		log.fail(0, "", fmt.Sprintf("this folder has format version %d, which is newer than the version %d that this Waxpack reads", version, schemas.SeasonVersion),
			"upgrade Waxpack")
		return info
	}
	if err == nil {
		err = json.Unmarshal(text, &info)
	}
	switch {
	case err != nil:
		reportJSON(text, err, log)
		return info
	case version < 1:
		log.fail(0, "", "schema_version is missing", fmt.Sprintf(`add "schema_version": %d`, schemas.SeasonVersion))
	case info.Year < 0 || info.Year > lastYear:
		log.fail(0, "", fmt.Sprintf("%d is not a year", info.Year), "write 0 if it is unknown")
	case info.Rules.Innings < 0 || info.Rules.Innings > longestGame:
		log.fail(0, "", fmt.Sprintf("a game cannot have %d innings", info.Rules.Innings), "write its usual length, or 0 if it is unknown")
	case !slices.Contains(flyRules, info.Rules.SacrificeFlies):
		log.fail(0, "", fmt.Sprintf("%q is not a way of scoring sacrifice flies", info.Rules.SacrificeFlies), "write separate, in_sh or at_bat")
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(schemas.SeasonInfo)); err != nil {
		log.warn(0, "", strings.TrimPrefix(err.Error(), "json: ")+" is ignored", "check its spelling")
	}
	info.Sources = append([]schemas.Source(nil), info.Sources...)
	info.Credits = append([]string(nil), info.Credits...)
	return info
}

func reportJSON(text []byte, err error, log *fileLog) {
	var offset int64
	message := "this is not valid JSON: " + err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
		message = fmt.Sprintf("a JSON %s does not belong at %q", mismatch.Value, mismatch.Field)
	}
	line := 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))
	log.fail(line, "", message, "correct it, or write the folder again with 'waxpack ingest'")
}
