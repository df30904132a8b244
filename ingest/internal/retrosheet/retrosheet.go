// Package retrosheet tallies a season from Retrosheet's play-by-play.
//
// An event file is cut into accounts, one to a game. Each play of an account
// is parsed (grammar*.go), checked against the state of the game (game.go),
// and credited to a ledger (score_*.go), which becomes the Season's tables.
package retrosheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Notice must appear prominently wherever Retrosheet's data is used.
const Notice = `The information used here was obtained free of charge from and is copyrighted by Retrosheet. ` +
	`Interested parties may contact Retrosheet at "www.retrosheet.org".`

// Claims reports whether any of the files holds Retrosheet's games.
func Claims(files []source.File) bool {
	return slices.ContainsFunc(files, func(f source.File) bool {
		kind := kindOf(f)
		return kind >= eventFile && kind <= boxScoreFile
	})
}

// Read tallies one season from its event, roster and team files. The season
// is nil when the problems include an error.
func Read(files []source.File) (*schemas.Season, schemas.Problems) {
	var byKind [fileKinds][]source.File
	for _, f := range files {
		kind := kindOf(f)
		byKind[kind] = append(byKind[kind], f)
	}
	var log problemLog
	accounts := gatherAccounts(byKind, &log)
	if len(accounts) == 0 {
		if !log.failed {
			log.add(schemas.Error, place{}, "there is no play-by-play of a regular-season game",
				"give a season's event files, such as 1996BOS.EVA, or the zip that holds them")
		}
		return nil, log.problems
	}
	slices.SortStableFunc(accounts, func(a, b *account) int {
		return cmp.Or(cmp.Compare(a.date, b.date), cmp.Compare(a.id, b.id))
	})
	opener, closer := accounts[0], accounts[len(accounts)-1]
	if opener.year != closer.year {
		log.add(schemas.Error, closer.place, fmt.Sprintf("this game is from %d, but others are from %d", closer.year, opener.year),
			"give the files of one season at a time")
		return nil, log.problems
	}

	book := newLedger(opener.year, readDirectory(byKind, opener.year, &log))
	for _, a := range accounts {
		book.scoreGame(a, &log)
	}
	if log.failed {
		return nil, log.problems
	}
	book.warnOfUnknownHands(&log)
	return book.season(), log.problems
}
