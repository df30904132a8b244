// Package picks makes one set of clubs and players from many seasons. A
// [Library] holds the seasons and can be searched, and [Library.Make] turns a
// list of picks into an ordinary season and targets.
//
// Each season is rated whole, as it would be for its own set. A picked man's
// target is then moved to the era, and last to the opponents and parks that
// his new team will meet.
package picks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/sheet"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
	bb "github.com/waxpack/waxpack/schemas/baseball"
)

// Set is what compiling needs. The season has the real lines of those who were picked.
type Set struct {
	Season      *schemas.Season
	Targets     *schemas.Targets
	Translation *schemas.Translation
}

// Era is the conditions to play in, as [Library.Era] returns them.
type Era struct {
	Name era.Name
	// Conditions is nil for raw rates.
	Conditions *era.Conditions
	// Credits are those of the source that they were measured in.
	Credits []string
}

// mostTeams lets every team meet every other in a season.
const mostTeams = 160

// drafting is one call to Make.
type drafting struct {
	*Library
	*league
	problems schemas.Problems
}

// Make returns the set, with notes and warnings. A problem with a pick names
// its row and column, and no file. The error is then those problems.
func (l *Library) Make(ctx context.Context, picks []Pick, in Era) (*Set, schemas.Problems, error) {
	d := &drafting{Library: l, league: newLeague(in)}
	if err := l.rateAhead(ctx, picks); err != nil {
		return nil, nil, err
	}
	for _, p := range picks {
		if p.Player == "" {
			d.pickClub(p)
		} else {
			d.pickPlayer(p)
		}
	}
	if d.dealPool(); len(d.teams) == 0 && d.problems.Err() == nil || len(d.teams) > mostTeams {
		d.report(schemas.Error, Pick{}, "", fmt.Errorf("the picks make %d teams; a set has from 1 to %d", len(d.teams), mostTeams))
	}
	if err := d.problems.Err(); err != nil {
		return nil, nil, err
	}
	set, notes := d.finish()
	return set, append(d.problems, notes...), nil
}

// rateAhead rates side by side the seasons that the picks will need. Their errors wait to be reported with a row.
func (l *Library) rateAhead(ctx context.Context, picks []Pick) error {
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	started := map[*listing]bool{}
	for _, p := range picks {
		needed := l.in(p.Years.First)
		if needed = needed[:min(len(needed), 1)]; p.Player != "" {
			if found, _ := l.findPlayers(p.Player, p.Years); len(found) == 1 {
				needed = l.seasonsOf(found[0], p.Years)
			}
		}
		for _, s := range needed {
			if !started[s] && ctx.Err() == nil {
				started[s] = true
				work.Go(func() error {
					_, _ = s.rate()
					return nil
				})
			}
		}
	}
	return cmp.Or(work.Wait(), ctx.Err())
}

func (d *drafting) report(severity schemas.Severity, p Pick, column sheet.Column, err error) {
	problem := schemas.Problem{Severity: severity, Row: p.Row, Column: string(column), Message: err.Error()}
	if errors.Is(err, ErrNoSeason) {
		problem.Column, problem.Fix = string(yearColumn), "name a source that has it, such as the Lahman database"
	}
	d.problems = append(d.problems, problem)
}

var errClubSpan = errors.New("a club is picked for one year; give each of its years a row, or name a player too")

func (d *drafting) pickClub(p Pick) {
	if p.Years.First != p.Years.Last {
		d.report(schemas.Error, p, yearColumn, errClubSpan)
		return
	}
	s, club, err := d.findClub(p.Club, p.Years.First)
	if err != nil {
		d.report(schemas.Error, p, clubColumn, err)
		return
	}
	d.addClub(cmp.Or(p.Team, fmt.Sprintf("%d %s", s.Year, club.Name)), s, club)
}

func (d *drafting) pickPlayer(p Pick) {
	found, err := d.findPlayers(p.Player, p.Years)
	if err != nil {
		d.report(schemas.Error, p, playerColumn, err)
		return
	}
	// A club tells namesakes apart too.
	fitting := slices.DeleteFunc(slices.Clone(found), func(person *Person) bool { return p.Club != "" && d.yearsOf(person, p, func(error) {}) == nil })
	switch len(fitting) {
	case 0:
		d.report(schemas.Error, p, clubColumn, fmt.Errorf("%s did not play for %s in %s; correct the club, or leave it empty", lists.Join(found, " or "), p.Club, p.Years))
	case 1:
		d.takePlayer(fitting[0], p)
	default:
		d.report(schemas.Error, p, playerColumn, fmt.Errorf("%q matches %d players; give the id of one:\n  %s", p.Player, len(fitting), lists.Join(fitting, "\n  ")))
	}
}

func (d *drafting) takePlayer(person *Person, p Pick) {
	var skipped []error
	years := d.yearsOf(person, p, func(err error) { skipped = append(skipped, err) })
	if years == nil {
		d.report(schemas.Error, p, yearColumn, cmp.Or(errors.Join(skipped...), fmt.Errorf("%s has no line in %s", person, p.Years)))
		return
	}
	for _, err := range skipped {
		d.report(schemas.Warning, p, yearColumn, fmt.Errorf("a year of %s is left out, since %w", person.Name, err))
	}
	var taken []int
	for _, year := range years {
		taken = append(taken, year.seasons[0].Year)
	}
	if p.Years == Career || len(taken) <= p.Years.Last-p.Years.First {
		d.report(schemas.Note, p, "", fmt.Errorf("the card of %s is made from %s: %s", person.Name, plural.Of(len(taken), "season"), Runs(taken)))
	}
	c := blend(years)
	id := bb.PlayerID(fmt.Sprintf("%s-%s", c.from[0].Player, p.Years))
	if !d.addPlayer(p.Team, id, c) {
		d.report(schemas.Warning, p, playerColumn, fmt.Errorf("%s of %s is already on this team, so the row adds nothing", person.Name, p.Years))
	}
}

// yearsOf returns a card for each of his seasons that the pick asks for.
func (d *drafting) yearsOf(person *Person, p Pick, skip func(error)) (years []*card) {
	for _, listed := range d.seasonsOf(person, p.Years) {
		s, err := listed.rate()
		if err != nil {
			skip(err)
			continue
		}
		player := s.players.Get(person.seasons[listed])
		if player == nil || player.Clubs == nil {
			continue
		}
		if club, err := s.players.FindClub(p.Club); p.Club == "" || err == nil && slices.Contains(player.Clubs, club.ID) {
			years = append(years, s.card(player.Member, d.to))
		}
	}
	return years
}
