package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/waxpack/waxpack/cmd/internal/fetch"
	"github.com/waxpack/waxpack/ingest"
	"github.com/waxpack/waxpack/schemas"
	"github.com/waxpack/waxpack/seasons"
)

// sourceFlags are the flags of every command that takes SOURCE arguments.
type sourceFlags struct {
	year     int
	leagues  []string
	sheets   []string
	encoding string
	mappings []string
}

func (f *sourceFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&f.year, "year", 0, "the season to read from a source that has several, or does not say")
	flags.StringSliceVar(&f.leagues, "league", nil, "keep only these `leagues`, such as AL,NL")
	flags.StringArrayVar(&f.sheets, "sheet", nil, "read only the sheet with this `name`; may be repeated")
	flags.StringVar(&f.encoding, "encoding", "", "the `name` of the text's encoding, such as cp949 or shift-jis (default: detected)")
	flags.StringArrayVar(&f.mappings, "map", nil, "what columns mean, as `HEADER=MEANING`,... or a TOML file; may be repeated")
	offer(cmd, "league", "AL", "NL")
}

// load reads the season that args name, and prints notes and warnings on
// standard error.
func (f *sourceFlags) load(cmd *cobra.Command, args []string) (*schemas.Season, schemas.Problems, error) {
	spinner := newSpinner(cmd, "Reading the season")
	season, problems, err := f.read(args)
	spinner.finish()
	printProblems(cmd.ErrOrStderr(), problems)
	return season, problems, err
}

func (f *sourceFlags) read(args []string) (*schemas.Season, schemas.Problems, error) {
	mapping, err := f.mapping()
	if err != nil {
		return nil, nil, err
	}
	if i := slices.IndexFunc(args, namesYear); i >= 0 {
		year, _ := strconv.Atoi(args[i])
		if len(args) > 1 {
			return nil, nil, fmt.Errorf("the year %d cannot be joined with another source; to date your files, write --year %[1]d", year)
		}
		if slices.Contains(seasons.Years(), year) {
			return f.readEmbedded(year)
		}
		path, fetched := fetch.Cached(year)
		if !fetched {
			return nil, nil, fmt.Errorf("the season of %d is not built in and has not been downloaded; run 'waxpack fetch %[1]d', or see 'waxpack seasons'", year)
		}
		args = []string{path}
	}
	return ingest.Read(args, ingest.Options{Year: f.year, Leagues: f.leagues, Sheets: f.sheets, Encoding: f.encoding, Mapping: mapping})
}

func (f *sourceFlags) readEmbedded(year int) (*schemas.Season, schemas.Problems, error) {
	if len(f.sheets) > 0 || len(f.mappings) > 0 || f.encoding != "" {
		return nil, nil, errors.New("--sheet, --map and --encoding are for spreadsheets; leave them out for a built-in season")
	}
	season, err := seasons.Load(year)
	if err != nil {
		return nil, nil, err
	}
	problems, err := ingest.Narrow(season, f.year, f.leagues)
	if err != nil {
		return nil, nil, err
	}
	return season, problems, nil
}

// namesYear is true of four digits, unless a file or folder has that name. A
// build's output does not count, so that 'build 1996 -o 1996' can be run twice.
func namesYear(arg string) bool {
	if len(arg) != 4 || strings.Trim(arg, "0123456789") != "" {
		return false
	}
	_, absent := os.Stat(arg)
	_, unbuilt := os.Stat(arg + "/cards.json")
	return absent != nil || unbuilt == nil
}

// mapping gathers every --map. Later ones overrule earlier ones.
func (f *sourceFlags) mapping() (ingest.Mapping, error) {
	all := ingest.Mapping{Columns: map[string]string{}, Tables: map[string]ingest.TableMapping{}}
	for _, value := range f.mappings {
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

// linesShown keeps a folder of many sheets from filling the screen.
const linesShown = 25

// printProblems puts warnings after notes, where they will be seen.
func printProblems(w io.Writer, problems schemas.Problems) {
	for _, severity := range []schemas.Severity{schemas.Note, schemas.Warning} {
		count := 0
		for _, p := range problems {
			if p.Severity != severity {
				continue
			}
			if count++; count <= linesShown {
				fmt.Fprintf(w, "%s: %s\n", severity, p.Error())
			}
		}
		if count > linesShown {
			fmt.Fprintf(w, "%s: and %d more, which 'waxpack ingest --json' lists\n", severity, count-linesShown)
		}
	}
}
