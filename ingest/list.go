package ingest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waxpack/waxpack/ingest/internal/folder"
	"github.com/waxpack/waxpack/ingest/internal/lahman"
	"github.com/waxpack/waxpack/ingest/internal/retrosheet"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
)

// Listing is one season that a source holds.
type Listing struct {
	Year int
	// Players and Teams are each nil when only reading the season can tell.
	Players []schemas.Player
	Teams   []schemas.Team
	// Read returns the season. Several listings may be read at once.
	Read func() (*schemas.Season, error)
}

// List finds every season in sources of any kinds and years. Where several have
// a year, the Lahman tables come last, since they say the least. They list the
// AL and NL before a year's other leagues. Options.Year dates a source that does not say.
func List(paths []string, opts Options) ([]Listing, error) {
	groups, err := groupSources(paths)
	if err != nil {
		return nil, err
	}
	var listings, tables []Listing
	for _, group := range groups {
		input, err := open(group, opts.Encoding)
		if err != nil {
			return nil, err
		}
		list, into := listSeasons, &listings
		if !folder.Claims(input.Files) && !retrosheet.Claims(input.Files) && lahman.Claims(input.Files) {
			list, into = listLahman, &tables
		}
		found, err := list(input, group, opts)
		if err != nil {
			return nil, err
		}
		*into = append(*into, found...)
	}
	return append(listings, tables...), nil
}

// groupSources puts together the paths that are read together: loose files of
// one kind, such as a season's batting and pitching. A season folder, or a whole
// folder or zip of play-by-play, stands alone.
func groupSources(paths []string) (groups [][]string, _ error) {
	if len(paths) == 1 {
		return [][]string{paths}, nil
	}
	var games, tables, spreadsheets []string
	for _, path := range paths {
		input, err := source.Open([]string{path})
		if err != nil {
			return nil, err
		}
		switch files := input.Files; {
		case folder.Claims(files), retrosheet.Claims(files) && len(files) > 1:
			groups = append(groups, []string{path})
		case slices.ContainsFunc(files, lahman.Uses):
			tables = append(tables, path)
		case slices.ContainsFunc(files, retrosheet.Uses):
			games = append(games, path)
		default:
			spreadsheets = append(spreadsheets, path)
		}
	}
	return slices.DeleteFunc(append(groups, games, spreadsheets, tables), func(group []string) bool { return group == nil }), nil
}

// listSeasons reads a source of one season at once, and each season of any other when it is asked for.
func listSeasons(input *source.Input, paths []string, opts Options) (listings []Listing, _ error) {
	read := func(year int, holds func([]int)) (*schemas.Season, error) {
		opts := opts
		opts.Year = year
		season, _, err := readInput(input, paths, opts, holds)
		return season, err
	}
	var years []int
	season, err := read(0, func(found []int) { years = found })
	switch {
	case len(years) > 1:
		for _, year := range years {
			listings = append(listings, Listing{Year: year, Read: func() (*schemas.Season, error) { return read(year, nil) }})
		}
		return listings, nil
	case errors.Is(err, errOnlyPublished):
		return nil, fmt.Errorf("%s: a published table belongs to one season; join them with 'waxpack ingest', and name the folder that it writes", strings.Join(paths, ", "))
	case err != nil:
		return nil, err
	case season.Year == 0 && opts.Year == 0:
		return nil, fmt.Errorf("%s: nothing says which season this is; add a year column, or give --year", strings.Join(paths, ", "))
	case season.Year == 0:
		season.Year = opts.Year
	}
	return []Listing{{season.Year, season.Players, season.Teams, func() (*schemas.Season, error) { return season, nil }}}, nil
}

func listLahman(input *source.Input, paths []string, opts Options) (listings []Listing, _ error) {
	tables := lahman.Open(input.Files, opts.Encoding)
	years, problems := tables.Years()
	if years == nil && problems == nil {
		return nil, errors.New("the Lahman tables hold no seasons")
	}
	for _, year := range years {
		for _, group := range tables.Groups(year) {
			listings = append(listings, Listing{year, group.Players, group.Teams, func() (*schemas.Season, error) {
				season, problems := tables.Read(lahman.Options{Year: year, Leagues: group.Leagues})
				season, _, err := finish(season, problems, input, paths, Options{})
				return season, err
			}})
		}
	}
	return listings, problems.Err()
}
