package pipeline

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/fetch"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/internal/asread"
	"github.com/waxpack/waxpack/internal/lists"
	"github.com/waxpack/waxpack/internal/source"
	"github.com/waxpack/waxpack/schemas"
	"github.com/waxpack/waxpack/seasons"
)

// Source says where a season's statistics are, and how to read them.
type Source struct {
	// Paths are files, folders and zips, or one year and any published tables.
	Paths    []string
	Year     int
	Leagues  []string
	Sheets   []string
	Encoding string
	// Mappings are each a TOML file, or a list of HEADER=MEANING. Later ones overrule earlier ones.
	Mappings []string
	// Mapping is one that has been read already. Mappings overrule it.
	Mapping ingest.Mapping
	// OnTable, if set, is told how each table of a spreadsheet was understood.
	OnTable func(asread.Table)
	// BuiltInYears makes every year a built-in one, and never a download or a
	// name in the working directory. Then only the files that are named are read.
	BuiltInYears bool
}

// other is a second source, whose years are found in the same way.
func (s Source) other(paths ...string) Source {
	return Source{Paths: paths, BuiltInYears: s.BuiltInYears}
}

func (s Source) dated(year int) Source {
	s.Year = year
	return s
}

// load reads the season, and passes on its notes and warnings.
func (s Source) load(listener task.Listener) (*schemas.Season, schemas.Problems, error) {
	defer listener.Step("Reading the season")()
	season, problems, err := s.read()
	listener.Problems(problems)
	return season, problems, err
}

func (s Source) read() (*schemas.Season, schemas.Problems, error) {
	mapping, err := s.mapping()
	if err != nil {
		return nil, nil, err
	}
	opts := ingest.Options{Year: s.Year, Leagues: s.Leagues, Sheets: s.Sheets, Encoding: s.Encoding, Mapping: mapping, OnTable: s.OnTable}
	if i := slices.IndexFunc(s.Paths, s.isYear); i >= 0 {
		year, _ := strconv.Atoi(s.Paths[i])
		tables := slices.Delete(slices.Clone(s.Paths), i, i+1)
		if slices.ContainsFunc(tables, s.isYear) {
			return nil, nil, fmt.Errorf("the year %d cannot be joined with another year; name one", year)
		}
		if slices.Contains(seasons.Years(), year) {
			return s.readEmbedded(year, tables, opts)
		}
		if s.BuiltInYears {
			return nil, nil, fmt.Errorf("the season of %d is not built in; choose from %s, or give its files", year, lists.Join(seasons.Years(), ", "))
		}
		path, fetched := fetch.Cached(year)
		if !fetched {
			return nil, nil, fmt.Errorf("the season of %d is not built in and has not been downloaded; run 'waxpack fetch %[1]d', or see 'waxpack seasons'", year)
		}
		s.Paths = append([]string{path}, tables...)
	}
	return ingest.Read(s.Paths, opts)
}

// readEmbedded adds the published tables that were named beside the year.
func (s Source) readEmbedded(year int, tables []string, opts ingest.Options) (*schemas.Season, schemas.Problems, error) {
	if len(tables) == 0 && (len(s.Sheets) > 0 || len(s.Mappings) > 0 || s.Encoding != "") {
		return nil, nil, errors.New("--sheet, --map and --encoding are for spreadsheets; leave them out for a built-in season")
	}
	season, err := seasons.Load(year)
	var problems schemas.Problems
	if err == nil && len(tables) > 0 {
		problems, err = ingest.AddPublished(season, tables, opts)
	}
	if err != nil {
		return nil, nil, err
	}
	narrowed, err := ingest.Narrow(season, s.Year, s.Leagues)
	if err != nil {
		return nil, nil, err
	}
	return season, append(problems, narrowed...), nil
}

// IsYear is true of four digits, unless a file or folder has that name. A
// build's output does not count, so that 'build 1996 -o 1996' can be run twice.
func IsYear(path string) bool { return Source{}.isYear(path) }

func (s Source) isYear(path string) bool {
	if len(path) != 4 || strings.Trim(path, "0123456789") != "" {
		return false
	}
	if s.BuiltInYears {
		return true
	}
	_, absent := os.Stat(path)
	_, unbuilt := os.Stat(filepath.Join(path, task.CardsName))
	return absent != nil || unbuilt == nil
}

// files lists what reading the source opens, so that no output replaces any of it.
func (s Source) files() []string {
	files := slices.Clone(s.Mappings)
	for _, path := range s.Paths {
		switch info, err := os.Stat(path); {
		case s.isYear(path) && s.BuiltInYears:
		case s.isYear(path):
			year, _ := strconv.Atoi(path)
			cached, _ := fetch.Cached(year)
			files = append(files, cached)
		case err == nil && info.IsDir():
			files = append(files, filesIn(path)...)
		default:
			files = append(files, path)
		}
	}
	return files
}

// filesIn leaves out card sets and their report, which may be written beside
// their statistics again and again. Reading the season reports any error.
func filesIn(dir string) (files []string) {
	input, err := source.Open([]string{dir})
	if err != nil {
		return nil
	}
	for _, file := range input.Files {
		if name := filepath.Base(file.Name); name == seasonInfoName || filepath.Ext(name) != ".json" && name != ReportName {
			files = append(files, file.Name)
		}
	}
	return files
}

func (s Source) mapping() (ingest.Mapping, error) {
	all := ingest.Mapping{Columns: map[string]string{}, Tables: map[string]ingest.TableMapping{}}
	maps.Copy(all.Columns, s.Mapping.Columns)
	maps.Copy(all.Tables, s.Mapping.Tables)
	for _, value := range s.Mappings {
		if !strings.Contains(value, "=") {
			saved, err := ingest.ReadMapping(value)
			if err != nil {
				return all, err
			}
			maps.Copy(all.Columns, saved.Columns)
			maps.Copy(all.Tables, saved.Tables)
			continue
		}
		// A header may hold a comma, and a meaning never does.
		for rest := value; rest != ""; {
			header, after, found := strings.Cut(rest, "=")
			var meaning string
			meaning, rest, _ = strings.Cut(after, ",")
			if !found || header == "" || meaning == "" {
				return all, fmt.Errorf("--map %q cannot be read; write HEADER=MEANING, as in --map tap=pa,db=doubles", value)
			}
			all.Columns[strings.TrimSpace(header)] = strings.TrimSpace(meaning)
		}
	}
	return all, nil
}

// years lists those that need no file, oldest first.
func (s Source) years() []int {
	if s.BuiltInYears {
		return seasons.Years()
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(seasons.Years(), fetch.Years()))))
}

// AvailableSeason is a year that can be a source without the network.
type AvailableSeason struct {
	Year     int  `json:"year"`
	Embedded bool `json:"embedded"`
	// Fetched is the path of its download.
	Fetched string `json:"fetched,omitempty"`
}

// AvailableSeasons lists them, oldest first.
func AvailableSeasons() []AvailableSeason {
	embedded := seasons.Years()
	var list []AvailableSeason
	for _, year := range (Source{}).years() {
		path, _ := fetch.Cached(year)
		list = append(list, AvailableSeason{year, slices.Contains(embedded, year), path})
	}
	return list
}
