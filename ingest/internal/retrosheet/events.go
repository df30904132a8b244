package retrosheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
)

// mostLostPercent of a season's games may be unreadable. More would skew the cards.
const mostLostPercent = 1

// readEvents tallies the play-by-play.
func (r *reader) readEvents() *schemas.Season {
	accounts := r.seasonAccounts()
	if r.failed {
		return nil
	}
	totals := r.tally(accounts)
	if slices.ContainsFunc(accounts, (*account).damaged) {
		// A game's counts go in play by play, so a second tally is what takes
		// out those of a game that broke off.
		totals = r.tally(accounts)
	}
	r.reportOn(accounts)
	return totals.season()
}

// seasonAccounts returns the season's accounts in order of date. Of two
// accounts of one game, a recorded one comes before a deduced one.
func (r *reader) seasonAccounts() []*account {
	if files := r.files[postseasonFile]; files != nil {
		r.add(schemas.Note, place{}, fmt.Sprintf("left out %s of postseason and All-Star games, such as %s", plural.Of(len(files), "file"), baseName(files[0])), "")
	}
	var accounts []*account
	var headings []*heading
	for _, kind := range []fileKind{eventFile, deducedFile, boxScoreFile} {
		for _, f := range r.files[kind] {
			for _, a := range readAccounts(f, kind, &r.problemLog) {
				accounts, headings = append(accounts, a), append(headings, &a.heading)
			}
		}
	}
	if r.failed || !r.choose(headings) {
		return nil
	}
	accounts = r.withoutBoxScores(slices.DeleteFunc(accounts, func(a *account) bool { return !a.chosen }))
	if len(accounts) == 0 {
		r.add(schemas.Error, place{}, "there is no play-by-play of a regular-season game", giveEventFiles)
	}
	slices.SortStableFunc(accounts, func(a, b *account) int {
		return cmp.Or(cmp.Compare(a.date, b.date), cmp.Compare(a.id, b.id))
	})
	return accounts
}

func (r *reader) withoutBoxScores(accounts []*account) (withPlays []*account) {
	seen, boxOnly := map[string]bool{}, 0
	for _, a := range accounts {
		if a.kind != boxScoreFile {
			withPlays = append(withPlays, a)
		} else if !seen[a.id] {
			boxOnly++
		}
		seen[a.id] = true
	}
	if boxOnly > 0 {
		r.add(schemas.Warning, place{}, fmt.Sprintf("left out %s for which there is a box score but no play-by-play", plural.Of(boxOnly, "game")),
			"Retrosheet's batting.csv and pitching.csv have them, without splits")
	}
	return withPlays
}

// tally counts each game once, from its first account that can be read.
func (r *reader) tally(accounts []*account) *seasonTotals {
	totals := newSeasonTotals(r.Year, r.directory)
	counted := map[string]*account{}
	for _, a := range accounts {
		if a.repeats = counted[a.id]; a.repeats != nil || a.damaged() {
			continue
		}
		if totals.scoreGame(a); !a.damaged() {
			counted[a.id] = a
		}
	}
	return totals
}

// reportOn says what was repaired, repeated and lost.
func (r *reader) reportOn(accounts []*account) {
	read, repeats := map[string]bool{}, 0
	for _, a := range accounts {
		read[a.id] = read[a.id] || !a.damaged()
	}
	lost := 0
	for _, wasRead := range read {
		lost += count(!wasRead)
	}
	refused := 100*lost > mostLostPercent*len(read)
	if refused {
		r.add(schemas.Error, place{}, fmt.Sprintf("%d of %s cannot be read, which is more than the limit of %d%%", lost, plural.Of(len(read), "game"), mostLostPercent), "")
	}
	// Lost games come first, so that a long list of repairs cannot hide them.
	for _, a := range accounts {
		switch {
		case !a.damaged() || a.repeats != nil:
		case read[a.id]:
			r.addAbout(a, schemas.Warning, " is read from another account, because this one is damaged", a.damage[:1], "")
		case refused:
			r.addAbout(a, schemas.Error, "", a.damage, mendRecord)
		default:
			r.addAbout(a, schemas.Warning, " is left out", a.damage[:1], mendRecord)
		}
	}
	for _, a := range accounts {
		switch first := a.repeats; {
		case first != nil && first.kind == a.kind && !first.hasSameRecords(a):
			r.add(schemas.Warning, a.place, fmt.Sprintf("game %s is told differently at %s, which is the account that is read", quote(a.id), first.place), "remove one of the two")
		case first != nil:
			repeats++
		case !a.damaged():
			r.addAbout(a, schemas.Warning, "", slices.Concat(a.infoRemarks, a.playRemarks), "")
		}
	}
	if repeats > 0 {
		r.add(schemas.Note, place{}, fmt.Sprintf("games that are in the files twice, and counted once: %d", repeats), "")
	}
}

func (r *reader) addAbout(a *account, severity schemas.Severity, outcome string, remarks []remark, fix string) {
	for _, remark := range remarks {
		r.add(severity, place{a.file, remark.line}, fmt.Sprintf("game %s%s: %s", quote(a.id), outcome, remark.text), fix)
	}
}
