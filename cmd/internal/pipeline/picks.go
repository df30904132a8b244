package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/picks"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/ratings"
	"github.com/waxpack/waxpack/schemas"
)

// Library opens sources of any kinds and years, to search and to pick from.
// The built-in and downloaded years stand behind them.
func (s Source) Library(regress schemas.Regress) (*picks.Library, error) {
	mapping, err := s.mapping()
	if err != nil {
		return nil, err
	}
	var named, spare []ingest.Listing
	var files []string
	for _, path := range s.Paths {
		if year, _ := strconv.Atoi(path); s.isYear(path) {
			named = append(named, s.listYear(year))
		} else {
			files = append(files, path)
		}
	}
	listed, err := ingest.List(files, ingest.Options{Year: s.Year, Sheets: s.Sheets, Encoding: s.Encoding, Mapping: mapping})
	for _, year := range s.years() {
		spare = append(spare, s.listYear(year))
	}
	return picks.NewLibrary(append(named, listed...), spare, regress), err
}

func (s Source) listYear(year int) ingest.Listing {
	return ingest.Listing{Year: year, Read: func() (*schemas.Season, error) {
		season, _, err := s.other(strconv.Itoa(year)).read()
		return season, err
	}}
}

// EraOptions say which conditions the cards are to play in.
type EraOptions struct {
	// Name may be empty. From is a source for its year, where no other has it.
	Name era.Name
	From string
}

// Find measures the era in the From source, if there is one, or else in a built-in or downloaded year.
func (o EraOptions) Find() (picks.Era, error) {
	return o.find(Source{}, func() (*picks.Library, error) { return Source{}.Library("") })
}

// find opens the other sources only if it must. Main is the first of them.
func (o EraOptions) find(main Source, others func() (*picks.Library, error)) (picks.Era, error) {
	switch {
	case o.Name.Year() == 0:
		return picks.NewLibrary(nil, nil, "").Era(o.Name)
	case o.From != "":
		others = func() (*picks.Library, error) {
			return main.other(o.From).dated(o.Name.Year()).Library("")
		}
	}
	library, err := others()
	if err != nil {
		return picks.Era{}, err
	}
	found, err := library.Era(o.Name)
	if errors.Is(err, picks.ErrNoSeason) {
		err = fmt.Errorf("--era: %w; add --era-from with the Lahman database or that year's files, or run 'waxpack fetch %s'", err, o.Name)
	}
	return found, err
}

// pick makes the season and the targets of a sheet of picks.
func (o CompileOptions) pick(ctx context.Context, listener task.Listener) (*picks.Set, error) {
	if o.Context != "" || len(o.Leagues) > 0 {
		return nil, errors.New("--pick measures each year against its own league; leave out --context and --league")
	}
	sheet, err := picks.ReadSheet(o.Pick)
	if err != nil {
		return nil, err
	}
	defer listener.Step("Reading the seasons")()
	library, err := o.Library(o.Regress)
	if err != nil {
		return nil, err
	}
	in, err := EraOptions{cmp.Or(o.Era.Name, era.Neutral), o.Era.From}.find(o.Source, func() (*picks.Library, error) { return library, nil })
	if err != nil {
		return nil, err
	}
	set, problems, err := library.Make(ctx, sheet.Picks, in)
	if refused, ok := errors.AsType[schemas.Problems](err); ok {
		err = sheet.Place(refused)
	}
	listener.Problems(append(sheet.Problems, sheet.Place(problems)...))
	if err == nil {
		listener.Problems(set.Season.Warnings)
	}
	return set, err
}

// translate moves one season to the era, if one was asked for.
func (o CompileOptions) translate(set *picks.Set, context *schemas.Season) error {
	if o.Era.Name == "" || o.Era.Name == era.None {
		return nil
	}
	// Part of a league has the conditions of the whole one that it was measured against.
	season, whole := set.Season, set.Targets
	if context != nil {
		var err error
		if whole, err = ratings.Rate(context, ratings.Options{Regress: o.Regress}); err != nil {
			return err
		}
	}
	own := era.Of(era.Players(whole), "")
	to := picks.Era{Conditions: own}
	if o.Era.Name.Year() != cmp.Or(context, season).Year || o.Era.Name == era.Neutral || o.Era.From != "" {
		var err error
		to, err = o.Era.find(o.Source, func() (*picks.Library, error) {
			// The sources have been read. Any that cannot be listed, such as a published table, holds no other year.
			library, _ := o.dated(cmp.Or(season.Year, 1)).Library("")
			return library, nil
		})
		if err != nil {
			return err
		}
	}
	var cards []schemas.TranslatedCard
	set.Targets, cards = era.Season(set.Targets, season.Year, era.Move{From: own, To: to.Conditions})
	// A season in its own conditions has not moved, and is still judged against its real lines.
	if to.Conditions != own {
		set.Translation = &schemas.Translation{Era: string(o.Era.Name), Cards: cards}
		addCredits(season, to.Credits)
	}
	return nil
}

func addCredits(season *schemas.Season, credits []string) {
	for _, credit := range credits {
		if !slices.Contains(season.Credits, credit) {
			season.Credits = append(season.Credits, credit)
		}
	}
}
