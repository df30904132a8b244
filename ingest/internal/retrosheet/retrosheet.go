// Package retrosheet tallies a season from Retrosheet's play-by-play, or from
// its CSV tables of players' games (csv*.go).
//
// An event file is cut into accounts, one to a game (account.go), and those of
// the season are chosen (choose.go). Each play is parsed (grammar*.go), checked
// against the state of the game (game.go), and added to the season's totals
// (score_*.go), which become the Season's tables (season*.go).
package retrosheet

import (
	"slices"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Notice must appear prominently wherever Retrosheet's data is used.
const Notice = `The information used here was obtained free of charge from and is copyrighted by Retrosheet. ` +
	`Interested parties may contact Retrosheet at "www.retrosheet.org".`

// Options choose the season.
type Options struct {
	// Year may be 0 when the files hold only one.
	Year int
	// Leagues defaults to all but the Negro Leagues, or to those if they are alone.
	Leagues  []bb.LeagueID
	Encoding string
	// Holds, if set, is told which years the files have.
	Holds func(years []int)
}

// Claims reports whether any of the files holds Retrosheet's games.
func Claims(files []source.File) bool {
	return slices.ContainsFunc(files, func(f source.File) bool {
		kind := kindOf(f)
		return kind >= eventFile && kind <= pitchingFile
	})
}

// Uses reports whether a file is of a kind that is read.
func Uses(file source.File) bool { return kindOf(file) != otherFile }

// reader is one reading of the files.
type reader struct {
	Options
	problemLog
	files     [fileKinds][]source.File
	directory directory
}

func newReader(files []source.File, opts Options) *reader {
	// A decade's zip is read faster, and with no warnings about its other
	// years, if the files' names can choose.
	if slices.ContainsFunc(files, func(f source.File) bool { return kindOf(f) == eventFile && yearOf(f) == opts.Year }) && opts.Year != 0 {
		files = ofYear(files, opts.Year)
	}
	r := &reader{Options: opts}
	for _, f := range files {
		kind := kindOf(f)
		r.files[kind] = append(r.files[kind], f)
	}
	return r
}

// Read tallies one season. It is nil when the problems include an error.
func Read(files []source.File, opts Options) (*schemas.Season, schemas.Problems) {
	r := newReader(files, opts)
	read := r.readEvents
	if tables := slices.Concat(r.files[battingFile], r.files[pitchingFile]); tables != nil {
		if r.files[eventFile] == nil && r.files[deducedFile] == nil {
			read = r.readTables
		} else {
			r.add(schemas.Note, place{file: tables[0].Name}, "Retrosheet's tables are left out, because its play-by-play is here and says more", "")
		}
	}
	season := read()
	if r.failed {
		return nil, r.problems
	}
	r.warnOfUnknownHands(season.Players)
	r.warnOfMissingGames(season.Teams)
	return season, r.problems
}
