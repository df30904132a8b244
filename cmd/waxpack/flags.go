package main

import (
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/waxpack/waxpack/cmd/internal/era"
	"github.com/waxpack/waxpack/cmd/internal/pipeline"
	"github.com/waxpack/waxpack/schemas"
	"github.com/spf13/cobra"
)

func registerJobs(cmd *cobra.Command, jobs *int) {
	cmd.Flags().IntVar(jobs, "jobs", 0, "how many processors to use (default: all)")
}

// limitProcessors holds reading and writing to --jobs, as well as the replays.
func limitProcessors(cmd *cobra.Command, _ []string) error {
	// A command without the flag reads as 0.
	switch jobs, _ := cmd.Flags().GetInt("jobs"); {
	case jobs < 0:
		return errors.New("--jobs must be 1 or more, or 0 for every processor")
	case jobs > 0 && jobs < runtime.GOMAXPROCS(0):
		runtime.GOMAXPROCS(jobs)
	}
	return nil
}

func registerSource(cmd *cobra.Command, source *pipeline.Source) {
	flags := cmd.Flags()
	flags.Var((*yearFlag)(&source.Year), "year", "the season to read from a source that has several, or does not say")
	flags.StringSliceVar(&source.Leagues, "league", nil, "keep only these `leagues`, such as AL,NL")
	flags.StringArrayVar(&source.Sheets, "sheet", nil, "read only the sheet with this `name`; may be repeated")
	flags.StringVar(&source.Encoding, "encoding", "", "the `name` of the text's encoding, such as cp949 or shift-jis (default: detected)")
	flags.StringArrayVar(&source.Mappings, "map", nil, "what columns mean, as `HEADER=MEANING`,... or a TOML file; may be repeated")
	offer(cmd, "league", "AL", "NL")
}

// yearFlag tells whoever writes a span where spans go.
type yearFlag int

func (y *yearFlag) String() string { return strconv.Itoa(int(*y)) }
func (y *yearFlag) Type() string   { return "int" }

func (y *yearFlag) Set(text string) error {
	year, err := strconv.Atoi(text)
	if *y = yearFlag(year); err != nil {
		return errors.New("write one year, such as 1996; a span or a career goes in a sheet of picks, for --pick (see 'waxpack template picks')")
	}
	return nil
}

// eraFlag refuses an unknown era before any long work starts.
type eraFlag era.Name

func (e *eraFlag) String() string { return string(*e) }
func (e *eraFlag) Type() string   { return "year" }

func (e *eraFlag) Set(text string) error {
	name, err := era.Parse(text)
	*e = eraFlag(name)
	return err
}

func registerEra(cmd *cobra.Command, opts *pipeline.EraOptions, usage string) {
	cmd.Flags().Var((*eraFlag)(&opts.Name), "era", usage)
	cmd.Flags().StringVar(&opts.From, "era-from", "", "a `source` that has the year of --era, if it is not built in or among the others")
	offer(cmd, "era", era.Neutral, era.None)
}

func registerSeed(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", 1, "the same seed gives the same dice")
}

func registerWith(cmd *cobra.Command, rules *[]string) {
	cmd.Flags().StringSliceVar(rules, "with", nil, "switch on these optional `rules` of the game, such as home-field or injuries")
	offerList(cmd, "with", func() (all []string) {
		for _, game := range schemas.Games() {
			_, off := game.OptionalRules()
			all = append(all, off...)
		}
		slices.Sort(all)
		return slices.Compact(all)
	})
}

func registerGame(cmd *cobra.Command, game *schemas.GameName) {
	cmd.Flags().StringVar((*string)(game), "game", string(schemas.BoxSeat), "the `name` of the tabletop game: "+strings.Join(texts(schemas.Games()), " or "))
	offer(cmd, "game", schemas.Games()...)
}

// tacticsFlag refuses unknown tactics before any long work starts.
type tacticsFlag schemas.Tactics

func (t *tacticsFlag) String() string { return string(*t) }
func (t *tacticsFlag) Type() string   { return "name" }

func (t *tacticsFlag) Set(name string) error {
	*t = tacticsFlag(name)
	return schemas.Tactics(name).Check()
}

func registerTactics(cmd *cobra.Command, tactics *schemas.Tactics) {
	*tactics = schemas.NativeTactics
	cmd.Flags().Var((*tacticsFlag)(tactics), "tactics", "who calls steals, bunts and the hit and run: native, hmb, hmb-fitted or quantum")
	offer(cmd, "tactics", append(chartTactics, schemas.NativeTactics)...)
}
